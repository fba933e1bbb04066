"""`#/saves`: backups, spare saves, settings and credits."""

from functools import partial

from tableside.formats.roll import SETTINGS
from tableside.storage.store import Spare
from tableside.web.flows.real_dice import real_dice_switch
from tableside.web.flows.restoring import offer_to_restore
from tableside.web.shell import files, routes
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.shell.troubles import download_backup
from tableside.web.widgets.controls import button, file_button, switch
from tableside.web.widgets.layout import credited, note, panel, row, trouble
from tableside.web.widgets.markup import Html, a, b, h2, p
from tableside.words import credits


def _spare(app: App, spare: Spare) -> Html:
    format = routes.save_named(spare.name)

    def use() -> None:
        assert format
        app.store.swap_in(format, spare)
        app.say("Swapped. What was in use, if anything, is now a spare.", undo=True)

    def delete() -> None:
        def confirmed() -> None:
            app.store.delete_spare(spare)
            app.close()

        app.open(
            "Delete this spare for good?",
            lambda: row(button("Export it first", export), button("Delete", confirmed, "danger")),
        )

    export = partial(files.export, app, f"tableside-{spare.name[:60]}.json", spare.text)
    return panel(
        b(format.title if format else spare.name[:60]),
        row(format is not None and button("Use it", use), button("Export", export), button("Delete", delete)),
        key=spare.key,
    )


def page(app: App, parts: list[str]) -> Page:
    spares = app.store.spares()
    body = (
        p(
            "Everything is saved on this phone as you play, and is sent nowhere. One backup file "
            "holds it all."
        ),
        app.browser.has("apple")
        and not app.browser.has("installed")
        and trouble("Safari clears a site’s saves if you go a week without opening it. Install, or back up."),
        row(
            a(
                "Bring saves from Safari"
                if app.browser.has("apple") and app.browser.has("installed")
                else "Install",
                href="#/install",
                cls="button",
            ),
            a("Check this phone", href="#/check", cls="button"),
        ),
        bool(spares)
        and (
            h2("Spare saves"),
            note("These were damaged, set aside, or came from a backup."),
            [_spare(app, spare) for spare in spares],
        ),
        h2("Settings"),
        real_dice_switch(app),
        app.browser.has("vibration")
        and switch("Vibrate on a roll", app.save(SETTINGS).part(lambda settings: settings.vibrate)),
        h2("Credits"),
        map(credited, credits.EVERYTHING),
    )
    dock = row(
        file_button("Restore a backup", lambda _, raw: offer_to_restore(app, raw)),
        button("Back up", partial(download_backup, app), "primary"),
    )
    return Page("Saves and credits", body, dock, undo=True)
