"""Timing, memory and tables for every benchmark."""

import statistics
import time
import tracemalloc


def seconds(work, budget=0.5, before=lambda: None, clock=time.perf_counter):
    """The median time of as many runs as fit the budget, and at least one."""
    times = []
    while sum(times) < budget and len(times) < 2000:
        before()
        start = clock()
        work()
        times.append(clock() - start)
    return statistics.median(times)


def peak_kilobytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return round(peak / 1000)


def heading(*columns):
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    shown = (f"{cell:,.{2 if cell < 10 else 0}f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("|", " | ".join(shown), "|", flush=True)
