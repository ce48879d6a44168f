"""The GM's views of what belongs to the whole map: its situation, its ways and its tables."""

from collections.abc import Iterator

from generator.core.grid import Hex
from generator.core.words import capitalized, counted
from generator.king.books.views.parts import (
    D100,
    Paragraph,
    ParagraphStyle,
    RollTable,
    ThingView,
    after,
    aside,
    bold,
    fact,
    italic,
    line,
    names,
    section,
    sentences,
    what,
)
from generator.king.books.views.plots import state_of
from generator.king.books.views.viewer import Viewer
from generator.king.model.campaign import Campaign, WayBelow
from generator.king.model.fields import bare
from generator.king.model.hexes import Settlement
from generator.king.model.history import History
from generator.king.model.references import escaped, refer
from generator.king.model.vocabulary import Biome, Rank
from generator.king.rules.ground import days_below

RUINS = "ruins"


def situation_view(viewer: Viewer) -> ThingView:
    campaign = viewer.campaign
    sections = [
        section("history", _history(campaign.history) if campaign.history else (), "What happened"),
        section("stakes", _stakes(campaign), "What is at stake"),
        section("menaces", _menaces(campaign), "If nobody acts"),
        section("start", _start(viewer), "Where to start"),
    ]
    return ThingView("situation", "situation", "The situation", sections)


def stakes_view(viewer: Viewer) -> ThingView:
    """The situation's list of plots and conflicts, by itself."""
    stakes = _stakes(viewer.campaign) or [Paragraph("This campaign has no plots.")]
    return ThingView("stakes", "situation", "What is at stake", [section("stakes", stakes)])


def _stakes(campaign: Campaign) -> list[Paragraph]:
    stakes = [
        Paragraph(sentences(bold(f"{number}. {refer(key)}."), plot.text, italic(state_of(plot))))
        for number, (key, plot) in enumerate(campaign.plots.items(), 1)
    ]
    stakes += [
        Paragraph(one.text, escaped(conflict_title(campaign, key)))
        for key, one in campaign.conflicts.items()
    ]
    return stakes


def _history(past: History) -> Iterator[Paragraph]:
    mark = f"Their mark, {past.founders.mark}, is still found everywhere."
    yield Paragraph(sentences(past.founders.text, mark))
    yield Paragraph(sentences(past.fall.text, past.grudge.text if past.grudge else None))
    relic = past.relic
    yield Paragraph(sentences(relic.text, relic.at and f"It lies at {refer(relic.at)}."))


def _menaces(campaign: Campaign) -> Iterator[Paragraph]:
    for key, menace in campaign.factions.items():
        if (coming := menace.next[campaign.progress_of(key).steps :]) and not menace.cleared:
            who = f"{bold(refer(key))} of {refer(menace.seat) if menace.seat else 'no fixed seat'}."
            yield Paragraph(sentences(who, menace.about, after(italic("Next:"), coming[0])))


def _start(viewer: Viewer) -> Iterator[Paragraph]:
    if start := viewer.campaign.start:
        entry = viewer.campaign.hexes[start].entry
        sight = entry.open if entry else None
        yield Paragraph(sentences(f"Begin in {refer(start)}.", viewer.resolver.line(start), sight))


def conflict_view(viewer: Viewer, key: str) -> ThingView:
    conflict = viewer.campaign.conflicts[key]
    sides = what(" against ".join(map(refer, conflict.sides)) + ".")
    clues = (
        Paragraph(f"{refer(clue.at)}. {clue.text}", style=ParagraphStyle.CHECK)
        for clue in conflict.clues
    )
    sections = [
        section("summary", [sides, Paragraph(after(bold("The secret:"), conflict.secret))]),
        section("clues", clues),
    ]
    return ThingView(key, "conflict", conflict_title(viewer.campaign, key), sections)


def conflict_title(campaign: Campaign, key: str) -> str:
    """Conflicts are numbered on from the plots, as the two share the situation's diagram."""
    number = [*campaign.plots, *campaign.conflicts].index(key) + 1
    return f"{number}. {capitalized(campaign.conflicts[key].name)}"


def way_view(viewer: Viewer, key: str) -> ThingView:
    road = viewer.campaign.roads[key]
    sections = [
        section("summary", [Paragraph(course(viewer, key))]),
        section("hexes", [fact("Through", names(road.hexes))], elsewhere=True),
        section("traffic", [RollTable(road.traffic, 12)], "Traffic"),
    ]
    return ThingView(key, "way", bare(road.name or key), sections)


def course(viewer: Viewer, key: str) -> str:
    """A road's length, its ends and the settlements between them."""
    hexes = viewer.campaign.roads[key].hexes
    stops = names(at for at in hexes[1:-1] if viewer.campaign.hexes[at].settlement)
    ends = f"from {refer(hexes[0])} to {refer(hexes[-1])}"
    return f"{counted(len(hexes), 'hex', 'hexes')}, {ends}{stops and f', by way of {stops}'}."


def largest_towns(viewer: Viewer, most: int) -> list[Hex]:
    """By name: the settlements for a table of the days between them."""
    hexes = viewer.campaign.hexes
    sizes = {at: cell.rank.size for at, cell in hexes.items() if cell.rank and cell.is_living}
    largest = sorted(sizes, key=lambda at: -sizes[at])[:most]
    return sorted(largest, key=lambda at: bare(hexes[at].name or ""))


def chief_places_view(viewer: Viewer, most: int) -> ThingView:
    """The greatest strongholds and the largest settlements, ``most`` of them in all."""
    campaign, hexes = viewer.campaign, viewer.campaign.hexes

    def listed(place: Hex, standing: str) -> Paragraph:
        region = hexes[place].region
        where = f"{refer(place)}, {standing}{f', in {refer(region)}' if region else ''}."
        seated = names(key for key, one in campaign.factions.items() if one.seat == place)
        text = sentences(where, seated and f"Seat of {seated}.")
        return Paragraph(text, style=ParagraphStyle.FACT)

    tiers = {at: cell.stronghold.tier for at, cell in hexes.items() if cell.stronghold}
    greatest = sorted(tiers, key=lambda at: -tiers[at])[: most // 3]
    towns = {at: one for at in campaign.living() if (one := hexes[at].settlement)}
    largest = sorted(towns, key=lambda at: (-towns[at].rank.size, -(towns[at].population or 0)))
    strongholds = (listed(at, f"tier {tiers[at]}") for at in greatest)
    settlements = (listed(at, size_of(towns[at])) for at in largest[: most - len(greatest)])
    sections = [
        section("strongholds", strongholds, "Strongholds"),
        section("settlements", settlements, "Settlements"),
    ]
    return ThingView("part/places", "situation", "Chief places", sections)


def size_of(settlement: Settlement) -> str:
    """Such as "a town of 4,500"."""
    heads = settlement.population
    return f"a {settlement.rank}" + (f" of {heads:,}" if heads else "")


def ways_below_view(viewer: Viewer) -> ThingView:
    """All of them together, since they share one table."""

    def between(way: WayBelow) -> Paragraph:
        ends = names(mouth.at for mouth in way.mouths)
        days = counted(days_below(way), "day")
        name = bold(f"{escaped(capitalized(way.name))}:")
        return Paragraph(f"{name} {days} between {ends}. Each mouth’s entry gives its toll.")

    dice = aside(
        "Below ground the day die is 3-in-6 and the camp die 2-in-6. "
        "Roll this d12 twice, and keep the higher."
    )
    sections = [
        section("summary", [*map(between, viewer.campaign.ways_below.values()), dice]),
        section("traffic", [RollTable(viewer.campaign.tables.below, 12)], "Below"),
    ]
    return ThingView("part/below", "way below", "The ways below", sections)


def countries(campaign: Campaign) -> list[str]:
    """Whatever row 8 may lead to: each biome on the map, and ruins."""
    cells = campaign.hexes.values()
    ruins = [RUINS] * any(cell.rank is Rank.RUIN for cell in cells)
    return [*sorted({cell.biome for cell in cells}), *ruins]


def country_view(viewer: Viewer, country: str) -> ThingView:
    """A biome's d100, and its d12 if some of it lies outside every region."""
    campaign, biome = viewer.campaign, None if country == RUINS else Biome(country)
    loose = any(x.biome is biome and x.is_land and not x.region for x in campaign.hexes.values())
    wild = [RollTable(campaign.tables.wild.get(biome, []), 12)] if biome and loose else []
    rows = campaign.tables.biome.get(biome, []) if biome else campaign.tables.ruins
    sections = [
        section("wild", wild, "Outside every region"),
        section("d100", [RollTable(rows, D100)], "From row 8"),
    ]
    return ThingView(f"d100/{country}", "table", country.capitalize(), sections)


def weather_view(viewer: Viewer) -> ThingView:
    own = (line(escaped(one.name), one.text) for one in viewer.campaign.tables.weather)
    sections = [section("summary", [what("This world’s own, for a double 6."), *own])]
    return ThingView("part/weather", "table", "Weather", sections)
