"""Joins, overlays and finishes PDFs. Nothing records a date or a path, so the bytes repeat."""

import io
from collections.abc import Iterable
from contextlib import ExitStack
from typing import NamedTuple

import pikepdf
from pikepdf import Name

CREATOR, LANGUAGE = "Hexbook", "en"


def opened(pdf: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(pdf))


def finished(pdf: pikepdf.Pdf, title: str) -> bytes:
    """The file's bytes, with its title and language."""
    pdf.docinfo["/Title"] = title
    pdf.docinfo["/Creator"] = CREATOR
    pdf.Root.Lang = LANGUAGE
    pdf.Root.ViewerPreferences = pdf.Root.get("/ViewerPreferences", pikepdf.Dictionary())
    pdf.Root.ViewerPreferences.DisplayDocTitle = True
    file = io.BytesIO()
    pdf.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


def joined(pdfs: Iterable[bytes], title: str, bookmarks: Iterable[tuple[str, int]] = ()) -> bytes:
    """Whole pages, one document after another. A bookmark's page counts from 0."""
    with ExitStack() as stack, pikepdf.new() as whole:
        for pdf in pdfs:
            whole.pages.extend(stack.enter_context(opened(pdf)).pages)
        return _bookmarked(whole, title, bookmarks)


def _bookmarked(pdf: pikepdf.Pdf, title: str, bookmarks: Iterable[tuple[str, int]]) -> bytes:
    with pdf.open_outline() as outline:
        outline.root.extend(pikepdf.OutlineItem(label, page) for label, page in bookmarks)
    return finished(pdf, title)


def page_count(pdf: bytes) -> int:
    with opened(pdf) as document:
        return len(document.pages)


class CommonPage(NamedTuple):
    page: bytes
    """A PDF of one page, of the sheets' own size."""
    sides: int
    """How many pages a sheet has. The matter goes on the first."""

    def printed_on(self, pdf: bytes) -> bytes:
        with opened(pdf) as document, opened(self.page) as source:
            form = document.copy_foreign(source.pages[0].as_form_xobject())
            for page in document.pages[:: self.sides]:
                page.add_resource(form, Name.XObject, Name.CommonPage)
                page.contents_add(b"q\n", prepend=True)
                page.contents_add(b"\nQ /CommonPage Do")
            return finished(document, str(document.docinfo.get("/Title", "")))
