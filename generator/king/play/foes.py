"""Gives foes and treasure to a campaign that was made before Hexbook had them."""

from collections.abc import Iterator

from generator.core.grid import Hex
from generator.king.library import schema
from generator.king.library.loading import Library
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Entry
from generator.king.model.powers import Creature
from generator.king.play.edit import Edit
from generator.king.play.mentions import restamped
from generator.king.worldgen.foes import give_foes
from generator.king.worldgen.treasure import lay_magic, site_tier, value_prize


def fill_foes(edit: Edit) -> bool:
    """Give foes, values and magic to what was generated without them. Says whether there was any.

    No word changes. What the GM has rewritten gets none, as the library's might contradict it.
    """
    campaign = edit.campaign
    creatures = list(_creatures_lacking_foes(campaign, edit.library))
    entries = list(_entries_lacking_foes(campaign, edit.library))
    for creature, piece in creatures:
        with restamped(creature):
            creature.fights, creature.trick = piece.fights, piece.trick
    for place, entry, scene in entries:
        tier = site_tier(edit.author, place)
        with restamped(entry):
            give_foes(edit.author, entry, scene, tier, entry.origin or "")
            value_prize(edit.author, place, entry, scene, tier)
            entry.garrison_foes = entry.garrison_foes if entry.garrison else []
    if entries:
        lay_magic(edit.author)
    return bool(creatures or entries)


def _creatures_lacking_foes(
    campaign: Campaign, library: Library
) -> Iterator[tuple[Creature, schema.CreaturePiece]]:
    for one in campaign.creatures.values():
        piece = library.pieces.get(one.origin or "")
        lacking = not (one.fights or one.trick or one.rewritten)
        if lacking and isinstance(piece, schema.CreaturePiece) and piece.fights:
            yield one, piece


def _entries_lacking_foes(
    campaign: Campaign, library: Library
) -> Iterator[tuple[Hex, Entry, schema.Scene]]:
    """The prize tells whether the piece that an entry names is still the scene that it told."""
    for place, cell in campaign.hexes.items():
        entry = cell.entry
        if not (entry and entry.summary) or entry.foes or entry.prize_value is not None:
            continue
        scene = None if entry.rewritten else library.scene(entry.origin)
        if scene and scene.prize == entry.prize and (scene.foes or scene.prize):
            yield place, entry, scene
