"""Atomic writes: a file is whole or absent, and an earlier one survives any failure.

These replace whatever is in their way. What a user asked to have written goes through
:mod:`generator.storage.writing`, which looks first.
"""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.core.errors import HexbookError

LONGEST_NAME = 255
"""In bytes, on every common file system."""


def real(path: Path) -> Path:
    """The file itself, by whatever links it is reached."""
    return Path(os.path.realpath(path))


def digest(content: bytes, size: int = 16) -> str:
    return hashlib.blake2s(content, digest_size=size).hexdigest()


def file_digest(path: Path) -> str:
    """The `digest` of a file, which is never all in memory at once."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.blake2s(digest_size=16)).hexdigest()


def hidden_beside(path: Path, ending: str) -> Path:
    """Where something about a file is kept: ``.vale.toml.undo`` for ``vale.toml``."""
    path = real(path)
    name = f".{path.name}.{ending}"
    if len(os.fsencode(name)) > LONGEST_NAME:
        name = f".{digest(os.fsencode(path.name))}.{ending}"
    return path.parent / name


def draft_of(path: Path) -> Path:
    """An unused name beside a path, which :func:`remove_drafts` will know as that path's."""
    return real(path).parent / f"{_draft_prefix(path)}{secrets.token_hex(4)}.part"


def remove_drafts(path: Path) -> None:
    """Clear away what a killed command left. Only the holder of the path's lock may."""
    for draft in real(path).parent.glob(f"{_draft_prefix(path)}*.part"):
        _remove(draft)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the path's place only if the block succeeds."""
    target, draft = real(path), draft_of(path)
    _refuse_other_than_file(path)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(exist_ok=False)
        if target.exists():
            # Before there is anything to read, so that a private file is never public.
            draft.chmod(target.stat().st_mode | 0o600)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        _remove(draft)


def replace(path: Path, content: bytes) -> None:
    with explained(path), replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def drafting(beside: Path) -> Iterator[Path]:
    """An empty folder beside a path, which is gone after the block."""
    draft = draft_of(beside)
    try:
        draft.mkdir(parents=True)
        yield draft
    finally:
        _remove(draft)


def move_in(draft: Path, folder: Path, names: Iterable[str]) -> None:
    """Give a folder the draft's version of each of these files, or else change none of them.

    A name that the draft lacks is removed. Windows will not move a file that a viewer holds open,
    so the old files are all set aside first, and put back if one refuses.
    """
    names = list(names)
    aside = draft / ".replaced"
    moves = [(name, folder, aside) for name in names] + [(name, draft, folder) for name in names]
    done: list[tuple[Path, Path]] = []
    try:
        for name, source, target in moves:
            with explained(folder / name):
                _refuse_other_than_file(source / name)
                if os.path.lexists(source / name):
                    (target / name).parent.mkdir(parents=True, exist_ok=True)
                    (source / name).replace(target / name)
                    done.append((source / name, target / name))
    except BaseException:
        for was, now in reversed(done):
            now.replace(was)
        raise
    for inner in {(folder / name).parent for name in names} - {folder}:
        with suppress(OSError):
            inner.rmdir()  # only if it is empty now


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into a message for the user."""
    try:
        yield
    except (FileExistsError, NotADirectoryError):
        raise HexbookError(f"Cannot write {path}: a file stands where a folder must be.") from None
    except OSError as error:
        held = isinstance(error, PermissionError) and hasattr(error, "winerror")
        advice = " If another program has it open, close it there." if held else ""
        reason = str(error.strerror or error).rstrip(".")
        raise HexbookError(f"Cannot write {path}: {reason}.{advice}") from None


def _refuse_other_than_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise HexbookError(f"Cannot write {path}: it is a folder or a device, not a file.")


def _draft_prefix(path: Path) -> str:
    return f".hexbook-{digest(os.fsencode(real(path).name), 4)}-"


def _remove(draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        draft.unlink()
