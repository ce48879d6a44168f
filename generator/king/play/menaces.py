"""What a menace does as time passes†: the steps on its card, its turn, and its coming."""

from random import Random

from generator.core.dice import roll
from generator.core.grid import Hex, middle
from generator.king.library.chronicle_schema import Occasion
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Progress, UpheavalKind, Weight
from generator.king.model.hexes import Stronghold
from generator.king.model.references import Resolver, cited_hexes, refer
from generator.king.model.vocabulary import Depth, FactionType, Rank
from generator.king.play import upheavals
from generator.king.play.chronicle import cast_at, tell
from generator.king.play.edit import Edit
from generator.king.play.ownership import is_locked, is_theirs
from generator.king.play.region_lines import change_ruler, shift_unrest, unlocked_region
from generator.king.play.retell import pass_on_rumor, remove_scene
from generator.king.play.towns import follow_in_towns
from generator.king.play.upheavals import is_open_to_change, upheave
from generator.king.rules import turn
from generator.king.rules.regions import BRINK, RegionLine
from generator.king.worldgen.entries import write_full_entries, write_stub
from generator.king.worldgen.factions import found_faction, write_next_steps

WHEN = ("a week", "a month", "a season")
# A d6 says what a menace does with a win.
SACKS, CORRUPTS = range(1, 3), range(3, 5)


def cards_due(campaign: Campaign) -> list[str]:
    days = ((key, turn.card_day(campaign, key)) for key in campaign.factions)
    return [key for key, day in days if day is not None and day <= campaign.day]


def take_card_step(edit: Edit, key: str) -> None:
    """The second step raises unrest. The third also joins that line, and besets the town."""
    campaign, menace = edit.campaign, edit.campaign.factions[key]
    progress = campaign.progress[key] = campaign.progress_of(key)
    text, number = menace.next[progress.steps], progress.steps + 1
    progress.steps = number
    named = [at for at in cited_hexes(Resolver(campaign).expanded(text)) if at in campaign.hexes]
    place = named[0] if named else menace.seat or middle(campaign.hexes)
    region, outcomes = unlocked_region(edit, place), []
    if region and number > 1:
        outcomes.append(shift_unrest(edit, region, 1))
    last = number == len(menace.next) > 1 and menace.is_menace
    if region and last:
        outcomes.append(_join(edit, key, region))
    when = f"what they do in {WHEN[number - 1]}" if number <= len(WHEN) else f"step {number}"
    cast = cast_at(edit, place, key)
    tell(
        edit,
        cast,
        # The card is the GM's, and may tell what nobody has seen, so the news tells only of unease.
        Occasion.MENACE_STEP if campaign.hexes[place].is_living else None,
        about=key,
        weight=Weight.LARGE,
        text=text,
        outcome=" ".join(filter(None, outcomes)) or None,
        why=f"Their card: {when}.",
    )
    if last and _may_be_attacked(edit, place):
        upheave(edit, place, UpheavalKind.BESET, key)


def _join(edit: Edit, key: str, name: str) -> str:
    region = edit.campaign.regions[name]
    if key in RegionLine(region, edit.campaign.factions).members:
        return ""
    region.menaces.append(key)
    return f"{refer(key)} join the line in {refer(name)}."


def _may_be_attacked(edit: Edit, place: Hex) -> bool:
    """A living settlement that is not suffering already."""
    state = edit.campaign.upheavals.get(place)
    suffering = state and state.kind in upheavals.HARMS
    return edit.campaign.hexes[place].is_living and not suffering and is_open_to_change(edit, place)


def menace_moves(edit: Edit, name: str, rng: Random) -> None:
    """The first menace on the line strikes at the ruler. One that rules there spreads instead."""
    campaign, region = edit.campaign, edit.campaign.regions[name]
    line = RegionLine(region, campaign.factions)
    if not (key := next((x for x in line.members if campaign.factions[x].is_menace), None)):
        _take_empty_seat(edit, name)
        return
    if key == region.ruler:
        if not _spread(edit, key, name, rng, None):
            _corrupt(edit, key, name, None)
        return
    dice = turn.contest(rng, campaign.factions[key], line.ruler, -turn.alarm(campaign))
    why = f"{refer(key)} struck at {refer(name)}: {dice}."
    if not dice.won:
        _throw_back(edit, key, name, why)
    elif region.unrest == BRINK:
        _conquer(edit, key, name, why)
    else:
        _raid(edit, key, name, rng, why)


def chief_place(campaign: Campaign, name: str) -> Hex:
    """A region's greatest settlement, or else its middle."""
    places = campaign.hexes_of(name) or list(campaign.hexes)
    towns = {at: rank.size for at in places if (rank := campaign.hexes[at].rank) and rank.size}
    return max(towns, key=towns.__getitem__) if towns else middle(places)


def _throw_back(edit: Edit, key: str, name: str, why: str) -> None:
    campaign, region = edit.campaign, edit.campaign.regions[name]
    outcomes, seat = [shift_unrest(edit, name, -1)], campaign.factions[key].seat
    if seat and campaign.hexes[seat].region not in (name, None) and _lines_of(campaign, key) > 1:
        region.menaces.remove(key)
        outcomes.append(f"{refer(key)} leave the line in {refer(name)}.")
    cast = cast_at(edit, chief_place(campaign, name), key, region.ruler)
    outcome = " ".join(filter(None, outcomes)) or None
    tell(edit, cast, Occasion.RAID_FAILS, about=key, outcome=outcome, why=why)


def _lines_of(campaign: Campaign, key: str) -> int:
    return sum(key in (one.ruler, *one.menaces) for one in campaign.regions.values())


def _conquer(edit: Edit, key: str, name: str, why: str) -> None:
    """The region falls, and its greatest settlement that no plot holds is occupied."""
    campaign = edit.campaign
    cast = cast_at(edit, chief_place(campaign, name), key, campaign.regions[name].ruler)
    outcome = f"{change_ruler(edit, name, key)} {shift_unrest(edit, name, -BRINK)}"
    tell(edit, cast, Occasion.FALL, about=key, weight=Weight.GREAT, outcome=outcome, why=why)
    towns = [at for at in campaign.living() if campaign.hexes[at].region == name]
    if free := [at for at in towns if is_open_to_change(edit, at)]:
        place = max(free, key=lambda at: (campaign.hexes[at].rank or Rank.RUIN).size)
        upheave(edit, place, UpheavalKind.OCCUPIED, key)


def _raid(edit: Edit, key: str, name: str, rng: Random, why: str) -> None:
    campaign, face = edit.campaign, roll(rng, 6)
    outcome = shift_unrest(edit, name, 1)
    if face in SACKS:
        done = _sack(edit, key, name, outcome, why)
    elif face in CORRUPTS:
        done = _corrupt(edit, key, name, why, outcome)
    else:
        done = _spread(edit, key, name, rng, why, outcome)
    if not done:
        cast = cast_at(edit, chief_place(campaign, name), key, campaign.regions[name].ruler)
        tell(edit, cast, Occasion.RAID, about=key, outcome=outcome, why=why)


def _sack(edit: Edit, key: str, name: str, outcome: str, why: str) -> bool:
    """The nearest settlement to its seat, short of a city, that it has not sacked before."""
    campaign = edit.campaign
    seat = campaign.factions[key].seat or chief_place(campaign, name)
    prey = [
        place
        for place in campaign.living()
        if (cell := campaign.hexes[place]).region == name and place not in campaign.upheavals
        if cell.rank and cell.rank.size < Rank.CITY.size and _may_be_attacked(edit, place)
    ]
    if place := min(prey, key=seat.distance, default=None):
        outcome = f"{refer(place)} is sacked. {outcome}"
        upheave(edit, place, UpheavalKind.SACKED, key, outcome=outcome, why=why)
    return bool(place)


def _corrupt(edit: Edit, key: str, name: str, why: str | None, outcome: str = "") -> bool:
    """The nearest open country to its seat that is not Corrupted yet."""
    campaign, seat = edit.campaign, edit.campaign.factions[key].seat
    ground = [
        place
        for place in (campaign.within(seat, 2) if seat else ())
        if (cell := campaign.hexes[place]).is_land and cell.region == name
        if not (cell.corrupted or cell.is_living or cell.stronghold or cell.plan)
        if is_open_to_change(edit, place) and place not in campaign.mouths()
        if not any(one.lair == place for one in campaign.creatures.values())
    ]
    if not (seat and ground):
        return False
    place = min(ground, key=seat.distance)
    cell = campaign.hexes[place]
    cell.corrupted, outcome = True, f"{refer(place)} is Corrupted. {outcome}"
    keyed = cell.depth is Depth.FULL
    upheave(edit, place, UpheavalKind.CORRUPTED, key, rewrite=keyed, outcome=outcome, why=why)
    if not keyed:
        _show_in_a_stub(edit, place)
    return True


def _show_in_a_stub(edit: Edit, place: Hex) -> None:
    """Unkeyed ground has no hooks or places to keep up, so its whole state is one new line."""
    upheavals.end_upheaval(edit, place)
    entry = edit.campaign.hexes[place].entry
    if entry and upheavals.may_rewrite(edit, place):
        write_stub(edit.author, place)


def _spread(
    edit: Edit, key: str, name: str, rng: Random, why: str | None, outcome: str = ""
) -> bool:
    """It joins the line of a neighboring region."""
    campaign = edit.campaign
    borders = (near for place in campaign.hexes_of(name) for near in campaign.neighbors(place))
    beyond = sorted({region for near in borders if (region := unlocked_region(edit, near))})
    lines = {one: RegionLine(campaign.regions[one], campaign.factions) for one in beyond}
    if not (fresh := [one for one in beyond if key not in lines[one].members]):
        return False
    target = rng.choice(fresh)
    cast = cast_at(edit, chief_place(campaign, target), key)
    outcome = f"{_join(edit, key, target)} {outcome}"
    why = why or f"They rule {refer(name)}, and nobody has checked them."
    tell(edit, cast, Occasion.SPREAD, about=key, weight=Weight.LARGE, outcome=outcome, why=why)
    return True


def _take_empty_seat(edit: Edit, name: str) -> None:
    """A new menace of tier 2 moves into a seat that has stood cleared for a while."""
    campaign = edit.campaign
    for place, state in sorted(campaign.upheavals.items()):
        cell = campaign.hexes[place]
        empty = state.kind is UpheavalKind.CLEARED and cell.rank is Rank.RUIN
        ripe = cell.region == name and campaign.day - state.day >= turn.MENDING_DAYS
        ours = cell.entry and not is_theirs(cell.entry) and not is_locked(campaign, cell)
        if empty and ripe and ours and is_open_to_change(edit, place) and not cell.note:
            _raise_menace(edit, name, place, state.by)
            return


def _raise_menace(edit: Edit, name: str, place: Hex, former: str | None) -> None:
    campaign, author, cell = edit.campaign, edit.author, edit.campaign.hexes[place]
    if not (key := found_faction(author, FactionType.MENACE, turn.NEWCOMER_TIER, place)):
        return
    campaign.progress[key] = Progress(since=campaign.day)
    old_talk = cell.entry.talk if cell.entry else None
    upheavals.end_upheaval(edit, place)
    remove_scene(edit, place)
    cell.settlement, cell.stronghold = None, Stronghold(tier=turn.NEWCOMER_TIER)
    outcome = _join(edit, key, name)
    write_full_entries(author, [place])
    write_next_steps(author)
    pass_on_rumor(edit, old_talk, cell.entry.talk if cell.entry else None)
    follow_in_towns(edit, {place}, set())
    why = f"Nobody has held {refer(place)} since {refer(former)} were cleared." if former else None
    cast = cast_at(edit, place, key)
    tell(edit, cast, Occasion.NEW_MENACE, about=key, weight=Weight.GREAT, outcome=outcome, why=why)
