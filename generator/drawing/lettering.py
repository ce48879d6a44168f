"""Measures and writes labels with the real fonts, and fits a name to its space.

Hebrew and Arabic are ordered and joined here and always drawn as outlines, since the renderers of
SVG disagree about text that runs from right to left.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

import uharfbuzz
from bidi import get_display
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from generator.core.data import bundled
from generator.core.grid import Point
from generator.drawing.polygons import PolygonPen
from generator.drawing.svg import Node, number

# As the press sets them on each face, so that what is measured here is what WeasyPrint draws.
FEATURES = {"liga": False, "clig": False, "lnum": True}
Anchor = Literal["start", "middle", "end"]
_SHARE_BEFORE = {"start": 0.0, "middle": 0.5, "end": 1.0}
COMPANIONS = {"HEBREW": "NotoSerifHebrew", "ARABIC": "NotoNaskhArabic"}
"""The fonts for letters that Alegreya lacks, by the first word of their Unicode names."""
COMPANIONS |= dict.fromkeys(["ARABIC-INDIC", "EXTENDED"], COMPANIONS["ARABIC"])  # the digits
_BRACKET, _INVISIBLE = r"[][(){}<>«»]", "\N{COMBINING GRAPHEME JOINER}"
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Face(StrEnum):
    SERIF = "Alegreya-Regular"
    ITALIC = "Alegreya-Italic"
    BOLD = "Alegreya-Bold"
    BOLD_ITALIC = "Alegreya-BoldItalic"
    SANS = "AlegreyaSans-Regular"
    SANS_ITALIC = "AlegreyaSans-Italic"
    SANS_BOLD = "AlegreyaSans-Bold"


class ShapedGlyph(NamedTuple):
    """A glyph of a font, and its place in a line. Lengths are in ems."""

    font: str
    id: int
    x: float
    y: float
    advance: float


@dataclass(frozen=True)
class Type:
    """A face at a size, in points."""

    face: Face
    size: float
    fill: str = "#000"

    def width(self, text: str) -> float:
        return self.size * sum(glyph.advance for glyph in _shaped(self.face, text))

    def glyphs(self, text: str) -> tuple[ShapedGlyph, ...]:
        return _shaped(self.face, text)

    def missing(self, text: str) -> int:
        """How many of its letters the face does not have."""
        return sum(glyph.id == 0 for glyph in _shaped(self.face, text))

    def outline(self, text: str, at: Point) -> str:
        """Path data for text whose baseline starts at a point."""
        pen = SVGPathPen(None, ntos=number)
        self._draw(text, at, pen)
        return str(pen.getCommands())

    def contours(self, text: str) -> list[list[Point]]:
        """The same outlines as polygons, from the origin, so that they can be bent."""
        pen = PolygonPen()
        self._draw(text, (0, 0), pen)
        return pen.contours

    def _draw(self, text: str, at: Point, pen: Any) -> None:
        for glyph in _shaped(self.face, text):
            font = _font(glyph.font)
            scale = self.size / font.face.upem
            x, y = at[0] + glyph.x * self.size, at[1] - glyph.y * self.size
            font.draw_glyph_with_pen(glyph.id, TransformPen(pen, (scale, 0, 0, -scale, x, y)))

    def write(
        self, parent: Node, text: str, at: Point, anchor: Anchor = "start", outlined: bool = False
    ) -> Node:
        """One line, on the baseline through a point."""
        x, y = at[0] - _SHARE_BEFORE[anchor] * self.width(text), at[1]
        if outlined or (has_right_to_left(text) and not self.missing(text)):
            path = self.outline(text, (x, y))
            return parent.put("path", d=path, fill=self.fill, role="img", aria_label=text)
        return parent.put(
            "text",
            text,
            x=x,
            y=y,
            fill=self.fill,
            font_family="Alegreya Sans" if "Sans" in self.face else "Alegreya",
            font_size=self.size,
            font_weight="bold" if "Bold" in self.face else None,
            font_style="italic" if "Italic" in self.face else None,
        )


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(map(_reads_leftward, set(text)))


def _reads_leftward(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


@cache
def _font(name: str) -> Any:
    data = bundled("fonts").joinpath(f"{name}.ttf").read_bytes()
    return uharfbuzz.Font(uharfbuzz.Face(data))


@lru_cache(maxsize=4096)
def _shaped(face: Face, text: str) -> tuple[ShapedGlyph, ...]:
    """The glyphs from left to right, each joined to its neighbors as its script requires."""
    pen, glyphs = 0.0, []
    for name, run in _runs(face, text) if has_right_to_left(text) else [(face, text)]:
        font, buffer = _font(name), uharfbuzz.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if has_right_to_left(run) else "ltr"
        uharfbuzz.shape(font, buffer, FEATURES)
        em = font.face.upem
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            x, y, advance = pen + place.x_offset / em, place.y_offset / em, place.x_advance / em
            glyphs.append(ShapedGlyph(name, info.codepoint, x, y, advance))
            pen += advance
    return tuple(glyphs)


def _runs(face: Face, text: str) -> Iterator[tuple[str, str]]:
    """From left to right, each stretch of one font and direction, with its letters as typed."""
    weight = "Bold" if "Bold" in face else "Regular"

    def setting(cluster: str) -> tuple[str, bool]:
        family = COMPANIONS.get(unicodedata.name(cluster[0], "").partition(" ")[0])
        return f"{family}-{weight}" if family else face, _reads_leftward(cluster[0])

    for (font, leftward), clusters in groupby(_in_visual_order(text), setting):
        yield font, "".join(list(clusters)[:: -1 if leftward else 1])


def _in_visual_order(text: str) -> list[str]:
    """Each letter with the marks and joiners on it, by the Unicode bidirectional algorithm."""
    # The library does not mirror brackets, or say which it turned around. An invisible mark that
    # is put after each tells: it comes back in front of those.
    shown = get_display(re.sub(_BRACKET, rf"\g<0>{_INVISIBLE}", text))
    shown = re.sub(
        f"({_BRACKET}){_INVISIBLE}|{_INVISIBLE}({_BRACKET})",
        lambda found: found[1] or found[2].translate(_MIRRORED),
        shown,
    )
    # For the same reason a right-to-left letter comes back after its marks.
    clusters, marks = [""], ""
    for character in shown:
        if unicodedata.bidirectional(character) in ("NSM", "BN"):
            marks += character
        elif _reads_leftward(character):
            clusters, marks = [*clusters, character + marks[::-1]], ""
        else:
            clusters, marks = [*clusters[:-1], clusters[-1] + marks, character], ""
    return [cluster for cluster in (*clusters, marks) if cluster]


SECOND_LINE_BELOW = 0.55
"""As a share of the full size. Two lines this small are as tall as one full line."""
BORROWED_LETTER = 0.9
"""Ems to add for a letter that will come from some other font, of unknown width."""
SPLIT_WORD = 0.7
"""A word is split only if keeping it whole would shrink the name to less than this share."""
LEGIBLE = 6
"""In points. A word is also split to keep the name as large as this."""


class Fitted(NamedTuple):
    size: float
    lines: tuple[str, ...]


def one_line(text: str, face: Face, size: float, width: float) -> float:
    """The size, of ``size`` points or less, at which the text fits the width unbroken."""
    em = Type(face, 1)
    length = em.width(text) + BORROWED_LETTER * em.missing(text)
    return min(size, math.floor(10 * width / max(length, 1)) / 10)


def fitted(text: str, face: Face, size: float, width: float) -> Fitted:
    """The text at ``size`` points or less, in a box ``width`` wide and one such line high."""

    def setting(largest: float, *lines: str) -> Fitted:
        return Fitted(min(one_line(line, face, largest, width) for line in lines), lines)

    one, half = setting(size, text), size * SECOND_LINE_BELOW
    if one.size >= half:
        return one

    def worth(cut: int) -> tuple[bool, float, int]:
        size = setting(half, text[:cut].strip(), text[cut:].strip()).size
        between_words = text[cut - 1] in " -"
        weighed = size * (1 if between_words else SPLIT_WORD)
        return size >= LEGIBLE, weighed, -abs(2 * cut - len(text))

    cut = max(range(1, len(text)), key=worth)
    return max(one, setting(half, text[:cut].strip(), text[cut:].strip()))
