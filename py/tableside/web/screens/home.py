"""`#/`: whatever is in progress, and then every game."""

from functools import partial

from tableside.web.flows.sharing import show_qr_code
from tableside.web.shell import under_way
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.shell.routes import GAMES, Game, game_at
from tableside.web.widgets.controls import button, icon_button
from tableside.web.widgets.drawings import icon
from tableside.web.widgets.markup import Child, Html, a, b, div, nav, p, small, span

_LEADING = 2


def _tile(game: Game) -> Html:
    return a(
        icon(game.emblem),
        span(b(game.title), small(game.blurb)),
        href=f"#/{game.path}",
        cls="tile",
        data_mood=game.path,
    )


def _offline(app: App) -> Html:
    has = app.browser.has
    if has("offline-ready"):
        return p(icon("tick"), "Ready to work offline", cls="note")
    if has("offline-unavailable"):
        return p("This address or browser has no offline mode, so keep your signal.", cls="note")
    if has("offline-failed"):
        return p(
            "Not ready to work offline: part of the download failed. It will be tried again.", cls="note"
        )
    return p("Getting ready to work offline…", cls="note")


def _under_way(app: App) -> Child:
    places = [
        (game, place) for place in under_way.places(app.browser.storage) if (game := game_at(place.game))
    ]
    links = [
        a(
            icon(game.emblem),
            span(b(f"Back to {game.title}"), small(place.words)),
            href=place.route,
            cls="tile",
            data_mood=game.path,
        )
        for game, place in places[:_LEADING]
    ]
    return links and nav(links, cls="under-way", aria_label="In progress")


def _installing(app: App) -> Child:
    has = app.browser.has
    if has("installed"):
        empty = has("apple") and not app.store.texts()
        return empty and a("Bring my saves from Safari", href="#/install", cls="button primary")
    if has("installable"):
        return button("Install on this phone", app.browser.install, "chip")
    return has("apple") and a("Install, or Safari may clear your saves", href="#/install", cls="button chip")


def page(app: App, parts: list[str]) -> Page:
    games = nav(
        div((_tile(game) for game in GAMES if game.first), cls="first"),
        div(
            (_tile(game) for game in GAMES if not game.first),
            a(icon("box"), b("Saves and credits"), href="#/saves", cls="tile plain"),
            cls="others",
        ),
        cls="games",
        aria_label="Games",
    )
    invite = partial(
        show_qr_code, app, "Get Tableside", "Tableside: dice, cards and paper on one phone", "#/"
    )
    tools = (
        a("Open a link", href="#/open", cls="button chip"),
        icon_button("qr", "Show this app’s QR code", invite, id="invite"),
    )
    body = _under_way(app), games, _installing(app), div(_offline(app), aria_live="polite")
    return Page("Tableside", body, back=None, tools=tools, look="home")
