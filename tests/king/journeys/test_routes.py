"""The fastest and the safest way, and the exact odds on each."""

import math
from collections import Counter
from fractions import Fraction

import networkx
import pytest
from king.journeys.scripted import Land, at, party
from worlds import world

from generator.core.errors import HexbookError
from generator.king.books.journey.wording import chance, totals
from generator.king.model.house import House
from generator.king.model.vocabulary import Season
from generator.king.rules.journey.course import Orders
from generator.king.rules.journey.log import Log, seeded
from generator.king.rules.journey.meetings import check_once
from generator.king.rules.journey.trip import Trip, play
from generator.king.rules.pace import Mode, Spot, one_day
from generator.king.rules.party import Position
from generator.king.rules.paths import fewest_days
from generator.king.rules.routes import Aim, Router
from generator.king.rules.survey import Survey


def within_chance(hits, tries, odds):
    """Within four standard deviations."""
    return abs(hits - tries * odds) <= 4 * math.sqrt(tries * odds * (1 - odds))


def test_a_route_counts_its_days_saves_dry_days_and_odds():
    land = Land("desert").set(at(4), well=True).set(at(5), biome="mountains")
    route = land.router.route(at(2), at(5))
    assert (len(route.days), route.saves, route.dry_days) == (4, [11, 11, 13], 1)
    assert route.quiet == Fraction(4 * 5 * 4, 6**3) * Fraction(5, 6) ** 4
    assert totals(route) == (
        "4 days, 3 hexes; 3 Navigation saves (2 at DC 11†, 1 at DC 13†); 1 dry day; no tolls"
    )


def test_a_route_below_lists_its_tolls():
    route = Land().way_below().router.route(at(1), at(12), Mode.BELOW)
    assert (len(route.days), [mouth.toll for mouth in route.tolls]) == (5, ["A coin.", "A song."])


def test_the_safest_way_goes_round_corrupted_ground():
    land = Land()
    for row in range(3, 8):
        land.set(at(row), corrupted=True)
    fastest, safest = (land.router.route(at(2), at(8), aim=aim) for aim in Aim)
    assert (len(fastest.days), len(safest.days)) == (6, 7)
    assert safest.quiet == Fraction(4 * 5, 36) ** 7 > fastest.quiet


def test_the_safest_way_halts_early_under_a_roof():
    land = Land().road().set(at(3), steading=True).set(at(5), steading=True)
    route = land.router.route(at(2), at(5), aim=Aim.SAFEST)
    assert [day.end.at.row for day in route.days] == [3, 5]


@pytest.mark.parametrize("mode", list(Mode))
def test_both_searches_agree_with_a_graph_of_every_possible_day(mode):
    router = Router(Survey(world("small", columns=12, rows=9)))
    paths, towns = router.paths[mode], router.survey.campaign.living()
    start, graph = Spot(towns[0]), networkx.DiGraph()
    mornings = [start]
    for morning in mornings:
        days = [[leg] for leg in paths.legs(morning)]
        for day in days:
            end = day[-1].end
            dice = [paths.camp_die(end), *(leg.reads.day_die for leg in day if leg.enters)]
            risk = -sum(math.log(1 - pips / 6) for pips in dice)
            mornings += [end] * (end not in graph and end != start)
            known = graph.get_edge_data(morning, end, {"risk": math.inf})["risk"]
            graph.add_edge(morning, end, risk=min(risk, known))
            longer = ([*day, leg] for leg in paths.legs(end))
            days += (legs for legs in longer if one_day(legs) == legs)
    fewest = networkx.shortest_path_length(graph, start)
    least_risk = networkx.shortest_path_length(graph, start, weight="risk")
    goals = [town for town in towns if Spot(town) in fewest]
    assert len(goals) > 2
    assert router.days_from(start.at, towns, mode) == {one: fewest[Spot(one)] for one in goals}
    for goal in goals:
        days = fewest[Spot(goal)]
        assert len(router.route(start, goal, mode).days) == days
        assert fewest_days(paths, start, Spot(goal), under=days + 1) == days
        assert fewest_days(paths, start, Spot(goal), under=days) is None
        quiet = router.route(start, goal, mode, Aim.SAFEST).quiet
        assert quiet == pytest.approx(math.exp(-least_risk[Spot(goal)]))


@pytest.mark.parametrize("pace", [{}, {"sail": 1, "mount_or_boat": 0}, {"mount_or_boat": 3}])
def test_no_leg_is_quicker_than_the_pace_by_which_searches_give_up(pace):
    campaign = world("small", columns=12, rows=9).model_copy(
        update={"house": House.model_validate({"pace": pace})}
    )
    for paths in Router(Survey(campaign)).paths.values():
        for spot in map(Spot, campaign.hexes):
            legs = paths.legs(spot, setting_out=True)
            assert all(leg.pace + leg.helped <= paths.best_pace(spot) for leg in legs)


def test_days_between_leaves_out_pairs_with_no_way():
    table = Land().water(5).router.days_between([at(1), at(3), at(9)])
    assert {pair: days for pair, days in table.items() if days} == {
        (at(1), at(3)): 2,
        (at(3), at(1)): 2,
    }


@pytest.mark.parametrize(
    ("land", "goal", "mode", "cause", "modes"),
    [
        (Land().water(3), 3, Mode.FOOT, r"on foot: \(3,3\) is sea.", ["sail"]),
        (Land().water(3), 9, Mode.BOAT, "water lies between them.", ["sail"]),
        (Land().water(5, biome="lake"), 9, Mode.FOOT, "between them.", ["boat"]),
        (Land().water(5).way_below(), 9, Mode.MOUNTED, "between them.", ["below"]),
        (Land().water(5), 9, Mode.SAIL, "no living settlement to board a ship at.$", []),
    ],
)
def test_an_unreachable_goal_is_told_with_its_cause(land, goal, mode, cause, modes):
    with pytest.raises(HexbookError, match=cause) as refusal:
        land.router.route(at(2), at(goal), mode)
    assert refusal.value.modes[:1] == modes


def test_a_ship_is_boarded_at_a_living_settlement():
    route = Land().water(5).town(at(4, 5)).router.route(at(2), at(6), Mode.SAIL)
    assert at(4, 5) in route.hexes


@pytest.mark.parametrize(
    ("goal", "corrupted", "said"),
    [
        (1, False, "100%"),
        (2, False, "55.6% (exactly 5/9)"),
        (8, False, "1.6% (exactly (5/6)^7 × (4/6)^7)"),
        (6, True, "about 1 in 243 (exactly 1/243)"),
    ],
)
def test_the_chance_of_meeting_nothing_is_always_given_exactly(goal, corrupted, said):
    land = Land(evil=5 * corrupted)
    assert chance(land.router.route(at(1), at(goal))) == said


def test_journeys_meet_nothing_as_often_as_the_route_says():
    router = Land().road(last=4).set(at(5), corrupted=True).router
    trip = Trip.planned(router, party(), Position(at=at(2)), at(5), Orders(Season.SUMMER))
    journeys = [play(trip, Log(seeded(str(seed)))) for seed in range(600)]
    assert trip.route.quiet == Fraction(5, 6) ** 3 * Fraction(3, 6) * Fraction(4, 6)
    assert within_chance(sum(not one.count("distance") for one in journeys), 600, trip.route.quiet)


def test_corrupted_ground_hits_and_draws_its_rows_at_the_exact_odds():
    survey = Land().set(at(3), corrupted=True).router.survey
    days = [check_once(survey, at(3), Log(seeded(str(seed)))) for seed in range(3000)]
    draws = [(day.of("row 8") or day.of("table")) for day in days]
    rows = Counter(drawn[0].facts["row"] for drawn in draws if drawn)
    assert within_chance(rows.total(), 3000, 3 / 6)
    for row in range(1, 13):
        assert within_chance(rows[row], rows.total(), (2 * row - 1) / 144)
