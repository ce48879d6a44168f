"""Joins any number of PDFs, with only one of them parsed at a time.

qpdf keeps every object of a file in memory, which for ten thousand sheets is twice the size of the
file. So here each document's objects are given new numbers and written out as they are met, in the
plainest form of PDF: see "File Structure", section 7.5 of ISO 32000.
"""

import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Name, String

from generator.press.pdf import CREATOR, LANGUAGE, opened


class _Reference(NamedTuple):
    """To an object of the new file."""

    number: int


def concatenated(pdfs: Iterable[bytes], title: str, bookmarks: Sequence[tuple[str, int]]) -> bytes:
    """Whole pages, one document after another.

    A bookmark's page counts from 0. The bookmarks are read only after the last document.
    """
    file = _PdfWriter()
    tree = file.reserve()
    pages = [page for pdf in pdfs for page in file.copy_pages(pdf, tree)]
    file.put(tree, {"/Type": Name.Pages, "/Kids": pages, "/Count": len(pages)})
    catalog = {
        "/Type": Name.Catalog,
        "/Pages": tree,
        "/Outlines": _outline(file, [(label, pages[page]) for label, page in bookmarks]),
        "/Lang": String(LANGUAGE),
        "/ViewerPreferences": {"/DisplayDocTitle": True},
    }
    return file.finish(catalog, {"/Title": String(title), "/Creator": String(CREATOR)})


def _outline(file: "_PdfWriter", bookmarks: Sequence[tuple[str, _Reference]]) -> _Reference:
    """A list that is linked both ways."""
    root, items = file.reserve(), [file.reserve() for _ in bookmarks]
    chain = [None, *items, None]
    for index, (label, page) in enumerate(bookmarks):
        links = {"/Parent": root, "/Prev": chain[index], "/Next": chain[index + 2]}
        file.put(items[index], {"/Title": String(label), "/Dest": [page, Name.Fit], **links})
    ends = {"/First": chain[1], "/Last": chain[-2]}
    return file.put(root, {"/Type": Name.Outlines, "/Count": len(items), **ends})


class _PdfWriter:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._file.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._offsets: list[int] = []
        self._copies: dict[tuple[int, int], _Reference] = {}
        """What each object of the document in hand has become."""
        self._waiting: list[pikepdf.Object] = []
        """Those of them that have been referred to, and are yet to be written."""

    def reserve(self) -> _Reference:
        """A number for an object that will be `put` later."""
        self._offsets.append(0)
        return _Reference(len(self._offsets))

    def put(self, reference: _Reference, value: Any) -> _Reference:
        if isinstance(value, pikepdf.Stream):
            data = value.read_raw_bytes()
            head = self._direct({**value.stream_dict, "/Length": len(data)})
            body = b"%b\nstream\n%b\nendstream" % (head, data)
        else:
            body = self._direct(value)
        self._offsets[reference.number - 1] = self._file.tell()
        self._file.write(b"%d 0 obj\n%b\nendobj\n" % (reference.number, body))
        return reference

    def copy_pages(self, pdf: bytes, parent: _Reference) -> list[_Reference]:
        """Write a document's pages with all that they use, as the children of a page tree."""
        with opened(pdf) as document:
            # pikepdf has already moved onto each page whatever it inherits from its own tree.
            self._copies = {page.Parent.objgen: parent for page in document.pages}
            pages = [self._copy_of(page.obj) for page in document.pages]
            while self._waiting:
                original = self._waiting.pop()
                self.put(self._copies[original.objgen], original)
        return pages

    def finish(self, catalog: dict[str, Any], info: dict[str, Any]) -> bytes:
        """The whole file, closed by its table of where each object is."""
        root, about = self.put(self.reserve(), catalog), self.put(self.reserve(), info)
        start, size = self._file.tell(), len(self._offsets) + 1
        self._file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._file.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets)
        trailer = self._direct({"/Size": size, "/Root": root, "/Info": about})
        self._file.write(b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (trailer, start))
        return self._file.getvalue()

    def _copy_of(self, original: pikepdf.Object) -> _Reference:
        if original.objgen not in self._copies:
            self._copies[original.objgen] = self.reserve()
            self._waiting.append(original)
        return self._copies[original.objgen]

    def _inner(self, value: Any) -> bytes:
        """A value inside another. One that is an object of its own is only referred to."""
        is_object = isinstance(value, pikepdf.Object) and value.is_indirect
        return self._direct(self._copy_of(value) if is_object else value)

    def _direct(self, value: Any) -> bytes:
        match value:
            case _Reference(number):
                return b"%d 0 R" % number
            case None:
                return b"null"
            case bool():
                return b"true" if value else b"false"
            case int() | Decimal():
                return f"{Decimal(value):f}".encode()
            case dict() | pikepdf.Dictionary():
                given = ((key, one) for key, one in sorted(value.items()) if one is not None)
                pairs = (b"%b %b" % (Name(key).unparse(), self._inner(one)) for key, one in given)
                return b"<<%b>>" % b"".join(pairs)
            case list() | pikepdf.Array():
                return b"[%b]" % b" ".join(map(self._inner, value))
        return bytes(value.unparse(resolved=True))
