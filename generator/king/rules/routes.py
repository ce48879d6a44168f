"""The fastest and the safest way between two hexes, day by day.

router = Router(survey)
route = router.route(start, goal, Mode.MOUNTED, Aim.SAFEST)
route.hexes, len(route.days), route.saves, route.quiet
router.days_between(towns)[one, other]
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.king.model.campaign import Campaign, Mouth
from generator.king.model.names import find_hex
from generator.king.model.vocabulary import Word
from generator.king.rules.pace import Leg, Mode, Spot, hardest, is_dry
from generator.king.rules.paths import Paths, Walked, best_way, fewest_days, spread
from generator.king.rules.survey import Survey

MANNER = {
    Mode.FOOT: "on foot",
    Mode.MOUNTED: "mounted",
    Mode.BOAT: "by boat",
    Mode.SAIL: "under sail",
    Mode.BELOW: "below ground",
}


class NoRouteError(HexbookError):
    """There is no way in the mode asked for. ``modes`` are those in which there is one."""

    def __init__(self, message: str, modes: Sequence[Mode] = ()) -> None:
        super().__init__(message)
        self.modes = modes


class Aim(Word):
    FASTEST = "fastest"
    SAFEST = "safest"
    """With the best chance of meeting nothing."""


class RouteDay(NamedTuple):
    """One day of a route, with the night that ends it."""

    legs: list[Leg]
    camp_die: int
    """0 in a living settlement or a steading."""
    tolls: list[Mouth]

    @property
    def end(self) -> Spot:
        return self.legs[-1].end

    @property
    def navigation_dc(self) -> int | None:
        leg = hardest(self.legs)
        return leg.navigation_dc if leg else None

    @property
    def dry(self) -> bool:
        return is_dry(self.legs)

    @property
    def day_dice(self) -> list[int]:
        return [leg.reads.day_die for leg in self.legs if leg.enters]


@dataclass(frozen=True)
class Route:
    """A way to a goal, for a party that keeps its pace, is never lost and does not hunt."""

    start: Spot
    mode: Mode
    days: list[RouteDay]

    @property
    def legs(self) -> list[Leg]:
        return [leg for day in self.days for leg in day.legs]

    @property
    def hexes(self) -> list[Hex]:
        """From the start to the goal, both included."""
        return [self.start.at, *(leg.end.at for leg in self.legs if leg.enters)]

    @property
    def saves(self) -> list[int]:
        """The DC of each Navigation save."""
        return [day.navigation_dc for day in self.days if day.navigation_dc]

    @property
    def dry_days(self) -> int:
        return sum(day.dry for day in self.days)

    @property
    def tolls(self) -> list[Mouth]:
        return [mouth for day in self.days for mouth in day.tolls]

    @property
    def checks(self) -> list[int]:
        """The pips of every day die and camp die that is rolled, the last night's included."""
        return [pips for day in self.days for pips in (*day.day_dice, day.camp_die) if pips]

    @property
    def quiet(self) -> Fraction:
        """The exact chance that none of them hits."""
        return math.prod((Fraction(6 - pips, 6) for pips in self.checks), start=Fraction(1))

    @property
    def expected_encounters(self) -> float:
        return sum(self.checks) / 6


class Router:
    """Finds routes in a campaign as it stands. What it learns of the map is kept between calls."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        walked: Walked = {}
        self.paths = {mode: Paths(survey, mode, walked) for mode in Mode}

    def route(
        self, start: Hex | Spot, goal: Hex | Spot, mode: Mode = Mode.FOOT, aim: Aim = Aim.FASTEST
    ) -> Route:
        """The best route, or an error that says why there is none."""
        if route := self.find(start, goal, mode, aim):
            return route
        raise self._why_not(_spot(start), _spot(goal), mode)

    def find(
        self, start: Hex | Spot, goal: Hex | Spot, mode: Mode = Mode.FOOT, aim: Aim = Aim.FASTEST
    ) -> Route | None:
        """The best route, if there is any."""
        start, goal, paths = _spot(start), _spot(goal), self.paths[mode]
        if self._afloat(start, goal, mode):
            return None
        days = best_way(paths, start, goal, aim is Aim.SAFEST)
        return None if days is None else Route(start, mode, [_stage(paths, day) for day in days])

    def days_between(
        self, places: Sequence[Hex], mode: Mode = Mode.FOOT
    ) -> dict[tuple[Hex, Hex], int]:
        """The fewest days from each place to each. Pairs with no way between are left out."""
        return {
            (start, goal): days
            for start in places
            for goal, days in self.days_from(start, places, mode).items()
        }

    def days_from(
        self, start: Hex, goals: Collection[Hex], mode: Mode = Mode.FOOT
    ) -> dict[Hex, int]:
        """The fewest days to each goal that can be reached."""
        wanted = set(map(Spot, goals))
        found: dict[Hex, int] = {}
        for days, spots in enumerate(spread(self.paths[mode], Spot(start))):
            found |= {spot.at: days for spot in sorted(wanted & spots)}
            if len(found) == len(wanted):
                break
        return found

    def _afloat(self, start: Spot, goal: Spot, mode: Mode) -> Hex | None:
        """An end of the route that is on water which the mode cannot cross."""
        ends = (spot.at for spot in (start, goal) if not spot.below)
        return next((at for at in ends if not self.paths[mode].can_be_in(at)), None)

    def _why_not(self, start: Spot, goal: Spot, mode: Mode) -> NoRouteError:
        if wet := self._afloat(start, goal, mode):
            cause = f"({wet}) is {self.survey.campaign.hexes[wet].biome}"
        elif mode is Mode.SAIL:
            cause = "the shore on the way has no living settlement to board a ship at"
        else:
            cause = "water lies between them"
        others = [
            other
            for other in (Mode.BOAT, Mode.SAIL, Mode.BELOW)
            if other is not mode
            and not self._afloat(start, goal, other)
            and any(goal in spots for spots in spread(self.paths[other], start))
        ]
        way = f"from ({start.at}) to ({goal.at}) {MANNER[mode]}"
        return NoRouteError(f"There is no way {way}: {cause}.", others)


class RoutePair(NamedTuple):
    """The two best routes between the same ends."""

    router: Router
    fastest: Route
    safest: Route

    @classmethod
    def between(cls, campaign: Campaign, start: Hex, goal: Hex, mode: Mode) -> Self:
        router = Router(Survey(campaign))
        return cls(router, *(router.route(start, goal, mode, aim) for aim in Aim))

    @property
    def ends(self) -> tuple[Hex, Hex]:
        return self.fastest.hexes[0], self.fastest.hexes[-1]

    def quicker(self) -> dict[Mode, int]:
        """The days that the way takes in each other mode that would be quicker."""
        (start, goal), best = map(Spot, self.ends), len(self.fastest.days)
        return {
            mode: days
            for mode, paths in self.router.paths.items()
            if mode not in (self.fastest.mode, Mode.FOOT)
            if (days := fewest_days(paths, start, goal, under=best)) is not None
        }


def plan_routes(campaign: Campaign, start: str, goal: str, mode: Mode = Mode.FOOT) -> RoutePair:
    """The best routes between places as a GM types them. Raises NoRouteError if there is none."""
    return RoutePair.between(campaign, find_hex(campaign, start), find_hex(campaign, goal), mode)


def _spot(place: Hex | Spot) -> Spot:
    return place if isinstance(place, Spot) else Spot(place)


def _stage(paths: Paths, legs: list[Leg]) -> RouteDay:
    tolls = [mouth for leg in legs for mouth in paths.mouths(leg)]
    return RouteDay(legs, paths.camp_die(legs[-1].end), tolls)
