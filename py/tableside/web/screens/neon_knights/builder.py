"""Building a challenge, with its odds in view."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from tableside.english import counted
from tableside.games.common import ids
from tableside.games.common.ids import Id
from tableside.games.neon_knights import moves as m
from tableside.games.neon_knights import sample
from tableside.games.neon_knights.challenge import Adventure, Challenge
from tableside.games.neon_knights.codes import Needs, read_code
from tableside.games.neon_knights.names import told_apart
from tableside.games.neon_knights.odds import rollers
from tableside.games.neon_knights.onward import start_in
from tableside.limits import Refusal, Within
from tableside.web.screens.neon_knights import odds
from tableside.web.screens.neon_knights.adventures import challenges_of, route_of
from tableside.web.screens.neon_knights.parts import HOME, Knights, named_in, tabbed
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import VERBATIM, button, field, long_field, number, switch
from tableside.web.widgets.layout import named, note, row, shown_name
from tableside.web.widgets.markup import Child, a, div, p
from tableside.web.widgets.slots import Slot
from tableside.words.neon_knights import NEEDS


@dataclass(frozen=True)
class _Typing:
    """What is in the code box, for as long as the needs are those that it left."""

    code: Annotated[str, Within(0, 2000)] = ""
    needs: Needs | None = None


def _code_box(app: App, needs: Slot[Needs], find: Child) -> tuple[Child, bool]:
    """The box with its meaning in words, and whether it can be read."""
    typing = app.draft(_Typing)
    code = typing.value.code if typing.value.needs == needs.value else needs.value.code

    def typed(text: str) -> None:
        with suppress(Refusal):  # It may be half typed. The line under the box says what is wrong.
            needs.set(read_code(text), "change the code", typing=True)
        typing.set(_Typing(text, needs.value))

    try:
        said, sound = div(p(f"Needs {read_code(code).words}."), cls="said"), True
    except Refusal as fault:
        said, sound = (
            div(
                p(str(fault)),
                (button(f"Use {fix}", partial(typed, fix), "chip") for fix in fault.fixes),
                cls="said wrong",
            ),
            False,
        )
    box = field(
        "Code",
        Slot(lambda: code, lambda text, *_: typed(text)),
        data_select=True,
        aria_invalid=not sound,
        cls="code",
        **VERBATIM,
    )
    return (row(box, find, cls="ends"), div(said, aria_live="polite")), sound


def _steppers(needs: Slot[Needs]) -> Child:
    counts = (
        needs.part(lambda needs: needs.neutral),
        needs.part(lambda needs: needs.physical),
        needs.part(lambda needs: needs.mental),
        needs.part(lambda needs: needs.social),
    )
    return div(
        (number(kind.title(), count, cls=kind) for kind, count in zip(NEEDS, counts, strict=True)),
        cls="pairs",
    )


def _save(game: Knights, draft: Slot[Challenge]) -> Child:
    app, adventures = game.app, game.adventures

    def into(adventure: Id) -> None:
        challenge = draft.value
        challenges_of(game, adventure).add(ids.copied(challenge, app.new_id()), "save a challenge")
        draft.set(Challenge(challenge.id, needs=challenge.needs))
        app.close()
        title = shown_name(adventures.one(adventure).value.title)
        app.say(f"Saved in {title}. It is under Adventures.", undo=True)

    def into_new() -> None:
        title = told_apart("My adventure", (each.title for each in adventures.value))
        into(adventures.add(Adventure(app.new_id(), title), "add an adventure"))

    newest = adventures.value[::-1]
    likely = next((each.id for each in newest if each.id != sample.ADVENTURE.id), None)
    return (
        field("Title", draft.part(lambda challenge: challenge.title), placeholder="The locked gate"),
        [
            button(
                ("Save in ", named(each.title)),
                partial(into, each.id),
                "primary" if each.id == likely else None,
                key=each.id,
            )
            for each in newest
        ],
        button("Save in a new adventure", into_new, None if likely else "primary"),
    )


def page(game: Knights, parts: list[str]) -> Page:
    """`build` edits the draft, and `build/ADVENTURE/CHALLENGE` a saved one."""
    app, view = game.app, game.view
    if parts:
        adventure = named_in(game.adventures.value, parts, 0)
        slot = challenges_of(game, adventure.id).one(named_in(adventure.challenges, parts, 1).id)
        start = start_in(adventure, slot.value)
        keep = partial(button, "Done", partial(app.go, route_of(adventure)))
    else:
        slot = game.shelf.part(lambda shelf: shelf.draft)
        start = m.Start(slot.value)
        keep = partial(button, "Save", partial(app.open, "Save this challenge", partial(_save, game, slot)))
    challenge, needs = slot.value, slot.part(lambda challenge: challenge.needs)
    party = rollers(view.party) or sample.PARTY
    finder = partial(odds.finder, app, party, view.rules, needs)
    code, sound = _code_box(
        app, needs, button("Suggest a code", partial(app.open, "Codes for this party", finder))
    )
    headline, details = (
        odds.gauges(app, challenge, party, view.rules) if challenge.needs.size else (None, None)
    )
    running = view.run and not view.run.stage.over and view.run.challenge.id == challenge.id
    body = (
        bool(parts and running)
        and note("This challenge is being run. Changes count from when it is next run."),
        headline,
        code,
        _steppers(needs),
        note(f"Odds are for the {counted(len(party), 'knight')} here.")
        if rollers(view.party)
        else note("Odds are for our sample party, until you ", a("make your own", href=f"{HOME}/party"), "."),
        switch(
            "Tough", slot.part(lambda challenge: challenge.tough), "Goes on for more rounds, and does damage"
        ),
        challenge.tough and number("Damage", slot.part(lambda challenge: challenge.damage), cls="inline"),
        details,
        field("Title", slot.part(lambda challenge: challenge.title)),
        long_field("What the players see", slot.part(lambda challenge: challenge.description)),
        long_field("Secret notes", slot.part(lambda challenge: challenge.notes)),
    )
    dock = row(
        keep(disabled=not sound), button("Run", partial(game.start, start), "primary", disabled=not sound)
    )
    return tabbed(game, "Build", body, dock, look="builder")
