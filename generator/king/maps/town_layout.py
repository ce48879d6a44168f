"""Works out a town's streets, wall and roofs from its seed, its rank and its hex's surroundings.

The ground is cut into *wards*, the cells of a Voronoi diagram. Those nearest the middle are the
town, streets run along their edges, and each is halved again and again into roofs. A village has
no wards of its own: its houses stand along its lanes. Lengths are in *units*, with north up and y
downward; a town is about 200 across whatever its size, and `feet` gives the scale.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import compress, pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from generator.core.grid import Point
from generator.core.streams import stream
from generator.king.maps.town_surroundings import Surroundings
from generator.king.model.towns import PlaceKind, Town, TownPlace, TownSiting
from generator.king.model.vocabulary import Rank

RADIUS, FAR = 100, 420
ACRE, PEOPLE_AN_ACRE = 43_560, 55
MIDDLE = shapely.Point(0, 0)


class Grain(NamedTuple):
    """How finely a rank is drawn."""

    wards: int
    roof: float
    """The area of a usual roof."""
    street: float
    """The width of a main street."""
    people: int
    """The population to go by, where none is given."""


GRAINS = {
    Rank.VILLAGE: Grain(9, 130, 6.0, 300),
    Rank.SMALL_TOWN: Grain(16, 85, 5.6, 1400),
    Rank.TOWN: Grain(26, 52, 4.8, 4500),
    Rank.CITY: Grain(48, 30, 3.9, 15_000),
    Rank.GREAT_CITY: Grain(78, 20, 3.3, 55_000),
}


class Landmark(NamedTuple):
    """A keyed place: its number, where that is written, and its building unless it is a square."""

    number: int
    at: Point
    building: BaseGeometry | None


class TownLayout:
    """Nothing here depends on the page, or on a hidden place but that place's own landmark."""

    def __init__(self, town: Town, around: Surroundings) -> None:
        self.town, self.around = town, around
        self.grain = GRAINS.get(around.rank, GRAINS[Rank.VILLAGE])
        self.is_village = around.rank is Rank.VILLAGE
        self._seed = town.street_map.seed if town.street_map else ""
        self._walled = bool(town.street_map and town.street_map.walled)
        self._spacing = RADIUS * math.sqrt(math.pi / self.grain.wards)
        self.sea = self._sea()
        self.courses = list(self._courses())
        self.river = self._river()
        self.water = self.sea | self.river
        self.wards, self.fields = self._wards()
        self._cells = [*self.wards, *self.fields]
        self.circuit = self._circuit()
        """The line of the wall, as if it had one and no water broke it."""
        if self._walled:
            self._fit_wards_to_wall()
        self.outline = shapely.union_all(self.wards).buffer(0.1, join_style="mitre")
        self.roads, self.streets, self.square = self._streets()

    def rng(self, *path: object) -> Random:
        return stream(self._seed, *path)

    @property
    def feet(self) -> float:
        """To a unit. A village is drawn house by house, and the rest at their real density."""
        if self.is_village:
            return 3
        acres = max(self.around.population or self.grain.people, 500) / PEOPLE_AN_ACRE
        return math.sqrt(acres * ACRE / (self.outline - self.water).area)

    @cached_property
    def paving(self) -> BaseGeometry:
        main = shapely.union_all(self.roads).buffer(self.grain.street / 2, quad_segs=3)
        side = shapely.union_all(self.streets).buffer(self.grain.street / 2.6, quad_segs=3)
        return shapely.union_all([main, side, self.square]).difference(self.sea)

    @cached_property
    def wall(self) -> BaseGeometry:
        """It stops at the water, and is open wherever a road goes through."""
        if not self._walled:
            return shapely.MultiLineString()
        gaps = self.water | self.paving.buffer(1.2)
        runs = shapely.get_parts(shapely.line_merge(self.circuit.exterior - gaps))
        return shapely.MultiLineString([run for run in runs if run.length > 7])

    @cached_property
    def quarters(self) -> list[list[Polygon]]:
        """Each district's wards. They take turns to choose, so that they come out of a size."""
        anchors: list[shapely.Point] = []
        for district in self.town.districts:
            anchors.append(self._anchor(district.siting, anchors))
        held: list[list[Polygon]] = [[] for _ in anchors]
        free = list(self.wards)
        while free and anchors:
            offers = (
                (anchor.distance(ward.centroid) * (len(held[number]) + 1) ** 0.5, number, index)
                for number, anchor in enumerate(anchors)
                for index, ward in enumerate(free)
            )
            _, number, index = min(offers)
            held[number].append(free.pop(index))
        return held

    @cached_property
    def _built(self) -> tuple[list[Polygon], list[Landmark]]:
        roofs, landmarks = self.lots, list[Landmark]()
        for number, place in self.town.numbered():
            taken = [one.at for one in landmarks]
            middle = self.square.centroid
            on_square = place.kind is PlaceKind.MARKET and place.siting is TownSiting.CENTER
            if on_square and not place.hidden and (middle.x, middle.y) not in taken:
                landmarks.append(Landmark(number, (middle.x, middle.y), None))
            elif roofs:
                roof = self._roof_for(number, place, roofs, taken)
                building = self._enlarged(roof, place.kind)
                if not place.hidden:
                    covered = shapely.intersects(roofs, building.buffer(0.3))
                    roofs = list(compress(roofs, ~covered))
                landmarks.append(Landmark(number, (roof.centroid.x, roof.centroid.y), building))
        return roofs, landmarks

    @property
    def roofs(self) -> list[Polygon]:
        return self._built[0]

    @property
    def landmarks(self) -> list[Landmark]:
        return self._built[1]

    @cached_property
    def piers(self) -> BaseGeometry:
        shore, rng = self.sea.boundary & self.outline, self.rng("piers")
        piers = []
        for run in shapely.get_parts(shapely.line_merge(shore)) if shore.length else ():
            for along in np.arange(10, run.length - 8, self.grain.street * 3.5):
                length = self.grain.street * rng.uniform(4, 8)
                pier = _box_along(run, along, 0, self.grain.street / 2.4, length)
                if rng.random() < 0.55 and pier.distance(self.river - self.sea) != 0:
                    piers.append(pier & self.sea.buffer(0.6))
        return shapely.union_all(piers)

    def _warped(self, shape: BaseGeometry) -> BaseGeometry:
        """One smooth distortion serves both shore and river, so the river still finds the sea."""
        rng = self.rng("warp")
        waves = [
            (size, rng.uniform(0, math.tau), rng.uniform(0, math.tau), axis)
            for size in (62, 37, 21, 11)
            for axis in (0, 1)
        ]

        def moved(points: np.ndarray) -> np.ndarray:
            shifted = points.copy()
            for size, angle, phase, axis in waves:
                along = points @ (math.cos(angle), math.sin(angle))
                shifted[:, axis] += size * 0.19 * np.sin(along / size + phase)
            return shifted

        return shapely.transform(shape.segmentize(4), moved)

    def _sea(self) -> BaseGeometry:
        """A bay for each neighbor that is water. The more there are, the further off each lies."""
        shores, size = self.around.shores, 250
        gap = 34 + 12 * len(shores)
        bays = [shapely.Point(_toward(bearing, size + gap)).buffer(size, 32) for bearing in shores]
        return self._warped(shapely.union_all(bays).buffer(45).buffer(-45)) if bays else Polygon()

    def _courses(self) -> Iterator[BaseGeometry]:
        """The middle line of each arm. A river that rises here begins at the edge of town."""
        inflows, outflow = list(self.around.inflows), self.around.outflow
        if outflow is None and not inflows:
            return
        if outflow is None:
            outflow = inflows.pop()
        side = self.rng("river").choice((-1, 1))
        meeting = _toward(outflow + side * math.pi / 2, 50 if self.is_village else 30)
        lower = [meeting, _toward(outflow, 150), _toward(outflow, FAR)]
        spring = [_toward(outflow + side * 2.3, 85)]
        uppers = [[_toward(one, FAR), _toward(one, 150)] for one in inflows] or [spring]
        straight = LineString([*uppers[0], *lower]).segmentize(48).coords
        rng = self.rng("meanders")
        bends = [(x + rng.uniform(-13, 13), y + rng.uniform(-13, 13)) for x, y in straight]
        main = self._warped(_smoothed(bends, 3))
        yield main
        mouth = main.interpolate(main.project(shapely.Point(meeting)))
        for upper in uppers[1:]:
            arm = self._warped(_smoothed([*upper, meeting], 4))
            yield LineString([*arm.coords[:-4], mouth.coords[0]])

    def _river(self) -> BaseGeometry:
        width = 3.6 + 1.6 * bool(self.around.inflows)
        arms = [arm.buffer(width * (0.7 if n else 1)) for n, arm in enumerate(self.courses)]
        if self.courses and not self.around.inflows:
            arms.append(shapely.Point(self.courses[0].coords[0]).buffer(8))
        return shapely.union_all(arms).buffer(2).buffer(-2) if arms else Polygon()

    def _wards(self) -> tuple[list[Polygon], list[Polygon]]:
        """Seeds lie on a sunflower's spiral, jostled, and thin out beyond the town."""
        rng, points, radius = self.rng("wards"), list[Point](), 0.0
        while radius < FAR:
            x, y = _toward(len(points) * 2.39996, radius)
            step = self._spacing * max(1, radius / 135)
            points.append(
                (x + rng.uniform(-0.36, 0.36) * step, y + rng.uniform(-0.36, 0.36) * step)
            )
            radius = math.sqrt(radius**2 + step**2 / math.pi)
        cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(points)))
        land = [cell for cell in cells if (cell - self.sea).area > 0.3 * cell.area]
        lean = rng.uniform(-0.5, 0.5)

        def remoteness(cell: Polygon) -> float:
            x, y = cell.centroid.coords[0]
            oval = 1 - 0.13 * math.cos(2 * (math.atan2(y, x) - lean))
            return math.hypot(x, y) * oval * rng.uniform(0.95, 1.05)

        land.sort(key=remoteness)
        count = sum(cell.centroid.distance(MIDDLE) < 1.45 * RADIUS for cell in land)
        count = min(count, self.grain.wards)
        return land[:count], land[count:]

    def _circuit(self) -> Polygon:
        """Around the wards, less their dents and spurs. It takes in the harbor, left open."""
        wards = shapely.union_all(self.wards).buffer(0.1)
        harbor = (wards.convex_hull.buffer(25) & self.sea).buffer(4)
        rounded = (wards | harbor).buffer(70).buffer(-100).buffer(30)
        parts = shapely.get_parts(wards.convex_hull if rounded.is_empty else rounded)
        return Polygon(max(parts, key=lambda part: part.area).exterior.simplify(3.5).coords)

    def _fit_wards_to_wall(self) -> None:
        inside = shapely.get_parts(shapely.intersection(self._cells, self.circuit))
        self.wards = [ward for ward in inside if (ward - self.sea).area > 2 * self.grain.roof]
        self.fields = [cell for cell in self._cells if not self.circuit.contains(cell)]

    def _streets(self) -> tuple[list[LineString], list[LineString], BaseGeometry]:
        """The roads out, the other main streets, and the square at which they all meet."""
        graph = self._ward_edges()
        shapely.prepare(self.water)
        dry = list(compress(graph, ~shapely.dwithin(self.water, shapely.points(list(graph)), 14)))
        center = self.outline.centroid.coords[0]
        square = min(dry or graph, key=lambda node: math.dist(node, center))
        paths = nx.single_source_dijkstra_path(graph, square)
        ends = [node for node in dry if node in paths and node != square]

        def way(bearing: float, reach: float) -> list[Point]:
            return paths[min(ends, key=lambda node: math.dist(node, _toward(bearing, reach)))]

        bearings = [bearing for bearing, _ in self.around.roads]
        roads = [_smoothed(way(bearing, FAR * 0.85), 3) for bearing in bearings]
        streets: list[LineString] = []
        within_wall = self.circuit.buffer(-4)
        for _ in range(max(1, 3 + self.around.rank.size // 2 - len(bearings))):
            spokes = (math.tau * step / 12 for step in range(12))
            blocked = [*bearings, *self.around.shores]
            bearings.append(max(spokes, key=lambda one: _clearance(one, blocked)))
            # With no road, one lane still runs out to the fields, so that a wall has a gate.
            path = way(bearings[-1], 85 if roads or streets else 170)
            inside = [x for x in path if within_wall.contains(shapely.Point(x))]
            path = path[: max(2, len(inside))] if roads or streets else path
            streets.append(_smoothed(path, 3))
        corners = [
            _toward(math.atan2(y - square[1], x - square[0]) + turn, 15)
            for x, y in graph[square]
            for turn in (-0.5, 0.5)
        ]
        plaza = affinity.translate(shapely.MultiPoint([*corners, (0, 0)]).convex_hull, *square)
        return roads, streets, plaza.buffer(1) - self.water.buffer(1)

    def _ward_edges(self) -> "nx.Graph[Point]":
        """A bridge is dear, so a street crosses the river squarely and never runs in it."""
        graph: nx.Graph[Point] = nx.Graph()
        for cell in self._cells:
            corners = [(round(x, 3), round(y, 3)) for x, y in cell.exterior.coords]
            graph.add_edges_from(pairwise(corners))
        edges = list(graph.edges)
        lines = shapely.linestrings(edges)
        costs = shapely.length(lines)
        for shape, price in ((self.river.buffer(5), 7), (self.sea.buffer(7), 200)):
            shapely.prepare(shape)
            wet = shapely.intersects(shape, lines)
            costs[wet] += price * shapely.length(shapely.intersection(lines[wet], shape))
        nx.set_edge_attributes(graph, dict(zip(edges, costs, strict=True)), "weight")
        return graph

    def _anchor(self, siting: TownSiting, others: list[shapely.Point]) -> shapely.Point:
        def merit(point: shapely.Point) -> float:
            apart = min((point.distance(other) for other in others), default=0)
            return min(apart, 80) - 1.5 * self._misfit(point, siting)

        return max((ward.centroid for ward in self.wards), key=merit)

    def _misfit(self, point: shapely.Point, siting: TownSiting) -> float:
        """How far a point is from where a siting would have it."""
        if siting is TownSiting.WATER and not self.water.is_empty:
            return float(point.distance(self.water))
        from_square = float(point.distance(self.square))
        return {TownSiting.CENTER: from_square, TownSiting.EDGE: max(0, 85 - from_square)}.get(
            siting, 0
        )

    @cached_property
    def _kept_clear(self) -> BaseGeometry:
        clear = [self.water.buffer(1.6), self.paving.buffer(0.3), self.wall.buffer(3.6)]
        return shapely.union_all(clear).simplify(0.1)

    @cached_property
    def lots(self) -> list[Polygon]:
        """Every roof, before any has made way for a landmark."""
        rng, lots = self.rng("roofs"), list[Polygon]()
        for ward in () if self.is_village else self.wards:
            block = ward.buffer(-self.grain.street / 4.2, join_style="mitre")
            out = ward.centroid.distance(self.square) / RADIUS
            size = self.grain.roof * rng.uniform(0.75, 1.35)
            gaps = 0.03 + (0.1 if self._walled else 0.42) * out**3
            parts = shapely.get_parts(block - self._kept_clear)
            for part in (part for part in parts if part.area > size / 2):
                # Roofs line the streets, and leave a yard in the middle of a deep block.
                yard = part.buffer(-1.15 * math.sqrt(size))
                cut = shapely.intersection([*_halved(part.convex_hull, size, rng)], part)
                lots += (
                    lot
                    for lot in shapely.get_parts(cut)
                    if lot.area > size / 4 and rng.random() > gaps
                    if lot.area / lot.length**2 > 0.035 and not yard.contains(lot.centroid)
                )
        return [*lots, *self._roadside_houses(rng)]

    def _roadside_houses(self, rng: Random) -> list[Polygon]:
        """A village's houses, or the suburbs outside a town's gates."""
        side, houses = math.sqrt(self.grain.roof), list[Polygon]()
        built = Polygon() if self.is_village else self.outline | self.circuit
        blocked, reach = self._kept_clear | built, 110 if self.is_village else 48
        shapely.prepare(blocked)
        lanes = [*self.roads, *self.streets, *shapely.get_parts(self.square.boundary)]
        for lane in lanes:
            for along in np.arange(0, min(lane.length, 260), side * 0.75):
                for hand in (-1, 1):
                    wide, deep = side * rng.uniform(0.9, 1.5), side * rng.uniform(0.62, 0.95)
                    back = self.grain.street / 2 + deep / 2 + side * rng.uniform(0.12, 0.3)
                    house = _box_along(lane, along, hand * back, wide, deep)
                    out = house.distance(self.square if self.is_village else built) / reach
                    if rng.random() > out**2 and not blocked.intersects(house):
                        near = shapely.dwithin(houses, house, side * 0.15) if houses else [False]
                        houses += [] if any(near) else [house]
        return houses

    def _roof_for(
        self, number: int, place: TownPlace, roofs: list[Polygon], taken: list[Point]
    ) -> Polygon:
        """In its district, where it belongs, and well away from the other numbers."""
        rng, index = self.rng("place", number), (place.district or 0) - 1
        wards = self.quarters[index] if 0 <= index < len(self.quarters) else []
        home = shapely.union_all(wards or self.wards)
        few = roofs
        for ground in () if self.is_village else (self.outline, home):
            shapely.prepare(ground)
            inside = list(compress(few, shapely.contains(ground, few)))
            few = inside if len(inside) >= 20 else few
        tried = rng.sample(few, min(len(few), 60))
        points = shapely.centroid(tried)
        apart = shapely.distance(points, shapely.multipoints(taken)) if taken else RADIUS
        crowded = 12 * np.maximum(0, 24 - apart) - np.minimum(apart, 50) / 2
        astray = 80 * ~shapely.contains(home, points) + shapely.distance(home, points)
        cramped = 5 * np.maximum(0, 5 - shapely.distance(points, self._kept_clear))
        misfit = [self._misfit(point, place.siting) for point in points]
        return tried[int(np.argmin(crowded + astray + cramped + misfit))]

    def _enlarged(self, roof: Polygon, kind: PlaceKind) -> BaseGeometry:
        """A temple is a cross, a court stands around a yard, and the rest are plain halls."""
        (x, y), (to_x, to_y) = max(pairwise(roof.exterior.coords), key=lambda e: math.dist(*e))
        shape: BaseGeometry = shapely.box(-1.1, -0.75, 1.1, 0.75)
        if kind is PlaceKind.TEMPLE:
            shape = shapely.box(-1.7, -0.6, 1.7, 0.6) | shapely.box(0, -1.3, 1, 1.3)
        elif kind is PlaceKind.COURT:
            shape = shapely.box(-1.6, -1.4, 1.6, 1.4) - shapely.box(-0.7, -0.55, 0.7, 0.55)
        size = 2.4 + math.sqrt(self.grain.roof) / 4.5
        angle = math.atan2(to_y - y, to_x - x)
        cos, sin = size * math.cos(angle), size * math.sin(angle)
        placed = affinity.affine_transform(shape, [cos, -sin, sin, cos, *roof.centroid.coords[0]])
        return placed - self._kept_clear


def _toward(bearing: float, reach: float) -> Point:
    return reach * math.cos(bearing), reach * math.sin(bearing)


def _clearance(bearing: float, others: list[float]) -> float:
    return min((abs(math.remainder(bearing - other, math.tau)) for other in others), default=0)


def _smoothed(points: list[Point], times: int) -> LineString:
    """Chaikin's corner cutting, which keeps both ends."""
    line = np.array(points, dtype=float)
    for _ in range(times):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], 1)
        line = np.vstack([line[:1], cuts.reshape(-1, 2), line[-1:]])
    return LineString(line)


def _box_along(line: BaseGeometry, along: float, aside: float, wide: float, deep: float) -> Polygon:
    """A rectangle that faces a line, with its middle so far along it and so far to one side."""
    here, ahead = (line.interpolate(max(0, along + step)) for step in (-1, 1))
    angle = math.atan2(ahead.y - here.y, ahead.x - here.x)
    cos, sin = math.cos(angle), math.sin(angle)
    box = shapely.box(-wide / 2, aside - deep / 2, wide / 2, aside + deep / 2)
    return affinity.affine_transform(box, [cos, -sin, sin, cos, here.x, here.y])


def _halved(block: Polygon, size: float, rng: Random) -> Iterator[Polygon]:
    """A convex block, cut square across its length until each lot is about ``size``."""
    pending = [[(x, y) for x, y in block.exterior.simplify(0.5).coords][:-1]]
    while pending:
        corners = pending.pop()
        edges = list(pairwise([*corners, corners[0]]))
        area = abs(sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in edges)) / 2
        if area < size * rng.uniform(0.9, 1.9):
            yield Polygon(corners)
            continue
        (x, y), (to_x, to_y) = max(edges, key=lambda edge: math.dist(*edge))
        angle = math.atan2(to_y - y, to_x - x)
        spans = {
            turn: [cx * math.cos(turn) + cy * math.sin(turn) for cx, cy in corners]
            for turn in (angle, angle + math.pi / 2)
        }
        along = max(spans.values(), key=lambda one: max(one) - min(one))
        cut = min(along) + (max(along) - min(along)) * rng.uniform(0.38, 0.62)
        for hand in (-1, 1):
            pending.append(list(_clipped(corners, [hand * (one - cut) for one in along])))


def _clipped(corners: list[Point], heights: list[float]) -> Iterator[Point]:
    """The part of a convex polygon in which a linear height is not negative."""
    ring = list(zip(corners, heights, strict=True))
    for ((x, y), height), ((to_x, to_y), to_height) in pairwise([*ring, ring[0]]):
        if height >= 0:
            yield x, y
        if height * to_height < 0:
            share = height / (height - to_height)
            yield x + share * (to_x - x), y + share * (to_y - y)
