"""KING's fixed words."""

from enum import StrEnum
from functools import cached_property
from typing import Self

from generator.core.dice import clamp


class Word(StrEnum):
    """A fixed word, which a GM may type in any case and with stray spaces."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        typed = " ".join(str(value).replace("_", " ").lower().split())
        return next((word for word in cls if word.replace("_", " ") == typed), None)


class Biome(Word):
    FARMLAND = "farmland"
    URBAN = "urban"
    GRASSLAND = "grassland"
    HEATH = "heath"
    TUNDRA = "tundra"
    FOREST = "forest"
    HILLS = "hills"
    MARSH = "marsh"
    BADLANDS = "badlands"
    DESERT = "desert"
    ASH = "ash"
    JUNGLE = "jungle"
    MOUNTAINS = "mountains"
    GLACIER = "glacier"
    SEA = "sea"
    LAKE = "lake"

    @cached_property
    def is_water(self) -> bool:
        return self in (Biome.SEA, Biome.LAKE)


class Rank(Word):
    RUIN = "ruin"
    VILLAGE = "village"
    SMALL_TOWN = "small town"
    TOWN = "town"
    CITY = "city"
    GREAT_CITY = "great city"

    @property
    def size(self) -> int:
        """0 for a ruin, up to 5 for a great city."""
        return list(Rank).index(self)


class Tag(Word):
    GOOD = "good"
    EVIL = "evil"
    LAW = "law"
    CHAOS = "chaos"
    NATURE = "nature"
    CIVILIZATION = "civilization"


ARGUMENTS = ((Tag.GOOD, Tag.EVIL), (Tag.LAW, Tag.CHAOS), (Tag.NATURE, Tag.CIVILIZATION))


class FactionType(Word):
    GOVERNMENT = "government"
    SECT = "sect"
    MERCHANT = "merchant"
    GUILD = "guild"
    MENACE = "menace"


class EffectKind(Word):
    BAND = "band"
    CORRUPTS = "corrupts"
    DAY_DIE = "day_die"
    CAMP_DIE = "camp_die"
    NAVIGATION = "navigation"
    FORAGE = "forage"
    DRAW_TWICE = "draw_twice"
    NOTE = "note"


class Role(Word):
    """How a table's row names the region's line, so that it never goes stale."""

    RULER = "ruler"
    RIVAL = "rival"
    HEIR = "heir"
    HIGHEST = "highest tier"
    MENACE = "menace"


class Depth(Word):
    KEY = "key"
    STUB = "stub"
    FULL = "full"


class Land(Word):
    COAST = "coast"
    CONTINENT = "continent"
    INLAND = "inland"
    ISLANDS = "islands"


class Climate(Word):
    TEMPERATE = "temperate"
    COLD = "cold"
    ARID = "arid"
    TROPICAL = "tropical"


class Tone(Word):
    """How a piece of writing feels. A plain one belongs in a book of any tone."""

    PLAIN = "plain"
    GRIM = "grim"
    WONDROUS = "wondrous"
    WRY = "wry"


class Fighting(Word):
    """A foe's way of fighting†."""

    RABBLE = "rabble"
    SOLDIER = "soldier"
    BRUTE = "brute"
    SKIRMISHER = "skirmisher"
    SHOOTER = "shooter"
    LURKER = "lurker"
    CASTER = "caster"
    SWARM = "swarm"


class Build(Word):
    """How a site with a plan was made."""

    BUILT = "built"
    DUG = "dug"


class PlanForm(Word):
    """What one level of a plan looks like."""

    HALLS = "halls"
    CAVES = "caves"
    MINE = "mine"
    SEWER = "sewer"
    KEEP = "keep"
    TOWER = "tower"
    CAMP = "camp"
    STREETS = "streets"


class RoomFeature(Word):
    """What a plan shows of a room: its size, its shape, or something in it."""

    SMALL = "small"
    LARGE = "large"
    LONG = "long"
    ROUND = "round"
    OCTAGON = "octagon"
    CROSS = "cross"
    APSE = "apse"
    YARD = "yard"
    ALTAR = "altar"
    BARRELS = "barrels"
    BARS = "bars"
    BEDS = "beds"
    BONES = "bones"
    CAGES = "cages"
    CHASM = "chasm"
    CHEST = "chest"
    CIRCLE = "circle"
    COFFINS = "coffins"
    CRYSTALS = "crystals"
    FUNGUS = "fungus"
    HEARTH = "hearth"
    MACHINE = "machine"
    PILLARS = "pillars"
    PIT = "pit"
    POOL = "pool"
    RUBBLE = "rubble"
    SHELVES = "shelves"
    STATUES = "statues"
    STREAM = "stream"
    TABLE = "table"
    THRONE = "throne"
    TREES = "trees"
    WEBS = "webs"
    WELL = "well"


class Zone(Word):
    """A zone of the map, or a band: the two share their names, from settled to wild."""

    CIVILIZATION = "civilization"
    BORDERLANDS = "borderlands"
    WILD_FRONTIER = "wild frontier"

    def wilder(self, steps: int) -> "Zone":
        """So many steps wilder, or more settled if negative, as far as there are zones."""
        return _ZONES[clamp(_ZONES.index(self) + steps, 0, len(_ZONES) - 1)]


_ZONES = tuple(Zone)


class TravelClass(Word):
    OPEN = "open"
    DIFFICULT = "difficult"
    SEVERE = "severe"

    @cached_property
    def hardness(self) -> int:
        return list(TravelClass).index(self)


class Season(Word):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"
