"""Opens users' files, with a clear message for each way that can fail."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import rtoml

from generator.core.errors import HexbookError

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit: int = 20 * MEGABYTE) -> bytes:
    """A file's content, refused if it is larger than the limit."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise HexbookError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > limit:
        raise HexbookError(f"{path} is larger than the limit of {limit // MEGABYTE} MB.")
    return content


def read_text(path: Path, limit: int = 20 * MEGABYTE) -> str:
    """A file in a format that is UTF-8 by definition, such as TOML or JSON."""
    return utf8(read_bytes(path, limit), path)


def utf8(content: bytes, path: Path) -> str:
    """The text that was read from a path, less any byte order mark."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise HexbookError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None


def parse_toml(text: str, name: str) -> dict[str, Any]:
    """The data in some TOML text. rtoml reads a campaign six times as fast as tomllib does."""
    try:
        # TOML leaves it to the reader whether a long string keeps Windows's line ends.
        return rtoml.loads(text.replace("\r\n", "\n"))
    except rtoml.TomlParsingError as error:
        line = _line_at_fault(text, str(error))
        raise HexbookError(f"{name} is not valid TOML, or is cut short: {error}.{line}") from None


def _line_at_fault(text: str, error: str) -> str:
    """The line that a TOML error names, to show under it, or what is in it that cannot be seen."""
    number = re.search(r"at line (\d+) column", error)
    line = text.split("\n")[int(number[1]) - 1].strip(" \t\r").expandtabs(1) if number else ""
    if unseen := next((letter for letter in line if not letter.isprintable()), None):
        called = unicodedata.name(unseen, "control character").lower()
        return f"\n  That line holds an invisible {called} (U+{ord(unseen):04X})."
    return f"\n  {line:.100}" if line else ""


def read_toml(path: Path) -> dict[str, Any]:
    """The data in a TOML file."""
    return parse_toml(read_text(path), str(path))
