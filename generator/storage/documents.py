"""The TOML files that a GM and Hexbook both edit: campaigns, parties and Kingdom games.

There is one way to change any of them::

    with editing(CAMPAIGN, path) as draft:
        draft.value = operation(draft.value)
    report(draft.changes)
"""

from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from generator.core.errors import HexbookError
from generator.storage.formats import Data, Format
from generator.storage.locking import locked
from generator.storage.problems import Keys
from generator.storage.reading import MEGABYTE, read_bytes, utf8
from generator.storage.toml_update import patched
from generator.storage.undo import revise
from generator.storage.writing import supersede

T = TypeVar("T")


class Change(NamedTuple):
    """One value that differs. It was added if ``old`` is None, and removed if ``new`` is."""

    keys: Keys
    old: Any
    new: Any


@dataclass(frozen=True)
class FileKind(Generic[T]):
    """How one kind of file becomes a value in memory, and back.

    The ``str`` that ``parse`` and ``check`` take last is what their messages call the file.
    """

    format: Format
    parse: Callable[[str, str], Data]
    """Text to data, in the frame and the format that the file has."""
    check: Callable[[Data, str], T]
    """Data of the newest format to a value, or an error that lists every mistake."""
    as_data: Callable[[T], Data]
    dumps: Callable[[T], str]
    """The text of a new file."""
    tidy_key: Callable[[str], str]
    """The same for every spelling of one key."""
    inline: Collection[str] = ()
    """The keys whose tables are written on one line."""
    limit: int = 20 * MEGABYTE

    def load(self, path: Path) -> T:
        """Read a file of any format. It is never rewritten by being read."""
        return self.loads(utf8(read_bytes(path, self.limit), path), str(path))

    def loads(self, text: str, name: str) -> T:
        return self.check(self.format.unframed(self.parse(text, name), name), name)

    def patched(self, text: str, old: Data, new: Data) -> str:
        return patched(text, old, new, self.tidy_key, self.inline)


class Draft(Generic[T]):
    """A file that is open for editing. Change ``value``, or put another in its place."""

    def __init__(self, kind: FileKind[T], path: Path) -> None:
        self.kind, self.path = kind, path
        self._content = read_bytes(path, kind.limit)
        self._text = utf8(self._content, path)
        self._written = kind.parse(self._text, str(path))
        self._unframed = kind.format.unframed(self._written, str(path))
        self.value = kind.check(self._unframed, str(path))
        self.data = kind.as_data(self.value)
        """The value as it was when opened, written down."""
        self.changes: list[Change] = []
        """What was saved."""
        self._new_data: Data | None = None

    def finish(self, value: T, data: Data) -> None:
        """Give the final value, already written down, which spares a large one being so again."""
        self.value, self._new_data = value, data

    def save(self) -> list[Change]:
        """Write only what has changed, atomically and so that it can be undone.

        The new text is read back first, so that an edit never leaves a file that will not open.
        """
        data = self._new_data or self.kind.as_data(self.value)
        if changes := list(differences(self.data, data)):
            text = self.kind.patched(self._upgraded_text(), self.data, data)
            self._read_back(text, changes)
            # A text editor takes no lock.
            if read_bytes(self.path, self.kind.limit) != self._content:
                raise HexbookError(f"{self.path} was saved by something else just now. Try again.")
            revise(self.path, f"\ufeff{text}" if self._content.startswith(BOM_UTF8) else text)
        self.changes = changes
        return changes

    def _read_back(self, text: str, changes: list[Change]) -> None:
        """All of the text is parsed, so that whatever the patch did is seen, meant or not."""
        name = f"Nothing was changed, because the new {self.path}"
        data = self.kind.format.unframed(self.kind.parse(text, name), name)
        touched = [*changes, *differences(self._unframed, data)]
        self.kind.check(reusing_unchanged(data, self.value, touched), name)

    def _upgraded_text(self) -> str:
        """Migrations are a patch of their own, so all that they leave stays spelt as it was."""
        frame = self.kind.format
        if self._written["format"] == frame.version:
            return self._text
        return self.kind.patched(self._text, self._written, frame.framed(self._unframed))


@contextmanager
def editing(kind: FileKind[T], path: Path) -> Iterator[Draft[T]]:
    """Lock a file and load it. If the block succeeds, check the draft and save it."""
    read_bytes(path, kind.limit)  # so that a missing file is told as such, and gets no lock
    with locked(path):
        draft = Draft(kind, path)
        yield draft
        draft.save()


def create(kind: FileKind[T], value: T, path: Path) -> None:
    """Write a whole new file. One that it replaces is kept for `undo`."""
    supersede(path, kind.dumps(value).encode())


def update(kind: FileKind[T], value: T, path: Path) -> None:
    """Make a file hold this value. If it holds one of the kind already, its comments are kept."""
    with locked(path):
        try:
            draft = Draft(kind, path)
        except HexbookError:
            supersede(path, _over_mistakes(kind, value, path).encode())
        else:
            draft.value = value
            draft.save()


def _over_mistakes(kind: FileKind[T], value: T, path: Path) -> str:
    """The text for a file that is missing or does not load. If it is TOML, it has comments yet."""
    with suppress(HexbookError):
        text = utf8(read_bytes(path, kind.limit), path)
        written = kind.parse(text, str(path))
        if written.get("hexbook") == kind.format.kind:
            text = kind.patched(text, written, kind.format.framed(kind.as_data(value)))
            kind.loads(text, str(path))
            return text
    return kind.dumps(value)


def differences(old: Any, new: Any, keys: Keys = ()) -> Iterator[Change]:
    """Where two versions differ. A list differs as a whole, and a section thing by thing."""
    if len(keys) == 1 and isinstance(old or new, dict):
        old, new = old or {}, new or {}
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            if old.get(key) != new.get(key):
                yield from differences(old.get(key), new.get(key), (*keys, key))
    elif old != new:
        yield Change(keys, old, new)


def reusing_unchanged(data: Data, value: object, changes: Iterable[Change]) -> Data:
    """Data to be checked, in which each thing that no change touches is the value's own model.

    A *thing* is what a section holds under one key, such as a hex. pydantic takes a model as
    already checked, so a check of this costs only as much as has changed.
    """
    touched = {change.keys[:2] for change in changes}
    mixed = dict(data)
    for section, things in value if isinstance(value, BaseModel) else ():
        if isinstance(things, dict) and isinstance(data.get(section), dict):
            models = {str(key): one for key, one in things.items() if isinstance(one, BaseModel)}
            mixed[section] = {
                key: written if (section, key) in touched else models.get(key, written)
                for key, written in data[section].items()
            }
    return mixed
