"""Which changes each page of a campaign offers. An *action* is a form, partly filled in."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote, urlencode

from generator.core.grid import Hex
from generator.king.books.screen.sitemap import HOME
from generator.king.model.campaign import Campaign
from generator.king.model.names import SECTIONS
from generator.king.model.vocabulary import Depth
from generator.king.play.rewrite import ENTRY_LINES
from generator.web.forms import forms

REROLLED_WHOLE = ("regions", "factions", "plots")
SHOWN_OR_HIDDEN = ("regions", "roads", "features", "factions", "people")


class PageAction(NamedTuple):
    label: str
    form: str
    """Its address, from the campaign's."""
    asks: bool
    """If not, it is done at a click."""
    about: str = ""


def action(key: str, label: str | None = None, **given: Any) -> PageAction:
    spec = forms("edits")[key]
    asks = any(field.name not in given for field in spec.fields)
    return PageAction(label or spec.title, f"edit/{key}?{urlencode(given)}", asks, spec.about)


def actions_on(campaign: Campaign, address: str) -> list[PageAction]:
    """The commonest first."""
    group, _, key = map(unquote, address.partition("/"))
    if group == "hexes":
        return list(_on_hex(campaign, Hex.parse(key)))
    if group in SECTIONS and group != "foes" and key in getattr(campaign, group):
        return list(_on_thing(campaign, group, key))
    if group == "countries":
        return [action("reroll", what=key)]
    if address == "situation":
        return [action("reroll", "Reroll the history", what="history"), action("plots")]
    return [action("rename", old="world"), action("fill")] if address == HOME else []


def _on_hex(campaign: Campaign, place: Hex) -> Iterator[PageAction]:
    cell, at = campaign.hexes[place], str(place)
    lines = json.dumps([["hexes", at, "entry", line] for line in ENTRY_LINES])
    yield PageAction("Write", f"passages?{urlencode({'keys': lines})}", True)
    if cell.depth is not Depth.KEY:
        yield action("reroll", what=at)
    if cell.depth is not Depth.FULL:
        yield action("promote", hexes=at)
    yield action("rename", None if cell.name else "Name", old=at)
    yield action("note", thing=at)
    yield action("unlock" if cell.locked else "lock", things=at)
    yield action("reveal", things=at)
    yield action("hide", things=at)
    if cell.is_living:
        yield action("town", place=at)
    elif cell.is_land and not (cell.settlement or cell.stronghold):
        yield action("settle", place=at)
    yield action("dungeon", place=at)
    if cell.entry and cell.entry.hook:
        yield action("reopen" if cell.entry.hook_resolved else "resolve", place=at)
    if cell.name:
        yield action("reroll-name", what=at)
    yield action("around", around=at)


def _on_thing(campaign: Campaign, group: str, key: str) -> Iterator[PageAction]:
    thing = getattr(campaign, group)[key]
    match group:
        case "regions":
            yield action("region", name=key)
        case "factions" if not thing.cleared:
            yield action("succeed", faction=key)
            if thing.is_menace:
                yield action("clear", menace=key)
        case "plots" if not thing.ended:
            yield from (action("delay", name=key), action("foil", name=key))
        case "people" if thing.alive:
            yield from (action("move", name=key), action("kill", name=key))
    if group in REROLLED_WHOLE:
        yield action("reroll", what=key)
    yield action("rename", old=key)
    yield action("note", thing=key)
    if hasattr(thing, "locked"):
        yield action("unlock" if thing.locked else "lock", things=key)
    if group in SHOWN_OR_HIDDEN:
        yield from (action("reveal", things=key), action("hide", things=key))
    if group in ("regions", "roads"):
        yield action("reroll-tables", what=key)
    yield action("reroll-name", what=key)
