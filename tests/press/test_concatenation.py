from decimal import Decimal

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.concatenation import concatenated
from generator.press.pdf import finished, opened

AWKWARD = "5 0 R ) \\ endobj (Bär’s 王"


def document(*words):
    """A page for each word. They share their resources, and each has a link that leads back."""
    with pikepdf.new() as pdf:
        form = pdf.make_stream(b"0 0 m", Subtype=Name.Form, BBox=[0, 0, 1, 1])
        resources = pdf.make_indirect(Dictionary(XObject=Dictionary({"/A b#": form})))
        for word in words:
            page = pdf.add_blank_page(page_size=(100, Decimal("200.25")))
            page.Resources, page.Contents = resources, pdf.make_stream(f"% {word}".encode())
            odd = Array([True, None, Decimal("0.00001"), -3, AWKWARD])
            page.Annots = [pdf.make_indirect(Dictionary(Subtype=Name.Link, P=page.obj, Odd=odd))]
        return finished(pdf, "A part")


def test_pages_arrive_whole_and_in_order_in_a_sound_file():
    with opened(concatenated([document("a", "b"), document("c")], AWKWARD, [])) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert str(pdf.docinfo.Title) == AWKWARD
        assert [page.Contents.read_bytes() for page in pdf.pages] == [b"% a", b"% b", b"% c"]
        for page in pdf.pages:
            assert list(page.MediaBox) == [0, 0, 100, Decimal("200.25")]
            assert page.Resources.XObject["/A b#"].read_bytes() == b"0 0 m"
            assert page.Annots[0].P.objgen == page.obj.objgen
            assert list(page.Annots[0].Odd) == [True, None, Decimal("0.00001"), -3, AWKWARD]
        assert len({page.Resources.objgen for page in pdf.pages}) == 2


def test_bookmarks_lead_to_their_pages_and_may_be_listed_as_the_documents_are_made():
    bookmarks = []

    def documents():
        for number, label in enumerate(["Ann", AWKWARD, "Cy"]):
            bookmarks.append((label, 2 * number))
            yield document("front", "back")

    with opened(concatenated(documents(), "Sheets", bookmarks)) as pdf, pdf.open_outline() as tree:
        found = [(one.title, pikepdf.Page(one.destination[0]).index) for one in tree.root]
    assert found == bookmarks
