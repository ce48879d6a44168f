"""Nothing secret is anywhere in the players' file."""

import io
import re

import pikepdf
import pytest
from proofreading import pages_of
from worlds import seeds, world

from generator.king.books.oneshot.handouts import Handouts
from generator.king.books.oneshot.players import print_players
from generator.king.library.loading import load_library
from generator.king.library.oneshot_schema import OneShot
from generator.king.model.fields import bare, prose
from generator.king.model.hexes import Rumor
from generator.king.model.references import Resolver
from generator.king.worldgen.oneshot.options import all_kinds
from generator.press.paper import PrintOptions

LABELS = ["HIDDEN", "SITE", "HOOK", "False.", "True.", "Wild Frontier", "Borderlands", "Corrupted"]
LABELS += ["Civilization", "Stronghold", "Minor seat", "Keyed place", "Ruin site"]
SHORTEST_SENTENCE = 25


def secrets(adventure):
    """Labels, names, and each sentence that only the GM should read."""
    campaign, plot = adventure.campaign, adventure.plot
    told = plot.model_copy(update={"handout": None, "rumors": [], "reasons": [], "title": []})
    passages = [*prose([told, adventure.plan]), *(one.truth for one in adventure.rumors)]
    for cell in campaign.hexes.values():
        if entry := cell.entry:
            passages += [entry.summary, entry.hidden, entry.site, entry.hook]
    for conflict in campaign.conflicts.values():
        passages += [conflict.secret, *(clue.text for clue in conflict.clues)]
    for text in map(Resolver(campaign).text, filter(None, passages)):
        sentences = re.split(r"(?<=[.!?]) ", " ".join(text.split()))
        yield from (one for one in sentences if len(one) >= SHORTEST_SENTENCE and "." in one)
    yield from [*LABELS, adventure.seed, campaign.seed]
    yield from (bare(cell.name) for cell in campaign.hexes.values() if cell.stronghold)
    yield from (one.name for one in campaign.factions.values() if one.is_menace)
    if not adventure.kind.announced:
        yield from [bare(campaign.hexes[adventure.locale.goal].name), f"({adventure.locale.goal})"]


def leaks(adventure, found):
    found = " ".join(found.split())
    held = (one for one in secrets(adventure) if one in found)
    return [one for one in held if re.search(rf"(?<!\w){re.escape(one)}(?!\w)", found)]


def contents(handouts):
    return repr(handouts).replace(r"\xa0", " ")


def everything_in(pdf):
    """Its text, hidden or not, and every string: bookmarks, links, metadata and attachments."""
    found = [word.text for page in pages_of(pdf) for word in page.words]
    with pikepdf.open(io.BytesIO(pdf)) as file:
        assert not file.attachments
        for one in [file.docinfo, *file.objects]:
            if isinstance(one, pikepdf.Dictionary | pikepdf.Stream):
                found += [str(x) for _, x in one.items() if isinstance(x, pikepdf.String)]
            if isinstance(one, pikepdf.Stream) and one.get("/Type") == "/Metadata":
                found.append(one.read_bytes().decode())
    return " ".join(found).replace("- ", "-")


@pytest.mark.parametrize(("number", "seed"), list(enumerate(seeds(3, 56))))
def test_the_file_holds_no_secret(cut, number, seed):
    kind = all_kinds()[(3 * number + 1) % len(all_kinds())]
    campaign = world(seed, columns=14, rows=10)
    [adventure] = cut(campaign, seed=f"night {seed}", kind=kind, party=number % 5)
    found = everything_in(print_players(Handouts.of(adventure), PrintOptions()))
    assert leaks(adventure, found) == []
    assert [card for card in Handouts.of(adventure).rumors if card not in found] == []


@pytest.mark.parametrize("seed", seeds(1, 12))
def test_what_it_is_set_from_holds_none_for_any_plot(cut, seed):
    plots = len(load_library().pool(OneShot, "oneshots"))
    for adventure in cut(world(seed, columns=14, rows=10), plots, f"night {seed}", party=8):
        assert leaks(adventure, contents(Handouts.of(adventure))) == []


def test_a_leak_would_be_found(cut):
    [adventure] = cut(world("sweep 0", columns=14, rows=10))
    handouts = Handouts.of(adventure)
    handouts.rumors[0] = Resolver(adventure.campaign).text(adventure.plot.clues[1])
    assert leaks(adventure, contents(handouts))


def test_a_cards_place_says_nothing_of_its_truth(cut):
    batch = cut(world("sweep 0", columns=14, rows=10), 14)
    for place in range(4):
        assert {bool(one.rumors[place].truth) for one in batch} == {True, False}


def test_a_menace_is_named_to_the_players_only_once_it_is_revealed(cut):
    def against_a_menace(campaign):
        batch = cut(campaign, 3, kind=next(x for x in all_kinds() if x.name == "siege"))
        return [(one, one.campaign.factions[one.sides.foe]) for one in batch]

    campaign = world("sweep 0", columns=14, rows=10).model_copy(deep=True)
    menaces = [key for key, one in campaign.factions.items() if one.is_menace]
    for cell in campaign.hexes.values():
        if cell.entry:
            cell.entry.talk = Rumor(text=f"[[{menaces[0]}]] were seen here.")
    sieges = [one for one, foe in against_a_menace(campaign) if foe.is_menace]
    assert sieges
    for adventure in sieges:
        handed = contents(Handouts.of(adventure))
        assert [key for key in menaces if bare(campaign.factions[key].name) in handed] == []
        assert "the enemy" in handed

    campaign.revealed = menaces
    adventure, foe = next(one for one in against_a_menace(campaign) if one[1].is_menace)
    assert bare(foe.name) in " ".join(Handouts.of(adventure).prop.text)
