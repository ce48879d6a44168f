"""Draws a campaign's maps: the whole of it, an atlas, a region, a few hexes or a cover."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np
import shapely

from generator.core.grid import Hex
from generator.drawing.svg import Picture
from generator.king.maps import framing, layout, legend, margins
from generator.king.maps.brush import Brush
from generator.king.maps.framing import HEADING, AtlasSheet, cut_into_sheets
from generator.king.maps.geography import Box, Geography, extent
from generator.king.maps.layout import FULL_SIDE, Plate, PlateSize
from generator.king.maps.painting import paint
from generator.king.maps.scene import MapScene
from generator.king.maps.symbols import ROOMY_SIDE
from generator.king.maps.view import ALL_LAYERS, COVER, LEAST_SIDE, PLAYERS, Layer, Layers, View
from generator.king.model.campaign import Campaign
from generator.king.model.players import players_copy

# Around a region or a window, in sides.
SURROUNDINGS = 0.6
# A window has a legend only if that leaves its hexes this share of their size, or ample anyway.
WORTH_A_LEGEND = 0.84
WORTH_A_SPREAD = 1.2
COVER_WIDTH = 400


class Drawn(NamedTuple):
    svg: str
    hexes: dict[Hex, Box]
    """Where each hex lies, in points from the top left."""


class Cartographer:
    """Sizes are in points. ``outlined`` lettering is for an SVG file, and real text for a PDF.

    A method named ``…_scene`` gives what a drawing would show, far quicker than drawing it.
    """

    def __init__(
        self, campaign: Campaign, mono: bool = False, outlined: bool = False, fog: bool = False
    ) -> None:
        self.campaign, self.mono, self._outlined = campaign, mono, outlined
        self._geography = Geography(campaign, fog)
        self._allowed = PLAYERS if fog else frozenset(Layer)
        self._plates: dict[Layers, Plate] = {}

    @classmethod
    def for_players(
        cls,
        campaign: Campaign,
        mono: bool = False,
        reveal: Iterable[Hex] = (),
        outlined: bool = False,
    ) -> Self:
        """One that is handed only the players' copy, and leaves unseen land blank."""
        return cls(players_copy(campaign, reveal), mono, outlined, fog=True)

    def plate(self, width: float, height: float, layers: Layers = ALL_LAYERS) -> Drawn:
        """The whole map with its title, legend, scale and compass, or the overview of an atlas."""
        return self.plate_of(self.sizes(layers).in_box(width, height), layers)

    def sizes(self, layers: Layers = ALL_LAYERS) -> Plate:
        return self._plates.setdefault(layers, Plate(self._geography, layers & self._allowed))

    def plate_of(self, size: PlateSize, layers: Layers = ALL_LAYERS, margin: float = 0) -> Drawn:
        plate, ground = self.sizes(layers), self._geography.bounds
        listed, fitted = plate.laid_out(size)
        fitted, whole = layout.snug(fitted, ground, *size.inner, len(listed))
        view = View.of(ground, fitted.side, fitted.frame[:2])
        sheets = self.sheets(*size.inner, layers)
        scene = MapScene(self._geography, view, plate.layers, reserved=margins.tabs(view, sheets))
        brush = self._painted(scene, size, margin)
        margins.index(brush, scene, sheets)
        margins.surround(brush, scene, listed, fitted.legend)
        margins.head(brush, scene, whole)
        return _drawn(brush, scene, size.zoom, margin)

    def is_better_spread(self, width: float, height: float, layers: Layers) -> bool:
        """Whether two upright pages give much larger hexes than one page on its side."""
        west, _ = layout.across_spread(self._geography.bounds, self.campaign.columns, width, height)
        turned = self.sizes(layers).laid_out(PlateSize(height, width))[1].side
        return turned < FULL_SIDE and west.side >= max(LEAST_SIDE, WORTH_A_SPREAD * turned)

    def spread_page(self, east: bool, width: float, height: float, layers: Layers) -> Drawn:
        """One half of the map, with half of the legend. The title is on the western page."""
        scene = self.spread_scene(east, width, height, layers)
        fitted = self._spread_layout(east, width, height)
        listed = legend.entries(self._geography, self.campaign.hexes, scene.layers)
        listed = listed if fitted.side >= ROOMY_SIDE else legend.tight(listed)
        middle = (len(listed) + 1) // 2
        brush = self._painted(scene, PlateSize(width, height))
        margins.surround(brush, scene, listed[middle:] if east else listed[:middle], fitted.legend)
        margins.spread_head(brush, scene, fitted.legend, east)
        return _drawn(brush, scene)

    def spread_scene(self, east: bool, width: float, height: float, layers: Layers) -> MapScene:
        fitted = self._spread_layout(east, width, height)
        half = layout.halves(self._geography.bounds, self.campaign.columns)[east]
        view = View.of(half, fitted.side, fitted.frame[:2])
        return MapScene(self._geography, view, layers & self._allowed)

    def sheets(self, width: float, height: float, layers: Layers = ALL_LAYERS) -> list[AtlasSheet]:
        """The sheets of its atlas: none, if every hex's coordinate fits on the plate."""
        if self.sizes(layers).laid_out(PlateSize(width, height))[1].side >= LEAST_SIDE:
            return []
        return cut_into_sheets(self.campaign.columns, self.campaign.rows, width, height)

    def sheet(
        self, sheet: AtlasSheet, width: float, height: float, layers: Layers = ALL_LAYERS
    ) -> Drawn:
        scene = self.sheet_scene(sheet, width, height, layers)
        brush = self._painted(scene, PlateSize(width, height))
        margins.surround(brush, scene, [], scene.view.frame)
        margins.sheet_heading(brush, sheet, scene.view)
        return _drawn(brush, scene)

    def sheet_scene(
        self, sheet: AtlasSheet, width: float, height: float, layers: Layers = ALL_LAYERS
    ) -> MapScene:
        fitted = layout.fit(sheet.ground, width, height, 0, HEADING)
        view = framing.around(sheet.ground, self._geography.bounds, fitted)
        return MapScene(self._geography, view, layers & self._allowed)

    def region(self, key: str, width: float, height: float) -> Drawn:
        """One region, with its neighbors faded and named."""
        return self.window(self.campaign.hexes_of(key) or self.campaign.hexes, width, height)

    def window(
        self,
        hexes: Iterable[Hex],
        width: float,
        height: float,
        route: Iterable[Sequence[Hex]] = (),
        leads: Collection[tuple[Hex, Hex]] = (),
    ) -> Drawn:
        """Some hexes, with the rest faded. Routes are solid, dashed, dotted, then dash and dot."""
        scene, fitted, has_legend = self._framed(hexes, width, height, route, leads)
        scene = replace(scene, reserved=margins.free_corner(scene))
        brush = self._painted(scene, PlateSize(width, height))
        margins.surround(brush, scene, legend.of_scene(scene) * has_legend, fitted.legend)
        margins.inset_compass(brush, scene.reserved)
        return _drawn(brush, scene)

    def window_scene(
        self,
        hexes: Iterable[Hex],
        width: float,
        height: float,
        leads: Collection[tuple[Hex, Hex]] = (),
    ) -> MapScene:
        return self._framed(hexes, width, height, (), leads)[0]

    def cover(self, width: float, height: float, margin: float) -> Drawn:
        """The liveliest part of the country, edge to edge, with no stronghold or site on it.

        Names keep ``margin`` points from the edges.
        """
        size, scene = _cover_size(width, height), self.cover_scene(width, height, margin)
        return _drawn(self._painted(scene, size), scene, size.zoom)

    def cover_scene(self, width: float, height: float, margin: float) -> MapScene:
        size = _cover_size(width, height)
        view = framing.liveliest(self._geography, *size.inner)
        panel = shapely.box(*(np.array(framing.TITLE_PANEL) * (size.inner * 2)))
        edge = view.box(1).difference(view.box(-margin / size.zoom))
        layers = COVER | {Layer.GRID} if self._geography.fog else COVER
        return MapScene(self._geography, view, layers, reserved=[panel, edge], insistent=False)

    def frameless(self, side: float, width: float, height: float, layers: Layers) -> Drawn:
        """The hexes alone, with the first column and row against the edges."""
        left, top, _, _ = self._geography.bounds
        view = View.of((left, top, left + width / side, top + height / side), side)
        scene = MapScene(self._geography, view, layers & self._allowed)
        return _drawn(self._painted(scene, PlateSize(width, height)), scene)

    def _spread_layout(self, east: bool, width: float, height: float) -> layout.Layout:
        bounds, columns = self._geography.bounds, self.campaign.columns
        return layout.across_spread(bounds, columns, width, height)[east]

    def _framed(
        self,
        hexes: Iterable[Hex],
        width: float,
        height: float,
        route: Iterable[Sequence[Hex]],
        leads: Collection[tuple[Hex, Hex]],
    ) -> tuple[MapScene, layout.Layout, bool]:
        """A window's scene and layout, and whether that has a legend."""
        focus, courses, bounds = set(hexes), list(route), self._geography.bounds
        ground = framing.on_the_map(extent(focus, SURROUNDINGS), bounds)
        if layout.fit(ground, width, height, 0).side < LEAST_SIDE:
            ground = extent(focus)
        # A region's border and name are red, and would be taken for a plot's arrows.
        layers = self._allowed - {Layer.REGIONS} if leads else self._allowed

        def staged(fitted: layout.Layout) -> MapScene:
            view = framing.around(ground, bounds, fitted)
            return MapScene(self._geography, view, layers, focus, courses, leads=leads)

        bare = layout.fit(ground, width, height, 0)
        keyed = layout.fit(ground, width, height, len(legend.of_scene(staged(bare))))
        least = max(WORTH_A_LEGEND * bare.side, min(bare.side, LEAST_SIDE))
        fitted = keyed if keyed.side >= min(least, FULL_SIDE) else bare
        return staged(fitted), fitted, fitted is keyed

    def _painted(self, scene: MapScene, size: PlateSize, margin: float = 0) -> Brush:
        picture = Picture(size.width + 2 * margin, size.height + 2 * margin, self._outlined)
        brush = Brush.on(picture, self.mono, size.zoom, margin)
        paint(brush, scene)
        return brush


def _cover_size(width: float, height: float) -> PlateSize:
    return PlateSize(width, height, max(1, width / COVER_WIDTH))


def _drawn(brush: Brush, scene: MapScene, zoom: float = 1, margin: float = 0) -> Drawn:
    links = np.reshape([scene.view.link(place) for place in scene.hexes], (-1, 4)) * zoom + margin
    boxes = map(tuple, links.round(2).tolist())
    return Drawn(brush.picture.markup(), dict(zip(scene.hexes, boxes, strict=True)))
