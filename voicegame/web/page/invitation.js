// Copies a link, shares it, or draws it as a QR code.

import { byId } from "./dom.js";

export const canShare = Boolean(navigator.share);

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function copy(text) {
  if (navigator.clipboard) return succeeds(navigator.clipboard.writeText(text));
  // Plain http has only the older way.
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * @param {string} url
 * @param {string} text
 */
export function share(url, text) {
  return succeeds(navigator.share({ url, text }));
}

/** @param {string[]} rows */
export function drawQrCode(rows) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("qr-code"));
  canvas.hidden = !rows.length;
  canvas.width = canvas.height = rows.length;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [y, row] of rows.entries()) {
    for (const [x, module] of [...row].entries()) {
      pen.fillStyle = module === "1" ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
  if (rows.length) canvas.scrollIntoView({ block: "nearest" });
}

/** @param {Promise<void>} attempt */
function succeeds(attempt) {
  return attempt.then(
    () => true,
    () => false,
  );
}
