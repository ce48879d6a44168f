"""The mistakes that leave a campaign unprintable: ids and hexes that lead nowhere."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from generator.core.errors import did_you_mean
from generator.core.grid import Hex, rectangle
from generator.core.words import listed
from generator.king.model.campaign import Campaign
from generator.king.model.foes import FoeGroup
from generator.king.model.hexes import Cell
from generator.king.model.names import HISTORY, SECTIONS, plain
from generator.king.model.plans import Plan
from generator.king.model.plots import Plot
from generator.storage.problems import Keys, Problem

MOST_NAMED = 5


def broken_links(campaign: Campaign) -> Iterator[Problem]:
    yield from _grid(campaign)
    yield from _neighbors(campaign)
    yield from _ids(campaign)
    yield from _foes(campaign)
    last = Hex(campaign.columns, campaign.rows)
    for keys, place in _hexes_cited(campaign):
        if place and not (1 <= place.col <= last.col and 1 <= place.row <= last.row):
            yield Problem(keys, f"({place}) is off the map, which runs from (1,1) to ({last}).")
    for keys, section, ids in ids_cited(campaign):
        for key in ids:
            if key and key not in getattr(campaign, section):
                hint = _hint(campaign, section, key)
                yield Problem(keys, f'"{key}" is not in [{section}].{hint}')


def _grid(campaign: Campaign) -> Iterator[Problem]:
    grid = set(rectangle(campaign.columns, campaign.rows))
    if missing := grid - campaign.hexes.keys():
        yield Problem(("hexes",), f"nothing is given for {_some(missing)}. Each needs a biome.")
    if outside := campaign.hexes.keys() - grid:
        size = f"{campaign.columns} columns by {campaign.rows} rows"
        yield Problem(("hexes", str(min(outside))), f"a map of {size} has no {_some(outside)}.")


def _some(places: set[Hex]) -> str:
    more = [f"{len(places) - MOST_NAMED} more"] if len(places) > MOST_NAMED else []
    return listed([*(f"({place})" for place in sorted(places)[:MOST_NAMED]), *more])


def _neighbors(campaign: Campaign) -> Iterator[Problem]:
    for place, cell in campaign.hexes.items():
        if cell.river_to or cell.river_links:
            yield from _rivers(place, cell)
        if cell.plan:
            yield from _passages(cell.plan, ("hexes", str(place), "plan"))
    for key, road in campaign.roads.items():
        for here, there in pairwise(road.hexes):
            if here == there:
                yield Problem(("roads", key, "hexes"), f"({here}) is given twice running.")
            elif here.distance(there) > 1 and {here, there} <= campaign.hexes.keys():
                between = ", ".join(f'"{one}"' for one in _between(campaign, here, there))
                what = f"({here}) and ({there}) are not neighbors. Put {between} between them."
                yield Problem(("roads", key, "hexes"), what)


def _rivers(place: Hex, cell: Cell) -> Iterator[Problem]:
    links = [("river_to", cell.river_to), *(("river_links", at) for at in cell.river_links)]
    for key, there in links:
        if there and place.distance(there) != 1:
            near = listed((f'"{one}"' for one in place.neighbors()), "or")
            what = f"({there}) is not next to this hex. Use {near}."
            yield Problem(("hexes", str(place), key), what)


def _passages(plan: Plan, keys: Keys) -> Iterator[Problem]:
    doors = [door.between for door in plan.secret_doors]
    for key, pairs in (("passages", plan.passages), ("secret_doors", doors)):
        for index, pair in enumerate(pairs):
            if not all(1 <= number <= len(plan.areas) for number in pair):
                what = f"the areas run from 1 to {len(plan.areas)}, and this is {list(pair)}."
                yield Problem((*keys, key, index), what)


def _between(campaign: Campaign, here: Hex, there: Hex) -> Iterator[Hex]:
    """The straightest run of hexes from one to another."""
    for _ in range(here.distance(there) - 1):
        here = min(
            campaign.neighbors(here) or here.neighbors(),
            key=lambda near: (near.distance(there), math.dist(near.center, there.center)),
        )
        yield here


def _ids(campaign: Campaign) -> Iterator[Problem]:
    """Prose refers to everything in one way, so no two things can share an id."""
    taken = dict.fromkeys(HISTORY if campaign.history else (), "history")
    for section in SECTIONS:
        for key, thing in getattr(campaign, section).items():
            if Hex.match(key):
                yield Problem((section, key), "this id reads as a hex. Put a letter in it.")
            elif thing.name and taken.setdefault(key, section) != section:
                yield Problem((section, key), f"[{taken[key]}] has this id too. Change one.")


def _foes(campaign: Campaign) -> Iterator[Problem]:
    known = campaign.every_foe()
    for keys, group in foes_met(campaign):
        if group.foe in campaign.creatures and group.foe not in known:
            yield Problem(keys, f'give [creatures.{group.foe}] "fights" and a "trick" first.')
        elif group.foe not in known:
            hint = _hint(campaign, "foes", group.foe)
            yield Problem(keys, f'"{group.foe}" is not in [foes].{hint}')


def foes_met(campaign: Campaign) -> Iterator[tuple[Keys, FoeGroup]]:
    """Every group of foes on the map, and the key that holds it."""
    for place, cell in campaign.hexes.items():
        for field in ("foes", "garrison_foes") if cell.entry else ():
            for group in getattr(cell.entry, field):
                yield ("hexes", str(place), "entry", field), group
        for index, area in enumerate(cell.plan.areas if cell.plan else ()):
            for group in getattr(area, "foes", ()):
                yield ("hexes", str(place), "plan", "areas", index, "foes"), group


def _hint(campaign: Campaign, section: str, typed: str) -> str:
    ids = {plain(thing.name): key for key, thing in getattr(campaign, section).items()}
    if plain(typed) in ids:
        return f' That is a name. Write its id, "{ids[plain(typed)]}".'
    if typed in ("none", "nobody"):
        return " Leave the key out when there is none."
    return did_you_mean(typed, getattr(campaign, section))


def _hexes_cited(campaign: Campaign) -> Iterator[tuple[Keys, Hex | None]]:
    yield ("start",), campaign.start
    if campaign.history:
        yield ("history", "relic", "at"), campaign.history.relic.at
    for section, field in (("factions", "seat"), ("creatures", "lair"), ("people", "home")):
        for key, thing in getattr(campaign, section).items():
            yield (section, key, field), getattr(thing, field)
    yield from ((("magic", key, "at"), thing.at) for key, thing in campaign.magic.items())
    for section in ("roads", "features"):
        for key, thing in getattr(campaign, section).items():
            yield from (((section, key, "hexes"), place) for place in thing.hexes)
    for section, field in (("ways_below", "mouths"), ("conflicts", "clues")):
        for key, thing in getattr(campaign, section).items():
            for index, one in enumerate(getattr(thing, field)):
                yield (section, key, field, index, "at"), one.at
    yield from _hexes_in_stories(campaign)
    yield from _hexes_in_play(campaign)


def _hexes_in_play(campaign: Campaign) -> Iterator[tuple[Keys, Hex | None]]:
    yield ("party_at",), campaign.party_at
    yield from ((("people", key, "first_home"), x.first_home) for key, x in campaign.people.items())
    yield from ((("upheavals", str(place)), place) for place in campaign.upheavals)
    yield from ((("chronicle", n, "at"), one.at) for n, one in enumerate(campaign.chronicle))


def _hexes_in_stories(campaign: Campaign) -> Iterator[tuple[Keys, Hex | None]]:
    for place, cell in campaign.hexes.items():
        if cell.entry and cell.entry.hook_to:
            yield ("hexes", str(place), "entry", "hook_to"), cell.entry.hook_to
        for field in ("rumors", "leads") if cell.town else ():
            for index, one in enumerate(getattr(cell.town, field)):
                yield ("hexes", str(place), "town", field, index, "to"), one.to
    for key, faith in campaign.faiths.items():
        yield from ((("faiths", key, "holy_places"), place) for place in faith.holy_places)
    for key, plot in campaign.plots.items():
        yield from ((("plots", key, *keys), place) for keys, place in _hexes_of_plot(plot))


def _hexes_of_plot(plot: Plot) -> Iterator[tuple[Keys, Hex]]:
    for field in ("parts", "steps", "crossings"):
        yield from (((field, n, "at"), one.at) for n, one in enumerate(getattr(plot, field)))
    for index, step in enumerate(plot.steps):
        yield from ((("steps", index, "aftermath"), one.at) for one in step.aftermath)
    yield from ((("crossings", n, "to"), one.to) for n, one in enumerate(plot.crossings))


def ids_cited(campaign: Campaign) -> Iterator[tuple[Keys, str, Iterable[str | None]]]:
    """Each key that holds ids, the section that they belong to, and the ids."""
    for place, cell in campaign.hexes.items():
        if cell.region:
            yield ("hexes", str(place), "region"), "regions", [cell.region]
        if town := cell.settlement:
            yield ("hexes", str(place), "settlement", "factions"), "factions", town.factions
            yield ("hexes", str(place), "settlement", "people"), "peoples", [town.people]
    for key, region in campaign.regions.items():
        yield ("regions", key, "ruler"), "factions", [region.ruler]
        yield ("regions", key, "rivals"), "factions", region.rivals
        yield ("regions", key, "menaces"), "factions", region.menaces
        yield ("regions", key, "creatures"), "creatures", region.creatures
    for key, faction in campaign.factions.items():
        yield ("factions", key, "allies"), "factions", faction.allies
    for key, conflict in campaign.conflicts.items():
        yield ("conflicts", key, "sides"), "factions", conflict.sides
    for key, plot in campaign.plots.items():
        yield ("plots", key, "factions"), "factions", plot.factions
        yield ("plots", key, "actors"), "people", [one.person for one in plot.actors]
        yield ("plots", key, "crossings"), "people", [one.person for one in plot.crossings]
        yield ("plots", key, "crossings"), "plots", [one.plot for one in plot.crossings]
        yield ("plots", key, "steps"), "factions", [step.crowns for step in plot.steps]
        yield ("plots", key, "steps"), "people", [one for step in plot.steps for one in step.dies]
    for place, state in campaign.upheavals.items():
        yield ("upheavals", str(place), "by"), "factions", [state.by]
    if campaign.history and campaign.history.grudge:
        yield ("history", "grudge", "sides"), "factions", campaign.history.grudge.sides
