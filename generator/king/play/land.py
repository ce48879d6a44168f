"""Changes the map itself: its terrain, and where its settlements stand."""

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.words import listed
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Settlement
from generator.king.model.names import find_hex
from generator.king.model.vocabulary import Biome, Rank
from generator.king.play.edit import Edit, operation
from generator.king.play.errors import ProtectedError
from generator.king.play.events import Claim, Spared
from generator.king.play.fill import fill
from generator.king.play.gaps import gaps
from generator.king.play.ownership import is_locked, is_theirs
from generator.king.play.rename import rename
from generator.king.worldgen.regions import extend_regions
from generator.king.worldgen.tables import fill_tables


@operation
def paint(edit: Edit, *hexes: str, biome: str, second_biome: str | None = None) -> None:
    """Give hexes other terrain. What is written there stays, and is reported as perhaps stale.

    New land joins the nearest region, and new ground gets the tables that travel reads for it.
    """
    campaign = edit.campaign
    first, second = _biome(biome), _biome(second_biome) if second_biome else None
    if second and (first.is_water or second.is_water or first is second):
        raise HexbookError("A second biome is other land than the first, as forest is on hills.")
    if not hexes:
        raise HexbookError("Choose a hex to paint.")
    for place in dict.fromkeys(find_hex(campaign, typed) for typed in hexes):
        cell = campaign.hexes[place]
        if (cell.biome, cell.second_biome) == (first, second):
            continue
        _refuse_locked(edit, place)
        if first.is_water and cell.is_land:
            _flood(edit, place)
        cell.biome, cell.second_biome = first, second
        _leave_features(campaign, place)
        if cell.entry:
            edit.stale.append(("hexes", str(place), "entry"))
    extend_regions(campaign)
    if any(gaps(campaign)):
        fill_tables(edit.author)


@operation
def settle(edit: Edit, place: str, rank: str = "village", name: str | None = None) -> None:
    """Found a settlement in open country, and write it up as `fill` would."""
    at = find_hex(edit.campaign, place)
    cell = edit.campaign.hexes[at]
    if rank.lower() not in list(Rank):
        raise HexbookError(f'"{rank}" is not a rank. Choose {listed(Rank, "or")}.')
    if not cell.is_land:
        raise HexbookError(f"({at}) is {cell.biome}. Paint it as land first.")
    if cell.settlement or cell.stronghold:
        raise HexbookError(f"{edit.called(at)} is a {cell.rank or 'stronghold'} already.")
    _refuse_locked(edit, at)
    if cell.entry and (cell.entry.summary or is_theirs(cell.entry)):
        edit.stale.append(("hexes", str(at), "entry"))
    cell.settlement, cell.steading = Settlement(rank=Rank(rank.lower())), False
    if name:
        rename(str(at), name)(edit)
    fill()(edit)


def _biome(word: str) -> Biome:
    if word.lower() not in list(Biome):
        raise HexbookError(f'"{word}" is not a biome. Choose {listed(Biome, "or")}.')
    return Biome(word.lower())


def _refuse_locked(edit: Edit, place: Hex) -> None:
    if is_locked(edit.campaign, edit.campaign.hexes[place]) and not edit.force:
        raise ProtectedError(Spared(str(place), Claim.LOCKED), edit.campaign)


def _flood(edit: Edit, place: Hex) -> None:
    """Water has no region and no river. What was built on a hex is never drowned in passing."""
    campaign, cell = edit.campaign, edit.campaign.hexes[place]
    built = {
        "a settlement": cell.settlement,
        "a stronghold": cell.stronghold,
        "a road": any(place in road.hexes for road in campaign.roads.values()),
        "the mouth of a way below": place in campaign.mouths(),
        "the last land of its region": cell.region and len(campaign.hexes_of(cell.region)) == 1,
    }
    if found := [what for what, present in built.items() if present]:
        raise HexbookError(f"{edit.called(place)} holds {listed(found)}, so it cannot be water.")
    cell.region, cell.river_to, cell.river_links = None, None, []
    cell.steading = cell.ruin_site = cell.well = False


def _leave_features(campaign: Campaign, place: Hex) -> None:
    """A named wood no longer covers a hex that is cleared. Its last hex keeps the name alive."""
    for feature in campaign.features.values():
        other_ground = feature.kind not in ("river", *campaign.hexes[place].biomes)
        if other_ground and place in feature.hexes and len(feature.hexes) > 1:
            feature.hexes.remove(place)
