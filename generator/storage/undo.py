"""Keeps the versions of a file that commands replace, in a folder beside it.

Each is named by its number and by a digest of what replaced it, which shows whether the file has
been changed by hand since. The folder holds what `undo` brings back, its ``undone`` what `redo`
does, and its ``by-hand`` a lasting copy of whatever a person wrote that either replaced.
"""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from generator.core.errors import HexbookError
from generator.storage.atomic import digest, explained, file_digest, hidden_beside, real, replacing
from generator.storage.locking import locked

KEPT = 20
_VERSION = re.compile(r"\d+-[0-9a-f]{8}")
_LONGEST_SUFFIX = 10


def revise(path: Path, content: str | bytes) -> bool:
    """Write a file atomically, and say whether there is now a version that :func:`undo` restores.

    What was undone before can no longer be redone, since that would take this change away.
    """
    content = content.encode() if isinstance(content, str) else content
    with locked(path), explained(path):
        if path.is_file() and file_digest(path) == digest(content):
            return False
        kept = _replace(path, content, _earlier(path))
        for version in [*_versions(_undone(path)), *_versions(_earlier(path))[:-KEPT]]:
            version.unlink()
    return kept is not None


def undo(path: Path) -> Path | None:
    """Bring back the version before the last command.

    The one that it replaces is kept too. If that held changes by hand, its path is returned.
    """
    return _restore(path, "undo", _earlier(path), _undone(path))


def redo(path: Path) -> Path | None:
    """Bring back the version that the last undo replaced."""
    return _restore(path, "redo", _undone(path), _earlier(path))


def _restore(path: Path, verb: str, source: Path, keep_in: Path) -> Path | None:
    nothing = HexbookError(f"There is nothing to {verb} in {path}.")
    with explained(path):
        if not source.is_dir():
            raise nothing
    with locked(path), explained(path):
        current = path.read_bytes() if path.is_file() else None
        versions = _versions(source)
        if versions and _was_never_replaced(versions[-1], current):
            versions.pop().unlink()
        if not versions:
            raise nothing
        last, by_hand = versions[-1], None
        content = last.read_bytes()
        if current is not None and _digest(current) not in last.name:
            by_hand = _keep(path, _earlier(path) / "by-hand", content)
        _replace(path, content, keep_in)
        if current is None:
            shutil.copymode(last, path)
        last.unlink()
    return by_hand


def _was_never_replaced(version: Path, current: bytes | None) -> bool:
    """Whether its command was killed between keeping it and writing what was to follow it."""
    return version.read_bytes() == current and _digest(current or b"") not in version.name


def _replace(path: Path, content: bytes, keep_in: Path) -> Path | None:
    """The old version is kept before it is replaced, and dropped again if that fails."""
    kept = None
    try:
        with replacing(path) as draft:
            draft.write_bytes(content)
            kept = _keep(path, keep_in, content) if path.exists() else None
    except BaseException:
        if kept and path.read_bytes() != content:
            kept.unlink()
        with suppress(OSError):
            keep_in.rmdir()
        raise
    return kept


def _keep(path: Path, folder: Path, successor: bytes) -> Path:
    """A copy of the file, as private as the file is."""
    versions = _versions(folder)
    number = _number(versions[-1]) + 1 if versions else 1
    copy = folder / f"{number}-{_digest(successor)}{real(path).suffix[:_LONGEST_SUFFIX]}"
    for abandoned in folder.glob("*.part"):
        abandoned.unlink()
    with replacing(copy) as draft:
        draft.chmod(0o600)
        shutil.copyfile(path, draft)
    # The owner may always write it, or Windows would not let it be removed in its turn.
    copy.chmod(path.stat().st_mode | 0o200)
    return copy


def _earlier(path: Path) -> Path:
    return hidden_beside(path, "undo")


def _undone(path: Path) -> Path:
    return _earlier(path) / "undone"


def _versions(folder: Path) -> list[Path]:
    return sorted((file for file in folder.glob("*") if _VERSION.match(file.name)), key=_number)


def _number(version: Path) -> int:
    return int(version.name.partition("-")[0])


def _digest(content: bytes) -> str:
    return digest(content, 4)
