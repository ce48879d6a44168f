"""Decides which hexes the gazetteer writes up, and at what depth."""

from collections import Counter

from generator.core.grid import Hex, spaced
from generator.king.library.author import Author
from generator.king.model.campaign import Campaign
from generator.king.model.vocabulary import Biome, Depth
from generator.king.worldgen.fields import best_first
from generator.king.worldgen.settlements import is_vacant
from generator.king.worldgen.strongholds import remoteness

FULL_SHARE = 0.18
STUB_SHARE = 1 / 3
FEWEST_WILD_PLACES = 2
NEAR_THE_START = 4
# Most hooks that lead into the wild can bear this many hexes. So many wild places may serve them.
ERRAND, ERRAND_SHARE = 3, 0.7
# With a tone, there are at least this many full entries for each that might be plain.
TONE_MARGIN = 1.35


def plan_keyed_places(author: Author) -> None:
    """Every settlement, stronghold, mouth and other named place on land gets a full entry."""
    mouths = author.campaign.mouths()
    for place, cell in author.campaign.hexes.items():
        keyed = cell.settlement or cell.stronghold or place in mouths or cell.name
        if keyed and cell.is_land and cell.entry is None:
            author.planned.setdefault(place, "entry")


def full_entries_wanted(campaign: Campaign) -> int:
    return round(FULL_SHARE * len(campaign.land()))


def plan_lairs(author: Author) -> None:
    """A lair in each region's own kind of country."""
    campaign, planned, lonely = author.campaign, author.planned, _lonely(author, "lairs")
    for key in campaign.regions:
        biomes = Counter(campaign.hexes[place].biome for place in campaign.hexes_of(key))
        own = [at for at in lonely if campaign.hexes[at].region == key and at not in planned]
        own.sort(key=lambda place: -biomes[campaign.hexes[place].biome])
        planned |= dict.fromkeys(spaced(own, 1, 2, planned) or own[:1], "lair")


def plan_wild_places(author: Author) -> None:
    """Enough around the start for the first evenings, some by the towns, and the rest far out."""
    campaign, planned = author.campaign, author.planned
    written = [at for at, cell in campaign.hexes.items() if cell.depth is Depth.FULL]
    wanted = full_entries_wanted(campaign) - len(written)
    wanted = max(wanted, len(planned) + FEWEST_WILD_PLACES)
    if campaign.premise.tone not in ("mixed", "plain"):
        # On a small map, what is plain would otherwise outnumber what is in the tone.
        toned = [x for plot in campaign.plots.values() if plot.tone != "plain" for x in plot.parts]
        wanted = max(wanted, round(TONE_MARGIN * (len(planned) - len(toned))))
    if start := campaign.start:
        near = [at for at in campaign.within(start, 2) if at != start]
        author.rng("near the start").shuffle(near)
        for gap in (2, 1):
            lacking = NEAR_THE_START - sum(at in planned or at in written for at in near)
            free = (at for at in near if at not in planned and is_vacant(campaign, at))
            planned |= dict.fromkeys(spaced(free, lacking, gap, planned), "entry")
    _plan_errands(author, round(ERRAND_SHARE * (wanted - len(planned))))
    lonely = _lonely(author, "wild places")
    for gap in (3, 2, 1):
        free = (place for place in lonely if is_vacant(campaign, place))
        planned |= dict.fromkeys(spaced(free, wanted - len(planned), gap, planned), "entry")


def _plan_errands(author: Author, most: int) -> None:
    """Put a wild place within an errand of each settlement that has none, for its hook to name."""
    campaign, rng = author.campaign, author.rng("errands")
    author.look_again()
    lacking = {
        town
        for town in campaign.living()
        if town in author.planned and town not in author.landmarks.plots
        if all(town.distance(at) > ERRAND for at in author.landmarks.near(town, "wild")[:1])
    }
    for _ in range(most):
        served = Counter(at for town in sorted(lacking) for at in campaign.within(town, ERRAND))
        worth = {
            at: towns + rng.random() - any(near in author.planned for near in at.neighbors())
            for at, towns in served.items()
            if at not in author.planned and is_vacant(campaign, at)
        }
        if not (place := max(worth, key=worth.__getitem__, default=None)):
            return
        author.planned[place] = "entry"
        lacking.difference_update(place.within(ERRAND))


def _lonely(author: Author, purpose: str) -> list[Hex]:
    """Empty hexes that are not farmed, with the most remote tending to come first."""
    hexes, rng = author.campaign.hexes, author.rng(purpose)
    return best_first(
        {
            place: value / 2 + 3 * rng.random()
            for place, value in remoteness(author.campaign).items()
            if not hexes[place].entry and hexes[place].biome is not Biome.FARMLAND
        }
    )


def stub_places(author: Author) -> list[Hex]:
    """Steadings, wells and small ruins first, and then any other land."""
    campaign, rng = author.campaign, author.rng("stubs")
    cells = {place: campaign.hexes[place] for place in campaign.land()}
    interest = {
        place: (cell.steading or cell.well or cell.ruin_site) + rng.random()
        for place, cell in cells.items()
        if cell.entry is None and not cell.locked
    }
    written = sum(cell.depth is Depth.STUB for cell in cells.values())
    return best_first(interest)[: max(0, round(STUB_SHARE * len(cells)) - written)]
