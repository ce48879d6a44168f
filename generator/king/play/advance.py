"""Passes time, a day at a time.

A day's dice come from a stream named by the campaign's seed and that day, and its words from an
author made that morning. So a day depends on the campaign alone, and 30 days twice are 60.
"""

from collections.abc import Sequence

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.streams import stream
from generator.king.model.chronicle import LAST_DAY
from generator.king.play import clocks, events, menaces
from generator.king.play.chronicle import carry_news
from generator.king.play.edit import Edit, operation
from generator.king.play.mentions import theirs_only
from generator.king.play.table_upkeep import refit
from generator.king.play.turns import take_turn
from generator.king.rules.turn import MONTH, regions_due

MOST_DAYS = 3660
"""At once: ten years."""


@operation
def advance(edit: Edit, days: int) -> None:
    """Let the world move for some days. With 0, only take up the news since the last advance."""
    campaign = edit.campaign
    if type(days) is not int or not 0 <= days <= MOST_DAYS:
        raise HexbookError(f"Time passes by 0 to {MOST_DAYS:,} days at once, and not by {days}.")
    since = campaign.reported
    pass_days(edit, [None] * days)
    campaign.reported = campaign.day
    edit.record(events.TimePassed(since, campaign.day))


def pass_days(edit: Edit, camps: Sequence[Hex | None]) -> None:
    """A day for each of ``camps``: the hex where the party ends it, or None if it stays put."""
    campaign, listed = edit.campaign, len(edit.stale)
    if campaign.day + len(camps) > LAST_DAY:
        raise HexbookError(f"A campaign's calendar ends on day {LAST_DAY:,}.")
    edit.keeps_people = True
    unheard = [one for one in campaign.chronicle if one.news and one.news.heard is None]
    for camp in camps:
        campaign.day, campaign.party_at = campaign.day + 1, camp or campaign.party_at
        known = len(campaign.chronicle)
        _pass_day(edit)
        unheard += campaign.chronicle[known:]
        carry_news(campaign, unheard)
        unheard = [one for one in unheard if one.news and one.news.heard is None]
    # Our own passages have been rewritten, or tell the reader what has changed.
    edit.stale[listed:] = theirs_only(campaign, edit.stale[listed:])


def _pass_day(edit: Edit) -> None:
    campaign, day = edit.campaign, edit.campaign.day
    edit.write_with(f"{campaign.seed}/day/{day}")
    lines = {name: (one.ruler, one.unrest) for name, one in campaign.regions.items()}
    for key, step in clocks.steps_due(campaign):
        clocks.take_step(edit, key, step)
    for key in menaces.cards_due(campaign):
        menaces.take_card_step(edit, key)
    for name in regions_due(campaign, day):
        if not campaign.regions[name].locked:
            take_turn(edit, name, stream(campaign.seed, "day", day, name))
    if day % MONTH == 0 and (ended := clocks.plot_due_a_sequel(campaign)):
        clocks.grow_sequel(edit, ended)
    for name, region in campaign.regions.items():
        if lines[name] != (region.ruler, region.unrest):
            refit(edit, name)
