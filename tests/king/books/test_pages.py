"""The printed book, read back from its PDF. `make sweep` does ten default books on every paper."""

import re
from itertools import pairwise
from typing import NamedTuple

import pytest
from proofreading import HALF_INCH, bookmarks_of, fonts_of, pages_of
from worlds import THOROUGH, seeds, world

from generator.core.grid import Hex
from generator.king.books.campaign.book import print_book
from generator.king.books.campaign.context import PARTS
from generator.king.books.views.plots import plot_title
from generator.king.books.views.viewer import Viewer
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare
from generator.king.model.history import Clue, Conflict
from generator.king.model.names import everything_named
from generator.king.model.references import Resolver
from generator.king.model.vocabulary import Depth
from generator.press.paper import PAPERS, PrintOptions

GUTTER = 9
CITED = r"\((\d+,\d+)\)"
if THOROUGH:
    PAPER_NAMES = ("letter", "a4", "a5", "half-letter")
    BOOKS = [(x, paper, mono) for x in seeds(0, 10) for paper in PAPER_NAMES for mono in (0, 1)]
else:
    BOOKS = [("small", "letter", 0), ("small", "a5", 1)]


class Book(NamedTuple):
    campaign: Campaign
    pdf: bytes
    pages: list
    starts: dict
    """The first page, from 0, of each bookmark."""

    def landing(self, link):
        """The line that a link leads to, which lies a little below the top of the window."""
        return self.pages[link.page].line_at(link.x, link.y + 8)

    def part(self, title, following):
        return self.pages[self.starts[title] : self.starts[following] + 1]


@pytest.fixture(scope="module", params=BOOKS, ids=lambda param: "-".join(map(str, param)))
def book(request):
    seed, paper, mono = request.param
    campaign = world(seed) if THOROUGH else world(seed, columns=12, rows=9)
    pdf = print_book(campaign, PrintOptions(PAPERS[paper], bool(mono)))
    return Book(campaign, pdf, pages_of(pdf), dict(reversed(bookmarks_of(pdf))))


def letters(text):
    """Text as it is compared, whatever its case and wherever its lines break."""
    return re.sub(r"\W", "", text.lower())


def test_every_hex_is_in_the_gazetteer(book):
    found = set()
    for page in book.part("Gazetteer", "Factions"):
        for word in page.body:
            if match := re.fullmatch(f"{CITED}(?:–{CITED})?", word.text):
                first, last = Hex.parse(match[1]), Hex.parse(match[2] or match[1])
                opens_line = page.line_at(word.left - 14, word.baseline - 4).startswith(word.text)
                rows = range(first.row, last.row + 1) if opens_line else ()
                found.update(Hex(first.col, row) for row in rows)
    assert found == set(book.campaign.hexes)


def test_no_entry_or_short_table_is_split(book):
    campaign, text = book.campaign, Resolver(book.campaign).text
    pieces = [
        [cell.entry.summary, cell.entry.open, cell.entry.hook]
        for cell in campaign.hexes.values()
        if cell.depth is Depth.FULL
    ]
    tables = [cell.settlement.table for cell in campaign.hexes.values() if cell.is_living]
    tables += [
        rows for one in campaign.regions.values() for rows in (one.wild, one.sea, one.dressing)
    ]
    tables += [road.traffic for road in campaign.roads.values()]
    pieces += [[row.text for row in rows] for rows in tables if 0 < len(rows) <= 12]
    pages = [letters(page.text) for page in book.pages]
    for piece in pieces:
        wanted = [letters(text(one)) for one in piece if one]
        assert any(all(one in page for one in wanted) for page in pages), piece[0]


def test_no_text_overlaps_leaves_its_margins_or_is_too_small(book):
    for folio, page in enumerate(book.pages[1:], 2):
        margins = (HALF_INCH + GUTTER, HALF_INCH) if folio % 2 else (HALF_INCH, HALF_INCH + GUTTER)
        assert page.outside(*margins) == [], folio
        assert list(page.overlaps()) == [], folio
        assert min(word.size for word in page.words) >= 5.99, folio


def test_every_glyph_is_from_our_embedded_fonts(book):
    assert all(name.startswith("Alegreya") and embedded for name, embedded in fonts_of(book.pdf))
    assert not any(re.search("[\0\ufffd\ue000-\uf8ff]", page.text) for page in book.pages)
    assert len(book.pdf) < 8_000_000


def test_no_heading_is_stranded(book):
    maps = range(book.starts["The map"], book.starts[_regions(book)[0]])
    for number, page in enumerate(book.pages[1:], 1):
        mapped = (
            number in maps or "Heir:" in page.text or number in map(book.starts.get, _regions(book))
        )
        for word in page.body if not mapped else ():
            if word.size > 10.2 and word.text != "Notes" and number != book.starts["Contents"]:
                below = [
                    w for w in page.body if w.baseline > word.baseline + 4 and w.text != "Notes"
                ]
                assert any(abs(w.left - word.left) < 260 for w in below), (number + 1, word.text)


def _regions(book):
    return [bare(region.name) for region in book.campaign.regions.values()]


def test_each_region_opens_a_spread_and_fits_it(book):
    starts = [book.starts[title] for title in _regions(book)]
    starts.append(min(start for start in book.starts.values() if start > starts[-1] + 1))
    assert all((start + 1) % 2 == 0 for start in starts[:-1])
    most = 2 if book.pages[0].width > 500 else 4
    assert all(end - start <= most for start, end in pairwise(starts))


def test_on_full_paper_each_part_keeps_to_its_pages(book):
    full, starts = book.pages[0].width > 500, book.starts
    titles = [plot_title(Viewer(book.campaign), key) for key in book.campaign.plots]
    opening = ["How to use this book", "The situation", *titles, "The map"]
    lengths = {
        **dict.fromkeys(pairwise(opening), 1),
        ("Ruins", "Prices†"): 1,
        ("Prices†", "Travel reference"): 1,
        ("Travel reference", "As time passes"): 2,
    }
    for (title, following), pages in lengths.items():
        # The map opens a spread, and so may follow the page of chief places.
        most = (pages if full else 2 if title in titles else 3 * pages) + (following == "The map")
        assert pages <= starts[following] - starts[title] <= most, title


def test_no_word_is_broken_across_lines(book):
    text = Resolver(book.campaign).text
    printed = " ".join(page.text for page in book.part("The situation", "The map"))
    for plot in book.campaign.plots.values():
        written = " ".join(text(one.text) + " " + text(one.news or "") for one in plot.steps)
        assert set(re.findall(r"\w+", written)) <= set(re.findall(r"\w+", printed))


def test_folios_count_the_pages(book):
    for folio, page in enumerate(book.pages[1:], 2):
        assert page.head[-1 if folio % 2 else 0].endswith(str(folio)) or page.head[0].startswith(
            str(folio)
        )


def test_every_page_number_in_the_contents_is_right(book):
    lines = [
        (page, link)
        for page in book.part("Contents", "How to use this book")[:-1]
        for link in page.links
        if link.box[2] - link.box[0] > 50
    ]
    bookmarks = set(bookmarks_of(book.pdf))  # a dungeon's spread has the title of its entry
    assert len(lines) > 25
    for page, link in lines:
        *label, folio = sorted(page.under(link.box), key=lambda word: word.left)
        label = " ".join(word.text for word in label)
        assert int(folio.text) == link.page + 1
        assert (label, link.page) in bookmarks


def test_every_name_is_in_the_index_with_a_page_that_has_it(book):
    indexed = {}
    for page in book.pages[book.starts["Index"] :]:
        for link in page.links:
            [folio] = page.under(link.box)
            assert int(folio.text.strip(",")) == link.page + 1
            before = page.body[: page.body.index(folio)][-12:]
            indexed.setdefault(letters(" ".join(word.text for word in before)), []).append(
                link.page
            )
    for thing in everything_named(book.campaign):
        name = letters(bare(thing.name))
        pages = [book.pages[at] for line, ats in indexed.items() if name in line for at in ats]
        assert any(name in letters(page.text) for page in pages) or (
            thing.kind == "feature" and pages
        ), thing.name


def test_a_link_on_a_hex_lands_on_that_hexs_entry(book):
    checked = 0
    for page in book.part("Gazetteer", "Factions"):
        for link in page.links:
            if cited := re.search(CITED, " ".join(word.text for word in page.under(link.box))):
                line = book.landing(link)
                assert line.startswith(cited[0]) or "–" in line.split()[0]
                checked += 1
    assert checked > 30


def test_every_hex_of_the_map_opens_its_entry(book):
    plate = book.pages[book.starts["The map"] : book.starts["Zones and regions"]]
    lines = [book.landing(link) for page in plate for link in page.links]
    assert len(lines) == len(book.campaign.hexes)
    opened = {Hex.parse(re.match(CITED, line)[1]) for line in lines}
    assert opened >= set(book.campaign.land())


def test_five_conflicts_keep_their_secrets_to_one_page():
    campaign = world("small", columns=12, rows=9).model_copy(deep=True, update={"plots": {}})
    words = "A carter has seen the reeve’s men unload sacks at the barrow by night, and count them."
    clues = [
        Clue(at=place, text=f"{words} He wants paying to say where.")
        for place in campaign.land()[:4]
    ]
    sides, secret = tuple(campaign.factions)[:2], f"{words} {words}"
    five = [Conflict(name="the Sacks", sides=sides, text=words, secret=secret, clues=clues)] * 5
    campaign.conflicts = {f"quarrel-{number}": one for number, one in enumerate(five)}
    the_rest = {*PARTS, "map", "regions", "gazetteer"} - {"situation"}
    pdf = print_book(campaign, PrintOptions(), the_rest)
    assert dict(bookmarks_of(pdf))["Secrets and clues"] == len(pages_of(pdf)) - 1
