"""All that the players are given, as finished text. Their pages are set from this and no more."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from generator.core.grid import Hex
from generator.core.words import listed
from generator.king.books.oneshot.context import PackResolver
from generator.king.library.oneshot_schema import TripShape
from generator.king.model.campaign import Campaign
from generator.king.model.players import players_copy
from generator.king.model.references import Reference, Span, refer
from generator.king.model.secrets import public_ids
from generator.king.model.stat_table import StatTable
from generator.king.rules.pace import By
from generator.king.rules.party import Traveler
from generator.king.rules.stat_lines import stat_line, stat_table
from generator.king.worldgen.oneshot.adventure import Adventure, deadline
from generator.king.worldgen.oneshot.route_choices import Way
from generator.king.worldgen.oneshot.travelers import Recruit

SECRET_FOE = "the enemy"


class HandoutResolver(PackResolver):
    """A foe whose name the players' copy keeps secret, as it does a menace's, goes unnamed."""

    def __init__(self, adventure: Adventure) -> None:
        super().__init__(adventure)
        self._secret = {adventure.sides.foe} - public_ids(adventure.campaign)

    def resolve(self, reference: Reference) -> Span | None:
        return Span(SECRET_FOE) if reference.id in self._secret else super().resolve(reference)


class Prop(NamedTuple):
    form: str
    heading: str
    text: list[str]
    signed: str


class Advice(NamedTuple):
    """What anyone in the home settlement could say of a route."""

    hexes: list[Hex]
    days: int
    going: str
    roofs: int
    trackless_days: int
    dry_days: int


class Goal(NamedTuple):
    at: Hex
    name: str
    ways: list[Advice]


class HandoutCard(NamedTuple):
    traveler: Traveler
    about: str
    reason: str
    gear: str
    stats: str | None
    """Their own figures for another game, if any are asked for."""


@dataclass(frozen=True)
class Handouts:
    world: Campaign
    """The players' copy."""
    window: list[Hex]
    home: str
    starts_at_home: bool
    goal: Goal | None
    """None if the players must find out where to go."""
    days: int
    prop: Prop
    rumors: list[str]
    party: list[HandoutCard]
    rations: int

    @classmethod
    def of(cls, adventure: Adventure) -> Self:
        words = HandoutResolver(adventure)
        locale, handout = adventure.locale, adventure.plot.handout
        ways = [_advice(way, adventure.campaign) for way in locale.fork]
        goal = Goal(locale.goal, words.text(refer(locale.goal, "name"), sentence=False), ways)
        return cls(
            world=players_copy(adventure.campaign, locale.window),
            window=locale.window,
            home=words.text(refer(locale.home, "name"), sentence=False),
            starts_at_home=adventure.kind.course is not TripShape.HOMEWARD,
            goal=goal if adventure.kind.announced else None,
            days=deadline(locale, adventure.kind.course),
            prop=Prop(
                handout.form,
                words.text(handout.heading),
                [words.text(paragraph) for paragraph in handout.text],
                words.text(handout.signed),
            ),
            rumors=[words.text(rumor.text) for rumor in adventure.rumors],
            party=[_card(one, words, stat_table(adventure.campaign)) for one in adventure.party],
            rations=adventure.rations,
        )


def _card(recruit: Recruit, words: HandoutResolver, table: StatTable | None) -> HandoutCard:
    one = recruit.traveler
    stats = stat_line(table.travelers or table, one.tier, recruit.fights) if table else None
    return HandoutCard(one, recruit.about, words.text(recruit.reason), recruit.gear, stats)


def _advice(way: Way, campaign: Campaign) -> Advice:
    legs = way.route.legs
    followed = listed(dict.fromkeys(f"the {x.by}" for x in legs if x.by is not By.COUNTRY))
    biomes = (campaign.hexes[x.end.at].biome for x in legs if x.by is By.COUNTRY)
    crossed = listed(dict.fromkeys(biomes))
    going = filter(None, [followed and f"follows {followed}", crossed and f"crosses {crossed}"])
    return Advice(
        list(way.hexes),
        way.days,
        ", and ".join(going),
        way.roofs,
        len(way.route.saves),
        way.route.dry_days,
    )
