"""The GM's view of a plot: all that joins its places up. Each place's own story is its entry."""

from collections.abc import Iterator

from generator.core.grid import Hex
from generator.core.words import capitalized, listed, signed
from generator.king.books.views.chronicle import noted
from generator.king.books.views.parts import (
    Illustration,
    Paragraph,
    ParagraphStyle,
    ThingView,
    after,
    bold,
    fact,
    italic,
    line,
    names,
    section,
    sentences,
    stopped,
    unbroken,
    what,
)
from generator.king.books.views.viewer import Viewer
from generator.king.model.plots import Actor, Course, Plot, Step
from generator.king.model.references import escaped, refer
from generator.king.rules import wording

# The height of its map, as a share of the width, where no page decides it.
MAP_SHAPE = 0.7


def plot_view(viewer: Viewer, key: str) -> ThingView:
    plot = viewer.campaign.plots[key]
    state = ["The great plot."] * plot.great + [state_of(plot)] * plot.ended
    foiled = [line("If it is foiled", plot.foiled.text)] if plot.foiled else []
    sections = [
        section("summary", [what(sentences(*state, plot.text))]),
        section("map", [_map(viewer, plot)] if plot.parts else ()),
        section(
            "truth", [Paragraph(plot.secret), fact("Factions", names(plot.factions))], "The truth"
        ),
        section("actors", (_actor(viewer, one) for one in plot.actors), "Who wants what"),
        section("ways-in", (line("", one) for one in plot.ways_in), "Ways in"),
        section("clock", (_step(viewer, one) for one in plot.steps), "The clock"),
        section("sides", map(_course, plot.choices), "Sides to take"),
        section("endings", [*map(_course, plot.endings), *foiled], "How it may end"),
        noted(viewer, key),
        section("places", _places(viewer, key), "Its places"),
    ]
    return ThingView(key, "plot", plot_title(viewer, key), sections)


def state_of(plot: Plot) -> str:
    if plot.ended:
        return "It has been foiled." if plot.was_foiled else "It has ended."
    coming = plot.next_step
    taken = f"Steps taken: {sum(step.done for step in plot.steps)} of {len(plot.steps)}. "
    return f"{taken * plot.steps[0].done}Next step: day {coming.day}." if coming else ""


def plot_title(viewer: Viewer, key: str) -> str:
    plots = viewer.campaign.plots
    return f"{list(plots).index(key) + 1}. {capitalized(plots[key].name)}"


def leads(viewer: Viewer, plot: Plot) -> list[tuple[Hex, Hex]]:
    """The *leads* of a plot: from one of its places to another, by a hook that is still open."""
    places = list(dict.fromkeys(part.at for part in plot.parts))
    entries = ((place, viewer.campaign.hexes[place].entry) for place in places)
    found = []
    for place, entry in entries:
        if entry and not entry.hook_resolved:
            named = (Hex.match(span.id or "") for span in viewer.resolver.spans(entry.hook or ""))
            ends = dict.fromkeys([entry.hook_to, *named])
            found += [(place, end) for end in ends if end and end in places and end != place]
    return found


def _map(viewer: Viewer, plot: Plot) -> Illustration:
    def draw(width: float, mono: bool) -> str:
        from generator.king.maps.cartographer import Cartographer  # maps are slow to load

        cartographer = Cartographer(viewer.campaign, mono, outlined=True)
        places, arrows = [part.at for part in plot.parts], leads(viewer, plot)
        return cartographer.window(places, width, width * MAP_SHAPE, leads=arrows).svg

    return Illustration("Places and leads", draw)


def _actor(viewer: Viewer, actor: Actor) -> Paragraph:
    person = viewer.campaign.people[actor.person]
    where = f", at {refer(person.home)}" if person.home else ""
    where = where if person.alive else ", now dead"
    who = f"{bold(refer(actor.person, 'name'))}, {actor.role}{where}."
    return line("", sentences(who, italic("Wants:"), stopped(actor.wants)))


def _places(viewer: Viewer, key: str) -> Iterator[Paragraph]:
    plots = viewer.campaign.plots
    arrows = leads(viewer, plots[key])
    for part in plots[key].parts:
        ends = listed(f"({end})" for start, end in arrows if start == part.at)
        onward = ends and italic(f"Leads to {ends}.")
        yield line("", sentences(f"{refer(part.at)}: {stopped(part.role)}", onward))
    for one in plots[key].crossings:
        who = f"{refer(one.person)} of {refer(one.to)} matters at {refer(one.at)}"
        yield fact("Crosses", f"{refer(one.plot)}. {who}")


def _step(viewer: Viewer, step: Step) -> Paragraph:
    changes = "; ".join(_consequences(viewer, step))
    text = sentences(
        None if refer(step.at) in step.text else f"{refer(step.at)}.",
        step.text,
        changes and bold(f"{unbroken(capitalized(changes))}."),
        step.news and italic(after("News:", step.news)),
    )
    return Paragraph(text, f"Day {step.day}", ParagraphStyle.CHECK, done=step.done)


def _consequences(viewer: Viewer, step: Step) -> Iterator[str]:
    """What the rules read of a step."""
    key = viewer.survey.reads(step.at).region
    where = f" in {refer(key)}" if key else ""
    if step.now:
        figures = wording.effect(step.now)
        yield f"Now{where}: {escaped(step.now_name or 'a change')}" + f" ({figures})" * bool(
            figures
        )
    if step.unrest:
        yield f"unrest {signed(step.unrest)}{where * (not step.now)}"
    if step.crowns:
        has_it = not step.done and key and viewer.campaign.regions[key].ruler == step.crowns
        yield f"rule{where} {'stays with' if has_it else 'passes to'} {refer(step.crowns)}"
    if step.corrupts:
        yield "the hex is Corrupted"
    if step.lost:
        yield "the settlement is a ruin"
    if step.dies:
        dead = listed(refer(one, "name") for one in step.dies)
        yield f"{dead} {'die' if len(step.dies) > 1 else 'dies'}"


def _course(course: Course) -> Paragraph:
    return line(escaped(course.name), course.text)
