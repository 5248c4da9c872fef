// The player's files, which this browser keeps. With storage turned off, the game goes on without them.

const MOST_CHARACTERS = 400000;

/**
 * Every file whose name starts so.
 * @param {string} prefix
 */
export function load(prefix) {
  try {
    let total = 0;
    return Object.entries(localStorage)
      .filter(([name]) => name.startsWith(prefix))
      .map(([, text]) => String(text))
      .filter((text) => {
        total += text.length;
        return total <= MOST_CHARACTERS;
      });
  } catch {
    return [];
  }
}

/**
 * @param {Record<string, string>} files
 * @returns {boolean} Whether they were saved.
 */
export function save(files) {
  try {
    for (const [name, text] of Object.entries(files)) localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

/** By this, the server finds an unfinished game against bots. */
export function browserKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const [key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")] = load("browser");
  save({ browser: key });
  return key;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
