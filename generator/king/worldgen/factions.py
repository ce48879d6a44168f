"""Founds the factions and seats them: a menace in each stronghold, and the rest in the towns."""

from collections import Counter
from itertools import combinations

from generator.core.dice import clamp
from generator.core.grid import Hex
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.plot_schema import PlotPiece
from generator.king.library.scenes import can_stage
from generator.king.library.schema import BlankCard, Card, Menace, Rule, Style
from generator.king.library.slots import PEOPLE, SLOT
from generator.king.model.campaign import Campaign
from generator.king.model.powers import Effect, Faction
from generator.king.model.vocabulary import FactionType
from generator.king.rules.regions import OPPOSITE
from generator.king.worldgen.premise import cards
from generator.king.worldgen.settlements import population


def found_faction(
    author: Author,
    kind: FactionType,
    tier: int,
    seat: Hex,
    key: str | None = None,
    card_id: str | None = None,
) -> str | None:
    """Add a faction from any card that fits, or from one card, and give its id.

    With a ``key``, it replaces the faction of that id. A premise's faction is made as it asks.
    """
    campaign, namer = author.campaign, author.namer
    cast = author.cast(seat, "faction", kind, seat, len(campaign.factions))
    wish = campaign.premise.power(key)
    if card_id:
        card = author.library.pieces.get(card_id)
    else:
        card = cards.blank_card(author, wish, kind, cast) if wish else _choose(author, kind, cast)
    if not isinstance(card, Card):
        return None
    author.memory.say(card.id)
    name = wish and cards.faction_name(wish)
    name = namer.claim(name or namer.from_patterns(card.name, author.style(seat), cast.rng))
    key = key or namer.new_id(name)
    faction = Faction(name=name, type=kind, tier=tier, tags=list(card.tags), seat=seat)
    campaign.factions[key] = faction
    if isinstance(card, Menace):
        cell = campaign.hexes[seat]
        if not (cell.name or cell.is_described):
            cell.name = namer.from_patterns(card.seat.name, author.style(seat), cast.rng)
        faction.servants = card.servants
        cast = _menace_cast(author, key, seat)
    if isinstance(card, BlankCard):
        faction.servants = card.servants
    if wish:
        cards.cast_leaders(author, wish, card, cast)
    _name_inhuman_head(author, card, cast)
    faction.head = cast.tell(card.head, elsewhere=True)
    faction.second = cast.tell(card.second, elsewhere=True)
    faction.about = cast.tell(card.about, elsewhere=True) or None
    faction.want = _card_want(card, cast)
    faction.effect = told_effect(card.effect, cast)
    if isinstance(card, Menace):
        faction.rise = cast.tell(card.origin, elsewhere=True) or None
    if wish:
        cards.give_own_words(campaign, wish, faction)
    faction.cast = cast.bindings()
    faction.stamp(card.id)
    return key


def _name_inhuman_head(author: Author, card: Card, cast: Cast) -> None:
    """A dragon is not called like the farmers around it, unless the GM has chosen all names."""
    style = author.library.pieces.get(f"styles/{card.head_style}")
    slot = next((root for root, _ in SLOT.findall(card.head) if root in PEOPLE), None)
    unnamed = slot not in cast.people and not author.campaign.premise.names
    if slot and unnamed and isinstance(style, Style):
        cast.new_person(slot, "woman" in slot, cast.origin, style=style)


def give_want(author: Author, key: str, want: str | None = None) -> bool:
    """Give a faction a plot's Want, or its card's again. False if it has one of the GM's."""
    faction, wish = author.campaign.factions.get(key), author.campaign.premise.power(key)
    card = author.library.pieces.get(faction.origin or "") if faction else None
    if not (faction and faction.seat and isinstance(card, Card)):
        return False
    if faction.rewritten or faction.locked or (wish and wish.want):
        return False
    cast = author.cast(faction.seat, "faction", key, "want")
    cast.as_faction(key)
    faction.want = want or _card_want(card, cast)
    faction.stamp(card.id)
    return True


def _card_want(card: Card, cast: Cast) -> str | None:
    return cast.tell((card.court and card.court.want) or card.want, elsewhere=True) or None


def write_next_steps(author: Author) -> None:
    """What each menace does if nobody acts. It cites entries, so it is written after them."""
    for key, faction in author.campaign.factions.items():
        card = author.library.pieces.get(faction.origin or "")
        due = faction.is_menace and not (faction.next or faction.rewritten)
        if isinstance(card, Menace | BlankCard) and faction.seat and due:
            cast = _menace_cast(author, key, faction.seat)
            faction.next = [text for step in card.next if (text := cast.tell(step, elsewhere=True))]
            faction.stamp(card.id)


def told_effect(rule: Rule, cast: Cast) -> Effect:
    return Effect(kind=rule.kind, amount=rule.amount, text=cast.tell(rule.text, elsewhere=True))


def _menace_cast(author: Author, key: str, seat: Hex) -> Cast:
    cast = author.cast(seat, "faction", key)
    cast.as_faction(key)
    return cast


def _choose(author: Author, kind: FactionType, cast: Cast) -> Card | None:
    setting = author.settings.at(cast.origin)
    if kind is not FactionType.MENACE:
        return author.choose(Card, "factions", setting, cast.rng, lambda card: card.type is kind)
    hoping = author.cast(cast.origin, "faction", cast.origin, hopeful=True)
    hoping.words.update(menace="menace", stronghold="stronghold")
    great = {f"menaces/{plot.menace}" for plot in author.library.pool(PlotPiece, "plots")}
    # A great plot's menace is weak without its plot, so it is taken only if no other is left.
    lesser = author.choose(
        Menace,
        "menaces",
        setting,
        cast.rng,
        lambda card: card.id not in great,
        lambda card: can_stage(card.seat, hoping),
        fresh=True,
    )
    return lesser or author.choose(
        Menace, "menaces", setting, cast.rng, usable=lambda card: can_stage(card.seat, hoping)
    )


CIVIL = (FactionType.SECT, FactionType.MERCHANT, FactionType.GUILD)
TOWNS_FOR_A_SECOND_ROUND = 12
ALLIANCE_CHANCE = 0.3


def seat_menaces(author: Author) -> None:
    """Give a menace to each stronghold that has none, and put it at the back of the line there."""
    campaign = author.campaign
    for place, cell in campaign.hexes.items():
        held = any(campaign.factions[key].is_menace for key in campaign.seated_at(place))
        if cell.stronghold and not held:
            key = found_faction(author, FactionType.MENACE, cell.stronghold.tier, place)
            if key and cell.region:
                join_line(author, key, place)


def join_line(author: Author, menace: str, seat: Hex) -> None:
    """Put a menace at the back of its region's line. One under water troubles the shore's."""
    if region := author.survey.reads(seat).region:
        author.campaign.regions[region].menaces.append(menace)


def seat_powers(author: Author) -> None:
    """A government for each region's chief town, and sects, merchants and guilds among them."""
    campaign, rng = author.campaign, author.rng("factions")
    sizes = {at: rank.size for at in campaign.living() if (rank := campaign.hexes[at].rank)}
    theirs = {at for at, x in campaign.hexes.items() if x.settlement and x.settlement.people}
    towns = sorted(sizes.keys() - theirs, key=lambda place: (-sizes[place], place))
    capitals = {campaign.hexes[place].region: place for place in reversed(towns)}
    founded = [(one.type, one.seat) for one in campaign.factions.values() if one.seat]
    seats = Counter([*capitals.values(), *(at for kind, at in founded if kind in CIVIL)])
    governed = {campaign.hexes[at].region for kind, at in founded if kind is FactionType.GOVERNMENT}
    wanted = Counter(CIVIL * (1 + (len(towns) >= TOWNS_FOR_A_SECOND_ROUND)))
    wanted.subtract(kind for kind, _ in founded)
    for place in sorted(at for region, at in capitals.items() if region not in governed):
        tier = clamp(sizes[place] + rng.choice([-1, 0, 0, 1]), 2, 4)
        found_faction(author, FactionType.GOVERNMENT, tier, place)
    for kind in [x for turn in (0, 1) for x in CIVIL if wanted[x] > turn and towns]:
        place = max(towns, key=lambda at: sizes[at] - 6 * seats[at] + 2 * rng.random())
        seats[place] += 1
        found_faction(author, kind, clamp(sizes[place] + rng.choice([-1, 0]), 1, 3), place)
    _make_alliances(author)


def people_settlements(author: Author) -> None:
    """Count the heads in each living settlement, and say which factions keep a house there."""
    campaign = author.campaign
    for place, cell in campaign.hexes.items():
        if cell.settlement and cell.is_living and cell.settlement.population is None:
            rank = cell.settlement.rank
            cell.settlement.population = population(rank, author.rng("hex", place, "population"))
            present = _near(campaign, place)[: 1 + rank.size // 2]
            cell.settlement.factions = cell.settlement.factions or present


def _near(campaign: Campaign, place: Hex) -> list[str]:
    """The factions with an interest in a place but no seat there: its ruler, then the nearest."""
    region = campaign.regions.get(campaign.hexes[place].region or "")
    ruler = region.ruler if region else None
    distances = {
        key: 0 if key == ruler else place.distance(faction.seat)
        for key, faction in campaign.factions.items()
        if faction.seat and faction.seat != place and (key == ruler or not faction.is_menace)
    }
    return sorted(distances, key=distances.__getitem__)


def _make_alliances(author: Author) -> None:
    """Neighbors of different types may ally, unless their tags are opposed."""
    rng = author.rng("alliances")
    civil = [(key, one) for key, one in author.campaign.factions.items() if not one.is_menace]
    asked = {key for pair in cards.rivalries(author.campaign) for key in pair}
    civil = [
        (key, one) for key, one in civil if not (key in asked or author.campaign.premise.power(key))
    ]
    pairs = [
        (one.seat.distance(other.seat), first, second)
        for (first, one), (second, other) in combinations(civil, 2)
        if one.seat and other.seat and one.type is not other.type
        if not any(OPPOSITE[tag] in other.tags for tag in one.tags)
    ]
    factions = dict(civil)
    for _, first, second in sorted(pairs):
        if (
            not (factions[first].allies or factions[second].allies)
            and rng.random() < ALLIANCE_CHANCE
        ):
            factions[first].allies.append(second)
            factions[second].allies.append(first)
