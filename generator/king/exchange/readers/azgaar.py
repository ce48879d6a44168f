"""Lays hexes over a world from Azgaar's Fantasy Map Generator, in its "Full" JSON export.

Its map is made of irregular *cells*, each the ground nearest to a point. A *burg* is a settlement,
and a *marker* a point of interest. Exports before version 1.99 have no routes, and mark the cells
that a road crosses. Later ones move the biomes into ``pack``.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from statistics import fmean
from typing import Annotated, Any, TypeVar

import networkx as nx
import shapely
from pydantic import BeforeValidator, Field

from generator.core.errors import HexbookError
from generator.core.grid import MILES_PER_HEX, ROOT_3, Hex, Point, middle, patches, rectangle
from generator.core.words import listed
from generator.king.exchange.chart import MOST_REGIONS, Chart, Realm, Stroke, Tile
from generator.king.exchange.grid_fit import walk
from generator.king.exchange.readers.documents import ForeignModel, checked, page_text
from generator.king.exchange.remarks import quoted, some
from generator.king.model.campaign import MOST_COLUMNS, MOST_ROWS
from generator.king.model.vocabulary import Rank
from generator.king.worldgen.options import FEWEST_COLUMNS, FEWEST_ROWS, nature
from generator.king.worldgen.roads import MOST_WAYS

# With no size given, a map gets enough hexes to leave open country between its burgs.
HEXES_FOR_A_BURG, FEWEST_HEXES, MOST_HEXES = 6, 1200, 4800
# Heights run from 0 to 100. These are where the program itself starts to draw each kind of ground.
SEA_LEVEL, HILLS, MOUNTAINS = 20, 50, 70
FEET_IN_A_METER = 3.281
# Land that no state holds is a region of its own where it has this many hexes together.
SMALLEST_WILDS = 12
MOST_WILDS = 6

_SEA = Tile(terrain=["sea"])

T = TypeVar("T")


def _without_removed(items: object) -> object:
    """The program pads a list with a 0 or a blank at the front, and keeps what was removed."""
    if not isinstance(items, list):
        return items
    return [one for one in items if isinstance(one, dict) and one and not one.get("removed")]


LiveItems = Annotated[list[T], BeforeValidator(_without_removed)]
Pixel = Annotated[float, Field(ge=-1e6, le=1e6)]


class AzgaarCell(ForeignModel):
    p: tuple[Pixel, Pixel]
    h: Annotated[float, Field(ge=0, le=255)]
    c: list[int] = Field(default=[])
    """Its neighbors."""
    f: int = 0
    """The island, lake or ocean that it is part of."""
    biome: int = 0
    state: int = 0
    road: int = 0


class AzgaarThing(ForeignModel):
    i: int = 0
    name: str = ""
    type: str = ""


class AzgaarPlace(AzgaarThing):
    """A burg or a marker."""

    x: Pixel | None = None
    y: Pixel | None = None
    population: Annotated[float, Field(ge=0, le=1e9)] = 0
    capital: bool = False
    state: int = 0
    note: str = ""


class AzgaarState(AzgaarThing):
    full_name: str = Field("", alias="fullName")
    diplomacy: list[Any] = Field(default=[])
    military: list[AzgaarPlace] = Field(default=[])


class AzgaarCourse(AzgaarThing):
    """A river, which lists its cells, or a route, which lists its points."""

    cells: list[int] = Field(default=[])
    points: list[Annotated[list[Pixel], Field(min_length=2)]] = Field(default=[])
    discharge: float = 0
    group: str = ""


class AzgaarLabel(ForeignModel):
    """One that the GM added to the map."""

    text: str = ""
    path: list[tuple[Pixel, Pixel]] = Field(default=[], alias="pathPoints")


class AzgaarPack(ForeignModel):
    cells: Annotated[list[AzgaarCell], Field(min_length=1)]
    features: LiveItems[AzgaarThing] = Field(default=[])
    biomes: LiveItems[AzgaarThing] = Field(default=[])
    burgs: LiveItems[AzgaarPlace] = Field(default=[])
    markers: LiveItems[AzgaarPlace] = Field(default=[])
    labels: LiveItems[AzgaarLabel] = Field(default=[], alias="addedLabels")
    states: LiveItems[AzgaarState] = Field(default=[])
    rivers: LiveItems[AzgaarCourse] = Field(default=[])
    routes: LiveItems[AzgaarCourse] = Field(default=[])


class AzgaarSettings(ForeignModel):
    """The keys that we read of both ``info`` and ``settings``."""

    name: str = Field("", alias="mapName")
    width: Pixel = 0
    height: Pixel = 0
    unit: str = Field("mi", alias="distanceUnit")
    scale: float = Field(0, alias="distanceScale")
    height_exponent: float = Field(2, alias="heightExponent", ge=0, le=3)
    population_rate: float = Field(1000, alias="populationRate", ge=0, le=1e9)
    urbanization: float = Field(1, ge=0, le=1e3)


class AzgaarNote(ForeignModel):
    id: str = ""
    name: str = ""
    legend: str = ""


class AzgaarBiomes(ForeignModel):
    name: list[str] = Field(default=[])


class AzgaarGrid(ForeignModel):
    points: list[tuple[Pixel, Pixel]] = Field(default=[])


class AzgaarWorld(ForeignModel):
    info: AzgaarSettings = Field(default_factory=lambda: AzgaarSettings.model_validate({}))
    settings: AzgaarSettings = Field(default_factory=lambda: AzgaarSettings.model_validate({}))
    pack: AzgaarPack
    grid: AzgaarGrid = Field(default_factory=AzgaarGrid)
    biomes: AzgaarBiomes = Field(default_factory=AzgaarBiomes, alias="biomesData")
    notes: LiveItems[AzgaarNote] = Field(default=[])


def read_azgaar(chart: Chart, document: dict[str, Any], size: tuple[int, int] | None) -> None:
    if not isinstance(document.get("pack"), dict) or "cells" not in document["pack"]:
        raise HexbookError(
            f"{chart.source} is one of Azgaar's partial exports. Export the map as Full JSON."
        )
    _AzgaarReader(chart, checked(AzgaarWorld, document, chart.source), size).read()


class HexOverlay:
    """A grid of regular hexes, as large as it can be while it covers a canvas, and centered."""

    def __init__(self, width: float, height: float, size: tuple[int, int] | int) -> None:
        """``size`` is its columns and rows, or a rough number of hexes."""
        if isinstance(size, int):
            columns = round(math.sqrt(size * width / height * ROOT_3 / 1.5))
            columns = min(max(columns, FEWEST_COLUMNS), MOST_COLUMNS)
            rows = round(height / width * columns * 1.5 / ROOT_3)
            size = columns, min(max(rows, FEWEST_ROWS), MOST_ROWS)
        self.columns, self.rows = size
        self.side = max(width / (1.5 * self.columns), height / (ROOT_3 * self.rows))
        self._left = (width - 1.5 * self.side * (self.columns - 1)) / 2
        self._top = (height - ROOT_3 * self.side * (self.rows - 0.5)) / 2

    def center(self, place: Hex) -> Point:
        x, y = place.center
        return self._left + x * self.side, self._top + y * self.side

    def samples(self, place: Hex) -> list[Point]:
        """Its center, and a point toward each neighbor, to judge what most of it is."""
        x, y = self.center(place)
        around = map(self.center, place.neighbors())
        return [(x, y), *(((2 * x + to_x) / 3, (2 * y + to_y) / 3) for to_x, to_y in around)]

    def under(self, point: Point) -> Hex:
        """The hex of the map that is nearest to a point."""
        col = min(max(round((point[0] - self._left) / self.side / 1.5) + 1, 1), self.columns)
        row = min(max(round((point[1] - self._top) / self.side / ROOT_3) + 1, 1), self.rows)
        return self.nearest(point, Hex(col, row).within(1))[0]

    def nearest(self, point: Point, hexes: Iterable[Hex]) -> list[Hex]:
        """Those of some hexes that are on the map, the nearest first."""
        return sorted(filter(self.holds, hexes), key=lambda at: math.dist(point, self.center(at)))

    def holds(self, place: Hex) -> bool:
        return 1 <= place.col <= self.columns and 1 <= place.row <= self.rows


class _AzgaarReader:
    def __init__(self, chart: Chart, world: AzgaarWorld, size: tuple[int, int] | None) -> None:
        self.chart, self.world, self.pack = chart, world, world.pack
        xs, ys = zip(*(cell.p for cell in world.pack.cells), *world.grid.points, strict=True)
        width, height = world.info.width or max(xs), world.info.height or max(ys)
        hexes = min(max(HEXES_FOR_A_BURG * len(world.pack.burgs), FEWEST_HEXES), MOST_HEXES)
        self.overlay = HexOverlay(max(width, 1), max(height, 1), size or hexes)
        self.finder = shapely.STRtree(shapely.points([cell.p for cell in world.pack.cells]))
        self.notes = {note.id: note for note in world.notes}
        self.states: dict[Hex, int] = {}
        """The state that holds each hex of land, or 0 for none."""
        self.capitals: dict[int, Hex] = {}

    def read(self) -> None:
        self.chart.numbering, self.chart.title = None, self.world.info.name
        self.say_scale()
        self.read_ground(self.read_burgs())
        self.read_markers()
        self.read_labels()
        self.read_states()
        self.read_rivers()
        self.read_routes()
        self.chart.remarks.say("Provinces, cultures, religions and zones are not read.")
        if names := [quoted(note.name or key) for key, note in self.notes.items()]:
            self.chart.remarks.say(f"Left out, as notes on nothing that has a hex: {some(names)}.")

    def say_scale(self) -> None:
        overlay, settings = self.overlay, self.world.settings
        across = ROOT_3 * overlay.side
        distance = f"{float(f'{across * settings.scale:.3g}'):,g} {quoted(settings.unit)[1:-1]}"
        self.chart.remarks.say(
            f"Hexes were laid over the map, {overlay.columns}x{overlay.rows}. At the map's own "
            f"scale each is {distance if settings.scale else f'{across:.0f} pixels'} across, and "
            f"in play it counts as {MILES_PER_HEX} miles."
        )

    def cells_at(self, points: list[Point]) -> list[AzgaarCell]:
        return [self.pack.cells[index] for index in self.finder.nearest(shapely.points(points))]

    def note_on(self, *keys: str) -> AzgaarNote:
        """Take the note on a thing, as plain text. It is empty if there is none."""
        note = next((self.notes.pop(key) for key in keys if key in self.notes), AzgaarNote())
        return AzgaarNote(name=note.name.strip(), legend=page_text(note.legend))

    def read_ground(self, settled: dict[Hex, AzgaarPlace]) -> None:
        """A hex is what most of it is, except that a burg keeps its ground and its state."""
        biomes = dict(enumerate(self.world.biomes.name)) | {b.i: b.name for b in self.pack.biomes}
        lakes = {one.i: one for one in self.pack.features if one.type == "lake"}
        for place in rectangle(self.overlay.columns, self.overlay.rows):
            tile, cells = self.chart.at(place), self.cells_at(self.overlay.samples(place))
            land = [cell for cell in cells if cell.h >= SEA_LEVEL]
            if burg := settled.get(place):
                land = land or self.cells_at([_point(burg)])
            elif len(land) < len(cells) / 2:
                lake = lakes.get(_commonest(cell.f for cell in cells if cell.h < SEA_LEVEL))
                tile.terrain, tile.country = (["lake"], lake.name) if lake else (["sea"], "")
                continue
            height, biome = fmean(cell.h for cell in land), _commonest(cell.biome for cell in land)
            relief = "mountains" if height >= MOUNTAINS else "hills" if height >= HILLS else ""
            tile.terrain = list(filter(None, [biomes.get(biome, f"biome {biome}"), relief]))
            meters = max(height - 18, 0) ** self.world.settings.height_exponent
            tile.numbers["elevation"] = round(meters * FEET_IN_A_METER)
            self.states[place] = burg.state if burg else _commonest(cell.state for cell in land)

    def read_burgs(self) -> dict[Hex, AzgaarPlace]:
        """Give each hex its largest burg, and name the others in its entry."""
        groups = self.group_burgs()
        for place, (first, *others) in groups.items():
            tile, people = self.chart.at(place), self.people(first)
            tile.names.append(first.name)
            tile.symbols.append(_rank(people))
            tile.numbers["population"] = people
            for burg in (first, *others):
                if text := self.note_on(f"burg{burg.i}").legend or page_text(burg.note):
                    if burg is first:
                        tile.descriptions.append(text)
                    else:
                        tile.asides.append(f"{burg.name}: {text}")
            if first.capital:
                self.capitals[first.state] = place
            if others:
                names = listed(f"{one.name} ({self.people(one):,} people)" for one in others)
                tile.afterword = f"Also in this hex: {names}."
                self.chart.remarks.about(place, "Smaller burgs are named in the largest's entry")
        return {place: burgs[0] for place, burgs in groups.items()}

    def group_burgs(self) -> dict[Hex, list[AzgaarPlace]]:
        """The burgs in each hex, its settlement first.

        A capital always has a hex, so another capital or a larger burg there moves next door.
        """
        groups: dict[Hex, list[AzgaarPlace]] = defaultdict(list)

        def has_room(place: Hex, burg: AzgaarPlace) -> bool:
            first = next(iter(groups.get(place, ())), None)
            return not first or (not burg.capital and burg.population <= first.population)

        burgs = [burg for burg in self.pack.burgs if burg.name and burg.x is not None]
        for burg in sorted(burgs, key=lambda one: (not one.capital, -one.population)):
            home = place = self.overlay.under(_point(burg))
            if not has_room(home, burg):
                near = self.overlay.nearest(_point(burg), home.within(2))
                ground = self.cells_at(list(map(self.overlay.center, near)))
                dry = [at for at, cell in zip(near, ground, strict=True) if cell.h >= SEA_LEVEL]
                place = next((at for at in (*dry, *near) if has_room(at, burg)), home)
                self.chart.remarks.about(place, "A burg moved over, to leave a capital its hex")
            groups[place].append(burg)
        return groups

    def people(self, burg: AzgaarPlace) -> int:
        settings = self.world.settings
        return min(round(burg.population * settings.population_rate * settings.urbanization), 10**9)

    def read_markers(self) -> None:
        """A marker names and describes an empty hex. In any other it is kept in the note."""
        for marker in (one for one in self.pack.markers if one.x is not None):
            place, note = self.overlay.under(_point(marker)), self.note_on(f"marker{marker.i}")
            kind = marker.type.replace("-", " ")
            name, text = note.name or marker.name, note.legend or page_text(marker.note)
            if (tile := self.chart.tiles[place]).names or not (name or text):
                tile.asides += filter(None, [": ".join(filter(None, [name or kind, text]))])
                self.chart.remarks.about(place, "A marker that shares its hex is in the note")
            else:
                tile.names += filter(None, [name])
                tile.descriptions += filter(None, [text])
        for state in self.pack.states:
            for troops in (one for one in state.military if one.x is not None):
                self.add_aside(self.overlay.under(_point(troops)), f"regiment{state.i}-{troops.i}")

    def read_labels(self) -> None:
        for label in (one for one in self.pack.labels if one.path):
            place = self.overlay.under(label.path[len(label.path) // 2])
            self.chart.tiles[place].names.append(label.text.replace("|", " "))

    def add_aside(self, place: Hex, key: str) -> None:
        if (note := self.note_on(key)).legend:
            name = re.sub(r"^\W+", "", note.name)  # a regiment's opens with an emoji
            self.chart.tiles[place].asides.append(": ".join(filter(None, [name, note.legend])))

    def read_states(self) -> None:
        sizes = Counter(self.states.values())
        states = [state for state in self.pack.states if state.i and sizes[state.i]]
        wilds = patches(place for place, state in self.states.items() if not state)
        wilds = [one for one in wilds[:MOST_WILDS] if len(one) >= SMALLEST_WILDS and states]
        states.sort(key=lambda state: -sizes[state.i])
        kept = {state.i: state for state in states[: MOST_REGIONS - len(wilds)]}
        self.chart.remarks.leave_out("the borders of the smallest states", len(states) - len(kept))
        for place, number in self.states.items():
            self.chart.tiles[place].region = kept[number].name if number in kept else ""
        center = middle(self.states or self.chart.tiles)
        for hexes in wilds:
            quarter = center.direction(middle(hexes)).replace("-", "").title()
            name = "the Unclaimed Lands" if len(wilds) == 1 else f"the {quarter}ern Wilds"
            for place in hexes:
                self.chart.tiles[place].region = name
        for number, state in kept.items():
            if number in self.capitals:
                about = self.note_on(f"stateLabel{number}", f"state{number}").legend
                allies = [
                    _full_name(kept[other])
                    for other, standing in enumerate(state.diplomacy)
                    if standing == "Ally" and other in kept
                ]
                realm = Realm(_full_name(state), state.name, self.capitals[number], about, allies)
                self.chart.realms.append(realm)

    def read_rivers(self) -> None:
        """The greatest is drawn first. Each ends where it first meets the sea or a greater one."""
        wet: set[Hex] = set()
        for river in sorted(self.pack.rivers, key=lambda one: -one.discharge):
            course: list[Hex] = []
            for place in self.river_hexes(river):
                if place in course:
                    del course[course.index(place) :]
                ends = place in wet or self.chart.tiles.get(place, _SEA).terrain == _SEA.terrain
                if course or not ends:
                    course.append(place)
                if course and ends:
                    break
            name = f"{river.name} {river.type}".strip() if river.name else ""
            if any(place in self.states and place not in wet for place in course):
                self.chart.strokes.append(Stroke("river", course, name))
                self.add_aside(course[0], f"river{river.i}")
                wet.update(place for place in course if place in self.states)
            else:
                self.chart.remarks.leave_out("rivers too short to have a hex of their own")

    def river_hexes(self, river: AzgaarCourse) -> Iterable[Hex]:
        """From its source. A cell numbered -1 lies off the map."""
        cells = [
            self.pack.cells[index] for index in river.cells if 0 <= index < len(self.pack.cells)
        ]
        hexes = list(self.along([cell.p for cell in cells]))
        if hexes and river.cells[-1] == -1:
            hexes += [at for at in hexes[-1].neighbors() if not self.overlay.holds(at)][:1]
        return hexes

    def along(self, points: list[Point]) -> Iterable[Hex]:
        last = Hex(self.overlay.columns, self.overlay.rows)
        return (place for place, _ in groupby(walk(map(self.overlay.under, points), last)))

    def read_routes(self) -> None:
        """Every named way has a table of traffic, so only the main routes keep their names."""
        routes = [one for one in self.pack.routes if not re.search("sea|air", one.group)]
        routes.sort(key=lambda route: (route.group != "roads", -len(route.points)))
        self.chart.remarks.leave_out("sea routes", len(self.pack.routes) - len(routes))
        unnamed = [route for route in routes[MOST_WAYS:] if route.name]
        self.chart.remarks.leave_out("the names of the lesser routes", len(unnamed))
        for rank, route in enumerate(routes):
            if hexes := list(self.along([(x, y) for x, y, *_ in route.points])):
                name = route.name if rank < MOST_WAYS else ""
                self.chart.strokes.append(Stroke("road", hexes, name))
                self.add_aside(hexes[len(hexes) // 2], f"route{route.i}")
        if not self.pack.routes:
            self.read_road_cells()

    def read_road_cells(self) -> None:
        """Join the cells that roads cross by their busiest links, with no rings."""
        cells = {at: x for at, x in enumerate(self.pack.cells) if x.road and x.h >= SEA_LEVEL}
        links: nx.Graph[Hex] = nx.Graph()
        for index, cell in cells.items():
            for near in (cells[other] for other in cell.c if other in cells and other > index):
                hexes = self.along([cell.p, near.p])
                nx.add_path(links, hexes, weight=-min(cell.road, near.road))
        roads = nx.minimum_spanning_edges(links.subgraph(self.states), data=False)
        self.chart.strokes += [Stroke("road", pair) for pair in sorted(map(sorted, roads))]


def _point(place: AzgaarPlace) -> Point:
    return place.x or 0, place.y or 0


def _commonest(numbers: Iterable[int]) -> int:
    return Counter(numbers).most_common(1)[0][0]


def _full_name(state: AzgaarState) -> str:
    return f"the {state.full_name}" if state.full_name else f"the State of {state.name}"


def _rank(people: int) -> Rank:
    """The highest rank whose smallest generated settlement is no larger than this."""
    ranks = (rank for rank, size in nature().ranks.items() if size.population[0] <= people)
    return max(ranks, key=lambda rank: rank.size, default=Rank.VILLAGE)
