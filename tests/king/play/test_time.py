from functools import cache

import pytest
from worlds import seeds, world

from generator.core.errors import HexbookError
from generator.king.books.views.catalog import view_of_hex
from generator.king.books.views.plain_text import as_text
from generator.king.books.views.viewer import Viewer
from generator.king.model.chronicle import UpheavalKind
from generator.king.model.file import as_data, dumps, loads, save
from generator.king.model.plots import Aftermath
from generator.king.model.powers import Effect, Now
from generator.king.model.references import Resolver, refer
from generator.king.play import upheavals
from generator.king.play.check import check
from generator.king.play.edit import apply, operation
from generator.king.play.operations import advance, clear, journal, note, person, plot, succeed
from generator.king.rules import turn
from generator.king.rules.calendar import date_of


def small(seed="time"):
    return world(seed, columns=16, rows=12).model_copy(deep=True)


def after(campaign, *operations):
    return apply(campaign, *operations, seed="s").campaign


@cache
def a_year_on():
    return after(small(), advance(360))


def page(campaign, place):
    viewer = Viewer(campaign)
    groups = as_text(viewer, view_of_hex(viewer, place))
    return "\n".join(f"{label}: {text}" for group in groups for label, text in group)


def free_town(campaign):
    return next(at for at in campaign.living() if not campaign.plots_at(at))


@operation
def upheave(edit, place, kind):
    menace = next(key for key, one in edit.campaign.factions.items() if one.is_menace)
    upheavals.upheave(edit, place, kind, menace)


@operation
def restore(edit, place):
    upheavals.restore(edit, place)


@pytest.mark.parametrize(
    "day, date", [(0, "1 Summer, year 1"), (179, "90 Autumn, year 1"), (270, "1 Spring, year 2")]
)
def test_the_calendar(day, date):
    assert str(date_of(day, small().house)) == date


def test_each_region_has_one_turn_a_month():
    campaign = small()
    due = [key for day in range(31, 61) for key in turn.regions_due(campaign, day)]
    assert due == list(campaign.regions)


def test_time_passed_in_two_sittings_is_the_same_time():
    halfway = loads(dumps(after(small(), advance(130))))
    assert as_data(after(halfway, advance(230))) == as_data(a_year_on())


@pytest.mark.parametrize("seed", seeds(1, 10))
def test_years_leave_a_campaign_that_checks_clean(seed, tmp_path):
    save(small(seed), tmp_path / "before.toml")
    save(after(small(seed), advance(900)), tmp_path / "after.toml")
    before, later = (check(tmp_path / f"{name}.toml", ()) for name in ("before", "after"))
    assert (len(later.mistakes), later.gaps, later.likely_slips) == (len(before.mistakes), [], [])


def test_nothing_that_time_writes_looks_like_the_gms():
    campaign = a_year_on()
    entries = [cell.entry for cell in campaign.hexes.values() if cell.entry]
    things = [*entries, *campaign.plots.values(), *campaign.factions.values(), *campaign.chronicle]
    assert [one for one in things if one.rewritten] == []


def test_a_plot_takes_its_steps_and_ends():
    campaign = a_year_on()
    for key in small().plots:
        one = campaign.plots[key]
        assert one.ended and all(step.done for step in one.steps)
        assert not any(campaign.people[dead].alive for step in one.steps for dead in step.dies)
        days = {happening.day for happening in campaign.chronicle if happening.about == key}
        assert days == {step.day for step in one.steps}


@pytest.mark.parametrize("site", [None, "The cellar (tier 1). It is empty."])
def test_an_aftermath_ends_what_waited_there_and_may_tell_a_plans_site_anew(site):
    campaign = small()
    story = next(one for one in campaign.plots.values() if one.great)
    place, step = campaign.history.relic.at, story.steps[0]
    step.aftermath = [Aftermath(at=place, line="A pit.", summary="Gone.", open="Dust.", site=site)]
    old, later = campaign.hexes[place].entry, after(campaign, advance(step.day))
    new = later.hexes[place].entry
    assert (new.site, new.foes) == ((site, []) if site else (old.site, old.foes))
    assert place in campaign.answers() and place not in later.answers()


def test_a_new_plot_grows_from_an_ended_one():
    campaign = small()
    foiled = after(campaign, *(plot(key, foil=True) for key in campaign.plots))
    grown = [one for one in after(foiled, advance(90)).plots.values() if not one.ended]
    assert grown and grown[0].follows in campaign.plots
    assert all(step.day > 30 for step in grown[0].steps)


def test_a_delay_moves_only_the_steps_to_come():
    key, first = next(iter(small().plots.items()))
    days = [step.day for step in first.steps]
    later = after(small(), advance(days[0]), plot(key, delay=20)).plots[key]
    assert [step.day for step in later.steps] == [days[0], *(day + 20 for day in days[1:])]
    assert not later.rewritten


def test_a_foiled_plot_takes_no_more_steps_and_says_so_at_its_places():
    key, first = next(iter(small().plots.items()))
    campaign = after(small(), plot(key, foil=True), advance(first.steps[0].day))
    assert not any(step.done for step in campaign.plots[key].steps)
    outcome = Resolver(campaign).text(first.foiled.text)
    assert all(outcome in page(campaign, part.at) for part in first.parts)
    with pytest.raises(HexbookError, match="ended already"):
        after(campaign, plot(key, delay=1))


def test_clearing_the_great_menace_foils_its_plot_and_rewrites_its_seat():
    campaign = small()
    key, great = next((key, one) for key, one in campaign.plots.items() if one.great)
    seat = campaign.factions[great.cast["menace"]].seat
    later = after(campaign, clear(great.cast["menace"]))
    assert later.plots[key].was_foiled
    assert later.hexes[seat].entry.origin.startswith("upheavals/cleared")
    assert not later.hexes[seat].entry.garrison


@pytest.mark.parametrize("kind", ["beset", "sacked", "occupied"])
def test_a_harmed_town_is_rewritten_and_later_restored(kind):
    campaign = small()
    place = free_town(campaign)
    old = campaign.hexes[place].entry
    harmed = after(campaign, upheave(place, UpheavalKind(kind)))
    cell = harmed.hexes[place]
    assert cell.entry.origin.startswith(f"upheavals/{kind}")
    assert cell.settlement.table[0].origin == cell.entry.origin
    assert Resolver(harmed).text(old.open) not in page(harmed, place)
    viewer = Viewer(harmed)
    assert not cell.town or viewer.text(harmed.upheavals[place].marks[0]) in page(harmed, place)
    mended = after(harmed, restore(place)).hexes[place]
    assert mended.entry.summary == old.summary and not mended.entry.rewritten
    assert all(row.origin.startswith("street/") for row in mended.settlement.table)


def test_the_gms_entry_outlasts_a_sack_and_is_listed():
    campaign = small()
    place = free_town(campaign)
    campaign.hexes[place].entry.summary = "Market day."
    account = apply(campaign, upheave(place, UpheavalKind.SACKED))
    assert account.campaign.hexes[place].entry.summary == "Market day."
    assert ("hexes", str(place), "entry") in account.stale
    assert "DAY 0: " in page(account.campaign, place)


@pytest.mark.parametrize("ending", [None, "rebuilt", "lost"])
def test_the_gms_words_in_an_upheaval_outlast_it(ending):
    campaign = small()
    place = free_town(campaign)
    then = upheave(place, UpheavalKind(ending)) if ending else restore(place)
    sacked = after(campaign, upheave(place, UpheavalKind.SACKED))
    assert after(sacked, then).hexes[place].note is None
    sacked.upheavals[place].marks[0] = "Only the oven stands."
    sacked.upheavals[place].before.hidden = "The baker is a spy."
    later = after(sacked, then)
    assert "Only the oven stands." in later.hexes[place].note
    if ending == "rebuilt":
        later = after(later, restore(place))
    assert "The baker is a spy." in page(later, place)
    assert later.hexes[place].entry.rewritten is (ending != "lost")


def test_time_leaves_a_locked_region_and_the_gms_now_alone():
    campaign = small()
    locked, *others = campaign.regions
    campaign.regions[locked].locked = True
    for key in others:
        campaign.regions[key].now = Now(name="Mine", effect=Effect(kind="note"))
    later = after(campaign, advance(360))
    assert later.regions[locked] == campaign.regions[locked]
    assert all(later.hexes[at] == campaign.hexes[at] for at in campaign.hexes_of(locked))
    assert {later.regions[key].now.name for key in others} == {"Mine"}


def test_a_dead_head_is_succeeded_and_marked_wherever_named():
    campaign = small()
    key, card = next((key, one) for key, one in campaign.factions.items() if not one.is_menace)
    later = after(campaign, person(card.head_id, dead=True))
    assert later.factions[key].head_id == card.second_id
    name = campaign.people[card.head_id].name
    assert Resolver(later).text(f"{refer(card.head_id)} waits.") == f"{name} (now dead) waits."
    with pytest.raises(HexbookError, match="dead already"):
        after(later, person(card.head_id, dead=True))


def test_someone_who_has_moved_is_in_one_place():
    campaign = small()
    key, one = next(iter(campaign.people.items()))
    place = next(at for at in campaign.living() if at != one.home)
    later = after(campaign, person(key, at=str(place)))
    assert Resolver(later).text(refer(key)) == f"{one.name} (now at {place})"
    assert f"{one.name} has moved" in page(later, place)
    back = after(later, person(key, at=str(one.home)))
    assert Resolver(back).text(refer(key)) == one.name


def test_a_succession_keeps_what_the_gm_wrote_of_the_old_head():
    campaign = small()
    key, card = next(iter(campaign.factions.items()))
    card.head += ", who owes Wren a horse"
    later = after(campaign, succeed(key))
    assert "owes Wren a horse" in later.notes[card.head_id]
    assert card.head_id in later.people


def test_notes_and_the_journal_are_kept_and_dated():
    key = next(iter(small().factions))
    later = after(
        small(), advance(3), journal("We swore."), note(key, "Owed."), note(key, "Twice.")
    )
    assert [(one.day, one.text) for one in later.journal] == [(3, "We swore.")]
    assert later.notes == {key: "Owed. Twice."}


def test_news_takes_a_day_a_hex():
    campaign = a_year_on()
    heard = [one for one in campaign.chronicle if one.news and one.news.heard is not None]
    assert heard
    for one in heard:
        distance = one.at.distance(campaign.start)
        assert (one.news.heard - one.day, one.news.garbled) == (distance, distance > turn.EARSHOT)


@pytest.mark.parametrize("days", ["-1", "100000", "soon"])
def test_an_absurd_number_of_days_is_refused(made, days):
    made("advance", "--days", days, fails=True)


def test_one_undo_takes_an_advance_back(made):
    text = made.text
    assert "It is day 40" in made("advance", "--days", "40")
    made("undo")
    assert made.text == text


def test_a_format_1_campaign_advances_by_its_cards(played):
    played("advance", "--days", "95")
    campaign = played.campaign
    menaces = [key for key, one in campaign.factions.items() if one.next and not one.cleared]
    assert campaign.day == 95 and not campaign.plots and campaign.chronicle
    assert all(campaign.progress[key].steps == len(campaign.factions[key].next) for key in menaces)
