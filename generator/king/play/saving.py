"""The one way to change a campaign file, for the command line, the browser and the Python API."""

from collections.abc import Callable
from pathlib import Path

from generator.king.library.loading import Library, load_library
from generator.king.model.file import CAMPAIGN
from generator.king.play.account import Account
from generator.king.play.edit import Edit, Operation, applied
from generator.king.play.journeys import find_party
from generator.king.rules import party_file
from generator.king.rules.party import Party
from generator.storage.documents import editing


def edit_file(
    path: Path,
    *operations: Operation,
    seed: str | None = None,
    library: Callable[[], Library] = load_library,
    force: bool = False,
    party_path: Path | None = None,
    before_saving: Callable[[Account], None] | None = None,
) -> Account:
    """Lock the file, load it, apply the operations, check the result and save what differs.

    An operation that has to do with the party finds it in its own file, or beside the campaign.
    If ``before_saving`` raises an error, nothing is saved.
    """

    def party() -> Party:
        return find_party(path, party_path).party

    with editing(CAMPAIGN, path) as draft:
        edit = Edit(draft.data, seed, library, force, party)
        account, data = applied(edit, operations, draft.value, draft.data)
        draft.finish(account.campaign, data)
        if before_saving:
            before_saving(account)
        if account.party:
            party_file.save_progress(account.party, party_path or party_file.beside(path))
    return account
