"""Chooses a world's plots and casts them on its factions and hexes, before any entry is written.

`cast_plots` gives each plot its places and people. The parts are then written with the other
entries, and `tell_plots` writes what belongs to each plot as a whole.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from random import Random

from generator.core.grid import Hex, middle
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.plot_schema import SIDES, PartPiece, PlotPiece, StepPiece, Tie
from generator.king.library.schema import Menace
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Settlement
from generator.king.model.plots import (
    Actor,
    Aftermath,
    Course,
    Crossing,
    Foiling,
    Part,
    Plot,
    Step,
)
from generator.king.model.references import refer
from generator.king.model.vocabulary import FactionType, Rank
from generator.king.rules.regions import allied
from generator.king.worldgen.entry_places import full_entries_wanted
from generator.king.worldgen.factions import found_faction, join_line, told_effect
from generator.king.worldgen.plot_places import RADIUS, PlaceFinder, Site, suits
from generator.king.worldgen.premise.cards import rivalries
from generator.king.worldgen.premise.villain import great_plots_for
from generator.king.worldgen.settlements import is_vacant

PLOT_SHARE = 0.44
"""Plots are added until they own this share of the full entries."""
LAND_FOR_A_PLOT = 70
FURTHEST_CROSSING = 14
# The great plot cannot move, so it takes a faction of another type sooner than one whose seat is
# five hexes further off.
MISCAST = 15


def raise_great_menace(author: Author) -> None:
    """Choose the great plot by giving its menace the villain's seat, or the strongest empty one."""
    campaign, villain = author.campaign, author.campaign.premise.villain
    tiers = {
        place: cell.stronghold.tier
        for place, cell in campaign.hexes.items()
        if cell.stronghold and not (cell.entry or campaign.seated_at(place))
    }
    seat = villain.at if villain else max(tiers, key=tiers.__getitem__, default=None)
    if not (seat and (stronghold := campaign.hexes[seat].stronghold)):
        return
    piece = choose_great_plot(author, _near_town(campaign, seat)) if campaign.history else None
    card, key = f"menaces/{piece.menace}" if piece else None, villain.id if villain else None
    if card or key:
        key = found_faction(author, FactionType.MENACE, stronghold.tier, seat, key, card)
    if key:
        join_line(author, key, seat)
    if villain and piece:
        _found_opponents(author, piece, _near_town(campaign, seat))


def _found_opponents(author: Author, piece: PlotPiece, center: Hex) -> None:
    """A villain's plot must not fail for want of a faction to oppose it, or a town to seat one."""
    campaign, finder = author.campaign, PlaceFinder(author, may_settle=False)
    part = next((one for one in piece.parts if one.kind == "seat"), None)
    seats = (one.seat for one in campaign.factions.values() if one.type in piece.first)
    if any(at and (not part or _can_host(author, finder, part, at, center, piece)) for at in seats):
        return
    free = [
        place
        for place in campaign.within(center, 2 * RADIUS)
        if (campaign.hexes[place].is_living or is_vacant(campaign, place)) and finder.is_free(place)
        if not (
            campaign.seated_at(place)
            or _has_a_people(campaign, place)
            or place in campaign.mouths()
        )
        if not part or suits(part, author.settings.at(place))
    ]
    if piece.first and free:
        seat = min(
            free, key=lambda at: (not campaign.hexes[at].is_living, abs(center.distance(at) - 2))
        )
        cell = campaign.hexes[seat]
        cell.settlement = cell.settlement or Settlement(rank=Rank.VILLAGE)
        author.planned.setdefault(seat, "entry")
        found_faction(author, piece.first[0], 2, seat)


def choose_great_plot(author: Author, center: Hex, fresh: bool = False) -> PlotPiece | None:
    """One for which there is the right ground around a hex."""
    around = [author.settings.at(at) for at in author.campaign.within(center, RADIUS)]

    def fits(piece: PlotPiece) -> bool:
        card = author.library.pieces.get(f"menaces/{piece.menace}")
        room = all(any(suits(part, setting) for setting in around) for part in piece.parts)
        return isinstance(card, Menace) and room

    setting, rng = author.settings.anywhere(), author.rng("great plot")
    if villain := author.campaign.premise.villain:
        best = list(filter(fits, great_plots_for(author, villain)))
        # Rolled again, the villain may take another plot, but never another theme.
        best = [one for one in best if one.themes[0] == best[0].themes[0]] if fresh else best[:1]
        return author.memory.choose(best, rng, fits, fresh)
    return author.choose(PlotPiece, "plots", setting, rng, fits, fresh=fresh)


def cast_plots(author: Author, may_settle: bool = False) -> list[str]:
    """Add the great plot, one by the start, and more around the map. Gives their ids."""
    campaign, finder = author.campaign, PlaceFinder(author, may_settle)
    before = set(campaign.plots)
    if not any(plot.great for plot in campaign.plots.values()):
        cast_great_plot(author, finder)
    _cast_asked_plots(author, finder)
    wanted = PLOT_SHARE * full_entries_wanted(campaign)
    most = max(1, round(len(campaign.land()) / LAND_FOR_A_PLOT))
    towns = campaign.living() or [middle(campaign.land() or campaign.hexes)]
    apart = dict.fromkeys(towns, math.inf)  # from the nearest part of any plot
    counted: set[Hex] = set()
    while apart and len(campaign.plots) < most and len(owned := _owned(campaign)) < wanted:
        for part in set(owned) - counted:
            apart = {at: min(far, at.distance(part)) for at, far in apart.items()}
        counted.update(owned)
        center = max(apart, key=lambda at: (at == campaign.start, apart[at]))
        del apart[center]
        cast_plot(author, finder, center)
    added = [key for key in campaign.plots if key not in before]
    cross_plots(author, added)
    return added


def _cast_asked_plots(author: Author, finder: PlaceFinder) -> None:
    """A plot for each rivalry of the premise, and for each of its factions that still has none."""
    campaign = author.campaign
    alone = [(wish.id,) for wish in campaign.premise.factions if wish.id]
    for sides in [*rivalries(campaign), *alone]:
        seats = [at for key in sides if (one := campaign.factions.get(key)) and (at := one.seat)]
        met = any(set(sides) <= set(plot.factions) for plot in campaign.plots.values())
        if len(seats) == len(sides) and not met:
            between = min(campaign.land(), key=lambda at: sum(at.distance(x) ** 2 for x in seats))
            if not cast_plot(author, finder, between, sides):
                cast_plot(author, finder.far_flung(), between, sides)


def cast_plot(
    author: Author, finder: PlaceFinder, center: Hex, factions: Sequence[str] = ()
) -> str | None:
    """One more plot, which is not a great one, around a hex. These factions are its sides.

    A quarrel is a short plot that suits any two. It comes after a whole plot in the premise's tone.
    """
    campaign = author.campaign
    rng, found = author.rng("plot", center, len(campaign.plots)), {}
    told = {plot.origin for plot in campaign.plots.values()}

    def can_cast(piece: PlotPiece) -> bool:
        given = (dict(zip(SIDES, order, strict=False)) for order in permutations(factions))
        tries = (_casting(author, finder, piece, center, {}, rng, sides) for sides in given)
        found[piece.id] = next(filter(None, tries), None)
        return found[piece.id] is not None

    def draw(pool: str, tone: str | None = None) -> PlotPiece | None:
        def wanted(piece: PlotPiece) -> bool:
            return not piece.menace and piece.id not in told and tone in (None, piece.tone)

        return author.choose(PlotPiece, pool, author.settings.anywhere(), rng, wanted, can_cast)

    piece = draw("plots", campaign.premise.tone) if campaign.premise.tone != "mixed" else None
    piece = piece or (draw("quarrels") if factions[1:] else None) or draw("plots")
    piece = piece or (draw("quarrels") if factions[:1] else None)
    casting = piece and found[piece.id]
    return _add(author, finder, piece, *casting, rng) if piece and casting else None


def cross_plots(author: Author, keys: Iterable[str]) -> None:
    """Give each of these plots the nearest person that another plot can spare.

    A crossing is printed in the other plot's entry, so a wry plot never borrows from a grim one.
    """
    campaign = author.campaign
    spare = {
        plot.cast[slot]: key
        for key, plot in campaign.plots.items()
        if (piece := piece_of(author, plot)) and not plot.ended
        for slot, person in piece.people.items()
        if person.crosses and plot.cast.get(slot) in campaign.people
    }
    for key in keys:
        plot = campaign.plots[key]
        if not ((piece := piece_of(author, plot)) and piece.crossing):
            continue
        at = Hex.parse(plot.cast[piece.crossing.at])
        homes = {
            one: home
            for one in spare
            if spare[one] != key and campaign.people[one].alive
            if (plot.tone, campaign.plots[spare[one]].tone) != ("wry", "grim")
            if (home := campaign.people[one].home) and at.distance(home) <= FURTHEST_CROSSING
        }
        if person := min(homes, key=lambda one: at.distance(homes[one]), default=None):
            crossing = Crossing(
                plot=spare.pop(person), person=person, at=at, to=homes[person], payoff=""
            )
            plot.crossings = [crossing]
            plot.cast |= {"stranger": person, "abroad": str(homes[person])}


def tell_plots(author: Author, keys: Iterable[str]) -> None:
    """Write these plots' pages. It cites their parts, and so comes after the entries."""
    for key in keys:
        plot = author.campaign.plots[key]
        if piece := piece_of(author, plot):
            _tell(author, key, plot, piece)


def piece_of(author: Author, plot: Plot) -> PlotPiece | None:
    piece = author.library.pieces.get(plot.origin or "")
    return piece if isinstance(piece, PlotPiece) else None


def part_at(author: Author, place: Hex) -> tuple[Plot, PlotPiece, PartPiece | Tie] | None:
    """The running plot that owns a hex, and what the library has for that part."""
    for plot in author.campaign.plots.values():
        if not plot.ended and (piece := piece_of(author, plot)):
            parts: list[PartPiece | Tie] = [*piece.parts, *piece.ties]
            for part in parts:
                if plot.cast.get(part.id) == str(place):
                    return plot, piece, part
    return None


def enter_plot(author: Author, cast: Cast, plot: Plot, piece: PlotPiece) -> None:
    """Let a cast speak of a plot's people, places and turn."""
    cast.bind(plot.cast)
    cast.turn = piece.turns[plot.turn % len(piece.turns)]
    for tie in piece.ties:
        if tie.kind == "people" and (place := cast.places.get(tie.id)):
            town = author.campaign.hexes[place].settlement
            own = town and town.people and refer(town.people)
            cast.words["people"] = own or f"the people of {refer(place, 'name')}"


def _owned(campaign: Campaign) -> list[Hex]:
    return [part.at for plot in campaign.plots.values() if not plot.ended for part in plot.parts]


def _has_a_people(campaign: Campaign, place: Hex) -> bool:
    town = campaign.hexes[place].settlement
    return bool(town and town.people)


def _near_town(campaign: Campaign, seat: Hex) -> Hex:
    """The land halfway from a stronghold to the nearest human settlement."""
    human = [at for at in campaign.living() if not _has_a_people(campaign, at)]
    town = min(human, key=seat.distance, default=seat)
    land = [at for at in campaign.within(seat, RADIUS) if campaign.hexes[at].is_land]
    return min(land, key=lambda at: at.distance(seat) ** 2 + at.distance(town) ** 2, default=seat)


def cast_great_plot(author: Author, finder: PlaceFinder) -> str | None:
    """The plot of the strongest menace that has one, if its stronghold is still unwritten."""
    campaign, rng = author.campaign, author.rng("great plot", "cast")
    pieces = {f"menaces/{one.menace}": one for one in author.library.pool(PlotPiece, "plots")}
    for key, faction in sorted(campaign.factions.items(), key=lambda item: -item[1].tier):
        if (villain := campaign.premise.villain) and key != villain.id:
            continue
        piece, seat = pieces.get(faction.origin or ""), faction.seat
        if not (piece and seat and campaign.history and finder.is_free(seat)):
            continue
        theirs = [at for at in campaign.living() if _has_a_people(campaign, at)]
        hosts = {"stronghold": seat, "people": min(theirs, key=seat.distance, default=None)}
        fixed = {tie.id: host for tie in piece.ties if (host := hosts.get(tie.kind))}
        center = _near_town(campaign, seat)
        casting = _casting(author, finder, piece, center, fixed, rng, {})
        if villain and not casting:
            casting = _casting(author, finder.far_flung(), piece, center, fixed, rng, {})
        if casting:
            sides, sites = casting
            for tie in piece.ties:
                if tie.kind == "relic":
                    relic = campaign.history.relic
                    relic.at = sites[tie.id].at
                    relic.stamp(relic.origin or "")
            return _add(author, finder, piece, sides | {"menace": key}, sites, rng)
    return None


def _casting(
    author: Author,
    finder: PlaceFinder,
    piece: PlotPiece,
    center: Hex,
    fixed: dict[str, Hex],
    rng: Random,
    given: Mapping[str, str],
) -> tuple[dict[str, str], dict[str, Site]] | None:
    """A faction for each side and a site for each part, if the map has them near a hex.

    Some sides are ``given``. For the others, a faction of the premise comes before ours.
    """
    campaign = author.campaign
    if not all(getattr(piece, side) for side in given):
        return None
    busy = Counter(key for plot in campaign.plots.values() for key in plot.factions)
    seats = {part.side: part for part in piece.parts if part.kind == "seat"}
    sides: dict[str, str] = {}
    for side in filter(lambda side: getattr(piece, side), SIDES):
        part = next((part for whose, part in seats.items() if whose == side), None)
        costs = {
            key: center.distance(one.seat) * (3 if part else 1)
            + 4 * busy[key]
            + MISCAST * (one.type not in getattr(piece, side))
            - 20 * bool(campaign.premise.power(key) and not busy[key])
            for key, one in campaign.factions.items()
            if (key == given[side] if side in given else key not in given.values())
            if one.seat and one.seat not in fixed.values()
            if one.type in getattr(piece, side) or (part and piece.menace and not one.is_menace)
            if not any(
                key == other or allied(campaign.factions, key, other) for other in sides.values()
            )
            if not part or _can_host(author, finder, part, one.seat, center, piece)
        }
        if not costs:
            return None
        sides[side] = min(costs, key=costs.__getitem__)
        if part and (seat := campaign.factions[sides[side]].seat):
            fixed = fixed | {part.id: seat}
    sites = finder.find(piece, center, fixed, rng)
    return (sides, sites) if sites else None


def _can_host(
    author: Author, finder: PlaceFinder, part: PartPiece, seat: Hex, center: Hex, piece: PlotPiece
) -> bool:
    town = author.campaign.hexes[seat].settlement
    near = center.distance(seat) <= (2 * RADIUS if piece.menace else RADIUS - 1)
    fits = finder.is_free(seat) and suits(part, author.settings.at(seat))
    return bool(town and not town.people and part.suits_size(town.rank) and near and fits)


def _add(
    author: Author,
    finder: PlaceFinder,
    piece: PlotPiece,
    sides: dict[str, str],
    sites: dict[str, Site],
    rng: Random,
) -> str:
    campaign = author.campaign
    for site in sites.values():
        finder.settle(site)
    places = {slot: sites[slot].at for slot in piece.part_ids if slot in sites}
    first = next(iter(places.values()))
    cast = Cast(author, first, rng)
    for slot, person in sorted(piece.people.items(), key=lambda item: bool(item[1].kin)):
        relative = cast.people.get(person.kin or "")
        cast.new_person(slot, person.sex == "woman", places[person.home], relative)
    name = author.namer.from_patterns(piece.name, author.style(first), rng)
    key = author.namer.new_id(name)
    hosts = (one for tie in piece.ties for one in campaign.seated_at(places[tie.id]))
    campaign.plots[key] = Plot(
        name=name,
        great=bool(piece.menace),
        tone=piece.tone,
        text="",
        secret="",
        factions=list(dict.fromkeys([*sides.values(), *hosts])),
        parts=[Part(at=place, role="") for place in places.values()],
        cast={**{slot: str(at) for slot, at in places.items()}, **sides, **cast.people},
        turn=rng.randrange(len(piece.turns)),
    ).stamp(piece.id)
    return key


def _tell(author: Author, key: str, plot: Plot, piece: PlotPiece) -> None:
    cast = author.cast(plot.parts[0].at, "plot", key)
    enter_plot(author, cast, plot, piece)

    def told(text: str | list[str]) -> str:
        return cast.tell(text, elsewhere=True)

    parts: list[PartPiece | Tie] = [*piece.parts, *piece.ties]
    plot.text, plot.secret = told(piece.text), told(piece.secret)
    plot.parts = [Part(at=at, role=told(x.role)) for x in parts if (at := cast.places.get(x.id))]
    plot.actors = [
        Actor(person=cast.people[slot], role=told(one.role), wants=told(one.wants))
        for slot, one in piece.people.items()
    ]
    plot.ways_in = list(filter(None, map(told, piece.ways_in)))
    plot.choices = [Course(name=one.name, text=told(one.text)) for one in piece.choices]
    plot.endings = [Course(name=one.name, text=told(one.text)) for one in piece.endings]
    plot.foiled = Foiling(text=told(piece.foiled.text), news=told(piece.foiled.news))
    steps = [_step(author, plot, piece, step) for step in piece.steps]
    for step, earlier in zip(steps, plot.steps, strict=False):
        step.day, step.done = earlier.day, earlier.done
    plot.steps = steps
    for crossing in plot.crossings if piece.crossing else ():
        cast.origin = crossing.at
        crossing.payoff = told(piece.crossing.payoff if piece.crossing else "")
    plot.stamp(piece.id)


def _step(author: Author, plot: Plot, piece: PlotPiece, step: StepPiece) -> Step:
    def cast_at(part: str) -> Cast:
        cast = author.cast(Hex.parse(plot.cast[part]), "plot", piece.id, step.day, part)
        if entry := author.campaign.hexes[cast.origin].entry:
            cast.bind(entry.cast)
        enter_plot(author, cast, plot, piece)
        return cast

    cast, after = cast_at(step.at), [(cast_at(one.at), one) for one in step.aftermath]
    return Step(
        day=author.campaign.day + step.day,
        at=cast.origin,
        text=cast.tell(step.text, elsewhere=True),
        news=cast.tell(step.news, elsewhere=True) or None,
        now_name=step.now.name if step.now else None,
        now=told_effect(step.now.effect, cast) if step.now else None,
        unrest=step.unrest,
        crowns=plot.cast.get(step.crowns or ""),
        corrupts=step.corrupts,
        dies=[plot.cast[slot] for slot in step.dies],
        lost=step.lost,
        aftermath=[
            Aftermath(
                at=there.origin,
                line=there.tell(one.line),
                summary=there.tell(one.summary),
                open=there.tell(one.open),
                site=there.tell(one.site) or None,
            )
            for there, one in after
        ],
    )
