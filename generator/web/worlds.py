"""Starting a world: from a seed, a premise or a map, seen before it is kept."""

import re
import secrets
import tomllib
from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for
from werkzeug.exceptions import RequestEntityTooLarge

from generator.core.errors import HexbookError
from generator.core.streams import fresh_seed
from generator.core.words import capitalized
from generator.king.books.screen.drawings import draw_map
from generator.king.books.views.viewer import Viewer
from generator.king.exchange.chart import ImportOptions
from generator.king.exchange.importing import ImportedMap, import_map
from generator.king.exchange.readers.formats import MOST_JSON_BYTES
from generator.king.model.campaign import Campaign
from generator.king.model.fields import bare
from generator.king.model.file import save
from generator.king.worldgen.options import SIZES, WorldOptions, size_in
from generator.king.worldgen.premise.account import account_of_premise
from generator.king.worldgen.premise.form import accepted_words
from generator.king.worldgen.premise.reading import (
    EXAMPLES,
    TABLE_LISTS,
    PremiseError,
    example_names,
    read_premise,
)
from generator.king.worldgen.recipe import generate
from generator.storage.reading import MEGABYTE
from generator.web.forms import FormError, forms, nested, row_numbers
from generator.web.replies import html, posted
from generator.web.workspace import workspace

routes = Blueprint("worlds", __name__, url_prefix="/new")
PREVIEWS_KEPT = 8


@routes.get("")
def page() -> str:
    return html(
        "new-world",
        forms=forms("worlds"),
        lists=accepted_words(workspace().library()),
        examples={name: _introduced(name) for name in example_names()},
        source=request.args.get("source", "seed"),
        largest=MOST_JSON_BYTES,
    )


@routes.post("/preview")
def preview() -> Response:
    request.max_content_length = MOST_JSON_BYTES + MEGABYTE
    try:
        seed = request.form.get("seed", "").strip() or fresh_seed()
    except RequestEntityTooLarge:
        limit = f"This is larger than the limit of {MOST_JSON_BYTES // MEGABYTE} MB."
        raise FormError([("map", limit)]) from None
    if not seed.isprintable():
        raise FormError([("seed", "A seed must be printable text, on one line.")])
    campaign, remarks = _imported(seed) if _source() == "map" else (_generated(seed), [])
    previews, token = workspace().previews, secrets.token_hex(8)
    previews[token] = campaign
    for old in list(previews)[:-PREVIEWS_KEPT]:
        previews.pop(old, None)
    shown = html(
        "world-preview",
        title=capitalized(bare(campaign.name)),
        seed=seed,
        token=token,
        map=draw_map(Viewer(campaign)),
        remarks=remarks,
        wishes=list(account_of_premise(campaign, workspace().library())),
    )
    return jsonify(html={"#preview": shown})


@routes.post("/keep")
def keep() -> Response:
    campaign = workspace().previews.pop(request.form["token"], None)
    if campaign is None:
        raise HexbookError("This world is kept already, or was shown too long ago. Make it again.")
    path = workspace().folder.new_file(bare(campaign.name))
    save(campaign, path)
    return jsonify(go=url_for("campaign.shell", name=path.name))


def _source() -> str:
    return request.form.get("source", "seed")


def _generated(seed: str) -> Campaign:
    library = workspace().library()
    data, rows = _premise()
    try:
        return generate(seed, WorldOptions.around(read_premise(data, library)), library)
    except PremiseError as error:
        raise FormError((_field(one.key, rows), one.message) for one in error.found) from None


def _premise() -> tuple[dict[str, Any], dict[str, str]]:
    """The form as a premise, and the form's own name for each row, since empty ones are dropped."""
    specs, typed = forms("worlds"), posted()
    general = nested(specs["world"].read(typed))
    if _source() == "example":
        if (name := request.form.get("example")) not in example_names():
            raise FormError([("example", "Choose one of these.")])
        example = tomllib.loads((EXAMPLES / f"{name}.toml").read_text("utf-8"))
        return _merged(example, general), {}
    if _source() != "own":
        return general, {}
    data, rows = general, {}
    for part in ("premise", "land", "villain"):
        data = _merged(data, nested(specs[part].read(typed)))
    for table in TABLE_LISTS:
        for number in row_numbers(typed, table):
            if row := specs[table].read(typed, f"{table}[{number}]."):
                data.setdefault(table, []).append(row)
                rows[f"{table}[{len(data[table])}]"] = f"{table}[{number}]"
    return data, rows


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return under | over | {"land": under.get("land", {}) | over.get("land", {})}


def _field(key: str, rows: dict[str, str]) -> str:
    """The field for a key of a premise. That of a word in a list is the list's."""
    row, dot, rest = key.partition(".")
    if row in rows and not rest:
        return f"{rows[row]}.name"
    return re.sub(r"\[\d+\]$", "", rows.get(row, row) + dot + rest)


def _imported(seed: str) -> ImportedMap:
    upload, asked = request.files.get("map"), forms("worlds")["import"].read(posted())
    if not (upload and upload.filename):
        raise FormError([("map", "Choose the file of a map or a key.")])
    size = size_in(asked.get("grid", ""))
    if "grid" in asked and not size:
        raise FormError([("grid", f'"{asked["grid"]}" will not do: {SIZES}.')])
    corrections = tuple(asked.get("terrain", ()))
    options = ImportOptions(
        asked.get("title", ""), corrections, asked.get("numbering"), asked.get("lower"), size
    )
    try:
        return import_map(upload.read(), upload.filename, seed, workspace().library(), options)
    except HexbookError as error:
        raise FormError([("map", str(error))]) from None


def _introduced(example: str) -> tuple[str, str]:
    """A shipped premise's name, and the comment that opens its file."""
    text = (EXAMPLES / f"{example}.toml").read_text("utf-8")
    title = tomllib.loads(text).get("name", example.replace("-", " ").title())
    return capitalized(title), text.partition("\n")[0].removeprefix("# ")
