"""Moves that start a challenge and play its rounds."""

from dataclasses import replace

from tableside.dice import Source
from tableside.games.common import ids
from tableside.games.common.engine import Happened
from tableside.games.common.log import ref
from tableside.games.neon_knights import events as e
from tableside.games.neon_knights import moves as m
from tableside.games.neon_knights.evening import PAST_RUNS, Evening
from tableside.games.neon_knights.events import Event
from tableside.games.neon_knights.knight import Knight, Party, Rules, present
from tableside.games.neon_knights.odds import on_their_best
from tableside.games.neon_knights.run import (
    Plan,
    Run,
    Stage,
    go_on,
    net_range,
    new_round,
    on_their_feet,
    plan_of,
    planned,
    resolve,
    thrown_plan,
    with_more_dice,
)
from tableside.limits import Refusal


def _round_started(evening: Evening, party: Party, run: Run) -> Happened[Evening, Event]:
    pairs = zip(evening.party, party, strict=True)
    back = (e.CameBack(ref(now), now.energy) for was, now in pairs if was.knocked_out)
    return Happened(
        replace(evening, party=party, run=run), (e.RoundStarted(run.challenge.title, run.round), *back)
    )


def _start(evening: Evening, move: m.Start) -> Happened[Evening, Event]:
    if not move.challenge.needs.size:
        raise Refusal("A challenge needs at least one success.")
    if not present(evening.party):
        raise Refusal("Nobody is here. Add a knight to the party first.")
    logged = replace(evening, past=evening.runs[-PAST_RUNS:])
    party = new_round(on_their_best(evening.party), evening.rules)
    return _round_started(logged, party, Run(move.challenge, move.origin))


def can_change_spend(knight: Knight, plan: Plan, rules: Rules) -> bool:
    """Once the dice have fallen, one can be added by the setting, and none taken away."""
    return knight.can_spend and (not plan.faces or (rules.spend_after and not plan.spend))


def can_throw(evening: Evening, run: Run) -> bool:
    waiting = (plan_of(run, knight).net is None for knight in on_their_feet(evening.party))
    return evening.rules.spend_after and any(waiting)


def _plan(evening: Evening, run: Run, move: m.Planning, source: Source) -> Evening:
    knight = ids.get(evening.party, move.who)
    if not ids.find(on_their_feet(evening.party), knight.id):
        raise Refusal(f"{knight.name} is not rolling in this round.")
    plan = plan_of(run, knight)
    match move:
        case m.Pick(_, statistic):
            if plan.faces:
                raise Refusal(f"{knight.name}’s dice have fallen already.")
            knight = replace(knight, picked=statistic)
        case m.Spend(_, spend):
            if spend == plan.spend or not can_change_spend(knight, plan, evening.rules):
                raise Refusal(f"{knight.name} cannot {'add' if spend else 'take back'} a die now.")
            plan = replace(plan, spend=spend)
            plan = with_more_dice(plan, 1, source) if plan.faces else plan
        case m.CallNet(_, net):
            if net is not None and net not in net_range(knight, plan.spend):
                raise Refusal(f"{knight.name}’s dice cannot give a net of {net}.")
            plan = Plan(knight.id, plan.spend, net)
    possible = plan_of(planned(run, plan), knight)
    return replace(evening, party=ids.updated(evening.party, knight), run=planned(run, possible))


def _roll(evening: Evening, run: Run, source: Source) -> Happened[Evening, Event]:
    party, run = resolve(evening.party, run, evening.rules, source)
    events: list[Event] = []
    for result in run.rounds[-1]:
        events += [e.Rolled(result), e.KnockedOut(result.who)] if result.knocked_out else [e.Rolled(result)]
    return Happened(replace(evening, party=party, run=run), (*events, e.Judged(run.round, run.stage)))


def play_round(evening: Evening, move: m.OnRun, source: Source) -> Happened[Evening, Event]:
    if isinstance(move, m.Start):
        return _start(evening, move)
    if (run := evening.run) is None:
        raise Refusal("No challenge is running.")
    match move, run.stage:
        case m.Reveal(revealed), _:
            return Happened(replace(evening, run=replace(run, revealed=revealed)))
        case (m.Pick() | m.Spend() | m.CallNet()) as planning, Stage.PICKING:
            return Happened(_plan(evening, run, planning, source))
        case m.ThrowDice(), Stage.PICKING:
            if not can_throw(evening, run):
                raise Refusal("There are no dice to throw before the round is finished.")
            for knight in on_their_feet(evening.party):
                run = planned(run, thrown_plan(run, knight, source))
            return Happened(replace(evening, run=run))
        case m.RollRound(), Stage.PICKING:
            return _roll(evening, run, source)
        case m.NextRound(), Stage.ROLLED:
            return _round_started(evening, *go_on(evening.party, run, evening.rules))
        case m.EndChallenge(), Stage.ROLLED:
            run = replace(run, stage=Stage.INCOMPLETE)
            return Happened(replace(evening, run=run), (e.Judged(run.round, run.stage),))
    if run.stage.over:
        raise Refusal("This challenge is over.")
    raise Refusal(f"This round has {'been' if run.stage is Stage.ROLLED else 'yet to be'} rolled.")
