"""Tells a row's own number from one that merely starts a line: "3 bears", or "30 feet away"."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tableside.games.common.tables.fitting import inferred
from tableside.games.common.tables.lines import Line
from tableside.games.common.tables.marks import OPEN, Mark, Span

_FINISHED = re.compile(r"[.!?…][\"”’)]?$")
_UNFINISHED = re.compile(
    r"(,|\b(of|for|from|to|by|with|within|and|or|the|an?|at|in|worth|about|than|is|are|has|takes?|DC))$"
)


@dataclass
class Entry:
    """A row in the making."""

    line: Line
    spans: tuple[Span, ...]
    parts: list[str] = field(default_factory=list)


def _rest(line: Line, mark: Mark) -> str:
    return line.text[mark.end :].strip(" ")


def _marks(lines: Sequence[Line]) -> dict[int, Mark]:
    """By each line's place."""
    marks = {at: mark for at, line in enumerate(lines) if (mark := line.mark)}
    if all(mark.low > 0 for mark in marks.values()):  # Only a scale through zero signs its rows.
        marks = {at: mark for at, mark in marks.items() if mark.stop or lines[at].text[0] != "+"}
    dashed = [at for at, mark in marks.items() if mark.stop == "-"]
    if len(dashed) == 1 < len(marks) and re.match(r"\d+[-–] ", lines[dashed[0]].text):  # "6- a miss".
        mark = marks[dashed[0]]
        if 1 < mark.low == min(each.low for each in marks.values()):
            marks[dashed[0]] = mark._replace(spans=((-OPEN, mark.low),))
    return marks


def first_row(lines: Sequence[Line]) -> int:
    """Its place. A title may start with a number, as "20 odd finds" does."""
    marks = [(at, mark) for at, line in enumerate(lines) if (mark := line.mark)]
    if len(marks) > 2:
        (at, title), (second, first), (_, then) = marks[:3]
        counts = title.low == title.high > 3 and not title.stop and "\t" not in lines[at].text[: title.end]
        if counts and first.low in (0, 1) and then.follows(first):
            highs = [mark.high for _, mark in marks[1:]]
            if title.low != max(highs) + 1:
                return second
    return marks[0][0] if marks else len(lines)


def is_numbered(body: Sequence[Line], totals: Sequence[int], notes: list[str]) -> bool:
    """The body starts at a line with a number. `totals` are those of the dice, if any are named."""
    found = _marks(body)
    marks = list(found.values())
    results = [_rest(body[at], mark) for at, mark in found.items()]
    others = [line for at, line in enumerate(body) if at not in found]
    if not marks or not (any(results) or others):
        return False
    if 0 not in found:  # "+1 sword" comes first.
        notes += [_kept(body[0])] * (len(marks) > 1)
        return False
    if sum(bool(mark.stop) for mark in marks) >= min(2, len(body)):
        return True
    if all(body[at].text[0] == "+" for at in found):  # "+1 sword".
        return False
    ordered = sorted(marks)
    steps = max(sum(after.follows(before) for before, after in pairwise(each)) for each in (marks, ordered))
    if steps and results.count("") > 1:  # Each number has a line to itself, as from a web page.
        return True
    ranged = any(mark.low != mark.high for mark in marks)
    rising = all(before.low < after.low for before, after in pairwise(marks))
    reaches = totals and ordered[0].low <= totals[0] and any(mark.high >= totals[-1] for mark in marks)
    if reaches and (steps == len(marks) - 1 or len(body) != len(totals)):
        return True
    # A count leads into a small letter, while the entries around it have capitals.
    counts = sum(each[:1].islower() for each in results) * 2 > len(results)
    if others and counts and all(line.text[0].isupper() for line in others):
        likely = False
    elif ranged and rising and (len(marks) > 1 or (marks[0].low == 1 and not others)):
        likely = True
    else:
        starts = ordered[0].low <= 1 or ordered[0].low in totals[:1] or len(marks) > 5
        usual = steps == len(marks) - 1 and inferred([(each.low, each.high) for each in ordered])[1]
        likely = len(marks) > 1 and steps * 2 >= len(marks) - 1 and (starts or usual)
    if not likely and len(marks) > 1 and (not others or steps > 1 or (steps and ordered[0].low == 1)):
        notes.append(_kept(body[0]))
    return likely


def _kept(first: Line) -> str:
    return (
        f"{first} is read with its number as part of the result, and so are the others. "
        "If they number the rows, put a full stop after each."
    )


def _signs_of_wrapping(body: Sequence[Line], marks: dict[int, Mark]) -> dict[int, int]:
    """For each line with a number, in how many ways it looks unlike the other rows."""
    results = {at: _rest(body[at], mark) for at, mark in marks.items()}
    stopped = sum(bool(mark.stop) for mark in marks.values()) * 2 >= len(marks)
    usual = Counter(mark.stop for mark in marks.values() if mark.stop).most_common(1)
    capitals = sum(each[:1].islower() for each in results.values()) * 2 <= len(marks)
    sentences = sum(bool(_FINISHED.search(body[at - 1].text[-3:])) for at in marks if at) * 2 >= len(marks)
    worded = sum(map(bool, results.values())) * 2 > len(marks)

    def signs(at: int, mark: Mark) -> int:
        before = body[at - 1].text[-12:]
        if at == 0 or (mark.stop and results[at] and mark.stop == usual[0][0] and stopped):
            return 0
        return (
            (stopped and not mark.stop)
            + (worded != bool(results[at]))
            + (capitals and results[at][:1].islower())
            + bool(_UNFINISHED.search(before) or (sentences and not _FINISHED.search(before)))
        )

    return {at: signs(at, mark) for at, mark in marks.items()}


def _row_starts(body: Sequence[Line], totals: Sequence[int], notes: list[str]) -> dict[int, Mark]:
    marks = _marks(body)
    signs, places = _signs_of_wrapping(body, marks), list(marks)
    rows: dict[int, Mark] = {}
    for index, at in enumerate(places):
        mark, last = marks[at], next(reversed(rows.values()), None)
        later = places[index + 1 : index + 9]
        # The lines from here to the next that is clearly a row.
        sure = next((each for each in later if not signs[each]), None)
        near = [each for each in later if sure is None or each <= sure]
        rivals = [each for each in near if last and marks[each].follows(last)]
        past = bool(totals) and mark.low > totals[-1]
        cut_short = bool(_UNFINISHED.search(body[at - 1].text[-12:]))
        if last is None:
            is_row, doubt = True, False
        elif mark.follows(last):
            ending = sure is None and not any(marks[each].follows(mark) for each in near)
            is_row = not any(signs[each] < signs[at] for each in rivals)
            if ending and signs[at]:
                is_row = is_row and not past and (bool(totals) or signs[at] < 2)
            doubt = bool(ending and signs[at] and not totals and not (is_row and _looks_new(body[at], mark)))
            doubt |= is_row and any(signs[each] == signs[at] > 0 for each in rivals)
        elif signs[at]:
            leads = any(marks[each].follows(mark) for each in near)
            is_row = not rivals and (leads or (_looks_new(body[at], mark) and not (cut_short or past)))
            doubt = not is_row and ((not rivals and signs[at] < 2) or not _rest(body[at], mark))
        else:
            # It looks like the others, so only the numbers around it can tell.
            repeats = last.low <= mark.low <= last.high
            joins = any(mark.follows(marks[each]) or marks[each].follows(mark) for each in places[:200])
            doubt = (cut_short or not mark.stop) and not (repeats or joins) and bool(rivals or past)
            is_row = not doubt
        if is_row:
            rows[at] = mark
        if doubt:
            how = "a row of its own" if is_row else "part of the row above"
            notes.append(f"{body[at]} is read as {how}.")
    return rows


def _looks_new(line: Line, mark: Mark) -> bool:
    return _rest(line, mark)[:1].isupper() or mark.low != mark.high


def numbered(body: Sequence[Line], totals: Sequence[int], notes: list[str]) -> list[Entry]:
    marks, starts = _marks(body), _row_starts(body, totals, notes)
    entries: list[Entry] = []
    loose: list[Line] = []
    for at, line in enumerate(body):
        if mark := starts.get(at):
            entries.append(Entry(line, mark.spans, [_rest(line, mark)]))
            continue
        before = entries[-1].parts[-1]
        if before and at not in marks and not line.text[0].islower() and not _UNFINISHED.search(before[-12:]):
            loose.append(line)
        entries[-1].parts.append(line.text)
    if loose:
        more = f", and so {'is 1 more' if len(loose) == 2 else f'are {len(loose) - 1} more'}" * bool(
            loose[1:]
        )
        notes.append(f"{loose[0]} has no number. It is joined to the row above{more}.")
    counts = all(
        not m.stop and m.low == m.high and _rest(body[at], m)[:1].islower() for at, m in starts.items()
    )
    if (
        counts
        and not totals
        and any(0 < after.low < before.low for before, after in pairwise(starts.values()))
    ):
        notes.append(  # "2 kittens", "1 sword".
            f"{body[0]} is read as row {starts[0].low}, though the numbers are out of order. "
            "If they are counts, number the rows."
        )
    if len(entries) > 1 and all(each.spans == ((1, 1),) for each in entries):  # Markdown's lazy list.
        return [Entry(each.line, ((at, at),), each.parts) for at, each in enumerate(entries, 1)]
    return entries


def unnumbered(body: Sequence[Line], totals: Sequence[int], notes: list[str]) -> list[Entry]:
    """Their numbers are left for the dice to give."""
    if len(body) == 1:
        line = body[0]
        cut = next((each for each in ("\t", " • ", ";", ", ", ",") if each in line.text), None)
        items = [each.strip() for each in re.split(rf"{cut}(?!\d{{3}})", line.text)] if cut else []
        if len(items := list(filter(None, items))) > 2 or len(items) == len(totals) > 1:
            if len(items) != len(totals):
                notes.append(f"{line} is read as a list of {len(items)} rows.")
            return [Entry(line, (), [each]) for each in items]
    bullets = body[0].bullet and sum(line.bullet for line in body) > 1
    capitals = sum(line.text[0].isupper() for line in body) * 2 >= len(body) != len(totals)
    entries: list[Entry] = []
    for line in body:
        before = entries[-1].parts[-1] if entries else "."
        cut_short = not _FINISHED.search(before[-3:]) and (
            len(before) > 30 or _FINISHED.search(line.text[-3:])
        )
        wraps = capitals and (_UNFINISHED.search(before[-12:]) or (cut_short and line.text[0].islower()))
        if entries and (not line.bullet if bullets else wraps and not line.text[0].isupper()):
            entries[-1].parts.append(line.text)
            if not (bullets and line.text[0].islower()):
                notes.append(f"{line} is read as part of the row above.")
        else:
            entries.append(Entry(line, (), [line.text]))
    return entries
