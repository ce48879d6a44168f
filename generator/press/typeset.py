"""HTML to PDF. The one module that calls WeasyPrint."""

import atexit
import contextlib
import io
import logging
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from logging.handlers import BufferingHandler
from typing import Any, NamedTuple

from generator.core.data import bundled
from generator.core.errors import HexbookError
from generator.core.memory import collector_paused

POINTS_A_PIXEL = 0.75
FONT_SCHEME = "hexbook-font:"
FAMILIES = {"Alegreya": "Alegreya", "Alegreya Sans": "AlegreyaSans"}
STYLES = {
    "Regular": ("normal", "normal"),
    "Italic": ("normal", "italic"),
    "Bold": ("bold", "normal"),
    "BoldItalic": ("bold", "italic"),
}
# Lining figures, and no ligatures, which would be copied and searched as single odd characters. Set
# on the faces, they reach drawings too, outlast a `font` shorthand, and cost nothing for each line.
FEATURES = "font-feature-settings: 'lnum', 'liga' 0, 'clig' 0"
NO_GLYPH = r"\.notdef glyph rendered.*: (.*)"
NO_PANGO = """\
Printing needs the Pango library, which was not found. Install it, and try again:
  Debian, Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:           brew install weasyprint
                   export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"
  Windows:         pacman -S mingw-w64-ucrt-x86_64-pango   (in MSYS2's UCRT64 shell)
                   Unless MSYS2 is in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin.
Or run start.sh or start.cmd from Hexbook's download, which bring their own Pango."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in points from the top left of a page."""


class Copy(NamedTuple):
    """What is handed to the typesetter."""

    html: str
    css: str


class Link(NamedTuple):
    target: str
    box: Box


class ProofPage(NamedTuple):
    anchors: dict[str, tuple[float, float]]
    links: list[Link]


class Proof(NamedTuple):
    """A typeset document, with where its anchors and links fell."""

    pdf: bytes
    pages: list[ProofPage]
    warnings: tuple[str, ...]
    """WeasyPrint only logs what it cannot do. These travel back from a worker to be reported."""


class LaidOut(NamedTuple):
    """A document that is laid out and not yet painted."""

    boxes: list[Any]
    """WeasyPrint's box for each element in the body, on the first page."""
    warnings: tuple[str, ...]


@collector_paused()
def typeset(copy: Copy) -> Proof:
    with _logged() as warnings:
        document = _render(copy)
        pdf = document.write_pdf()
    return Proof(pdf, [_proof_page(page) for page in document.pages], tuple(warnings))


def lay_out(copy: Copy) -> LaidOut:
    with _logged() as warnings:
        page = _render(copy).pages[0]._page_box
    [body] = page.children[0].children
    return LaidOut(list(body.children), tuple(warnings))


def _render(copy: Copy) -> Any:
    weasyprint = load_weasyprint()
    html = weasyprint.HTML(string=_without_trailing_spaces(copy.html), url_fetcher=_fetcher())
    fonts, faces = _fonts()
    return html.render(font_config=fonts, stylesheets=[faces, _css(copy.css)])


def _without_trailing_spaces(html: str) -> str:
    """WeasyPrint breaks a run of text after its first word if only its last space overruns.

    So a space before an inline tag goes inside it, and one at the end of a line is dropped.
    """
    html = re.sub(r"(?<=[^ \n>]) (<[abi](?: [^>]*)?>)(?=[^<])", r"\1 ", html)
    return re.sub(r"(?<=[^ \n])[ \n]+(?=</(?:p|td|li|div)>|<br>)", "", html)


def report(proof: Proof) -> Proof:
    """Log a proof's warnings in this process, and hand it on."""
    warn(proof.warnings)
    return proof


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        plain = re.sub(NO_GLYPH, r"No installed font has \1, so it is printed as a box.", warning)
        logging.getLogger("hexbook").warning(plain)


@cache
def load_weasyprint() -> Any:
    """The module, imported late because it is slow, and because it fails without Pango."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint
    except OSError:
        raise HexbookError(NO_PANGO) from None
    return weasyprint


@cache
def _fetcher() -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OnlyOurFonts(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            name = url.removeprefix(FONT_SCHEME)
            if not url.startswith(FONT_SCHEME) or name not in _font_files():
                raise ValueError("Hexbook loads nothing but its own fonts")
            return URLFetcherResponse(url, bundled("fonts").joinpath(name).read_bytes())

    return OnlyOurFonts()


def _font_files() -> dict[str, str]:
    """Each bundled file, with the CSS that describes it."""
    return {
        f"{stem}-{style}.ttf": f"font-family: '{name}'; font-weight: {weight}; font-style: {slant}"
        for name, stem in FAMILIES.items()
        for style, (weight, slant) in STYLES.items()
    }


def font_faces() -> str:
    return "".join(
        f"@font-face {{ {face}; {FEATURES}; src: url('{FONT_SCHEME}{name}') }}"
        for name, face in _font_files().items()
    )


@cache
def _fonts() -> tuple[Any, Any]:
    from weasyprint.text.fonts import FontConfiguration

    fonts = FontConfiguration()
    # It copies the fonts to a temporary folder, which it removes only if it is ever collected.
    atexit.register(fonts.__del__)
    faces = load_weasyprint().CSS(string=font_faces(), font_config=fonts, url_fetcher=_fetcher())
    return fonts, faces


@lru_cache(maxsize=8)
def _css(text: str) -> Any:
    return load_weasyprint().CSS(string=text, url_fetcher=_fetcher())


def in_points(pixels: Box) -> Box:
    left, top, right, bottom = (round(edge * POINTS_A_PIXEL, 2) for edge in pixels)
    return left, top, right, bottom


def _proof_page(page: Any) -> ProofPage:
    return ProofPage(
        anchors={name: in_points(box)[:2] for name, box in page.anchors.items()},
        links=[Link(target, in_points(box)) for _, target, box, _ in page.links],
    )


@contextlib.contextmanager
def _logged() -> Iterator[list[str]]:
    """Gives a list, which at the end is filled with WeasyPrint's warnings, each once."""
    logger, handler = logging.getLogger("weasyprint"), BufferingHandler(capacity=10_000)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    warnings: list[str] = []
    try:
        yield warnings
    finally:
        logger.removeHandler(handler)
    warnings += dict.fromkeys(record.getMessage() for record in handler.buffer)
