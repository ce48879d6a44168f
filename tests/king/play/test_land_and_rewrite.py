import pytest
from worlds import world

from generator.core.errors import HexbookError
from generator.king.play.edit import apply
from generator.king.play.errors import ProtectedError
from generator.king.play.gaps import gaps
from generator.king.play.operations import lock, paint, reroll, rewrite, settle


@pytest.fixture
def campaign():
    return world("small", columns=12, rows=9)


def open_country(campaign):
    taken = {at for road in campaign.roads.values() for at in road.hexes} | campaign.mouths().keys()
    cells = campaign.hexes.items()
    return next(at for at, x in cells if x.is_land and not (x.entry or x.name or at in taken))


def test_painting_moves_the_rules_and_leaves_no_gap(campaign):
    at = open_country(campaign)
    account = apply(campaign, paint(str(at), biome="Glacier"))
    assert account.campaign.hexes[at].biome == "glacier" and not list(gaps(account.campaign))
    assert any(at in move.hexes and move.figure == "forage" for move in account.moves)


def test_water_leaves_its_region_and_new_land_joins_one(campaign):
    at = open_country(campaign)
    flooded = apply(campaign, paint(str(at), biome="lake")).campaign
    assert flooded.hexes[at].region is None and not list(gaps(flooded))
    assert apply(flooded, paint(str(at), biome="hills")).campaign.hexes[at].region


def test_painting_keeps_writing_and_spares_towns_and_locks(campaign):
    town = str(campaign.start)
    account = apply(campaign, paint(town, biome="ash"))
    assert account.campaign.hexes[campaign.start].entry == campaign.hexes[campaign.start].entry
    assert ("hexes", town, "entry") in account.stale
    with pytest.raises(HexbookError, match="holds a settlement"):
        apply(campaign, paint(town, biome="sea"))
    with pytest.raises(ProtectedError):
        apply(campaign, lock(town), paint(town, biome="ash"))


def test_a_new_settlement_is_written_up(campaign):
    at = open_country(campaign)
    after = apply(campaign, settle(str(at), "town", "Eelmarket"), seed="a").campaign
    assert (after.hexes[at].name, after.hexes[at].rank) == ("Eelmarket", "town")
    assert after.hexes[at].entry.summary and not list(gaps(after))


def test_a_rewritten_passage_is_the_gms_own(campaign):
    town, region = str(campaign.start), next(iter(campaign.regions))
    changes = [
        rewrite(("hexes", town, "entry", "open"), "Fog."),
        rewrite(("hexes", town, "entry", "hidden"), ""),
        rewrite(("regions", region, "wild", 0, "text"), "Geese."),
    ]
    after = apply(campaign, *changes).campaign
    entry = after.hexes[campaign.start].entry
    assert (entry.open, entry.hidden, after.regions[region].wild[0].text) == (
        "Fog.",
        None,
        "Geese.",
    )
    with pytest.raises(ProtectedError):
        apply(after, reroll(town))


@pytest.mark.parametrize("keys", [(), ("columns",), ("name",), ("hexes", "1,1", "biome"), ("x", 0)])
def test_only_prose_can_be_rewritten(campaign, keys):
    with pytest.raises(HexbookError, match="no passage"):
        apply(campaign, rewrite(keys, "Fog."))


def test_a_line_is_rewritten_in_a_place_given_by_its_name(campaign):
    keys = ("hexes", campaign.hexes[campaign.start].name, "entry", "open")
    after = apply(campaign, rewrite(keys, "Mine.")).campaign
    assert after.hexes[campaign.start].entry.open == "Mine."
