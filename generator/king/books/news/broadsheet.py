"""The players' broadsheet: the news that has reached the party, on one side of one sheet.

`Broadsheet.of` takes from the GM's campaign only finished text in which no secret is found, and
`print_broadsheet` sees nothing else.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple, Self

from markupsafe import Markup

from generator.core.grid import MILES_PER_HEX, Hex
from generator.core.words import capitalized, counted, listed
from generator.king.library.author import Author
from generator.king.library.chronicle_schema import Occasion, Tiding
from generator.king.library.loading import Library
from generator.king.library.schema import NowPiece, Piece, texts
from generator.king.maps.arms import shield_svg
from generator.king.maps.cartographer import Cartographer
from generator.king.maps.heraldry import Arms, arms_of
from generator.king.model.campaign import Campaign
from generator.king.model.chronicle import Happening, News
from generator.king.model.fields import bare
from generator.king.model.players import players_copy
from generator.king.model.references import Resolver, cited_hexes, refer
from generator.king.model.secrets import SecretFinder, known_towns, public_ids
from generator.king.play.chronicle import nearest_town, party_hex
from generator.king.play.upheavals import HARMS
from generator.king.rules.calendar import date_of
from generator.press.paper import PrintOptions
from generator.press.pdf import joined
from generator.press.templating import render, stylesheet
from generator.press.typeset import Copy, Proof, report, typeset

MOST_STORIES, MOST_HEARSAY, NOTICES, MARKETS = 7, 6, 4, 3
TITLES = ("Crier", "Courier", "Intelligencer", "Post", "Herald", "Lantern", "Mercury", "Bell")
TYPE_SIZES = (12.5, 11.5, 10.6, 9.8, 9.2)
MARGIN, LEAST_MAP, TALLEST_MAP, MAP_SHARE = 36, 150, 400, 0.66
MAP_RADIUS = 5
WEEK = 7
HEXES_A_WEIGHT = 6
"""Weightier news leads, unless the lighter is so many hexes nearer."""


class Story(NamedTuple):
    headline: str
    dateline: str
    text: str


@dataclass(frozen=True)
class Broadsheet:
    title: str
    date: str
    day: int
    almanac: str
    arms: Arms | None
    stories: list[Story]
    """The weightiest and nearest first."""
    hearsay: list[str]
    markets: list[Story]
    notices: list[Story]
    known: Campaign
    """The players' copy, for the map."""
    center: Hex

    @classmethod
    def of(cls, campaign: Campaign, library: Library, since: int) -> Self:
        """The news that has reached the party after day ``since``."""
        party, words = party_hex(campaign), PublicWords(campaign)
        town = nearest_town(campaign, party)
        author = Author(campaign, library, f"{campaign.seed}/broadsheet")
        name = bare((campaign.hexes[town].name if town else None) or campaign.name)
        stories, hearsay = _sorted_news(campaign, author.library, words, since)
        ruler = campaign.regions.get(campaign.hexes[town or party].region or "")
        key = ruler.ruler if ruler and ruler.ruler in words.public else None
        known = players_copy(campaign)
        harmed = {at for at, state in campaign.upheavals.items() if state.kind in HARMS}
        return cls(
            title=f"The {name} {author.rng('title', town).choice(TITLES)}",
            date=str(date_of(campaign.day, campaign.house)),
            day=campaign.day,
            almanac=_almanac(campaign),
            arms=arms_of(key, campaign.factions[key].type, campaign.factions[key].tags)
            if key
            else None,
            stories=stories[:MOST_STORIES],
            hearsay=hearsay[:MOST_HEARSAY],
            markets=_markets(known, party, harmed),
            notices=_notices(author, words, town or party),
            known=known,
            center=town or party,
        )


class PublicWords:
    """Turns prose into finished text, or into nothing if it names a secret."""

    def __init__(self, campaign: Campaign) -> None:
        self.public = public_ids(campaign)
        self._finder, self._resolver = SecretFinder(campaign, self.public), Resolver(campaign)

    def __call__(self, prose: str | None, sources: Sequence[Piece] = ()) -> str:
        """A newspaper gives a place its name, and no coordinates.

        ``sources`` are the pieces that the prose was written from. If they have the word "work",
        it does not name "the Work". News can quote the GM, so it is never just taken as generated.
        """
        if not prose:
            return ""
        names = set(self._finder.names_in(self._resolver.text(prose)))
        if names:
            names -= set(self._finder.names_in(" ".join(texts(list(sources)))))
        if self._finder.found_in(prose, generated=not names):
            return ""
        for place in cited_hexes(prose):
            prose = prose.replace(refer(place), refer(place, "name"))
        return self._resolver.text(prose)


def _sorted_news(
    campaign: Campaign, library: Library, words: PublicWords, since: int
) -> tuple[list[Story], list[str]]:
    party, stories, hearsay = party_hex(campaign), [], []

    def order(one: Happening) -> tuple[int, int]:
        distance = one.at.distance(party) if one.at else 0
        return distance - HEXES_A_WEIGHT * one.weight.size, -one.day

    for one in sorted(campaign.chronicle, key=order):
        news = one.news
        if not news or news.heard is None or (news.heard <= since and since):
            continue
        town = nearest_town(campaign, one.at or party)
        place = words(refer(town)) if town else ""
        told = partial(words, sources=_sources(campaign, library, one))
        if news.garbled or not (text := told(news.text)):
            hearsay.append(_hearsay(news, told, place))
        else:
            when = date_of(one.day, campaign.house)
            dateline = ", ".join(filter(None, [place, f"{when.day} {when.season.title()}"]))
            stories.append(Story(told(news.headline) or place or "News", dateline, text))
    return stories, list(dict.fromkeys(filter(None, hearsay)))


def _sources(campaign: Campaign, library: Library, happening: Happening) -> list[Piece]:
    """The pieces that its news may come from: its own, and an untouched plot's or the Nows."""
    plot = campaign.plots.get(happening.about or "")
    origins = [happening.origin, plot.origin if plot and not plot.rewritten else None]
    nows = library.pool(NowPiece, "nows") if happening.about in campaign.regions else []
    return [*(library.pieces[key] for key in origins if key in library.pieces), *nows]


def _hearsay(news: News, words: Callable[[str], str], place: str) -> str:
    """Where nobody has written what it turns into, its first sentence arrives, unvouched."""
    if news.hearsay:
        return words(news.hearsay)
    first = re.split(r"(?<=[.!?])\s", words(news.text), maxsplit=1)[0]
    return first and f"{first} So it is told, at third hand, out of {place or 'the wilds'}."


def _almanac(campaign: Campaign) -> str:
    house, today = campaign.house, date_of(campaign.day, campaign.house)
    left = house.calendar.season_days - today.day + 1
    coming = date_of(campaign.day + left, house).season
    skies = dict.fromkeys(house.weather[key].name.lower() for key in house.seasons[today.season])
    return f"{coming.title()} begins in {counted(left, 'day')}. Until then: {listed(skies, 'or')}."


def _markets(known: Campaign, party: Hex, closed: set[Hex]) -> list[Story]:
    words, found = Resolver(known), []
    for place in sorted(known_towns(known), key=party.distance):
        town = known.hexes[place].settlement
        if town and town.cheap and town.dear and place not in closed:
            miles = party.distance(place) * MILES_PER_HEX
            prices = f"{capitalized(listed(town.cheap))} cheap; {listed(town.dear)} dear."
            name = words.text(refer(place, "name"))
            found.append(Story(name, f"{miles} miles" if miles else "here", words.text(prices)))
    return found[:MARKETS]


def _notices(author: Author, words: PublicWords, place: Hex) -> list[Story]:
    """They run in one shuffled order, so that issues a week or more apart seldom share any."""
    pieces = author.library.fitting(Tiding, "tidings", author.settings.anywhere())
    notices = [one for one in pieces if one.of is Occasion.NOTICE]
    notices = author.rng("notices").sample(notices, len(notices))
    first = NOTICES * (author.campaign.day // WEEK) % max(1, len(notices))
    cast = author.cast(place, "notices", author.campaign.day)

    def notice(piece: Tiding) -> Story:
        headline, text = cast.tell(piece.headline), cast.tell(piece.news, elsewhere=True)
        return Story(words(headline, [piece]), "", words(text, [piece]))

    told = map(notice, notices[first:] + notices[:first])
    return [one for one in told if one.headline and one.text][:NOTICES]


def print_broadsheet(sheet: Broadsheet, options: PrintOptions) -> bytes:
    """The type is as large as leaves room for the map, which then takes all that is left."""

    @cache
    def proof(size: float, stories: int, map_height: float = LEAST_MAP, svg: str = "") -> Proof:
        shown = replace(sheet, stories=sheet.stories[:stories], hearsay=sheet.hearsay[:stories])
        shield = sheet.arms and Markup(shield_svg(sheet.arms, 40, options.mono))
        values = {"sheet": shown, "shield": shield, "map": Markup(svg), "map_height": map_height}
        css = stylesheet(options, "news/broadsheet.css", size=size, map_width=width)
        return typeset(Copy(render("news/broadsheet.html", options, **values), css))

    width = MAP_SHARE * (options.paper.width - 2 * MARGIN)
    tries = [(size, MOST_STORIES) for size in TYPE_SIZES]
    tries += [(TYPE_SIZES[-1], stories) for stories in reversed(range(MOST_STORIES))]
    fitting = bisect_left(tries, True, hi=len(tries) - 1, key=lambda x: len(proof(*x).pages) == 1)
    page = proof(*tries[fitting]).pages[-1]
    spare = options.paper.height - MARGIN - page.anchors["end"][1] - 2
    height = min(TALLEST_MAP, LEAST_MAP + max(0, spare))
    cartographer = Cartographer(sheet.known, options.mono, fog=True)
    around = sheet.known.within(sheet.center, MAP_RADIUS)
    wide = [at for at in around if abs(at.row - sheet.center.row) <= height / 75]
    svg = cartographer.window(wide, width, height).svg
    return joined([report(proof(*tries[fitting], height, svg)).pdf], sheet.title)
