"""Puts a dungeon in any hex."""

from generator.core.errors import HexbookError, did_you_mean
from generator.core.grid import Hex
from generator.core.words import listed, slug
from generator.king.library.dungeon_schema import DungeonTheme
from generator.king.library.loading import Library
from generator.king.model.hexes import Cell
from generator.king.model.names import find_hex
from generator.king.model.plans import FEWEST_AREAS, MOST_AREAS
from generator.king.model.vocabulary import Depth
from generator.king.play import events
from generator.king.play.edit import Edit, operation
from generator.king.play.errors import OwnPlanError, ProtectedError
from generator.king.play.events import Claim, Spared
from generator.king.play.mentions import restamped
from generator.king.play.ownership import is_locked, is_theirs
from generator.king.play.retell import follow_up, remove_scene, why_spared
from generator.king.worldgen.dungeons import choose_theme, deepen, has_dungeon_entry, write_dungeon


@operation
def dungeon(edit: Edit, place: str, rooms: int | None = None, theme: str | None = None) -> None:
    """Put a keyed dungeon in a hex. Its entry stays, and so does its SITE if that had a plan."""
    at = find_hex(edit.campaign, place)
    cell = edit.campaign.hexes[at]
    if rooms is not None and not FEWEST_AREAS <= rooms <= MOST_AREAS:
        raise HexbookError(f"A dungeon has from {FEWEST_AREAS} to {MOST_AREAS} rooms.")
    asked = None if theme is None else find_theme(theme, edit.library)
    if is_locked(edit.campaign, cell) and not edit.force:
        raise ProtectedError(Spared(str(at), Claim.LOCKED), edit.campaign)
    if cell.plan and "plan" not in cell.generated_parts() and not edit.force:
        raise OwnPlanError(f"{edit.called(at)} has a plan that you made or changed.")
    if not deepen(edit.author, at, asked, rooms):
        _dig(edit, at, cell, asked or choose_theme(edit.author, at) or _any_theme(edit), rooms)
    edit.record(events.DungeonDug(at))


def find_theme(typed: str, library: Library) -> DungeonTheme:
    """By its id or another of its names, in any case."""
    themes = library.pool(DungeonTheme, "dungeons")
    ids = {one.id.partition("/")[2]: one for one in themes}
    names = {slug(name): one for one in themes for name in one.also}
    names |= {slug(key): one for key, one in ids.items()}
    if found := names.get(slug(typed)):
        return found
    hint = did_you_mean(typed.lower(), names) or f" Choose {listed(sorted(ids), 'or')}."
    raise HexbookError(f'"{typed}" is not a dungeon theme.{hint}')


def _any_theme(edit: Edit) -> DungeonTheme:
    """For ground that none was written for, such as the sea."""
    if not (themes := edit.author.library.pool(DungeonTheme, "dungeons")):
        raise HexbookError("The campaign’s premise rules out every theme. Name one.")
    return edit.author.rng("theme").choice([one for one in themes if not one.needs] or themes)


def _dig(edit: Edit, at: Hex, cell: Cell, theme: DungeonTheme, rooms: int | None) -> None:
    """Players may have been told a stub's sentence, so it joins the OPEN line."""
    old, stub = cell.model_copy(deep=True), None
    if has_dungeon_entry(cell):
        if reason := why_spared(edit, at):
            raise ProtectedError(reason, edit.campaign)
        remove_scene(edit, at)
    elif cell.entry and cell.depth is Depth.STUB and not (is_theirs(cell.entry) or cell.settlement):
        stub, cell.entry = cell.entry.line, None
    write_dungeon(edit.author, at, theme, rooms)
    if stub and cell.entry:
        with restamped(cell.entry):
            cell.entry.open = f"{cell.entry.open} {stub}"
    if has_dungeon_entry(old):
        follow_up(edit, at, old)
