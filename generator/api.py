"""The public API: plain values in, and a campaign, bytes or plain data out."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from generator.core.errors import HexbookError
from generator.core.words import listed
from generator.king.books.campaign.book import gm_volume
from generator.king.books.campaign.players import players_volume
from generator.king.books.journey.json_export import journey_json, routes_json
from generator.king.books.journey.pages import print_journey, print_ways
from generator.king.books.maps import printing as maps
from generator.king.books.news import printing as news
from generator.king.books.oneshot.workflow import PackPdfs, cut_adventures, pack_pdfs
from generator.king.exchange.json_export import as_document
from generator.king.library.author import pieces_used
from generator.king.library.loading import Library, load_library
from generator.king.model import file
from generator.king.model.campaign import Campaign
from generator.king.model.references import Resolver
from generator.king.model.vocabulary import Climate, Land
from generator.king.play import edit, journeys, operations, saving
from generator.king.play.account import Account
from generator.king.play.edit import Operation
from generator.king.play.errors import ProtectedError
from generator.king.play.wording import describe
from generator.king.rules import party_file
from generator.king.rules.journey.course import Orders
from generator.king.rules.pace import Mode
from generator.king.rules.routes import Aim, plan_routes
from generator.king.rules.stat_lines import read_choice, with_stats
from generator.king.worldgen.options import WorldOptions
from generator.king.worldgen.premise.reading import PremiseError, read_premise
from generator.king.worldgen.recipe import generate
from generator.press.paper import PAPERS, PrintOptions
from generator.storage.documents import update
from generator.storage.writing import refuse_to_overwrite

__all__ = [
    "Account",
    "Campaign",
    "HexbookError",
    "PremiseError",
    "ProtectedError",
    "describe",
    "operations",
]

T = TypeVar("T")
Where = str | PathLike[str]
BOOK_PAPERS = {name: PAPERS[name] for name in ("letter", "a4", "a5", "half-letter")}
SHEET_PAPERS = {name: PAPERS[name] for name in ("letter", "a4")}


@dataclass(frozen=True)
class TravelReport:
    """A route or a journey."""

    data: dict[str, Any]
    """What the command prints with ``--json``."""
    _print: Callable[[PrintOptions], bytes] = field(repr=False, compare=False)

    def pdf(self, *, paper: str = "letter", mono: bool = False) -> bytes:
        """The same on paper, under a map with the way drawn on it."""
        return self._print(PrintOptions(_chosen(paper, BOOK_PAPERS), mono))


def new_campaign(
    seed: str,
    *,
    columns: int | None = None,
    rows: int | None = None,
    land: str | None = None,
    climate: str | None = None,
    regions: int | None = None,
    libraries: Iterable[Where] = (),
    avoid: Iterable[Campaign] = (),
    premise: Where | Mapping[str, Any] | None = None,
    tone: str | None = None,
) -> Campaign:
    """The world that ``hexbook new`` makes with the same seed and options.

    ``premise`` is a file, the name of one of ours, or data in the file's shape.
    """
    ground = None if land is None else _chosen(land, {one.value: one for one in Land})
    weather = None if climate is None else _chosen(climate, {one.value: one for one in Climate})
    library = load_library(map(Path, libraries))
    given = premise if premise is None or isinstance(premise, Mapping) else Path(premise)
    draft, used = read_premise(given, library, tone), pieces_used(avoid)
    return generate(
        seed, WorldOptions.around(draft, (columns, rows), ground, weather, regions, used), library
    )


def load_campaign(path: Where) -> Campaign:
    """Read a campaign file. The error lists every mistake in it."""
    return file.load(Path(path))


def save_campaign(campaign: Campaign, path: Where, *, force: bool = False) -> None:
    """Write a campaign file, atomically. Only ``force`` replaces one, keeping its comments."""
    refuse_to_overwrite(Path(path), force)
    update(file.CAMPAIGN, campaign, Path(path))


def apply(
    campaign: Campaign,
    *changes: Operation,
    seed: str | None = None,
    libraries: Iterable[Where] = (),
    force: bool = False,
) -> Account:
    """Run operations in memory. The account holds the new campaign; the old one is untouched."""
    return edit.apply(campaign, *changes, seed=seed, library=_loader(libraries), force=force)


def edit_file(
    path: Where,
    *changes: Operation,
    seed: str | None = None,
    libraries: Iterable[Where] = (),
    force: bool = False,
) -> Account:
    """Run operations on a file as the commands do: under its lock, keeping comments, with undo."""
    library = _loader(libraries)
    return saving.edit_file(Path(path), *changes, seed=seed, library=library, force=force)


def book_pdf(
    campaign: Campaign,
    *,
    paper: str = "letter",
    mono: bool = False,
    players: bool = False,
    jobs: int = 1,
    stats: Where | None = None,
) -> bytes:
    """The GM's book, or the players' edition. More than one job starts worker processes.

    Here and elsewhere, ``stats`` is ``osr``, ``5e``, ``none`` or the file of a stat table.
    """
    campaign = with_stats(campaign, read_choice(stats))
    options = PrintOptions(_chosen(paper, BOOK_PAPERS), mono, jobs=jobs)
    return (players_volume if players else gm_volume)(campaign, options).pdf()


def draw_map(
    campaign: Campaign,
    kind: str = "pdf",
    *,
    paper: str = "letter",
    mono: bool = False,
    players: bool = False,
    reveal: Iterable[str] = (),
    layers: Iterable[str] | None = None,
    dpi: int | None = None,
) -> bytes:
    """The map as a ``pdf``, ``svg`` or ``png``. ``reveal`` shows players more hexes or regions."""
    ending = _chosen(kind, {one.removeprefix("."): one for one in maps.ENDINGS})
    shown = None if layers is None else ",".join(_words(layers))
    request = maps.MapOptions(layers=shown, players=players, reveal=_words(reveal), dpi=dpi)
    if request.reveal and not players:
        raise HexbookError("Only the players’ map has anything to reveal.")
    if dpi is not None and (ending != ".png" or dpi < 1):
        raise HexbookError("Only a PNG has a dpi, and it is 1 or more.")
    return maps.make(campaign, ending, request, PrintOptions(_chosen(paper, PAPERS), mono)).content


def route(campaign: Campaign, start: str, goal: str, *, mode: str = "foot") -> TravelReport:
    """The fastest and the safest way between two hexes or named places."""
    way = _chosen(mode, {one.value: one for one in Mode})
    routes = plan_routes(campaign, start, goal, way)
    data = json.loads(routes_json(routes, Resolver(campaign)))
    return TravelReport(data, partial(print_ways, routes))


def travel(
    campaign: Campaign,
    start: str,
    goal: str,
    seed: str,
    *,
    party: Where | None = None,
    safest: bool = False,
    **orders: Any,
) -> TravelReport:
    """Play a journey, and save nothing. ``party`` is a party file.

    The ``orders`` are the command's: ``season``, ``mode``, ``forced_march``, ``stop``,
    ``when_lost``, ``outside``, ``walls`` and ``days``.
    """
    travelers = party_file.default_party() if party is None else party_file.load(Path(party))
    given = Orders(aim=Aim.SAFEST if safest else Aim.FASTEST, **orders)
    trip = journeys.plan_trip(campaign, travelers, start=start, goal=goal, orders=given)
    journey = journeys.travel(trip, seed)
    data = json.loads(journey_json(journey, seed, Resolver(campaign)))
    return TravelReport(data, partial(print_journey, journey, seed))


def oneshot_pdfs(
    campaign: Campaign,
    seed: str,
    *,
    at: str | None = None,
    kind: str | None = None,
    plot: str | None = None,
    tier: int = 2,
    hours: int = 3,
    party: int = 0,
    paper: str = "letter",
    mono: bool = False,
    libraries: Iterable[Where] = (),
    stats: Where | None = None,
) -> PackPdfs:
    """A one-shot's two documents, as ``gm`` and ``players``."""
    campaign = with_stats(campaign, read_choice(stats))
    options, library = PrintOptions(_chosen(paper, SHEET_PAPERS), mono), _loader(libraries)()
    [adventure] = cut_adventures(
        campaign, library, seed, at=at, kind=kind, plot=plot, tier=tier, hours=hours, party=party
    )
    return pack_pdfs(adventure, options)


def news_pdfs(
    campaign: Campaign,
    since: int,
    *,
    paper: str = "letter",
    mono: bool = False,
    libraries: Iterable[Where] = (),
) -> PackPdfs:
    """The GM's account of the days after ``since``, and the players' broadsheet."""
    options = PrintOptions(_chosen(paper, SHEET_PAPERS), mono)
    return news.news_pdfs(campaign, _loader(libraries)(), since, options)


def export(
    campaign: Campaign, *, players: bool = False, stats: Where | None = None
) -> dict[str, Any]:
    """What ``hexbook export`` writes as JSON: finished prose, and what travel reads."""
    return as_document(with_stats(campaign, read_choice(stats)), players)


def _loader(libraries: Iterable[Where]) -> Callable[[], Library]:
    return lambda: load_library(map(Path, libraries))


def _words(given: Iterable[str]) -> tuple[str, ...]:
    """One word stands for a list of one, and not for its letters."""
    return (given,) if isinstance(given, str) else tuple(given)


def _chosen(word: str, known: Mapping[str, T]) -> T:
    if word.lower() not in known:
        raise HexbookError(f'"{word}" is not one of {listed(known, "or")}.')
    return known[word.lower()]
