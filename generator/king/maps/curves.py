"""From hexes to shapes, and from corners to irregular curves. Lengths are in sides of a hex.

No seed is used, so the players' map has the same coast as the GM's and gives nothing away, and an
edit to one hex leaves the rest of the drawing as it was.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from generator.core.grid import ROOT_3, Hex

Array = NDArray[np.float64]
Whole = NDArray[np.int64]

_PERIOD = 211
# The one generator whose numbers numpy promises never to change.
_TABLE = np.random.RandomState(16).random_sample((_PERIOD, _PERIOD, 5))
# Turns the noise's square lattice away from the axes of the page.
_ASKEW = np.array([[0.8, 0.6], [-0.6, 0.8]])


def chances(cells: Whole, salt: int = 0) -> Array:
    """Five numbers from 0 to 1 for each cell of a lattice."""
    return _TABLE[(cells[:, 0] + 37 * salt) % _PERIOD, (cells[:, 1] + 59 * salt) % _PERIOD]


def drift(points: Array, *octaves: tuple[float, float]) -> Array:
    """The points, moved by smooth noise. An octave is a wavelength and the farthest it moves."""
    moved = points.copy()
    for wavelength, reach in octaves:
        spots = points @ _ASKEW / wavelength
        cells = np.floor(spots).astype(np.int64)
        within = spots - cells
        eased = within * within * (3 - 2 * within)
        for corner in ((0, 0), (0, 1), (1, 0), (1, 1)):
            share = np.where(corner, eased, 1 - eased).prod(axis=1, keepdims=True)
            moved += reach * share * (2 * chances(cells + corner, int(wavelength * 50))[:, :2] - 1)
    return moved


Shape = BaseGeometry
Shapes = np.ndarray[Any, np.dtype[np.object_]]

# On a lattice of half sides by half heights, every corner is whole, so neighbors meet exactly.
_LATTICE = np.array([0.5, ROOT_3 / 2])
_CORNERS = np.array([(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)])
SWAY = (2.3, 0.24)
"""The drift that every natural line shares, so that they keep their places among each other."""
STRAY = 0.36
"""How far a shore may wander, which leaves the middle of every hex on its own side of the line."""


def corners(hexes: Iterable[Hex]) -> Array:
    """Six for each hex, such that face 1 runs from the first to the second."""
    middles = [(3 * (col - 1), 2 * (row - 1) + (col % 2 == 0)) for col, row in hexes]
    return np.asarray((np.reshape(middles, (-1, 1, 2)) + _CORNERS) * _LATTICE)


def tiled(hexes: Iterable[Hex]) -> Shape:
    """The exact shape of some hexes."""
    tiles = corners(sorted(set(hexes)))
    return shapely.coverage_union_all(shapely.polygons(tiles)) if len(tiles) else Polygon()


def parts(shape: Shape) -> list[Any]:
    """The simple pieces of a shape, none of them empty."""
    if not hasattr(shape, "geoms"):
        return [] if shape.is_empty else [shape]
    pieces = shapely.get_parts(shapely.get_parts(shape))
    return list(pieces[~shapely.is_empty(pieces)])


def joined(segments: Iterable[Any]) -> list[Array]:
    """Segments as the longest lines that do not pass a fork."""
    merged = shapely.line_merge(shapely.MultiLineString(list(segments)))
    return [shapely.get_coordinates(line) for line in parts(merged)]


def rounded(points: Array, times: int) -> Array:
    """Chaikin's corner cutting. An open line keeps its ends."""
    closed = bool((points[0] == points[-1]).all())
    for _ in range(times):
        here, there = points[:-1], points[1:]
        cut = np.stack([0.75 * here + 0.25 * there, 0.25 * here + 0.75 * there], 1).reshape(-1, 2)
        points = np.vstack([cut, cut[:1]] if closed else [points[:1], cut, points[-1:]])
    return points


def through_faces(points: Array) -> Array:
    """A line along hexes' edges, redrawn through the middles of those edges."""
    middles = (points[:-1] + points[1:]) / 2
    closed = (points[0] == points[-1]).all()
    return np.vstack([middles, middles[:1]] if closed else [points[:1], middles, points[-1:]])


def natural(points: Array) -> Array:
    """A line along hexes' edges, as it would lie on the ground."""
    return drift(rounded(through_faces(points), 2), SWAY, (0.9, 0.12))


def rugged(points: Array) -> Array:
    """The same, with the coves and headlands of a shore."""
    smooth = rounded(through_faces(points), 4)
    wander = drift(smooth, SWAY, (0.95, 0.42)) - smooth
    held = smooth + STRAY * np.tanh(wander / STRAY)
    return drift(held, (0.46, 0.16), (0.19, 0.06))


def redrawn(shape: Shape, redraw: Callable[[Array], Array]) -> Shape:
    """An area with each of its outlines redrawn."""
    pieces = []
    for polygon in parts(shape):
        shell, *holes = (redraw(np.array(ring.coords)) for ring in shapely.get_rings(polygon))
        pieces.append(Polygon(shell, holes))
    return _mended(shapely.MultiPolygon(pieces))


def simplified(area: Shape, tolerance: float) -> Shape:
    """A shore that is straightened may swallow an islet, and such a shape cannot be cut."""
    return _mended(area.simplify(tolerance))


def _mended(area: Shape) -> Shape:
    if area.is_valid:
        return area
    return shapely.make_valid(area, method="structure", keep_collapsed=False)


def spline(points: Array, steps: int) -> Array:
    """A Catmull-Rom curve through the points, with so many steps from each to the next."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = (np.arange(steps) / steps)[None, :, None]
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.vstack([curve.reshape(-1, 2), points[-1:]])


def normals(points: Array) -> Array:
    """The unit vector across a line at each of its points."""
    along = np.gradient(points, axis=0)
    return np.asarray(along[:, ::-1] * (-1, 1) / (np.hypot(*along.T)[:, None] + 1e-9))


def nearest_on(line: Shape, points: Array) -> Array:
    return shapely.get_coordinates(shapely.shortest_line(line, shapely.points(points)))[::2]


def segments(shape: Shape) -> Shapes:
    """Each straight piece of some lines, which an index can search far faster than the whole."""
    points, owner = shapely.get_coordinates(parts(shape), return_index=True)
    pairs = np.stack([points[:-1], points[1:]], axis=1)[owner[:-1] == owner[1:]]
    return np.asarray(shapely.linestrings(pairs))


def lines(many: Iterable[Any]) -> Shape:
    """One shape, from lines or from the points of each."""
    return shapely.MultiLineString([LineString(line) for line in many])


def lines_of(shape: Shape) -> Shape:
    """Less the stray points that cutting one shape by another can leave."""
    pieces = np.array(parts(shape), object)
    return shapely.MultiLineString(list(pieces[shapely.length(pieces) > 0]))
