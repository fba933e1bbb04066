"""Dice from the phone, or real ones whose faces are tapped in."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from tableside.dice import Source
from tableside.dice.sources import Given, OutOfFaces, faces_of
from tableside.dice.tree import D6, D66, FATE, Die
from tableside.formats.roll import SETTINGS
from tableside.games.common.log import Unrolled, Wanted
from tableside.limits import Name, Refusal
from tableside.web.shell.app import App
from tableside.web.widgets.controls import button, field, switch
from tableside.web.widgets.drawings import die_name, face_of, face_words, long_word
from tableside.web.widgets.layout import named, note, row
from tableside.web.widgets.markup import Child, Html, b, div, form, p, small

_MOST_KEYS = 20

_Action = Callable[[Source], object]
_Entered = tuple[tuple[Die | None, int], ...]  # With no die for what the phone picked.


@dataclass(frozen=True)
class _Typed:
    face: Name = ""


def with_dice(app: App, action: _Action, kinds: Iterable[Die] = ()) -> None:
    """With real dice, `action` runs again after each face is entered, so it must change nothing
    until it has them all. `kinds` are any dice that it may throw whose faces are not plain numbers.
    """
    if app.store.get(SETTINGS).real_dice:
        _with_faces(app, action, tuple(kinds), ())
    else:
        action(app.browser.source)


def _kind(kinds: Sequence[Die], options: Sequence[int]) -> Die:
    # By identity: a die of words offers the same numbers as a plain one.
    plain = FATE if options[0] < 0 else Die(str(len(options)), options, options)
    return next((kind for kind in kinds if kind.faces is options), plain)


def _with_faces(app: App, action: _Action, kinds: Sequence[Die], entered: _Entered) -> None:
    try:
        action(Given([face for _, face in entered]))
    except Unrolled as wanted:
        _with_faces(app, action, kinds, (*entered, (None, app.browser.source(wanted.options))))
    except OutOfFaces as wanted:
        app.draft(_Typed).set(_Typed())
        ask = partial(_ask, app, action, kinds, entered, wanted)
        app.open("What did you roll?", ask)


def _purpose(wanted: OutOfFaces, die: str) -> Child:
    if not isinstance(wanted, Wanted) or (wanted.who is None and not wanted.what):
        return None
    whose = "A" if wanted.who is None else (named(wanted.who), "’s")
    return p(b(whose, f" {die}"), wanted.what and (", for ", named(wanted.what)), cls="purpose")


def _ask(app: App, action: _Action, kinds: Sequence[Die], entered: _Entered, wanted: OutOfFaces) -> Child:
    kind = _kind(kinds, wanted.options)
    thrown = {at: face_words(each, face) for at, (each, face) in enumerate(entered) if each}
    typed = app.draft(_Typed).part(lambda typed: typed.face)

    def enter(face: int) -> None:
        app.close()
        _with_faces(app, action, kinds, (*entered, (kind, face)))

    def enter_typed() -> None:
        text = typed.value.strip().replace("−", "-")
        text = "100" if kind.name == "100" and text in ("00", "000") else text  # As percentile dice show it.
        if not (re.fullmatch(r"-?\d+", text) and int(text) in kind.faces):
            raise Refusal(f"That die shows {faces_of(kind.faces)}.")
        enter(int(text))

    def roll_the_rest() -> None:
        faces = (face for _, face in entered)
        app.close()
        action(lambda options: next(faces, app.browser.source(options)))

    def key(said: str, face: int) -> Html:
        word = long_word(kind, face)
        drawn = face_of(D6 if kind is D66 else kind, face)
        return button(
            small(word) if word else drawn,
            partial(enter, face),
            aria_label=said.replace("-", "−") if kind is not FATE else said,
            repeats=True,
            key=said,
        )

    if kind.words or len(kind.faces) <= _MOST_KEYS:
        unlike = {face_words(kind, face): face for face in kind.faces}
        keys = div((key(*each) for each in unlike.items()), cls="faces")
    else:
        keys = form(
            field("Face", typed, inputmode="numeric" if kind.values[0] >= 0 else None, autofocus=True),
            button("Enter", enter_typed, "primary", type="submit"),
            cls="row ends",
        )
    name = die_name(kind)
    if kind is D66:
        name = f"d6, for the {'units' if sum(each is D66 for each, _ in entered) % 2 else 'tens'}"
    so_far = ", ".join(thrown.values())
    purpose = _purpose(wanted, name)
    return (
        purpose,
        note(not purpose and f"Die {len(thrown) + 1} is a {name}. ", so_far and f"So far: {so_far}."),
        keys,
        row(
            button(
                "Back one",
                lambda: _with_faces(app, action, kinds, entered[: max(thrown)]),
                disabled=not thrown,
            ),
            button("Let the phone finish", roll_the_rest),
        ),
    )


def real_dice_switch(app: App) -> Html:
    setting = app.save(SETTINGS).part(lambda settings: settings.real_dice)
    return switch("Use real dice", setting, "Throw your own, and tap in the faces")
