"""Cuts one-shots from a campaign, which is left as it was."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from generator.core.errors import HexbookError
from generator.core.streams import stream
from generator.core.words import listed
from generator.king.library.author import Author
from generator.king.library.loading import Library
from generator.king.library.oneshot_schema import OneShot, OneShotKind
from generator.king.model.campaign import Campaign
from generator.king.model.hexes import Rumor
from generator.king.model.references import cited_hexes
from generator.king.model.secrets import SecretFinder
from generator.king.model.vocabulary import FactionType
from generator.king.worldgen.foes import add_foes
from generator.king.worldgen.oneshot.adventure import Adventure, Opposition
from generator.king.worldgen.oneshot.encounters import roll_in_advance
from generator.king.worldgen.oneshot.locales import Locale, Scout
from generator.king.worldgen.oneshot.options import OneShotOptions, all_kinds
from generator.king.worldgen.oneshot.sides import choose_sides, possible_sides
from generator.king.worldgen.oneshot.story import Teller
from generator.king.worldgen.oneshot.travelers import recruits

RUMORS_OF_THE_WORLD = 2
# What a card has room for.
LONGEST_RUMOR = 200


def adventures(
    campaign: Campaign, library: Library, wishes: OneShotOptions, seed: str
) -> Iterator[Adventure]:
    """One after another, without end. Every kind is used before any comes again."""
    chooser = Author(campaign, library, seed)
    survey = chooser.survey
    scout = Scout(survey, wishes)
    for number, (kind, plot) in enumerate(_running_order(chooser, wishes), 1):
        rng = stream(seed, "one-shot", number)
        locale = scout.find(kind.course, rng)
        sides = choose_sides(survey, plot, locale, wishes, rng)
        author = Author(_copy(campaign, locale), library, f"{seed}/one-shot/{number}")
        teller = Teller(author, kind.course, plot, locale, sides, wishes)
        told = teller.plot()
        yield Adventure(
            campaign=author.campaign,
            seed=seed,
            wishes=wishes,
            kind=kind,
            title=rng.choice(plot.title),
            plot=told,
            locale=locale,
            sides=sides,
            plan=teller.plan(told),
            foes=_opposition(author, plot, wishes.tier),
            rumors=_rumors(campaign, told, locale, rng),
            party=recruits(author, teller.cast, kind, told, wishes),
            rolled=roll_in_advance(survey, locale, rng),
        )


def _running_order(author: Author, wishes: OneShotOptions) -> Iterator[tuple[OneShotKind, OneShot]]:
    """The kinds in turn, each with the story that the engine has told least lately."""
    rng, setting = author.rng("one-shot", "order"), author.settings.anywhere()
    every_kind = all_kinds(author.library)
    kinds = [wishes.kind] if wishes.kind else rng.sample(every_kind, len(every_kind))
    stories = author.library.fitting(OneShot, "oneshots", setting)
    stories = [one for one in stories if any(one.kind == kind.name for kind in kinds)]
    playable = [one for one in stories if possible_sides(author.survey, one)]
    playable = _against_the_plot(author, wishes, playable) or playable
    if not stories:
        others = {one.kind for one in author.library.fitting(OneShot, "oneshots", setting)}
        way_out = f"Choose {listed(sorted(others), 'or')}." if others else "Leave out less."
        what = wishes.kind.name if wishes.kind else "one-shot"
        raise HexbookError(f"No {what} suits the premise's tone and `without`. {way_out}")
    if not playable:
        what = f"This {wishes.kind.name}" if wishes.kind else "A one-shot"
        menace = all(one.is_against_a_menace for one in stories)
        needs = "a menace and another faction" if menace else "two factions"
        raise HexbookError(f"{what} needs {needs}, which this campaign does not have.")
    for kind in cycle(kinds):
        own = [one for one in playable if one.kind == kind.name]
        if story := author.memory.choose(own, rng, lambda _: True, weigh=author.weigh):
            yield kind, story


def _against_the_plot(
    author: Author, wishes: OneShotOptions, stories: list[OneShot]
) -> list[OneShot]:
    """The stories whose foes the asked-for plot's menace could play, or else its factions."""
    campaign = author.campaign
    keys = campaign.plots[wishes.plot].factions if wishes.plot else []
    types = {campaign.factions[key].type for key in keys}
    types = {FactionType.MENACE} & types or types
    return [one for one in stories if types.intersection(one.foes)]


def _copy(campaign: Campaign, locale: Locale) -> Campaign:
    """Only what an adventure writes to is copied: the goal's hex, the people and the foes.

    The goal is hidden, so that having crossed its hex does not put the site on the players' map.
    """
    site = campaign.hexes[locale.goal].model_copy(update={"entry": None, "hidden": True})
    hexes = campaign.hexes | {locale.goal: site}
    lists = {"people": dict(campaign.people), "foes": dict(campaign.foes)}
    return campaign.model_copy(update={"hexes": hexes, **lists})


def _opposition(author: Author, plot: OneShot, tier: int) -> list[Opposition]:
    tiers = {"lesser": max(1, tier - 1), "tier": tier, "greater": min(5, tier + 1)}
    return [
        Opposition(one.met, *add_foes(author, [one], tiers[one.rank], plot.id))
        for one in plot.opponents
    ]


def _rumors(campaign: Campaign, plot: OneShot, locale: Locale, rng: Random) -> list[Rumor]:
    """The plot's own, and what is said of the places on the map, those on the routes first."""
    hexes = campaign.hexes
    shown = [x for x in locale.land(campaign) if not (hexes[x].stronghold or hexes[x].hidden)]
    secrets = SecretFinder.for_rumors(campaign)
    talk = [
        entry.talk
        for place in shown
        if not campaign.is_settled(place)
        if place != locale.home and (entry := hexes[place].entry) and entry.talk
        if set(cited_hexes(entry.talk.text)) <= set(shown) - {locale.goal}
        if len(entry.talk.text) <= LONGEST_RUMOR and not secrets.found_in(entry.talk.text)
    ]
    own = [Rumor(text=one.text, truth=one.truth) for one in plot.rumors]
    rumors = [*own, *talk[:RUMORS_OF_THE_WORLD]]
    return rng.sample(rumors, len(rumors))
