"""The GM's views of play so far: the chronicle, what has changed at a hex, and how time passes."""

from collections.abc import Iterator
from itertools import groupby

from generator.core.grid import Hex
from generator.core.words import capitalized, counted
from generator.king.books.views.parts import (
    Paragraph,
    ThingView,
    ViewSection,
    after,
    aside,
    bold,
    italic,
    key_line,
    line,
    names,
    section,
    sentences,
    stopped,
)
from generator.king.books.views.viewer import Viewer
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Happening, JournalLine, UpheavalKind
from generator.king.model.references import Reference, escaped, refer
from generator.king.play.mentions import context_of
from generator.king.rules import turn
from generator.king.rules.calendar import date_of
from generator.king.rules.daggers import DAGGER
from generator.king.rules.turn import Mover

SMALL_THINGS_LAST = 180
"""The days for which the chronicle goes on printing a small happening."""
LATEST = 2
"""How many of its happenings a hex or a card shows."""


def happening_line(campaign: Campaign, happening: Happening, why: bool = False) -> Paragraph:
    where = stopped(", ".join(context_of(campaign, happening)))
    text = sentences(
        where,
        happening.text,
        happening.outcome and bold(happening.outcome),
        italic(happening.why) if why and happening.why else None,
    )
    return line(f"Day {happening.day}", text)


def journal_line(entry: JournalLine) -> Paragraph:
    return line(f"Day {entry.day}", after(italic("Journal."), entry.text))


def chronicle_view(viewer: Viewer) -> ThingView:
    """A section for each season. The journal's lines stand among the world's, by date."""
    campaign = viewer.campaign
    since = campaign.day - SMALL_THINGS_LAST
    kept = (
        one for one in campaign.chronicle if one.weight.size or one.day > since or one.rewritten
    )
    lines = [(one.day, happening_line(campaign, one)) for one in kept]
    lines += [(one.day, journal_line(one)) for one in campaign.journal]
    lines.sort(key=lambda dated: dated[0])
    seasons = groupby(lines, lambda dated: date_of(dated[0], campaign.house)[1:])
    sections = [
        section(f"{year}-{season}", [one for _, one in dated], f"{season.title()}, year {year}")
        for (season, year), dated in seasons
    ]
    sections.append(section("notes", _notes(viewer), "Notes"))
    return ThingView("part/chronicle", "chronicle", "Chronicle", sections)


def _notes(viewer: Viewer) -> Iterator[Paragraph]:
    for key, text in viewer.campaign.notes.items():
        named = viewer.resolver.resolve(Reference(key, "name", ""))
        yield line(refer(key, "name") if named else escaped(capitalized(key)), text)


def in_play(viewer: Viewer, key: str) -> ViewSection:
    """For the card of anything with an id: what it has lately done, and the GM's note."""
    own = [one for one in viewer.campaign.chronicle if one.about == key and one.weight.size]
    note = key_line("NOTE", viewer.campaign.notes.get(key))
    return section("play", [*map(_since, own[-LATEST:]), note])


def noted(viewer: Viewer, key: str) -> ViewSection:
    return section("play", [key_line("NOTE", viewer.campaign.notes.get(key))])


def _since(happening: Happening) -> Paragraph:
    return key_line(f"DAY {happening.day}", happening.text)


def settled(viewer: Viewer, place: Hex) -> ViewSection:
    """A warning over an entry whose plot was foiled, which is still in the present tense."""
    campaign = viewer.campaign
    roles = viewer.roles.get(place, ()) if campaign.is_settled(place) else ()
    foiled = [key for key, _ in roles if campaign.plots[key].was_foiled]
    entry = campaign.hexes[place].entry
    rewritten_since = entry and (entry.origin or "").startswith("upheavals/")
    text = f"{names(foiled)} has been foiled. This is how things stood here before."
    return section("settled", [aside(text if foiled and not rewritten_since else None)])


def changes_at(viewer: Viewer, place: Hex) -> ViewSection:
    """What play has done to a hex, and to where its hook leads, that its entry may not say."""
    campaign = viewer.campaign
    entry, state = campaign.hexes[place].entry, campaign.upheavals.get(place)
    lines = list(map(_since, viewer.happenings.get(place, [])[-LATEST:]))
    if state and place in viewer.answers:
        lines.append(key_line("PAYOFFS NOW", state.leads))
    if entry and entry.hook_to and not entry.hook_resolved:
        far = campaign.upheavals.get(entry.hook_to)
        if far and not (state and state.day >= far.day):
            since = f"{refer(entry.hook_to)} has been {far.kind} since day {far.day}."
            lines.append(key_line("HOOK NOW", sentences(since, far.leads)))
    for plot in (campaign.plots[key] for key, _ in viewer.roles.get(place, ())):
        shown = any(one.text == (plot.foiled and plot.foiled.text) for one in lines)
        if plot.was_foiled and plot.foiled and not shown:
            lines.append(key_line("FOILED", plot.foiled.text))
    return section("play", lines)


def mark_of(viewer: Viewer, place: Hex, number: int) -> str | None:
    """What an upheaval has done to a hex's keyed place of some number."""
    state = viewer.campaign.upheavals.get(place)
    if not (state and state.marks):
        return None
    return italic(after("Now:", state.marks[(number - 1) % len(state.marks)]))


def plan_now(viewer: Viewer, place: Hex) -> Paragraph:
    """For the head of the plan of a stronghold that has been cleared."""
    state = viewer.campaign.upheavals.get(place)
    if not (state and state.kind is UpheavalKind.CLEARED):
        return Paragraph(None)
    numbered = zip(("Each odd area:", "Each even area:"), state.marks, strict=False)
    marks = (after(italic(which), mark) for which, mark in numbered)
    return line("Now", sentences(f"The key tells how it was before day {state.day}.", *marks))


def _faces(faces: range) -> str:
    return "–".join(map(str, dict.fromkeys([faces[0], faces[-1]])))


MOVES = {
    Mover.MENACE: (
        "The menace contests the ruler. If it loses, unrest falls, and it leaves a line that is "
        "not its seat’s. If it wins at unrest 3, it rules, unrest is 0 and it occupies the "
        "greatest settlement. On any other win unrest rises, and on a d6 it (1–2) sacks the "
        "nearest village or town, (3–4) Corrupts a hex by its seat, or (5–6) joins a neighboring "
        "line. A menace that rules spreads or Corrupts unopposed. With no menace here, one of "
        f"tier {turn.NEWCOMER_TIER} takes any seat cleared {turn.MENDING_DAYS} days ago or more."
    ),
    Mover.HEIR: (
        "The Heir contests the ruler: unrest rises if it wins, and falls if not. A win at unrest 3 "
        "takes the region, at unrest 1. In a Fallen region the Heir adds the unrest to its roll; "
        "any win frees the region, and a loss raises unrest."
    ),
    Mover.RULER: (
        "The ruler pursues its Want. A gain lowers unrest, and a setback raises it. In a Fallen "
        "region, the Heir moves instead."
    ),
    Mover.RIVAL: "Any one rival pursues its Want. A gain moves it one place up the line.",
    Mover.NOW: "A Now comes, if there is none.",
    Mover.MISCHANCE: (
        f"The ruler’s Head dies, {turn.HEAD_DIES}-in-6, unless Fallen or in a running plot."
    ),
    Mover.NOBODY: "A quiet month.",
}


def turn_view(viewer: Viewer) -> ThingView:
    """The procedure that `advance` follows, for a GM with dice."""
    calendar = viewer.campaign.house.calendar
    week, month, season = turn.CARD_DAYS
    table = [line(_faces(faces), MOVES[mover]) for mover, faces in turn.MOVERS.items()]
    lines = {
        "Calendar": (
            f"A year is four seasons of {counted(calendar.season_days, 'day')}. "
            f"Day 0 is the first of {calendar.first_season}."
        ),
        "Clocks": (
            "A plot takes each step on its day. A menace takes the steps on its card after "
            f"{week}, {month} and {season} days. The second and third raise unrest, and with the "
            "third it joins that line and besets the settlement. Foiling a plot lifts its Now, "
            "and lowers unrest by 1 where it raised any."
        ),
        "The turn": (
            f"Every {turn.MONTH} days, for each region: its Now lifts, {turn.NOW_LIFTS}-in-6, "
            f"unless a running plot laid it. Then roll d{turn.TURN_DIE} for who moves."
        ),
    }
    after_the_table = {
        "Contests": (
            "Each side rolls d6 + tier. A tie goes to the ruler. The number of Fallen regions is "
            "taken off a menace’s attack, and added to the Heir’s roll in a Fallen region."
        ),
        "Wants": (
            f"A faction gains on d6 + tier of {turn.WANT_DC} or more. With {turn.WANT_STEPS} "
            "gains, and in no running plot, it has its Want and takes another."
        ),
        "Mending": (
            f"After {turn.MENDING_DAYS} days a beset place is left alone, and a sacked one is "
            f"rebuilt. One rebuilt or freed goes back to its old life after {turn.SETTLING_DAYS}."
        ),
        "News": (
            f"It travels {counted(turn.NEWS_PACE, 'hex', 'hexes')} a day, and after "
            f"{turn.EARSHOT} hexes is hearsay."
        ),
    }
    parts = [
        aside(f"All of this is ours{DAGGER}: the game leaves it to the setting."),
        *(Paragraph(text, label) for label, text in lines.items()),
        *table,
        *(Paragraph(text, label) for label, text in after_the_table.items()),
    ]
    return ThingView("part/time", "rules", "As time passes", [section("turn", parts)])
