"""All that lies inside one frame, laid out: symbols first, then names, then terrain around them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from generator.core.grid import Hex
from generator.king.maps import coordinates, curves, linework
from generator.king.maps import symbols as places
from generator.king.maps.curves import Shape, Shapes
from generator.king.maps.geography import Geography
from generator.king.maps.label_placement import LabelPlacer, PlacedLabel
from generator.king.maps.leads import LeadArrow, arrows
from generator.king.maps.names import PLACES, MapLabeler, named_regions
from generator.king.maps.view import GUIDED_SIDE, Layer, Layers, View
from generator.king.model.vocabulary import Biome


class Lettering(NamedTuple):
    names: list[PlacedLabel]
    leaders: list[Shape]
    coordinates: dict[Hex, PlacedLabel]


@dataclass(frozen=True)
class MapScene:
    """What is in a view and where it goes. It is worked out once, and knows nothing of ink."""

    geography: Geography
    view: View
    layers: Layers
    focus: Collection[Hex] | None = None
    """If given, all other hexes are faded."""
    courses: Sequence[Sequence[Hex]] = ()
    """Routes to draw."""
    reserved: Sequence[Shape] = ()
    """Parts of the page that something else will cover."""
    insistent: bool = True
    """Whether a chief place that has no room beside it gets its name on a leader."""
    leads: Collection[tuple[Hex, Hex]] = ()
    """Arrows to draw, each from one hex to another."""

    @cached_property
    def nearby(self) -> list[Hex]:
        """The hexes that reach into the frame."""
        columns, rows = self.view.span
        hexes = (Hex(col, row) for col in columns for row in rows)
        return [place for place in hexes if place in self.geography.campaign.hexes]

    @cached_property
    def hexes(self) -> list[Hex]:
        """Those that are well inside it."""
        view = self.view
        return [at for at in self.nearby if view.shows(view.at(at.center), 0.6 * view.side)]

    @property
    def names(self) -> list[str | None]:
        """Every name that it may letter, found without placing any. No other can change it."""
        campaign, inside, near = self.geography.campaign, set(self.hexes), set(self.nearby)
        shown = Layer.REGIONS in self.layers
        regions = named_regions(campaign, self.hexes, self.focus) if shown else []
        return [
            *(campaign.hexes[place].name for place in self.hexes),
            *(campaign.regions[key].name for key in regions),
            *(one.name for one in campaign.features.values() if not inside.isdisjoint(one.hexes)),
            *(one.name for one in campaign.roads.values() if not near.isdisjoint(one.hexes)),
        ]

    def is_sharp(self, place: Hex) -> bool:
        """Whether a hex is in the focus, or is water beside it."""
        return self.focus is None or place in self._focus_and_waters

    @cached_property
    def water(self) -> Shape:
        return self.view.page(self.geography.water, 24)

    @cached_property
    def dry(self) -> Shape:
        return self.view.box(20).difference(self.water)

    @cached_property
    def coast(self) -> Shape:
        return self.water.boundary.intersection(self.view.box(4))

    @cached_property
    def known(self) -> Shape:
        """Dry land whose terrain may be shown."""
        return self.dry.difference(self.view.page(self.geography.unseen, 24))

    @cached_property
    def rivers(self) -> dict[float, Shape]:
        streams = self.geography.streams if Layer.RIVERS in self.layers else []
        reaches = linework.reaches(streams, self.view)
        return {width: curves.lines_of(reach & self.known) for width, reach in reaches.items()}

    @cached_property
    def roads(self) -> tuple[Shape, Shape]:
        """The plain ones, and the named ways."""
        roads = self.geography.roads if Layer.ROADS in self.layers else []
        plain, named = (
            self.view.page(curves.lines(road.line for road in roads if road.named == kind))
            for kind in (False, True)
        )
        return plain, named

    @cached_property
    def borders(self) -> Shape:
        shown = Layer.REGIONS in self.layers
        return shapely.line_merge(
            self.view.page(self.geography.borders if shown else curves.lines([]))
        )

    @cached_property
    def routes(self) -> list[linework.RouteLine]:
        return linework.routes(self.view, self.courses)

    @cached_property
    def arrows(self) -> list[LeadArrow]:
        return arrows(self.view, self.leads)

    @cached_property
    def faded(self) -> Shape:
        if self.focus is None:
            return shapely.Polygon()
        inside = self.geography.area(self.geography.to_shore(self.focus))
        outside = curves.simplified(self.dry, 0.2).difference(self.view.page(inside, 24))
        shapely.prepare(outside)
        return outside

    @cached_property
    def marks(self) -> list[places.Mark]:
        """Outside the focus, only those whose names must be given.

        A window marks every full entry however small its hexes, since play is run from it.
        """
        keyed = self.focus is not None or self.view.side >= places.ROOMY_SIDE
        return [
            mark
            for mark in places.marks(self.geography, self.view, self.hexes, self.layers, keyed)
            if mark.kind in PLACES or self.is_sharp(mark.place)
        ]

    @cached_property
    def crossings(self) -> list[places.Mark]:
        shown = {Layer.ROADS, Layer.RIVERS} <= self.layers and self.view.side >= places.CROWDED_SIDE
        return places.crossings(self.geography, self.view) if shown else []

    @cached_property
    def lettering(self) -> Lettering:
        symbols = [mark.box for mark in self.marks + self.crossings]
        placer = LabelPlacer(self.view.box(-0.6), [*symbols, *self.reserved])
        namer = MapLabeler(self.geography, self.view, placer, self.focus, self.insistent)
        if Layer.LABELS in self.layers:
            self._price(placer)
            covered = shapely.union_all(self.reserved)
            seen = [mark for mark in self.marks if not covered.contains(shapely.Point(mark.at))]
            namer.name_all(seen, set(self.hexes), self.layers)
        outlines = curves.segments(shapely.GeometryCollection([self.coast, self.borders]))
        lines = np.concatenate([self._thoroughfares, outlines])
        numbered = coordinates.numbered(self.view, self._inks, placer, lines)
        return Lettering(placer.placed, namer.leaders, dict(numbered))

    def kept_clear(self, verge: float) -> Shapes:
        """What terrain may not cover. ``verge`` is the bare strip beside a road or a river."""
        names, leaders, _ = self.lettering
        boxes = [*(one.footprint for one in names), *(one.box for one in self.marks), *leaders]
        verges = shapely.buffer(self._thoroughfares, verge * self.view.weight, quad_segs=1)
        return np.concatenate([verges, np.array(boxes, object)])

    @cached_property
    def _thoroughfares(self) -> Shapes:
        lines = [*self.rivers.values(), *self.roads, *(route.line for route in self.routes)]
        lines += [arrow.line for arrow in self.arrows]
        return curves.segments(shapely.GeometryCollection(lines).simplify(0.4))

    @cached_property
    def _focus_and_waters(self) -> set[Hex]:
        campaign = self.geography.campaign
        near = (near for place in self.focus or () for near in campaign.neighbors(place))
        return {*(self.focus or ()), *(at for at in near if not campaign.hexes[at].is_land)}

    @cached_property
    def _inks(self) -> dict[Hex, str]:
        """The hexes that get a coordinate, each with its ink."""
        cells, layers = self.geography.campaign.hexes, self.layers
        every = Layer.COORDINATES in layers and not self.view.is_overview
        some = self.view.side >= GUIDED_SIDE and layers & {Layer.COORDINATES, Layer.GUIDES}
        return {
            place: "coordinate" if cells[place].is_land else "sea-coordinate"
            for place in filter(self.is_sharp, self.hexes)
            if every or (some and place.col % 2 and place.row % 2)
        }

    def _price(self, placer: LabelPlacer) -> None:
        """What a name would rather not hide. Lines cost by the length that it covers."""
        view = self.view
        for lines, cost in (
            ([self.coast], 0.3),
            ([*self.rivers.values(), *self.roads], 0.6),
            ([self.borders], 0.2),
            ([route.line for route in self.routes], 2.5),
            ([arrow.line for arrow in self.arrows], 2.5),
        ):
            whole = curves.lines_of(shapely.GeometryCollection(lines).simplify(0.5))
            placer.shun(curves.segments(whole.segmentize(5)), cost)
        placer.shun(coordinates.homes(view, self._inks), 0.12)
        if Layer.TERRAIN in self.layers:
            cells = self.geography.campaign.hexes
            peaks = [view.at(at.center) for at in self.hexes if Biome.MOUNTAINS in cells[at].biomes]
            summits = np.asarray(shapely.points(np.reshape(peaks, (-1, 2))))
            placer.shun(np.asarray(shapely.buffer(summits, 0.6 * view.side, quad_segs=2)), 1.1)
