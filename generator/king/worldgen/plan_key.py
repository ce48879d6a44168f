"""Has a plan's chosen rooms laid out, and writes their key: numbers, foes and treasure.

A *wing* is the part of a plan that one theme fills: all of it, or for the largest dungeons half.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from generator.core.words import capitalized, slug
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.dungeon_schema import DungeonTheme, Interior, Occupants, rooms_named
from generator.king.library.schema import FoePiece, Room, StockArea
from generator.king.model.foes import FoeGroup
from generator.king.model.plans import (
    Area,
    Level,
    Plan,
    Poke,
    SecretDoor,
)
from generator.king.model.vocabulary import Build, PlanForm, RoomFeature
from generator.king.rules.treasure import deserved
from generator.king.worldgen.foes import add_foe
from generator.king.worldgen.room_choice import RoomNeeds, features_for

HEART = "The heart of the place: see SITE."
WAYS_IN = ("entrance", "back way")
YARD_NAME = re.compile(r"(yard|bailey|\bward|\bcourt)$", re.IGNORECASE)
ROOM_SLOT = re.compile(r"\{room\.([a-z]+)\}")
SMALL_FIND = 0.1
"""What a room's treasure is worth in a small plan, as a share of the SITE's."""


@dataclass
class Wing:
    cast: Cast
    tier: int
    origin: str
    """The id of the piece whose story it tells."""
    theme: Interior | None
    levels: list[Level] = field(default_factory=list)
    rooms: list[Room] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
    occupants: Occupants | None = None
    foes: list[FoePiece] = field(default_factory=list)
    """Those that its scene's own rooms may name."""
    site: Room | None = None
    """The room that stands for the entry's SITE."""
    numbers: dict[str, int] = field(default_factory=dict)

    def tell(self, text: str | None) -> str | None:
        """With each ``{room.ID}`` as its number. People get full names: any room may be first."""

        def area(slot: re.Match[str]) -> str:
            words = f"area {self.numbers[slot[1]]}" if slot[1] in self.numbers else "a lost room"
            return (
                capitalized(words)
                if re.search(r"(^|[.!?] )$", slot.string[: slot.start()])
                else words
            )

        return (text and self.cast.tell(ROOM_SLOT.sub(area, text), elsewhere=True)) or None

    def can_tell(self, text: str) -> bool:
        return set(rooms_named(text)) <= self.numbers.keys()


def is_yard(room: Room) -> bool:
    named = RoomFeature.YARD in room.draw or YARD_NAME.search(room.name)
    return bool(named) and room.use == "room" and not (room.lock or room.deep)


def room_origin(wing: Wing, room: Room) -> str:
    if isinstance(room, StockArea):
        return room.id
    if wing.theme and room in wing.theme.all_rooms():
        return f"{wing.theme.id}/{slug(room.name)}"
    return wing.origin


def _needs(wing: Wing, first_level: int, rng: Random) -> Iterator[RoomNeeds]:
    """Half of the rooms go to each level, and the deep ones lower."""
    forms = [level.form for level in wing.levels]
    yard = next(filter(is_yard, wing.rooms), None) if PlanForm.KEEP in forms else None

    def depth(room: Room) -> float:
        if room is yard:
            return 4 * forms.index(PlanForm.KEEP) - 1
        if room.use == "secret" and (walled := {*forms} & {PlanForm.KEEP, PlanForm.TOWER}):
            # In a building, a room left off the players' plan would show as a block of masonry.
            return 2.5 if forms[0] in walled else -0.5
        if room.use in ("heart", "stair", *WAYS_IN):
            return 3 if room.use == "heart" else -1
        return room.deep + rng.random()

    upper = sorted(wing.rooms, key=depth)[: math.ceil(len(wing.rooms) / len(forms))]
    for room in wing.rooms:
        use = "yard" if room is yard else "locked" if room.lock and room.use == "room" else room.use
        use = "room" if use == "heart" and wing.site not in (None, room) else use
        yield RoomNeeds(use, first_level + (room not in upper))


def keyed_plan(author: Author, wings: list[Wing], build: Build, rng: Random) -> Plan:
    from generator.king.worldgen.plan_layout import lay_out  # networkx is slow to load for one edit

    levels: list[Level] = []
    needs: list[RoomNeeds] = []
    for wing in wings:
        needs += _needs(wing, len(levels) + 1, rng)
        levels += wing.levels
    layout = lay_out(needs, [level.form for level in levels], rng)
    unordered = [(wing, room) for wing in wings for room in wing.rooms]
    rooms = [unordered[index] for index in layout.order]
    for number, (wing, room) in enumerate(rooms, 1):
        wing.numbers |= {room.id: number} if room.id else {}
    areas = []
    for (wing, room), index, cell in zip(rooms, layout.order, layout.cells, strict=True):
        area = _area(author, wing, room, cell, needs[index])
        area.treasure = _worth(author, wing, room)
        areas.append(area.stamp(room_origin(wing, room)))
    tells = {
        id(wing): rng.sample(wing.theme.tells, len(wing.theme.tells))
        for wing in wings
        if wing.theme
    }
    doors = []
    for order, pair in enumerate(layout.secret_doors):
        wing = rooms[pair[0] - 1][0]
        told = tells[id(wing)]
        doors.append(SecretDoor(between=pair, tell=wing.tell(told[order % len(told)])))
    plan = Plan(
        build=build, levels=levels, areas=areas, passages=layout.passages, secret_doors=doors
    )
    _tell_story(plan, wings)
    return plan


def _tell_story(plan: Plan, wings: list[Wing]) -> None:
    first = wings[0]
    plan.theme = first.theme.id.partition("/")[2] if first.theme else None
    plan.tier = first.tier if first.story else None
    about: list[str | None] = []
    wants: list[str | None] = []
    for wing in wings:
        if not (wing.theme and wing.story):
            continue
        level = len(first.levels) + 1
        about += [f"From level {level} down lies an older place."] * (wing is not first)
        about += map(wing.tell, wing.story)
        people = wing.occupants
        wants += [f"From level {level} down:"] * (wing is not first)
        wants += map(wing.tell, (people.want, people.offer) if people else ())
        rows = [*wing.theme.wandering, *(people.wandering if people else ())]
        plan.wandering += filter(None, map(wing.tell, filter(wing.can_tell, rows)))
    plan.about, plan.want = (" ".join(filter(None, some)) or None for some in (about, wants))


def _area(author: Author, wing: Wing, room: Room, cell: tuple[int, int], needs: RoomNeeds) -> Area:
    draw = [one for one in features_for(room.name, room.text, room.draw) if one != "yard"]
    return Area(
        name=room.name,
        text=wing.tell(room.text) or "",
        at=cell,
        level=needs.level,
        way_in=room.use in WAYS_IN,
        draw=[RoomFeature.YARD] * (needs.use == "yard") + draw,
        poke=[
            Poke(name=name, text=told)
            for name, text in room.poke.items()
            if wing.can_tell(text) and (told := wing.tell(text))
        ],
        lock=wing.tell(room.lock),
        sign=wing.tell(room.sign),
        trap=wing.tell(room.trap),
        foes=list(_foes(author, wing, room)),
        loot=wing.tell(room.treasure),
        site=room is wing.site and room.text == HEART,
    )


def _foes(author: Author, wing: Wing, room: Room) -> Iterator[FoeGroup]:
    """A theme's foes keep its tier, whatever lives above them."""
    theme = wing.theme if isinstance(wing.theme, DungeonTheme) else None
    theme = theme if theme and room in theme.all_rooms() else None
    own = [*(wing.theme.foes if wing.theme else ()), *wing.foes]
    pieces, tier, origin = (
        (theme.foes, theme.tier, theme.id) if theme else (own, wing.tier, wing.origin)
    )
    entry, known = author.campaign.hexes[wing.cast.origin].entry, author.campaign.every_foe()
    met = (
        {known[one.foe].name: one.foe for one in (*entry.foes, *entry.garrison_foes)}
        if entry and not theme
        else {}
    )
    by_name = {piece.name: piece for piece in pieces}
    for name, count in room.foes.items():
        if name in by_name:
            key = met.get(name) or add_foe(author, by_name[name], tier, origin)
            yield FoeGroup(foe=key, count=count)


def _worth(author: Author, wing: Wing, room: Room) -> int | None:
    """A heart holds what a SITE deserves. A dungeon's other rooms share the rest of its due."""
    if not room.treasure:
        return None
    house, entry = author.campaign.house, author.campaign.hexes[wing.cast.origin].entry
    one_site, whole = deserved(wing.tier, house), deserved(wing.tier, house, len(wing.rooms))
    if room.use == "heart":
        return one_site
    prize = one_site * any(one.treasure and one.use == "heart" for one in wing.rooms)
    if wing.site and entry:
        prize += entry.prize_value or 0
    if not wing.story or prize >= whole:
        return round(SMALL_FIND * one_site)
    hoards = [one for one in wing.rooms if one.treasure and one.use != "heart"]
    # What is harder to reach is worth more.
    weights = [3 + n + 6 * bool(one.lock or one.use == "secret") for n, one in enumerate(hoards)]
    shares = [(whole - prize) * weight // sum(weights) for weight in weights]
    shares = [share - share % 10 if share > 30 else share for share in shares]
    shares[0] += whole - prize - sum(shares)
    return shares[hoards.index(room)]
