"""Sets a name letter by letter, straight or on an arc, and knows the ground that it covers."""

import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from generator.core.grid import Point
from generator.drawing.lettering import BORROWED_LETTER, Face, Type, has_right_to_left
from generator.king.maps.curves import Array, Shapes

# In ems: how far ink reaches above and below the baseline and past the ends, and line spacing.
ASCENT, DESCENT, OVERHANG, LEADING = 0.78, 0.24, 0.1, 1.02
# Arabic's tails and Hebrew's vowel points hang lower.
SHAPED_DESCENT = 0.42
# Wider than in a book, so that words stay apart among the lines of a map.
WORD_SPACE = 0.3
LEAST_NAME, LEAST_TYPE = 7, 6


@dataclass(frozen=True)
class LabelStyle:
    """A face and a size in points. ``ink`` names the pen whose fill it takes."""

    face: Face
    size: float
    ink: str = "name"
    tracking: float = 0
    """Ems added between letters."""
    capitals: bool = False

    def times(self, scale: float) -> "LabelStyle":
        return replace(self, size=max(LEAST_NAME, round(self.size * scale, 1)))


class Pose(NamedTuple):
    """A label's middle, its slope in radians, and its curvature: positive sags like a chain."""

    x: float
    y: float
    angle: float = 0
    bend: float = 0


class Letter(NamedTuple):
    character: str
    x: float
    y: float
    angle: float


@dataclass(frozen=True)
class Label:
    """A name in a style, measured in points. Where it goes is a ``Pose``."""

    text: str
    style: LabelStyle
    rows: int = 1
    """How many lines it may be broken into."""

    @cached_property
    def lines(self) -> list[str]:
        text = unicodedata.normalize("NFC", " ".join(self.text.split()))
        text = text.upper() if self.style.capitals else text
        if self.rows == 1:
            return [text]
        longest_word = min(24, max(map(len, text.split()), default=1))
        widths = range(max(longest_word, len(text) // self.rows), len(text) + 1)
        wrapped = (textwrap.wrap(text, width) for width in widths)
        return next((lines for lines in wrapped if len(lines) <= self.rows), [text])

    @cached_property
    def width(self) -> float:
        return max(self._edges(line)[-1] for line in self.lines) + 2 * OVERHANG * self.style.size

    @cached_property
    def height(self) -> float:
        descent = SHAPED_DESCENT if self.is_shaped else DESCENT
        return self.style.size * (self._ascent + descent + LEADING * (len(self.lines) - 1))

    def outlines(self, poses: Array, count: int = 5) -> Array:
        """For each pose, ``count`` points along its top from the left, and back along its foot."""
        along, below = _around(count)
        return _on_arc(poses, along * self.width, below * self.height)

    def footprints(self, poses: Array) -> Shapes:
        return np.asarray(shapely.polygons(self.outlines(poses, 7 if poses[:, 3].any() else 2)))

    def letters(self, pose: Pose) -> Iterator[list[Letter]]:
        """Line by line, each letter with the start of its baseline."""
        size = self.style.size
        for row, line in enumerate(self.lines):
            edges = np.array(self._edges(line))
            along, below = edges - edges[-1] / 2, self.baseline(row)
            if pose.angle or pose.bend:
                along /= 1 + pose.bend * (below - size * 0.3)
                xs, ys = _on_arc(np.array([pose]), along[:-1], below)[0].T
            else:
                xs, ys = pose.x + along[:-1], np.full(len(line), pose.y + below)
            angles = pose.angle - pose.bend * (along[:-1] + size / 4)
            yield list(map(Letter, line, xs.tolist(), ys.tolist(), angles.tolist()))

    @cached_property
    def is_shaped(self) -> bool:
        """Whether each line must be set whole, as its letters reorder, join or carry marks."""
        text = "".join(self.lines)
        marked = any(unicodedata.category(one).startswith("M") for one in text)
        return marked or has_right_to_left(text)

    def contours(self, pose: Pose) -> Iterator[Array]:
        """Its outlines, bent point by point along the arc so that no join between letters opens."""
        letters = Type(self.style.face, self.style.size)
        for row, line in enumerate(self.lines):
            for contour in letters.contours(line):
                xs, ys = np.array(contour).T
                along, below = xs - letters.width(line) / 2, ys + self.baseline(row)
                yield _on_arc(np.array([pose]), along, below)[0]

    def baseline(self, row: int) -> float:
        """How far a line's baseline lies below the label's middle."""
        return self.style.size * (self._ascent + LEADING * row) - self.height / 2

    def beside(self, at: Point, share: float = 0) -> Pose:
        """Level, with the given share of its width to the left of a point."""
        return Pose(at[0] + (0.5 - share) * self.width, at[1])

    @cached_property
    def _ascent(self) -> float:
        """An accent on a capital stands above the tallest plain letter."""
        accented = any(one.isupper() and not one.isascii() for one in "".join(self.lines))
        return ASCENT + 0.14 * (accented or self.is_shaped)

    def _edges(self, line: str) -> list[float]:
        """Where each letter starts, and where the last ends."""
        face, size, tracking = self.style.face, self.style.size, self.style.tracking
        if self.is_shaped:
            letters = Type(face, size)
            return [0, letters.width(line) + size * BORROWED_LETTER * letters.missing(line) / 2]
        steps = [_advance(face, one, following) + tracking for one, following in pairwise(line)]
        return [size * edge for edge in accumulate([0, *steps, _advance(face, line[-1:], "")])]


@lru_cache(maxsize=8192)
def _advance(face: Face, letter: str, following: str) -> float:
    """In ems, with the pair's kerning."""
    em = Type(face, 1)
    if letter == " ":
        return WORD_SPACE
    if em.missing(letter):
        return BORROWED_LETTER + OVERHANG
    return em.width(letter + following) - em.width(following) if following else em.width(letter)


@cache
def _around(count: int) -> tuple[Array, Array]:
    """Points around a unit square, as offsets along and down from its middle."""
    along = np.linspace(-0.5, 0.5, count)
    return np.concatenate([along, along[::-1]]), np.repeat([-0.5, 0.5], count)


def _on_arc(poses: Array, along: Array, below: float | Array) -> Array:
    """Points in each pose's own frame, on the page."""
    x, y, angle, bend = (column[:, None] for column in poses.T)
    half_turn = bend * along / 2
    half_sin, half_cos = np.sin(half_turn), np.cos(half_turn)
    chord = along * np.divide(half_sin, half_turn, out=np.ones_like(half_sin), where=half_turn != 0)
    reach = chord + 2 * below * half_sin
    ahead, down = reach * half_cos, below - reach * half_sin
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack([x + ahead * cos - down * sin, y + ahead * sin + down * cos], axis=2)
