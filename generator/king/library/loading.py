"""Loads the library: Hexbook's own files, and then a GM's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar, cast

from pydantic import Field

from generator.core.data import Model
from generator.core.errors import HexbookError
from generator.core.streams import digest
from generator.king.library import schema, tags, town_schema
from generator.king.library.chronicle_schema import Tiding, UpheavalPiece
from generator.king.library.dungeon_schema import DungeonTheme, Interior
from generator.king.library.oneshot_schema import OneShot, OneShotKind
from generator.king.library.plot_schema import PlotPiece
from generator.king.library.schema import Line, Piece, Situation
from generator.king.model.vocabulary import Biome
from generator.storage.problems import checked
from generator.storage.reading import parse_toml, read_toml

P = TypeVar("P", bound=Piece)


class LibraryFile(Model):
    """One file of the library."""

    lines: list[schema.Lines] = Field(default=[])
    situations: list[schema.Situation] = Field(default=[])
    areas: list[schema.StockArea] = Field(default=[])
    factions: list[schema.Card] = Field(default=[])
    menaces: list[schema.Menace] = Field(default=[])
    holds: list[schema.Hold] = Field(default=[])
    creatures: list[schema.CreaturePiece] = Field(default=[])
    magic: list[schema.MagicPiece] = Field(default=[])
    founders: list[schema.FoundersPiece] = Field(default=[])
    falls: list[schema.FallPiece] = Field(default=[])
    conflicts: list[schema.ConflictPiece] = Field(default=[])
    nows: list[schema.NowPiece] = Field(default=[])
    weather: list[schema.WeatherPiece] = Field(default=[])
    goods: list[schema.Goods] = Field(default=[])
    styles: list[schema.Style] = Field(default=[])
    courts: list[schema.CommonCourt] = Field(default=[])
    faiths: list[schema.FaithPiece] = Field(default=[])
    peoples: list[schema.PeoplePiece] = Field(default=[])
    plots: list[PlotPiece] = Field(default=[])
    dungeons: list[DungeonTheme] = Field(default=[])
    interiors: list[Interior] = Field(default=[])
    quarrels: list[PlotPiece] = Field(default=[])
    blank_cards: list[schema.BlankCard] = Field(default=[])
    blank_places: list[schema.Situation] = Field(default=[])
    sitings: list[schema.Siting] = Field(default=[])
    tidings: list[Tiding] = Field(default=[])
    upheavals: list[UpheavalPiece] = Field(default=[])
    places: list[town_schema.PlacePiece] = Field(default=[])
    plot_ties: list[town_schema.PlotTiePiece] = Field(default=[])
    districts: list[town_schema.DistrictPiece] = Field(default=[])
    hirelings: list[town_schema.HirelingPiece] = Field(default=[])
    leads: list[town_schema.LeadPiece] = Field(default=[])
    first_scenes: list[town_schema.FirstScenePiece] = Field(default=[])
    oneshots: list[OneShot] = Field(default=[])
    oneshot_kinds: list[OneShotKind] = Field(default=[])


class Library:
    """Pieces by id and by pool. A pool is a kind of piece, or one table of lines."""

    def __init__(self, pieces: Iterable[Piece], whole: "Library | None" = None) -> None:
        self.whole: Library = whole or self
        """The library that this one was tailored from. Nothing is ever written from that."""
        self.pieces = {piece.id: piece for piece in pieces}
        self._pools: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.pieces.values():
            self._pools[piece.id.partition("/")[0]].append(piece)
        self._on_ground = cache(self._find_on_ground)
        self._fitting = lru_cache(maxsize=4096)(self._find_fitting)

    def pool(self, kind: type[P], name: str) -> list[P]:
        """Every piece of a pool, in the order written."""
        return cast(list[P], self._pools[name])

    def fitting(self, kind: type[P], name: str, setting: tags.Setting) -> list[P]:
        """The pieces of a pool that would not contradict a place."""
        return cast(list[P], list(self._fitting(name, setting)))

    def _find_on_ground(self, name: str, biome: Biome) -> list[Piece]:
        return [piece for piece in self._pools[name] if biome in tags.biomes(piece.ground)]

    def _find_fitting(self, name: str, setting: tags.Setting) -> list[Piece]:
        return [
            piece
            for piece in self._on_ground(name, setting.biome)
            if not piece.needs or tags.all_met(piece.needs, setting.tags)
            if not piece.belongs_to or not setting.tags.isdisjoint(piece.belongs_to)
        ]

    def scene(self, origin: str | None) -> schema.Scene | None:
        """The scene that an entry was told from. A plot's part is ``plots/ID/PART``."""
        if origin and origin.startswith(("plots/", "quarrels/")):
            key, _, part = origin.rpartition("/")
            plot = self.pieces.get(key)
            parts = plot.parts if isinstance(plot, PlotPiece) else []
            return next((one for one in parts if one.id == part), None)
        piece = self.pieces.get(origin or "")
        inner = (getattr(piece, key, None) for key in ("seat", "lair", "court", "relic_site"))
        return next((one for one in (*inner, piece) if isinstance(one, schema.Scene)), None)

    def twins(self) -> dict[str, list[str]]:
        """For each situation that has a motif, all that have the same."""
        motifs = defaultdict(list)
        stories: list[Situation | PlotPiece] = [
            *self.pool(Situation, "situations"),
            *self.pool(PlotPiece, "plots"),
        ]
        for piece in stories:
            if piece.motif:
                motifs[piece.motif.casefold()].append(piece.id)
        return {key: keys for keys in motifs.values() for key in keys}


def load_library(folders: Iterable[Path] = ()) -> Library:
    """Our library with a GM's additions. A piece with the id of one of ours replaces it."""
    return Library([*_ours("pieces"), *(piece for folder in folders for piece in _theirs(folder))])


def premise_pieces() -> list[Piece]:
    """The pieces that are written around things of the GM's, and so serve only a premise."""
    return _ours("premise_pieces")


@cache
def _ours(folder: str) -> list[Piece]:
    paths = sorted(Path(__file__).with_name(folder).rglob("*.toml"))
    return _unique((path.name, parse_toml(path.read_text("utf-8"), path.name)) for path in paths)


def library_paths(folder: Path) -> list[Path]:
    """The files of a GM's library. Hidden ones, such as macOS's ``._*``, are not the GM's."""
    paths = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() == ".toml")
    if not paths:
        raise HexbookError(f"There are no .toml files in the library folder {folder}.")
    return paths


def _theirs(folder: Path) -> list[Piece]:
    return _unique((str(path), read_toml(path)) for path in library_paths(folder))


def _unique(library_files: Iterable[tuple[str, object]]) -> list[Piece]:
    homes: dict[str, str] = {}
    pieces = []
    for name, data in library_files:
        for piece in _unpacked(checked(LibraryFile, data, name)):
            if piece.id in homes:
                what = f'"{piece.text}"' if isinstance(piece, Line) else piece.id
                raise HexbookError(f"{name}: {what} is already in {homes[piece.id]}.")
            homes[piece.id] = name
            pieces.append(piece)
    return pieces


def _unpacked(library_file: LibraryFile) -> Iterator[Piece]:
    """Each piece, with its pool in its id. A line's id is its text's, so it survives a move."""
    for group in library_file.lines:
        for text in group.texts:
            key = f"{group.table}/{digest(text, *group.ground)}"
            yield group.model_copy(update={"id": key, "text": text, "texts": []})
    for pool, pieces in vars(library_file).items():
        for piece in pieces if pool != "lines" else ():
            piece.id = f"{pool}/{piece.id}"
            yield piece
