"""Printing and exporting: a form becomes a command line, and what that writes is shown."""

import io
import threading
import zipfile
from pathlib import Path
from typing import Any

import pypdfium2
from flask import Blueprint, Response, abort, jsonify, request, send_file

from generator.core.errors import HexbookError
from generator.press.typeset import load_weasyprint
from generator.web.folder import kind_of
from generator.web.forms import FormError, FormSpec, forms
from generator.web.jobs import PrintJob
from generator.web.replies import field_at_fault, form_named, html, posted
from generator.web.workspace import workspace

routes = Blueprint("printing", __name__, url_prefix="/print")
# Each format's label, and the ending that asks a command for it. A folder has none.
FORMATS = {
    "pdf": ("PDF", "pdf"),
    "pack": ("PDFs, for you and for the players", ""),
    "pages": ("SVG, a file to a page", ""),
    "svg": ("SVG", "svg"),
    "png": ("PNG", "png"),
    "html": ("Web page, for a tablet", "html"),
    "json": ("JSON", "json"),
    "csv": ("Hex key, as CSV", "csv"),
    "notes": ("Markdown notes, for Obsidian", ""),
}
PREVIEW_PIXELS = 1100
MOST_LISTED = 4
DAYS_OF_NEWS = 30
OPENING_LETTERS = 3000
# PDFium allows one thread at a time.
_pdfium = threading.Lock()


@routes.get("")
def page() -> str:
    folder, name = workspace().folder, request.args.get("file")
    kind = kind_of(folder.file(name)) if name else None
    offered = {key: spec for key, spec in forms("prints").items() if spec.of == kind}
    chosen = request.args.get("what", next(iter(offered), ""))
    spec = offered.get(chosen) or abort(404)
    lists = {"formats": {key: FORMATS[key][0] for key in spec.formats}, "regions": []}
    values = {}
    if name and kind == "campaign":
        campaign = workspace().campaign(name).now().campaign
        lists["regions"] = [region.name for region in campaign.regions.values()]
        values["since"] = max(campaign.day - DAYS_OF_NEWS, 0)
    return html(
        "print",
        file=name,
        kind=kind,
        offered=offered,
        chosen=chosen,
        lists=lists,
        values=values,
        no_pango=_pango_problem(),
    )


@routes.post("/<key>")
def start(key: str) -> Response:
    spec, wanted = form_named("prints", key), request.form.get("format", "")
    if wanted not in spec.formats:
        raise FormError([("format", "Choose one of these.")])
    options, operands = command_line(key, spec, spec.read(posted()))
    if spec.of:
        path = workspace().folder.file(request.form["file"])
        key, operands = f"{path.stem}-{key}", [str(path), *operands]
    job = workspace().jobs.start(spec.title, key, options, FORMATS[wanted][1], operands)
    return jsonify(job=job.id)


def command_line(key: str, spec: FormSpec, values: dict[str, Any]) -> tuple[list[str], list[str]]:
    """The command with its options, and its operands. No form has a field for a path.

    A value is joined to its option, and operands follow ``--``, so nothing typed is ever a flag.
    """
    options, operands, values = (spec.does or key).split(), [], values | spec.fixed
    for field in (one for one in spec.fields if one.name in values):
        value = values[field.name]
        if "\0" in str(value):
            raise FormError([(field.name, "This cannot be printed.")])
        # Some options also take a file, so only a listed word may pass.
        if isinstance(field.choices, list) and field.choices and value not in field.choices:
            raise FormError([(field.name, "Choose one of these.")])
        if field.positional:
            operands.append(values.pop(field.name))
        elif value == field.default:
            del values[field.name]
    for name, value in values.items():
        each = value if isinstance(value, list) else [value]
        options += [f"--{name}" if one is True else f"--{name}={one}" for one in each]
    return options, operands


@routes.get("/jobs")
def jobs() -> Response:
    return jsonify(jobs=list(map(_shown, workspace().jobs.all)))


def _shown(job: PrintJob) -> dict[str, Any]:
    state = job.state
    files = job.files() if state == "done" else {}
    card = html(
        "job",
        job=job,
        state=state,
        files=list(files),
        most_listed=MOST_LISTED,
        where=workspace().folder.told(job.output),
        previews={name: _preview(files[name]) for name in list(files)[:2]},
    )
    options = dict.fromkeys((x.name for one in forms("prints").values() for x in one.fields), "-")
    field = field_at_fault(job.problem, options) if state == "failed" else None
    return {
        "id": job.id,
        "state": state,
        "doing": job.doing,
        "percent": job.percent,
        "card": card,
        "problems": [{"field": field, "text": job.problem}] if state == "failed" else [],
    }


def _preview(path: Path) -> dict[str, Any]:
    """How to show a file: by its pages, as the picture that it is, or by its opening lines."""
    if path.suffix == ".pdf":
        with _pdfium, pypdfium2.PdfDocument(path) as document:
            return {"pages": len(document)}
    if path.suffix in (".json", ".csv", ".md"):
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return {"text": file.read(OPENING_LETTERS)}
    return {"picture": path.suffix in (".png", ".svg")}


@routes.post("/jobs/<key>/cancel")
def cancel(key: str) -> Response:
    if (job := _job(key)).state == "running":
        job.cancel()
    return jsonify({})


@routes.get("/jobs/<key>/files/<path:name>")
def file(key: str, name: str) -> Response:
    """A PDF opens in the browser. Any other is saved, so that none runs as one of our pages."""
    path = _job(key).files().get(name) or abort(404)
    response = send_file(path, as_attachment=path.suffix != ".pdf")
    if path.suffix == ".pdf":
        # The usual policy would also forbid the browser's own viewer.
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response


@routes.get("/jobs/<key>/pages/<int:number>/<path:name>")
def page_picture(key: str, number: int, name: str) -> Response:
    path, picture = _job(key).files().get(name), io.BytesIO()
    if not (path and path.suffix == ".pdf"):
        abort(404)
    with _pdfium, pypdfium2.PdfDocument(path) as document:
        sheet = document[number - 1] if 1 <= number <= len(document) else abort(404)
        image = sheet.render(scale=PREVIEW_PIXELS / max(sheet.get_size())).to_pil()
        image.save(picture, "PNG", compress_level=1)
    return Response(picture.getvalue(), mimetype="image/png")


@routes.get("/jobs/<key>/all.zip")
def archive(key: str) -> Response:
    job, content = _job(key), io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, path in job.files().items():
            packed.write(path, name)
    content.seek(0)
    return send_file(content, as_attachment=True, download_name=f"{job.output.name}.zip")


def _job(key: str) -> PrintJob:
    return workspace().jobs.find(key) or abort(404)


def _pango_problem() -> str | None:
    try:
        load_weasyprint()
    except HexbookError as error:
        return str(error)
    return None
