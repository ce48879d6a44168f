"""Reads a Worldographer `.wxx`, from the 2017 program or the 2025 one, once it is unpacked."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from generator.core.errors import HexbookError
from generator.core.grid import Hex, Point
from generator.king.exchange.chart import POINTY_TOPS, Chart, Numbering, Stroke, StrokeKind, Tile
from generator.king.exchange.labels import is_number
from generator.king.exchange.readers.documents import page_text
from generator.king.exchange.remarks import quoted

# In the canvas's units: a hex's width and height, and the step from one column to the next.
HEX, PITCH = 300, 225
# A curve is sampled every so many units, to find the hexes that it crosses.
STRIDE, MOST_STRIDES = 60, 1000
# Rivers are often drawn along the sides of hexes. This decides which side has them.
NUDGE = 1, 2


class PathPoint(NamedTuple):
    """A point of a path, with the two controls of the curve that arrives there, if any."""

    point: Point
    controls: tuple[Point, Point] | None = None


def hex_under(point: Point, pointy: bool) -> Hex:
    x, y = (value + nudge - HEX / 2 for value, nudge in zip(point, NUDGE, strict=True))
    across, along = (y, x) if pointy else (x, y)

    def nearest_in(line: int) -> tuple[float, int, int]:
        offset = HEX / 2 * (line % 2)
        index = round((along - offset) / HEX)
        # The canvas draws a hex as tall as it is wide, which a true one is not.
        down = (along - offset - index * HEX) * math.sqrt(3) / 2
        return math.hypot(across - line * PITCH, down), line + 1, index + 1

    before = math.floor(across / PITCH)
    _, line, index = min(nearest_in(before), nearest_in(before + 1))
    return Hex(index, line) if pointy else Hex(line, index)


def hexes_along(nodes: Iterable[PathPoint], pointy: bool) -> Iterator[Hex]:
    for (start, _), (end, controls) in pairwise(nodes):
        corners = [start, *(controls or (start, end)), end]
        length = sum(math.dist(*pair) for pair in pairwise(corners))
        strides = min(MOST_STRIDES, 1 + int(length / STRIDE))
        for stride in range(strides + 1):
            yield hex_under(_on_curve(corners, stride / strides), pointy)


def _on_curve(corners: list[Point], share: float) -> Point:
    while len(corners) > 1:
        corners = [
            (x + (to_x - x) * share, y + (to_y - y) * share)
            for (x, y), (to_x, to_y) in pairwise(corners)
        ]
    return corners[0]


BLANK = "Blank"
REGION_STYLES = ("Nation", "Province")
COURSES: dict[str, StrokeKind] = {"river": "river", "road": "road", "trail": "road"}
FARTHEST = 1e7
# How far blue must lead red for a line with no tag to be taken for a river.
BLUE = 0.2
OTHER_LEVELS = "things on other levels than the one read"


def read_worldographer(chart: Chart, content: bytes) -> None:
    source = chart.source
    try:
        root = ElementTree.fromstring(content, forbid_dtd=True)
    except DefusedXmlException:
        raise HexbookError(
            f"{source} has a DOCTYPE, and Hexbook never expands XML entities."
        ) from None
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise HexbookError(f"{source} is not valid XML, or is cut short: {error}.") from None
    if root.tag != "map" or (tiles := root.find("tiles")) is None:
        raise HexbookError(f"{source} is not a Worldographer map: it has no tiles.")
    if root.get("hexOrientation", "COLUMNS") not in ("COLUMNS", "ROWS"):
        raise HexbookError(f"{source} has a square grid, and Hexbook reads only hex maps.")
    try:
        _WorldographerReader(root, tiles, chart).read()
    except (ValueError, LookupError) as error:
        raise HexbookError(f"{source} is damaged: cannot read {quoted(str(error))}.") from None


class _WorldographerReader:
    def __init__(self, root: Element, tiles: Element, chart: Chart) -> None:
        self.root, self.tiles, self.chart, self.remarks = root, tiles, chart, chart.remarks
        self.pointy = root.get("hexOrientation") == "ROWS"
        self.level = tiles.get("viewLevel", "WORLD")
        self.secrets: dict[Hex, Tile] = defaultdict(Tile)
        """The symbols and names that are marked GM-only."""

    def read(self) -> None:
        if self.pointy:
            self.remarks.say(POINTY_TOPS)
        self.numbering()
        self.terrain()
        for path, read in (
            ("extraTerrain/mapLayer/terrainAndLocation", self.layered_terrain),
            ("features/feature", self.feature),
            ("labels/label", self.label),
            ("notes/note", self.note),
            ("shapes/shape", self.shape),
        ):
            for element in self.root.iterfind(path):
                read(element)
        self.keep_secrets()
        self.remarks.leave_out("other levels of the map", len(self.root.findall("tiles")) - 1)
        pages = self.root.findall("informations/information/information")
        self.remarks.leave_out("pages of World Info", len(pages))

    def numbering(self) -> None:
        grid = next(self.root.iterfind("gridandnumbering"), self.root)
        first = grid.get("numberFirstCol", "0"), grid.get("numberFirstRow", "0")
        if first != ("1", "1"):
            self.remarks.say(
                "The coordinates cannot be kept: the top left hex, which the map numbers "
                f"{quoted(','.join(first))}, is (1,1) here."
            )
        if row_first := grid.get("numberOrder", "COL_ROW") != "COL_ROW":
            self.remarks.say("The map gives a hex's row first. Hexbook gives its column first.")
        row_first |= bool(self.chart.numbering and self.chart.numbering.row_first)
        self.chart.numbering = Numbering(row_first, *(1 - round(_number(one)) for one in first))

    def terrain(self) -> None:
        wide, high = (int(self.tiles.attrib[key]) for key in ("tilesWide", "tilesHigh"))
        self.chart.check_size(wide, high)
        pairs = self.root.findtext("terrainmap", "").strip().split("\t")
        names = {int(index): name for name, index in zip(pairs[::2], pairs[1::2], strict=True)}
        columns = [(one.text or "").strip().splitlines() for one in self.tiles.iter("tilerow")]
        if len(columns) != wide or any(len(column) != high for column in columns):
            raise HexbookError(f"{self.chart.source} is damaged: it has not {wide}x{high} tiles.")
        for col, column in enumerate(columns, 1):
            for row, line in enumerate(column, 1):
                index, elevation, icy, gm_only, *_ = [*line.split(), "0", "0", "0"]
                name = _unprefixed(names.get(int(index), f"terrain number {index}"))
                tile = self.chart.at(Hex(col, row))
                tile.hidden = gm_only == "1"
                if name != BLANK:
                    tile.terrain.append(name)
                    tile.numbers["elevation"] = round(_number(elevation))
                self.remarks.leave_out("the icy tint of tiles", icy == "1")

    def layered_terrain(self, element: Element) -> None:
        """It is placed by its top left corner."""
        x, y = map(_number, element.attrib["location"].split(","))
        tile = self.chart.tiles.get(hex_under((x + HEX / 2, y + HEX / 2), self.pointy))
        if tile and not tile.terrain:
            tile.terrain.append(_unprefixed(element.attrib["name"]))
        else:
            self.remarks.leave_out("terrain layered over other terrain")

    def feature(self, element: Element) -> None:
        if "coast" in (kind := element.get("type", "")).lower():
            self.remarks.leave_out("decorations of the coast")
        elif place := self.place_of(element):
            self.tile_for(place, element).symbols.append(_unprefixed(kind))
            for label in filter(_text, element.iterfind("label")):
                self.tile_for(place, element, label).names.append(_text(label))

    def label(self, element: Element) -> None:
        style = element.get("style", "")
        if (text := _text(element)) and (place := self.place_of(element)):
            tile, is_secret = self.chart.tiles[place], _is_gm_only(element)
            if style in REGION_STYLES and not (tile.region or is_secret):
                tile.region = text
            elif style.startswith("Geography") and not tile.country:
                tile.country = text
                if is_secret:
                    self.chart.hidden_names.add(text)
            else:
                self.tile_for(place, element).names.append(text)

    def note(self, element: Element) -> None:
        text = page_text(element.findtext("notetext", ""))
        if place := self.place_of(element):
            words = ": ".join(filter(None, [element.get("title"), text]))
            self.chart.tiles[place].notes += filter(None, [words])

    def tile_for(self, place: Hex, *elements: Element) -> Tile:
        return self.secrets[place] if any(map(_is_gm_only, elements)) else self.chart.tiles[place]

    def keep_secrets(self) -> None:
        """A hex is hidden whole, so a secret beside something public goes in its note."""
        for place, secret in self.secrets.items():
            tile = self.chart.tiles[place]
            if tile.symbols or any(not is_number(name) for name in tile.names):
                tile.asides.append(f"GM only: {', '.join([*secret.names, *secret.symbols])}.")
                self.remarks.about(place, "A GM-only thing beside a public one is in the note")
            else:
                tile.names, tile.symbols, tile.hidden = secret.names, secret.symbols, True

    def shape(self, element: Element) -> None:
        if element.get("currentShapeViewLevel", self.level) != self.level:
            self.remarks.leave_out(OTHER_LEVELS)
        elif kind := self.course(element):
            paths: list[list[PathPoint]] = []
            for point in element.iterfind("p"):
                if point.get("type") == "m" or not paths:
                    paths.append([])
                curved = "cx1" in point.attrib
                controls = (_point(point, "c{}1"), _point(point, "c{}2")) if curved else None
                paths[-1].append(PathPoint(_point(point), controls))
            for hexes in (hexes_along(one, self.pointy) for one in paths):
                if kind == "river" and _is_gm_only(element):
                    self.note_secret_river(hexes)
                else:
                    self.chart.strokes.append(Stroke(kind, hexes, hidden=_is_gm_only(element)))
        else:
            self.remarks.leave_out("shapes that are not tagged river, road or trail")

    def note_secret_river(self, hexes: Iterable[Hex]) -> None:
        """A river is terrain, which a campaign cannot hide."""
        for place in filter(self.chart.tiles.__contains__, dict.fromkeys(hexes)):
            self.chart.tiles[place].asides.append("GM only: a river.")
            self.remarks.about(place, "A GM-only river is not drawn, and is in the note of")

    def course(self, shape: Element) -> StrokeKind | None:
        if tags := shape.get("tags", "").lower():
            return next((kind for tag, kind in COURSES.items() if tag in tags), None)
        color = shape.get("strokeColor", "").split(",")
        if shape.get("type") == "Path" and color[2:] and float(color[2]) > float(color[0]) + BLUE:
            self.remarks.say("Blue lines with no tag were read as rivers.")
            return "river"
        return None

    def place_of(self, element: Element) -> Hex | None:
        location = next(element.iterfind("location"), element)
        if location.get("viewLevel", self.level) != self.level:
            self.remarks.leave_out(OTHER_LEVELS)
            return None
        if (place := hex_under(_point(location), self.pointy)) in self.chart.tiles:
            return place
        self.remarks.leave_out("features, labels and notes off the edge of the map")
        return None


def _is_gm_only(element: Element) -> bool:
    return element.get("isGMOnly", "").lower() == "true"


def _unprefixed(name: str) -> str:
    return name.rpartition("/")[2].strip()


def _text(label: Element) -> str:
    return "".join(label.itertext()).strip()


def _point(element: Element, pattern: str = "{}") -> Point:
    x, y = (_number(element.attrib[pattern.format(axis)]) for axis in "xy")
    return x, y


def _number(text: str) -> float:
    if not abs(number := float(text)) < FARTHEST:
        raise ValueError(text)
    return number
