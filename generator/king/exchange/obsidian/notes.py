"""The notes of a vault: one for each view, and a home page, a map and a key to find them by."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from generator.core.grid import Hex
from generator.core.words import capitalized
from generator.king.books.maps.pages import one_sheet
from generator.king.books.views import foes, world
from generator.king.books.views.catalog import groups, keyed_hexes, view_of, view_of_hex
from generator.king.books.views.hexes import hex_title, key_facts
from generator.king.books.views.parts import HOUSE_FOOTNOTE, ThingView
from generator.king.books.views.players import known_ground
from generator.king.books.views.towns import prices_view
from generator.king.books.views.viewer import Viewer
from generator.king.exchange.obsidian import paths
from generator.king.exchange.obsidian.markdown import NoteWriter, bullets, escaped, table
from generator.king.maps.cartographer import Cartographer
from generator.king.maps.view import ALL_LAYERS
from generator.king.model.fields import bare
from generator.king.model.vocabulary import Rank
from generator.king.rules.wording import HOUSE
from generator.press.paper import PrintOptions


class VaultNote(NamedTuple):
    id: str
    """What it is about. This outlasts a change of name, and so of path."""
    path: str
    properties: dict[str, str]
    """Its front matter. The values are KING's fixed words, never a GM's."""
    text: str
    pictures: dict[str, str]


def vault_notes(viewer: Viewer) -> Iterator[VaultNote]:
    where = paths.note_paths(viewer)

    def note(
        id: str, path: str, blocks: Callable[[NoteWriter], Iterable[str]], **properties: str
    ) -> VaultNote:
        writer = NoteWriter(viewer, where, path)
        text = "\n\n".join(filter(None, blocks(writer)))
        if HOUSE in text:
            text += f"\n\n{HOUSE_FOOTNOTE}"
        return VaultNote(id, path, properties, text, writer.pictures)

    pages = {paths.HOME: _home, paths.MAP: _map, paths.HEX_KEY: _hex_key}
    if viewer.campaign.conflicts:
        pages[paths.SECRETS] = _secrets
    yield from (note(path, path, blocks) for path, blocks in pages.items())
    for place in keyed_hexes(viewer):
        key = str(place)
        yield note(key, where[key], partial(_hex, place), **_hex_properties(viewer, place))
    for view in _views(viewer):
        faction = viewer.campaign.factions.get(view.id)
        properties = {"kind": view.kind} | ({"type": str(faction.type)} if faction else {})
        yield note(view.id, where[view.id], partial(NoteWriter.view, view=view), **properties)


def _views(viewer: Viewer) -> Iterator[ThingView]:
    """Those with a note of their own, but for hexes'. Conflicts share one."""
    for group, keys in groups(viewer).items():
        yield from (view_of(viewer, group, key) for key in keys if group != "conflicts")
    if viewer.campaign.ways_below:
        yield world.ways_below_view(viewer)
    if not viewer.players:
        yield from (world.country_view(viewer, one) for one in world.countries(viewer.campaign))
        yield world.weather_view(viewer)
        yield prices_view(viewer)
        yield foes.tiers_view(viewer)


def _home(writer: NoteWriter) -> Iterator[str]:
    viewer, campaign = writer.viewer, writer.viewer.campaign
    yield f"# {escaped(capitalized(bare(campaign.name)))}"
    yield f"!{writer.link('The map', paths.MAP_PICTURE)}"
    pages = {
        "The map, with hexes to click": paths.MAP,
        "Hex key": paths.HEX_KEY,
        "Secrets and clues": paths.SECRETS if campaign.conflicts else None,
        "The ways below": paths.BELOW if campaign.ways_below else None,
    }
    yield bullets(writer.link(text, path) for text, path in pages.items() if path)
    for section in world.situation_view(viewer).sections:
        yield from writer.section(section)
    lists: dict[str, Iterable[object]] = {
        "Settlements": campaign.living(),
        "Strongholds": [place for place, cell in campaign.hexes.items() if cell.stronghold],
        **{paths.folder_of(x): keys for x, keys in groups(viewer).items() if x != "conflicts"},
    }
    for heading, keys in lists.items():
        if names := bullets(map(writer.name, keys)):
            yield from (f"## {heading}", names)
    if not viewer.players:
        tables = [_d100(writer, one) for one in world.countries(campaign)]
        tables += [writer.link("Weather", paths.WEATHER), writer.link("By tier", paths.TIERS)]
        tables.append(writer.link("Prices", paths.PRICES))
        yield from ("## Tables", bullets(tables))


def _map(writer: NoteWriter) -> Iterator[str]:
    """Links inside a picture cannot be clicked, so each is an empty box laid over it.

    Obsidian follows an ``internal-link`` by its ``data-href``, and other editors by its ``href``.
    """
    viewer = writer.viewer
    cartographer = Cartographer(viewer.campaign, outlined=True, fog=viewer.players)
    size, margin = one_sheet(cartographer, ALL_LAYERS, PrintOptions())
    drawn = cartographer.plate_of(size, ALL_LAYERS, margin)
    writer.pictures[paths.MAP_PICTURE] = drawn.svg
    width, height = size.width + 2 * margin, size.height + 2 * margin

    def box(place: Hex) -> str:
        left, top, right, bottom = drawn.hexes[place]
        path, title = writer.paths[str(place)], " ".join(hex_title(viewer, place).split())
        style = (
            f"position:absolute;left:{left / width:.2%};top:{top / height:.2%};"
            f"width:{(right - left) / width:.2%};height:{(bottom - top) / height:.2%}"
        )
        target = f'href="{quote(path)}" data-href="{escape(path)}"'
        return f'<a class="internal-link" {target} title="{escape(title)}" style="{style}"></a>'

    yield "# The map"
    yield "In reading view, click a hex to open its note."
    picture = f'<img src="{paths.MAP_PICTURE}" alt="The map" style="display:block;width:100%">'
    yield "\n".join(['<div style="position:relative">', picture, *map(box, drawn.hexes), "</div>"])


def _hex_key(writer: NoteWriter) -> Iterator[str]:
    viewer, campaign = writer.viewer, writer.viewer.campaign

    def facts(place: Hex) -> str:
        if viewer.players:
            return known_ground(viewer, place) or "Unexplored"
        return escaped(key_facts(viewer, place))

    yield "# Hex key"
    head = ["Hex", "Ground" if viewer.players else f"Ground{HOUSE}, region and zone"]
    for col in range(1, campaign.columns + 1):
        places = (Hex(col, row) for row in range(1, campaign.rows + 1))
        yield from (f"## Column {col}", table(head, ((writer.name(x), facts(x)) for x in places)))


def _hex(place: Hex, writer: NoteWriter) -> Iterator[str]:
    """The view, and then the notes that a book would have the reader turn to."""
    viewer, cell = writer.viewer, writer.viewer.campaign.hexes[place]
    yield from writer.view(view_of_hex(viewer, place))
    country = world.RUINS if cell.rank is Rank.RUIN else cell.biome
    around = ", ".join(map(writer.name, viewer.campaign.neighbors(place)))
    row_8 = "" if viewer.players else f"**Row 8:** {_d100(writer, country)}"
    if links := bullets([row_8, around and f"**Next to:** {around}"]):
        yield from ("## See also", links)


def _hex_properties(viewer: Viewer, place: Hex) -> dict[str, str]:
    cell = viewer.campaign.hexes[place]
    known = {"kind": "hex", "hex": str(place), "biome": cell.biome}
    if viewer.players:
        return known
    return known | {"zone": viewer.survey.reads(place).zone, "depth": cell.depth}


def _secrets(writer: NoteWriter) -> Iterator[str]:
    yield "# Secrets and clues"
    for key in writer.viewer.campaign.conflicts:
        yield from writer.view(world.conflict_view(writer.viewer, key), level=2)


def _d100(writer: NoteWriter, country: str) -> str:
    return writer.link(country.capitalize(), writer.paths[f"d100/{country}"])
