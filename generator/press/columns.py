"""Pours measured blocks into columns."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, islice, takewhile

from generator.press.blocks import Block, Figure
from generator.press.slugs import Slug

# A space may grow to this many times its size to bring a column down to the foot of the page.
STRETCH = 2.6
LOOKAHEAD = 6
# How many columns' worth may be held over. More leaves fewer gaps, and puts more out of order.
MOST_HELD = 2
SLACK = 0.01


@dataclass(frozen=True)
class ColumnPiece:
    """A block's slug, or the room for a figure. Only a block's first piece has the ``item``."""

    height: float
    space: float
    item: Block | Figure | None
    slug: Slug | None = None


@dataclass(frozen=True, eq=False)
class Unit:
    """Pieces that stay together, such as a heading and what follows it."""

    pieces: tuple[ColumnPiece, ...]
    stand_in: "Unit | None" = None

    @property
    def loose(self) -> bool:
        return all(isinstance(piece.item, Block) and piece.item.loose for piece in self.pieces)

    @property
    def optional(self) -> bool:
        return all(isinstance(piece.item, Block) and piece.item.optional for piece in self.pieces)


Column = list[ColumnPiece]


def depth(column: Iterable[ColumnPiece]) -> float:
    """The height of some pieces, without the space above the first."""
    return sum(piece.height + piece.space * bool(index) for index, piece in enumerate(column))


def pour(units: deque[Unit], room: float, whole_page: bool) -> Column:
    """Take what fits in one column. A ``whole_page`` parts a unit rather than stay empty."""
    column: Column = []
    while units and _fits(column, units[0], room):
        column += units.popleft().pieces
    if column:
        column = _fill_behind(column, units, room)
    while column and (filler := _loose_filler(column, units, room)):
        units.remove(filler)
        column += filler.pieces
    if units and whole_page and not column:
        first, *rest = units.popleft().pieces
        units.extendleft(Unit((piece,)) for piece in reversed(rest))
        return [first, *pour(units, room - first.height - (rest[0].space if rest else room), False)]
    return column


def balanced(units: deque[Unit], count: int, room: float) -> list[Column] | None:
    """The units in even columns, less any optional ones that must go; None if they do not fit."""
    kept = deque(units)
    while not (columns := _evened(kept, count, room)):
        if not kept.pop().optional or not kept:
            return None
    return columns


def _evened(units: deque[Unit], count: int, room: float) -> list[Column] | None:
    if sum(piece.height for unit in units for piece in unit.pieces) > count * room + SLACK:
        return None
    fixed = [replace(unit, stand_in=None) for unit in units]

    def attempt(height: float) -> list[Column] | None:
        left = deque(fixed)
        columns = [pour(left, height, whole_page=False) for _ in range(count)]
        return None if left else columns

    too_short, best = 0.0, attempt(room)
    while best and room - too_short > 1:
        middle = (room + too_short) / 2
        if columns := attempt(middle):
            room, best = middle, columns
        else:
            too_short = middle
    return best


def tops(column: Column, room: float | None) -> list[float]:
    """Where each piece starts. Given the ``room``, spaces stretch toward filling it."""
    spaces = [piece.space * bool(index) for index, piece in enumerate(column)]
    spare = room - depth(column) if room else 0
    factor = min(STRETCH, 1 + max(0, spare) / sum(spaces)) if any(spaces) else 1
    steps = (space * factor + piece.height for space, piece in zip(spaces, column, strict=True))
    return [foot - piece.height for foot, piece in zip(accumulate(steps), column, strict=True)]


def _fits(column: Column, unit: Unit, room: float) -> bool:
    return depth([*column, *unit.pieces]) <= room + SLACK


def _loose_filler(column: Column, units: deque[Unit], room: float) -> Unit | None:
    """The tallest of the next few loose units that still fits."""
    near = takewhile(lambda unit: unit.loose, islice(units, LOOKAHEAD))
    fitting = (unit for unit in near if _fits(column, unit, room))
    return max(fitting, key=lambda unit: depth(unit.pieces), default=None)


def _fill_behind(column: Column, units: deque[Unit], room: float) -> Column:
    """Hold over what does not fit, and fill up with the rest.

    A unit whose stand-in is empty belongs to the one before it, and never overtakes that.
    """
    filled, waiting = column.copy(), list[Unit]()
    previous = None
    while units:
        unit, held = units[0], [piece for one in waiting for piece in one.pieces]
        follows = waiting[-1:] == [previous] and unit.stand_in and not depth(unit.stand_in.pieces)
        can_wait = unit.stand_in and _fits(filled, unit.stand_in, room)
        if _fits(filled, unit, room) and not follows:
            filled += unit.pieces
        elif unit.stand_in and can_wait and _fits(held, unit, MOST_HELD * room):
            filled += unit.stand_in.pieces
            waiting.append(unit)
        else:
            break
        previous = units.popleft()
    while waiting and waiting[-1].stand_in and filled[-1] is waiting[-1].stand_in.pieces[-1]:
        filled.pop()  # nothing has overtaken it, so its place needs no mark
        units.appendleft(waiting.pop())
    # Their places are marked, so if they must wait again they need no second mark.
    units.extendleft(
        replace(unit, stand_in=Unit((ColumnPiece(0, 0, None),))) for unit in waiting[::-1]
    )
    return filled
