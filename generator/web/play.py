"""Running play: the pages that stand beside the map for travel, time, the party and painting."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, jsonify, request
from pydantic import ValidationError

from generator.core.errors import HexbookError
from generator.core.grid import Hex
from generator.core.streams import fresh_seed
from generator.core.words import listed
from generator.king.books.journey import wording
from generator.king.books.views.chronicle import chronicle_view
from generator.king.books.views.world import stakes_view
from generator.king.model.vocabulary import Biome
from generator.king.play import journeys
from generator.king.play.chronicle import party_hex
from generator.king.rules.calendar import date_of
from generator.king.rules.journey.course import Orders
from generator.king.rules.pace import Mode
from generator.king.rules.party import Activity, Party, Talent
from generator.king.rules.party_file import PARTY
from generator.king.rules.routes import NoRouteError, plan_routes
from generator.storage.documents import editing
from generator.storage.problems import explained, place
from generator.web.actions import action
from generator.web.editing import report
from generator.web.forms import FormError, flat, forms, nested, row_numbers
from generator.web.open_campaign import OpenCampaign
from generator.web.replies import html, posted
from generator.web.workspace import workspace

routes = Blueprint("play", __name__, url_prefix="/campaign/<name>")
PAGES = ("travel", "clocks", "party", "paint")


def page(opened: OpenCampaign, address: str) -> str:
    now = opened.now()
    campaign, viewer = now.campaign, now.edition.viewer
    values: dict[str, Any] = {"today": date_of(campaign.day, campaign.house)}
    if address == "clocks":
        values |= {"clocks": stakes_view(viewer), "chronicle": chronicle_view(viewer)}
    elif address == "paint":
        values |= {"biomes": list(Biome)}
    else:
        values |= {"party_at": party_place(opened), "party": None, "problem": None}
        try:
            values["party"] = journeys.find_party(opened.path).party
        except HexbookError as error:
            values["problem"] = workspace().folder.told(error)
    return now.edition.shell(
        f"web/play/{address}.html",
        here=address,
        marks=lambda _: "",
        action=action,
        forms=forms("play"),
        wording=wording,
        **values,
    )


def party_place(opened: OpenCampaign) -> Hex:
    """By the party's own file, unless that is broken or belongs to another map."""
    campaign = opened.now().campaign
    with suppress(HexbookError):
        position = journeys.find_party(opened.path).party.position
        if position and position.at in campaign.hexes:
            return position.at
    return party_hex(campaign)


@routes.post("/travel")
def travel(name: str) -> Response:
    """Plan the routes or, by the button that was pressed, play one day or the whole way."""
    opened, asked = workspace().campaign(name), forms("play")["travel"].read(posted())
    start, goal = asked.pop("start", str(party_place(opened))), asked.pop("goal")
    try:
        if request.form.get("play") in ("day", "all"):
            return _play(opened, start, goal, asked)
        return _plan(opened, start, goal, Orders(**asked).mode)
    except NoRouteError as error:
        advice = f" Try going by another way: {listed(error.modes, 'or')}." if error.modes else ""
        raise FormError([("goal", f"{error}{advice}")]) from None


def _plan(opened: OpenCampaign, start: str, goal: str, mode: Mode) -> Response:
    now = opened.now()
    ways = plan_routes(now.campaign, start, goal, mode)
    shown = html("play/routes", ways=ways, wording=wording, words=now.edition.viewer.resolver)
    return jsonify(html={"#journey": shown}, planned=True)


def _play(opened: OpenCampaign, start: str, goal: str, asked: dict[str, Any]) -> Response:
    campaign, party = opened.now().campaign, journeys.find_party(opened.path).party
    season = date_of(campaign.day, campaign.house).season
    orders = Orders(
        **{"season": season, **asked}, days=1 if request.form["play"] == "day" else None
    )
    trip = journeys.plan_trip(campaign, party, start=start, goal=goal, orders=orders)
    journey = journeys.travel(trip, fresh_seed())
    # The log is put into words first, since keeping it may retire the rows that it met.
    log = opened.now().edition.shell("web/play/log.html", journey=journey, wording=wording)
    account = opened.change(opened.keep_party(request.form["version"]), journeys.keep(journey))
    return jsonify(html={"#journey": log, "#report-body": report(account)})


@routes.get("/party")
def party_form(name: str) -> Response:
    opened = workspace().campaign(name)
    version, party = opened.version, journeys.find_party(opened.path).party
    shown = html(
        "play/party-form",
        forms=forms("play"),
        values=flat(party.model_dump(mode="json")),
        rows=len(party.travelers),
        lists={"activities": list(Activity), "talents": list(Talent)},
        version=version,
    )
    return jsonify(form=shown)


@routes.post("/party")
def change_party(name: str) -> Response:
    opened = workspace().campaign(name)
    party = _party_as_typed(journeys.find_party(opened.path).party)
    version = opened.keep_party(request.form["version"])
    with opened.changing(version), editing(PARTY, opened.party_path) as draft:
        draft.value = party
    return jsonify({})


def _party_as_typed(saved: Party) -> Party:
    """What the form does not ask, such as the party's position, stays as it was saved."""
    specs, typed = forms("play"), posted()
    asked = {field.name for field in specs["party"].fields}
    data = saved.model_dump(mode="json", exclude=asked)
    data |= {"fire": False, "travelers": []}  # a box that is not ticked is not sent
    data |= specs["party"].read(typed)
    numbers = row_numbers(typed, "travelers")
    for number in numbers:
        data["travelers"].append(nested(specs["travelers"].read(typed, f"travelers[{number}].")))
    try:
        return Party.model_validate(data)
    except ValidationError as error:
        found = []
        for keys, what, *_ in explained(error, Party, data):
            if keys[:1] == ("travelers",) and keys[1:]:
                keys = ("travelers", numbers[int(keys[1])] - 1, *(keys[2:] or ["name"]))
            found.append((place(keys), what))
        raise FormError(found) from None
