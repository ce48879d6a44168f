"""Prints the table of docs/performance.md, and fails if a limit is missed.

python -m bench [JOB…]
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.app import timings
from bench.releases import BASELINE, Release, baseline_source, checkout_source
from bench.results import HEAD, Result
from bench.timing import MEGABYTE, Cost
from generator.king.model.file import load, save
from generator.press.pdf import page_count

SEED = "--seed bench"
TEN_TIMES, LARGEST = "100x60", "120x80"
MOST_MEGABYTES = 1500
RUNS = "abc"
"""A short job runs once under each of these names, and its best time counts. On a shared machine
the same work takes up to a third longer from one minute to the next, and never less than its cost.
"""


def _best_of_each(now: Release, old: Release, line: str) -> tuple[Cost, Cost]:
    """The two take turns. ``{run}`` is the name of the run, which leaves its own cache."""
    command = line.split()[0]
    costs = [
        [one.run(line.format(run=run), f"{command}-{run}") for one in (now, old)] for run in RUNS
    ]
    ours, theirs = map(min, zip(*costs, strict=True))
    return ours, theirs


def world(now: Release, old: Release) -> Iterator[Result]:
    ours, theirs = _best_of_each(now, old, f"new world-{{run}}.toml {SEED}")
    yield Result(f"`new`, against {BASELINE}", ours.seconds, "s", theirs.seconds, 2)


def book(now: Release, old: Release) -> Iterator[Result]:
    cold, theirs = _best_of_each(now, old, f"book {SEED} -o {{run}}.pdf --jobs 1")
    pdf, old_pdf = ((one.folder / "a.pdf").read_bytes() for one in (now, old))
    yield Result(f"Seed to PDF, against {BASELINE}", cold.seconds, "s", theirs.seconds)
    yield Result("its pages", page_count(pdf), "pages", page_count(old_pdf))
    a_page = 1000 * cold.seconds / page_count(pdf), 1000 * theirs.seconds / page_count(old_pdf)
    yield Result("its time for each page", a_page[0], "ms", a_page[1], 0.7)
    yield Result("its size", len(pdf) / MEGABYTE, "MB", most=6)
    screen = min(now.run(f"book {SEED} -o screen-{run}.html --jobs 1") for run in RUNS)
    job = f"Seed to screen edition, against {BASELINE}'s PDF"
    yield Result(job, screen.seconds, "s", theirs.seconds, 0.33)
    yield from _reprints(now, cold)


def _reprints(now: Release, cold: Cost) -> Iterator[Result]:
    """Each edit is made on top of the last, so one full build checks what all left in the cache."""
    file = now.folder / "a.toml"
    first = load(file)
    start, region = first.start, max(first.regions, key=lambda key: len(first.hexes_of(key)))

    def change_a_want() -> None:
        campaign = load(file)
        next(iter(campaign.factions.values())).want = "To own every ferry on the river."
        save(campaign, file)

    def rename_the_world() -> None:
        campaign = load(file)
        campaign.name = "Benchland"
        save(campaign, file)

    edits: dict[str, Callable[[], object]] = {
        "a note": lambda: now.run(f"note a.toml {start} 'The party burned the ferry.'"),
        "a faction's Want": change_a_want,
        "renaming the starting town": lambda: now.run(f"rename a.toml {start} Benchwick"),
        "renaming the largest region": lambda: now.run(f"rename a.toml {region} Benchshire"),
        "renaming the world": rename_the_world,
    }
    for name, edit in edits.items():
        edit()
        again = min(now.run("book a.toml -o again.pdf --jobs 1", f"book-{run}") for run in RUNS)
        job = f"A reprint after {name}, against the cold book"
        yield Result(job, again.seconds, "s", cold.seconds, 0.25)
    now.run("book a.toml -o full.pdf")
    if (now.folder / "again.pdf").read_bytes() != (now.folder / "full.pdf").read_bytes():
        sys.exit("The reprint differs from a full build.")


def largest(now: Release, old: Release) -> Iterator[Result]:
    """Each works on the world that it makes itself."""
    for release in (now, old):
        release.run(f"new largest.toml {SEED} --size {LARGEST}")
    jobs = {"A note": "note largest.toml 60,40 {run}", "A route": "route largest.toml 50,35 70,45"}
    for job, line in jobs.items():
        ours, theirs = _best_of_each(now, old, line)
        yield Result(
            f"{job} on {LARGEST}, against {BASELINE}", ours.seconds, "s", theirs.seconds, 0.5
        )


def hexes(now: Release, _: Release) -> Iterator[Result]:
    jobs = {"`new`": f"new {{0}}.toml {SEED} --size {{0}}", "The book": "book {0}.toml --jobs 1"}
    for job, line in jobs.items():
        small, large = (now.run(line.format(size)) for size in ("30x20", TEN_TIMES))
        yield from _tenfold(f"{job} on {TEN_TIMES}, against 30x20", small, large)


def sheets(now: Release, old: Release) -> Iterator[Result]:
    line = f"kingdom sheets {SEED} -o k.pdf --jobs 1 --count "
    ours, theirs = now.run(line + "200"), old.run(line + "200")
    yield Result(f"200 Kingdom sheets, against {BASELINE}", ours.seconds, "s", theirs.seconds, 0.4)
    yield from _tenfold("2,000 sheets, against 200", ours, now.run(line + "2000"))


def merge(now: Release, _: Release) -> Iterator[Result]:
    """With one job, the process that merges the sheets has also printed them."""
    most = now.run(f"kingdom sheets {SEED} -o k.pdf --jobs 1 --count 10000")
    yield Result("Printing and merging 10,000 sheets", most.megabytes, "MB", most=400)


def app(now: Release, _: Release) -> Iterator[Result]:
    now.run(f"new app.toml {SEED}")
    for job, seconds, most in timings(now.folder / "app.toml"):
        yield Result(job, seconds, "s", most=most)


def _tenfold(job: str, small: Cost, large: Cost) -> Iterator[Result]:
    yield Result(job, large.seconds, "s", small.seconds, 10)
    yield Result("its memory", large.megabytes, "MB", most=MOST_MEGABYTES)


JOBS: dict[str, Callable[[Release, Release], Iterator[Result]]] = {
    job.__name__: job for job in (world, book, largest, hexes, sheets, merge, app)
}


def main(names: list[str]) -> int:
    if unknown := set(names) - JOBS.keys():
        sys.exit(f"There is no job {min(unknown)}. Choose from: {' '.join(JOBS)}.")
    missed = False
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        old = Release(baseline_source(folder / BASELINE), folder / "old")
        now = Release(checkout_source(folder / "checkout"), folder / "now")
        print(HEAD)
        for result in (result for name in names or JOBS for result in JOBS[name](now, old)):
            print(result, flush=True)
            missed |= result.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
