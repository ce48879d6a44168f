"""Finds which column of a hex key is which: by its heading, or failing that by what it holds."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.words import listed
from generator.king.exchange.chart import Chart
from generator.king.exchange.glossary import Glossary
from generator.king.exchange.key_columns import WORKED_OUT, column_of
from generator.king.exchange.remarks import quoted
from generator.storage.spreadsheet import ROWS_ABOVE_HEADER, SAMPLE_ROWS, Rows

# The ways to say which hex a row is, the surest first: x and y may be a picture's pixels.
COORDINATES = (("col", "row"), ("hex",), ("x", "y"))
MOST_KEY_COLUMNS = 200
# A column is of a kind if this share of its filled cells are.
MOSTLY = 0.6
# Text Mapper's words may have tabs between them too, but its capitals come inside quotes.
_KEY_ROW = re.compile(r'"?\d{3,6}"?(?:[,;]|\t[^\t"]*\t[^"“]*[A-Z])')


class KeyHeader(NamedTuple):
    headings: list[str]
    columns: list[str | None]
    """What each heading means. None is a column of the GM's own, and "" one to pass over."""
    body: Rows


def typed_hex(text: str) -> Hex | None:
    """The hex in a cell. A spreadsheet makes 0304 a number, which loses its zero or gains a .0."""
    text = re.sub(r"(?i)^(?:hex|#)[ #]*|^\[\[|\]\]$", "", text.strip())
    if number := re.fullmatch(r"'?(\d{1,6})|(\d{3,6})[.,]0+|=\"(\d{4,6})\"", text):
        return Hex.match(number[number.lastindex or 0].zfill(4))
    return Hex.match(re.sub(r"(?<=\d) ?[-/;:x ] ?(?=\d)", ",", text))


def opens_as_key(text: str) -> bool:
    """Whether some text opens as CSV of hexes does, whatever its file is called."""
    lines = [line for line in text[:10_000].splitlines() if line.strip()]
    rows = [re.split(r"[,;\t]", line) for line in lines]
    listed_hexes = [line for line in lines if _KEY_ROW.match(line)]
    header = [] if (index := _header_index(rows)) is None else rows[index]
    is_headed = {"hex", "col", "x", "biome"} & set(map(column_of, header))
    return bool(is_headed) or len(listed_hexes) > len(lines) / 2


def is_key(table: Rows) -> bool:
    """Whether a table with a header has a column of hexes."""
    if not table:
        return False
    found = set(map(column_of, table[0]))
    by_heading = any(found.issuperset(one) for one in COORDINATES)
    # A roll table's ranges, such as 3-4, would pass for hexes too.
    numbers = [re.fullmatch(r"\d{4}|\(?\d+, ?\d+\)?", row[0]) for row in table[1:]]
    return by_heading or (bool(numbers) and all(numbers))


def fit(rows: Rows) -> tuple[int, ...]:
    """How much like a key some rows are, to choose the separator by."""
    if (index := _header_index(rows)) is not None:
        return 1, len(rows[index])
    return 0, sum(len(row) > 1 and any(map(_is_coordinate, row)) for row in rows)


def read_header(rows: Rows, chart: Chart, glossary: Glossary) -> KeyHeader:
    if any(len(row) > MOST_KEY_COLUMNS and any(row[MOST_KEY_COLUMNS:]) for row in rows):
        raise HexbookError(f"{chart.source} has more than {MOST_KEY_COLUMNS} columns.")
    headings, body = _split(rows)
    header = KeyHeader(headings, list(map(column_of, headings)), body)
    guessed = _guess_columns(header, glossary)
    if not (coordinates := _coordinates(header)) or (not any(headings) and None in guessed):
        names = ",".join(column or "notes" for column in header.columns).replace("biome", "terrain")
        raise HexbookError(
            f"{chart.source} has no header row that Hexbook can read, and its columns do not "
            "speak for themselves. Add a first row that names each, such as: "
            + (names if coordinates else "hex,terrain,name,description")
        )
    if guessed:
        _report_guesses(chart, header, [index for index in guessed if index is not None])
    # x and y stand in for a hex's number where that was left blank.
    kept = ("hex", "x", "y") if coordinates == ("hex",) else coordinates
    for index, column in enumerate(header.columns):
        if column not in kept and any(column in one for one in COORDINATES):
            header.columns[index] = ""
        elif column in WORKED_OUT:
            is_ours = all(one in header.columns or one in headings for one in WORKED_OUT)
            header.columns[index] = "" if is_ours else None
    return header


def _is_coordinate(cell: str) -> bool:
    return cell.strip().isdigit() or _is_hex_number(cell)


def _is_hex_number(cell: str) -> bool:
    """Unlike a row's serial number, it has a column."""
    return bool((place := typed_hex(cell)) and (place.col or len(cell.strip()) > 2))


def _header_index(rows: Rows) -> int | None:
    """The row that names most columns, of those above the first hex."""
    scores = {}
    for index, row in enumerate(rows[:ROWS_ABOVE_HEADER]):
        found = set(map(column_of, row[:MOST_KEY_COLUMNS])) - {None}
        names_columns = len(found) > 1 or (found & {"hex", "biome"} and sum(map(bool, row)) > 1)
        if names_columns and not any(map(_is_hex_number, row[:MOST_KEY_COLUMNS])):
            scores[index] = len(found)
    return max(scores, key=scores.__getitem__, default=None)


def _split(rows: Rows) -> tuple[list[str], Rows]:
    """The headings, which are empty if there is no header, and the rows below them."""
    if (index := _header_index(rows)) is not None:
        return [heading.strip() for heading in rows[index]], rows[index + 1 :]
    top = rows[:ROWS_ABOVE_HEADER]
    first = next((at for at, row in enumerate(top) if any(map(_is_coordinate, row))), 0)
    width = max(map(len, rows[first : first + SAMPLE_ROWS]), default=0)
    if first and sum(map(bool, rows[first - 1])) > 1:
        return [heading.strip() for heading in rows[first - 1]], rows[first:]
    return [""] * width, rows[first:]


def _cells(header: KeyHeader, index: int) -> list[str]:
    """A sample of the filled cells of a column."""
    cells = (row[index].strip() for row in header.body if index < len(row))
    return list(filter(None, cells))[:SAMPLE_ROWS]


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return bool(cells) and sum(map(bool, map(test, cells))) >= MOSTLY * len(cells)


def _coordinates(header: KeyHeader) -> tuple[str, ...]:
    """The columns that place a row. Filled ones beat empty ones, and serial numbers."""

    def is_usable(column: str) -> bool:
        cells = _cells(header, header.columns.index(column))
        if column != "hex":
            return _mostly(re.compile(r"-?\d+([.,]0+)?").fullmatch, cells)
        return _mostly(typed_hex, cells) and not any(re.fullmatch(r"[1-9]\d?", x) for x in cells)

    present = [one for one in COORDINATES if all(column in header.columns for column in one)]
    return min(present, key=lambda one: not all(map(is_usable, one)), default=())


def _guess_columns(header: KeyHeader, glossary: Glossary) -> list[int | None]:
    """Name the columns that speak for themselves, and give their places.

    Under a header only the hex and the terrain are guessed. With none every column must be, and
    each that cannot be is given as None.
    """
    columns = header.columns
    guessed: list[int | None] = []

    def take(column: str, test: Callable[[str], object], also: str | None = None) -> None:
        for index, known in enumerate(columns):
            if known in (None, also) and _mostly(test, _cells(header, index)):
                columns[index] = column
                guessed.append(index)
                return

    def is_small(cell: str) -> bool:
        return cell.isdigit() and len(cell) < 3

    if not _coordinates(header):
        take("hex", _is_hex_number, also="name")  # "Location" may head either
    if not (_coordinates(header) or any(header.headings)):
        take("col", is_small)
        take("row", is_small)
    if "biome" not in columns:
        take("biome", lambda cell: len(cell) < 30 and glossary.read(cell).is_terrain)
    if not any(header.headings):
        take("description", lambda cell: cell[-1] in ".!?" or len(cell.split()) > 4)
        take("settlement", lambda cell: glossary.is_kind(cell) and glossary.read(cell).rank)
        take("tags", lambda cell: all(map(glossary.is_kind, re.split(r"[,;] ?", cell))))
        take("name", lambda cell: cell[0].isupper() or cell.startswith("the "))
        guessed += [None for at, one in enumerate(columns) if one is None and _cells(header, at)]
    return guessed


def _report_guesses(chart: Chart, header: KeyHeader, guessed: list[int]) -> None:
    read_as = {at: "terrain" if one == "biome" else one for at, one in enumerate(header.columns)}
    if any(header.headings):
        for at in guessed:
            heading = quoted(header.headings[at]) if header.headings[at] else at + 1
            chart.remarks.say(f"Column {heading} was read as the {read_as[at]}, by what it holds.")
    else:
        columns = listed(f"column {at + 1} as {read_as[at]}" for at in sorted(guessed))
        chart.remarks.say(f"The key has no header row. By what they hold, Hexbook read {columns}.")
