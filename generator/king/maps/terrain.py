"""Scatters each biome's glyphs over its ground, and stacks them from back to front."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

import numpy as np
import shapely
from shapely import STRtree

from generator.core.grid import Point
from generator.king.maps import glyphs
from generator.king.maps.curves import Array, Shape, Shapes, Whole, chances
from generator.king.maps.glyphs import GROWTHS, WIDER_IN_MONO, Glyph, GlyphPattern, usual_kind
from generator.king.maps.scene import MapScene
from generator.king.maps.view import Layer
from generator.king.model.vocabulary import Biome

PALMS = 0.27
# A glyph's scale is a multiple of one over this, so that a book's maps share most of theirs.
SIZE_STEPS = 20
# The share of glyphs left out of a faded neighbor.
THINNED = 0.55
# The bare ground on each side of a road or a river, in points.
VERGE, MONO_VERGE = 0.9, 2.6


class PlacedGlyph(NamedTuple):
    glyph: Glyph
    at: Point


def scatter(scene: MapScene, mono: bool) -> list[PlacedGlyph]:
    geography, view = scene.geography, scene.view
    obstacles, sown = STRtree(scene.kept_clear(MONO_VERGE if mono else VERGE)), list[PlacedGlyph]()
    standing: list[Shape] = []
    figures = [placed.footprint for placed in scene.lettering.coordinates.values()]
    for biome, growth in GROWTHS.items():
        if biome in geography.biomes:
            ground, within = view.page(geography.cover(biome)), scene.known
            if biome is Biome.SEA:
                ground -= scene.dry.simplify(2).buffer(20 * view.grain, quad_segs=2)
                within = view.box(12)
            if mono and Layer.COORDINATES in scene.layers and (wider := WIDER_IN_MONO.get(biome)):
                growth = growth._replace(across=growth.across * wider, down=growth.down * wider)
            # Peaks and hills are too large to stand between the coordinates, and go under them.
            under = growth.stands and (not mono or biome in (Biome.MOUNTAINS, Biome.HILLS))
            others = STRtree(standing if under else standing + figures)
            found = _Scatterer(scene, biome, growth, [obstacles, others]).sow(ground, within)
            sown += found
            if growth.stands:
                standing += list(bodies(found))
    return sown


class _Scatterer:
    def __init__(
        self, scene: MapScene, biome: Biome, growth: GlyphPattern, shun: list[STRtree]
    ) -> None:
        self._geography, self._view, self._faded = scene.geography, scene.view, scene.faded
        self._biome, self._shun = biome, shun
        self._growth, self._grain = growth, scene.view.grain

    def sow(self, ground: Shape, within: Shape) -> list[PlacedGlyph]:
        """Each glyph at the largest size that fits, starting smaller toward its biome's edge."""
        if ground.is_empty:
            return []
        spots, luck = self._lattice(ground)
        kinds, sizes = self._kinds(spots, luck), self._growth.sizes
        steps = self._first_size(ground, spots, luck)
        shapely.prepare(within)
        sown, waiting = [], np.arange(len(spots))
        while len(waiting):
            tried = [
                PlacedGlyph(
                    self._glyph(kinds[at], luck[at, 2], sizes[steps[at]]), tuple(spots[at].tolist())
                )
                for at in waiting
            ]
            hidden = bodies(tried)
            fits = shapely.contains(within, hidden)
            for tree in self._shun:
                fits[tree.query(hidden, "intersects")[0]] = False
            sown += [one for one, fit in zip(tried, fits, strict=True) if fit]
            steps += 1
            waiting = waiting[~fits & (steps[waiting] < len(sizes))]
        return sown

    def _glyph(self, kind: str, luck: float, size: float) -> Glyph:
        variant = int(luck * glyphs.variants(kind))
        return glyphs.terrain(kind, variant, round(size * self._grain * SIZE_STEPS) / SIZE_STEPS)

    def _lattice(self, ground: Shape) -> tuple[Array, Array]:
        """Staggered rows, fixed to the ground so that neighboring sheets of an atlas agree."""
        growth, origin = self._growth, np.array(self._view.origin)
        step = np.array([growth.across, growth.down]) * self._view.grain
        first, last = ((np.reshape(ground.bounds, (2, 2)) - origin) // step).astype(np.int64)
        cells = np.mgrid[first[0] - 1 : last[0] + 2, first[1] : last[1] + 2].reshape(2, -1).T
        luck = chances(cells, list(GROWTHS).index(self._biome))
        spots = cells + (luck[:, :2] - 0.5) * growth.stray + np.outer(cells[:, 1] % 2, (0.5, 0))
        spots = spots * step + origin
        shapely.prepare(ground)
        inside = shapely.contains_xy(ground, spots[:, 0], spots[:, 1] - 0.45 * step[1])
        inside &= (luck[:, 4] > THINNED) | ~shapely.contains_xy(self._faded, *spots.T)
        return spots[inside], luck[inside]

    def _first_size(self, ground: Shape, spots: Array, luck: Array) -> Whole:
        if self._biome is not Biome.MOUNTAINS:
            return (luck[:, 3] * min(2, len(self._growth.sizes))).astype(np.int64)
        edge = ground.boundary.simplify(1).intersection(self._view.box(2))
        depth = np.nan_to_num(shapely.distance(edge, shapely.points(spots - (0, 3))), nan=99)
        outward = 1 - np.minimum(1, depth / self._view.side)
        return np.asarray((0.7 + 2.4 * outward - luck[:, 3]).clip(0, 3).round(), np.int64)

    def _kinds(self, spots: Array, luck: Array) -> list[str]:
        """Peaks take after the ice or ash that they stand in, and high woods are of fir."""
        kinds = np.full(
            len(spots), usual_kind(self._biome, self._geography.campaign.climate), object
        )
        ground = (spots - self._view.origin) / self._view.side
        for biome, among, kind in (
            (Biome.MOUNTAINS, Biome.GLACIER, "snow peak"),
            (Biome.MOUNTAINS, Biome.ASH, "ash peak"),
            (Biome.FOREST, Biome.MOUNTAINS, "fir"),
        ):
            if biome is self._biome:
                kinds[shapely.contains_xy(self._geography.cover(among), *ground.T)] = kind
        if self._biome is Biome.JUNGLE:
            kinds[luck[:, 4] < PALMS] = "palm"
        return list(kinds)


def _bounds(sown: Iterable[PlacedGlyph]) -> Array:
    figures = chain.from_iterable((*one.glyph.bounds, *one.at, *one.at) for one in sown)
    return np.asarray(np.fromiter(figures, float).reshape(-1, 2, 4).sum(axis=1))


def bodies(sown: Iterable[PlacedGlyph]) -> Shapes:
    """Roughly the ground that each glyph hides: wide at the foot, and narrow at the top."""
    left, top, right, bottom = _bounds(sown).T
    foot, head = (
        (right - left) * 0.08,
        np.minimum((right - left) * 0.45, (bottom - top) ** 2 * 0.05),
    )
    corners = [
        (left + foot, bottom),
        (left + head, top),
        (right - head, top),
        (right - foot, bottom),
    ]
    return np.asarray(shapely.polygons(np.transpose(corners, (2, 0, 1))))


def ranks(sown: list[PlacedGlyph]) -> list[list[PlacedGlyph]]:
    """From the back. Those in one rank do not overlap, so they can share a path."""
    sown = sorted(sown, key=lambda one: one.at[::-1])
    left, top, right, bottom = _bounds(sown).T
    boxes = shapely.box(left - 0.5, top - 0.5, right + 0.5, bottom + 0.5)
    front, back = STRtree(boxes).query(boxes)
    depths = [0] * len(sown)
    for one, behind in zip(front[back < front].tolist(), back[back < front].tolist(), strict=True):
        depths[one] = max(depths[one], depths[behind] + 1)
    by_depth = defaultdict(list)
    for depth, glyph in zip(depths, sown, strict=True):
        by_depth[depth].append(glyph)
    return [by_depth[depth] for depth in sorted(by_depth)]
