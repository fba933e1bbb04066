"""Every roll from every game, newest first."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from tableside.dice import Roll
from tableside.dice.results import Thrown
from tableside.dice.wording import changes_words, formula, verdict_words, working_text
from tableside.english import counted
from tableside.formats.roll import CLEARED, HISTORY, HISTORY_ROLLS, HUGE_ENTRY, Cleared, History, in_order
from tableside.jobs import Job
from tableside.web.flows import rolling
from tableside.web.screens.roll import box, result
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button, icon_button
from tableside.web.widgets.layout import empty, named, note, row
from tableside.web.widgets.markup import Child, Html, b, classes, div, joined, li, small, span, ul

_PAGE = 15
_DICE_LISTED = 24
_TOTALS_LISTED = 6


@dataclass(frozen=True)
class _Paging:
    skipped: int = 0


def _ago(seconds: float) -> str:
    for unit, length in ("day", 86400), ("hour", 3600), ("minute", 60):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"


def _workings(roll: Roll) -> str:
    """All of the dice, or else how many are left out."""
    said, left = [], _DICE_LISTED
    for each in roll.results:
        places = [at for at, part in enumerate(each.working) if isinstance(part, Thrown)]
        if left > 0:
            said.append(working_text(each.working[: places[left] if len(places) > left else None]))
        left -= len(places)
    if len(said) == len(roll.results) and left >= 0:
        return "; ".join(said)
    return f"{'; '.join(said)} … and {counted(-left, 'more die', 'more dice') if left else 'more'}"


class _Line(NamedTuple):
    roll: Roll
    figure: Html
    about: Html


@lru_cache(maxsize=4 * _PAGE)
def _line(token: str) -> _Line | None:
    if not (roll := rolling.recalled(token)):
        return None
    results, changes = roll.results, changes_words(roll)
    shown, more = results[:_TOTALS_LISTED], len(results) - _TOTALS_LISTED
    totals = ", ".join(rolling.written(each.figure) for each in shown) + f" and {more} more" * (more > 0)
    meanings = "; ".join(filter(None, (verdict_words(each) or rolling.tally_words(each) for each in shown)))
    whole = roll.expression
    # Each label stays with its own roll.
    titles = (
        ("; " * (at > 0), part.label and (named(part.label), " · "), formula(part))
        for at, part in enumerate(whole.rolls)
    )
    about = (
        b(bool(whole.parts and whole.label) and (named(whole.label), " · "), titles),
        meanings and small(meanings, cls="strong"),
        changes and small(changes, cls="strong"),
        small(_workings(roll)),
    )
    return _Line(
        roll,
        span(totals, cls=classes("figure", long=len(totals) > 7, several=len(results) > 1)),
        joined(about),
    )


def _slowly(token: str) -> Job[_Line | None]:
    yield None
    return _line(token)


def _whole(app: App, token: str) -> Child:
    return div(result.cards(token), cls="fallen"), result.every_die(app, token)


def _entry(app: App, number: int, entry: str) -> Child:
    seconds, _, token = entry.partition(" ")
    if len(entry) > HUGE_ENTRY:  # A page of these at once would freeze it.
        work = app.workshop.ask(("history", token), partial(_slowly, token))
        if work.job:
            return li(note("Reading a huge roll…"))
    if not (seconds.isdecimal() and (line := _line(token))):
        return None
    expression = line.roll.expression
    show = partial(app.open, expression.label or formula(expression), partial(_whole, app, token))
    about = span(line.about, small(_ago(app.browser.now() - int(seconds)), cls="age"))
    return li(
        button((line.figure, about), show, "entry sideways", key="show"),
        icon_button("again", f"Roll {formula(expression)} again", partial(box.roll_again, app, line.roll)),
        rolling.share_button(app, line.roll),
        key=str(number),
    )


def _cleared(app: App) -> Child:
    history, cleared = app.save(HISTORY), app.save(CLEARED)

    def bring_back() -> None:
        history.set(in_order(cleared.value.entries + history.value.entries))
        cleared.set(Cleared(), "bring back rolls")

    return bool(cleared.value.entries) and row(
        button(f"Bring back {counted(len(cleared.value.entries), 'cleared roll')}", bring_back),
        button("Forget them", partial(cleared.set, Cleared(), "forget rolls"), "danger narrow"),
    )


def page(app: App) -> Page:
    history, skipped = app.save(HISTORY), app.draft(_Paging).part(lambda paging: paging.skipped)
    entries = history.value.entries[::-1]

    def clear() -> None:
        cleared = app.save(CLEARED)
        cleared.set(Cleared(in_order(cleared.value.entries + history.value.entries).trimmed().entries))
        history.set(History(), "clear the history")
        app.say("The history is cleared.", undo=True)

    if not entries:
        return Page("Dice", (empty("d20-emblem", "Rolls from every game land here."), _cleared(app)))
    start = min(skipped.value, len(entries) - 1)
    shown = enumerate(entries[start : start + _PAGE], start)
    body = (
        ul((_entry(app, len(entries) - at, each) for at, each in shown), cls="list"),
        note(
            f"The last {HISTORY_ROLLS} rolls are kept. Huge ones, of hundreds of dice, push out only each "
            "other: there is room for about 20,000 of their dice."
        ),
        _cleared(app),
        button("Clear the history", clear, "danger"),
    )
    paging = row(
        button("Newer", partial(skipped.set, max(0, start - _PAGE)), disabled=not start, repeats=True),
        button(
            "Older", partial(skipped.set, start + _PAGE), disabled=start + _PAGE >= len(entries), repeats=True
        ),
    )
    return Page("Dice", body, len(entries) > _PAGE and paging, look="history")
