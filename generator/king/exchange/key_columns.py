"""The columns of a *hex key*: a table with a row for each hex, which we read and write."""

import re
from collections.abc import Iterable, Mapping

from generator.core.words import slug

ENTRY = ("line", "summary", "open", "hidden", "site", "hook")
SEAT = ("garrison", "approach", "want", "leaks")
TOWN = ("ruler", "cheap", "dear")
RUMOR = ("rumor", "truth")
WRITING = (*ENTRY, *SEAT, *TOWN, *RUMOR)
NUMBERS = ("elevation", "population", "stronghold")
WORKED_OUT = ("zone", "travel class")
"""Written for the reader's sake. The rules work them out again."""
BETWEEN = "; "
"""Separates the items of a cell that holds several."""
HIDDEN_TAG = "hidden"
"""Among a hex's tags, it hides the place from the players."""
HIDDEN_MARK = " (hidden)"
"""After the name of a way, a river or a country, or a road's next hex, it hides that."""
YES = ("yes", "y", "x", "true", "1", "✓")

EXPORTED = (
    *("hex", "name", "biome", "second biome", "tags", "region", "settlement", "stronghold"),
    *WORKED_OUT,
    *("notes", "elevation", "country", "river", "river to", "way", "road to", "population"),
    *WRITING,
)
OTHER_HEADINGS = {
    "hex": "hexes hexagon coord coordinate xxyy ccrr xy x-y col-row",
    "col": "column",
    "row": "",
    "x": "",
    "y": "",
    "biome": "terrain landscape environment",
    "second biome": "second-terrain secondary-terrain secondary-biome terrain-2 biome-2",
    "name": "place label title location",
    "settlement": "rank town",
    "feature": "landmark poi point-of-interest",
    "description": "desc detail text content entry",
    "notes": "comment remark",
    "hidden": "secret",
    "population": "pop",
    "elevation": "altitude",
    "way": "road",
    "rumor": "rumour",
}
# Words that add nothing to a heading, as in "Hex No.", "x_index" and "Terrain Type".
FILLER = re.compile(
    "id|no|nr|num|number|code|key|ref|reference|index|idx|po|position|coord|coordinate|name|type"
    "|kind|size|primary|main|base|dominant|map|grid|hex|gm|dm|short|full|ft|feet"
)


def _words(heading: str) -> tuple[str, ...]:
    """A heading's words, without case or a plural s. ``HexKey`` and ``hex_key`` are two."""
    words = slug(re.sub(r"(?<=[a-z])(?=[A-Z][a-zA-Z])", " ", heading)).split("-")
    return tuple(stem for word in words if (stem := word.removesuffix("s")))


_COLUMNS = {
    _words(heading): column
    for column in (*EXPORTED, *OTHER_HEADINGS)
    for heading in (column, *OTHER_HEADINGS.get(column, "").split())
}


def cells_of(record: Mapping[str, object], columns: Iterable[str]) -> list[str]:
    """A row to write, which is empty wherever the record has nothing."""
    return ["" if record.get(column) is None else str(record[column]) for column in columns]


def column_of(heading: str) -> str | None:
    """The column that a heading means, however it is typed."""
    if len(heading) > 60:
        return None
    words = _words(re.sub(r"(?<=\w) ?\([^()]*\)", "", heading))
    if words in _COLUMNS:
        return _COLUMNS[words]
    if telling := tuple(word for word in words if not FILLER.fullmatch(word)):
        return _COLUMNS.get(telling)
    return next((column for column in ("name", "hex") if column in words), None)
