"""What becomes of people: they move, they die, and they are succeeded."""

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.king.library.chronicle_schema import Occasion
from generator.king.library.slots import ANYONE
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Happening, Weight
from generator.king.model.fields import first_named
from generator.king.model.names import find, find_hex
from generator.king.model.powers import Faction
from generator.king.model.references import refer
from generator.king.play import events
from generator.king.play.chronicle import cast_at, record, tell, unmarked
from generator.king.play.edit import Edit, operation, typed_text
from generator.king.play.mentions import cited, citing, restamped, spelling_out, theirs_only
from generator.king.play.notes import add_note
from generator.king.play.ownership import is_locked, is_womans_name


@operation
def person(edit: Edit, name: str, *, dead: bool = False, at: str | None = None) -> None:
    """Kill someone, or move them to a hex. A dead Head or ruler is succeeded."""
    campaign = edit.campaign
    key = find(campaign, name, "person").id
    if dead == (at is not None):
        raise HexbookError("Say either that someone is dead, or where they have gone.")
    if not campaign.people[key].alive:
        raise HexbookError(f"{campaign.people[key].name} is dead already.")
    edit.write_with(f"{campaign.seed}/person/{key}")
    listed = len(edit.stale)
    if at is None:
        _report_death(edit, key, kill(edit, key))
    else:
        _move(edit, key, find_hex(campaign, at))
    # In our own passages the name now says what has become of them.
    edit.stale[listed:] = theirs_only(campaign, edit.stale[listed:])


@operation
def succeed(edit: Edit, faction: str, *, second: str | None = None) -> None:
    """The Second becomes Head. The card then counts as the GM's own, so `reroll` spares it."""
    campaign = edit.campaign
    key = find(campaign, faction, "faction").id
    card = campaign.factions[key]
    if not card.second:
        raise HexbookError(f"{edit.called(key)} have no Second to succeed their Head.")
    old_head = card.head
    _promote_second(edit, key, second)
    edit.record(events.HeadSucceeded(key, old_head))


def kill(edit: Edit, key: str) -> list[str]:
    """Mark someone dead and fill their posts. Gives a sentence for each post."""
    campaign, filled = edit.campaign, []
    campaign.people[key].alive = False
    for name, card in campaign.factions.items():
        if card.cleared or key not in (card.head_id, card.second_id):
            continue
        if card.locked and not edit.force:
            edit.stale.append(("factions", name, "head" if key == card.head_id else "second"))
            continue
        with restamped(card):
            filled.append(_fill_post(edit, name, key))
    for place in campaign.living():
        if heir := _new_ruler(edit, place, key):
            filled.append(f"{heir} now rules {refer(place)}.")
    edit.stale += citing(campaign, [key])
    edit.stale += spelling_out(campaign, campaign.people[key].name)
    return filled


def _fill_post(edit: Edit, faction: str, dead: str) -> str:
    card = edit.campaign.factions[faction]
    if dead == card.head_id:
        card.second = card.second or _newcomer(edit, faction, card)
        _promote_second(edit, faction, None)
        return f"{refer(card.head_id) if card.head_id else card.head} is Head of {refer(faction)}."
    _keep_words(edit, faction, card, "Second", card.second)
    card.second = _newcomer(edit, faction, card)
    return f"{card.second} is Second of {refer(faction)}."


def _promote_second(edit: Edit, key: str, second: str | None) -> None:
    campaign, card = edit.campaign, edit.campaign.factions[key]
    old = card.model_copy()
    _keep_words(edit, key, old, "Head", old.head)
    # A generated Second's title belongs to the old post. The GM's words go with the person.
    card.head = refer(old.second_id) if old.second_id and not old.rewritten else old.second
    card.second = typed_text(second) if second else _newcomer(edit, key, card)
    posts = {old.head_id: card.head_id, old.second_id: card.second_id}
    card.cast = {slot: new for slot, one in old.cast.items() if (new := posts.get(one, one))}
    found = [
        *citing(campaign, cited([old.head, old.second]) & campaign.people.keys()),
        *citing(campaign, [key], ["head", "second"]),
        *(spelling_out(campaign, old.head) if old.head and not old.head_id else ()),
    ]
    edit.stale += (keys for keys in found if keys != ("factions", key, "head"))


def _keep_words(edit: Edit, faction: str, card: Faction, post: str, words: str | None) -> None:
    """What the GM may have written of a post's holder goes into their note, or the card's."""
    holder = first_named(words)
    if words and card.rewritten and words != refer(holder):
        people = edit.campaign.people
        line = f"Formerly {post} of {refer(faction)}: {unmarked(words, people).removesuffix('.')}."
        add_note(edit.campaign, holder if holder and holder in people else faction, line)


def _newcomer(edit: Edit, key: str, faction: Faction) -> str:
    seat = faction.seat or next(iter(edit.campaign.hexes))
    return edit.author.cast(seat, "faction", key, "second", faction.second).tell(ANYONE)


def _new_ruler(edit: Edit, place: Hex, dead: str) -> str | None:
    """Someone of the same sex takes a dead ruler's title. One that the GM wrote is left."""
    campaign, cell = edit.campaign, edit.campaign.hexes[place]
    town = cell.settlement
    if not (town and town.ruler and first_named(town.ruler) == dead):
        return None
    if "ruler" not in cell.generated_parts() or is_locked(campaign, cell):
        return None
    woman = is_womans_name(campaign.people[dead].name, edit.library)
    heir = edit.author.cast(place, "hex", place, "ruler", dead).new_person("ruler", woman, place)
    town.ruler = town.ruler.replace(refer(dead), refer(heir))
    cell.stamp_parts(["ruler"])
    return town.ruler


def _report_death(edit: Edit, key: str, filled: list[str]) -> None:
    campaign, outcome = edit.campaign, " ".join(filled) or None
    text = f"{refer(key, 'name')} is dead."
    if not (home := campaign.people[key].home):
        record(edit, Happening(day=campaign.day, about=key, text=text, outcome=outcome))
        return
    cast = cast_at(edit, home)
    cast.words["deceased"] = refer(key, "name")
    # A death in the wilds is known only to those who were there.
    occasion = Occasion.DEATH if campaign.hexes[home].is_living else None
    tell(edit, cast, occasion, about=key, weight=Weight.LARGE, text=text, outcome=outcome)


def _move(edit: Edit, key: str, place: Hex) -> None:
    campaign, moved = edit.campaign, edit.campaign.people[key]
    if moved.home == place:
        raise HexbookError(f"{moved.name} is at {edit.called(place)} already.")
    origin = f" from {refer(moved.home)}" if moved.home else ""
    first_home = moved.first_home or moved.home
    moved.home, moved.first_home = place, None if first_home == place else first_home
    _lead_crossings(campaign, key, place)
    edit.stale += citing(campaign, [key])
    text = f"{refer(key, 'name')} has moved{origin} to {refer(place)}."
    record(edit, Happening(day=campaign.day, at=place, about=key, weight=Weight.LARGE, text=text))


def _lead_crossings(campaign: Campaign, key: str, place: Hex) -> None:
    """What someone can tell of another plot is printed wherever they now are."""
    for plot in campaign.plots.values():
        for crossing in (one for one in plot.crossings if one.person == key):
            with restamped(plot):
                crossing.to = place
