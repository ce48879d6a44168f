"""Changes a region's line: its ruler, its unrest and its Now."""

import re

from generator.core.errors import HexbookError, closest
from generator.core.grid import Hex
from generator.king.library import schema
from generator.king.model.campaign import Campaign
from generator.king.model.names import find, find_hex, plain
from generator.king.model.powers import Effect, Now
from generator.king.play import events
from generator.king.play.edit import Edit, operation, typed_name, typed_text
from generator.king.play.errors import ProtectedError, UnnamedNowError
from generator.king.play.events import Claim, Spared
from generator.king.play.mentions import citing
from generator.king.rules.survey import Survey
from generator.king.worldgen.regions import region_cast, told_now, write_now
from generator.storage.problems import checked

NONE = ("none", "nobody")
ROLL = "roll"


@operation
def region(
    edit: Edit,
    name: str,
    *,
    ruler: str | None = None,
    unrest: int | None = None,
    now: str | None = None,
    effect: str | None = None,
    because: str | None = None,
) -> None:
    """Change a region's ruler, unrest or Now. Whatever is None stays as it is."""
    campaign = edit.campaign
    key = _region(campaign, name)
    if (effect or because) and (now is None or plain(now) in (*NONE, ROLL)):
        raise UnnamedNowError("An effect and a sentence describe a Now of your own.")
    if ruler is not None:
        crown(edit, key, None if plain(ruler) in NONE else find(campaign, ruler, "faction").id)
    if unrest is not None:
        campaign.regions[key].unrest = unrest
    if now is not None:
        _lay_now(edit, key, now, effect, because)
    edit.record(events.LineShown(key))


def crown(edit: Edit, key: str, ruler: str | None) -> None:
    """Whoever ruled goes to the front of the rivals, or a menace to the back of the line†."""
    campaign = edit.campaign
    region, old = campaign.regions[key], campaign.regions[key].ruler
    if ruler and campaign.factions[ruler].cleared:
        raise HexbookError(f"{edit.called(ruler)} have been cleared, and can rule nowhere.")
    if old and old != ruler:
        if campaign.factions[old].is_menace:
            region.menaces = [*region.menaces, old]
        else:
            region.rivals = [old, *region.rivals]
        here = {key, *map(str, campaign.hexes_of(key))}
        edit.stale += (keys for keys in citing(campaign, [old]) if keys[1] in here)
    region.ruler = ruler
    region.rivals = [one for one in dict.fromkeys(region.rivals) if one != ruler]
    region.menaces = [one for one in dict.fromkeys(region.menaces) if one != ruler]


def _region(campaign: Campaign, typed: str) -> str:
    """The region that is meant by its name, or that is read in a hex."""
    if not Hex.match(typed):
        return find(campaign, typed, "region").id
    place = find_hex(campaign, typed)
    if key := Survey(campaign).reads(place).region:
        return key
    raise HexbookError(f"({place}) lies in no region.")


def _lay_now(edit: Edit, key: str, name: str, effect: str | None, because: str | None) -> None:
    region = edit.campaign.regions[key]
    if plain(name) in NONE:
        region.now = None
    elif plain(name) == ROLL:
        if region.locked and not edit.force:
            raise ProtectedError(Spared(key, Claim.LOCKED), edit.campaign)
        if edit.spares(region.now):
            raise ProtectedError(Spared(key, Claim.OWN_NOW), edit.campaign)
        write_now(edit.author, key)
    elif effect or because:
        region.now = Now(name=typed_name(name), effect=_effect(effect or "note", because or ""))
    else:
        nows = edit.library.pool(schema.NowPiece, "nows")
        cast = region_cast(edit.author, key, "now")
        ours = next((now for now in nows if plain(now.name) == plain(name)), None)
        own = Now(name=typed_name(name), effect=_effect("note", ""))
        region.now = told_now(ours, cast) if ours else own
        if not ours:
            similar = closest(name, (now.name for now in nows))
            edit.record(events.NowWithoutEffect(own.name, similar))


def _effect(typed: str, text: str) -> Effect:
    """An effect typed as ``corrupts`` or ``forage=+2``."""
    match = re.fullmatch(r"(.*?)(?:[\s=:]*([-+]?\d+))?", typed.strip().replace("−", "-"), re.DOTALL)
    kind, amount = match.groups() if match else (typed, None)
    rule = {"kind": kind.replace("-", " "), "amount": amount, "text": typed_text(text)}
    return checked(Effect, rule, "The effect")
