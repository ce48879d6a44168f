"""What every part of the book works from: the campaign, its rules, and a way to make blocks."""

import re
from collections.abc import Collection
from functools import cached_property, partial
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from generator.core.errors import HexbookError, did_you_mean
from generator.king.books.views.parts import NOT_WRITTEN, Illustration, TextRun, ViewSection, runs
from generator.king.books.views.viewer import Viewer
from generator.king.maps.arms import shield_svg
from generator.king.maps.heraldry import Arms
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare
from generator.king.model.references import refer
from generator.king.rules import daggers, wording
from generator.press import cache
from generator.press.blocks import LINK_SCHEME, Block, Chapter, Frame, Start
from generator.press.compose import heading
from generator.press.direct_svg import direct
from generator.press.paper import PrintOptions
from generator.press.templating import render, stylesheet

PARTS = (
    "situation",
    "stubs",
    "plans",
    "towns",
    "prices",
    "dungeons",
    "factions",
    "cultures",
    "people",
    "bestiary",
    "foes",
    "treasure",
    "streets",
    "ways",
    "biomes",
    "reference",
    "time",
    "chronicle",
    "index",
)
LEVELS = {
    "full": (),
    "short": ("biomes", "streets", "plans"),
    "least": PARTS,
}
WITHOUT = "no-"


def left_out(detail: str) -> frozenset[str]:
    """The parts dropped by a list such as ``short`` or ``no-biomes,no-index``."""
    known = LEVELS | {WITHOUT + part: (part,) for part in PARTS}
    words = re.findall(r"[^\s,;]+", detail.lower())
    for word in words:
        if word not in known:
            hint = did_you_mean(word, known) or f" Choose from {', '.join(known)}."
            raise HexbookError(f'"{word}" is not a level of detail or a part to leave out.{hint}')
    return frozenset(part for word in words for part in known[word])


LINKED = (
    "place",
    "magic thing",
    "region",
    "faction",
    "way",
    "way below",
    "creature",
    "plot",
    "faith",
    "people",
)
MENTION = "mention/"
# A template that holds several blocks parts them with this. Escaping keeps it out of any prose.
NEXT_BLOCK = "<!-- block -->"


class BookContext:
    """Anchors are ids. A hex's is its coordinate, and ``mention/ID`` is a name's first use."""

    folder = "campaign"
    """Of its templates."""

    def __init__(
        self,
        campaign: Campaign,
        options: PrintOptions,
        without: Collection[str] = (),
        players: bool = False,
    ) -> None:
        self.viewer = Viewer(campaign, players, without)
        self.without = without
        """The parts that this book leaves out, which no page may then speak of."""
        self.campaign = self.viewer.campaign
        self.options = options
        self.survey = self.viewer.survey
        self.resolver = self.viewer.resolver
        self.frame = Frame(options.paper)
        self._mentioned: dict[str, str] = {}
        """Each person's anchor, with their name as the template being filled first gave it."""

    @cached_property
    def css(self) -> str:
        return stylesheet(self.options, "book.css", "campaign/campaign.css")

    def html(self, template: str, **values: Any) -> str:
        return render(
            f"{self.folder}/{template}.html",
            self.options,
            campaign=self.campaign,
            survey=self.survey,
            without=self.without,
            prose=self.prose,
            name=self.name,
            bare=bare,
            words=wording,
            daggers=daggers,
            draw=self._draw,
            shield=self._shield,
            not_written=NOT_WRITTEN,
            **values,
        )

    def block(self, template: str, values: dict[str, Any], **layout: Any) -> Block:
        return self.blocks(template, values, **layout)[0]

    def blocks(self, template: str, values: dict[str, Any], **layout: Any) -> list[Block]:
        """A template's blocks. Anchors, bookmark and breaks go to the first.

        A person's mention goes to the block that names them, which may be on a later page.
        """
        self._mentioned.clear()
        first, *rest = filter(str.strip, self.html(template, **values).split(NEXT_BLOCK))

        def mentions(html: str) -> tuple[str, ...]:
            return tuple(anchor for anchor, name in self._mentioned.items() if name in html)

        layout["anchors"] = (*layout.get("anchors", ()), *mentions(first))
        shared = {
            key: layout[key] for key in ("space", "wide", "guide", "optional") if key in layout
        }
        return [
            Block(first, **layout),
            *(Block(html, anchors=mentions(html), **shared) for html in rest),
        ]

    def section(
        self, section: ViewSection, split: bool = False, frame: str = "", **layout: Any
    ) -> list[Block]:
        """A section of a view: one block, or if ``split`` one for each of its lines.

        Each block has ``frame`` as a class, for the stylesheet.
        """
        values = {"section": section, "split": split, "frame": frame}
        return self.blocks("section", values, **layout)

    def heading(self, title: str, part: str) -> Block:
        """A chapter's title, over its line from notes.html."""
        note = Markup(self.html("notes", part=part).strip())
        return heading(self.options, title, f"part/{part}", note)

    def chapter(
        self, title: str, part: str, blocks: list[Block], start: Start = "run on"
    ) -> Chapter | None:
        """Some blocks under a heading, or None if there are none."""
        return Chapter(title, [self.heading(title, part), *blocks], start) if blocks else None

    def prose(self, text: str | None, sentence: bool = True) -> Markup:
        """Stored prose as HTML, with its references filled in and linked."""
        return Markup("".join(map(self._run, runs(self.resolver, text or "", sentence))))

    def name(self, key: object, sentence: bool = False) -> Markup:
        """The linked name of an id or a hex."""
        return self.prose(refer(key), sentence)

    def _draw(self, illustration: Illustration) -> Markup:
        draw = partial(illustration.draw, self.frame.column_width(), self.options.mono)
        key = cache.fingerprint(illustration.source, repr(draw.args))
        return direct(cache.text(key, draw) if illustration.source else draw())

    def _shield(self, arms: Arms, width: float) -> Markup:
        draw = partial(shield_svg, arms, width, self.options.mono)
        return direct(cache.text(cache.fingerprint(repr(draw.args)), draw))

    def _run(self, run: TextRun) -> str:
        html = f"<i>{self._linked(run)}</i>" if run.italic else self._linked(run)
        return f"<b>{html}</b>" if run.bold else html

    def _linked(self, span: TextRun) -> str:
        text = str(escape(span.text)).replace("\n", "<br>")
        if span.kind == "person":
            self._mentioned.setdefault(MENTION + str(span.id), text)
        if span.id is None or span.kind not in LINKED:
            return text
        cited = span.kind == "place" and span.text.endswith(f"({span.id})")
        return f'<a{" class=place" * cited} href="{LINK_SCHEME}{quote(span.id)}">{text}</a>'
