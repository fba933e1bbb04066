"""`#/check`: tries what the app needs of a phone, and gives a report to copy."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tableside.web.platform.browser import Trial
from tableside.web.shell import files
from tableside.web.shell.app import App
from tableside.web.shell.page import Cue, Page
from tableside.web.widgets.controls import button
from tableside.web.widgets.drawings import icon
from tableside.web.widgets.layout import note
from tableside.web.widgets.markup import Html, b, li, small, span, ul


class _Line(NamedTuple):
    name: str
    works: bool | None  # None until it has been tried.
    words: str
    trial: Trial | None = None


@dataclass(frozen=True)
class _Found:
    begun: bool = False
    results: tuple[tuple[Trial, bool, str], ...] = ()


def _try(app: App, trial: Trial) -> None:
    results = app.draft(_Found).part(lambda found: found.results)

    def note_down(works: bool, words: str) -> None:
        results.set((*(each for each in results.value if each[0] is not trial), (trial, works, words)))

    app.browser.try_out(trial, lambda works, words: app.answer(partial(note_down, works, words)))


def _offline(app: App) -> _Line:
    has = app.browser.has
    if has("offline-ready"):
        return _Line("Offline", True, "The whole app is on this phone.")
    if has("offline-unavailable"):
        return _Line("Offline", False, "This address or browser has no offline mode.")
    if has("offline-failed"):
        return _Line("Offline", False, "Part of the app could not be downloaded.")
    return _Line("Offline", None, "Still downloading.")


def _lines(app: App) -> list[_Line]:
    found = {
        trial: _Line(trial, works, words, trial) for trial, works, words in app.draft(_Found).value.results
    }
    storage, *others = (found.get(trial, _Line(trial, None, "Not tried yet.", trial)) for trial in Trial)
    seconds, quick = app.browser.start_time()
    how = "from its snapshot" if quick else "with no snapshot, as on a first visit"
    where = "In the installed app." if app.browser.has("installed") else "In a browser tab."
    return [storage, _offline(app), *others, _Line("Start", True, f"It took {seconds:.1f} s, {how}. {where}")]


def _row(app: App, line: _Line) -> Html:
    drawing, verdict = {True: ("tick", "Works"), False: ("warning", "Fails"), None: ("dots", "Unknown")}[
        line.works
    ]
    again = line.trial and button("Try", partial(_try, app, line.trial), aria_label=f"Try {line.name}")
    return li(
        span(icon(drawing), role="img", aria_label=verdict, cls=verdict.lower()),
        span(b(line.name), small(line.words), cls="who"),
        again,
        key=line.name,
    )


def _report(app: App) -> str:
    verdicts = {True: "works", False: "FAILS", None: "unknown"}
    lines = (f"{line.name}: {verdicts[line.works]}. {line.words}" for line in _lines(app))
    return "\n".join(["Tableside: a check of this phone", app.browser.about(), *lines])


def page(app: App, parts: list[str]) -> Page:
    begun = app.draft(_Found).part(lambda found: found.begun)

    def begin() -> None:
        """The others need a tap of their own."""
        begun.set(True)
        _try(app, Trial.STORAGE)

    body = (
        ul((_row(app, line) for line in _lines(app)), cls="list checks", aria_live="polite"),
        note("The report has these lines and your browser’s name. It holds no saves, and is sent nowhere."),
    )
    copy = button(
        "Copy the report", lambda: files.copy(app, _report(app), "The report is copied."), "primary"
    )
    return Page(
        "Check this phone", body, copy, back="#/saves", cue=None if begun.value else Cue("begin", 0, begin)
    )
