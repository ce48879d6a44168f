import re
from functools import cache

import pytest
from worlds import world

from generator.king.books.campaign.book import gm_parts
from generator.king.books.campaign.context import BookContext
from generator.king.books.news.broadsheet import Broadsheet
from generator.king.books.news.printing import news_pdfs
from generator.king.library.chronicle_schema import Tiding
from generator.king.library.loading import load_library
from generator.king.model.chronicle import Happening, News
from generator.king.model.fields import bare
from generator.king.model.names import everything_named
from generator.king.model.secrets import public_ids
from generator.king.play.edit import apply
from generator.king.play.operations import advance, journal
from generator.press.paper import PAPERS, PrintOptions
from generator.press.pdf import page_count

OPTIONS = PrintOptions(PAPERS["a4"], mono=True)


@cache
def played():
    return apply(world("time", columns=16, rows=12), advance(400), journal("<b>Home.</b>")).campaign


def words(sheet):
    stories = [*sheet.stories, *sheet.markets, *sheet.notices]
    return " ".join([sheet.title, *sheet.hearsay, *(text for story in stories for text in story)])


@pytest.mark.parametrize("since", [0, 200, 370])
def test_a_broadsheet_names_no_secret(since):
    campaign = played()
    text, public = words(Broadsheet.of(campaign, load_library(), since)), public_ids(campaign)
    secret = [one.name for one in everything_named(campaign) if one.id not in public]
    assert [name for name in secret if " " in bare(name) and bare(name) in text] == []


def test_a_broadsheet_holds_only_what_has_arrived_and_far_news_is_hearsay():
    campaign = world("time", columns=16, rows=12).model_copy(update={"day": 20})
    news = [
        News(text="Old.", heard=10),
        News(text="Near.", heard=11),
        News(text="Far.", hearsay="Garbled.", heard=20, garbled=True),
        News(text="Still on the road."),
    ]
    campaign.chronicle = [Happening(day=9, at=campaign.start, text="Why.", news=x) for x in news]
    sheet = Broadsheet.of(campaign, load_library(), 10)
    assert ([one.text for one in sheet.stories], sheet.hearsay) == (["Near."], ["Garbled."])


def test_a_long_absence_still_fits_two_pages_and_one():
    pdfs = news_pdfs(played(), load_library(), 0, OPTIONS)
    assert page_count(pdfs.gm) <= 2 and page_count(pdfs.players) == 1


def test_the_book_has_the_chronicle_with_the_journal_as_text():
    [chapter] = gm_parts(BookContext(played(), OPTIONS))["chronicle"]
    html = "".join(block.html for block in chapter.given({}))
    assert "Summer, year 2" in html and "&lt;b&gt;Home." in html


def test_time_does_not_pass_if_its_news_cannot_be_printed(run, small_file):
    text = small_file.read_text("utf-8")
    run("advance", small_file, "--days", "5", "--since", "9", "-o", "news", fails=True)
    assert small_file.read_text("utf-8") == text


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("", True), (" Ask at the Work.", False), (" Ask at the red boards.", False)],
)
def test_a_common_word_in_the_librarys_news_is_no_secret_name(typed, printed):
    library = load_library()
    campaign = world("time", columns=16, rows=12).model_copy(deep=True)
    lair, other = [cell for cell in campaign.hexes.values() if cell.stronghold][:2]
    lair.name, other.name = "the Work", "the Red Boards"
    tidings = library.pool(Tiding, "tidings")
    piece = next(one for one in tidings if re.search(r"\bwork\b", str(one.news)))
    news = News(text=f"There is work for all.{typed}", heard=0)
    campaign.chronicle = [Happening(day=0, text="Why.", news=news).stamp(piece.id)]
    assert bool(Broadsheet.of(campaign, library, 0).stories) is printed
