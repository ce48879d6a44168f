"""Writes what a command makes, and never at the cost of what a person made.

A file is *ours* while it holds exactly what Hexbook wrote there. Only ours is replaced without a
trace, and only ours is ever removed.
"""

import json
import logging
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

import platformdirs

from generator.core.errors import HexbookError
from generator.core.words import counted
from generator.storage.atomic import (
    digest,
    draft_of,
    drafting,
    explained,
    file_digest,
    move_in,
    real,
    replace,
)
from generator.storage.locking import locked
from generator.storage.undo import revise

LEDGER = ".hexbook-files"
"""What the last run wrote in a folder. It is kept there, so that it moves with the folder."""
WHOLE_FOLDER = ""
IN_PLAY = ".toml"
"""The ending of the files that are meant to be changed, such as a one-shot's party."""

log = logging.getLogger(__name__)

Digests = dict[str, str]
"""Files by their paths within a folder."""


def write(path: Path, content: str | bytes) -> None:
    """Write a whole file atomically, text as UTF-8. What was there is kept unless it is ours."""
    content = content.encode() if isinstance(content, str) else content
    with locked(path), explained(path):
        if path.is_file() and not _is_ours(path):
            supersede(path, content)
        else:
            replace(path, content)
        with suppress(HexbookError):
            replace(_receipt(path), digest(content).encode())


def supersede(path: Path, content: bytes) -> None:
    """Write over what may be a person's work, keep that for `undo`, and say so."""
    if revise(path, content):
        log.info(f'Replaced {path}. To have it back as it was: hexbook undo "{path}"')


@contextmanager
def filling(folder: Path, series: str = WHOLE_FOLDER) -> Iterator[Path]:
    """A draft folder, whose files take the place of the last run's if the block succeeds.

    A ``series`` is the name of a file whose later pages are numbered beside it. It replaces only
    its own earlier pages, and so can share a folder with anything.

    A person's file that is in the way is a refusal. Keeping it for `undo` would hide the GM's
    pages in a folder that may be handed to the players.
    """
    with explained(folder), locked(folder / LEDGER), drafting(folder / LEDGER) as draft:
        yield draft
        files = sorted(path for path in draft.rglob("*") if path.is_file())
        new = {path.relative_to(draft).as_posix(): digest(path.read_bytes()) for path in files}
        ledger = _read_ledger(folder)
        if series not in ledger:
            _refuse_unlisted_printouts(folder, series, new, ledger)
        names = _replaceable(folder, ledger.get(series, {}), new)
        (draft / LEDGER).write_bytes(json.dumps(ledger | {series: new}, indent=1).encode())
        move_in(draft, folder, [*names, LEDGER])
    if removed := set(names) - new.keys():
        log.info(f"Removed {counted(len(removed), 'file')} of an earlier run from {folder}.")


def write_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """Fill a folder with these files, given by name, and say where they are."""
    written = []
    with filling(folder) as draft:
        for name, content in files:
            (draft / name).write_bytes(content)
            written.append(folder / name)
    return written


def write_series(path: Path, pages: Iterator[bytes]) -> list[Path]:
    """The first page at the path, and any others beside it: ``map.svg``, ``map-2.svg``."""
    first, second = next(pages), next(pages, None)
    if second is None and path.name not in _read_ledger(path.parent):
        _refuse_unlisted_printouts(path.parent, path.name, {}, {})
        write(path, first)
        return [path]
    written: list[Path] = []
    with filling(path.parent, path.name) as draft:
        for number, page in enumerate(chain(filter(None, (first, second)), pages), 1):
            written.append(path if number == 1 else path.with_stem(f"{path.stem}-{number}"))
            (draft / written[-1].name).write_bytes(page)
    return written


def ensure_writable(path: Path) -> None:
    """Refuse now, and not after a long job, a file or folder that cannot be written."""
    with explained(path):
        nearest = next(one for one in (real(path), *real(path).parents) if one.exists())
        is_the_file = nearest == real(path) and not nearest.is_dir()
        # Not tempfile: on Windows, before Python 3.13, it tries 2**31 names in such a folder.
        trial = draft_of(nearest if is_the_file else nearest / LEDGER)
        trial.touch(exist_ok=False)
        trial.unlink(missing_ok=True)


def refuse_to_overwrite(path: Path, force: bool) -> None:
    """Guard a file that may hold a game in play."""
    if os.path.lexists(path) and not force:
        raise HexbookError(f"{path} already exists. Choose another name, or use --force.")


def _receipt(path: Path) -> Path:
    """Holds the digest of what was last written to a path. Losing it only keeps a needless copy."""
    return platformdirs.user_cache_path("hexbook") / "written" / digest(os.fsencode(real(path)))


def _is_ours(path: Path) -> bool:
    with suppress(OSError):
        return _receipt(path).read_bytes() == file_digest(path).encode()
    return False


def _read_ledger(folder: Path) -> dict[str, Digests]:
    """Each series' files. A ledger that is damaged, or points out of its folder, lists none."""
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
        return {
            series: {
                name: known
                for name, known in files.items()
                if real((folder / name).parent).is_relative_to(real(folder))
            }
            for series, files in ledger.items()
        }
    except (OSError, ValueError, AttributeError):
        return {}


def _replaceable(folder: Path, earlier: Digests, new: Digests) -> list[str]:
    """The files of both runs, less any in play. Raises if one of the rest is not ours."""
    names = []
    for name in earlier | new:
        path = folder / name
        if not path.is_file():
            if name in new:
                names.append(name)
        elif digest(path.read_bytes()) in (earlier.get(name), new.get(name)):
            names.append(name)
        elif path.suffix == IN_PLAY:
            continue
        elif name in earlier and not _is_ours(path):
            raise _in_the_way(path, "has been changed since Hexbook wrote it")
        elif _is_ours(path) or _is_printout(path):
            names.append(name)
        else:
            raise _in_the_way(path, "is not Hexbook's to replace")
    return names


def _refuse_unlisted_printouts(
    folder: Path, series: str, new: Digests, ledger: dict[str, Digests]
) -> None:
    """With no ledger, an earlier run's files can be recognized, but not well enough to remove."""
    stem, suffix = map(re.escape, (Path(series).stem, Path(series).suffix))
    pattern = rf"{stem}-\d+{suffix}" if series else r"[^.].*"
    listed = set(new).union(*ledger.values())
    for path in sorted(folder.glob("*")):
        unknown = re.fullmatch(pattern, path.name) and path.name not in listed
        if unknown and _is_printout(path) and not _is_ours(path):
            raise _in_the_way(path, "looks like an earlier run's, and would be mixed with this one")


def _is_printout(path: Path) -> bool:
    """Whether it has the marks of one of our pages. A form may have been filled in, so is none."""
    if path.suffix.lower() not in (".pdf", ".svg") or not path.is_file():
        return False
    if path.suffix.lower() == ".svg":
        return bool(re.search(rb'id="glyph-?0-\d', path.read_bytes()))  # as pdftocairo writes
    import pikepdf

    with suppress(pikepdf.PdfError, pikepdf.PasswordError), pikepdf.open(path) as pdf:
        return pdf.docinfo.get("/Creator") == "Hexbook" and "/AcroForm" not in pdf.Root
    return False


def _in_the_way(path: Path, why: str) -> HexbookError:
    return HexbookError(f"{path} {why}. Nothing was written. Move it, or write somewhere else.")
