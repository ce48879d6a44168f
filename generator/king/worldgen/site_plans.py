"""Makes the plan of a site, from its scene's rooms, a theme's and the library's stock."""

import math
from collections.abc import Sequence
from random import Random

from generator.core.words import capitalized, slug
from generator.king.library.author import Author
from generator.king.library.cast import Cast
from generator.king.library.dungeon_schema import DungeonTheme, Interior, rooms_named
from generator.king.library.schema import Room, Scene, SeatScene, StockArea, texts
from generator.king.model.foes import FoeGroup
from generator.king.model.plans import (
    FEWEST_AREAS,
    LARGEST_SMALL_PLAN,
    Level,
    Plan,
    Poke,
)
from generator.king.model.vocabulary import Build, PlanForm, RoomFeature
from generator.king.worldgen.plan_key import (
    HEART,
    ROOM_SLOT,
    WAYS_IN,
    Wing,
    is_yard,
    keyed_plan,
    room_origin,
)
from generator.king.worldgen.room_choice import FOE_SHARE, RoomChoice, features_for

MOST_IN_A_WING, MOST_ON_A_LEVEL = 30, 15
HEART_WITHOUT_SITE = "The heart of the place."
DUG = (PlanForm.CAVES, PlanForm.MINE)


def scene_plan(
    author: Author, cast: Cast, scene: Scene, tier: int, origin: str, size: int | None = None
) -> Plan:
    """A scene's own rooms, with its SITE last. Any that it lacks come from a theme, or from stock.

    Without a ``size``, it is a small plan that is just large enough for them.
    """
    rng, build = author.rng("hex", cast.origin, "plan"), getattr(scene, "build", Build.BUILT)
    own = [
        room
        for room in scene.rooms
        if cast.can_tell(*texts(room)) and room.use in ("room", *WAYS_IN)
    ]
    theme = _theme_for(author, cast, scene, build, rng, needed=size is not None)
    form = scene.form or (theme.form if theme else Plan.usual_form(build))
    if size is None:
        inner = sum(room.use == "room" for room in own) + (form is PlanForm.KEEP)
        size = min(LARGEST_SMALL_PLAN, max(FEWEST_AREAS + (tier > 3), inner + 3))
    entry = author.campaign.hexes[cast.origin].entry
    site = Room(
        use="heart",
        name=capitalized((scene.site_name or "the heart").removeprefix("the ")),
        text=HEART if entry and entry.site else (scene.site or [HEART_WITHOUT_SITE])[0],
    )
    site.draw = features_for(site.name, (scene.site or [""])[0])
    garrison = scene.garrison_foes if isinstance(scene, SeatScene) else []
    wing = Wing(cast, tier, origin, theme, foes=[*scene.foes, *garrison], site=site)
    plan = keyed_plan(author, _filled(author, wing, [site, *own], form, size, rng), build, rng)
    if plan.is_dungeon:
        _post_guards(author, plan, cast, rng)
    return plan


def theme_plan(author: Author, cast: Cast, theme: DungeonTheme, size: int) -> tuple[Plan, Wing]:
    """A dungeon that is all its theme's, and the wing that tells its story."""
    rng = author.rng("hex", cast.origin, "plan")
    wing = Wing(cast, theme.tier, theme.id, theme, occupants=rng.choice(theme.occupants))
    wings = _filled(author, wing, [], theme.form, size, rng)
    return keyed_plan(author, wings, theme.build, rng), wing


def _filled(
    author: Author, wing: Wing, own: list[Room], form: PlanForm, size: int, rng: Random
) -> list[Wing]:
    """A wing with its rooms chosen. Past 30 rooms, another lies under it."""
    theme = _theme_below(author, wing, rng) if size > MOST_IN_A_WING else None
    upper = min(MOST_IN_A_WING, size * 3 // 5) if theme else size
    _choose_rooms(author, wing, own, form, upper, rng)
    if not theme:
        return [wing]
    cast = author.cast(wing.cast.origin, "hex", wing.cast.origin, "below")
    others = [one for one in theme.occupants if one is not wing.occupants] or theme.occupants
    below = Wing(cast, theme.tier, theme.id, theme, occupants=rng.choice(others))
    _choose_rooms(author, below, [], theme.form, size - upper, rng, ways_in=())
    return [wing, below]


def stock_area(author: Author, cast: Cast, build: Build, use: str, yard: bool = False) -> Room:
    """A room that could be in any site of its build."""
    area = author.choose(
        StockArea,
        "areas",
        author.settings.at(cast.origin),
        cast.rng,
        lambda one: (one.build, one.use, RoomFeature.YARD in one.draw) == (build, use, yard),
        lambda one: cast.can_tell(one.text),
    )
    return area or Room.model_validate(
        {"use": use, "name": capitalized(use), "text": "Key this by hand."}
    )


def _theme_for(
    author: Author, cast: Cast, scene: Scene, build: Build, rng: Random, needed: bool
) -> Interior | None:
    """The one that a scene names, or that of its kind of place, or if ``needed`` any that suits."""
    for pool in ("interiors", "dungeons"):
        if isinstance(named := author.library.pieces.get(f"{pool}/{scene.plan}"), Interior):
            return named
    place, setting = getattr(scene, "place", None), author.settings.at(cast.origin)
    themes = author.library.fitting(DungeonTheme, "dungeons", setting)
    if same := [one for one in themes if place and one.place == place]:
        return rng.choice(same)
    suited = DUG if build is Build.DUG else (PlanForm.HALLS, PlanForm.KEEP)
    found = (
        author.choose(DungeonTheme, "dungeons", setting, rng, wanted)
        for wanted in (lambda one: one.form in suited, lambda one: True)
    )
    return next(filter(None, found), None) if needed else None


def _theme_below(author: Author, above: Wing, rng: Random) -> DungeonTheme | None:
    """Another that lies underground, and if possible no milder. Failing that, the same again."""
    underground, setting = (
        {*DUG, PlanForm.HALLS, PlanForm.SEWER},
        author.settings.at(above.cast.origin),
    )

    def buried(one: DungeonTheme) -> bool:
        return one is not above.theme and {one.form, one.below} <= underground

    found = (
        author.choose(DungeonTheme, "dungeons", setting, rng, wanted)
        for wanted in (lambda one: buried(one) and 0 <= one.tier - above.tier < 2, buried)
    )
    return next(filter(None, found), above.theme if isinstance(above.theme, DungeonTheme) else None)


def _choose_rooms(
    author: Author,
    wing: Wing,
    own: list[Room],
    form: PlanForm,
    size: int,
    rng: Random,
    ways_in: Sequence[str] = WAYS_IN,
) -> None:
    """Give a wing its rooms, its levels and its story. ``own`` rooms come before the theme's."""
    theme, people, cast = wing.theme, wing.occupants, wing.cast
    deep = size > (LARGEST_SMALL_PLAN if ways_in else MOST_ON_A_LEVEL)
    uses = [*ways_in, "heart", *["stair"] * deep]
    whole = bool(theme and (deep or people))
    fate = rng.choice(theme.fates) if whole and isinstance(theme, DungeonTheme) else None
    favorites = [*(people.rooms if people else ()), *(fate.rooms if fate else ())]
    offered = [*favorites, *_borrowable(author, theme, whole)]
    offered = [
        room for room in offered if cast.can_tell(*(ROOM_SLOT.sub("", x) for x in texts(room)))
    ]
    build = Build.DUG if form in DUG else Build.BUILT
    fixed = [
        next((room for room in (*own, *offered) if room.use == use), None)
        or stock_area(author, cast, build, use)
        for use in uses
        if use != "stair" or theme
    ]
    offered = [room for room in offered if room.use in ("room", "secret", "heart") or room in fixed]
    forms = [form, theme.below if theme else form][: 1 + deep]
    choice = RoomChoice(offered, size, rng)
    choice.insist(fixed)
    if PlanForm.KEEP in forms:
        yards = (room for room in (*own, *offered) if is_yard(room))
        choice.insist(
            [next(yards, None) or stock_area(author, cast, Build.BUILT, "room", yard=True)]
        )
    choice.insist(
        room for room in (*own, *(people.rooms[:1] if people else ())) if room.use == "room"
    )
    if theme and whole:
        wing.story = [theme.was]
        wing.story += [fate.text, people.text if people else _now(author, cast)] if fate else []
        # Under a scene's SITE the theme's heart is one more room, since the rest speak of it.
        choice.insist(room for room in offered if room.use == "heart")
        choice.take_named(wing.story, people and [people.want, people.offer], choice.rooms[:])
        choice.take_a_dungeons_worth(favorites, foes=not (fate and _garrison(author, cast)))
    else:
        choice.take(lambda room: True, until=size)
    choice.insist([stock_area(author, cast, build, "room") for _ in range(choice.space)])
    names = theme.levels if theme and deep else (None,)
    wing.rooms = choice.rooms
    wing.levels = [Level(name=name, form=one) for name, one in zip(names * 2, forms, strict=False)]
    if theme and whole:
        author.memory.say(theme.id)
    for room in wing.rooms if theme else ():
        author.memory.say(room_origin(wing, room))


def _now(author: Author, cast: Cast) -> str:
    """What joins a theme's story to the scene that has taken it over."""
    history = author.campaign.history
    if author.campaign.hexes[cast.origin].stronghold:
        return "{menace} have since made it their seat."
    return "{relic} lies at its heart." if history and history.relic.at == cast.origin else ""


def _borrowable(author: Author, theme: Interior | None, whole: bool) -> list[Room]:
    """Unless a plan tells the ``whole`` theme, only rooms that stand alone and are still fresh."""
    if whole or not theme:
        return theme.rooms if theme else []
    return [
        room
        for room in theme.rooms
        if room.use in ("room", *WAYS_IN) and not (room.foes or room.lock or rooms_named(room))
        if author.memory.is_fresh(f"{theme.id}/{slug(room.name)}")
    ]


def _garrison(author: Author, cast: Cast) -> list[FoeGroup]:
    entry = author.campaign.hexes[cast.origin].entry
    return entry.garrison_foes if entry else []


def _post_guards(author: Author, plan: Plan, cast: Cast, rng: Random) -> None:
    """Post the garrison, or else the SITE's rank and file, until a third of the rooms hold foes."""
    entry, setting = author.campaign.hexes[cast.origin].entry, author.settings.at(cast.origin)
    site_foes = entry.foes if entry else []
    guards = _garrison(author, cast) or [one for one in site_foes if one.count > 1]
    hidden = plan.secret_areas()
    quiet = [
        area
        for number, area in enumerate(plan.areas, 1)
        if not (area.foes or area.site or area.lock or area.trap or number in hidden)
    ]
    quiet.sort(key=lambda area: rng.random() - (area is plan.areas[0]))
    held = sum(bool(area.foes or (area.site and site_foes)) for area in plan.areas)
    for area in quiet[: max(0, math.ceil(FOE_SHARE * len(plan.areas)) - held)] if guards else ():
        [group] = rng.choices(guards, [one.count for one in guards])
        area.foes = [FoeGroup(foe=group.foe, count=min(group.count, rng.randint(2, 4)))]
        if row := author.row("guard post", setting, cast):
            area.poke.append(Poke(name="Guards", text=row.text))
        area.stamp(area.origin or "")
    if _garrison(author, cast):
        rows = (author.row("patrol", setting, cast) for _ in range(6 - len(plan.wandering)))
        plan.wandering += [row.text for row in rows if row]
