"""Plan and play a journey, roll one check, and keep what a journey has changed.

Places are taken as a GM types them: ``"12,7"`` or a name. `keep` and `buy` are operations.

    trip = plan_trip(campaign, party, goal="Sallow Ferry", start="12,7", orders=Orders())
    journey = travel(trip, seed)
    edit_file(path, keep(journey))
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.core.errors import HexbookError
from generator.core.words import listed
from generator.king.model.campaign import Campaign
from generator.king.model.names import find_hex
from generator.king.model.vocabulary import Biome
from generator.king.play.chronicle import nearest_town, party_hex
from generator.king.play.edit import Edit, operation
from generator.king.play.events import FoodBought
from generator.king.rules import party_file
from generator.king.rules.journey.course import Orders
from generator.king.rules.journey.log import Log, LogEvent, TravelDay, seeded
from generator.king.rules.journey.meetings import check_once
from generator.king.rules.journey.trip import Journey, Trip, play
from generator.king.rules.party import Activity, Party, Position
from generator.king.rules.routes import Router
from generator.king.rules.survey import Survey
from generator.storage.writing import ensure_writable

MOST_RATIONS, MOST_CARRIED = 1000, 100_000
FARMED = (Biome.FARMLAND, Biome.URBAN)

Ask = Callable[[int, str, int], int]
"""Given a die's faces, what it is rolled for and what the seed rolled, the face to use."""
Listener = Callable[[TravelDay, LogEvent], None]
"""Told of each event as it happens, which is before the next die is asked for."""


class NoStartError(HexbookError):
    """No start was named, and the party has no position on this map to go on from."""


def plan_trip(
    campaign: Campaign,
    party: Party,
    *,
    goal: str,
    orders: Orders,
    start: str | None = None,
    leader: str | None = None,
    activities: Mapping[str, str] | None = None,
) -> Trip:
    """Everything that can be refused is refused here, before any die is rolled.

    With no ``start`` the party goes on from its saved position. ``leader`` and ``activities``, by
    travelers' names, hold for this trip alone.
    """
    party = _reassigned(party, leader, activities or {})
    position = _starting_position(campaign, party, start)
    return Trip.planned(Router(Survey(campaign)), party, position, find_hex(campaign, goal), orders)


def travel(
    trip: Trip, seed: str, *, ask: Ask | None = None, listener: Listener | None = None
) -> Journey:
    """Play a trip day by day. Neither the campaign nor the trip's party is changed."""
    return play(trip, _log(seed, ask, listener))


def encounter(
    campaign: Campaign,
    place: str,
    seed: str,
    *,
    party: Party | None = None,
    camp: bool = False,
    outside: bool = False,
    below: bool = False,
    hit: bool = False,
    ask: Ask | None = None,
    listener: Listener | None = None,
) -> TravelDay:
    """Roll the day die in a hex, or with ``camp`` the camp die. ``hit`` takes it as having hit."""
    at, log = find_hex(campaign, place), _log(seed, ask, listener)
    how = {"camp": camp, "outside": outside, "below": below, "hit": hit}
    return check_once(Survey(campaign), at, log, party=party, **how)


def _log(seed: str, ask: Ask | None, listener: Listener | None) -> Log:
    """The seed rolls even the dice that are asked for, so that skipping one changes no other."""
    if ask is None:
        return Log(seeded(seed), listener)

    def asked(day: int) -> Callable[[int, str], int]:
        ours = seeded(seed)(day)
        return lambda die, purpose: ask(die, purpose, ours(die, purpose))

    return Log(asked, listener)


def _reassigned(party: Party, leader: str | None, activities: Mapping[str, str]) -> Party:
    party = party.model_copy(deep=True)
    if leader is not None:
        party.leader = party.traveler(leader).name
    for name, activity in activities.items():
        try:
            party.traveler(name).activity = Activity(activity)
        except ValueError:
            choices = listed(Activity, "or")
            raise HexbookError(f'"{activity}" is not an activity. Choose {choices}.') from None
    return party


def _starting_position(campaign: Campaign, party: Party, typed: str | None) -> Position:
    """With no start named, or the saved one, the party goes on exactly as it left off."""
    saved = party.position
    at = find_hex(campaign, typed) if typed is not None else None
    if at and not (saved and saved.at == at):
        return Position(at=at, day=saved.day if saved else 0)
    if saved is None:
        raise NoStartError("The party has no saved position.")
    if off := [place for place in (saved.at, *saved.trail) if place not in campaign.hexes]:
        raise NoStartError(f"The party’s saved position, ({off[0]}), is off this map.")
    if saved.below and saved.below not in campaign.ways_below:
        raise HexbookError(
            f'The party’s saved position is in "{saved.below}", which is not a way below in this '
            "campaign. Take `below` out of its position."
        )
    return saved


class FoundParty(NamedTuple):
    party: Party
    path: Path
    """Where it is kept, or would be."""
    is_default: bool


def find_party(campaign_path: Path, party_path: Path | None = None) -> FoundParty:
    """The party that was named, or else the one saved beside the campaign, or else the default."""
    path = party_path or party_file.beside(campaign_path)
    if party_path or path.exists():
        return FoundParty(party_file.load(path), path, is_default=False)
    return FoundParty(party_file.default_party(), path, is_default=True)


def check_keepable(campaign_path: Path, party_path: Path) -> None:
    """Refuse before the journey, and not after the table has rolled its dice."""
    ensure_writable(campaign_path)
    ensure_writable(party_path)


@operation
def keep(edit: Edit, journey: Journey) -> None:
    """Keep what a journey did: the hexes explored, the rows met, the party, and the days gone by.

    It is applied to the campaign as that now stands, which the GM may have edited meanwhile.
    """
    # These bring in all of world generation, which most edits do without.
    from generator.king.play.advance import pass_days
    from generator.king.play.table_upkeep import retire

    hexes = edit.campaign.hexes
    for place in hexes.keys() & journey.explored:
        hexes[place].explored = True
    edit.write_with(f"{edit.campaign.seed}/met/{edit.campaign.day}")
    retire(edit, [one for one in journey.met if one.at in hexes])
    pass_days(edit, [day.end.at if day.end.at in hexes else None for day in journey.days])
    edit.party = journey.party


@operation
def buy(edit: Edit, rations: int) -> None:
    """Buy food where the party stands: in a living settlement, a steading or farmland†."""
    campaign, party = edit.campaign, edit.party
    if not 1 <= rations <= MOST_RATIONS:
        raise HexbookError(f"Buy from 1 to {MOST_RATIONS:,} rations, not {rations:,}.")
    place = party.position.at if party.position else party_hex(campaign)
    cell = campaign.hexes[find_hex(campaign, str(place))]
    below = party.position and party.position.below
    if below or not (cell.is_living or cell.steading or cell.biome in FARMED):
        town = nearest_town(campaign, place)
        nearest = f" The nearest market is at {edit.called(town)}." if town else ""
        raise HexbookError(f"Nobody sells food where the party is, in ({place}).{nearest}")
    party.rations = min(party.rations + rations, MOST_CARRIED)
    edit.record(FoodBought(place, rations, rations * campaign.house.ration_price, party.rations))
