"""A *chart* is a GM's map as its file has it, in its own words and its own coordinates.

Every reader makes one, so that the rest of an import knows nothing of formats.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.king.exchange.remarks import Remarks
from generator.king.model.campaign import MOST_COLUMNS, MOST_ROWS

MOST_REGIONS = 40
POINTY_TOPS = (
    "The map's pointy-top grid cannot be kept. Each hex keeps its column and row on a flat-top "
    "grid, so some have other neighbors now."
)

StrokeKind = Literal["river", "road"]


@dataclass(frozen=True)
class ImportOptions:
    """What a GM says about a map. Whatever is None goes by the file."""

    name: str = ""
    terrain: tuple[str, ...] = ()
    """Corrections, each typed ``WORD=BIOME``."""
    numbering: Literal["column-first", "row-first"] | None = None
    """Which half of a number such as 0304 is the column."""
    lower: Literal["even", "odd"] | None = None
    """Which columns sit half a hex lower."""
    size: tuple[int, int] | None = None
    """Columns and rows."""

    def __post_init__(self) -> None:
        columns, rows = self.size or (1, 1)
        if not (1 <= columns <= MOST_COLUMNS and 1 <= rows <= MOST_ROWS):
            raise HexbookError(
                f"A map of {columns}x{rows} is out of range: the limit is "
                f"{MOST_COLUMNS}x{MOST_ROWS}."
            )


@dataclass
class Tile:
    """All that a file says of one hex. A *term* is a word or phrase for the glossary to read."""

    terrain: list[str] = field(default_factory=list)
    """Terms that together give its terrain."""
    more_terrain: list[str] = field(default_factory=list)
    """What later rows of a key say that its terrain is."""
    second_biome: str = ""
    symbols: list[str] = field(default_factory=list)
    """Terms for what stands here, which never decide the terrain."""
    settlements: list[str] = field(default_factory=list)
    """Each is a rank, a name, or both."""
    names: list[str] = field(default_factory=list)
    descriptions: list[str] = field(default_factory=list)
    """The GM's words for the hex, which become its entry."""
    notes: list[str] = field(default_factory=list)
    """More of them, which become its entry only if it has no description."""
    asides: list[str] = field(default_factory=list)
    """What is kept in its note, and does not describe it: an author's name, a link."""
    afterword: str = ""
    """A sentence to end its entry with, whoever writes that."""
    writing: dict[str, list[str]] = field(default_factory=dict)
    """The parts of an entry, by their keys in a campaign file."""
    numbers: dict[str, int] = field(default_factory=dict)
    hidden: bool = False
    """Whether the place here is for the GM's eyes only."""
    rivers: list[str] = field(default_factory=list)
    ways: list[str] = field(default_factory=list)
    """The names of the rivers and the roads that pass through."""
    river_to: list[Hex] = field(default_factory=list)
    road_to: list[Hex] = field(default_factory=list)
    region: str = ""
    country: str = ""
    """The name of the stretch of one biome that this hex is part of."""


class Stroke(NamedTuple):
    """A drawn line. Its waypoints need not be neighbors, nor on the map."""

    kind: StrokeKind
    waypoints: Iterable[Hex]
    name: str = ""
    hidden: bool = False


class Realm(NamedTuple):
    """A state that the map names. It becomes the government that rules its region."""

    name: str
    region: str
    capital: Hex
    about: str
    allies: list[str]
    """The names of other realms."""


class Numbering(NamedTuple):
    """How the numbers that a GM types for hexes lie on the chart."""

    row_first: bool = False
    across: int = 0
    down: int = 0

    def place(self, typed: Hex) -> Hex:
        col, row = reversed(typed) if self.row_first else typed
        return Hex(col + self.across, row + self.down)


@dataclass
class Chart:
    source: str
    """What to call the file in a message."""
    numbering: Numbering | None = field(default_factory=Numbering)
    """None for a map that had no hexes, so that no number in its text can mean one."""
    title: str = ""
    tiles: dict[Hex, Tile] = field(default_factory=dict)
    strokes: list[Stroke] = field(default_factory=list)
    realms: list[Realm] = field(default_factory=list)
    hidden_names: set[str] = field(default_factory=set)
    """Those of the ways, rivers and countries that are for the GM's eyes only."""
    odd_columns_lower: bool = False
    remarks: Remarks = field(default_factory=Remarks)

    def at(self, place: Hex) -> Tile:
        """The tile of a hex, new if there is none yet."""
        if place not in self.tiles:
            if len(self.tiles) == MOST_COLUMNS * MOST_ROWS:
                raise self.too_large(f"has more than {len(self.tiles):,} hexes")
            self.tiles[place] = Tile()
        return self.tiles[place]

    def numbered(self, typed: Hex) -> Hex:
        """The hex that the GM means by a number."""
        return self.numbering.place(typed) if self.numbering else typed

    def check_size(self, columns: int, rows: int) -> None:
        if columns > MOST_COLUMNS or rows > MOST_ROWS:
            raise self.too_large(f"spans {columns}x{rows} hexes")

    def too_large(self, how: str) -> HexbookError:
        return HexbookError(f"{self.source} {how}, and the limit is {MOST_COLUMNS}x{MOST_ROWS}.")
