"""Writes hexes and factions anew, and settles what follows elsewhere in the campaign."""

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.king.library.author import Author
from generator.king.model.chronicle import Progress
from generator.king.model.fields import passages
from generator.king.model.hexes import Cell, Rumor
from generator.king.model.powers import Faction
from generator.king.model.references import HEX_FACTS, hex_fact
from generator.king.model.vocabulary import Depth
from generator.king.play import events
from generator.king.play.edit import Edit
from generator.king.play.errors import ProtectedError
from generator.king.play.events import Claim, Spared
from generator.king.play.mentions import cited, citing, repeating, restamped
from generator.king.play.ownership import (
    is_locked,
    is_named_for,
    is_theirs,
)
from generator.king.worldgen.dungeons import (
    FIRST_TIERS,
    choose_theme,
    has_dungeon_entry,
    write_dungeon,
)
from generator.king.worldgen.entries import write_full_entries, write_stub
from generator.king.worldgen.factions import found_faction, write_next_steps
from generator.king.worldgen.plots import tell_plots


def why_spared(edit: Edit, place: Hex) -> Spared | None:
    """The reason that a hex's entry must be left alone, if there is one."""
    cell = edit.campaign.hexes[place]
    if is_locked(edit.campaign, cell) and not edit.force:
        return Spared(str(place), Claim.LOCKED)
    if edit.spares(cell.entry):
        return Spared(str(place), Claim.REWRITTEN)
    residents = {key for key, one in edit.campaign.people.items() if one.home == place}
    person = edit.own_person(residents & cited([cell.entry, cell.settlement]))
    return Spared(str(place), Claim.OWN_PERSON, person) if person else None


def why_in_play(edit: Edit, place: Hex) -> Spared | None:
    """The sign that the party has been to a hex, if there is one."""
    cell = edit.campaign.hexes[place]
    signs = {
        Claim.EXPLORED: cell.explored,
        Claim.NOTED: cell.note,
        Claim.HOOK_RESOLVED: cell.entry and cell.entry.hook_resolved,
    }
    found = (Spared(str(place), claim) for claim, present in signs.items() if present)
    return None if edit.force else next(found, None)


def retell_hexes(edit: Edit, places: list[Hex]) -> None:
    """A new stub or full entry for each. A settlement keeps its name, its people and its table."""
    author, hexes = edit.author, edit.campaign.hexes
    old = {place: hexes[place].model_copy(deep=True) for place in places}
    full = [place for place in places if old[place].depth is Depth.FULL]
    for passage in passages(list(old.values())):
        author.memory.say(passage.origin or "")
    for place in full:
        remove_scene(edit, place)
    for place in (place for place in full if has_dungeon_entry(old[place])):
        _dig_again(author, place, old[place])
    write_full_entries(author, [place for place in full if hexes[place].entry is None])
    for place in places:
        if place not in full:
            write_stub(author, place)
        elif hexes[place].entry is None:
            hexes[place] = old[place]
    for place in full:
        follow_up(edit, place, old[place])
    cards = cited([[one.head, one.second] for one in edit.campaign.factions.values()])
    people = {key for key, one in edit.campaign.people.items() if one.home in old}
    gone = (cited(list(old.values())) & people) - cited([hexes[at] for at in places]) - cards
    edit.stale += citing(edit.campaign, gone)


def _dig_again(author: Author, place: Hex, old: Cell) -> None:
    """A dungeon gives way to another of its size, for much the same tier. The GM's plan stays."""
    tier = (old.plan and old.plan.tier) or 1
    tiers = FIRST_TIERS if tier in FIRST_TIERS else (tier - 1, tier, tier + 1)
    if not author.campaign.hexes[place].plan and (theme := choose_theme(author, place, tiers)):
        write_dungeon(author, place, theme, len(old.plan.areas) if old.plan else None)


def retell_faction(edit: Edit, key: str) -> None:
    """A new card of the same type, tier and seat, under the same id. Its seat follows it."""
    old = edit.campaign.factions[key]
    _reseat(edit, replace_card(edit, key))
    write_next_steps(edit.author)
    for plot, one in edit.campaign.plots.items():
        if key in one.factions and not is_theirs(one):
            tell_plots(edit.author, [plot])
            _retell_citing(edit, [part.at for part in one.parts], _leaders(old))
    edit.stale += citing(edit.campaign, _leaders(old) & edit.campaign.people.keys())


def _retell_citing(edit: Edit, places: list[Hex], people: set[str]) -> None:
    hexes = edit.campaign.hexes
    outdated = [at for at in places if cited(hexes[at].entry) & people and not why_spared(edit, at)]
    retell_hexes(edit, outdated)


def replace_card(edit: Edit, key: str, card_id: str | None = None) -> Hex:
    """Replace a faction's card, with any other or with one, and give its seat."""
    campaign, author = edit.campaign, edit.author
    old = campaign.factions[key]
    if old.seat is None:
        raise HexbookError(f"{edit.called(key)} have no seat, so there is nowhere to roll for.")
    if person := edit.own_person(_leaders(old)):
        raise ProtectedError(Spared(key, Claim.OWN_PERSON, person), campaign)
    patterns = getattr(edit.library.pieces.get(old.origin or ""), "name", ())
    own_name = not (edit.force or is_named_for(old.name, patterns, campaign, edit.library))
    author.memory.say(old.origin or "")
    if not found_faction(author, old.type, old.tier, old.seat, key, card_id):
        raise HexbookError(f"The library has no {old.type} for {edit.called(old.seat)}.")
    new = campaign.factions[key]
    campaign.progress.pop(key, None)
    if campaign.day:
        campaign.progress[key] = Progress(since=campaign.day)
    new.allies, new.locked, new.name = old.allies, old.locked, old.name if own_name else new.name
    return old.seat


def _reseat(edit: Edit, seat: Hex) -> None:
    if reason := why_spared(edit, seat):
        edit.record(reason)
        edit.stale.append(("hexes", str(seat), "entry"))
    elif edit.campaign.hexes[seat].entry:
        retell_hexes(edit, [seat])


def _leaders(faction: Faction) -> set[str]:
    return cited([faction.head, faction.second])


def remove_scene(edit: Edit, place: Hex) -> None:
    """Remove what came with the old scene. The stages then write only what is missing."""
    cell = edit.campaign.hexes[place]
    if _loses_name(edit, place):
        cell.name = None
    for part in cell.parts().keys() if edit.force else cell.generated_parts():
        cell.remove_part(part)
    for _, mouth, _ in edit.campaign.mouths().get(place, ()):
        if mouth.source and not edit.spares(mouth) and not cell.settlement:
            mouth.toll = None
    cell.entry = None
    if (state := edit.campaign.upheavals.get(place)) and not edit.spares(state.before):
        state.before = None


def _loses_name(edit: Edit, place: Hex) -> bool:
    """A town keeps its name, and so does a lair or a stronghold whose holder is the same."""
    campaign, cell = edit.campaign, edit.campaign.hexes[place]
    origin = cell.entry.origin if cell.entry else None
    scene = edit.library.scene(origin) or edit.library.pieces.get(origin or "")
    if cell.settlement or not (cell.name and cell.entry and scene):
        return False
    lairs = (one for one in campaign.creatures.values() if one.lair == place)
    holders = [*lairs, *(campaign.factions[key] for key in campaign.seated_at(place))]
    same = any(holder.origin == cell.entry.origin for holder in holders)
    return not same and is_named_for(
        cell.name, getattr(scene, "name", None) or (), campaign, edit.library
    )


def follow_up(edit: Edit, place: Hex, old: Cell) -> None:
    """Settle what follows from a hex's new scene. Those who quote its facts follow unaided."""
    campaign, new = edit.campaign, edit.campaign.hexes[place]
    if not (old.entry and new.entry) or old is new:
        return
    new.entry.locked = old.entry.locked
    if kept := [part for part in new.parts() if part not in new.generated_parts()]:
        edit.record(events.PartsKept(place, tuple(kept)))
    if "plan" in kept:
        edit.stale.append(("hexes", str(place), "plan"))
    if gone := [fact for fact in HEX_FACTS if hex_fact(old, fact) and not hex_fact(new, fact)]:
        edit.stale += citing(campaign, [str(place)], gone)
    for key in campaign.plots_at(place):
        if is_theirs(campaign.plots[key]):
            edit.stale.append(("plots", key, "parts"))
        else:
            tell_plots(edit.author, [key])
    if old.entry.talk != new.entry.talk:
        pass_on_rumor(edit, old.entry.talk, new.entry.talk)


def pass_on_rumor(edit: Edit, was: Rumor | None, now: Rumor | None) -> None:
    """Towns that repeated what was said of the old place repeat what is said of the new."""
    for place, entry in repeating(edit.campaign, was):
        if is_theirs(entry) or is_locked(edit.campaign, edit.campaign.hexes[place]):
            edit.stale.append(("hexes", str(place), "entry", "rumor"))
        else:
            with restamped(entry):
                entry.rumor = now.model_copy() if now else None
