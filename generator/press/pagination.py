"""Arranges chapters of measured blocks on pages."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.press.blocks import Block, Chapter, Figure, Frame, Items
from generator.press.columns import SLACK, Column, ColumnPiece, Unit, balanced, depth, pour, tops
from generator.press.slugs import Slug

# A chapter may run on where this share of the page is free, and is then set this far below.
RUN_ON = 0.3
CHAPTER_SPACE = 22

Measure = Callable[[str, float], list[Slug]]


class Placed(NamedTuple):
    """A piece at a point in the frame."""

    piece: ColumnPiece
    x: float
    y: float
    height: float


@dataclass
class Band:
    """Columns that start level. ``full`` ones were cut off by the foot of the page."""

    columns: list[Column]
    space: float
    full: bool = False

    @property
    def height(self) -> float:
        return max(map(depth, self.columns))


@dataclass
class Page:
    """A page with no chapter only squares a spread, or makes up the count."""

    chapter: Chapter | None
    bands: list[Band] = field(default_factory=list)

    @property
    def used(self) -> float:
        return sum(band.space + band.height for band in self.bands)

    @property
    def is_cover(self) -> bool:
        return bool(self.chapter and self.chapter.cover)

    @property
    def has_figure(self) -> bool:
        pieces = (piece for band in self.bands for column in band.columns for piece in column)
        return any(isinstance(piece.item, Figure) for piece in pieces)

    def free(self, frame: Frame) -> float:
        """The height that stays empty at the foot."""
        return frame.height - max((one.y + one.height for one in self.placed(frame)), default=0)

    def placed(self, frame: Frame) -> Iterator[Placed]:
        """Every piece. The page's first figure takes up the height that is left."""
        spare, y = frame.height - self.used, 0.0
        for band in self.bands:
            y += band.space
            first = band.columns[0][0] if band.columns[0] else None
            if first and isinstance(first.item, Figure):
                yield Placed(first, 0, y, round(first.height + spare, 2))
                y, spare = y + spare, 0
            else:
                step = frame.column_width(len(band.columns)) + frame.gutter
                room = band.height + spare * band.full
                for index, column in enumerate(band.columns):
                    short = not band.full and depth(column) < 0.85 * room
                    for piece, top in zip(
                        column, tops(column, None if short else room), strict=True
                    ):
                        yield Placed(piece, index * step, y + top, piece.height)
            y += band.height


def paginate(chapters: list[tuple[Chapter, Items]], frame: Frame, measure: Measure) -> list[Page]:
    pages = _Pages(frame)
    for chapter, items in chapters:
        if chapter.start == "spare" and len(pages.all) % 2:
            continue
        pages.begin(chapter)
        bands = list(_bands(items, frame, frame.columns(chapter), measure))
        for index, (count, units) in enumerate(bands):
            pages.add(count, units, _needed_after(bands, index))
    return [page for page in pages.all if page.bands or page.chapter is None]


def widths(items: Items, frame: Frame, columns: int) -> Iterator[tuple[str, float]]:
    """The HTML to typeset for some items, each piece with its width."""
    for item in items:
        if isinstance(item, Block):
            width = frame.width if item.wide else frame.column_width(columns)
            yield from ((block.html, width) for block in (item, item.stand_in) if block)


class _Pages:
    def __init__(self, frame: Frame) -> None:
        self.all: list[Page] = []
        self._height = frame.height
        self._chapter: Chapter | None = None
        self._least_space = 0.0

    def begin(self, chapter: Chapter) -> None:
        self._chapter, last = chapter, self.all[-1] if self.all else None
        roomy = last and self._height - last.used >= RUN_ON * self._height and not last.has_figure
        if chapter.start == "run on" and roomy:
            self._least_space = CHAPTER_SPACE
            return
        if chapter.start == "left" and last and len(self.all) % 2 == 0:
            self.all.append(Page(None))
        self.all.append(Page(chapter))

    def add(self, count: int, units: deque[Unit], needed_after: float) -> None:
        """Set a run of units in columns, over as many pages as it takes."""
        opener = units[0].pieces[0].item
        if opener and opener.new_page and self.all[-1].bands:
            self.all.append(Page(self._chapter))
        while not all(unit.optional for unit in units):
            page, first = self.all[-1], units[0].pieces[0]
            space = max(first.space, self._least_space) if page.bands else 0
            room, self._least_space = self._height - page.used - space, 0
            spare_room = room - needed_after * bool(page.bands)
            if columns := balanced(units, count, spare_room):
                page.bands.append(Band(columns, space))
                return
            if not needed_after or not page.bands:
                columns = [pour(units, room, whole_page=not page.bands) for _ in range(count)]
                if columns[0]:
                    page.bands.append(Band(columns, space, full=bool(units)))
            if not all(unit.optional for unit in units):
                self.all.append(Page(self._chapter))


def _needed_after(bands: list[tuple[int, deque[Unit]]], index: int) -> float:
    """The room that a band which ends in a heading must leave for the start of the next."""
    last = bands[index][1][-1].pieces[-1].item
    if not (isinstance(last, Block) and last.keep and index + 1 < len(bands)):
        return 0
    pieces = bands[index + 1][1][0].pieces
    return pieces[0].space + depth(pieces) + SLACK + _needed_after(bands, index + 1)


def _bands(
    items: Items, frame: Frame, columns: int, measure: Measure
) -> Iterator[tuple[int, deque[Unit]]]:
    """Runs of items in the same columns. Each wide item is a run of its own."""
    run: list[Block] = []
    for item in items:
        alone = isinstance(item, Figure) or item.wide
        if run and (alone or item.new_page or (isinstance(item, Block) and item.new_band)):
            yield columns, _units(run, frame.column_width(columns), measure)
            run = []
        if isinstance(item, Figure):
            yield 1, deque([Unit((ColumnPiece(item.least * frame.height, item.space, item),))])
        elif item.wide and columns > 1:
            yield 1, _units([item], frame.width, measure)
        else:
            run.append(item)
    if run:
        yield columns, _units(run, frame.column_width(columns), measure)


def _units(blocks: list[Block], width: float, measure: Measure) -> deque[Unit]:
    units: deque[Unit] = deque()
    held: list[ColumnPiece] = []
    for block in blocks:
        first, *rest = measure(block.html, width)
        held.append(ColumnPiece(first.height, block.space, block, first))
        if rest or not block.keep:
            stand_in = _units([block.stand_in], width, measure)[0] if block.stand_in else None
            units.append(Unit(tuple(held), None if rest else stand_in))
            units.extend(Unit((ColumnPiece(slug.height, 0, None, slug),)) for slug in rest)
            held = []
    if held:
        units.append(Unit(tuple(held)))
    return units
