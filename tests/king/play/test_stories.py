"""Rolling a plot, one of its parts or the history again, and giving an old campaign plots."""

from pathlib import Path

import pytest
from worlds import world

from generator import HexbookError, apply, load_campaign, operations
from generator.king.library.loading import load_library
from generator.king.model.fields import prose
from generator.king.model.references import Resolver, references
from generator.king.model.vocabulary import Depth
from generator.king.play import events


@pytest.fixture(scope="module")
def campaign():
    return world("stories", columns=22, rows=16)


def a_plot(campaign, great=False):
    return next((key, one) for key, one in campaign.plots.items() if one.great == great)


def assert_whole(campaign):
    resolver = Resolver(campaign)
    assert [
        x for text in prose(campaign) for x in references(text) if not resolver.resolve(x)
    ] == []
    for place in campaign.answers():
        assert campaign.hexes[place].depth is Depth.FULL
    for plot in campaign.plots.values():
        own = {part.at for part in plot.parts}
        assert all(campaign.hexes[at].entry.hook_to in own for at in own)
        assert not plot.rewritten


@pytest.mark.parametrize("great", [False, True])
def test_a_plot_is_replaced_and_the_others_keep_their_parts(campaign, great):
    key, old = a_plot(campaign, great)
    after = apply(campaign, operations.reroll(old.name), seed="again").campaign
    [new] = [one for name, one in after.plots.items() if name not in campaign.plots]
    assert key not in after.plots and new.origin != old.origin and new.great == great
    assert all(one.parts == after.plots[x].parts for x, one in campaign.plots.items() if x != key)
    assert all(after.hexes[part.at].depth is Depth.FULL for part in old.parts)
    assert not {actor.person for actor in old.actors} & after.people.keys()
    assert_whole(after)


def seat_in_a_plot():
    """A world, one of its lesser plots, and the id of a faction whose seat is a part of it."""
    pieces = load_library().pieces
    return next(
        (campaign, plot, plot.cast[part.side])
        for campaign in (world(f"sweep {number}") for number in range(6))
        for plot in campaign.plots.values()
        for part in pieces[plot.origin].parts
        if part.kind == "seat" and not plot.great
    )


def test_a_faction_gives_up_the_want_of_a_plot_that_is_replaced():
    campaign, plot, key = seat_in_a_plot()
    after = apply(campaign, operations.reroll(plot.name), seed="again").campaign
    assert after.factions[key].want not in (None, campaign.factions[key].want)


def test_a_plot_never_replaces_a_want_that_the_gm_wrote():
    campaign, _, key = seat_in_a_plot()
    campaign = campaign.model_copy(deep=True)
    faction = campaign.factions[key]
    faction.want = "To own every ferry."
    after = apply(campaign, operations.reroll(str(faction.seat)), seed="again").campaign
    assert after.factions[key].want == "To own every ferry."
    assert "To own every ferry." in Resolver(after).text(after.hexes[faction.seat].entry.summary)


def test_one_part_of_the_gms_protects_the_whole_plot(campaign):
    _, plot = a_plot(campaign)
    noted = apply(campaign, operations.note(str(plot.parts[1].at), "They were here.")).campaign
    with pytest.raises(HexbookError, match="has a note"):
        apply(noted, operations.reroll(plot.name))


def test_a_part_is_told_again_with_the_same_people_and_clock(campaign):
    key, plot = a_plot(campaign)
    place = plot.parts[0].at
    after = apply(campaign, operations.reroll(str(place)), seed="again").campaign
    assert after.hexes[place].entry.origin == campaign.hexes[place].entry.origin
    assert after.plots[key].actors == plot.actors
    assert [step.day for step in after.plots[key].steps] == [step.day for step in plot.steps]
    assert_whole(after)


def test_a_new_history_brings_its_own_ruins_and_keeps_the_plots(campaign):
    after = apply(campaign, operations.reroll("history"), seed="again").campaign
    old, new = campaign.history, after.history
    assert new.founders.origin != old.founders.origin and new.fall.origin != old.fall.origin
    assert after.hexes[old.relic.at].entry.origin == new.founders.origin
    assert after.plots.keys() == campaign.plots.keys()
    assert old.founders.works not in " ".join(map(Resolver(after).text, prose(after.history)))
    assert_whole(after)


def test_an_old_campaign_gets_plots_only_when_asked_and_only_on_empty_hexes():
    old = load_campaign(Path(__file__).parent / "fixtures" / "played-format-1.toml")
    assert not apply(old, operations.fill(), seed="x").campaign.plots
    after = apply(old, operations.fill(plots=True), seed="x").campaign
    parts = [part.at for plot in after.plots.values() for part in plot.parts]
    assert parts and not any(old.hexes[at].entry for at in parts)
    assert after.conflicts == old.conflicts
    assert_whole(after)


def test_fill_does_not_say_that_there_is_nothing_to_fill_as_it_adds_plots():
    old = load_campaign(Path(__file__).parent / "fixtures" / "played-format-1.toml")
    filled = apply(old, operations.fill(), seed="x").campaign
    assert apply(filled, operations.fill(), seed="x").events == [events.NothingToFill()]
    assert events.NothingToFill() not in apply(filled, operations.fill(plots=True), seed="x").events


def test_the_journal_and_notes_go_on_naming_a_plot_that_is_replaced(campaign):
    key, old = a_plot(campaign)
    typed = f"They looked into [[{key}]] and [[{key.upper()}|name]]."
    notes = [operations.note(thing, typed) for thing in (str(campaign.start), "world")]
    after = apply(campaign, operations.journal(typed), *notes, operations.reroll(key), seed="a")
    kept = after.campaign
    written = [kept.journal[0].text, kept.hexes[campaign.start].note, kept.notes["world"]]
    assert set(written) == {f"They looked into {old.name} and {old.name}."}
    assert_whole(kept)


@pytest.mark.parametrize("renamed", ["plot", "founders", "relic"])
def test_a_story_under_a_name_of_the_gms_is_spared(campaign, renamed):
    key, what = (a_plot(campaign)[0],) * 2 if renamed == "plot" else (renamed, "history")
    named = apply(campaign, operations.rename(key, "the Tale of Wren")).campaign
    with pytest.raises(HexbookError, match="Tale of Wren has a name of your own"):
        apply(named, operations.reroll(what), seed="a")
    assert apply(named, operations.reroll(what), seed="a", force=True).changes


def test_the_note_on_a_plot_passes_to_the_one_that_is_forced_in_its_place(campaign):
    key, old = a_plot(campaign)
    changes = operations.note(key, "Wren knows."), operations.reroll(key)
    after = apply(campaign, *changes, seed="a", force=True).campaign
    [new] = after.plots.keys() - campaign.plots.keys()
    assert after.notes == {new: f"Of {old.name}: Wren knows."}
