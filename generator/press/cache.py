"""Keeps proofs in the user's cache folder, so that a reprint typesets only what has changed.

The cache only ever saves time. Whatever goes wrong with it, the work is simply done again.
"""

import hashlib
import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from itertools import accumulate
from pathlib import Path

import platformdirs

from generator.core.data import bundled
from generator.core.errors import HexbookError
from generator.storage.atomic import replace

MOST_BYTES = 200_000_000
EARLIER_BLOCKS = 12_000_000
"""In bytes: about four books' worth. Every printing reads them all."""
# The libraries that lay out or draw.
LIBRARIES = (
    "weasyprint",
    "jinja2",
    "pydyf",
    "fonttools",
    "pikepdf",
    "shapely",
    "numpy",
    "svgwrite",
    "uharfbuzz",
)
# The library's writing is most of the data, and reaches a proof only as text that is in its key.
NO_PART_OF_A_PROOF = {"__pycache__", "pieces"}


def fingerprint(*parts: str) -> str:
    return hashlib.sha256("\0".join([_release(), *parts]).encode()).hexdigest()


def recall(key: str) -> bytes | None:
    path = _folder() / key
    try:
        checksum, _, content = path.read_bytes().partition(b"\n")
        path.touch()
    except OSError:
        return None
    return content if checksum == _checksum(content) else None


def remember(key: str, content: bytes) -> None:
    with suppress(HexbookError):
        replace(_folder() / key, _checksum(content) + b"\n" + content)


def text(key: str, make: Callable[[], str]) -> str:
    """Some text that is slow to make, such as a drawing's markup."""
    if (kept := recall(key)) is None:
        remember(key, kept := make().encode())
    return kept.decode()


def recall_blocks() -> dict[str, bytes]:
    """The blocks of the last few printings, by key, with the latest first."""
    kept = recall(fingerprint("blocks"))
    return dict(marshal.loads(kept)) if kept else {}


def remember_blocks(used: dict[str, bytes]) -> None:
    """All share one file, since a book has thousands. Earlier ones stay as far as there is room."""
    earlier = [(key, block) for key, block in recall_blocks().items() if key not in used]
    room = sum(size <= EARLIER_BLOCKS for size in accumulate(len(block) for _, block in earlier))
    remember(fingerprint("blocks"), marshal.dumps(used | dict(earlier[:room])))


def prune() -> None:
    """Drop the proofs used longest ago, down to the limit."""
    with suppress(OSError):
        kept = 0
        for path in sorted(_folder().iterdir(), key=lambda path: -path.stat().st_mtime):
            kept += path.stat().st_size
            if kept > MOST_BYTES:
                path.unlink()


def _folder() -> Path:
    return platformdirs.user_cache_path("hexbook") / "proofs"


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def sources() -> list[Path]:
    """Every file that a proof may depend on, apart from the HTML and CSS that are in its key."""
    found = []
    for root in (Path(__file__).parents[1], bundled("fonts")):
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(set(folders) - NO_PART_OF_A_PROOF)
            found += [Path(folder, name) for name in sorted(names)]
    return found


@cache
def _release() -> str:
    """Changes whenever the code, data or fonts do, released or not."""
    digest = hashlib.sha256(" ".join([sys.version, *map(version, LIBRARIES)]).encode())
    for path in sources():
        digest.update(path.name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
