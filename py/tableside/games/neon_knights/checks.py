"""One knight's roll, outside a challenge."""

from dataclasses import replace

from tableside.dice import Source
from tableside.dice.tree import NEON
from tableside.games.common import ids
from tableside.games.common.engine import Happened
from tableside.games.common.log import ref
from tableside.games.neon_knights import events as e
from tableside.games.neon_knights import moves as m
from tableside.games.neon_knights.challenge import Trial
from tableside.games.neon_knights.evening import Evening, LastCheck, Telling
from tableside.games.neon_knights.events import Event
from tableside.games.neon_knights.knight import Faces, Knight, Statistic, after_net, net_of, net_range
from tableside.limits import Refusal


def _rolled(
    evening: Evening, knight: Knight, statistic: Statistic, spend: bool, faces: Faces, net: int
) -> Happened[Evening, Event]:
    after = after_net(knight, net, spend)
    checked = e.Checked(ref(knight), statistic, faces, net, spend, knight.energy - spend - after.energy)
    last = ids.find(evening.checks, knight.id)
    others = (each for each in evening.checks if each is not last)
    check = LastCheck(knight.id, last.number + 1 if last else 1, checked, settled=spend or not faces)
    return Happened(
        replace(evening, party=ids.updated(evening.party, after), checks=(*others, check)),
        (checked,) if after.energy else (checked, e.KnockedOut(ref(knight))),
    )


def check(evening: Evening, move: m.Check, source: Source) -> Happened[Evening, Event]:
    knight = ids.get(evening.party, move.who)
    after_net(knight, 0, move.spend)  # Refuses before real dice are asked for.
    faces = tuple(source(NEON.faces) for _ in range(knight.dice(move.statistic, move.spend)))
    return _rolled(evening, knight, move.statistic, move.spend, faces, net_of(faces))


def _deciding(done: Happened[Evening, Event], telling: Telling) -> Happened[Evening, Event]:
    """The check that has just been made decides the scene."""
    checked = done.state.checks[-1].checked
    telling = replace(telling, checked=checked, succeeded=checked.net > 0 if checked.net else None)
    return Happened(replace(done.state, telling=telling), done.events)


def attempt(evening: Evening, move: m.Attempt, source: Source) -> Happened[Evening, Event]:
    knight, telling = ids.get(evening.party, move.who), evening.telling
    if not (telling and isinstance(telling.scene, Trial)) or telling.checked:
        raise Refusal("No scene is waiting for a check.")
    if move.net is None:
        return _deciding(check(evening, m.Check(move.who, move.statistic, move.spend), source), telling)
    if move.net not in net_range(knight.dice(move.statistic, move.spend)):
        raise Refusal(f"{knight.name}’s dice cannot give a net of {move.net}.")
    return _deciding(_rolled(evening, knight, move.statistic, move.spend, (), move.net), telling)


def rule(evening: Evening, move: m.Rule) -> Happened[Evening, Event]:
    telling = evening.telling
    if not (telling and telling.checked) or telling.succeeded is not None:
        raise Refusal("No check is waiting for the GM’s call.")
    return Happened(replace(evening, telling=replace(telling, succeeded=move.succeeded)))


def open_check(evening: Evening, knight: Knight) -> e.Checked | None:
    """Their last check, if a die can still be added to it."""
    last = ids.find(evening.checks, knight.id)
    if last is None or last.settled or not evening.rules.spend_after:
        return None
    return last.checked if _before(knight, last.checked).can_spend else None


def _before(knight: Knight, checked: e.Checked) -> Knight:
    return knight.with_energy(knight.energy + checked.lost)


def add_die(evening: Evening, move: m.AddDie, source: Source) -> Happened[Evening, Event]:
    """The new net takes the place of the first, and so does its cost."""
    knight = ids.get(evening.party, move.who)
    if (checked := open_check(evening, knight)) is None:
        raise Refusal(f"{knight.name} has no roll that can take another die.")
    faces = (*checked.faces, source(NEON.faces))
    done = _rolled(evening, _before(knight, checked), checked.statistic, True, faces, net_of(faces))
    return (
        _deciding(done, evening.telling) if evening.telling and evening.telling.checked == checked else done
    )


def settled(before: Evening, after: Evening, *, everyone: bool) -> Evening:
    """After any other move. A check goes with its knight, and stands once their points or Energy change."""
    checks = []
    for last in after.checks:
        if (now := ids.find(after.party, last.id)) and (was := ids.find(before.party, last.id)):
            stands = everyone or (now.points, now.energy) != (was.points, was.energy)
            checks.append(replace(last, settled=True) if stands else last)
    return replace(after, checks=tuple(checks))
