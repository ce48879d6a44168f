"""`hexbook book`, with each of its options."""

import re
import sys
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from proofreading import HALF_INCH, bookmarks_of, pages_of
from worlds import world

from generator.king.model.fields import bare
from generator.king.model.file import load, save
from generator.press import typeset
from generator.press.imposition import sides, signatures

BRIEF = ("--detail", "least", "--jobs", "1")


def pages(path):
    return pages_of(Path(path).read_bytes())


def text(path):
    return " ".join(page.text for page in pages(path))


def test_with_no_file_the_world_is_saved_beside_the_book_and_over_no_other(run, tmp_path):
    words = ("book", "--size", "8x6", "--players", "--jobs", "1")
    said = run(*words, "--seed", "one")
    [saved] = (tmp_path / "output").glob("*.toml")
    assert "Seed: one" in said and saved.with_suffix(".pdf").exists()
    run(*words, "--seed", "one")
    run(*words, "--seed", "two", "-o", saved.with_suffix(".pdf"))
    assert sorted(load(one).seed for one in saved.parent.glob("*.toml")) == ["one", "two"]
    assert load(saved).seed == "one"


def test_a_region_prints_alone_as_a_pdf_or_an_svg_a_page(run, small_file, tmp_path):
    name = bare(next(iter(load(small_file).regions.values())).name)
    run("book", small_file, "--region", name.upper(), "-o", "r.pdf", "--jobs", "1")
    assert len(pages("r.pdf")) == 2 and text("r.pdf").count("The country itself") >= 1
    run("book", small_file, "--region", name, "-o", "pages", "--jobs", "1")
    svgs = sorted((tmp_path / "pages").glob("[!.]*"))
    assert [svg.name for svg in svgs] == ["page-001.svg", "page-002.svg"]
    assert all("<svg" in svg.read_text() for svg in svgs)
    assert name in run("book", small_file, "--region", name[:-1], fails=True)


def test_a_short_book_speaks_of_nothing_that_it_leaves_out(run, small_file):
    run("book", small_file, *BRIEF, "-o", "a.pdf")
    labels = {label for label, _ in bookmarks_of(Path("a.pdf").read_bytes())}
    assert "Gazetteer" in labels
    assert labels.isdisjoint(["The situation", "Factions", "In the streets", "Index"])
    printed = text("a.pdf")
    assert not re.search("The situation|Plan of|of the plan|A stub", printed)
    assert "This copy has no table for" in printed
    assert '"no-biomes"' in run("book", small_file, "--detail", "no-biome", fails=True)


def test_a_reprint_from_the_cache_is_the_same_as_a_whole_build(run, small_file, monkeypatch):
    run("book", small_file, *BRIEF, "-o", "a.pdf")
    campaign = load(small_file)
    campaign.hexes[campaign.start].note = "The mayor owes the party a goat."
    save(campaign, small_file)
    run("book", small_file, *BRIEF, "-o", "warm.pdf")
    monkeypatch.setenv("XDG_CACHE_HOME", str(small_file.with_name("empty")))
    run("book", small_file, "--detail", "least", "--jobs", "2", "-o", "cold.pdf")
    assert Path("warm.pdf").read_bytes() == Path("cold.pdf").read_bytes()
    assert "owes the party a goat" in text("warm.pdf")


def test_signatures_fold_into_page_order():
    assert sides(0, 8) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    assert sides(8, 12) == [(11, 8), (9, 10)]
    assert signatures(48) == [12]
    assert signatures(52) == [7, 6]
    assert signatures(132) == [7, 7, 7, 6, 6]


def test_a_booklet_has_two_small_pages_a_side_and_says_how_to_flip(run, small_file):
    said = run("book", small_file, "--players", "--booklet", "--paper", "a4", "-o", "a.pdf")
    assert "short edge" in said and "A4 sheets" in said
    printed = pages("a.pdf")
    assert len(printed) % 2 == 0
    assert (round(printed[0].width), round(printed[0].height)) == (842, 595)
    folios = [word for word in printed[1].head if word.isdigit()]
    assert folios == ["2", str(2 * len(printed) - 1)]


def test_a_print_shop_gets_an_interior_and_a_cover_in_one_piece(run, small_file):
    said = run("book", small_file, *BRIEF, "--bleed", "--spine", "0.5in", "-o", "a.pdf")
    title = bare(load(small_file).name)
    with pikepdf.open("a.pdf") as pdf:
        assert len(pdf.pages) % 4 == 0 and f"{len(pdf.pages)} pages of Letter" in said
        assert (str(pdf.Root.Lang), str(pdf.docinfo.Title)) == ("en", title)
        for page in pdf.pages:
            assert list(page.MediaBox) == list(page.BleedBox) == [0, 0, 630, 810]
            assert list(page.TrimBox) == [9, 9, 621, 801]
            assert "/Annots" not in page
    safe = 9 + HALF_INCH
    for folio, page in enumerate(pages("a.pdf"), 1):
        margins = (safe + 14.4, safe) if folio % 2 else (safe, safe + 14.4)
        assert page.outside(*margins, safe, safe) == []
    with pypdfium2.PdfDocument(Path("a-cover.pdf").read_bytes()) as cover:
        [sheet] = cover
        assert sheet.get_size() == (9 + 612 + 36 + 612 + 9, 810)
        # The back, the spine and the front, each less its margin of safety.
        for left, right in ((safe, 621 - 36), (621 + 9, 657 - 9), (657 + 36, 1269 - 36)):
            words = sheet.get_textpage().get_text_bounded(left, safe, right, 810 - safe)
            assert "".join(title.lower().split()) in "".join(words.lower().split())
        text = sheet.get_textpage()
        for at in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(at)
            if left > 657 and text.get_text_range(at, 1).strip():
                assert left >= 657 + 36 and right <= 1269 - 36
                assert bottom >= safe and top <= 810 - safe


def test_an_interior_is_not_replaced_without_its_cover(run, small_file):
    words = ("book", small_file, "--players", "--jobs", "1", "-o", "a.pdf")
    run(*words, "--bleed")
    run(*words)
    assert "no spine" in run(*words, "--bleed")
    before = Path("a.pdf").read_bytes()
    Path("a-cover.pdf").unlink()
    Path("a-cover.pdf").mkdir()
    assert "a-cover.pdf" in run(*words, "--bleed", "--mono", fails=True)
    assert Path("a.pdf").read_bytes() == before


def test_a_gms_text_stays_text(run, small_file):
    campaign, typed = load(small_file), '<img src="x"> {{ 7*7 }} & =1+1 <!-- block --> Ωж'
    cell = campaign.hexes[campaign.start]
    cell.name = cell.entry.summary = cell.note = campaign.name = typed
    save(campaign, small_file)
    run("book", small_file, "--detail", "no-biomes,no-ways", "--jobs", "1", "-o", "a.pdf")
    assert text("a.pdf").replace(" ", "").count(typed.replace(" ", "")) >= 5


def test_templates_of_ones_own_stand_in_for_ours(run, small_file, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/heading.html").write_text("<h1>Ye {{ title }}</h1>")
    words = ("book", small_file, "--players", "--templates", "mine", "--jobs", "1", "-o", "a.pdf")
    run(*words)
    assert "Ye The country" in text("a.pdf")
    (tmp_path / "mine/head.html").write_text("{{ nonsense }}")
    assert "nonsense" in run(*words[:-1], "b.pdf", "--templates", tmp_path / "mine", fails=True)


def test_a_book_without_regions_has_a_d12_for_each_biome(run, tmp_path):
    campaign = world("sweep 0", columns=12, rows=9, regions=0)
    save(campaign, tmp_path / "a.toml")
    run("book", "a.toml", *BRIEF, "-o", "a.pdf")
    biomes = {campaign.hexes[place].biome for place in campaign.land()}
    assert text("a.pdf").count("The country itself.") == len(biomes)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["none.toml"], "none.toml"),
        (["small.toml", "-o", "a.doc"], ".pdf"),
        (["small.toml", "--booklet", "-o", "pages"], ".pdf"),
        (["small.toml", "-o", "small.toml/a.pdf"], "Cannot write"),
        (["small.toml", "--size", "9x9"], "--size cannot be used with a FILE"),
        (["small.toml", "--booklet", "--bleed"], "--bleed cannot be used with --booklet"),
        (["small.toml", "--spine", "9mm"], "--spine cannot be used with a book that has no"),
        (["small.toml", "--bleed", "--spine", "9"], "0.4in or 10mm"),
        (["--changed"], "Name a FILE"),
    ],
)
def test_a_mistake_gets_one_message_and_leaves_nothing(run, small_file, tmp_path, words, said):
    assert said in run("book", *words, fails=True)
    assert list(tmp_path.iterdir()) == [small_file]


def test_a_missing_pango_says_what_to_install(run, small_file, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    typeset.load_weasyprint.cache_clear()
    assert "apt-get install libpango" in run("book", small_file, fails=True)
