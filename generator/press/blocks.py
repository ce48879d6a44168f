"""What a book is made of: chapters of blocks and figures.

WeasyPrint is slow at columns and cannot float a block to the next one. So each block is typeset
alone, at the width of its column, and Hexbook arranges the results on pages itself.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.press.paper import Paper
from generator.press.typeset import Link

LINK_SCHEME = "hexbook:"
"""``<a href="hexbook:x">`` leads to the block with the anchor ``x``, if the book has one."""

Folios = Mapping[str, int]
"""The page number of each anchor."""


@dataclass(frozen=True, kw_only=True)
class Item:
    space: float = 6
    """Points above it, dropped at the top of a column. Space stretches to fill a column."""
    anchors: tuple[str, ...] = ()
    bookmark: tuple[int, str] | None = None
    """Its level, from 1, and its label."""
    listed: bool = True
    """Whether a bookmark with an anchor is in the contents too."""
    guide: str | None = None
    """A page's running head shows the first and the last of these, like a dictionary's."""
    new_page: bool = False


@dataclass(frozen=True)
class Block(Item):
    """Some HTML that stays in one piece, unless it is longer than a column."""

    html: str
    wide: bool = field(default=False, kw_only=True)
    """Whether it runs across all the columns."""
    keep: bool = field(default=False, kw_only=True)
    """Whether it stays with the next item, as a heading must."""
    new_band: bool = field(default=False, kw_only=True)
    """Whether the columns so far are evened off, and start afresh with this block."""
    stand_in: "Block | None" = field(default=None, kw_only=True)
    """Lets it wait for a later column while what follows fills this one, and marks its place."""
    loose: bool = field(default=False, kw_only=True)
    """Whether it may change places with loose blocks near it, to fill a column."""
    optional: bool = field(default=False, kw_only=True)
    """Whether, at the end of a run of columns, it is left out sooner than start another page."""


class Art(NamedTuple):
    html: str
    links: Sequence[Link] = ()
    map: str = ""
    """The SVG that ``html`` opens with, if it is a hex map: that has a faster way to print."""


@dataclass(frozen=True)
class Figure(Item):
    """A picture across the page, drawn last, in whatever height the page has left."""

    draw: Callable[[float, float], Art]
    least: float = field(default=0, kw_only=True)
    """The height that it must have, as a share of the page's."""
    turned: bool = field(default=False, kw_only=True)
    """Whether it lies on its side, with its top to the left."""
    key: str | None = field(default=None, kw_only=True)
    """A fingerprint of all that it is drawn from. With one, it is cached and not drawn again."""
    in_view: Callable[[float, float], str] | None = field(default=None, kw_only=True)
    """The rest of its key: whatever it shows or leaves out according to its size."""

    def key_at(self, width: float, height: float) -> str | None:
        return self.key and self.key + (self.in_view(width, height) if self.in_view else "")


Items = Sequence[Block | Figure]
Start = Literal["run on", "page", "left", "spare"]


@dataclass(frozen=True)
class Chapter:
    """``items`` may be a function of the page numbers, for a contents or an index.

    It is called first with none, and then with all. Unless the chapter is the last, both results
    must be equally long.
    """

    title: str
    items: Items | Callable[[Folios], Items]
    start: Start = "page"
    """``run on`` shares the previous page if much of it is free; ``left`` opens a spread.

    A ``spare`` chapter is one page, set only if a spread that follows would leave that blank.
    """
    columns: int | None = None
    """Two by default, and one on small paper."""
    cover: bool = False
    """Whether it is one figure over the whole sheet, with no running head."""
    notes: bool = False
    """Whether a large space left at the foot of a page is ruled for notes."""

    def given(self, folios: Folios) -> Items:
        return self.items(folios) if callable(self.items) else self.items


@dataclass(frozen=True)
class Frame:
    """The text area. Its running head and all else keep half an inch from the paper's edge."""

    paper: Paper
    bleed: float = 0
    """How far the sheet runs past the trimmed page, on each side."""
    top: float = 58
    bottom: float = 40
    inner: float = 50
    outer: float = 38
    head: float = 37
    gutter: float = 16

    @property
    def sheet(self) -> Paper:
        name, width, height = self.paper
        return Paper(name, width + 2 * self.bleed, height + 2 * self.bleed)

    @property
    def width(self) -> float:
        return round(self.paper.width - self.inner - self.outer, 2)

    @property
    def height(self) -> float:
        return round(self.paper.height - self.top - self.bottom, 2)

    def columns(self, chapter: Chapter | None = None) -> int:
        return (chapter and chapter.columns) or (1 if self.paper.is_small else 2)

    def column_width(self, columns: int | None = None) -> float:
        columns = columns or self.columns()
        return round((self.width - self.gutter * (columns - 1)) / columns, 2)

    def left(self, folio: int) -> float:
        """Odd pages lie to the right of the binding."""
        return self.inner if folio % 2 else self.outer
