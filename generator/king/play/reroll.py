"""Rolls things again, and spares what is locked or the GM's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.words import listed
from generator.king.model.names import Named, everything_named, plain
from generator.king.model.vocabulary import Biome, Depth
from generator.king.play import events
from generator.king.play.edit import Edit, operation
from generator.king.play.errors import KeyLineError, ProtectedError
from generator.king.play.events import Claim, Spared
from generator.king.play.ownership import is_locked
from generator.king.play.rename import reroll_name, subject
from generator.king.play.retell import retell_faction, retell_hexes, why_in_play, why_spared
from generator.king.play.stories import reroll_history, reroll_plot
from generator.king.play.towns import reroll_streets, reroll_town, towns_following
from generator.king.worldgen import tables

EVERY_TABLE = "table"


class _Table(NamedTuple):
    name: str
    rows: list[Any]
    write: Callable[[], list[Any]]


@operation
def reroll(edit: Edit, what: str, part: str | None = None) -> None:
    """Roll a hex, a name, a table, a faction, a plot, the history or a region's contents again.

    ``part`` is ``name``, ``table``, the name of one table, or a settlement's ``town`` or ``map``.
    Without it, the thing decides.
    """
    with towns_following(edit):
        _reroll(edit, what, part)


def _reroll(edit: Edit, what: str, part: str | None) -> None:
    names = {plain(thing.name) for thing in everything_named(edit.campaign)}
    if plain(what) not in names and (own := list(_map_tables(edit, plain(what)))):
        _roll_tables(edit, what, own, part or EVERY_TABLE)
        return
    if plain(what) == "history" and not (part or "history" in names):
        reroll_history(edit)
        return
    named = subject(edit.campaign, what)
    if part == "name" or not (part or named.kind in _WHOLE):
        reroll_name(edit, named)
        return
    locked = named.kind == "place" and is_locked(edit.campaign, edit.campaign.hexes[_hex(named)])
    if (locked or getattr(named.thing, "locked", False)) and not edit.force:
        raise ProtectedError(Spared(named.id, Claim.LOCKED), edit.campaign)
    if part in _OF_A_TOWN and named.kind == "place":
        _OF_A_TOWN[part](edit, _hex(named))
    elif part:
        _roll_tables(edit, edit.called(named.id), list(_tables_of(edit, named.id)), part)
    else:
        _WHOLE[named.kind](edit, named)


def _place(edit: Edit, named: Named) -> None:
    place = _hex(named)
    if reason := why_spared(edit, place):
        raise ProtectedError(reason, edit.campaign)
    if edit.campaign.hexes[place].depth is Depth.KEY:
        raise KeyLineError(f"{edit.called(place)} is only a key line.")
    retell_hexes(edit, [place])
    if edit.campaign.hexes[place].stronghold:
        edit.record(events.StrongholdRetold(place))
    edit.events += (events.PartRetold(place, key) for key in edit.campaign.plots_at(place))


def _faction(edit: Edit, named: Named) -> None:
    if edit.campaign.factions[named.id].cleared:
        raise HexbookError(f"{edit.called(named.id)} have been cleared, and are only a memory.")
    if edit.spares(edit.campaign.factions[named.id]):
        raise ProtectedError(Spared(named.id, Claim.REWRITTEN), edit.campaign)
    for key, plot in edit.campaign.plots.items():
        if plot.great and plot.cast.get("menace") == named.id and not plot.ended:
            reroll_plot(edit, key)
            return
    old = named.name
    retell_faction(edit, named.id)
    edit.record(events.FactionReplaced(named.id, old))


def _region(edit: Edit, named: Named) -> None:
    """Its entries, towns and tables. Its line, its Now, its creatures and the map stay."""
    campaign, free = edit.campaign, []
    for place in campaign.hexes_of(named.id):
        cell = campaign.hexes[place]
        if cell.depth is Depth.KEY:
            continue
        if reason := why_spared(edit, place) or why_in_play(edit, place):
            edit.record(reason)
        else:
            free.append(place)
    retell_hexes(edit, free)
    for place in free:
        if campaign.hexes[place].town and campaign.hexes[place].is_living:
            reroll_town(edit, place)
    for key in (named.id, *map(str, free)):
        for table in _tables_of(edit, key):
            _roll(edit, table)


def _way(edit: Edit, named: Named) -> None:
    _roll_tables(edit, named.id, list(_tables_of(edit, named.id)), EVERY_TABLE)


def _plot(edit: Edit, named: Named) -> None:
    reroll_plot(edit, named.id)


_WHOLE = {"place": _place, "plot": _plot, "faction": _faction, "region": _region, "way": _way}
_OF_A_TOWN = {"town": reroll_town, "map": reroll_streets}


def _roll_tables(edit: Edit, owner: str, own: list[_Table], part: str) -> None:
    chosen = [table for table in own if part in (EVERY_TABLE, table.name)]
    if not chosen:
        has = f" It has: {listed(table.name for table in own)}." if own else ""
        raise HexbookError(f"{owner} has no {part} to roll.{has}")
    for table in chosen:
        _roll(edit, table)


def _roll(edit: Edit, table: _Table) -> None:
    """A row that is spared keeps its place, and does not come up a second time."""
    for row in table.rows:
        edit.author.memory.say(row.origin or "")
    spared = {index: row for index, row in enumerate(table.rows) if edit.spares(row)}
    if table.rows and len(spared) == len(table.rows):
        edit.record(events.TableSpared(table.name))
        return
    fresh = table.write()
    kept = {(row.origin, row.text) for row in spared.values()}
    rows = {
        index: table.rows[index] if (row.origin, row.text) in kept and table.rows[index:] else row
        for index, row in enumerate(fresh)
    }
    rolled = list((rows | spared).values())
    if fresh and rolled != table.rows:
        table.rows[:] = rolled
    else:
        edit.record(events.TableExhausted(table.name))
    if spared:
        edit.record(events.RowsKept(table.name, len(spared)))


def _tables_of(edit: Edit, key: str) -> Iterator[_Table]:
    campaign, author = edit.campaign, edit.author
    if region := campaign.regions.get(key):
        yield _Table("wild", region.wild, partial(tables.wild_table, author, key))
        if water := tables.waters(campaign).get(key):
            yield _Table("sea", region.sea, partial(tables.sea_table, author, key, water))
        yield _Table("dressing", region.dressing, partial(tables.dressing_table, author, key))
    elif (road := campaign.roads.get(key)) and road.name:
        yield _Table("traffic", road.traffic, partial(tables.traffic_table, author, key))
    elif place := Hex.match(key):
        town = campaign.hexes[place].settlement
        if town and campaign.hexes[place].is_living:
            yield _Table("street", town.table, partial(tables.street_table, author, place))


def _map_tables(edit: Edit, word: str) -> Iterator[_Table]:
    campaign, author, own = edit.campaign, edit.author, edit.campaign.tables
    if word == "weather":
        yield _Table(word, own.weather, partial(tables.own_weather, author))
    if word == "below":
        yield _Table(word, own.below, partial(tables.below_table, author))
    if word == "ruins":
        yield _Table(word, own.ruins, partial(tables.d100_table, author, None))
    for biome in (biome for biome in Biome if biome == word):
        if biome in own.biome:
            yield _Table("biome", own.biome[biome], partial(tables.d100_table, author, biome))
        at = next((at for at, cell in campaign.hexes.items() if cell.biome is biome), None)
        if biome in own.wild and at:
            yield _Table(
                "wild", own.wild[biome], partial(tables.regionless_table, author, biome, at)
            )


def _hex(named: Named) -> Hex:
    return Hex.parse(named.id)
