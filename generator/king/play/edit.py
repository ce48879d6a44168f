"""Runs operations on a campaign in memory.

An *operation* is one change that a GM can ask for, with its arguments. It is written as a function
that changes ``edit.campaign`` and records what it did:

    @operation
    def note(edit: Edit, place: str, text: str) -> None: ...

    account = apply(campaign, note("12,7", "The party burned the ferry."))
"""

from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from inspect import signature
from typing import Concatenate, ParamSpec

from generator.core.data import Model
from generator.core.errors import HexbookError, ProblemsError
from generator.core.streams import fresh_seed
from generator.king.library.author import Author
from generator.king.library.loading import Library, load_library
from generator.king.library.tailoring import tailored
from generator.king.model.campaign import Campaign
from generator.king.model.fields import Name, Prose, Written, prose
from generator.king.model.file import as_data
from generator.king.model.foes import groups_in
from generator.king.model.integrity import broken_links, ids_cited
from generator.king.model.references import Resolver, refer
from generator.king.play.account import Account, moves
from generator.king.play.events import Event
from generator.king.play.fit import newly_unfitting
from generator.king.play.mentions import cited
from generator.king.play.ownership import generated_people, is_our_person, is_theirs
from generator.king.play.peoples import link_renamed_peoples
from generator.king.rules.party import Party
from generator.king.rules.party_file import default_party
from generator.storage.documents import Change, differences, reusing_unchanged
from generator.storage.formats import Data
from generator.storage.problems import Keys, checked

P = ParamSpec("P")
REFUSED = "Nothing was changed, because the new campaign"


class Edit:
    """What an operation works on: a copy of the campaign, an author for it, and the account so far.

    The copy is made from ``data``. With ``force``, nothing is spared for being locked or the GM's.
    """

    def __init__(
        self,
        data: Data,
        seed: str | None,
        library: Callable[[], Library],
        force: bool,
        party: Callable[[], Party] = default_party,
    ) -> None:
        if seed and not seed.isprintable():
            raise HexbookError("A seed must be printable text, on one line.")
        self.campaign = checked(Campaign, data, "The campaign")
        self.force = force
        self.events: list[Event] = []
        self.stale: list[Keys] = []
        """Prose that the edit may have made untrue."""
        self.seed_used: str | None = None
        self._seed = fresh_seed() if seed is None else seed
        self._library, self._party = library, party
        self.keeps_people = False
        """Whether those whom the book no longer mentions stay in it, as when time passes."""
        self._authors_seed: str | None = None

    @property
    def seed(self) -> str:
        """The seed to roll with. Asking for it puts it in the account."""
        self.seed_used = self._seed
        return self._seed

    @cached_property
    def library(self) -> Library:
        return tailored(self._library(), self.campaign.premise)

    @cached_property
    def author(self) -> Author:
        author = Author(self.campaign, self.library, self._authors_seed or self.seed)
        for key in self.campaign.spent:
            author.memory.say(key)
        return author

    def write_with(self, seed: str | None) -> None:
        """Have a new author, who knows the facts as they now are. None gives the edit's seed."""
        self._authors_seed = seed
        vars(self).pop("author", None)

    @cached_property
    def party(self) -> Party:
        """Asking for it puts it in the account."""
        return self._party().model_copy(deep=True)

    def spend(self, piece: str | None) -> None:
        """Make a piece the last to be chosen again, even when no passage holds it."""
        if piece:
            self.campaign.spent = [*(one for one in self.campaign.spent if one != piece), piece]

    def record(self, event: Event) -> None:
        self.events.append(event)

    def called(self, key: object) -> str:
        """The name of an id or a hex, to open a message with."""
        return Resolver(self.campaign).text(refer(key))

    def spares(self, passage: Written | None) -> bool:
        """Whether a passage must be left as it is."""
        return passage is not None and not self.force and is_theirs(passage)

    def own_person(self, ids: set[str]) -> str | None:
        """The id of one of these whom the GM or play has touched, and who must be spared."""
        people = () if self.force else sorted(ids & self.campaign.people.keys())
        return next((key for key in people if not is_our_person(self.campaign, key)), None)


Operation = Callable[[Edit], None]


def operation(function: Callable[Concatenate[Edit, P], None]) -> Callable[P, Operation]:
    """Lets a function be given its arguments now, and its Edit when it is applied."""

    @wraps(function)
    def bind(*args: P.args, **kwargs: P.kwargs) -> Operation:
        return lambda edit: function(edit, *args, **kwargs)

    whole = signature(function)  # so that help() shows what a caller gives
    vars(bind)["__signature__"] = whole.replace(
        parameters=list(whole.parameters.values())[1:], return_annotation=Operation
    )
    return bind


def apply(
    campaign: Campaign,
    *operations: Operation,
    seed: str | None = None,
    library: Callable[[], Library] = load_library,
    force: bool = False,
    party: Callable[[], Party] = default_party,
) -> Account:
    """Run operations in turn on a copy of a campaign, and check the result. All land, or none.

    The library is slow to load and many edits need none, so it is asked for only when wanted.
    """
    data = as_data(campaign)
    return applied(Edit(data, seed, library, force, party), operations, campaign, data)[0]


def applied(
    edit: Edit, operations: Iterable[Operation], campaign: Campaign, old: Data
) -> tuple[Account, Data]:
    """The work of `apply`, for a caller that has the campaign's data and needs the new one's."""
    for one in operations:
        one(edit)
        edit.write_with(None)
    if "library" in vars(edit):  # it is slow to load, and without it nothing was written
        link_renamed_peoples(edit.campaign, edit.library)
    new = as_data(edit.campaign)
    changes = list(differences(old, new))
    if _remove_unused(edit, campaign, changes):
        new = as_data(edit.campaign)
        changes = list(differences(old, new))
    after = checked(Campaign, reusing_unchanged(new, edit.campaign, changes), REFUSED)
    if problems := [problem.told() for problem in broken_links(after)]:
        raise ProblemsError(f"{REFUSED} has mistakes", problems)
    moved = list(moves(campaign, after)) if any(map(_may_move_numbers, changes)) else []
    if moved:
        edit.stale += newly_unfitting(campaign, after, edit.library)
    stale = list(dict.fromkeys(edit.stale)) if changes else []
    party = vars(edit).get("party")  # there only if an operation has asked for it
    return Account(campaign, after, edit.seed_used, edit.events, changes, moved, stale, party), new


def _may_move_numbers(change: Change) -> bool:
    """No rule reads a hex's writing, and reading a large map twice over is slow."""
    section, _, field, *_ = *change.keys, None, None
    return not (section == "hexes" and field in ("note", "entry", "plan", "town"))


def _remove_unused(edit: Edit, before: Campaign, changes: list[Change]) -> bool:
    """Remove the people and foes for whom there is no longer a place. Says whether any went.

    The whole book is searched only if the changes have added one, or taken away a mention of one.
    """
    campaign = edit.campaign
    removed = list(prose([change.old for change in changes]))
    added = (change.keys[-1] for change in changes if change.old is None)
    in_doubt = {*removed, *cited(removed), *added}
    count = len(campaign.people) + len(campaign.foes)
    if in_doubt & campaign.people.keys() and not edit.keeps_people:
        _remove_unused_people(edit, before)
    if in_doubt & campaign.foes.keys():
        _remove_unused_foes(campaign, before)
    return len(campaign.people) + len(campaign.foes) < count


def _remove_unused_people(edit: Edit, before: Campaign) -> None:
    """Someone whom the book no longer mentions would be an index entry that leads nowhere."""
    campaign = edit.campaign
    linked = {key for _, _, keys in ids_cited(campaign) for key in keys}
    if unmentioned := campaign.people.keys() - cited(campaign) - linked:
        ours = cited(before) if edit.force else cited(before) & generated_people(before)
        for key in unmentioned & (ours | (campaign.people.keys() - before.people)):
            if is_our_person(campaign, key):
                del campaign.people[key]


def _remove_unused_foes(campaign: Campaign, before: Campaign) -> None:
    """A generated foe goes with the last place where it was met."""
    if not (unmet := campaign.foes.keys() - {group.foe for group in groups_in(campaign)}):
        return
    once_met = {group.foe for group in groups_in(before)}
    for key in unmet & (once_met | (campaign.foes.keys() - before.foes)):
        if not is_theirs(campaign.foes[key]) and key not in cited(campaign):
            del campaign.foes[key]


class _Typed(Model):
    name: Name = "-"
    text: Prose = ""


def typed_name(name: str) -> str:
    """A name that the GM gave, held to the same limits as one in the file."""
    return checked(_Typed, {"name": " ".join(name.split())}, "What you typed").name


def typed_text(text: str) -> str:
    return checked(_Typed, {"text": text}, "What you typed").text
