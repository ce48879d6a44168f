"""How blocks are arranged on pages."""

import logging

from proofreading import pages_of

from generator.press.blocks import Block, Chapter
from generator.press.compose import compose
from generator.press.paper import PrintOptions
from generator.press.templating import stylesheet
from generator.press.typeset import Copy, typeset

OPTIONS = PrintOptions()


def block(word, height, **layout):
    return Block(f'<div style="height: {height}pt">{word}</div>', **layout)


def set_out(*chapters, **finish):
    pdf = compose("Test", chapters, stylesheet(OPTIONS, "book.css"), OPTIONS, **finish)
    return [page.text for page in pages_of(pdf)]


def test_a_heading_goes_over_with_what_follows_it():
    blocks = [block("a", 600), block("b", 600), block("head", 20, keep=True), block("c", 200)]
    assert set_out(Chapter("One", blocks)) == ["a b", "head c"]


def test_a_block_longer_than_a_column_runs_on_and_loses_nothing():
    lines = [f"line{number}" for number in range(200)]
    pages = set_out(Chapter("One", [Block("<br>".join(lines))]))
    assert len(pages) == 2 and " ".join(pages).split() == lines


def test_what_is_held_over_leaves_a_mark_and_heads_the_next_column():
    def entry(word, height):
        return block(word, height, stand_in=block(f"({word})", 10))

    blocks = [entry("a", 450), entry("b", 300), entry("c", 300), block("d", 100), entry("e", 600)]
    assert set_out(Chapter("One", blocks)) == ["a (b) (c) d b c", "e"]


def test_long_entries_wait_more_than_one_column_sooner_than_leave_gaps():
    entries = [block(word, 450, stand_in=block(f"({word})", 10)) for word in "abc"]
    fillers = [block(word, 150) for word in "xy"]
    assert set_out(Chapter("One", [*entries, *fillers])) == ["a (b) (c) x b y", "c"]


def test_an_appendix_never_overtakes_its_entry():
    entry = block("b", 400, stand_in=block("(b)", 10))
    plan = block("plan", 100, stand_in=Block("", space=0))
    blocks = [block("a", 450), entry, plan, block("c", 100), block("d", 600)]
    assert set_out(Chapter("One", blocks)) == ["a (b) c b plan", "d"]


def test_optional_blocks_never_start_a_page():
    extras = [block(word, 60, optional=True) for word in "xyz"]
    assert set_out(Chapter("One", [block("a", 690), block("b", 600), *extras])) == ["a b x"]


def test_a_spread_opens_on_the_left_and_spare_pages_are_ruled():
    first = Chapter("One", [block("a", 690), block("b", 690), block("c", 690)])
    second = Chapter("Two", [block("d", 20)], start="left")
    assert set_out(first, second, multiple_of=5) == ["a b", "c", "Notes", "d", "Notes"]


def test_a_spare_chapter_takes_only_a_page_that_would_be_blank():
    extras = [block(word, 400, optional=True) for word in "yz"]
    spare = Chapter("Spare", [block("x", 400), *extras], start="spare")
    one, spread = Chapter("One", [block("a", 20)]), Chapter("Two", [block("d", 20)], start="left")
    assert set_out(one, spare, spread) == ["a", "d"]
    assert set_out(one, one, spare, spread) == ["a", "a", "x y", "d"]


def test_a_line_is_never_broken_after_its_first_word():
    text = "Of two biomes the worse counts. A <b>forced</b> march costs"
    lines = (
        f'<p style="width: {width / 2}pt; break-after: page">{text}</p>'
        for width in range(240, 300)
    )
    pages = pages_of(typeset(Copy("".join(lines), stylesheet(OPTIONS))).pdf)
    assert all(page.words[0].baseline == page.words[3].baseline for page in pages)
    assert all(
        [word.text for word in page.words][6:9] == ["A", "forced", "march"] for page in pages
    )


def test_a_page_can_load_no_file(tmp_path, caplog):
    (tmp_path / "extra.css").write_text("p::after { content: 'leaked' }")
    link = f'<link rel="stylesheet" href="{(tmp_path / "extra.css").as_uri()}">'
    with caplog.at_level(logging.WARNING):
        proof = typeset(Copy(f"{link}<p>kept</p>", stylesheet(OPTIONS)))
    caplog.clear()
    assert [word.text for word in pages_of(proof.pdf)[0].words] == ["kept"]
    assert "nothing but its own fonts" in proof.warnings[0]
