"""What a new world's settlements hold."""

from collections import Counter

import pytest
from worlds import world

from generator.king.library.author import Author
from generator.king.library.loading import load_library
from generator.king.library.schema import Goods, texts
from generator.king.library.slots import SLOT
from generator.king.library.town_schema import DistrictPiece, PlacePiece, TownPiece
from generator.king.model.fields import first_named, passages, prose
from generator.king.model.hexes import Entry
from generator.king.model.players import players_copy
from generator.king.model.references import Resolver, cited_hexes
from generator.king.model.vocabulary import Rank
from generator.king.play.mentions import cited
from generator.king.rules.prices import price_list
from generator.king.worldgen.towns import short_walks, write_towns


@pytest.fixture(scope="module")
def campaign():
    return world("towns")


def towns(campaign, mapped=False):
    found = {at: campaign.hexes[at].town for at in campaign.living()}
    return {at: town for at, town in found.items() if town.street_map or not mapped}


def test_every_settlement_has_a_bed_and_someone_to_deal_with(campaign):
    for at, town in towns(campaign).items():
        assert "inn" in {one.kind for one in town.places} != {"inn"}
        for place in town.places:
            assert campaign.people[first_named(place.keeper)].home == at
            assert place.text
            assert place.want


def test_the_start_and_the_cities_are_mapped(campaign):
    cities = {at for at, x in campaign.hexes.items() if x.rank in (Rank.CITY, Rank.GREAT_CITY)}
    assert towns(campaign, mapped=True).keys() == {campaign.start, *cities}
    for town in towns(campaign, mapped=True).values():
        assert 8 <= len(town.places) <= 14
        kinds = {"inn", "smith", "healer", "temple", "market", "court", "shady"}
        assert kinds <= {one.kind for one in town.places}
        assert {one.district for one in town.places} <= set(range(1, len(town.districts) + 1))
        assert len(town.hirelings) >= 3


def test_ties_name_their_plots_own_people_or_places(campaign):
    for town in towns(campaign, mapped=True).values():
        tied = [one for one in town.places if one.tie]
        assert len(tied) == 3
        for place in tied:
            plot = campaign.plots[place.plot]
            own = {*(str(part.at) for part in plot.parts), *(one.person for one in plot.actors)}
            assert cited(place.tie) & (own | cited(plot.ways_in))


def test_a_towns_ties_to_a_lone_plot_do_not_all_lead_to_one_person(campaign):
    campaign = campaign.model_copy(deep=True)
    key, plot = next(iter(campaign.plots.items()))
    campaign.plots = {key: plot}
    for seed in "abcd":
        campaign.hexes[campaign.start].town = None
        write_towns(Author(campaign, load_library(), seed))
        places = campaign.hexes[campaign.start].town.places
        haunts = Counter(
            actor.person
            for one in places
            for actor in plot.actors
            if f"[[{actor.person}]] (" in (one.tie or "")
        )
        assert max(haunts.values(), default=1) == 1


def test_rumors_are_what_six_other_places_say_of_themselves(campaign):
    for at, town in towns(campaign, mapped=True).items():
        assert len({one.to for one in town.rumors} - {at}) == 6
        for rumor in town.rumors:
            talk = campaign.hexes[rumor.to].entry.talk
            assert (rumor.text, rumor.truth) == (talk.text, talk.truth)


def test_the_start_has_a_scene_and_three_leads_within_two_days(campaign):
    town, author = campaign.hexes[campaign.start].town, Author(campaign, load_library())
    assert town.first_scene.aloud
    assert len({lead.to for lead in town.leads} & set(short_walks(author, campaign.start))) == 3
    for lead in town.leads:
        assert lead.to in cited_hexes(lead.text)
        assert author.days_on_foot(campaign.start, lead.to) <= 2


def test_no_piece_is_used_twice_and_no_slot_is_left(campaign):
    everything = list(towns(campaign).values())
    used = Counter(one.origin for one in passages(everything) if one.origin != "talk")
    assert max(used.values()) == 1
    resolver = Resolver(campaign)
    assert not [text for text in prose(everything) if set("{[") & set(resolver.text(text))]


def test_each_region_has_names_that_nobody_has(campaign):
    taken = {person.name for person in campaign.people.values()}
    for region in campaign.regions.values():
        assert len(set(region.spare_names) - taken) == 12


def test_a_settlement_that_the_gm_described_gets_nothing(campaign):
    copy = campaign.model_copy(deep=True)
    cell = copy.hexes[copy.start]
    cell.town, cell.entry = None, Entry(summary="There is no inn here.")
    assert write_towns(Author(copy, load_library())) == []
    assert cell.town is None


def test_players_have_the_gms_numbers_and_no_secret(campaign):
    known = players_copy(campaign)
    for at, town in towns(campaign).items():
        told = known.hexes[at].town
        public = [(number, one.name) for number, one in town.numbered() if one.kind != "shady"]
        assert [(number, one.name) for number, one in told.numbered()] == public
        assert not any(one.want or one.tie or one.plot or one.source for one in told.places)
        assert not (told.rumors or told.leads or told.first_scene or told.hirelings)


def test_a_place_named_for_a_secret_keeps_its_number_and_loses_its_name(campaign):
    copy = campaign.model_copy(deep=True)
    lair = next(cell.name for cell in copy.hexes.values() if cell.stronghold)
    place = copy.hexes[copy.start].town.numbered()[0][1]
    place.name, place.text = f"The Road to {lair}", f"Run by spies from {lair}."
    told = players_copy(copy).hexes[copy.start].town.numbered()[0][1]
    assert (told.name, told.text) == (place.kind.capitalize(), "")


def test_what_players_see_of_a_piece_has_no_secret_slot():
    library = load_library()
    for piece in (*library.pool(PlacePiece, "places"), *library.pool(DistrictPiece, "districts")):
        slots = {root for root, _ in SLOT.findall(piece.text)}
        assert not slots & {"ruin", "wild", "lair", "stronghold", "menace", "relic"}, piece.id


def test_cheap_halves_a_price_and_dear_doubles_it():
    wares = {ware.name: ware for group in price_list().values() for ware in group}
    sword = wares["Sword"]
    assert sword.price(sword.factor(["iron"], ["wool"])) == "15s"
    assert sword.price(sword.factor(["wool"], ["Iron"])) == "60s"
    assert sword.price(sword.factor(["ironwood"], [])) == "30s"
    assert wares["Rations, a day"].price(2) == "1s\u00a02c"


def test_every_good_that_can_be_dear_moves_some_price():
    wares = [ware for group in price_list().values() for ware in group]
    goods = (one.name for one in load_library().pool(Goods, "goods"))
    assert [name for name in goods if not any(ware.is_among([name]) for ware in wares)] == []


def test_every_slot_of_every_town_piece_can_be_filled(campaign):
    library = load_library()
    slots = {
        match[0]
        for piece in library.pieces.values()
        if isinstance(piece, TownPiece)
        for text in texts(piece)
        for match in SLOT.finditer(text)
    }
    author = Author(campaign.model_copy(deep=True), library)
    own = ("keeper", "ruler", "faith", "god", "folk", "actor", "role", "aim", "job")
    for place in campaign.living():
        cast = author.cast(place, "audit")
        cast.words |= dict.fromkeys(own, "word")
        cast.places |= dict.fromkeys(("haunt", "scene"), place)
        cast.places["goal"] = next(
            at for at, x in campaign.hexes.items() if x.entry and x.entry.prize
        )
        slots = {slot for slot in slots if not cast.can_tell(slot)}
    assert slots == set()
