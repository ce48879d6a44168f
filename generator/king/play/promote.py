"""Takes hexes from key line to stub to full entry."""

from collections.abc import Iterable

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.king.model.hexes import Cell, Entry
from generator.king.model.names import find_hex
from generator.king.model.vocabulary import Depth
from generator.king.play import events
from generator.king.play.edit import Edit, operation
from generator.king.play.gaps import needs_entry
from generator.king.play.mentions import restamped
from generator.king.play.ownership import is_locked, is_theirs
from generator.king.worldgen.entries import write_full_entries, write_stub

WIDEST_RADIUS = 10


@operation
def promote(
    edit: Edit, *hexes: str, around: Iterable[str] = (), radius: int = 1, to: str | None = None
) -> None:
    """Write hexes up by one step, or as far as ``to``. ``around`` takes in land only."""
    campaign, around = edit.campaign, [around] if isinstance(around, str) else around
    if to not in (None, Depth.STUB, Depth.FULL):
        raise HexbookError(f'A hex is promoted to "stub" or "full", and not to "{to}".')
    if not 0 <= radius <= WIDEST_RADIUS:
        raise HexbookError(f"The radius runs from 0 to {WIDEST_RADIUS}.")
    named = [find_hex(campaign, typed) for typed in hexes]
    rings = [campaign.within(find_hex(campaign, typed), radius) for typed in around]
    if not (named or rings):
        raise HexbookError("Name a hex to promote, or one to promote around.")
    near = (place for ring in rings for place in ring if campaign.hexes[place].is_land)
    was = {place: campaign.hexes[place].depth for place in sorted({*named, *near})}
    mouths = campaign.mouths()
    wanted = {
        place: Depth(to or _next_depth(campaign.hexes[place], place in mouths))
        for place, depth in was.items()
        if depth is not Depth.FULL and not is_locked(campaign, campaign.hexes[place])
    }
    write_up(edit, [place for place, depth in wanted.items() if depth is Depth.FULL])
    for place in wanted:
        if campaign.hexes[place].depth is Depth.KEY:
            own = campaign.hexes[place].entry
            write_stub(edit.author, place)
            _keep_own_lines(campaign.hexes[place], own)
    for place, depth in was.items():
        edit.record(events.Promoted(place, depth, campaign.hexes[place].depth, wanted.get(place)))


def write_up(edit: Edit, places: list[Hex]) -> None:
    """Write full entries over key lines and stubs, keeping whatever the GM has written there.

    Players may have been told a stub's sentence, so in open country it joins the OPEN line.
    """
    cells = {place: edit.campaign.hexes[place] for place in places}
    stubs = {place: cell.entry for place, cell in cells.items()}
    if places:
        write_full_entries(edit.author, places)
    for place, cell in cells.items():
        stub, entry = stubs[place], cell.entry
        if stub and (is_theirs(stub) or is_locked(edit.campaign, cell)):
            _keep_own_lines(cell, stub)
        elif stub and entry and entry is not stub and not (cell.settlement or cell.stronghold):
            with restamped(entry):
                entry.open = " ".join(filter(None, [entry.open, stub.line]))


def _next_depth(cell: Cell, is_mouth: bool) -> Depth:
    """A town, a stronghold or a mouth is never a mere stub."""
    return Depth.STUB if cell.depth is Depth.KEY and not needs_entry(cell, is_mouth) else Depth.FULL


def _keep_own_lines(cell: Cell, own: Entry | None) -> None:
    if cell.entry and own:
        lines = {key: getattr(own, key) for key in own.model_dump(exclude_defaults=True)}
        lines.pop("source", None)
        # Generated foes belong to the generated line, and go when the GM's takes its place.
        gone: dict[str, object] = {"foes": [], "prize_value": None} if own.site else {}
        gone |= {"garrison_foes": []} if own.garrison else {}
        cell.entry = cell.entry.model_copy(update=gone | lines)
