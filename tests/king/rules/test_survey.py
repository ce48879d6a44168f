from worlds import world

from generator.core.grid import nearest
from generator.king.model.vocabulary import Biome
from generator.king.rules.survey import Survey


def test_a_hex_reads_the_same_whichever_hexes_were_read_before_it():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    for number, cell in enumerate(campaign.hexes.values()):
        cell.well, cell.corrupted = number % 3 == 0, number % 7 == 0
        if number % 2 and cell.is_land:
            cell.biome = Biome.DESERT
    survey = Survey(campaign)
    assert all(survey.reads(place) == Survey(campaign).reads(place) for place in campaign.hexes)


def test_water_belongs_to_the_nearest_land():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True)
    for place, cell in campaign.hexes.items():
        cell.biome = Biome.HILLS if (place.col * place.row) % 17 == 1 else Biome.SEA
    survey, whole = Survey(campaign), nearest(campaign.land(), campaign.hexes.__contains__)
    assert all(survey.shores[place] == whole[place] for place in survey.water)
