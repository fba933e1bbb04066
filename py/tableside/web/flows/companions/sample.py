"""Leads a group through a sample: a story, then a goal on the game's own screens, and so to the end."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tableside.english import counted
from tableside.formats.samples import Stage
from tableside.games.common import ids
from tableside.games.common.engine import E, M, S
from tableside.limits import Refusal
from tableside.web.flows.companions.game import C, Companion
from tableside.web.flows.companions.travel import as_another
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button
from tableside.web.widgets.drawings import icon
from tableside.web.widgets.layout import named, note, pips, row
from tableside.web.widgets.markup import Child, Html, b, div, h2, p, small, span
from tableside.web.widgets.motion import moving
from tableside.words.scenes import Step


def _go_home(game: Companion[S, M, E, C]) -> None:
    game.app.go(f"#/{game.game.path}", replace=True)


def start(game: Companion[S, M, E, C]) -> None:
    game.sample.set(game.kit.sample.shape(game.kit.scene.start), "start the sample")
    _go_home(game)


def leave(game: Companion[S, M, E, C]) -> None:
    game.sample.set(game.kit.sample.shape(), "leave the sample")
    _go_home(game)
    yours = " Your own game is as you left it." * bool(game.characters.value)
    game.app.say(f"The sample is put away.{yours}", undo=True)


def _keep(game: Companion[S, M, E, C]) -> None:
    kept = [each for each in game.party if not game.kit.is_out(each)]
    for each in kept:
        arrive = game.kit.arrive(as_another(game, each))
        game.own.set(game.kit.engine.apply(game.own.value, arrive, game.app.browser.source).state)
    game.sample.set(game.kit.sample.shape(), "keep the sample’s party")
    _go_home(game)
    game.app.say(f"{counted(len(kept), 'character')} joined your own game.", undo=True)


def _play(game: Companion[S, M, E, C], step: Step[S, M, E]) -> None:
    for move in step.opening(game.state):
        with suppress(Refusal):
            game.make(move)
    game.sample.set(replace(game.sample.value, stage=Stage.PLAYING), "turn the page")
    who = ids.find(game.characters.value, step.who)
    game.app.go(game.route(step.tab, who.id if who else None), replace=True)


def _next(game: Companion[S, M, E, C]) -> None:
    now = game.sample.value
    game.sample.set(replace(now, step=now.step + 1, stage=Stage.READING), "turn the page")


def cast(game: Companion[S, M, E, C], state: S) -> Html:
    party = [each for each in game.kit.characters(state) if not game.kit.is_foe(each)]
    return div((span(game.portrait(who, party), small(named(who.name))) for who in party), cls="cast")


def _told(game: Companion[S, M, E, C], picture: str, title: str, text: str) -> Html:
    scene, at = game.kit.scene, game.sample.value.step
    return div(
        span(icon(picture), cls="plate", **moving("pop")),
        note(scene.title, " ", pips(at + 1, len(scene.steps), "Step")),
        h2(title, cls="display"),
        p(text),
        cast(game, game.state),
        cls="story",
        data_scene=f"step-{at}",
    )


def story(game: Companion[S, M, E, C]) -> Page | None:
    """The page to read out, if one is due."""
    scene, step = game.kit.scene, game.step
    if not game.sampling or (step and game.sample.value.stage is not Stage.READING):
        return None
    stop = button("Leave the sample", partial(leave, game))
    dock: Child
    if step:
        body = _told(game, step.picture, step.title, step.story)
        dock = row(stop, button("Play on", partial(_play, game, step), "primary"))
    else:
        ending = scene.ending(game.state)
        body = _told(game, ending.picture or scene.steps[-1].picture, ending.headline, ending.detail)
        nobody = all(map(game.kit.is_out, game.party))
        dock = (
            row(button("Play it again", partial(start, game)), stop),
            button("Keep these characters", partial(_keep, game), "primary", disabled=nobody),
        )
    whose = note("This scene is ours, and not the game’s makers’.")
    return Page(game.game.title, (body, whose), dock, undo=True, look="companion telling", awake=True)


def goal(game: Companion[S, M, E, C]) -> Child:
    """What to do now, with the way on."""
    if not (step := game.step):
        return None
    done = game.sample.value.stage is Stage.DONE

    def again() -> Child:
        return (
            p(step.story),
            p(b(step.goal)),
            row(
                button("Leave the sample", partial(leave, game)), button("Play on", game.app.close, "primary")
            ),
        )

    return div(
        button(
            (b("Done. " if done else "Sample. "), step.goal),
            partial(game.app.open, step.title, again),
            key="story",
        ),
        button("Next" if done else "Skip", partial(_next, game), "primary" if done else None),
        cls="errand",
        key="goal",
    )
