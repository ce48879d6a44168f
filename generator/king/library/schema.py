"""The schema of the text library. docs/library.md explains it for writers."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator.core.data import Model
from generator.king.library.slots import SLOTS, Slots, known_slots
from generator.king.library.tags import known_ground, known_need, known_topic
from generator.king.model.fields import ANY_CASE, Tier
from generator.king.model.powers import Effect
from generator.king.model.tables import Disposition
from generator.king.model.vocabulary import (
    Build,
    FactionType,
    Fighting,
    PlanForm,
    Rank,
    Role,
    RoomFeature,
    Tag,
    Tone,
)

Text = Annotated[str, Field(min_length=1, max_length=2000)]
"""Writing, which may hold slots."""
Plain = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^{}]*$")]
Told = Annotated[
    list[Text],
    BeforeValidator(lambda told: [told] if isinstance(told, str) else told),
    Field(min_length=1),
]
"""One text, or a list of ways to tell the same thing."""
Some = Annotated[list[Plain], Field(min_length=1)]
SlotName = Annotated[str, Field(pattern=r"^[a-z]+$")]
Grounds = list[Annotated[str, ANY_CASE, AfterValidator(known_ground)]]
Needs = list[Annotated[str, ANY_CASE, AfterValidator(known_need)]]
Themes = list[Annotated[str, ANY_CASE, AfterValidator(known_topic("themes"))]]
Content = list[Annotated[str, ANY_CASE, AfterValidator(known_topic("content"))]]
# Keys whose values are fixed words, and not writing.
NOT_WRITING = frozenset(
    [
        "id",
        "ground",
        "ranks",
        "head_style",
        "needs",
        "table",
        "kind",
        "use",
        "cause",
        "disposition",
        "tone",
        "themes",
        "content",
        "belongs_to",
        "place",
        "menace",
        "plan",
        "form",
        "below",
        "draw",
    ]
)

Table = Literal[
    "stub",
    "dressing",
    "wild",
    "sea",
    "biome",
    "ruins",
    "street",
    "traffic",
    "below",
    "custom",
    "blight",
    "court",
    "court want",
    "lair court",
    "guard post",
    "patrol",
    "world name",
    "region name",
    "country name",
    "way name",
    "below name",
]

NEEDED = {
    "wild": ("row",),
    "sea": ("row",),
    "biome": ("tier",),
    "ruins": ("tier",),
    "settlement situation": ("ranks", "ruler"),
    "wild situation": ("name",),
    "mouth situation": ("name", "toll"),
}


def require(piece: Model, keys: tuple[str, ...], what: str) -> None:
    if missing := [key for key in keys if not getattr(piece, key)]:
        raise ValueError(f"{what} needs {' and '.join(missing)}.")


class Piece(Model):
    """Anything the engine can choose, and where it fits."""

    id: Plain
    ground: Grounds = Field(default=["any"])
    needs: Needs = Field(default=[])
    belongs_to: list[Plain] = Field(default=[])
    """Founders, falls, faiths or peoples, by their full ids. It fits only where one of them is."""
    tone: Tone = Tone.PLAIN
    themes: Themes = Field(default=[])
    content: Content = Field(default=[])
    """What it touches on that a table may ask to be spared."""

    def slots(self) -> Slots:
        return SLOTS

    @model_validator(mode="after")
    def _has_only_real_slots(self) -> Self:
        slots = self.slots()
        for text in texts(self):
            known_slots(text, slots)
        return self


class Line(Piece):
    """One row of a table, one stub or one name."""

    table: Annotated[Table, ANY_CASE]
    row: Annotated[int, Field(ge=1, le=12)] | None = None
    tier: Tier | None = None
    role: Role | None = None
    disposition: Disposition = Disposition.ROLLED
    text: Text


class Lines(Line):
    """How lines are written down: many texts that fit the same places."""

    id: Plain = "lines"
    text: Text = "-"
    texts: Told

    @model_validator(mode="after")
    def _has_what_its_table_needs(self) -> Self:
        require(self, NEEDED.get(self.table, ()), f"a {self.table} line")
        return self


class Hook(Model):
    """A hook leads to the first place that its text names."""

    text: Text
    payoff: Text | None = None
    """What waits there, which is printed in that place's entry."""
    reach: Annotated[int, Field(ge=1, le=12)] | None = None
    """The most hexes off that the place can be, if the story sets a limit."""


def _as_hooks(written: object) -> object:
    hooks = written if isinstance(written, list) else [written]
    return [{"text": hook} if isinstance(hook, str) else hook for hook in hooks]


Hooks = Annotated[list[Hook], BeforeValidator(_as_hooks)]


class FoePiece(Model):
    """Someone or something in a scene that can be fought."""

    name: Plain
    plural: Plain | None = None
    """Given when it is not the name with an s."""
    count: Annotated[int, Field(ge=1)] = 1
    tier: Tier | None = None
    """Given when it is not the scene's."""
    fights: Fighting
    trick: Plain


class Room(Model):
    """A keyed area of a plan. docs/writing-dungeons.md explains its keys."""

    id: SlotName | None = None
    use: Annotated[
        Literal["entrance", "back way", "stair", "heart", "secret", "room"], ANY_CASE
    ] = "room"
    name: Plain
    text: Text
    poke: dict[Plain, Text] = Field(default={})
    draw: Annotated[list[RoomFeature], Field(max_length=4)] = Field(default=[])
    foes: dict[Plain, Annotated[int, Field(ge=1)]] = Field(default={})
    treasure: Text | None = None
    sign: Text | None = None
    trap: Text | None = None
    lock: Text | None = None
    deep: bool = False

    @model_validator(mode="after")
    def _trap_shows_a_sign(self) -> Self:
        require(self, ("sign", "trap") if self.trap or self.sign else (), "a trap")
        return self


class Scene(Model):
    """The lines of a full entry, all about one thing."""

    name: Told | None = None
    line: Told
    kin: bool = False
    """Whether its people share a family name."""
    ruler_away: bool = False
    """Whether the ruler is dying, missing or held, so that no other entry may have them act."""
    summary: Told
    open: Told
    hidden: Told | None = None
    site_name: Plain | None = None
    tier: Tier = 1
    site: Told | None = None
    prize: Plain | None = None
    value: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """The prize's worth in silver, where it cannot be read from the SITE and must not be rolled."""
    foes: list[FoePiece] = Field(default=[])
    hook: Hooks = Field(default=[])
    rumor: Told
    false_rumor: Text | None = None
    truth: Text | None = None
    plan: Plain | None = None
    """The dungeon theme that its plan takes after, if it has a plan."""
    form: PlanForm | None = None
    rooms: list[Room] = Field(default=[])

    @cached_property
    def words(self) -> int:
        """About how long it is when told."""
        lines = (self.line, self.summary, self.open, self.hidden, self.site)
        tellings = [*(told[0] for told in lines if told), *(one.text for one in self.hook[:1])]
        return sum(len(text.split()) + text.count("{") // 2 for text in tellings)

    @model_validator(mode="after")
    def _has_both_halves(self) -> Self:
        require(self, ("site_name",) if self.site else (), "a site")
        require(self, ("truth",) if self.false_rumor else (), "a false rumor")
        return self


class Situation(Piece, Scene):
    kind: Annotated[Literal["settlement", "ruin", "wild", "mouth"], ANY_CASE]
    motif: Plain | None = None
    """Shared by situations that a reader would take for one idea told twice."""
    place: Annotated[str, ANY_CASE, AfterValidator(known_topic("places"))] | None = None
    """The kind of place that it is, if it is one that a GM might ask for."""
    ranks: list[Rank] = Field(default=[])
    ruler: Text | None = None
    cheap: Plain | None = None
    toll: Text | None = None
    build: Build = Build.BUILT

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        require(self, NEEDED.get(f"{self.kind} situation", ()), f"a {self.kind} situation")
        return self


class StockArea(Piece, Room):
    """A keyed area that could be in any site of its build."""

    id: Plain
    build: Build


class SeatScene(Scene):
    """A menace's stronghold."""

    name: Told
    garrison: Text
    approach: Text
    leaks: Text
    build: Build
    garrison_foes: list[FoePiece] = Field(default=[])


class Hold(Piece, SeatScene):
    """A stronghold that suits any menace, for one that the GM has made up."""


class Rule(Effect):
    """An effect, whose sentence may hold slots."""

    text: Text


class Court(Scene):
    """A faction's seat, with its Head, its Second and its Want on stage. It is ``{court}``."""

    want: Text | None = None
    """The Want that the scene shows, which takes the place of the card's."""
    ruler: Text
    cheap: Plain | None = None


class CommonCourt(Piece, Court):
    """A court that suits any faction of some types, for one whose card has none."""

    types: Annotated[list[FactionType], Field(min_length=1)]


class Card(Piece):
    """A faction's index card."""

    type: FactionType
    name: Told
    tags: Annotated[list[Tag], Field(min_length=1, max_length=2)]
    about: Told
    head: Text
    head_style: Plain | None = None
    """The id of the style in which a Head who is not human is named."""
    second: Text
    want: Told
    effect: Rule
    court: Court | None = None


class BlankCard(Card):
    """A card for a faction that the GM has named, which claims nothing but its type and theme."""

    name: Told = Field(default=["{word}"])
    servants: Plain | None = None
    next: list[Text] = Field(default=[])


class Siting(Piece):
    """The outside of a stronghold that the GM has put under water or on a peak."""

    line: Text
    open: Text
    approach: Text


class Menace(Card):
    type: FactionType = FactionType.MENACE
    deals: bool = True
    """Whether it bargains, writes letters and has a use for money."""
    servants: Plain
    origin: Told
    next: Annotated[list[Text], Field(min_length=3, max_length=3)]
    seat: SeatScene


class Lair(Scene):
    name: Told


class CreaturePiece(Piece):
    use: Annotated[Literal["game", "beast", "terror"], ANY_CASE]
    name: Plain
    plural: Plain
    tier: Tier
    about: Text
    rows: Told
    disposition: Disposition = Disposition.ROLLED
    """Of all its rows."""
    fights: Fighting | None = None
    trick: Plain | None = None
    """One thing that it alone does in a fight. Harmless game has neither this nor ``fights``."""
    lair: Lair | None = None


class MagicPiece(Piece):
    """A magic thing. Its tier is its power, which sets its value and how well it is guarded."""

    name: Plain
    tier: Tier
    about: Plain
    rule: Plain
    catch: Plain


class RelicSite(Scene):
    """The ruin in which the founders' relic lies."""

    build: Build = Build.BUILT


class FoundersPiece(Piece):
    name: Told
    text: Told
    works: Plain
    mark: Plain
    relic: Told
    relic_text: Text
    relic_site: RelicSite | None = None


class FallPiece(Piece):
    cause: Annotated[Literal["war", "plague", "famine", "flood", "revolt", "sorcery"], ANY_CASE]
    name: Told
    text: Told
    grudge: Told


class CluePiece(Model):
    at: Annotated[Literal["settlement", "wild"], ANY_CASE]
    text: Text


class ConflictPiece(Piece):
    between: tuple[FactionType, FactionType]
    dealings: bool = False
    """Whether it needs a menace that deals."""
    name: Told
    text: Told
    secret: Text
    clues: Annotated[list[CluePiece], Field(min_length=3)]


class NowPiece(Piece):
    name: Plain
    effect: Rule


class WeatherPiece(Piece):
    name: Plain
    text: Text


class Goods(Piece):
    """Something the land yields, and the living that is made from it."""

    name: Plain
    trade: Plain


class Style(Piece):
    """The parts from which one region's names are made."""

    starts: Some
    ends: Some
    rivers: Some
    women: Some
    men: Some
    families: Some
    kindred: list[Plain] = Field(default=[])
    """The styles that sound at home beside it."""


class GodPiece(Model):
    name: Plain
    text: Text


class FaithPiece(Piece):
    name: Told
    text: Told
    gods: Annotated[list[GodPiece], Field(min_length=1)]
    rites: Told


class PeoplePiece(Piece):
    """A people who are not human. Their faction, scenes, rows and names belong to them."""

    name: Plain
    also: list[Plain] = Field(default=[])
    """What else a GM might call them."""
    text: Told


def texts(value: object) -> Iterator[str]:
    """Every piece of writing inside a piece."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)
    elif isinstance(value, Model):
        for key, item in vars(value).items():
            if key not in NOT_WRITING:
                yield from texts(item)
