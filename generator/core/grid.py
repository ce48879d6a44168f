"""The hex grid: flat tops, (1,1) at the top left, even columns half a hex lower."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.core.errors import HexbookError

MILES_PER_HEX = 16
ROOT_3 = math.sqrt(3)
COMPASS = "north north-east east south-east south south-west west north-west"

# Steps through faces 1 to 6, clockwise from north, from an even column and from an odd one.
_STEPS = (
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
)
_WITH_COMMA = re.compile(r"\(?\s*(-?\d{1,4})\s*[,.]\s*(-?\d{1,4})\s*\)?")

Point = tuple[float, float]


class Hex(NamedTuple):
    """One hex. It prints as ``12,7``, and sorts by column and then by row."""

    col: int
    row: int

    def __str__(self) -> str:
        return f"{self.col},{self.row}"

    @classmethod
    @lru_cache(maxsize=32_768)  # a campaign file names each hex several times
    def match(cls, text: str) -> "Hex | None":
        """The hex typed as ``12,7``, ``(12,7)`` or ``1207``, or None for any other text."""
        text = text.strip()
        if pair := _WITH_COMMA.fullmatch(text):
            return cls(int(pair[1]), int(pair[2]))
        if re.fullmatch(r"\d{3,6}", text):
            split = -2 if len(text) <= 4 else -3
            return cls(int(text[:split]), int(text[split:]))
        return None

    @classmethod
    def parse(cls, text: str) -> "Hex":
        if (place := cls.match(text)) is None:
            raise HexbookError(f'"{text}" is not a hex. Type one as 12,7 or (12,7) or 1207.')
        return place

    @property
    def code(self) -> str:
        """``0304``, for file names and spreadsheets. Past column 99 each half has three figures."""
        width = 2 if self.col < 100 else 3
        return f"{self.col:0{width}}{self.row:0{width}}"

    @property
    def center(self) -> Point:
        """Where it lies, in units of a hex's side, with (1,1) at the origin and y downward."""
        return 1.5 * (self.col - 1), ROOT_3 * (self.row - 1 + (self.col % 2 == 0) / 2)

    def neighbors(self) -> list["Hex"]:
        """The hexes through faces 1 to 6, whether or not they are on the map."""
        return list(_neighbors(self))

    def distance(self, other: "Hex") -> int:
        across = other.col - self.col
        down = other.row - (other.col + 1) // 2 - self.row + (self.col + 1) // 2
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def within(self, radius: int) -> list["Hex"]:
        """This hex and every other at most so far away, whether or not they are on the map."""
        square = (
            Hex(col, row)
            for col in range(self.col - radius, self.col + radius + 1)
            for row in range(self.row - radius, self.row + radius + 1)
        )
        return [other for other in square if self.distance(other) <= radius]

    def direction(self, other: "Hex") -> str:
        """The nearest of the eight compass points toward another hex."""
        (x, y), (to_x, to_y) = self.center, other.center
        return COMPASS.split()[round(math.atan2(to_x - x, y - to_y) / (math.pi / 4)) % 8]


@lru_cache(maxsize=16_384)  # a search asks again and again, and making a Hex is slow
def _neighbors(place: Hex) -> tuple[Hex, ...]:
    col, row = place
    return tuple([Hex(col + across, row + down) for across, down in _STEPS[col % 2]])


def rectangle(columns: int, rows: int) -> Iterator[Hex]:
    """Every hex of a map, in the gazetteer's order."""
    return (Hex(col, row) for col in range(1, columns + 1) for row in range(1, rows + 1))


def patches(hexes: Iterable[Hex]) -> list[list[Hex]]:
    """The connected pieces of a set of hexes: each sorted, the largest first."""
    left = set(hexes)
    found = []
    for start in sorted(left):
        if start in left:
            left.remove(start)
            patch = [start]
            for place in patch:
                touching = [near for near in place.neighbors() if near in left]
                left.difference_update(touching)
                patch.extend(touching)
            found.append(sorted(patch))
    return sorted(found, key=len, reverse=True)


def middle(hexes: Iterable[Hex]) -> Hex:
    """The one of these hexes that lies nearest to their center."""
    places = sorted(hexes)
    xs, ys = zip(*(place.center for place in places), strict=True)
    center = sum(xs) / len(xs), sum(ys) / len(ys)
    return min(places, key=lambda place: math.dist(place.center, center))


def nearest(sources: Iterable[Hex], on_map: Callable[[Hex], bool]) -> dict[Hex, Hex]:
    """For every hex, the nearest source. Ties go to the lowest column, then the lowest row."""
    found = {source: source for source in sorted(sources)}
    edge = list(found)
    while edge:
        reached: dict[Hex, Hex] = {}
        for place in edge:
            for near in place.neighbors():
                if near not in found and on_map(near):
                    reached[near] = min(found[place], reached.get(near, found[place]))
        found |= reached
        edge = list(reached)
    return found


def spaced(
    candidates: Iterable[Hex], count: int, gap: int, clear_of: Iterable[Hex] = ()
) -> list[Hex]:
    """The first candidates that lie at least ``gap`` from one another and from ``clear_of``."""
    blocked = {near for place in clear_of for near in place.within(gap - 1)}
    chosen: list[Hex] = []
    for place in candidates:
        if len(chosen) >= count:
            break
        if place not in blocked:
            chosen.append(place)
            blocked.update(place.within(gap - 1))
    return chosen
