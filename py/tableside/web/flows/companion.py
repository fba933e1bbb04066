"""What the five companion games' screens share: characters, the last result, the log, undo and help."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from tableside.formats.saves import SaveFormat
from tableside.games.common.engine import EVERYONE, E, Engine, M, S
from tableside.games.common.ids import Gone, Id, unused_name
from tableside.games.common.log import Log, Named
from tableside.web.flows import rolling
from tableside.web.flows.playing import Playing, replayed
from tableside.web.flows.real_dice import real_dice_switch
from tableside.web.flows.tables import table_button
from tableside.web.shell import routes
from tableside.web.shell.app import App
from tableside.web.shell.page import Page
from tableside.web.widgets.controls import button, chip, icon_button, name_field
from tableside.web.widgets.drawings import dice_of
from tableside.web.widgets.layout import credited, empty, named, note, row, shown_name
from tableside.web.widgets.markup import Action, Child, Html, b, div, li, p, small, span, ul
from tableside.web.widgets.slots import Slot
from tableside.words import credits
from tableside.words.captions import Guide, Words

C = TypeVar("C", bound=Named)


@dataclass(frozen=True)
class Kit(Generic[S, M, E, C]):
    """A game that keeps no secrets, with characters and a log."""

    format: SaveFormat[S]
    engine: Engine[S, M, E, S]
    words: Words[S, M, E]
    guide: Guide
    tabs: Sequence[str]
    characters: Callable[[S], tuple[C, ...]]
    log: Callable[[S], Log[E]]
    leave: Callable[[Id], M]


class Companion(Playing[S, M, E, S], Generic[S, M, E, C]):
    """Its routes are `#/PATH/TAB/CHARACTER`."""

    def __init__(self, app: App, kit: Kit[S, M, E, C], parts: list[str]) -> None:
        # Names and notes are edited through `slot`. All else needs a move.
        self.kit, self.slot = kit, app.save(kit.format)
        super().__init__(app, self.slot, kit.engine, kit.words)
        self.game = next(game for game in routes.GAMES if game.path == kit.format.name)
        self.characters = self.slot.part(kit.characters)
        self.tab = next((tab for tab in kit.tabs if [tab.lower()] == parts[:1]), kit.tabs[0])
        everyone = self.characters.value
        self._chosen = routes.named_by(everyone, parts, 1) or next(iter(everyone), None)

    @property
    def state(self) -> S:
        return self.seen_by(EVERYONE)

    @property
    def character(self) -> Slot[C]:
        """Whoever the route names, or else the first."""
        if self._chosen is None:
            raise Gone
        return self.characters.one(self._chosen.id)

    def route(self, tab: str = "", who: Id | None = None) -> str:
        who = who or (self._chosen.id if self._chosen else None)
        return f"#/{self.game.path}/{(tab or self.tab).lower()}/{who or ''}".rstrip("/")

    def unused_name(self, kind: str) -> str:
        return unused_name(kind, (each.name for each in self.characters.value))

    def add(self, kind: str, join: Callable[[Id, str], M]) -> None:
        """Makes the move that `join` gives for a new id and name, and shows the newcomer."""
        id = self.app.new_id()
        self.roll(join(id, self.unused_name(kind)), partial(self.app.go, self.route(who=id), replace=True))

    def remove(self, who: Id) -> None:
        name = shown_name(self.characters.one(who).value.name)
        self.make(self.kit.leave(who))
        self.app.close()
        self.app.say(f"{name} is removed.", undo=True)

    def picker(self, add: Action, edit: Callable[[], Child]) -> Html:
        chosen = self.character

        def editor() -> Child:
            return (
                name_field("Name", chosen.part(lambda who: who.name)),
                edit(),
                row(
                    button("Remove", partial(self.remove, chosen.value.id), "danger"),
                    button("Done", self.app.close, "primary"),
                ),
            )

        names = (
            chip(
                named(each.name),
                partial(self.app.go, self.route(who=each.id), replace=True),
                each.id == chosen.value.id,
                key=each.id,
            )
            for each in self.characters.value
        )
        return row(
            div(names, cls="strip", role="group", aria_label="Characters", key="characters"),
            icon_button("pencil", "Edit this character", partial(self.app.open, "Edit", editor)),
            icon_button("plus", "Add a character", add),
        )

    def _log(self) -> Child:
        def entry(place: int, events: tuple[E, ...]) -> Html:
            told = self.words.caption(events)
            rolls = (
                row(dice_of(roll), rolling.share_button(self.app, roll), key=str(at))
                for at, roll in enumerate(replayed(told.rolls))
            )
            return li(b(told.headline), note(told.detail), rolls, key=str(place))

        return ul(reversed([entry(*each) for each in enumerate(self.kit.log(self.state))]), cls="log")

    def _latest(self) -> Html:
        log = self.kit.log(self.state)
        if not log:
            return div(role="status", id="latest")
        told = self.words.caption(log[-1])
        rolls = replayed(told.rolls)
        dice = 0 < sum(len(each.faces) for each in rolls) <= 8 and dice_of(*rolls)
        shown = div(
            dice,
            span(p(told.headline, cls="verdict"), small(told.detail)),
            id=f"throw-{hash((len(log), log[-3:])):x}",  # A new one makes the dice tumble.
            cls="latest",
        )
        return div(shown, role="status", id="latest")

    def _help(self) -> Child:
        guide = self.kit.guide
        return (
            ul(li(b(f"{name}. "), rule) for name, rule in guide.rules.items()),
            p(b("Our rulings. "), guide.ours),
            real_dice_switch(self.app),
            credited(guide.credit),
            note(credits.UNOFFICIAL),
        )

    def page(self, body: Child, dock: Child = None, *, quiet: bool = False) -> Page:
        """A `quiet` page leaves out the last result."""
        log = icon_button(
            "list",
            "Log and roll links",
            partial(self.app.open, "Log", self._log),
            disabled=not self.kit.log(self.state),
        )
        return Page(
            self.game.title,
            (body, table_button(self.app)),
            (not quiet and self._latest(), dock),
            tabs={tab: self.route(tab) for tab in self.kit.tabs},
            tab=self.tab,
            undo=True,
            tools=log,
            help=self._help,
            look="companion",
            awake=True,
        )

    def nobody_yet(self, about: str, words: str, add: Action) -> Page:
        return self.page(empty(self.game.emblem, about), button(words, add, "primary"), quiet=True)
