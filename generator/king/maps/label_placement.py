"""Finds room for labels: beside a point, along a line or across an area.

No label may touch another, or a symbol, or the frame.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import STRtree

from generator.king.maps.curves import Array, Shape, Shapes, parts
from generator.king.maps.labels import LEAST_NAME, Label, LabelStyle, Pose

GAP = 0.9
"""The least distance, in points, between a label and anything else that is placed."""
# Nearer than this, two names may be read as one, or a name as another symbol's.
ELBOW_ROOM, CROWDING = 3.5, 0.6
FIRST_TRIED = 20


class PlacedLabel(NamedTuple):
    """A label, where it went, and its *footprint*: the ground that it covers."""

    label: Label
    pose: Pose
    footprint: Shape


class LabelCandidates(NamedTuple):
    """Ways to set a label, each with what it costs in looks."""

    label: Label
    poses: Array
    costs: Array


class LabelPlacer:
    """Places labels one at a time, each at its cheapest free pose within ``room``."""

    def __init__(self, room: Shape, symbols: Iterable[Shape]) -> None:
        self.placed: list[PlacedLabel] = []
        self._room = room
        self._index = STRtree(list(symbols))
        self._shunned, self._tolls = STRtree([]), np.empty(0)
        shapely.prepare(room)

    def shun(self, shapes: Shapes, cost: float) -> None:
        """Let labels cover these, but at a cost for each."""
        self._shunned = STRtree(np.append(self._shunned.geometries, shapes))
        self._tolls = np.append(self._tolls, np.full(len(shapes), cost))

    def are_free(self, footprints: Shapes) -> NDArray[np.bool_]:
        free = shapely.contains(self._room, footprints)
        free[self._index.query(footprints, "dwithin", GAP)[0]] = False
        return free

    def take(self, shape: Shape) -> None:
        self._index = STRtree(np.append(self._index.geometries, [shape]))

    def place(
        self, offers: Iterable[LabelCandidates], good: float = 0, most: float = math.inf
    ) -> PlacedLabel | None:
        """The cheapest of the offers under ``most``, looking no further once one is ``good``."""
        best, least = None, most
        for label, poses, costs in offers:
            # What a pose covers only adds to its cost, so most of the dearer ones need no trial.
            for batch in np.split(costs.argsort(kind="stable"), [FIRST_TRIED]):
                if len(batch := batch[costs[batch] < least]):
                    footprints = label.footprints(poses[batch])
                    priced = self._priced(footprints, costs[batch])
                    if priced[at := priced.argmin()] < least:
                        least, pose = priced[at], Pose(*poses[batch[at]].tolist())
                        best = PlacedLabel(label, pose, footprints[at])
            if least <= good:
                break
        if best:
            self.placed.append(best)
            self.take(best.footprint)
        return best

    def _priced(self, footprints: Shapes, costs: Array) -> Array:
        free = self.are_free(footprints)
        priced, tried = np.where(free, costs, np.inf), footprints[free]
        crowded = self._index.query(tried, "dwithin", ELBOW_ROOM)[0]
        covering, covered = self._shunned.query(tried, "intersects")
        priced[free] += CROWDING * np.bincount(crowded, minlength=len(tried))
        priced[free] += np.bincount(covering, self._tolls[covered], minlength=len(tried))
        return priced


# Across and down, best first: upper right, as the eye expects.
_CLOSE = (1, -0.45), (1, 0), (1, 0.45), (-1, -0.45), (-1, 0), (0, 1), (0, -1), (-1, 0.45)
_ASKANCE = (0.6, -1), (0.6, 1), (-0.6, -1), (-0.6, 1), (1, -0.9), (1, 0.9), (-1, -0.9), (-1, 0.9)
AROUND = np.array(_CLOSE + _ASKANCE)
LONGEST_LINE = 15
"""In letters. A longer name is better broken."""
MOST_SPOTS = 36


def beside(
    text: str, style: LabelStyle, symbol: Shape, reach: float = 0
) -> Iterator[LabelCandidates]:
    """Around a symbol, and so many points away from it."""
    left, top, right, bottom = symbol.bounds
    middle, half = (
        np.array([left + right, top + bottom]) / 2,
        np.array([right - left, bottom - top]) / 2,
    )
    for cost, label in _wrappings(text, style):
        apart = half + np.array([label.width, label.height]) / 2 + GAP + 0.05 + reach
        poses = np.hstack([middle + AROUND * apart, np.zeros_like(AROUND)])
        yield LabelCandidates(label, poses, cost - CROWDING + 0.12 * np.arange(len(AROUND)))


def along(
    text: str, style: LabelStyle, course: Shape, clearance: float
) -> Iterator[LabelCandidates]:
    """Beside a line, bending with it, and best at its middle and above it."""
    label = Label(text, style)
    for line in parts(shapely.line_merge(course)):
        if (slack := line.length - 0.9 * label.width) > 0:
            shares = np.linspace(0, 1, min(16, 2 + int(slack / 7)))
            stations = (shares * slack)[:, None] + np.linspace(0, 0.9 * label.width, 7)
            points = shapely.line_interpolate_point(line, stations.ravel())
            poses, strays = _arcs(shapely.get_coordinates(points).reshape(-1, 7, 2))
            costs = np.abs(shares - 0.55) * 1.5 + np.abs(poses[:, 2]) + 0.25 * strays
            for side in (-1, 1):
                offset = side * (label.height / 2 + clearance + strays)
                moved = poses.copy()
                moved[:, 0] -= offset * np.sin(poses[:, 2])
                moved[:, 1] += offset * np.cos(poses[:, 2])
                yield LabelCandidates(label, moved, costs + 0.3 * (side > 0))


def across(
    text: str, style: LabelStyle, area: Shape, least: float = 0.78, steepest: float = 40
) -> Iterator[LabelCandidates]:
    """Over an area and along its grain, stretched if there is room, and smaller if there is not."""
    spots = _spots(area)
    if not len(spots):
        return
    slope = float(np.clip(_grain(spots), -math.radians(steepest), math.radians(steepest)))
    depth = shapely.distance(area.boundary.simplify(2), shapely.points(spots))
    off_center = np.hypot(*(spots - spots.mean(axis=0)).T) / math.sqrt(area.area)
    spot_costs = 2.2 * off_center + 1.2 * (1 - depth / (depth.max() + 1e-9))
    shapely.prepare(area)
    for cost, label in _stretchings(text, style, least):
        arch = 0.42 / max(label.width, 60)
        lies = [(slope, -arch), (slope, arch), (0, -arch)] if len(label.lines) == 1 else [(0, 0)]
        poses = np.vstack([np.hstack([spots, np.tile(lie, (len(spots), 1))]) for lie in lies])
        outside = 1 - shapely.contains_xy(area, *label.outlines(poses).T).mean(axis=0)
        yield LabelCandidates(label, poses, cost + 9 * outside + np.tile(spot_costs, len(lies)))


def _wrappings(text: str, style: LabelStyle) -> Iterator[tuple[float, Label]]:
    rows = math.ceil(len(text) / (1.6 * LONGEST_LINE))
    yield 0.9 * (len(text) > LONGEST_LINE), Label(text, style, rows)
    if (broken := Label(text, style, rows + 1)).lines != Label(text, style, rows).lines:
        yield 0.7, broken


def _stretchings(text: str, style: LabelStyle, least: float) -> Iterator[tuple[float, Label]]:
    tight = replace(style, tracking=style.tracking * 0.4)
    small = replace(tight, size=max(LEAST_NAME, round(style.size * least, 1)))
    for cost, setting in ((0, style), (0.7, tight), (1.6, small)):
        yield from ((cost + more, label) for more, label in _wrappings(text, setting))


def _spots(area: Shape) -> Array:
    """Points spread evenly over an area."""
    if area.area < 1:
        return np.empty((0, 2))
    left, top, right, bottom = area.bounds
    step = math.sqrt(area.area / MOST_SPOTS)
    xs, ys = np.meshgrid(np.arange(left, right, step * 1.25), np.arange(top, bottom, step * 0.8))
    return np.column_stack([xs.ravel(), ys.ravel()])[shapely.contains_xy(area, xs, ys).ravel()]


def _grain(spots: Array) -> float:
    """The slope of a long area. A round one is level."""
    x, y = (spots - spots.mean(axis=0)).T
    lie = complex((x * x - y * y).sum(), 2 * (x * y).sum())
    length = abs(lie) / ((x * x + y * y).sum() + 1e-9)
    return float(np.angle(lie) / 2 * min(1, 2 * length))


def _arcs(runs: Array) -> tuple[Array, Array]:
    """For each run of points, the upright arc that fits it, and how far the run strays."""
    spots = runs[..., 0] + 1j * runs[..., 1]
    chord = spots[:, -1] - spots[:, 0]
    angle = np.angle(np.where(chord.real < 0, -chord, chord))
    middle = spots.mean(axis=1)
    own = (spots - middle[:, None]) * np.exp(-1j * angle)[:, None]
    squares = own.real**2 - (own.real**2).mean(axis=1, keepdims=True)
    gentlest = 0.45 / np.maximum(np.abs(chord), 25)
    sag = np.clip((squares * own.imag).sum(1) / ((squares**2).sum(1) + 1e-9), -gentlest, gentlest)
    strays = np.abs(own.imag - sag[:, None] * squares).max(axis=1)
    middle -= 1j * np.exp(1j * angle) * sag * (own.real**2).mean(axis=1)
    return np.column_stack([middle.real, middle.imag, angle, -2 * sag]), strays
