"""A link as a QR code."""

QUIET_MODULES = 4  # The light border that a camera needs.


def qr_rows(text: str) -> list[str]:
    """1 is dark and 0 is light."""
    import segno

    rows = segno.make_qr(text, error="l").matrix_iter(border=QUIET_MODULES)
    return ["".join(map(str, row)) for row in rows]


def qr_blocks(text: str) -> str:
    """For light text on a dark ground, with two rows of the code in each row of text."""
    rows, blocks = qr_rows(text), {"00": "\u2588", "01": "\u2580", "10": "\u2584", "11": " "}
    pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=False)
    return "\n".join("".join(blocks[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
