"""Rewrites a place that play has changed, and brings its old life back when it has mended.

An *upheaval* is the state of such a place: beset, sacked, occupied, lost and so on. It keeps the
entry that the place had before.
"""

from generator.core.grid import Hex
from generator.king.library.cast import Cast
from generator.king.library.chronicle_schema import UpheavalPiece
from generator.king.library.scenes import can_stage, stage, tell_hook
from generator.king.model.chronicle import Happening, Upheaval, UpheavalKind, Weight
from generator.king.model.fields import prose
from generator.king.model.hexes import Entry
from generator.king.model.references import refer
from generator.king.model.tables import Disposition, Row
from generator.king.model.vocabulary import Rank
from generator.king.play.chronicle import HAPPENED, cast_at, record, tell
from generator.king.play.edit import Edit
from generator.king.play.events import Claim, Spared
from generator.king.play.mentions import citing
from generator.king.play.notes import add_note
from generator.king.play.ownership import is_locked, is_theirs
from generator.king.play.retell import pass_on_rumor
from generator.king.play.towns import follow_in_towns
from generator.king.rules.turn import MENDING_DAYS, SETTLING_DAYS
from generator.king.worldgen.foes import give_foes
from generator.king.worldgen.tables import d100_table

POOL = "upheavals"
# After these there is no old life to go back to.
LASTING = (UpheavalKind.LOST, UpheavalKind.CLEARED, UpheavalKind.TRIUMPHANT)
HARMS = (UpheavalKind.BESET, UpheavalKind.SACKED, UpheavalKind.OCCUPIED)
MENDS = (UpheavalKind.REBUILT, UpheavalKind.FREED)


def is_open_to_change(edit: Edit, place: Hex) -> bool:
    """Whether a turn may pick on a hex. A running plot's places wait for its own clock."""
    campaign = edit.campaign
    in_a_plot = any(not campaign.plots[key].ended for key in campaign.plots_at(place))
    return not (in_a_plot or is_locked(campaign, campaign.hexes[place]))


def may_rewrite(edit: Edit, place: Hex) -> bool:
    """Whether a hex's entry is ours. One that is not is listed as stale."""
    campaign, cell = edit.campaign, edit.campaign.hexes[place]
    locked = is_locked(campaign, cell) and not edit.force
    if locked or edit.spares(cell.entry) or _was_asked_for(edit, place):
        edit.record(Spared(str(place), Claim.LOCKED if locked else Claim.REWRITTEN))
        edit.stale.append(("hexes", str(place), "entry"))
        return False
    return True


def _was_asked_for(edit: Edit, place: Hex) -> bool:
    """Whether the premise gave the place words of the GM's, which its entry holds."""
    wish = edit.campaign.premise.place_at(place)
    return bool(wish and wish.about)


def upheave(
    edit: Edit,
    place: Hex,
    kind: UpheavalKind,
    by: str | None,
    *,
    chronicled: bool = True,
    rewrite: bool = True,
    outcome: str | None = None,
    why: str | None = None,
) -> None:
    """Put a place in a new state, with an entry, streets and rumors to match.

    Without ``rewrite`` the entry is left to the caller, who has better words for it.
    """
    campaign, author = edit.campaign, edit.author
    cell, earlier = campaign.hexes[place], campaign.upheavals.get(place)
    author.look_again()
    cast = _cast(edit, place, by)
    piece = author.choose(
        UpheavalPiece,
        POOL,
        author.settings.at(place),
        cast.rng,
        lambda one: one.kind is kind,
        lambda one: can_stage(one, cast) and cast.can_tell(one.text, one.leads),
    )
    state = Upheaval(kind=kind, day=campaign.day, by=by)
    if earlier:
        if kind not in LASTING:
            state.before, earlier.before = earlier.before, None
        end_upheaval(edit, place)
    campaign.upheavals[place] = state
    if piece and rewrite and may_rewrite(edit, place):
        if not (earlier or kind in LASTING):
            state.before = cell.entry
        _write(edit, place, piece, cast)
    if piece and not is_locked(campaign, cell):
        state.leads = cast.tell(piece.leads, elsewhere=True)
        state.marks = [cast.tell(mark, elsewhere=True) for mark in piece.marks]
        _change_streets(edit, place, piece, cast)
    state.stamp(piece.id if piece else HAPPENED)
    edit.spend(piece.id if piece else None)
    edit.stale += (keys for keys in citing(campaign, [str(place)]) if keys[1] != str(place))
    if chronicled:
        outcome = outcome or f"{refer(place)} is {kind}."
        weight = Weight.GREAT if cell.settlement else Weight.LARGE
        tell(edit, cast, piece, about=by, weight=weight, outcome=outcome, why=why)


def _cast(edit: Edit, place: Hex, by: str | None) -> Cast:
    """``{town}`` is another town here, where the happening's own cast has the nearest of all."""
    cast = cast_at(edit, place, by)
    if cast.places["town"] == place:
        del cast.places["town"]
    cast.factions["court"] = by
    cast.words["here"] = refer(place, "name")
    return cast


def _write(edit: Edit, place: Hex, piece: UpheavalPiece, cast: Cast) -> None:
    entry = stage(piece, piece.tier, cast)
    tell_hook(entry, piece.hook, cast)
    give_foes(edit.author, entry, piece, piece.tier, piece.id)
    entry.tone, entry.cast = piece.tone, cast.bindings()
    replace_entry(edit, place, entry, piece.id)


def replace_entry(edit: Edit, place: Hex, entry: Entry, origin: str | None) -> None:
    """What came with the old entry stays ours, and towns repeat what is said of the new one.

    An entry with no ``origin`` is the GM's, and keeps all its words.
    """
    cell = edit.campaign.hexes[place]
    old, cell.entry = cell.entry or Entry(), entry
    entry.came_with = old.came_with
    if origin:
        entry.rumor = old.rumor if cell.is_living else None
        entry.stamp(origin)
    if old.talk != entry.talk:
        pass_on_rumor(edit, old.talk, entry.talk)
        follow_in_towns(edit, {place}, set())


def _change_streets(edit: Edit, place: Hex, piece: UpheavalPiece | None, cast: Cast) -> None:
    """The piece's rows take the top of the table. Those of an earlier upheaval give way."""
    if not (town := edit.campaign.hexes[place].settlement):
        return
    texts, setting = list(piece.streets if piece else ()), edit.author.settings.at(place)
    for index, row in enumerate(town.table):
        if is_theirs(row):
            continue
        if piece and texts:
            text = cast.tell(texts.pop(0))
            town.table[index] = Row(text=text, tier=1, disposition=Disposition.TOLD).stamp(piece.id)
        elif (row.origin or "").startswith(f"{POOL}/"):
            town.table[index] = edit.author.row("street", setting, cast) or row


def ruin(edit: Edit, place: Hex) -> None:
    """Make a settlement a ruin, or empty a hamlet. Only what we gave it is taken away."""
    campaign, cell = edit.campaign, edit.campaign.hexes[place]
    cell.steading = False
    if not ((town := cell.settlement) and cell.is_living):
        return
    for part in set(cell.generated_parts()) - {"plan"}:
        cell.remove_part(part)
    town.rank, town.population, town.factions = Rank.RUIN, None, []
    town.table = list(filter(is_theirs, town.table))
    campaign.tables.ruins = campaign.tables.ruins or d100_table(edit.author, None)


def mend(edit: Edit, place: Hex) -> None:
    """Move a place on from its upheaval, if its time has come†."""
    campaign, state = edit.campaign, edit.campaign.upheavals[place]
    if is_locked(campaign, campaign.hexes[place]) or state.locked:
        return
    age = campaign.day - state.day
    if state.kind is UpheavalKind.SACKED and age >= MENDING_DAYS:
        upheave(edit, place, UpheavalKind.REBUILT, state.by)
    elif state.kind is UpheavalKind.BESET and age >= MENDING_DAYS:
        restore(edit, place, f"{refer(state.by)} have drawn off from {refer(place)}.")
    elif state.kind in MENDS and age >= SETTLING_DAYS and state.before:
        restore(edit, place, f"{refer(place)} has gone back to its old life.")


def restore(edit: Edit, place: Hex, text: str | None = None) -> None:
    """End an upheaval. The old entry comes back, unless the GM has made the new one theirs."""
    campaign = edit.campaign
    state = campaign.upheavals[place]
    if (old := state.before) and may_rewrite(edit, place):
        state.before = None
        replace_entry(edit, place, old, None if old.rewritten else old.origin)
    end_upheaval(edit, place)
    _change_streets(edit, place, None, edit.author.cast(place, "hex", place, "mended"))
    if text:
        record(edit, Happening(day=campaign.day, at=place, about=state.by, text=text))


def end_upheaval(edit: Edit, place: Hex) -> None:
    """Remove a place's state. Whatever the GM may have written in it goes into the hex's note."""
    campaign = edit.campaign
    state = campaign.upheavals.pop(place)
    if state.rewritten and (words := " ".join(filter(None, [state.leads, *state.marks]))):
        add_note(campaign, str(place), f"While it was {state.kind}: {words}")
    if state.before and state.before.rewritten:
        words = " ".join(prose(state.before))
        add_note(campaign, str(place), f"Before it was {state.kind}: {words}")


def free_towns(edit: Edit) -> None:
    """Free each place whose occupier no longer rules its region, or whose besieger is cleared."""
    campaign = edit.campaign
    for place, state in sorted(campaign.upheavals.items()):
        region = campaign.regions.get(campaign.hexes[place].region or "")
        holder = campaign.factions.get(state.by or "")
        ousted = state.kind is UpheavalKind.OCCUPIED and not (region and region.ruler == state.by)
        relieved = state.kind is UpheavalKind.BESET and holder and holder.cleared
        if (ousted or relieved) and campaign.hexes[place].is_living:
            upheave(edit, place, UpheavalKind.FREED, state.by)
