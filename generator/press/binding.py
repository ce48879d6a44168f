"""Binds placed slugs into one PDF, with its links and bookmarks."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.blocks import LINK_SCHEME, Frame, Item
from generator.press.direct_paths import graphics_states
from generator.press.fonts import Letters, share_fonts
from generator.press.paper import Paper
from generator.press.pdf import finished, opened
from generator.press.slugs import Slug
from generator.press.typeset import Box

# Italics and ascenders reach a little outside their block.
OVERHANG = 6
_FORM = {"Type": Name.XObject, "Subtype": Name.Form, "Filter": Name.FlateDecode}


class Printed(NamedTuple):
    """A slug on a sheet, by its top left corner as it lies there."""

    slug: Slug
    x: float
    y: float
    item: Item | None = None
    turned: bool = False

    def on_sheet(self, box: Box) -> Box:
        left, top, right, bottom = box
        if self.turned:
            left, top, right, bottom = top, self.slug.width - right, bottom, self.slug.width - left
        return self.x + left, self.y + top, self.x + right, self.y + bottom

    def matrix(self, paper: Paper) -> str:
        """From the page on which it was typeset to the sheet."""
        top = self.slug.page_height
        if self.turned:
            return f"0 1 -1 0 {self.x + top:.2f} {paper.height - self.y - self.slug.width:.2f}"
        return f"1 0 0 1 {self.x:.2f} {paper.height - self.y - top:.2f}"


Sheet = Sequence[Printed]


def bind(sheets: Sequence[Sheet], frame: Frame, title: str) -> bytes:
    paper, bleed = frame.sheet, frame.bleed
    with ExitStack() as stack, pikepdf.new() as book:
        pages = _print(book, sheets, paper, cache(lambda pdf: stack.enter_context(opened(pdf))))
        marks = list(_marks(sheets, pages, paper))
        places = {anchor: place for item, place in reversed(marks) for anchor in item.anchors}
        for sheet, page in zip(sheets, pages, strict=True):
            page.Annots = Array([book.make_indirect(x) for x in _links(sheet, places, paper)])
            if bleed:
                page.BleedBox = page.MediaBox
                page.TrimBox = [bleed, bleed, paper.width - bleed, paper.height - bleed]
        _outline(book, marks)
        book.Root.PageLayout = Name.TwoPageRight
        return finished(book, title)


def _print(
    book: pikepdf.Pdf, sheets: Sequence[Sheet], paper: Paper, source: Callable[[bytes], pikepdf.Pdf]
) -> list[pikepdf.Page]:
    """Each slug is a form, so that its compressed stream goes into the book as it is."""
    resources = book.make_indirect(Dictionary())
    letters: Letters = defaultdict(dict)
    font_tables = []

    def form(slug: Slug) -> pikepdf.Object:
        made: pikepdf.Object
        if slug.page is None:
            made = book.make_stream(slug.content, None, **_FORM, Resources=resources)
            for face, used in slug.letters.items():
                letters[face] |= used
        else:
            made = book.copy_foreign(source(slug.content).pages[slug.page].as_form_xobject(False))
            font_tables.append(made.Resources.Font)
        foot = slug.page_height - slug.height
        right, top = slug.width + OVERHANG, slug.page_height + OVERHANG
        made.BBox = pikepdf.Object.parse(_rectangle(-OVERHANG, foot - OVERHANG, right, top))
        return made

    pages = []
    for sheet in sheets:
        page = book.add_blank_page(page_size=(paper.width, paper.height))
        forms = {f"/S{index}": form(printed.slug) for index, printed in enumerate(sheet)}
        placed = (
            f"q {x.matrix(paper)} cm {name} Do Q" for name, x in zip(forms, sheet, strict=True)
        )
        page.Resources = Dictionary(XObject=Dictionary(forms))
        page.Contents = book.make_stream("\n".join(placed).encode())
        pages.append(page)
    fonts = share_fonts(book, {table.objgen: table for table in font_tables}.values(), letters)
    resources.Font = Dictionary({f"/{face}": font for face, font in fonts.items()})
    opacities = {one for sheet in sheets for printed in sheet for one in printed.slug.opacities}
    resources.ExtGState = Dictionary(graphics_states(sorted(opacities)))
    return pages


def _marks(
    sheets: Sequence[Sheet], pages: list[pikepdf.Page], paper: Paper
) -> Iterator[tuple[Item, Array]]:
    """Each item that can be led to, with its destination."""
    for sheet, page in zip(sheets, pages, strict=True):
        for _, x, y, item, _ in sheet:
            if item and (item.anchors or item.bookmark):
                left, top = round(x - OVERHANG), round(paper.height - y + OVERHANG)
                yield item, Array([page.obj, Name.XYZ, left, top, None])


def _links(sheet: Sheet, places: dict[str, Array], paper: Paper) -> Iterator[pikepdf.Object]:
    """A link to something that this book leaves out is left as plain text."""
    for printed in sheet:
        for target, box in printed.slug.links:
            if (place := places.get(unquote(target.removeprefix(LINK_SCHEME)))) is not None:
                left, top, right, bottom = printed.on_sheet(box)
                area = _rectangle(left, paper.height - bottom, right, paper.height - top)
                link = pikepdf.Object.parse(b"<</Subtype/Link/Border[0 0 0]/Rect%b>>" % area)
                link.Dest = place
                yield link


def _rectangle(*edges: float) -> bytes:
    """In PDF's syntax. A book has thousands, and pikepdf parses them faster than it converts."""
    return b"[%.1f %.1f %.1f %.1f]" % edges


def _outline(book: pikepdf.Pdf, marks: list[tuple[Item, Array]]) -> None:
    with book.open_outline() as outline:
        shelves = [outline.root]
        for item, place in marks:
            if item.bookmark:
                level, label = item.bookmark
                entry = pikepdf.OutlineItem(label, place)
                entry.is_closed = True
                del shelves[level:]
                shelves[-1].append(entry)
                shelves.append(entry.children)
