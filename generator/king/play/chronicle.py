"""Writes the chronicle and the journal, and carries news to the party.

The *chronicle* is what the world has done, a *happening* to a line, and the *journal* is the GM's
own record. A *tiding* is a piece of the library that tells one kind of happening, its *occasion*.
"""

import re
from collections.abc import Collection

from generator.core.errors import HexbookError
from generator.core.grid import Hex, middle
from generator.king.library.cast import Cast
from generator.king.library.chronicle_schema import Occasion, Tiding, UpheavalPiece
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Happening, JournalLine, News, Weight
from generator.king.model.references import Resolver, refer
from generator.king.model.secrets import known_towns
from generator.king.play import events
from generator.king.play.edit import Edit, operation, typed_text
from generator.king.rules.turn import EARSHOT, NEWS_PACE

HAPPENED = "chronicle"
"""The origin of a line that no piece of the library had a part in."""


@operation
def journal(edit: Edit, text: str) -> None:
    """Add a line of the GM's own, dated today."""
    if not (line := typed_text(text)):
        raise HexbookError("A line of the journal needs some words.")
    edit.campaign.journal.append(JournalLine(day=edit.campaign.day, text=line))
    edit.record(events.Journaled(edit.campaign.journal[-1]))


def nearest_town(campaign: Campaign, place: Hex) -> Hex | None:
    """The settlement from which news of a hex would be dated."""
    return min(known_towns(campaign), key=place.distance, default=None)


def party_hex(campaign: Campaign) -> Hex:
    """Where the last saved journey ended, or else where play starts."""
    return campaign.party_at or campaign.start or middle(campaign.living() or campaign.hexes)


def cast_at(edit: Edit, place: Hex, first: str | None = None, second: str | None = None) -> Cast:
    """A cast for a happening at a hex, in which ``first`` acts against ``second``."""
    campaign = edit.campaign
    cast = edit.author.cast(place, "chronicle", len(campaign.chronicle))
    cast.places["town"] = nearest_town(campaign, place)
    cast.factions.update(first=first, second=second)
    for key in filter(None, (second, first)):
        if (faction := campaign.factions[key]).is_menace:
            cast.factions["menace"], cast.places["stronghold"] = key, faction.seat
    if first:
        cast.words["aim"] = _aim(campaign.factions[first].want)
    return cast


def _aim(want: str | None) -> str:
    """A Want such as "To find the bell." as it would stand inside a sentence."""
    if want and (found := re.fullmatch(r"To ([^.!?]+)\.?", want)):
        return f"to {found[1]}"
    return "to get what they want"


def choose_tiding(edit: Edit, cast: Cast, occasion: Occasion) -> Tiding | None:
    first = edit.campaign.factions.get(cast.factions.get("first") or "")
    return edit.author.choose(
        Tiding,
        "tidings",
        edit.author.settings.anywhere(),
        cast.rng,
        lambda one: (
            one.of is occasion and (not one.types or bool(first and first.type in one.types))
        ),
        lambda one: cast.can_tell(one.text),
    )


def tell(
    edit: Edit,
    cast: Cast,
    piece: Tiding | UpheavalPiece | Occasion | None,
    *,
    about: str | None,
    weight: Weight = Weight.SMALL,
    text: str | None = None,
    news: str | None = None,
    outcome: str | None = None,
    why: str | None = None,
    absent: Collection[str] = (),
) -> Happening:
    """Add a happening, in the words of a piece or of any tiding for an occasion.

    ``text`` and ``news`` take the place of the piece's own. Those who are ``absent`` were dead
    before it, and stay marked so.
    """
    campaign = edit.campaign
    piece = choose_tiding(edit, cast, piece) if isinstance(piece, Occasion) else piece

    def told(key: str, given: str | None = None) -> str | None:
        prose = given or cast.tell(getattr(piece, key, None), elsewhere=True)
        return as_of_today(campaign, prose, absent) or None

    happening = Happening(
        day=campaign.day,
        at=cast.origin,
        weight=weight,
        about=about,
        text=told("text", text) or "",
        outcome=as_of_today(campaign, outcome.strip()) if outcome else None,
        why=why and as_of_today(campaign, why),
    )
    if not happening.text:
        happening.text, happening.outcome = happening.outcome or "", None
    if heard := told("news", news):
        happening.news = News(headline=told("headline"), text=heard, hearsay=told("hearsay"))
    return record(edit, happening, piece.id if piece else HAPPENED)


def record(edit: Edit, happening: Happening, origin: str = HAPPENED) -> Happening:
    edit.campaign.chronicle.append(happening.stamp(origin))
    carry_news(edit.campaign, [happening])
    edit.record(events.Happened(happening))
    return happening


def as_of_today(campaign: Campaign, prose: str, absent: Collection[str] = ()) -> str:
    """Prose that will still be true of today when Heads have changed and people have died."""
    prose = Resolver(campaign).expanded(prose) if "|" in prose else prose
    return unmarked(prose, campaign.people.keys() - absent)


def unmarked(prose: str, people: Collection[str]) -> str:
    """Prose in which these people's names are printed with no word of their death or move."""
    return re.sub(
        r"(?<!\\)\[\[([^\[\]|]+)\]\]",
        lambda found: refer(found[1], "name") if found[1] in people else found[0],
        prose,
    )


def carry_news(campaign: Campaign, happenings: Collection[Happening]) -> None:
    """Mark the news that has had time to come as far as the party†."""
    party = party_hex(campaign)
    for one in happenings:
        if one.news and one.news.heard is None:
            distance = one.at.distance(party) if one.at else 0
            if distance <= (campaign.day - one.day) * NEWS_PACE:
                one.news.heard, one.news.garbled = campaign.day, distance > EARSHOT
