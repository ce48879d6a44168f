"""Plots: stories that own several places, and go on by a clock unless the party acts."""

from typing import Annotated

from pydantic import Field

from generator.core.data import Model
from generator.king.model.fields import At, Id, Name, Prose, Written
from generator.king.model.powers import Effect
from generator.king.model.vocabulary import Tone


class Part(Model):
    """One of a plot's places. Its story is that hex's entry."""

    at: At
    role: Prose
    """What the place is to the plot: "the witness", "the lair"."""


class Actor(Model):
    """Someone with a stake in a plot."""

    person: Id
    role: Prose
    wants: Prose


class Course(Model):
    """A side that a party might take, or a way in which the plot may end."""

    name: Name
    text: Prose


class Crossing(Model):
    """Where someone from another plot matters in this one. The entry ``at`` tells how."""

    plot: Id
    person: Id
    at: At
    to: At
    """Where that person is to be found."""
    payoff: Prose
    """What they can tell or do, which is printed there."""


class Aftermath(Model):
    """How a place reads once a step has changed it."""

    at: At
    line: Prose
    summary: Prose
    open: Prose
    site: Prose | None = None


class Step(Model):
    """One step of a plot's clock. The keys after ``news`` are what the rules read of it."""

    day: Annotated[int, Field(ge=0)]
    at: At
    text: Prose
    news: Prose | None = None
    """What people hear of it, which holds no secret."""
    now_name: Name | None = None
    now: Effect | None = None
    """With its name, a Now that is laid on the region."""
    unrest: Annotated[int, Field(ge=-3, le=3)] = 0
    crowns: Id | None = None
    """A faction that becomes the region's ruler."""
    corrupts: bool = False
    """Whether the map marks the hex Corrupted."""
    dies: list[Id] = Field(default=[])
    lost: bool = False
    """Whether the settlement there becomes a ruin."""
    aftermath: list[Aftermath] = Field(default=[])
    done: bool = False


class Foiling(Model):
    """What follows if the party stops a plot."""

    text: Prose
    news: Prose | None = None


class Plot(Written):
    UNSTAMPED = Written.UNSTAMPED | {"name", "ended", "was_foiled"}

    name: Name
    great: bool = False
    """Whether it is the one that grew from the world's history and its worst menace."""
    tone: Tone = Tone.PLAIN
    text: Prose
    """What anyone can see is going on."""
    secret: Prose
    factions: list[Id] = Field(default=[])
    parts: list[Part] = Field(default=[])
    actors: list[Actor] = Field(default=[])
    ways_in: list[Prose] = Field(default=[])
    choices: list[Course] = Field(default=[])
    """The sides that a party might take."""
    steps: list[Step] = Field(default=[])
    endings: list[Course] = Field(default=[])
    foiled: Foiling | None = None
    crossings: list[Crossing] = Field(default=[])
    cast: dict[str, Id] = Field(default={})
    """The person, faction or hex that filled each slot."""
    turn: Annotated[int, Field(ge=0)] = 0
    """Which of its piece's turns it took, from 0."""
    follows: Id | None = None
    """The ended plot that it grew from."""
    ended: bool = False
    was_foiled: bool = False
    """Whether it ended because the party stopped it."""

    @property
    def next_step(self) -> Step | None:
        return None if self.ended else next((step for step in self.steps if not step.done), None)
