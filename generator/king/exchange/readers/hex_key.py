"""Reads the rows of a hex key, from CSV or from Markdown tables. Every cell is kept somewhere."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal

from generator.core.errors import HexbookError, ProblemsError
from generator.core.grid import Hex
from generator.king.exchange.chart import Chart, Stroke, StrokeKind, Tile
from generator.king.exchange.glossary import Glossary
from generator.king.exchange.key_columns import BETWEEN, HIDDEN_MARK, HIDDEN_TAG, WRITING, YES
from generator.king.exchange.readers.key_header import KeyHeader, fit, read_header, typed_hex
from generator.king.exchange.remarks import quoted, some
from generator.storage.reading import MEGABYTE
from generator.storage.spreadsheet import MOST_ROWS, Rows, split_rows, unguarded

MOST_PROBLEMS = 20
MOST_KEYED_LETTERS = 20 * MEGABYTE
# A key that many hands wrote has a few rows of junk. More than this share is a misreading.
STRAY_SHARE = 0.05
NOTHING = ("", "-", "–", "—", "n/a")
NO = (*NOTHING, "no", "n", "false", "0", "none")
TAKES_ANY_TEXT = ("hex", "col", "row", "x", "y", "description", "notes")
# A cell of the GM's own column with this many words describes its hex, and does not just label it.
WORDS_OF_PROSE = 5
_SWALLOWED_ROW = re.compile(r"\n\(?\d{1,6}\)?[,;\t][^\s]")

KeyRow = dict[str, list[str]]
"""A row's filled cells, by column. Two headings may mean one column."""


def read_csv(chart: Chart, text: str, glossary: Glossary) -> None:
    rows = split_rows(text, chart.source, fit)
    for row in rows:
        if any(map(_SWALLOWED_ROW.search, row)):
            raise HexbookError(
                f"{chart.source} has a quotation mark that is never closed, in the row that "
                f"begins {quoted(row[0])}."
            )
    read_tables(chart, [rows] if rows else [], glossary)


def read_tables(chart: Chart, tables: Iterable[Rows], glossary: Glossary) -> None:
    rows = [row for table in tables for row in _rows(read_header(table, chart, glossary), chart)]
    keyed = list(_with_places(chart, rows))
    problems = _report_strays(chart, [row for row, places in keyed if not places], len(rows))
    for row, places in keyed:
        try:
            for place in places:
                _fill(chart, place, row, glossary)
        except ValueError as error:
            problems.append(f"the row for {quoted(_where(row))}: {error}")
    if problems:
        raise ProblemsError(f"{chart.source} has mistakes", problems[:MOST_PROBLEMS])
    _refuse_serial_numbers(chart)


def _with_places(chart: Chart, rows: list[KeyRow]) -> Iterator[tuple[KeyRow, list[Hex]]]:
    """A row for a run of hexes is copied into each, so the file's own size is no limit on work."""
    fillings = letters = 0
    for row in rows:
        places = _places(chart, row)
        fillings, letters = fillings + len(places), letters + len(places) * len(_text(row))
        if fillings > MOST_ROWS or letters > MOST_KEYED_LETTERS:
            raise HexbookError(
                f"{chart.source} is too large with a row for each hex of its runs: the limit is "
                f"{MOST_ROWS:,} rows, and {MOST_KEYED_LETTERS // MEGABYTE} MB."
            )
        yield row, places


def _report_strays(chart: Chart, strays: list[KeyRow], total: int) -> list[str]:
    """Remark on the rows that name no hex, or give the problems if they are too many to pass.

    One with no terrain is a heading or a total. One with a terrain was meant as a hex.
    """
    meant = [row for row in strays if row["biome"]]
    if len(meant) > STRAY_SHARE * total:
        what = "that is not a hex. Type one as 0304 or 3,4."
        return [f"the row for {quoted(_where(row))}: {what}" for row in meant]
    if texts := [quoted(text) for row in strays if (text := _text(row))]:
        chart.remarks.say(f"Left out, as rows that name no hex: {some(texts)}.")
    return []


def _text(row: KeyRow) -> str:
    return ", ".join(cell for cells in row.values() for cell in cells)


def _refuse_serial_numbers(chart: Chart) -> None:
    if chart.tiles and max(map(chart.numbered, chart.tiles)).col == 0:
        raise HexbookError(
            f"{chart.source} numbers its hexes 1, 2, 3. Give a column and row, as 0304."
        )


def _rows(header: KeyHeader, chart: Chart) -> Iterator[KeyRow]:
    own: dict[str, None] = {}
    for cells in header.body:
        cells = [unguarded(cell.replace("\xa0", " ").strip()) for cell in cells]
        if cells == header.headings:
            continue
        row: KeyRow = defaultdict(list)
        for heading, column, cell in zip(header.headings, header.columns, cells, strict=False):
            if column and not _says_no(column, cell):
                row[column].append(cell)
            elif column is None and cell.lower() not in NOTHING:
                is_prose = len(cell.split()) >= WORDS_OF_PROSE
                row["notes" if is_prose else "asides"].append(f"{heading}: {cell}".lstrip(": "))
                own[quoted(heading) if heading else "one with no heading"] = None
        if past := list(filter(None, cells[len(header.headings) :])):
            last = header.columns[-1] if header.columns[-1] in ("description", "notes") else "notes"
            row[last] = [", ".join([*row[last], *past])]
            chart.remarks.say(f"Some rows run past the header. Their last cells joined the {last}.")
        yield row
    if own:
        chart.remarks.say(
            f"Your own columns are kept under their headings, in each hex's note, or as its entry "
            f"if they are all that describes it: {some(list(own))}."
        )


def _says_no(column: str, cell: str) -> bool:
    if column in TAKES_ANY_TEXT or (cell == "0" and column in ("elevation", "population")):
        return cell.lower() in NOTHING
    return cell.lower() in NO


def _where(row: KeyRow) -> str:
    pair = [*row["col"][:1], *row["row"][:1], *row["x"][:1], *row["y"][:1]]
    return next(iter(row["hex"]), ",".join(re.sub(r"[.,]0+$", "", one) for one in pair))


def _places(chart: Chart, row: KeyRow) -> list[Hex]:
    """Only a number can be row first. Columns headed col and row say which is which."""
    if row["hex"]:
        return _hexes(chart, _where(row))
    return list(filter(None, [Hex.match(_where(row)) if "," in _where(row) else None]))


def _hexes(chart: Chart, text: str) -> list[Hex]:
    """One hex, a list such as ``0304; 0405``, or a straight run such as ``0101-0104``."""
    if run := re.fullmatch(r"(\d{4}) ?(?:[-–—]|to|\.\.) ?(\d{4})", text):
        first, last = sorted(Hex.parse(end) for end in run.groups())
        is_straight = first.col == last.col or first.row == last.row
        cols, rows = range(first.col, last.col + 1), range(first.row, last.row + 1)
        return [chart.numbered(Hex(col, row)) for col in cols for row in rows if is_straight]
    several = re.fullmatch(r"\d{4}(?:[,;&/ ]+\d{4})+", text)
    parts = re.findall(r"\d+", text) if several else [text] if typed_hex(text) else text.split(";")
    places = [typed_hex(part) for part in parts if part.strip()]
    return [chart.numbered(place) for place in places if place and None not in places]


def _fill(chart: Chart, place: Hex, row: KeyRow, glossary: Glossary) -> None:
    tile, row = chart.at(place), _without_hidden_marks(chart, place, row)
    for term in row["biome"]:
        (tile.more_terrain if tile.terrain else tile.terrain).append(term)
    tile.names += row["name"]
    tile.settlements += row["settlement"]
    for column in ("tags", "feature"):
        for cell in row[column]:
            _read_features(tile, cell, glossary, holds_names=column == "feature")
    tile.descriptions += row["description"]
    tile.notes += row["notes"]
    tile.asides += row["asides"]
    _add_writing(tile, row)
    tile.rivers += _course_names(tile, "river", row["river"])
    tile.ways += _course_names(tile, "road", row["way"])
    for column in (*_SINGLE_VALUES, "river to", "road to"):
        for cell in row[column]:
            if not _set(chart, tile, column, cell):
                tile.asides.append(f"{column}: {cell}")
                chart.remarks.about(place, f'A "{column}" that could not be used is in the note')


def _without_hidden_marks(chart: Chart, place: Hex, row: KeyRow) -> KeyRow:
    """Tell the chart what a row marks as hidden, and give the row as it reads without the marks."""
    plain = defaultdict(list, row)
    for column in ("way", "river", "country", "road to"):
        if not any(HIDDEN_MARK in cell for cell in row[column]):
            continue
        items = [item for cell in row[column] for item in cell.split(BETWEEN)]
        hidden = [item.removesuffix(HIDDEN_MARK) for item in items if item.endswith(HIDDEN_MARK)]
        if column == "road to":
            plain[column] = [item for item in items if not item.endswith(HIDDEN_MARK)]
            links = (sorted([place, at]) for item in hidden for at in _hexes(chart, item))
            chart.strokes += [Stroke("road", link, hidden=True) for link in links]
        else:
            plain[column] = [item.removesuffix(HIDDEN_MARK) for item in items]
            chart.hidden_names.update(hidden)
    return plain


def _add_writing(tile: Tile, row: KeyRow) -> None:
    """A yes under "hidden" hides the place. Any other text there is the entry's HIDDEN."""
    for key in WRITING:
        for cell in row[key]:
            if key == "hidden" and cell.lower() in YES:
                tile.hidden = True
            else:
                tile.writing.setdefault(key, []).append(cell)


_SINGLE_VALUES = ("second biome", "region", "country", "elevation", "population", "stronghold")


def _set(chart: Chart, tile: Tile, column: str, cell: str) -> bool:
    """Whether the cell could be read, and agrees with any earlier row."""
    if column in ("river to", "road to"):
        hexes = _hexes(chart, cell)
        (tile.river_to if column == "river to" else tile.road_to).extend(hexes)
        return bool(hexes)
    if column == "stronghold":
        return _set_stronghold(tile, cell)
    if column in ("elevation", "population"):
        number = _whole_number(cell)
        if number is None or (number < 0 and column == "population"):
            return False
        return tile.numbers.setdefault(column, number) == number
    key = column.replace(" ", "_")
    setattr(tile, key, getattr(tile, key) or cell)
    return bool(getattr(tile, key).casefold() == cell.casefold())


def _set_stronghold(tile: Tile, cell: str) -> bool:
    """The cell holds a tier, a yes, or a name."""
    tier = _whole_number(cell.lower().removeprefix("tier "))
    if tier is None:
        tile.symbols.append("stronghold")
        if cell.lower() not in (*YES, "stronghold"):
            tile.names.append(cell)
        return True
    if tier not in range(1, 6):
        raise ValueError(f"a stronghold is given by its tier, 1 to 5, not {quoted(cell)}.")
    return tile.numbers.setdefault("stronghold", tier) == tier


def _whole_number(text: str) -> int | None:
    """As a spreadsheet may save one: ``1,200``, ``1 200``, ``1200.0`` or ``1.20E+03``."""
    text = text.replace("−", "-").removeprefix("+")
    if re.fullmatch(r"-?\d(?:[.,]\d{1,15})?[eE][+-]?0{0,2}\d", text):
        return round(Decimal(text.replace(",", ".")))
    whole = re.fullmatch(r"(-?\d{1,3}(?:[,.'’\s]?\d{3}){0,2})(?:[.,]0+)?(?: ?ft)?", text)
    return int(re.sub(r"[^\d-]", "", whole[1])) if whole else None


def _read_features(tile: Tile, cell: str, glossary: Glossary, holds_names: bool) -> None:
    """A cell of tags may hold a name too, and a name is never taken apart for its words."""
    parts = [part.strip() for part in re.split(r"[,;/|\n]", cell) if part.strip()]

    def is_tag(part: str) -> bool:
        is_plain = part.islower() or not (holds_names or " " in part)
        return is_plain or glossary.is_kind(part) or glossary.is_plain_terrain(part)

    if holds_names and not any(map(is_tag, parts)):
        parts = [cell]
    for part in parts:
        if part.lower() == HIDDEN_TAG:
            tile.hidden = True
        elif is_tag(part):
            tile.symbols.append(part)
        elif (last := glossary.read(part.split()[-1]).marks) == ["road"]:
            tile.ways += _course_names(tile, "road", [part])
        elif last == ["river"] or re.fullmatch(r"(?i)(the )?river [^\s]+", part):
            tile.rivers += _course_names(tile, "river", [part])
        else:
            tile.names.append(part)


def _course_names(tile: Tile, kind: StrokeKind, cells: list[str]) -> list[str]:
    """A `river` or `road` cell may hold names, or only say yes."""
    if cells:
        tile.symbols.append(kind)
    named = (cell for cell in cells if cell.lower() not in (kind, *YES))
    return [name for cell in named for name in cell.split(BETWEEN)]
