"""Terrain glyphs and symbols, ready to be stamped anywhere, and which glyph each biome bears.

A stamp is one move and then a relative path that is worked out only once. Many stamps share a
single element, which every renderer reads far faster than a ``<use>`` for each.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path.parser import parse_path

from generator.core.data import packaged
from generator.core.grid import Point
from generator.core.streams import stream
from generator.drawing.svg import number, polyline
from generator.king.maps.geography import Box
from generator.king.model.vocabulary import Biome, Climate

Strokes = list[tuple[str, str]]
"""Pens, each with its path."""


def peak(rng: Random, body: str = "peak", shade: str = "shade", rock: bool = True) -> Strokes:
    """Bare ``rock`` is hachured, and snow is not."""
    top = rng.uniform(-1.6, 1.6), -rng.uniform(11.5, 14.5)
    shoulder = rng.choice((-1, 0, 1))
    left = _slope(rng, top, -rng.uniform(10, 12), shoulder < 0)
    right = _slope(rng, top, rng.uniform(10, 12), shoulder > 0)
    ridge = [top]
    for step, share in enumerate((0.22, 0.42, 0.64, 0.84, 1.04)):
        swing = (-1) ** step * -rng.uniform(0.5, 1.2)
        ridge.append((top[0] + swing + 1.6 * share, top[1] * (1 - share)))
    crag = left[2][0] + 0.6, left[2][1] + 1.4
    details = polyline(ridge[:-1]) + polyline(
        [crag, (crag[0] - 0.3, crag[1] + 2), (crag[0] - 2, -1)]
    )
    return [
        (body, polyline([*left[::-1], *right[1:]])),
        (shade, polyline([*right, *ridge[:0:-1]], closed=True)),
        ("hachure", details + _hachures(ridge, right) * rock),
    ]


def hill(rng: Random) -> Strokes:
    half, high, top = rng.uniform(5, 6.6), rng.uniform(3.4, 4.8), rng.uniform(-1.2, 0.8)
    rise = f"M{-half} 0C{-half + 2} -.8 {top - 2.8} {-high} {top} {-high}"
    fall = f"C{top + 2.8} {-high} {half - 2} -.8 {half} 0"
    shadow = f"M{top} {-high}{fall}L{top + 1.6} 0Q{top + 2.2} {-high / 2} {top} {-high}"
    ticks = "".join(
        f"M{top + (half - top) * share} {-high * drop}l-.7 {high * drop * 0.55}"
        for share, drop in ((0.3, 0.76), (0.48, 0.56), (0.66, 0.33))
    )
    return [("hill", rise + fall), ("shade", shadow), ("hachure", ticks)]


def mesa(rng: Random) -> Strokes:
    half, high = rng.uniform(1.2, 3.6), rng.uniform(3.8, 5.8)
    brink, foot = half + 0.5, half + 2.8
    right = [(half, -high), (brink, -high * 0.45), (foot, 0.0)]
    outline = [*((-x, y) for x, y in right[::-1]), *right]
    shadow = [(half * 0.35, -high), *right, (half * 0.6, 0.0)]
    gullies = "".join(
        f"M{half * share} {-high + 0.8}l{share * 0.7} {high * rng.uniform(0.35, 0.65)}"
        for share in (-0.5, 0.2, 0.7)
    )
    return [("mesa", polyline(outline)), ("shade", polyline(shadow, True)), ("hachure", gullies)]


def crown(rng: Random, body: str = "crown", radius: float = 2.6, lobes: int = 6) -> Strokes:
    """A tree: its trunk shows only at the foot of a wood."""
    turn, middle = rng.uniform(0, math.tau), -radius - 1.2

    def at(step: float, reach: float) -> str:
        angle = turn + math.tau * step / lobes
        return f"{1.08 * reach * math.cos(angle):.3f} {middle + reach * math.sin(angle):.3f}"

    path = f"M{at(0, radius)}"
    for lobe in range(lobes):
        bulge = radius * rng.uniform(1.2, 1.4)
        path += f"C{at(lobe + 0.15, bulge)} {at(lobe + 0.85, bulge)} {at(lobe + 1, radius)}"
    shadow = f"M1.9 {middle - 0.2}l-1.5 2.1M2.2 {middle + 0.7}l-.8 1.1"
    bends = np.array([0.9, 1.1, -0.5, 2.2, -1.4, 1.35, 0.9, 0.15, 1.5, -0.4, 1.4, -1.35]) * radius
    crescent = f"M{0.82 * radius} {middle - 0.58 * radius}c" + " ".join(map(number, bends))
    return [(body, path), ("leaf", "M0-1.6v1.8"), ("leaf-shade", crescent), ("shadow", shadow)]


def fir(rng: Random) -> Strokes:
    high, half = rng.uniform(6.8, 8.6), rng.uniform(2.3, 2.9)
    side = [(half * 0.62, -high * 0.52), (half * 0.3, -high * 0.52), (half, -1.0)]
    outline = [(0.0, -high), *side, *((-x, y) for x, y in side[::-1])]
    shaded = polyline([*outline[:4], (0.3, -1.0)], closed=True)
    return [("fir", polyline(outline, closed=True)), ("leaf", "M0-2.2v2.4"), ("leaf-shade", shaded)]


def _slope(rng: Random, top: Point, foot: float, shoulder: bool) -> list[Point]:
    """From a summit down to the ground, steepest at the top."""
    drops = (0.27, 0.42, 0.36, 0.76) if shoulder else (0.26, 0.4, 0.62, 0.8)
    steps = [
        (top[0] + (foot - top[0]) * out, top[1] * (1 - drop + rng.uniform(-0.035, 0.035)))
        for out, drop in zip((0.2, 0.38, 0.52, 0.75), drops, strict=True)
    ]
    return [top, *steps, (foot, 0.0)]


def _hachures(ridge: list[Point], slope: list[Point]) -> str:
    """Strokes down the shaded face, each from the ridge toward the foot of the slope."""
    xs, ys = zip(*ridge, strict=True)
    path = ""
    for upper, lower in pairwise(np.linspace(ys[0] + 1.6, 0, 7)):
        x, end = np.interp(upper, ys, xs) + 0.3, min(0.0, lower + 3)
        edge = slope[0][0] + (slope[-1][0] - slope[0][0]) * (1 - end / ys[0]) * 0.78
        path += polyline([(x, upper), (min(edge, x + 1.05 * (end - upper)), end)])
    return path


DRAWN: dict[str, Callable[[Random], Strokes]] = {
    "peak": peak,
    "snow peak": lambda rng: peak(rng, "snow-peak", "cold-shade", rock=False),
    "ash peak": lambda rng: peak(rng, "ash-peak", "soot"),
    "hill": hill,
    "mesa": mesa,
    "crown": lambda rng: crown(rng, rng.choice(("crown", "crown", "dark-crown"))),
    "canopy": lambda rng: crown(rng, "canopy", 3.1, 7),
    "fir": fir,
}


VARIANTS = 8
_LETTERS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "q", "closePath": "z"}


class Glyph(NamedTuple):
    strokes: tuple[tuple[str, Point, str], ...]
    """Each a pen, where it starts, and its path from there."""
    bounds: Box

    def stamped(self, x: float, y: float) -> Strokes:
        return [(pen, f"M{x + dx:.1f} {y + dy:.1f}{on}") for pen, (dx, dy), on in self.strokes]


def variants(kind: str) -> int:
    return VARIANTS if kind in DRAWN else len(_written()["terrain"][kind])


@lru_cache(maxsize=2048)
def terrain(kind: str, variant: int, scale: float) -> Glyph:
    return _glyph(
        _drawn(kind, variant) if kind in DRAWN else _written()["terrain"][kind][variant], scale
    )


@lru_cache(maxsize=512)
def symbol(kind: str, scale: float, angle: float = 0) -> Glyph:
    return _glyph(_written()["symbols"][kind], scale, angle)


@cache
def _drawn(kind: str, variant: int) -> Strokes:
    return DRAWN[kind](stream("glyph", kind, variant))


@cache
def _written() -> dict[str, Any]:
    return packaged(__package__, "glyphs.toml")


@cache
def _commands(path: str) -> list[tuple[str, list[complex]]]:
    pen = RecordingPen()
    parse_path(path, pen)
    return [
        (_LETTERS[name], [complex(*point) for point in points])
        for name, points in pen.value
        if name in _LETTERS
    ]


def _glyph(strokes: Strokes, scale: float, angle: float = 0) -> Glyph:
    turn = scale * complex(math.cos(angle), math.sin(angle))
    written, reached = [], []
    for pen, path in strokes:
        commands = [(letter, [one * turn for one in points]) for letter, points in _commands(path)]
        first = commands[0][1][0]
        written.append((pen, (first.real, first.imag), _relative(commands)))
        reached += [point for _, points in commands for point in points[-1:]]
    xs, ys = [point.real for point in reached], [point.imag for point in reached]
    return Glyph(tuple(written), (min(xs), min(ys), max(xs), max(ys)))


def _relative(commands: list[tuple[str, list[complex]]]) -> str:
    """All but the opening move."""
    here = start = commands[0][1][0]
    path = ""
    for letter, points in commands[1:]:
        steps = (part for point in points for part in ((point - here).real, (point - here).imag))
        path += letter + " ".join([f"{round(step * 100) / 100:g}" for step in steps])
        here = points[-1] if points else start
        start = here if letter == "m" else start
    return path


class GlyphPattern(NamedTuple):
    """How a glyph is sown: a lattice in points, how far each strays, and the sizes to try."""

    kind: str
    across: float
    down: float
    stray: float = 0.75
    sizes: tuple[float, ...] = (1,)
    stands: bool = False
    """Whether it hides what is behind it. Other glyphs lie flat, and keep clear of these."""


# In the order of sowing: what comes later keeps clear of what stands already.
GROWTHS = {
    Biome.MOUNTAINS: GlyphPattern(
        "peak", 15.5, 7.6, 0.55, (1.3, 1.08, 0.86, 0.66, 0.5), stands=True
    ),
    Biome.HILLS: GlyphPattern("hill", 16.5, 7.8, 0.5, (1.15, 0.95, 0.72), stands=True),
    Biome.BADLANDS: GlyphPattern("mesa", 15, 9, 0.6, (1.1, 0.85, 0.6), stands=True),
    Biome.FOREST: GlyphPattern("crown", 6.7, 4.9, 0.5, (1.05, 0.9, 0.72), stands=True),
    Biome.JUNGLE: GlyphPattern("canopy", 7.6, 5.5, 0.5, (1.05, 0.9, 0.7), stands=True),
    Biome.URBAN: GlyphPattern("houses", 5, 3.8, 0.25),
    Biome.FARMLAND: GlyphPattern("field", 8, 5.4, 0.15),
    Biome.MARSH: GlyphPattern("reeds", 9.5, 5.4, 0.5),
    Biome.DESERT: GlyphPattern("dune", 13, 7, 0.5),
    Biome.ASH: GlyphPattern("cinders", 8, 6, 0.5),
    Biome.GLACIER: GlyphPattern("crevasse", 12, 7.5, 0.5),
    Biome.HEATH: GlyphPattern("heather", 12.5, 8.5, 0.6),
    Biome.TUNDRA: GlyphPattern("lichen", 13, 8.5, 0.6),
    Biome.GRASSLAND: GlyphPattern("tuft", 13, 9.5, 0.7),
    Biome.SEA: GlyphPattern("wave", 58, 36, 0.8),
}
# In black ink a glyph is as dark as a road or a figure, so a numbered map spaces them wider.
WIDER_IN_MONO = {
    Biome.FOREST: 1.7,
    Biome.JUNGLE: 1.55,
    Biome.HILLS: 1.25,
    Biome.MOUNTAINS: 1.2,
    Biome.BADLANDS: 1.2,
    Biome.MARSH: 1.3,
    Biome.FARMLAND: 1.2,
    Biome.DESERT: 1.2,
    Biome.ASH: 1.3,
    Biome.HEATH: 1.4,
    Biome.TUNDRA: 1.4,
    Biome.GRASSLAND: 1.4,
}


def usual_kind(biome: Biome, climate: Climate) -> str:
    return "fir" if biome is Biome.FOREST and climate is Climate.COLD else GROWTHS[biome].kind
