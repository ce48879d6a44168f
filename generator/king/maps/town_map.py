"""Draws a town's street map, as a few merged paths, and says where each number fell."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, affinity
from shapely.geometry.base import BaseGeometry

from generator.core.grid import Hex, Point
from generator.drawing.lettering import Face, Type
from generator.drawing.svg import Picture
from generator.king.maps.town_layout import TownLayout
from generator.king.maps.town_surroundings import Surroundings
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare
from generator.king.model.towns import Town
from generator.king.model.vocabulary import Biome

MARKER = 6.2
"""The radius of a number's disc, in points."""
SCALE_BARS = (50, 100, 200, 300, 500, 1000, 2000, 3000, 5000, 10_000)
# The share of the fields that are plowed, and of the rest that are wooded.
PLOWED = {Biome.FARMLAND: 0.7, Biome.URBAN: 0.7, Biome.GRASSLAND: 0.45, Biome.HILLS: 0.3}
WOODED = {Biome.FOREST: 0.8, Biome.JUNGLE: 0.9, Biome.FARMLAND: 0.3, Biome.URBAN: 0.3}
BARREN = (Biome.DESERT, Biome.BADLANDS, Biome.TUNDRA, Biome.ASH, Biome.GLACIER, Biome.MOUNTAINS)


class TownInks(NamedTuple):
    ink: str
    accent: str
    land: str
    street: str
    water: str
    shore: str
    field: str
    furrow: str
    tree: str
    roofs: tuple[str, ...]
    """For each district in turn."""


COLOR = TownInks(
    *("#2e241c", "#8a2b1c", "#f5ecd2", "#fffdf7", "#c9dfe0", "#3a7896", "#ece4be", "#b5a676"),
    tree="#c3cf9c",
    roofs=("#dcae8e", "#c5c0b0", "#e2cb8f", "#c9a9a4", "#b9c2a0", "#cdb592"),
)
MONO = TownInks(
    *("#000", "#000", "#fff", "#fff", "#e2e2e2", "#000", "#fff", "#888"),
    tree="#fff",
    roofs=("#b4b4b4", "#f0f0f0", "#d0d0d0", "#fff", "#c2c2c2", "#e0e0e0"),
)


class TownMap(NamedTuple):
    svg: str
    places: dict[int, Point]
    """The middle of each place's disc, by its number, in the units of the SVG's viewBox."""


def draw_town(
    campaign: Campaign,
    place: Hex,
    width: float,
    height: float,
    mono: bool = False,
    outlined: bool = False,
) -> TownMap:
    """From the players' copy of a campaign, it is the same map without the hidden places."""
    layout = TownLayout(campaign.hexes[place].town or Town(), Surroundings.of(campaign, place))
    return _TownPainter(layout, Picture(width, height, outlined), MONO if mono else COLOR).paint()


class _TownPainter:
    def __init__(self, layout: TownLayout, picture: Picture, inks: TownInks) -> None:
        self._layout, self._picture, self._inks = layout, picture, inks
        picture.root.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
        width, height = picture.width, picture.height
        built = [(layout.circuit | layout.outline) - layout.sea]
        if layout.is_village:
            built = [layout.square, *layout.lots]
        left, top, right, bottom = shapely.total_bounds(built)
        self._scale = scale = min(width / (right - left + 56), height / (bottom - top + 36))
        shift = (width - scale * (left + right)) / 2, (height - scale * (top + bottom)) / 2
        self._matrix = [scale, 0, 0, scale, *shift]
        self._page = shapely.box(0, 0, width, height)
        self._seen = shapely.box(*np.divide([0, 0, width, height] - np.tile(shift, 2), scale))
        self._lettered: list[BaseGeometry] = []
        """The parts of the page that later lettering must keep off."""

    def paint(self) -> TownMap:
        self._path([self._seen], self._inks.land)
        self._country()
        self._water()
        self._streets()
        self._roofs()
        self._wall()
        self._scale_bar()
        places = dict(self._numbers())
        self._names()
        self._path([self._seen], "none", self._inks.ink, 1.2)
        return TownMap(self._picture.markup(), places)

    @cached_property
    def _open_ground(self) -> BaseGeometry:
        layout = self._layout
        town = [] if layout.is_village else [layout.circuit, layout.outline]
        outside = [x for x in layout.roofs if not (town and layout.outline.contains(x))]
        halls = [one.building for one in layout.landmarks if one.building]
        taken: BaseGeometry = shapely.union_all(
            [*town, *outside, *halls, layout.paving, layout.water]
        )
        ground: BaseGeometry = self._seen.difference(taken.buffer(3, quad_segs=2).simplify(0.3))
        return ground

    def _country(self) -> None:
        layout, inks, biome = self._layout, self._inks, self._layout.around.biomes[0]
        plowed = PLOWED.get(biome, 0 if biome in BARREN else 0.15)
        wooded = max(WOODED.get(one, 0.12 * (one not in BARREN)) for one in layout.around.biomes)
        fields, furrows, woods, wastes = (list[BaseGeometry]() for _ in range(4))
        for index, cell in enumerate([*layout.fields, *layout.wards * layout.is_village]):
            if not cell.intersects(self._seen):
                continue
            rng = layout.rng("field", index)
            ground = (
                (cell.buffer(-1.4, join_style="mitre") & self._open_ground).buffer(-2).buffer(2)
            )
            if ground.area < 120:
                continue
            if rng.random() < plowed:
                fields.append(ground)
                furrows.append(_ruled(cell, 3.6 / self._scale) & ground)
            else:
                (woods if rng.random() < wooded else wastes).append(ground)
        self._path(fields, inks.field, inks.furrow, 0.4)
        self._path(furrows, "none", inks.furrow, 0.25)
        size = 3.3 / self._scale
        crowns = shapely.buffer(self._scattered(woods, size * 1.9, 0.8), size, quad_segs=3)
        self._path([shapely.union_all(crowns)], inks.tree, inks.ink, 0.35)
        marks = (_tuft(one, biome, size) for one in self._scattered(wastes, size * 4, 0.45))
        self._path(marks, "none", inks.furrow, 0.45)

    def _scattered(self, grounds: list[BaseGeometry], step: float, share: float) -> np.ndarray:
        left, top, right, bottom = self._seen.bounds
        rng = self._layout.rng("scatter", share)
        points = shapely.points(
            [
                (x + step * rng.uniform(-0.4, 0.4), y + step * rng.uniform(-0.4, 0.4))
                for x, y in product(np.arange(left, right, step), np.arange(top, bottom, step))
                if rng.random() < share
            ]
        )
        ground = shapely.union_all(grounds)
        shapely.prepare(ground)
        return np.asarray(points[shapely.contains(ground, points)])

    def _water(self) -> None:
        water, inks = self._layout.water, self._inks
        self._path([water], inks.water, inks.shore, 0.8)
        depths = (2.2, 7.5, 13, 20)
        ripples = (water.buffer(-depth / self._scale).simplify(0.1).boundary for depth in depths)
        self._path(ripples, "none", inks.shore, 0.25)

    def _streets(self) -> None:
        layout, inks = self._layout, self._inks
        self._path([layout.paving - layout.river], inks.street)
        country = layout.paving.boundary - layout.river
        self._path([country if layout.is_village else country - layout.outline], "none", inks.ink)
        bridges = layout.paving & layout.river.buffer(1.2)
        self._path([bridges, layout.piers], inks.street)
        parapets = layout.paving.boundary & layout.river.buffer(1.6)
        self._path([parapets], "none", inks.ink, 1.1)
        self._path([layout.piers], "none", inks.ink, 0.5)

    def _roofs(self) -> None:
        layout, inks = self._layout, self._inks
        roofs = np.array(layout.roofs, dtype=object)
        centers, left = shapely.centroid(roofs), np.ones(len(roofs), dtype=bool)
        for index, wards in enumerate(layout.quarters):
            within = left & shapely.contains(shapely.union_all(wards), centers)
            self._path(roofs[within], inks.roofs[index % len(inks.roofs)], inks.ink)
            left &= ~within
        self._path(roofs[left], inks.roofs[-1], inks.ink)
        self._path(filter(None, map(_ridge, roofs)), "none", inks.ink, 0.25)
        self._path(
            (one.building for one in layout.landmarks if one.building), inks.accent, inks.ink
        )

    def _wall(self) -> None:
        """A round tower stands at each corner and bowshot, and a larger one at each end."""
        wall, towers = self._layout.wall, []
        for run in shapely.get_parts(wall):
            for start, end in pairwise(run.segmentize(30).coords):
                if math.dist(start, end) > 8:
                    towers.append(shapely.Point(end).buffer(2.9 / self._scale, 4))
            towers += (shapely.Point(run.coords[n]).buffer(3.5 / self._scale, 4) for n in (0, -1))
        self._path([wall], "none", self._inks.ink, 2.4)
        self._path([shapely.union_all(towers)], self._inks.ink)

    def _numbers(self) -> Iterator[tuple[int, Point]]:
        """Each disc touches its building, on whichever side is clearest."""
        inks, root = self._inks, self._picture.root
        figures = Type(Face.SANS_BOLD, 8.5, inks.ink)
        for number, at, building in self._layout.landmarks:
            middle = self._on_page(shapely.Point(at))
            spots = [middle]
            if building and not building.is_empty:
                hall = self._on_page(building)
                ring = hall.convex_hull.buffer(MARKER - 1.2).exterior
                spots = [ring.interpolate(step / 8, normalized=True) for step in range(8)]
                spots.sort(key=lambda spot: spot.centroid.y - spot.centroid.x)
            x, y = self._claim([spot.buffer(MARKER + 1, 2) for spot in spots]).centroid.coords[0]
            self._lettered += [self._on_page(building)] if building else []
            root.put(
                "circle", cx=x, cy=y, r=MARKER, fill="#fff", stroke=inks.accent, stroke_width=1
            )
            figures.write(root, str(number), (x, y + 2.7), "middle", self._picture.outlined)
            yield number, (round(x, 2), round(y, 2))

    def _names(self) -> None:
        layout, inks = self._layout, self._inks
        crossings = layout.square | (layout.paving & layout.river)
        self._lettered.append(self._on_page(crossings))
        for district, wards in zip(layout.town.districts, layout.quarters, strict=True):
            if wards:
                ground = self._on_page(shapely.union_all(wards) - layout.sea)
                spots = shapely.points(list(product(*np.linspace(*_corners(ground), 9).T)))
                inside = sorted(filter(ground.contains, spots), key=ground.centroid.distance)
                style = Type(Face.BOLD, 7.6, inks.ink)
                self._label(district.name.upper(), style, inside or [ground.centroid])
        for road, (_, name) in zip(layout.roads, layout.around.roads, strict=True):
            if name:
                self._label(f"To {name}", Type(Face.ITALIC, 8, inks.ink), self._near_edge(road))
        if layout.courses and (name := bare(layout.around.river_name)):
            spots = self._near_edge(layout.courses[0].reverse() - layout.sea)
            self._label(name, Type(Face.BOLD_ITALIC, 8, inks.shore), spots)

    def _near_edge(self, line: BaseGeometry) -> list[shapely.Point]:
        """Points along what is seen of a line, from its far end back."""
        seen = self._on_page(line & self._seen)
        steps = range(int(seen.length) - 10, 0, -6)
        return [seen.interpolate(step) for step in steps]

    def _label(self, text: str, style: Type, spots: list[shapely.Point]) -> None:
        half, rise = style.width(text) / 2 + 2.5, style.size * 0.66
        if spots:
            boxes = [shapely.box(p.x - half, p.y - rise, p.x + half, p.y + rise) for p in spots]
            x, y = self._panel(self._claim(boxes)).centroid.coords[0]
            at = x, y + style.size * 0.3
            style.write(self._picture.root, text, at, "middle", self._picture.outlined)

    def _claim(self, boxes: list[shapely.Polygon]) -> shapely.Polygon:
        """The first that is clear and on the page, or else the one that is nearest to being so."""
        blocked = shapely.union_all(self._lettered).buffer(1.5)
        free = self._page.buffer(-3) - blocked
        clear = (box for box in boxes if not round((box - free).area))
        chosen = next(clear, None) or min(boxes, key=lambda box: round((box - free).area))
        self._lettered.append(chosen)
        return chosen

    def _panel(self, box: shapely.Polygon) -> shapely.Polygon:
        inks = self._inks
        self._picture.root.put(
            "path", d=_data(box), fill=inks.street, stroke=inks.ink, stroke_width=0.3
        )
        return box

    def _scale_bar(self) -> None:
        """With an arrow to the north, in the corner that has least in it."""
        picture, ink, layout = self._picture, self._inks.ink, self._layout
        points = self._scale / layout.feet
        feet = min(SCALE_BARS, key=lambda one: abs(one * points - 55))
        wide = feet * points + 32
        corners = product((5, picture.width - wide - 5), (picture.height - 28, 5))
        busy = self._on_page(shapely.union_all([layout.circuit - layout.sea, layout.paving]))
        boxes = (shapely.box(x, y, x + wide, y + 23) for x, y in corners)
        box = self._panel(min(boxes, key=lambda one: round((one & busy).area)))
        self._lettered.append(box)
        x, y, right, _ = box.bounds
        bar = LineString(
            [(x + 24, y + 15), (x + 24, y + 18), (right - 8, y + 18), (right - 8, y + 15)]
        )
        arrow = shapely.Polygon(
            [(x + 11, y + 3), (x + 14, y + 13), (x + 11, y + 11), (x + 8, y + 13)]
        )
        picture.root.put("path", d=_data(bar), fill="none", stroke=ink, stroke_width=0.8)
        picture.root.put("path", d=_data(arrow), fill=ink)
        small = Type(Face.SANS, 7.5, ink)
        small.write(picture.root, "N", (x + 11, y + 20.5), "middle", picture.outlined)
        middle = (x + 16 + right) / 2, y + 12
        small.write(picture.root, f"{feet:,} feet", middle, "middle", picture.outlined)

    def _on_page(self, shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, self._matrix)

    def _path(
        self, shapes: Iterable[BaseGeometry], fill: str, stroke: str = "", width: float = 0.4
    ) -> None:
        """Any number of shapes as one element, cut to the page."""
        seen = shapely.intersection(np.array(list(shapes), dtype=object), self._seen)
        if data := _data(self._on_page(shapely.GeometryCollection(list(seen)))):
            pen = {"stroke": stroke, "stroke_width": width}
            self._picture.root.put("path", None, d=data, fill=fill, **(pen if stroke else {}))


def _data(shape: BaseGeometry) -> str:
    """Path data, to a tenth of a point."""
    if hasattr(shape, "geoms"):
        return "".join(map(_data, shape.geoms))
    if shape.is_empty or isinstance(shape, shapely.Point):
        return ""
    if isinstance(shape, shapely.Polygon):
        # A hole is left unfilled only if it winds the other way.
        outer, holes = shape.exterior, shape.interiors
        holes = [hole.reverse() if hole.is_ccw == outer.is_ccw else hole for hole in holes]
        return "".join(map(_data, [outer, *holes]))
    closed = shape.is_closed
    points = shapely.get_coordinates(shape).tolist()[: -1 if closed else None]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z" * closed


def _corners(shape: BaseGeometry) -> tuple[Point, Point]:
    left, top, right, bottom = shape.bounds
    return (left, top), (right, bottom)


def _ruled(field: shapely.Polygon, gap: float) -> BaseGeometry:
    """Furrows that run with a field's longest side, and past its edges."""
    (x, y), (to_x, to_y) = max(pairwise(field.exterior.coords), key=lambda edge: math.dist(*edge))
    reach = field.length / 3
    lines = shapely.MultiLineString(
        [[(-reach, at), (reach, at)] for at in np.arange(-reach, reach, gap)]
    )
    turned = affinity.rotate(lines, math.atan2(to_y - y, to_x - x), (0, 0), use_radians=True)
    return affinity.translate(turned, *field.centroid.coords[0])


def _tuft(point: shapely.Point, biome: Biome, size: float) -> BaseGeometry:
    """Reeds in a marsh, a speck where nothing grows, and otherwise grass."""
    strokes = [[(-0.2, 0), (-0.45, -0.6)], [(0.2, 0), (0.45, -0.6)]]
    if biome is Biome.MARSH:
        strokes += [[(-1.2, 0.1), (1.2, 0.1)], [(0, 0), (0, -1)]]
    elif biome in BARREN:
        strokes = [[(-0.5, 0), (0, -0.2), (0.5, 0)]]
    shape = shapely.MultiLineString(strokes)
    return affinity.affine_transform(shape, [size, 0, 0, size, point.x, point.y])


def _ridge(roof: shapely.Polygon) -> LineString | None:
    """Along the length of a roof that has four sides, and is large enough to show it."""
    corners = shapely.get_coordinates(roof)
    if len(corners) != 5 or roof.area < 34:
        return None
    middles = (corners[:-1] + corners[1:]) / 2
    return LineString(max(middles[::2], middles[1::2], key=lambda ends: math.dist(*ends)))
