"""Where a party can go next and at what pace, and searches of the map by whole days.

A day goes at the pace of its slowest leg, so a point of either search is a spot, the legs done
today and the legs that today has room for. That graph is several times the size of the map, so it
is explored as needed and never built.
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from generator.core.grid import Hex
from generator.king.model.campaign import Mouth
from generator.king.model.vocabulary import Biome, TravelClass, Zone
from generator.king.rules import daggers, encounters, ground
from generator.king.rules.encounters import TableKind
from generator.king.rules.pace import By, Leg, Mode, Spot
from generator.king.rules.regions import RegionReads
from generator.king.rules.survey import Reads, Survey

PACE_ACROSS_COUNTRY = 1
PACE_ON_ROAD_OR_RIVER = 2
_HELPED = (Mode.MOUNTED, Mode.BOAT)

Walked = dict[tuple[Spot, Hex], Leg]


class Paths:
    """The legs of one campaign, for one mode of travel.

    Every mode walks most of its way, so several can share the legs on foot, in ``walked``.
    """

    def __init__(self, survey: Survey, mode: Mode, walked: Walked | None = None) -> None:
        self.survey, self.mode = survey, mode
        self._campaign = campaign = survey.campaign
        self._water, self._paved = survey.water, survey.paved
        self._walked = {} if walked is None else walked
        self._legs: dict[Spot, list[Leg]] = {}
        self._mouths = {mouth.at for way in campaign.ways_below.values() for mouth in way.mouths}

    def legs(self, spot: Spot, setting_out: bool = False) -> list[Leg]:
        """Every leg out of a spot. Below ground they lead toward a mouth.

        A ship lands anywhere, and is boarded at a living settlement or where a route sets out†.
        """
        if spot not in self._legs:
            self._legs[spot] = list(self._leaving(spot))
        if self.mode is Mode.SAIL and not setting_out and self._has_no_port(spot.at):
            return [leg for leg in self._legs[spot] if leg.by is not By.WATER]
        return self._legs[spot]

    def leg(self, spot: Spot, to: Hex, below: str = "") -> Leg | None:
        """The leg into a neighboring hex, over the ground or under it, if there can be one."""
        if to not in self._campaign.hexes:
            return None
        if below:
            mouths = [mouth.at for mouth in self._campaign.ways_below[below].mouths]
            end = Spot(to) if to in mouths else Spot(to, below=below)
            return Leg(spot, end, By.BELOW, ground.PACE_BELOW, self.under(to), below=below)
        if spot.at not in self._water and to not in self._water:
            return self._overland(spot, to)
        return self._afloat(spot, to) if self.can_be_in(spot.at) and self.can_be_in(to) else None

    def best_pace(self, start: Spot) -> int:
        """No day of a way from here has more legs than this, so a search can tell what is too far.

        A party that starts below ground walks on to a mouth, in any mode.
        """
        house = self._campaign.house.pace
        helped = PACE_ON_ROAD_OR_RIVER + house.mount_or_boat
        own = {
            Mode.FOOT: PACE_ON_ROAD_OR_RIVER,
            Mode.MOUNTED: helped,
            Mode.BOAT: helped,
            Mode.SAIL: house.sail,
            Mode.BELOW: ground.PACE_BELOW,
        }[self.mode]
        return max(own, PACE_ON_ROAD_OR_RIVER, ground.PACE_BELOW if start.below else 0)

    def can_be_in(self, place: Hex) -> bool:
        """A ship goes on any water, and a boat on a lake†."""
        by_boat = self.mode is Mode.BOAT and self._campaign.hexes[place].biome is Biome.LAKE
        return place not in self._water or self.mode is Mode.SAIL or by_boat

    def reads(self, spot: Spot) -> Reads:
        return self.under(spot.at) if spot.below else self.survey.reads(spot.at)

    def under(self, place: Hex) -> Reads:
        """Corrupted Wild Frontier, whoever rules overhead. Food and water are the surface's.

        (Travel Below Ground)
        """
        house, band, nobody = self._campaign.house, Zone.WILD_FRONTIER, RegionReads()
        draw = encounters.country_draw(TableKind.BELOW, band, True, nobody, house)
        surface = self.survey.reads(place)
        return replace(
            surface,
            region=None,
            zone=band,
            band=band,
            corrupted=True,
            day_die=encounters.day_die(band, True, nobody, house),
            camp_die=encounters.camp_die(True, nobody, house),
            day=draw,
            camp=draw,
            travel_class=TravelClass.SEVERE,
            navigation_dc=ground.navigation_dc(ground.NAVIGATION_TIER_BELOW, house),
            disposition=0,
            daggers=surface.daggers._replace(
                day_die=daggers.day_die(band, house),
                camp_die="",
                table_die="",
                navigation=daggers.navigation_dc(ground.NAVIGATION_TIER_BELOW, house),
            ),
        )

    def is_lodging(self, spot: Spot) -> bool:
        """Whether a night here is spent in a living settlement or a steading. (Camp)"""
        cell = self._campaign.hexes[spot.at]
        return (cell.is_living or cell.steading) and not spot.midway and not spot.below

    def camp_die(self, spot: Spot) -> int:
        return 0 if self.is_lodging(spot) else self.reads(spot).camp_die

    def mouths(self, leg: Leg) -> list[Mouth]:
        """The mouths that a leg passes through, each of which takes its toll."""
        if not leg.below:
            return []
        mouths = {mouth.at: mouth for mouth in self._campaign.ways_below[leg.below].mouths}
        return [mouths[spot.at] for spot in (leg.start, leg.end) if not spot.below]

    def _has_no_port(self, place: Hex) -> bool:
        return place not in self._water and not self._campaign.hexes[place].is_living

    def _leaving(self, spot: Spot) -> Iterator[Leg]:
        if spot.midway:
            yield Leg(spot, Spot(spot.at), By.COUNTRY, PACE_ACROSS_COUNTRY, self.reads(spot))
            return
        if not spot.below:
            yield from filter(None, [self.leg(spot, near) for near in spot.at.neighbors()])
        if spot.below or (self.mode is Mode.BELOW and spot.at in self._mouths):
            yield from self._going_below(spot)

    def _going_below(self, spot: Spot) -> Iterator[Leg]:
        for key, way in self._campaign.ways_below.items():
            ends = [mouth.at for mouth in way.mouths]
            if spot.below == key or (not spot.below and spot.at in ends):
                steps = (self._toward(spot.at, end) for end in ends if end != spot.at)
                yield from filter(None, (self.leg(spot, step, key) for step in steps))

    def _toward(self, place: Hex, goal: Hex) -> Hex:
        return min(
            self._campaign.neighbors(place),
            key=lambda near: (near.distance(goal), math.dist(near.center, goal.center)),
        )

    def _overland(self, spot: Spot, to: Hex) -> Leg:
        if (leg := self._walked.get((spot, to))) is None:
            leg = self._walked[spot, to] = self._on_foot(spot, to)
        if self.mode in _HELPED and self._is_helped(leg):
            return leg._replace(helped=self._campaign.house.pace.mount_or_boat)
        return leg

    def _on_foot(self, spot: Spot, to: Hex) -> Leg:
        """A Severe hex takes two days, or one by road†. (The Travel Day)"""
        by, reads = self._follows(spot.at, to), self.survey.reads(to)
        if self._travel_class(to, by) is TravelClass.SEVERE:
            return Leg(spot, Spot(to, midway=by is not By.ROAD), by, PACE_ACROSS_COUNTRY, reads)
        pace = PACE_ON_ROAD_OR_RIVER if by in (By.ROAD, By.RIVER) else PACE_ACROSS_COUNTRY
        return Leg(spot, Spot(to), by, pace, reads)

    def _is_helped(self, leg: Leg) -> bool:
        """Mounts help on a road or Open ground, and a boat on a river, but not in a Severe hex†."""
        travel = self._travel_class(leg.end.at, leg.by)
        if travel is TravelClass.SEVERE:
            return False
        if self.mode is Mode.BOAT:
            return self._on_river(leg.start.at, leg.end.at)
        return leg.by is By.ROAD or travel is TravelClass.OPEN

    def _travel_class(self, place: Hex, by: By) -> TravelClass | None:
        if by is By.ROAD:
            campaign = self._campaign
            return ground.travel_class(campaign.hexes[place], campaign.house, on_road=True)
        return self.survey.reads(place).travel_class

    def _afloat(self, spot: Spot, to: Hex) -> Leg:
        """A lake is rowed like a river†. The hex where a party lands is part of the passage†."""
        pace, reads = self._campaign.house.pace, self.survey.reads(to)
        if self.mode is Mode.SAIL:
            return Leg(spot, Spot(to), By.WATER, pace.sail, reads)
        return Leg(spot, Spot(to), By.WATER, PACE_ON_ROAD_OR_RIVER, reads, pace.mount_or_boat)

    def _follows(self, here: Hex, there: Hex) -> By:
        if (here, there) in self._paved:
            return By.ROAD
        if self._on_river(here, there):
            return By.RIVER
        if here not in self.survey.coast:
            return By.COUNTRY
        beside_both = self._water.intersection(here.neighbors(), there.neighbors())
        return By.COAST if beside_both else By.COUNTRY

    def _on_river(self, here: Hex, there: Hex) -> bool:
        hexes = self._campaign.hexes
        one, other = hexes[here], hexes[there]
        downstream = one.river_to == there or other.river_to == here
        return downstream or there in one.river_links or here in other.river_links


# Chances multiply, so their logarithms add. Whole numbers keep equal risks equal.
_RISK = [*(round(-1e9 * math.log(1 - pips / 6)) for pips in range(6)), 10**15]
_ANY_PACE = 1000


class _Point(NamedTuple):
    spot: Spot
    done: int = 0
    room: int = _ANY_PACE


class _Cost(NamedTuple):
    """Compared in this order."""

    first_risk: int = 0
    """The risk again when safety comes first, and otherwise 0."""
    days: int = 0
    saves: int = 0
    risk: int = 0
    legs: int = 0


class _Trail(NamedTuple):
    """What led to a point, last step first. A step of None is a night."""

    step: Leg | None
    before: "_Trail | None"


def spread(paths: Paths, start: Spot) -> Iterator[set[Spot]]:
    """The spots that are first reached on day 0, on day 1, and so on until there are no more."""
    seen, fresh = {start}, {start}
    while fresh:
        yield fresh
        fresh = _a_day_on(paths, fresh, seen, start)
        seen |= fresh


def fewest_days(paths: Paths, start: Spot, goal: Spot, under: int) -> int | None:
    """The days that the fastest way takes, if they are under so many.

    This is `spread`, less each spot from which even the best pace would come too late.
    """
    seen, fresh, pace = {start}, {start}, paths.best_pace(start)
    for days in range(under):
        if goal in fresh:
            return days
        reach = (under - 1 - days) * pace
        in_time = {spot for spot in fresh if spot.at.distance(goal.at) <= reach}
        fresh = _a_day_on(paths, in_time, seen, start)
        seen |= fresh
    return None


def best_way(paths: Paths, start: Spot, goal: Spot, safest: bool) -> list[list[Leg]] | None:
    """The legs of each day, by an A* search.

    A point is taken in the order of its cost with the days added that it must still take, at the
    best pace and in a straight line. That is never too many, so the first way found is the best.
    """
    order, pace = count(), paths.best_pace(start)
    best = {_Point(start): _Cost()}
    queue: list[tuple[tuple[int, ...], int, _Cost, _Point, _Trail | None]]
    queue = [((), 0, _Cost(), _Point(start), None)]
    while queue:
        _, _, cost, point, trail = heapq.heappop(queue)
        if cost != best[point]:
            continue
        if point.spot == goal and not point.done:
            return _days(trail)
        for step, onward, price in _steps(paths, point, cost, point.spot == start, safest):
            if onward not in best or price < best[onward]:
                best[onward] = price
                days = price.days + _days_left(onward, goal, pace)
                rank = (price.first_risk, days, price.saves, price.risk, price.legs)
                heapq.heappush(queue, (rank, next(order), price, onward, _Trail(step, trail)))
    return None


def _days_left(point: _Point, goal: Spot, pace: int) -> int:
    """The fewest new days that could bring a party from a point to the goal."""
    today = point.room - point.done if point.done else 0
    return math.ceil(max(0, point.spot.at.distance(goal.at) - today) / pace)


def _a_day_on(paths: Paths, mornings: set[Spot], seen: set[Spot], start: Spot) -> set[Spot]:
    reached: set[Spot] = set()
    moving, done = dict.fromkeys(mornings, _ANY_PACE), 0
    while moving:
        onward: dict[Spot, int] = {}
        done += 1
        for spot, room in moving.items():
            for leg in paths.legs(spot, spot == start):
                if leg.end not in seen and (pace := min(room, leg.pace + leg.helped)) >= done:
                    reached.add(leg.end)
                    if pace > onward.get(leg.end, done):
                        onward[leg.end] = pace
        moving = onward
    return reached


def _steps(
    paths: Paths, point: _Point, cost: _Cost, setting_out: bool, safest: bool
) -> Iterator[tuple[Leg | None, _Point, _Cost]]:
    """Making camp, and each leg that today still has room for."""
    (spot, done, room), (_, days, saves, risk, legs) = point, cost
    if done:
        night = risk + _RISK[paths.camp_die(spot)]
        yield None, _Point(spot), _Cost(night * safest, days, saves, night, legs)
    for leg in paths.legs(spot, setting_out) if done < room else ():
        if (pace := min(room, leg.pace + leg.helped)) > done:
            more = risk + _RISK[leg.reads.day_die] * leg.enters
            saved = saves + bool(leg.navigation_dc)
            price = _Cost(more * safest, days + (not done), saved, more, legs + 1)
            yield leg, _Point(leg.end, done + 1, pace), price


def _days(trail: _Trail | None) -> list[list[Leg]]:
    days: list[list[Leg]] = []
    while trail:
        if trail.step is None:
            days.append([])
        else:
            days[-1].insert(0, trail.step)
        trail = trail.before
    return days[::-1]
