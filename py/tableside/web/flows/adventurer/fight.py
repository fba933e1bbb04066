"""The fight: both sides on one board, whose turn it is, and one tap for the likeliest next step."""

from dataclasses import dataclass, replace
from functools import partial

from tableside.games.common import ids
from tableside.games.common.adventurer import fighting
from tableside.games.common.adventurer import moves as m
from tableside.games.common.adventurer.creatures import another
from tableside.games.common.adventurer.events import TookHit
from tableside.games.common.adventurer.state import Adventurer, Plight, standing
from tableside.games.common.ids import Id
from tableside.web.flows import companions
from tableside.web.flows.adventurer import blows, sheet
from tableside.web.flows.adventurer.game import Game
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button
from tableside.web.widgets.drawings import icon
from tableside.web.widgets.layout import named, note, row, shown_name
from tableside.web.widgets.markup import Action, Child, Html, b, classes, div, h2, small, span
from tableside.web.widgets.motion import moving

_FEW = 3  # With more on a side, the cards are smaller.


@dataclass(frozen=True)
class _Aim:
    COMES_BACK = True
    attacker: Id | None = None  # Out of turn.
    target: Id | None = None


def _bestiary(game: Game) -> Child:
    def bring(kind: Adventurer) -> None:
        game.make(m.Join(another(game.state, kind, game.app.new_id())))
        game.app.close()

    def card(kind: Adventurer) -> Html:
        figures = f"{kind.hp.full} HP, d{kind.items[0].die}" + f", {kind.armour} armour" * bool(kind.armour)
        return button((icon(kind.picture), b(kind.name), " ", small(figures)), partial(bring, kind), "thing")

    return div(map(card, game.edition.creatures), cls="things beasts"), note(
        "These creatures are ours. Each has a sheet, where you can change anything."
    )


def _add(game: Game) -> None:
    game.app.open("Add a foe", partial(_bestiary, game))


def _aimed(game: Game) -> tuple[Adventurer, Adventurer] | None:
    """Who attacks next, and whom. Foes spread their blows unless the table says otherwise."""
    band, aim = game.state, game.app.draft(_Aim).value
    who = ids.find(standing(band.characters), aim.attacker) or fighting.next_up(band)
    if not (who and band.fight.round and fighting.contested(band)):
        return None
    upright = standing(fighting.targets(band, who))
    usual = upright[(band.foes.index(who) + band.fight.round - 1) % len(upright)] if who.foe else upright[0]
    return who, ids.find(upright, aim.target) or usual


def _card(
    game: Game, who: Adventurer, aimed: tuple[Adventurer, Adventurer] | None, hit: TookHit | None
) -> Html:
    slot, band = game.app.draft(_Aim), game.state
    tap: Action = game.turn_to(who.id, game.kit.tabs[0])
    said, acting, struck = "", False, False
    if aimed and not who.plight:
        attacker, target = aimed
        acting, struck = who.id == attacker.id, who.id == target.id
        if who.foe != attacker.foe:
            blow = fighting.blow_of(game.edition.system, band, m.Strike(attacker.id, who.id))
            said = f"{blows.drop_chance(game, who, blow)} to drop"
            tap = partial(slot.set, replace(slot.value, target=who.id))
        elif acting:
            said = "Acts now"
        else:
            said = "Has acted" if who.id in band.fight.acted else "To come"
            tap = partial(slot.set, replace(slot.value, attacker=who.id))
    elif who.foe and not band.fight.round and max(len(band.foes), len(band.party)) == 1:
        said = sheet.calling(who)
    hurt = hit is not None and hit.who.of == who.id
    face = (
        span(game.portrait(who), **(moving("shake") if hurt else {})),
        span(b(named(who.name)), " ", said and small(said)),
        " ",
        span(sheet.glance(game.edition, who), cls="glance"),
        hit is not None and hurt and span(f"−{hit.damage}", cls="ouch", aria_hidden=True, **moving("pop")),
    )
    look = classes("combatant", game.colour(who), acting=acting, struck=struck, felled=who.plight)
    return button(face, tap, look, aria_pressed=(acting or struck) if aimed else None, key=who.id)


def _more(game: Game, end: Action) -> Child:
    def entry(name: str, about: str, action: Action) -> Html:
        return game.leaving((b(name), " ", small(about)), action, "entry", key=name)

    band, aimed = game.state, _aimed(game)
    fallen = [who for who in band.party if who.plight is Plight.CRITICAL]
    return (
        aimed is not None
        and entry(
            f"{shown_name(aimed[0].name)}’s sheet",
            "For a spell, a save or an item",
            game.turn_to(aimed[0].id, game.kit.tabs[0]),
        ),
        entry("Add a foe", "They join at once", partial(_add, game)),
        [
            game.leaving(
                (b("Tend ", named(who.name)), " ", small("They get up")),
                game.on(m.Tend(who.id)),
                "entry",
                key=who.id,
            )
            for who in fallen
        ],
        m.TestMorale() in game.moves
        and (
            entry("Reaction", "2d6, from hostile to helpful", game.on(m.RollReaction())),
            entry("Morale", "Each foe makes a WIL save, or flees", game.on(m.TestMorale())),
        ),
        entry("End the fight", "By talk or by flight. The foes leave the table", end),
    )


def _controls(game: Game, aimed: tuple[Adventurer, Adventurer] | None, end: Action) -> tuple[Child, Child]:
    """What goes under the board, and in the dock."""
    band, slot = game.state, game.app.draft(_Aim)
    if not fighting.contested(band):
        return None, button("End the fight", end, "primary")
    if aimed is None:
        return button("Ambush", game.on(m.StartFight(unawares=True))), (
            button("Reaction", game.on(m.RollReaction())),
            button("Roll who goes first", game.on(m.StartFight()), "primary"),
        )
    who, target = aimed
    swing = fighting.swing_with(game.edition.system, who, None)
    after = partial(slot.set, _Aim(target=slot.value.target))
    strike = game.on(m.Strike(who.id, target.id), after)
    ways = button("Weapon", partial(blows.attack, game, who, target.id, then=after))
    if band.fight.shaken:
        return ways, (
            button("Attack", strike),
            button("Test their morale", game.on(m.TestMorale()), "primary"),
        )
    with_ = f"{blows.swing_name(game, swing)}, {' and '.join(f'd{sides}' for sides in swing.dice)}"
    return ways, (
        button("Pass", game.on(m.Pass(who.id), after), disabled=who.id in band.fight.acted),
        button(
            (span(named(who.name), " attacks ", named(target.name)), " ", small(named(with_))),
            strike,
            "primary two-lines",
            key="attack",
        ),
    )


def page(game: Game, afterwards: Action | None = None) -> Page:
    band = game.state
    if not band.foes:
        body = h2("Who do you meet?", cls="display"), _bestiary(game)
        return companions.page(game, body, look="adventure")
    aimed, end, log = _aimed(game), game.on(m.EndFight(), afterwards), game.kit.log(band)
    hit = next((each for each in (log[-1] if log else ()) if isinstance(each, TookHit)), None)
    order, most = fighting.order(band), max(len(band.party), len(band.foes))

    def side(name: str, foes: bool) -> Html:
        cards = (_card(game, who, aimed, hit) for who in order if who.foe == foes)
        more = (
            button((icon("plus"), "Add a foe"), partial(_add, game)) if foes else button("Part in peace", end)
        )
        return div(
            cards, not band.fight.round and fighting.contested(band) and more, role="group", aria_label=name
        )

    tool, dock = _controls(game, aimed, end)
    hurt = (
        aimed[1] if aimed else next((who for who in (*band.foes, *band.party) if not who.dead), band.foes[0])
    )
    more = button("More", partial(game.app.open, "The fight", partial(_more, game, end)))
    heading = f"Round {band.fight.round}" if band.fight.round else "Face to face"
    board = div(
        side("Party", False),
        side("Foes", True),
        cls=classes("two-sides", duel=most == 1, melee=most > _FEW),
        data_scene=f"blow-{hash((len(log), log[-3:])):x}",
    )
    tools = row(
        h2(heading, cls="display"), tool, blows.harm_button(game, hurt, among=True), more, cls="fight-tools"
    )
    return companions.page(game, (tools, board), row(dock, cls="next-move"), look="adventure")
