"""Shows how a table has been read: its dice, its rows and their chances, and any doubts."""

from dataclasses import dataclass
from functools import lru_cache, partial

from tableside.english import counted
from tableside.formats.tables import TABLES, SavedTable
from tableside.games.common.tables.fitting import chances
from tableside.games.common.tables.in_play import read_for_play
from tableside.games.common.tables.reading import Reading
from tableside.games.common.tables.table import Row, Table, numbers
from tableside.limits import Refusal
from tableside.web.shell.app import App
from tableside.web.widgets.charts import meter
from tableside.web.widgets.controls import button, long_field
from tableside.web.widgets.layout import fold, named, note, trouble
from tableside.web.widgets.markup import Child, Html, b, bdi, div, li, ol, p, small, span
from tableside.web.widgets.slots import Slot

_FIRST_ROWS = 100


@dataclass(frozen=True)
class _Unfolded:
    all_rows: bool = False


def summary(table: Table) -> str:
    return f"{counted(len(table.rows), 'row')}, rolled with {table.dice}"


@lru_cache(maxsize=512)
def _row(dice: str, row: Row, likeliest: int, rolled: bool) -> Html:
    odds = chances(dice)
    return li(
        b(numbers(row.low, row.high)),
        bdi(row.text),
        small(odds.percent(row.low, row.high), meter(odds.weight(row.low, row.high) / likeliest)),
        aria_current=rolled or None,
    )


def rows_of(app: App, table: Table, rolled: Row | None = None) -> Child:
    odds, unfolded = chances(table.dice), app.draft(_Unfolded)
    likeliest = max(odds.weight(row.low, row.high) for row in table.rows)
    shown = table.rows if unfolded.value.all_rows else table.rows[:_FIRST_ROWS]
    return (
        ol((_row(table.dice, row, likeliest, row is rolled) for row in shown), cls="table-rows"),
        len(shown) < len(table.rows)
        and button(f"Show all {len(table.rows):,} rows", partial(unfolded.set, _Unfolded(True))),
    )


def doubts(reading: Reading) -> Child:
    return p(b(summary(reading.table))), (p(b("Check: "), each, cls="doubt") for each in reading.notes)


def table_field(app: App, name: str, slot: Slot[str]) -> Child:
    """A game's own table. It can take a copy of a saved one."""

    def take(saved: SavedTable) -> None:
        text = saved.table.written()
        if slot.limit and len(text) > slot.limit.high:
            raise Refusal(
                f"{saved.name} has {len(text):,} characters, and the limit here is {slot.limit.high:,}. "
                "It can still be rolled with “Roll on a table”."
            )
        slot.set(text, f"use {saved.name}")
        app.say(f"The rows of {saved.name} are copied in.", undo=True)

    said: Child
    try:
        reading = read_for_play(slot.value)
        said = doubts(reading) if reading else note("Paste it from your book, with its numbers or without.")
    except Refusal as fault:
        reading, said = None, trouble(str(fault))
    offers = [
        button(span("Use ", named(each.name)), partial(take, each), "chip", key=each.id)
        for each in app.store.get(TABLES).tables
    ]
    chips = div(offers, cls="chips", key="tables")
    return (
        long_field(name, slot, 4),
        fold("Use a saved table", chips) if len(offers) > 4 else bool(offers) and chips,
        div(said, aria_live="polite", cls="stack"),
        rows_of(app, reading.table) if reading else None,
    )
