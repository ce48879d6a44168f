"""A world's faiths, and its peoples who are not human."""

from pydantic import Field

from generator.core.data import Model
from generator.king.model.fields import At, Id, Name, Prose, Written, bare


class God(Model):
    name: Name
    text: Prose


class Faith(Written):
    UNSTAMPED = Written.UNSTAMPED | {"name"}

    name: Name
    text: Prose
    gods: list[God] = Field(default=[])
    rites: list[Prose] = Field(default=[])
    holy_places: list[At] = Field(default=[])


class People(Written):
    """A settlement of theirs names them in its `people`."""

    UNSTAMPED = Written.UNSTAMPED | {"name"}

    name: Name
    text: Prose
    style: Id | None = None
    """The library's naming style for them and their settlements."""

    @property
    def plural(self) -> str:
        """Their name with no article, as in "two dwarves"."""
        return bare(self.name)
