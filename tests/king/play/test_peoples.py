"""A people's new name reaches the scenes that the library wrote with the old one spelled out."""

import pytest
from worlds import world

from generator import HexbookError, apply, operations
from generator.king.model.fields import bare, passages, prose
from generator.king.model.references import Resolver


@pytest.fixture(scope="module")
def campaign():
    return world("stories", columns=22, rows=16)


def home_of(campaign, key):
    towns = {at: campaign.hexes[at].settlement for at in campaign.living()}
    return next(at for at, town in towns.items() if town.people == key)


def printed(campaign, part):
    lines = (text for text in prose(part) if " " in text)  # and not the ids
    return " ".join(map(Resolver(campaign).text, lines)).lower()


def test_every_scene_of_theirs_follows_and_stays_ours(campaign):
    [(key, people)] = campaign.peoples.items()
    home, old = home_of(campaign, key), bare(people.name)
    first = apply(campaign, operations.rename(key, "the Ullim")).campaign
    after = apply(first, operations.rename(key, "the Vesh")).campaign
    theirs = [one for one in passages(after) if key in (one.origin or "")]
    text = printed(after, [after.hexes[home], *theirs])
    assert "the vesh" in text and old not in text and "ullim" not in text
    assert [x.rewritten for x in passages(after)] == [x.rewritten for x in passages(campaign)]
    assert after.hexes[home].generated_parts() == campaign.hexes[home].generated_parts()


def test_so_does_what_is_written_later(campaign):
    [(key, people)] = campaign.peoples.items()
    home = home_of(campaign, key)
    renamed = apply(campaign, operations.rename(key, "the Vesh")).campaign
    rolls = operations.reroll(str(home)), operations.reroll(str(home), "table")
    after = apply(renamed, *rolls, seed="a").campaign
    assert bare(people.name) not in printed(after, after.hexes[home])


def test_the_gms_words_and_other_stories_keep_the_old_word(campaign):
    campaign = campaign.model_copy(deep=True)
    [(key, people)] = campaign.peoples.items()
    own, other = campaign.hexes[home_of(campaign, key)].entry, campaign.hexes[campaign.start].entry
    own.open, other.open = f"I drew {people.name} here.", f"A mural shows {people.name}."
    other.stamp(other.origin)
    account = apply(campaign, operations.rename(key, "the Vesh"))
    text = printed(account.campaign, account.campaign.hexes)
    assert own.open.lower() in text and other.open.lower() in text
    assert ("hexes", str(home_of(campaign, key)), "entry", "open") in account.stale
    assert not any(keys[-1] == "people" for keys in account.stale)


def test_a_word_for_one_of_them_is_reported(campaign):
    campaign = campaign.model_copy(deep=True)
    [(key, people)] = campaign.peoples.items()
    home = home_of(campaign, key)
    people.name = "the dwarves"
    people.stamp("peoples/dwarves")
    campaign.hexes[home].entry.open = "A dwarf is counting picks."
    campaign.hexes[home].entry.stamp("peoples/dwarves")
    account = apply(campaign, operations.rename(key, "the Vesh"))
    assert ("hexes", str(home), "entry", "open") in account.stale


def test_their_name_is_not_rolled(campaign):
    [key] = campaign.peoples
    with pytest.raises(HexbookError, match="whose name says what it is"):
        apply(campaign, operations.reroll(key), force=True)
