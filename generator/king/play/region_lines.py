"""The changes that time makes to a region's line. Each gives a sentence for the chronicle.

A region's *line* is its ruler, rivals, menaces, unrest and Now.
A locked region never changes, and a Now that is locked or the GM's own is never replaced.
"""

from generator.core.dice import clamp
from generator.core.grid import Hex
from generator.king.model.powers import Now
from generator.king.model.references import escaped, refer
from generator.king.play.edit import Edit
from generator.king.play.events import Claim, Spared
from generator.king.play.politics import crown
from generator.king.play.wording import now_with_effect
from generator.king.rules.regions import BRINK


def unlocked_region(edit: Edit, place: Hex) -> str | None:
    """The id of the region of a hex, unless that is locked."""
    key = edit.campaign.hexes[place].region
    return key if key and not edit.campaign.regions[key].locked else None


def shift_unrest(edit: Edit, key: str, by: int) -> str:
    """Move unrest, as far as it goes."""
    region = edit.campaign.regions[key]
    old, region.unrest = region.unrest, clamp(region.unrest + by, 0, BRINK)
    if region.unrest == old:
        return ""
    verb = "rises" if region.unrest > old else "falls"
    return f"Unrest in {refer(key)} {verb} to {region.unrest}."


def lay_now(edit: Edit, key: str, now: Now | None) -> str:
    """Lay a Now on a region in place of any other, or with None lift the one that is there."""
    region = edit.campaign.regions[key]
    if edit.spares(region.now):
        edit.record(Spared(key, Claim.OWN_NOW))
        return ""
    old, region.now = region.now, now
    edit.spend(old.origin if old and old is not now else None)
    if now is None:
        return f"The Now in {refer(key)} lifts: {escaped(old.name)}." if old else ""
    return f"Now in {refer(key)}: {now_with_effect(now)}."


def change_ruler(edit: Edit, key: str, ruler: str) -> str:
    if edit.campaign.regions[key].ruler == ruler:
        return ""
    crown(edit, key, ruler)
    fallen = ", which is Fallen" if edit.campaign.factions[ruler].is_menace else ""
    return f"{refer(ruler)} rule {refer(key)}{fallen}."
