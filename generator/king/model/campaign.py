"""A whole campaign: every fact and all the prose, and no number that the rules can work out."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from generator.core.data import Model
from generator.core.grid import Hex
from generator.king.model.chronicle import Day, Happening, JournalLine, Progress, Upheaval
from generator.king.model.cultures import Faith, People
from generator.king.model.fields import ANY_CASE, At, Id, Name, Prose, Written
from generator.king.model.foes import Foe, MagicThing
from generator.king.model.hexes import Cell
from generator.king.model.history import Conflict, History
from generator.king.model.house import House
from generator.king.model.plots import Plot
from generator.king.model.powers import Creature, Faction, Region
from generator.king.model.premise import Premise
from generator.king.model.stat_table import StatTable
from generator.king.model.tables import Row, Tables
from generator.king.model.vocabulary import Biome, Climate

MOST_COLUMNS, MOST_ROWS = 120, 80


class Road(Model):
    """A run of neighboring hexes. With a name it is a named way, and has traffic."""

    name: Name | None = None
    hexes: Annotated[list[At], Field(min_length=1)]
    hidden: bool = False
    """Whether it is kept from the players."""
    locked: bool = False
    traffic: list[Row] = Field(default=[])


class Mouth(Written):
    at: At
    toll: Prose | None = None


class WayBelow(Model):
    name: Name
    mouths: tuple[Mouth, Mouth]
    locked: bool = False


class Feature(Model):
    """A named river, from source to mouth, or a named stretch of one biome."""

    name: Name
    kind: Annotated[Literal["river"] | Biome, ANY_CASE]
    hexes: Annotated[list[At], Field(min_length=1)]
    hidden: bool = False
    """Whether its name is kept from the players."""
    locked: bool = False


class Person(Model):
    name: Name
    home: At | None = None
    first_home: At | None = None
    """Where the book's passages have them, if they have since moved."""
    alive: bool = True
    locked: bool = False


class Answer(NamedTuple):
    """The far end of a hook: the hex whose hook it is, and what waits for those who follow it."""

    origin: Hex
    text: str


class Campaign(Model):
    name: Name
    seed: str
    columns: Annotated[int, Field(ge=1, le=MOST_COLUMNS)]
    rows: Annotated[int, Field(ge=1, le=MOST_ROWS)]
    climate: Climate = Climate.TEMPERATE
    start: At | None = None
    """The town to start in."""
    day: Day = 0
    """Days since play began."""
    reported: Day = 0
    """The day on which the last advance ended. The next broadsheet starts there."""
    party_at: At | None = None
    """Where the last saved journey ended, which is where news must reach."""
    revealed: list[Id] = Field(default=[])
    """The hexes and ids that the GM has shown to the players."""
    spent: list[str] = Field(default=[])
    """Pieces of the library that play has used up, and that are the last to be chosen again."""
    own_names: list[Name] = Field(default=[])
    """Names of the GM's that look like generated ones, and that `reroll` must leave alone."""
    stats: Annotated[Literal["osr", "5e"], ANY_CASE] | None = None
    """The stat lines that are printed unless others are asked for."""
    house: House = Field(default_factory=lambda: House.model_validate({}))
    """House values that this campaign overrides."""
    premise: Premise = Field(default_factory=Premise)
    """What the GM asked for, which `fill`, `promote` and `reroll` go on obeying."""
    history: History | None = None
    conflicts: dict[Id, Conflict] = Field(default={})
    plots: dict[Id, Plot] = Field(default={})
    faiths: dict[Id, Faith] = Field(default={})
    peoples: dict[Id, People] = Field(default={})
    regions: dict[Id, Region] = Field(default={})
    factions: dict[Id, Faction] = Field(default={})
    creatures: dict[Id, Creature] = Field(default={})
    foes: dict[Id, Foe] = Field(default={})
    magic: dict[Id, MagicThing] = Field(default={})
    roads: dict[Id, Road] = Field(default={})
    ways_below: dict[Id, WayBelow] = Field(default={})
    features: dict[Id, Feature] = Field(default={})
    hexes: dict[At, Cell]
    people: dict[Id, Person] = Field(default={})
    stat_table: StatTable | None = None
    """The GM's own, which is used when `stats` is left out."""
    tables: Tables = Field(default_factory=Tables)
    notes: dict[Id, Prose] = Field(default={})
    """The GM's notes on anything but a hex, by its id."""
    progress: dict[Id, Progress] = Field(default={})
    """By a faction's id."""
    upheavals: dict[At, Upheaval] = Field(default={})
    journal: list[JournalLine] = Field(default=[])
    chronicle: list[Happening] = Field(default=[])

    def neighbors(self, place: Hex) -> list[Hex]:
        """The hexes next to one, as far as they are on the map."""
        return [near for near in place.neighbors() if near in self.hexes]

    def within(self, place: Hex, radius: int) -> list[Hex]:
        """A hex and those around it, as far as they are on the map."""
        return [near for near in place.within(radius) if near in self.hexes]

    def land(self) -> list[Hex]:
        return [place for place, cell in self.hexes.items() if cell.is_land]

    def living(self) -> list[Hex]:
        """The hexes that hold a living settlement."""
        return [place for place, cell in self.hexes.items() if cell.is_living]

    def hexes_of(self, region: str) -> list[Hex]:
        return [place for place, cell in self.hexes.items() if cell.region == region]

    def seated_at(self, place: Hex) -> list[str]:
        """The ids of the factions whose seat is in a hex."""
        return [key for key, faction in self.factions.items() if faction.seat == place]

    def every_foe(self) -> dict[str, Foe]:
        """All that can be fought, by id: the foes, and the creatures that fight."""
        creatures = {key: foe for key, one in self.creatures.items() if (foe := one.as_foe())}
        return creatures | self.foes

    def answers(self) -> dict[Hex, list[Answer]]:
        """For each hex that a hook or a crossing of plots leads to, what waits there."""
        found: dict[Hex, list[Answer]] = {}
        for place, cell in self.hexes.items():
            if (entry := cell.entry) and entry.hook_to and entry.payoff and not entry.hook_resolved:
                found.setdefault(entry.hook_to, []).append(Answer(place, entry.payoff))
        for plot in self.plots.values():
            for crossing in () if plot.ended else plot.crossings:
                found.setdefault(crossing.to, []).append(Answer(crossing.at, crossing.payoff))
        return found

    def plots_at(self, place: Hex) -> list[str]:
        """The ids of the plots that have a part in a hex."""
        return [key for key, one in self.plots.items() if any(p.at == place for p in one.parts)]

    def progress_of(self, faction: str) -> Progress:
        return self.progress.get(faction) or Progress()

    def is_settled(self, place: Hex) -> bool:
        """Whether play has ended the story that a hex's entry tells: its hook, or its plot."""
        entry, plots = self.hexes[place].entry, self.plots_at(place)
        of_a_plot = entry and (entry.origin or "").startswith(("plots/", "quarrels/"))
        ended = of_a_plot and plots and all(self.plots[key].ended for key in plots)
        return bool(entry and (entry.hook_resolved or ended))

    def mouths(self) -> dict[Hex, list[tuple[WayBelow, Mouth, Mouth]]]:
        """For each hex with a mouth: the way, its mouth there, and its far one."""
        found: dict[Hex, list[tuple[WayBelow, Mouth, Mouth]]] = {}
        for way in self.ways_below.values():
            for near, far in (way.mouths, way.mouths[::-1]):
                found.setdefault(near.at, []).append((way, near, far))
        return found
