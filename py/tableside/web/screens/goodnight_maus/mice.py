"""A mouse's saves, weapons, spells, rests and levels."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from tableside.english import listed, percent
from tableside.games.common import ids
from tableside.games.common.adventurer.chances import Edge
from tableside.games.common.adventurer.moves import ChangeItem, FullRest, ShortRest
from tableside.games.common.adventurer.state import Ability, Item, Sort
from tableside.games.common.ids import Id
from tableside.games.common.log import odds_of
from tableside.games.goodnight_maus import moves as m
from tableside.games.goodnight_maus.inventory import grit
from tableside.games.goodnight_maus.mausritter import hindered
from tableside.games.goodnight_maus.mice import long_rests, may_level, most_power, xp_for
from tableside.web.flows import companions
from tableside.web.flows.adventurer import sheet
from tableside.web.screens.goodnight_maus.kit import Maus
from tableside.web.shell.page import Page
from tableside.web.widgets import charts
from tableside.web.widgets.controls import button, choice, titled
from tableside.web.widgets.layout import named, note, row, shown_name, trouble
from tableside.web.widgets.markup import Child, Html, b, div, p, small


@dataclass(frozen=True)
class _Saving:
    COMES_BACK = True
    edge: Edge = Edge.NORMAL


def _miscast_chance(power: int) -> Fraction:
    return odds_of(f"{power}d6kh1").chance(low=6)


def casting(game: Maus, id: Id) -> Child:
    who = game.character.value
    spell = ids.get(who.items, id)
    powers = [
        game.leaving(
            (f"Cast with {power}d6 ", small(f"{percent(_miscast_chance(power))} miscast")),
            game.on(m.Cast(who.id, id, power)),
            "two-lines",
        )
        for power in range(1, most_power(spell) + 1)
    ]
    refill = game.on(ChangeItem(who.id, replace(spell, marked=0)))
    return (
        p(spell.about, cls="prose"),
        note("[DICE] is how many dice you roll, and [SUM] is their total."),
        row(powers) if powers else not spell.spent and trouble("Move it to a paw to cast it."),
        bool(spell.marked) and (p(b("To recharge it. "), spell.recharge), button("It is recharged", refill)),
    )


def _spell(game: Maus, item: Item) -> Html:
    ask = partial(game.app.open, shown_name(item.name), partial(casting, game, item.id))
    said = "Cast" if most_power(item) else "Depleted" if item.spent else "Not in a paw"
    out = bool(game.character.value.plight)
    return sheet.deed(
        game.edition.picture(item), (named(item.name), " ", small(said)), None, ask, item.id, disabled=out
    )


def _rests(game: Maus) -> sheet.Rests:
    who = game.character.value
    rests = {"A short rest": ("d6+1 HP", game.on(ShortRest(who.id)))}
    for rest in long_rests(who):
        name, gain = (f", for {rest.ability}", f"d6 {rest.ability}") if rest.ability else ("", "all HP")
        rests[f"A long rest{name}"] = f"A meal and a sleep restore {gain}", game.on(rest)
    rests["A full rest"] = (
        "A week in safety restores everything, and clears conditions",
        game.on(FullRest(who.id)),
    )
    return rests


def page(game: Maus) -> Page:
    who, edge = game.character.value, game.app.draft(_Saving).part(lambda saving: saving.edge)
    worse, needed = [each for each in Ability if hindered(who, each)], xp_for(who.level + 1)
    left = (
        sheet.scores(game, edge.value),
        choice("Save with", edge, titled(Edge), bare=True),
        bool(worse) and not who.dead and trouble(f"Disadvantage on {listed(worse)} saves."),
    )
    level = div(
        p(b(f"Level {who.level}. "), f"{who.xp:,} of {needed:,} XP. ", f"{grit(who)} Grit."),
        charts.meter(who.xp / needed),
    )
    right = (
        div(
            sheet.weapons(game),
            (_spell(game, each) for each in who.items if each.sort is Sort.SPELL),
            cls="deeds",
        ),
        m.RollUsage() in game.moves and not game.foes and button("Roll for wear", game.on(m.RollUsage())),
        not who.foe and level,
        sheet.kit_list(game.edition, who, "roomy"),
        companions.notes(game),
    )
    rest = sheet.rest_button(
        game, partial(_rests, game), "A turn passes: d6+1 HP each, and the fallen are tended"
    )
    grow = may_level(who) and not game.foes and button("Gain a level", game.on(m.LevelUp(who.id)), "primary")
    body = div(div(left, cls="stack"), div(right, cls="stack", key=who.id), cls="halves")
    return companions.sheet(game, body, sheet.actions(game, rest, grow), look="adventure")
