"""Plots own places, hooks have two ends, and no story is told twice."""

import re
from collections import Counter
from itertools import combinations
from random import Random
from statistics import median

import networkx as nx
import pytest
from worlds import plain, seeds, world

from generator.core.grid import Hex
from generator.king.library.author import Author, pieces_used
from generator.king.library.loading import Library, load_library
from generator.king.library.plot_schema import PartPiece, PlotPiece
from generator.king.library.schema import Hook, Menace, Scene, Situation, texts
from generator.king.library.slots import SLOT
from generator.king.model.fields import prose
from generator.king.model.hexes import Settlement
from generator.king.model.references import Resolver, cited_hexes, references
from generator.king.model.vocabulary import Climate, Depth, Land, Rank, Tone
from generator.king.rules.routes import Router
from generator.king.rules.survey import Survey
from generator.king.worldgen.factions import found_faction
from generator.king.worldgen.options import WorldOptions
from generator.king.worldgen.plot_places import GROWN_VILLAGE, PlaceFinder, Site
from generator.king.worldgen.plots import cross_plots
from generator.king.worldgen.recipe import generate
from generator.king.worldgen.scene_choice import FAR_APART, retold

LIBRARY = load_library()
PLOTS = LIBRARY.pool(PlotPiece, "plots")
LINES = ("line", "summary", "open", "hidden", "site", "hook")


def full(campaign):
    return {at: cell.entry for at, cell in campaign.hexes.items() if cell.depth is Depth.FULL}


def printed(campaign):
    """Each full entry's prose, with the payoffs that are printed in it."""
    answers, resolver = campaign.answers(), Resolver(campaign)
    return {
        at: [
            resolver.expanded(text)
            for text in (
                *(getattr(one, key) for key in LINES),
                *(x.text for x in answers.get(at, ())),
            )
            if text
        ]
        for at, one in full(campaign).items()
    }


def people_in(campaign):
    return {
        at: {one.id for text in lines for one in references(text)} & campaign.people.keys()
        for at, lines in printed(campaign).items()
    }


def test_the_library_has_enough_plots_and_each_varies():
    assert len(PLOTS) >= 48
    for plot in PLOTS:
        assert 5 <= len(plot.part_ids) <= 8, plot.id
        assert len(plot.turns) > 1, plot.id
        assert [step.day for step in plot.steps] == sorted({step.day for step in plot.steps})


def test_what_a_plot_says_of_itself_is_short_enough_for_one_page():
    """A slot prints as about 18 letters. The line of a step or of a person adds some 55."""
    for plot in PLOTS:
        lines = [[x.role, x.wants] for x in plot.people.values()]
        lines += [[x.text, x.news] for x in plot.steps]
        page = [plot.text, plot.secret, plot.ways_in, plot.choices, plot.endings, plot.foiled.text]
        for turn in plot.turns:
            text = " ".join(texts([page, lines]))
            text = re.sub(r"\{turn\.(\w+)\}", lambda slot, turn=turn: turn[slot[1]], text)
            assert len(SLOT.sub("x" * 18, text)) + 55 * len(lines) <= 4300, plot.id


def test_every_slot_of_a_plot_is_one_that_its_casting_fills():
    for plot in PLOTS:
        used = {root for text in texts(plot) for root, _ in SLOT.findall(text)}
        sides = {side for side in ("first", "second") if getattr(plot, side)}
        assert used & {"first", "second"} <= sides, plot.id
        assert plot.menace or used.isdisjoint(["menace", "people"]), plot.id
        assert not plot.menace or f"menaces/{plot.menace}" in LIBRARY.pieces, plot.id


def test_every_hook_in_the_library_is_written_with_its_payoff():
    scenes = [LIBRARY.scene(key) for key in LIBRARY.pieces]
    scenes += [part for plot in PLOTS for part in plot.parts]
    hooks = [hook for scene in scenes if isinstance(scene, Scene) for hook in scene.hook]
    assert [hook.text for hook in hooks if not hook.payoff] == []


def test_a_world_has_four_to_six_plots_that_own_about_half_its_entries(campaign):
    plots = campaign.plots.values()
    assert 4 <= len(plots) <= (6 if len(campaign.land()) < 450 else 9)
    assert sum(plot.great for plot in plots) == 1
    owned = [part.at for plot in plots for part in plot.parts]
    assert len(owned) == len(set(owned)) and set(owned) <= full(campaign).keys()
    assert 0.4 <= len(owned) / len(full(campaign)) <= 0.6
    assert not campaign.conflicts


def test_a_stronghold_on_an_islet_still_has_its_great_plot():
    worlds = (world(seed, land=Land.ISLANDS) for seed in seeds(2, 30))
    assert all(any(plot.great for plot in one.plots.values()) for one in worlds)


def test_the_great_plot_holds_the_worst_menace_the_relic_and_a_people(campaign):
    [great] = [plot for plot in campaign.plots.values() if plot.great]
    cells = [campaign.hexes[part.at] for part in great.parts]
    worst = max(one.tier for one in campaign.factions.values() if one.is_menace)
    assert any(cell.stronghold and cell.stronghold.tier == worst for cell in cells)
    assert any(cell.settlement and cell.settlement.people for cell in cells)
    assert campaign.history.relic.at in [part.at for part in great.parts]
    assert "[[relic]]" in campaign.hexes[campaign.history.relic.at].entry.site


def test_the_great_plots_dungeons_tell_no_story_but_their_own(campaign):
    [great] = [plot for plot in campaign.plots.values() if plot.great]
    for place in (campaign.factions[great.cast["menace"]].seat, campaign.history.relic.at):
        cell = campaign.hexes[place]
        own = (cell.entry.origin, f"interiors/{LIBRARY.scene(cell.entry.origin).plan}/")
        assert all(area.origin.startswith(own) for area in cell.plan.areas)


def test_from_any_part_a_party_can_walk_to_the_heart_of_a_plot(campaign):
    lines = printed(campaign)
    for plot in campaign.plots.values():
        own = {part.at for part in plot.parts}
        leads = nx.DiGraph(
            (at, to) for at in own for text in lines[at] for to in cited_hexes(text) if to in own
        )
        heart = max(nx.strongly_connected_components(leads), key=len)
        assert len(heart) >= len(own) - 1, plot.name
        assert all(campaign.hexes[at].entry.hook_to in own - {at} for at in own), plot.name


def test_nothing_of_a_plot_is_left_unwritten(campaign):
    for plot in campaign.plots.values():
        assert all(prose(plot.model_copy(update={"crossings": []}))), plot.name
        assert plot.text and plot.secret and len(plot.ways_in) >= 2
        assert all(step.text and step.news for step in plot.steps)
        assert all(one.summary for step in plot.steps for one in step.aftermath)
        for part in plot.parts:
            entry = campaign.hexes[part.at].entry
            assert entry.line and entry.summary and entry.open, plot.name


def test_plots_cross(campaign):
    crossings = [one for plot in campaign.plots.values() for one in plot.crossings]
    people = people_in(campaign)
    assert len(crossings) >= 2
    assert all(one.person in people[one.at] & people[one.to] for one in crossings)


def test_a_wry_plot_leaves_no_joke_in_a_grim_one():
    campaign = world(seeds(1, 1)[0]).model_copy(deep=True)
    keys = list(campaign.plots)
    for plot in campaign.plots.values():
        plot.tone, plot.crossings = Tone.GRIM, []
    author = Author(campaign, LIBRARY)
    cross_plots(author, keys)
    joker = next(key for key in keys if campaign.plots[key].crossings)
    campaign.plots[joker].tone, campaign.plots[joker].crossings = Tone.WRY, []
    cross_plots(author, [joker])
    assert campaign.plots[joker].crossings == []


def test_a_payoff_names_a_person_in_full_once(campaign):
    cast = Author(campaign.model_copy(deep=True), LIBRARY).cast(campaign.start, "test")
    cast.tell("{woman} waits.")
    key = cast.people["woman"]
    assert cast.tell("{woman}; {woman}", elsewhere=True) == f"[[{key}]]; [[{key}|first]]"


def test_a_hook_names_what_it_speaks_of():
    """It follows a HIDDEN, a crossing or another story's SITE, where a pronoun would point."""
    pronoun = re.compile(r"(He|She|His|Her|They|Their|Its?|One of them)\b")
    plots = [*PLOTS, *LIBRARY.pool(PlotPiece, "quarrels")]
    hooks = [(x.id, hook.text) for x in plots for one in (*x.parts, *x.ties) for hook in one.hook]
    assert [(key, text) for key, text in hooks if pronoun.match(text)] == []


def test_no_plot_takes_the_name_of_one_of_its_own_places():
    for plot in PLOTS:
        places = {name.lower() for part in plot.parts for name in part.name or ()}
        assert places.isdisjoint(map(str.lower, plot.name)), plot.id


def test_a_hook_passes_over_crowded_places_but_keeps_within_its_reach():
    campaign = world(seeds(1, 1)[0])
    author, start = Author(campaign, LIBRARY), campaign.start
    nearest = author.landmarks.near(start, "wild")[:5]
    *crowded, quiet = [at for at in nearest if author.can_lead(start, at, start.distance(at))]
    author.crowding = Counter(dict.fromkeys(crowded, 9))

    def leads_to(reach):
        hook = Hook(text="Go to {wild}.", payoff="Someone waits.", reach=reach)
        return author.cast(start, "test").leads([hook])[0].to

    assert leads_to(start.distance(quiet)) not in crowded
    assert start.distance(leads_to(start.distance(crowded[0]))) == start.distance(crowded[0])


def parts_cast(campaign):
    """Each part that the library has written, with its plot and its hex."""
    for plot in campaign.plots.values():
        for part in LIBRARY.pieces[plot.origin].parts:
            if part.id in plot.cast:
                yield plot, part, Hex.parse(plot.cast[part.id])


def test_every_settlement_in_a_plot_gives_its_sizes_and_every_seat_its_want():
    for part in (part for plot in PLOTS for part in plot.parts):
        assert part.ranks or part.kind not in ("settlement", "seat"), part.line
        assert part.want or part.kind != "seat", part.line


def test_a_great_plot_suits_whatever_settlements_stand_by_its_stronghold():
    sizes = {"settlement": {"hamlet", Rank.VILLAGE}, "seat": set(Rank) - {Rank.RUIN}}
    for part in (part for plot in PLOTS if plot.menace for part in plot.parts):
        assert sizes.get(part.kind, set()) <= set(part.ranks), part.line


def test_a_part_is_cast_on_a_settlement_of_its_size(campaign):
    for _, part, at in parts_cast(campaign):
        assert not part.ranks or (campaign.hexes[at].rank or "hamlet") in part.ranks, part.line


@pytest.mark.parametrize(
    ("ranks", "may_settle", "found"),
    [
        (["village"], False, Site(Hex(4, 4))),
        (["small town"], True, Site(Hex(4, 4), GROWN_VILLAGE, Rank.SMALL_TOWN)),
        (["small town"], False, None),
        (["city"], True, None),
    ],
)
def test_only_a_new_world_grows_a_village_for_a_part(ranks, may_settle, found):
    campaign = plain()
    campaign.hexes[Hex(4, 4)].settlement = Settlement(rank=Rank.VILLAGE)
    plot, part = next((x, one) for x in PLOTS for one in x.parts if one.kind == "settlement")
    part = PartPiece(**{**part.model_dump(), "ranks": ranks, "ground": ["any"], "needs": []})
    plot = plot.model_copy(update={"parts": [part], "ties": []})
    finder = PlaceFinder(Author(campaign, LIBRARY), may_settle)
    assert finder.find(plot, Hex(4, 4), {}, Random(1)) == (found and {part.id: found})


def test_a_faction_wants_what_its_seat_shows_in_a_plot(campaign):
    for plot, part, at in parts_cast(campaign):
        if part.kind == "seat":
            key = plot.cast[part.side]
            faction = campaign.factions[key]
            assert faction.want == part.want and not faction.rewritten
            assert {faction.head_id, faction.second_id} <= people_in(campaign)[at]
            assert f"[[{key}|want]]" not in campaign.hexes[at].entry.summary


def test_no_other_story_leads_into_a_plots_wild_places_or_a_peoples_village(campaign):
    cells = campaign.hexes
    apart = {at for _, part, at in parts_cast(campaign) if part.kind in ("wild", "ruin")}
    apart |= {at for at in cells if cells[at].stronghold and campaign.plots_at(at)}
    apart |= {at for at in campaign.living() if cells[at].settlement.people}
    strays = (one.hook_to for at, one in full(campaign).items() if not campaign.plots_at(at))
    assert apart.isdisjoint(strays)


def test_a_hook_is_a_short_walk_to_something_that_waits(campaign):
    hooks = {at: one for at, one in full(campaign).items() if one.hook}
    answers = campaign.answers()
    answered = [at for at, one in hooks.items() if at in dict(answers.get(one.hook_to, ()))]
    assert len(answered) >= 0.9 * len(hooks)
    assert all(hooks[at].hook_to in full(campaign) for at in answered)
    assert median(at.distance(hooks[at].hook_to) for at in answered) <= 3


def test_no_hook_outruns_its_story_and_no_entry_is_buried_in_payoffs(campaign):
    hooks = {at: one for at, one in full(campaign).items() if one.hook_to}
    strays = {at: one for at, one in hooks.items() if not campaign.plots_at(at)}
    for at, entry in strays.items():
        if scene := LIBRARY.scene(entry.origin):
            assert at.distance(entry.hook_to) <= max(one.reach or 8 for one in scene.hook)
    for at, count in Counter(one.hook_to for one in strays.values()).items():
        assert count <= (1 if campaign.plots_at(at) else 3)
    scenes = {at: LIBRARY.scene(one.origin) for at, one in full(campaign).items()}
    assert len(hooks) >= 0.8 * sum(bool(one and one.hook) for one in scenes.values())


def test_a_deadline_can_be_met_on_foot():
    worlds = (world(f"sweep {number}") for number in range(6))
    campaign = next(x for x in worlds if any(one.hook_days for one in full(x).values()))
    router = Router(Survey(campaign))
    timed = {at: one for at, one in full(campaign).items() if one.hook_days}
    for at, one in timed.items():
        assert router.days_between([at, one.hook_to])[at, one.hook_to] < one.hook_days


def test_every_seat_shows_its_faction_and_its_head(campaign):
    people, resolver = people_in(campaign), Resolver(campaign)
    for key, faction in campaign.factions.items():
        assert faction.head_id in people[faction.seat], key
        assert key in {one.id for one in references(resolver.line(faction.seat))}


def test_people_recur_and_entries_vary_in_shape(campaign):
    people, resolver = people_in(campaign), Resolver(campaign)
    hexes = Counter(key for found in people.values() for key in found)
    assert sum(count > 1 for count in hexes.values()) >= 0.25 * len(hexes)
    assert sum(len(found) == 2 for found in people.values()) < 0.45 * len(people)
    words = [len(resolver.text(" ".join(x)).split()) for x in printed(campaign).values()]
    assert sum(count < 100 for count in words) >= 0.1 * len(words)
    assert sum(count > 250 for count in words) >= 0.1 * len(words)


def test_there_is_plenty_to_do_near_the_start(campaign):
    assert sum(0 < campaign.start.distance(at) <= 2 for at in full(campaign)) >= 4


def test_nobody_acts_elsewhere_who_is_laid_up_at_home(campaign):
    absent = {f"[[{at}|ruler]]" for at in Author(campaign, LIBRARY).absent_rulers}
    assert not any(ruler in text for ruler in absent for text in prose(campaign))


def test_the_history_and_the_faiths_leave_their_own_marks(campaign):
    pieces = (LIBRARY.pieces.get(one.origin) for one in full(campaign).values())
    owners = {key for piece in pieces if piece for key in piece.belongs_to}
    assert {campaign.history.founders.origin, campaign.history.fall.origin} <= owners
    assert campaign.faiths and all(faith.holy_places for faith in campaign.faiths.values())


def test_a_holy_place_follows_its_faiths_name(campaign):
    for key, faith in campaign.faiths.items():
        for place in faith.holy_places:
            assert f"[[{key}]]" in campaign.hexes[place].entry.line


@pytest.mark.parametrize(
    "card", [one for one in LIBRARY.pool(Menace, "menaces") if one.head_style], ids=lambda x: x.id
)
def test_a_head_who_is_not_human_is_not_named_like_the_neighbors(card):
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    author = Author(campaign, LIBRARY)
    key = found_faction(author, card.type, 4, campaign.land()[0], card_id=card.id)
    name = campaign.people[campaign.factions[key].head_id].name
    assert name.partition(" ")[2] in LIBRARY.pieces[f"styles/{card.head_style}"].families


def test_neighboring_regions_have_kindred_names(campaign):
    styles = {region.style for region in campaign.regions.values()}
    for one, other in combinations(styles, 2):
        assert other in LIBRARY.pieces[f"styles/{one}"].kindred


def test_no_story_is_told_twice(campaign):
    assert retold(campaign) == []


def test_a_huge_map_tells_a_wild_story_again_only_far_away():
    """The whole library is enough for such a map, so this one has half of its situations."""
    left_out = {one.id for one in LIBRARY.pool(Situation, "situations")[::2]}
    library = Library(one for one in LIBRARY.pieces.values() if one.id not in left_out)
    options = WorldOptions(columns=64, rows=44, climate=Climate.ARID, land=Land.INLAND)
    campaign = generate("huge", options, library)
    again = retold(campaign)
    assert again
    assert min(a.distance(b) for at in again for a, b in combinations(at, 2)) >= FAR_APART


def test_a_world_can_avoid_what_an_earlier_one_used():
    first = world(seeds(1, 1)[0])
    second = generate("second", WorldOptions(avoid=pieces_used([first])), LIBRARY)
    old, new = ({one.origin for one in full(campaign).values()} for campaign in (first, second))
    assert len(old & new) <= 0.03 * len(new)
