"""What is named on a map, in what type, and in what order the names choose their room."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import shapely

from generator.core.grid import Hex
from generator.drawing.lettering import Face
from generator.king.maps import curves, label_placement
from generator.king.maps.curves import Shape
from generator.king.maps.geography import Geography
from generator.king.maps.label_placement import LabelPlacer
from generator.king.maps.labels import LEAST_NAME, LabelStyle
from generator.king.maps.symbols import CROWDED_SIDE, ROOMY_SIDE, Mark
from generator.king.maps.view import Layer, Layers, View
from generator.king.model.campaign import Campaign, Feature
from generator.king.model.fields import bare
from generator.king.model.vocabulary import Biome, Rank
from generator.king.rules.zones import SeatRank

# These must all be named, and choose in this order.
PLACES: dict[str, LabelStyle] = {
    Rank.GREAT_CITY: LabelStyle(Face.BOLD, 8.6, tracking=0.05, capitals=True),
    Rank.CITY: LabelStyle(Face.BOLD, 7.6, tracking=0.04, capitals=True),
    SeatRank.SOVEREIGN: LabelStyle(Face.BOLD_ITALIC, 8.6, "menace-name"),
    SeatRank.MAJOR: LabelStyle(Face.BOLD_ITALIC, 8, "menace-name"),
    SeatRank.MINOR: LabelStyle(Face.BOLD_ITALIC, 7.4, "menace-name"),
    Rank.TOWN: LabelStyle(Face.BOLD, 8.2),
    Rank.SMALL_TOWN: LabelStyle(Face.BOLD, 7.4),
    Rank.VILLAGE: LabelStyle(Face.SERIF, 7.3),
}
SITE = LabelStyle(Face.SANS_ITALIC, 6.6, "land-name")
REGION = LabelStyle(Face.BOLD, 9.4, "region-name", 0.3, capitals=True)
NEIGHBOR = LabelStyle(Face.SERIF, 7.4, "region-name", 0.25, capitals=True)
SEA = LabelStyle(Face.ITALIC, 12.5, "water-name", 0.3)
WATER = LabelStyle(Face.ITALIC, 7, "water-name", 0.06)
WAY = LabelStyle(Face.SANS, 6.6, "way-name", 0.07)
RANGE = LabelStyle(Face.SERIF, 7.2, "land-name", 0.2, capitals=True)
WOOD = LabelStyle(Face.BOLD_ITALIC, 7.6, "wood-name", 0.1)
COUNTRY = LabelStyle(Face.ITALIC, 7.6, "land-name", 0.14)
WOODS = (Biome.FOREST, Biome.JUNGLE)
# A name that cannot stand by its symbol moves this many points off, at the end of a leader.
REACHES = (4, 8, 13, 19, 26, 34, 44, 56, 70, 90)
# An overview names only the larger features: this, over the square of a side, in hexes.
LEAST_NAMED_AREA = 330
# A lesser name is dropped when it would look this bad.
UGLY = 6.5
# A range's name may lie so many points outside it, and so leave its peaks standing.
FOOTHILLS = 15


def named_regions(
    campaign: Campaign, hexes: Iterable[Hex], focus: Collection[Hex] | None
) -> list[str]:
    """A map of one region or a few hexes is captioned already, so it names the neighbors."""
    own = {campaign.hexes[place].region for place in focus or ()} - {None}
    shown = {campaign.hexes[place].region for place in hexes}
    return [key for key in campaign.regions if key in shown and own != {key}]


class MapLabeler:
    """With a ``focus``, the ground outside it gets only the names of regions and chief places."""

    def __init__(
        self,
        geography: Geography,
        view: View,
        placer: LabelPlacer,
        focus: Collection[Hex] | None,
        insistent: bool,
    ) -> None:
        self._geography, self._campaign = geography, geography.campaign
        self._view, self._placer, self._focus = view, placer, focus
        self._insistent = insistent and not view.is_overview
        self._water = curves.simplified(view.page(geography.water), 1)
        self.leaders: list[Shape] = []

    def name_all(self, marks: Sequence[Mark], hexes: Collection[Hex], layers: Layers) -> None:
        named = [mark for mark in marks if mark.chief and self._campaign.hexes[mark.place].name]
        for kind in PLACES:
            for mark in named:
                if mark.kind == kind:
                    self._place(mark)
        # The GM's own sites are named on every map that has room, before any country is.
        sites = (mark for mark in named if mark.kind not in PLACES)
        asked = [mark for mark in sites if self._campaign.premise.place_at(mark.place)]
        self._sites(asked)
        named = [mark for mark in named if mark not in asked]
        if Layer.REGIONS in layers:
            self._regions(hexes)
        features = self._features(hexes)
        self._areas(features, [Biome.SEA, Biome.LAKE])
        if Layer.TERRAIN in layers:
            self._areas(features, [Biome.MOUNTAINS, *WOODS])
        self._sites(mark for mark in named if mark.kind == Rank.RUIN)
        if Layer.RIVERS in layers:
            self._rivers(one for one in features if one.kind == "river")
        if Layer.ROADS in layers and self._view.side >= CROWDED_SIDE:
            self._ways()
        if self._view.side >= ROOMY_SIDE or self._focus is not None:
            self._sites(one for one in named if one.kind not in (*PLACES, Rank.RUIN, "harbor"))
        # Where regions are named and room is short, lesser country would only crowd them.
        if Layer.TERRAIN in layers and (
            self._view.side >= ROOMY_SIDE or Layer.REGIONS not in layers
        ):
            chief = (Biome.SEA, Biome.LAKE, Biome.MOUNTAINS, *WOODS)
            self._areas(features, [biome for biome in Biome if biome not in chief])

    def _sized(self, style: LabelStyle) -> LabelStyle:
        return style.times(self._view.weight**0.8)

    def _wanted(self, place: Hex) -> bool:
        on_land = self._campaign.hexes[place].is_land
        return self._focus is None or place in self._focus or not on_land

    def _place(self, mark: Mark) -> None:
        name = bare(self._campaign.hexes[mark.place].name or "")
        style = self._sized(PLACES[mark.kind])
        if self._placer.place(label_placement.beside(name, style, mark.box), good=0.7):
            return
        style = replace(style, size=LEAST_NAME)
        for reach in REACHES if self._insistent and self._wanted(mark.place) else ():
            if placed := self._placer.place(label_placement.beside(name, style, mark.box, reach)):
                self.leaders.append(shapely.shortest_line(mark.box, placed.footprint))
                self._placer.take(self.leaders[-1])
                return

    def _sites(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if self._wanted(mark.place) and not self._view.is_overview:
                name = bare(self._campaign.hexes[mark.place].name or "")
                self._placer.place(
                    label_placement.beside(name, self._sized(SITE), mark.box), 0.7, UGLY
                )

    def _regions(self, hexes: Collection[Hex]) -> None:
        style = self._sized(REGION if self._focus is None else NEIGHBOR)
        most = math.inf if self._focus is None else 2 * UGLY
        for key in named_regions(self._campaign, hexes, self._focus):
            name = bare(self._campaign.regions[key].name)
            ground = self._view.page(self._geography.region(key), -2).difference(self._water)
            self._placer.place(label_placement.across(name, style, ground, 0.7), 2.5, most)

    def _features(self, hexes: Collection[Hex]) -> list[Feature]:
        """Those in view, largest first, less any hex that a GM has since made something else."""
        found, cells = [], self._campaign.hexes
        fewest = LEAST_NAMED_AREA / self._view.side**2 if self._view.is_overview else 1
        for feature in self._campaign.features.values():
            own = [
                place
                for place in feature.hexes
                if (
                    cells[place].river_to
                    if feature.kind == "river"
                    else feature.kind in cells[place].biomes
                )
            ]
            if len(own) >= fewest and any(at in hexes and self._wanted(at) for at in own):
                found.append(feature.model_copy(update={"hexes": own}))
        return sorted(found, key=lambda feature: -len(feature.hexes))

    def _areas(self, features: list[Feature], biomes: list[Biome]) -> None:
        for feature in features:
            if feature.kind in biomes:
                wanted = filter(self._wanted, feature.hexes)
                ground = self._view.page(curves.tiled(wanted), -2)
                if not ground.is_empty:
                    self._area(bare(feature.name), Biome(feature.kind), ground)

    def _area(self, name: str, biome: Biome, ground: Shape) -> None:
        place, side = self._placer.place, self._view.side
        if biome is Biome.SEA:
            place(
                label_placement.across(name, self._sized(SEA), ground.buffer(-0.3 * side), 0.62),
                2,
                2 * UGLY,
            )
        elif biome is Biome.LAKE:
            style, lake = self._sized(WATER), ground.buffer(-0.3 * side)
            if not place(label_placement.across(name, style, lake), 2, 4.2) and not lake.is_empty:
                place(label_placement.beside(name, style, lake, 0.1 * side), 0.7, 1.5 * UGLY)
        elif biome is Biome.MOUNTAINS:
            foothills = ground.buffer(FOOTHILLS * self._view.weight, quad_segs=2) - self._water
            place(
                label_placement.across(name, self._sized(RANGE), foothills, steepest=85),
                3,
                1.6 * UGLY,
            )
        else:
            style = self._sized(WOOD if biome in WOODS else COUNTRY)
            place(
                label_placement.across(name, style, ground.buffer(0.3 * side, quad_segs=1)),
                2.5,
                UGLY,
            )

    def _rivers(self, features: Iterable[Feature]) -> None:
        for feature in features:
            self._line(feature.name, WATER, self._geography.rivers, feature.hexes, 0.6)

    def _ways(self) -> None:
        ways = curves.lines(road.line for road in self._geography.roads if road.named)
        for road in self._campaign.roads.values():
            if road.name:
                self._line(road.name, WAY, ways, road.hexes, 1.3)

    def _line(
        self, name: str, style: LabelStyle, lines: Shape, hexes: list[Hex], gap: float
    ) -> None:
        within = curves.tiled(filter(self._wanted, hexes))
        course, gap = self._view.page(lines & within, 0), gap * self._view.weight
        self._placer.place(
            label_placement.along(bare(name), self._sized(style), course, gap), 0.8, UGLY
        )
