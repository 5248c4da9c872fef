"""A log that is safe to share. What an exception says may quote a role or a password, so it is left out."""

import logging
import traceback


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage().partition("\n")[0]
        if record.name == "asyncio":
            text = text.partition("(")[0]  # It goes on to a callback's arguments.
        lines = [f"{self.formatTime(record)} {record.levelname} {text}"]
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            lines.append(f"Traceback of {type(error).__name__}:")
            lines += (f"  {frame.filename}, line {frame.lineno}, in {frame.name}" for frame in frames)
        return "\n".join(lines)


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("voicegame").setLevel(logging.INFO)
