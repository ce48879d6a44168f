"""Keeps tables true in play: no row of ours is met twice, or outlives the state that it shows."""

from collections.abc import Callable, Iterator, Sequence

from generator.core.grid import Hex
from generator.king.library.schema import Line
from generator.king.library.tags import Setting, all_met
from generator.king.model.campaign import Campaign
from generator.king.model.tables import Row
from generator.king.model.vocabulary import Biome
from generator.king.play import events
from generator.king.play.edit import Edit
from generator.king.play.ownership import is_locked, is_theirs
from generator.king.rules.journey.log import MetRow
from generator.king.worldgen.creatures import creature_row
from generator.king.worldgen.entries import write_stub
from generator.king.worldgen.regions import region_cast
from generator.king.worldgen.tables import dressing_table, sea_table, waters, wild_table

STREETS = "street"


def retire(edit: Edit, met: Sequence[MetRow]) -> None:
    """Put a fresh row of the same kind in the place of each. The GM's own rows stay."""
    campaign, count = edit.campaign, 0
    for meeting in met:
        for rows in _open_tables(campaign):
            if meeting.row in rows and not is_theirs(meeting.row):
                index = rows.index(meeting.row)
                if fresh := _fresh_row(edit, rows[index], meeting.at):
                    edit.spend(rows[index].origin)
                    rows[index], count = fresh, count + 1
    if count:
        edit.record(events.RowsRetired(count))


def refit(edit: Edit, name: str) -> None:
    """Replace a region's rows and stubs that were written for a ruler or an unrest now gone."""
    author, region = edit.author, edit.campaign.regions[name]
    author.look_again()
    now = author.settings.of_region(name, author.rng("refit", name)).tags

    def outdated(row: Row) -> bool:
        piece = author.library.pieces.get(row.origin or "")
        return isinstance(piece, Line) and not (all_met(piece.needs, now) or is_theirs(row))

    for place in edit.campaign.hexes_of(name):
        cell = edit.campaign.hexes[place]
        piece = author.library.pieces.get((cell.entry and cell.entry.origin) or "")
        unfit = isinstance(piece, Line) and not all_met(piece.needs, author.settings.at(place).tags)
        if unfit and cell.entry and not (is_theirs(cell.entry) or cell.locked):
            write_stub(author, place)
    makers: list[tuple[list[Row], Callable[[], list[Row]]]] = [
        (region.wild, lambda: wild_table(author, name)),
        (region.dressing, lambda: dressing_table(author, name)),
        (region.sea, lambda: sea_table(author, name, waters(edit.campaign).get(name, Biome.SEA))),
    ]
    for rows, make in makers:
        if any(map(outdated, rows)) and len(fresh := make()) == len(rows):
            rows[:] = [new if outdated(old) else old for old, new in zip(rows, fresh, strict=True)]


def _open_tables(campaign: Campaign) -> Iterator[list[Row]]:
    """Every table of meetings that no lock covers."""
    for region in (one for one in campaign.regions.values() if not one.locked):
        yield from (region.wild, region.sea)
    yield from (road.traffic for road in campaign.roads.values() if not road.locked)
    for cell in campaign.hexes.values():
        if cell.settlement and not is_locked(campaign, cell):
            yield cell.settlement.table
    tables = campaign.tables
    yield from (tables.below, tables.ruins, *tables.biome.values(), *tables.wild.values())


def _fresh_row(edit: Edit, old: Row, place: Hex) -> Row | None:
    author, campaign = edit.author, edit.campaign
    piece, path = author.library.pieces.get(old.origin or ""), ("met", old.source)
    region = author.survey.reads(place).region
    for key, creature in campaign.creatures.items():
        if creature.origin == old.origin:
            return _retold_creature(edit, key, old)
    table = piece.table if isinstance(piece, Line) else STREETS
    of_the_region = region and table in ("wild", "sea")
    cast = region_cast(author, region, *path) if region and of_the_region else None
    cast = cast or author.cast(place, *path)
    town = campaign.hexes[min(campaign.living() or [place], key=place.distance)].settlement
    if town and town.cheap:
        cast.words["cargo"] = town.cheap[0]

    def same_kind(line: Line) -> bool:
        if not isinstance(piece, Line):
            return True
        by_tier = table in ("biome", "ruins", "below")
        alike = (line.row, line.role) == (piece.row, piece.role)
        return line.id != piece.id and alike and (line.tier == piece.tier or not by_tier)

    fresh = author.row(table, _setting(edit, table, place, region), cast, same_kind)
    if fresh and table in ("biome", "ruins"):
        # A d100's rows take their tiers from their places on it.
        fresh.tier = None
        fresh.stamp(fresh.origin or "")
    return fresh


def _setting(edit: Edit, table: str, place: Hex, region: str | None) -> Setting:
    """All the ground on which the table is rolled, so that the row suits any of it."""
    author, biome = edit.author, edit.campaign.hexes[place].biome
    if table == STREETS:
        return author.settings.at(place)
    if region and table in ("wild", "sea"):
        whole = author.settings.of_region(region, author.rng("met", place))
        return whole._replace(biome=biome) if table == "sea" else whole
    if table in ("biome", "wild"):
        return author.settings.anywhere(biome)
    return author.settings.anywhere()


def _retold_creature(edit: Edit, key: str, old: Row) -> Row | None:
    """The same creature, doing something else."""
    tellings = (creature_row(edit.author, key, edit.author.rng("met", key, n)) for n in range(3))
    return next((row for row in tellings if row.text != old.text), None)
