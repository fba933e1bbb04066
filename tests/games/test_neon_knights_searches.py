"""Suggested codes and the best split, against trying everything."""

import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from tableside.games.neon_knights.best_split import Search, best_split
from tableside.games.neon_knights.challenge import Challenge
from tableside.games.neon_knights.codes import Needs, read_code
from tableside.games.neon_knights.engine import ENGINE
from tableside.games.neon_knights.evening import Evening
from tableside.games.neon_knights.knight import KINDS, Kind, Knight, Rules, random_points
from tableside.games.neon_knights.moves import Start
from tableside.games.neon_knights.odds import as_split, chance, own_best, rollers
from tableside.games.neon_knights.splits import boxes
from tableside.games.neon_knights.splits.as_if import AsIf
from tableside.games.neon_knights.splits.judge import Judge, Leader, corner_of
from tableside.games.neon_knights.suggest import refit, suggest
from tableside.jobs import finish


def party_of(*rows):
    return tuple(Knight(f"k{n}", points=tuple(map(int, row))) for n, row in enumerate(rows))


def random_party(size, rng, points=10):
    return party_of(*(random_points(Rules(points), rng.choice) for _ in range(size)))


def every_chance(split):
    """Of each code that can be completed in a round, from the faces of the dice alone."""
    kinds = [Counter({0: 1.0}) for _ in KINDS]
    for kind, points in split:
        nets = Counter(max(0, sum(faces)) for faces in product((-1, 0, 0, 1, 1, 2), repeat=points + 1))
        before, kinds[KINDS.index(kind)] = kinds[KINDS.index(kind)], (after := Counter())
        for (had, share), (net, ways) in product(before.items(), nets.items()):
            after[had + net] += share * ways / nets.total()
    found = {}
    for by_kind in product(*(range(min(30, max(each)) + 1) for each in kinds)):
        spare = Counter({0: 1.0})
        for gained, need in zip(kinds, by_kind, strict=True):
            before, spare = spare, Counter()
            for (had, share), (net, more) in product(before.items(), gained.items()):
                if net >= need:
                    spare[had + net - need] += share * more
        for neutral in range(not any(by_kind), min(60, max(spare)) + 1):
            found[Needs(neutral, *by_kind)] = sum(share for had, share in spare.items() if had >= neutral)
    return found


def test_a_suggestion_is_near_whenever_any_code_is_and_otherwise_the_nearest():
    rng, verdicts = random.Random(1), Counter()
    for points in 1, 1, 2, 3, 4:
        party = random_party(4, rng, points)
        every = every_chance(as_split(party, own_best(party)))
        for wanted in (each / 100 for each in range(20, 96, 5)):
            fits, least = finish(suggest(wanted, party)), min(abs(each - wanted) for each in every.values())
            verdicts[least <= 0.03] += 1
            for fit in fits:
                assert fit.chance == pytest.approx(every[fit.needs])
                assert fit.near == (least <= 0.03)
                assert abs(fit.chance - wanted) <= max(0.03, least + 1e-9)
    assert verdicts[True]
    assert verdicts[False]


def test_a_suggestion_is_mostly_the_kind_asked_for_whenever_a_near_code_is():
    rng, verdicts = random.Random(2), Counter()
    for points in 2, 3, 4:
        party = random_party(4, rng, points)
        every = every_chance(as_split(party, own_best(party)))
        for wanted, kind in product((0.2, 0.35, 0.5, 0.7), KINDS):
            possible = any(
                needs.is_mostly(kind) and abs(each - wanted) <= 0.03 for needs, each in every.items()
            )
            verdicts[possible] += 1
            fits = finish(suggest(wanted, party, mostly=kind))
            assert {fit.near and fit.needs.is_mostly(kind) for fit in fits} == {possible}
    assert verdicts[True]
    assert verdicts[False]
    assert [read_code(code).is_mostly(Kind.MENTAL) for code in ("3PPM", "3PM", "3PMM")] == [
        False,
        False,
        True,
    ]


def test_a_party_with_nobody_social_gets_the_chance_it_asked_for():
    fits = finish(suggest(0.7, party_of("421111", "142111", "114211", "112411", "411121")))
    assert [abs(fit.chance - 0.7) <= 0.03 for fit in fits] == [True] * 3


@pytest.mark.parametrize("ideal", [False, True])
def test_a_suggestion_needs_every_kind_and_most_of_the_one_asked_for(ideal):
    party = party_of("411022", "142012", "024130", "012412", "111124", "302311", "121141")
    for fit in finish(suggest(0.7, party, mostly=Kind.PHYSICAL, ideal=ideal)):
        assert fit.needs.physical > max(fit.needs.by_kind[1:])
        assert all(fit.needs.by_kind)
        assert abs(fit.chance - 0.7) <= 0.03
        assert not ideal or fit.chance == finish(best_split(fit.needs, party)).chance


@pytest.mark.parametrize(("rounds", "rules"), [(1, Rules()), (3, Rules()), (3, Rules(carry_over=False))])
def test_a_refitted_code_keeps_its_kinds(rounds, rules):
    for size in 6, 12:
        party = party_of(*["411022", "024130", "111124"] * (size // 3))
        fit = finish(refit(read_code("4MMSSS"), 0.6, party, rules, rounds=rounds))
        assert fit.chance == chance(fit.needs, as_split(party, own_best(party)), rounds, rules)
        assert abs(fit.chance - 0.6) <= 0.03
        assert 0 == fit.needs.physical < fit.needs.mental <= fit.needs.social


def test_a_party_too_strong_for_any_code_is_told_so():
    (fit,) = finish(suggest(0.5, party_of(*["400000", "004000", "000040"] * 8), rounds=6))
    assert (fit.needs, fit.near) == (Needs(60, 30, 30, 30), False)


def test_a_run_starts_with_the_picks_that_the_odds_assume():
    party = party_of("220000", "002200", "200020", "000000")
    rolling = rollers(ENGINE.apply(Evening(party=party), Start(Challenge("gate")), None).state.party)
    picked = as_split(rolling, [knight.picked for knight in rolling])
    assert picked == as_split(party[:3], own_best(party[:3]))
    assert round(float(chance(read_code("3PPMS"), picked)), 2) == 0.17


def skills_and_needs(rng):
    """Specialists, all-rounders and those between."""
    spread = rng.choice([0, 1, 4])
    tops = [rng.randint(0, 4) for _ in range(rng.randint(2, 6))]
    skills = [tuple(max(0, top - rng.randint(0, spread)) for _ in KINDS) for top in tops]
    return skills, Needs(rng.randint(0, 6), rng.randint(1, 4), rng.randint(1, 3), rng.randint(0, 3))


@pytest.mark.parametrize("way", ["boxes", "boxes, depth first", "as if"])
def test_each_search_alone_finds_the_best_split_and_never_bounds_it_too_low(way, monkeypatch):
    if "depth" in way:
        monkeypatch.setattr(boxes, "_MOST_WAITING", 2)
    rng = random.Random(3)
    for _ in range(20):
        skills, needs = skills_and_needs(rng)
        judge = Judge(needs, rng.randint(1, 2), Rules())
        every = {tuple(corner_of(skills, kinds)) for kinds in product(range(3), repeat=len(skills))}
        best = judge.exact(max(every, key=judge.score))
        leader = Leader(judge, corner_of(skills, [0] * len(skills)))
        search = boxes.Boxes(skills, leader)
        exact = cache(judge.exact)
        for ceiling in AsIf(skills, leader, search).search() if way == "as if" else search.everywhere():
            assert max(ceiling, exact(tuple(leader.corner))) >= best - 1e-12
        assert judge.exact(leader.corner) == best


@pytest.mark.parametrize("rules", [Rules(), Rules(carry_over=False), Rules(failures_cancel=True)])
def test_the_best_so_far_and_its_bound_close_in_on_the_best(rules):
    party, needs = party_of(*(f"{n % 5}" * 6 for n in range(7))), read_code("4PPPMMSS")
    search = finish(Search(needs, party, 2, rules).start())
    seen = [search.so_far() for _ in search.prove()]
    best = search.so_far()
    assert best.proved
    assert not seen[0].proved
    assert all(each.chance <= best.chance <= each.at_most for each in seen)
    assert all(
        each.chance == chance(needs, as_split(party, each.statistics), 2, rules) for each in seen[::20]
    )
    assert seen[-1].at_most < 1
