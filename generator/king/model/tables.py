"""The tables that a GM rolls on."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from generator.core.data import Model
from generator.king.model.fields import ANY_CASE, Name, Prose, Tier, Written
from generator.king.model.vocabulary import Biome, Role, Word

Feature = Literal["coast", "river", "road"]
FEATURES: tuple[Feature, ...] = get_args(Feature)


class Disposition(Word):
    """Whether a row leaves it to the die how they take you. (Distance and Disposition)"""

    ROLLED = "rolled"
    TOLD = "told"
    """The row already says: they beg, bargain, flee or attack."""
    MINDLESS = "mindless"
    """Nothing is met that could have one: weather, a hazard, a find."""


class Row(Written):
    """One result. Its range on the die follows from the weights, and is never stored."""

    text: Prose
    tier: Tier | None = None
    role: Role | None = None
    """Who on the region's line is met. The row then takes that faction's tier."""
    disposition: Disposition = Disposition.ROLLED
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    ground: list[Biome] = Field(default_factory=list)
    """For dressing: the biomes that it can be seen in, if not all."""
    needs: list[Annotated[Feature, ANY_CASE]] = Field(default_factory=list)
    """For dressing: what a hex must have for it to be seen there."""


class OwnWeather(Written):
    name: Name
    text: Prose


class Tables(Model):
    """The tables that belong to the whole map."""

    weather: list[OwnWeather] = Field(default_factory=list)
    """The world's own weather, for a double 6."""
    below: list[Row] = Field(default_factory=list)
    ruins: list[Row] = Field(default_factory=list)
    """The d100 for row 8 in a ruined settlement."""
    biome: dict[Biome, list[Row]] = Field(default_factory=dict)
    """The d100 for row 8 in each biome."""
    wild: dict[Biome, list[Row]] = Field(default_factory=dict)
    """The d12 for each biome, where land has no region."""


def ranges(rows: Sequence[Row], die: int) -> Iterator[tuple[range, Row]]:
    """Share a die's faces among the rows by weight. A row too light for a face gets none."""
    total = sum(row.weight for row in rows)
    before = 0
    for row in rows:
        after = before + row.weight
        yield range(before * die // total + 1, after * die // total + 1), row
        before = after
