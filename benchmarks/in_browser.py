"""Taps, memory, large saves and exact odds, in the built site."""

import json
import random
import statistics
import sys
from collections import defaultdict
from dataclasses import replace

from playwright.sync_api import sync_playwright

from benchmarks.measuring import heading, row
from benchmarks.start_up import STOPWATCH, profile, slow
from tableside.dice import parse, roll
from tableside.formats.links import roll_token
from tableside.formats.neon_knights import EVENING, read_party
from tableside.formats.roll import HISTORY, TRAY, History, Tray
from tableside.formats.round_up import DECKS, Decks
from tableside.games.neon_knights.evening import Evening
from tableside.games.round_up.deck import STARTER
from tableside.site.build import built_site
from tableside.web.shell.routes import GAMES
from tests.browser.phone import serving
from tests.browser.scenes import PICK, party_csv
from tests.cases import load

# Taps a control and answers with the milliseconds until the next frame has been painted.
TAP = """async ([share, selector]) => {
  const target = selector ? document.querySelector(selector) : (PICK)(share);
  if (!target) return null;
  const start = performance.now();
  const leaves = target.href && target.href !== location.href;
  const heard = leaves && new Promise((done) => addEventListener("hashchange", done, { once: true }));
  target.click();
  await heard;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}""".replace("PICK", PICK)

PLAY = """async (games) => {
  const tap = async (selector) => {
    const found = [...document.querySelectorAll(selector)];
    found[Math.floor(Math.random() * found.length)]?.click();
    await new Promise((done) => setTimeout(done, 5));
    return found.length;
  };
  const results = () => JSON.parse(localStorage.getItem("tableside:round-up-results"));
  const finished = () => results()?.data.games.length ?? 0;
  for (const until = finished() + games; finished() < until; ) {
    if (await tap("dialog[open] .filled")) continue;
    if (Math.random() < 0.3) await tap(".rope");
    await tap(".dock .primary, button.card, .target");
  }
}"""


def tap(phone, share=0, selector=None):
    phone.page.wait_for_timeout(350)  # About as fast as a person taps.
    return phone.page.evaluate(TAP, [share, selector])


def taps(phone):
    heading("Screen, slowed 4x", "Taps", "Median, ms", "95th percentile, ms", "Within 100 ms")
    everything = []

    def report(name, times):
        row(
            name,
            len(times),
            statistics.median(times),
            statistics.quantiles(times, n=20)[-1],
            f"{sum(each <= 100 for each in times) / len(times):.0%}",
        )

    phone.store(EVENING.name, EVENING.write(Evening(party=read_party(party_csv(12)))))
    phone.reload()
    slow(phone.page, 4)
    for game in GAMES:
        rng, times = random.Random(game.path), []
        phone.open(f"#/{game.path}")
        for _ in range(60):
            times += filter(None, [tap(phone, rng.random())])
        report(game.title, times)
        everything += times
    report("All", everything)


def memory(phone):
    session = phone.context.new_cdp_session(phone.page)
    session.send("Performance.enable")
    heading(
        "After",
        "Python objects",
        "WebAssembly memory, MB",
        "JavaScript heap, MB",
        "Proxies and other held values",
        "Nodes",
        "Listeners",
    )
    phone.open("#/round-up").tap("Remove Gold", "Person in seat 2", "~^Sound bot")
    rolls = games = 0
    for more_rolls, more_games in (600, 3), (1000, 10), (1000, 10):
        phone.open("#/round-up")
        phone.page.evaluate(PLAY, more_games)
        phone.open("#/roll")
        phone.page.evaluate(
            "async (n) => { while (n--) { document.getElementById('roll').click(); await new "
            "Promise((done) => setTimeout(done)); } }",
            more_rolls,
        )
        rolls, games = rolls + more_rolls, games + more_games
        phone.page.wait_for_timeout(1500)
        objects = phone.python("import gc; gc.collect(); len(gc.get_objects())")
        wasm, held = json.loads(
            phone.python(
                "import json, pyodide_js; m = pyodide_js._module; json.dumps([m.HEAP8.length, "
                "m._hiwire_num_refs()])"
            )
        )
        session.send("HeapProfiler.collectGarbage")
        metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
        row(
            f"{rolls:,} rolls, {games} games",
            objects,
            wasm / 1e6,
            metrics["JSHeapUsedSize"] / 1e6,
            held,
            metrics["Nodes"],
            metrics["JSEventListeners"],
        )


def large_saves(phone):
    def saves(times):
        rolls = tuple(roll(parse("2d6+3 # Sword"), random.choice) for _ in range(50 * times))
        party = read_party(party_csv(min(24, 8 * times)))
        decks = Decks(tuple(replace(STARTER, id=f"deck-{n}", name=f"Deck {n}") for n in range(2 * times)))
        return {
            HISTORY.name: HISTORY.write(History().plus(rolls, 0)),
            TRAY.name: TRAY.write(Tray(token=roll_token(rolls[-1]))),
            EVENING.name: EVENING.write(Evening(party=party)),
            DECKS.name: DECKS.write(decks),
        }

    figures = defaultdict(list)
    for _ in range(5):
        for times in 1, 10:
            for name, text in saves(times).items():
                phone.store(name, text)
            phone.page.close()
            phone.page = phone.new_tab()
            phone.page.add_init_script(STOPWATCH.replace("roll.click()", "0"))
            phone.page.wait_for_timeout(700)
            phone.open("#/roll")
            figures["Start, to the last roll shown", times].append(phone.page.evaluate("shown")[0])
            slow(phone.page, 4)
            for name, route, selector in (
                ("Tap Roll", "#/roll", "#roll"),
                ("Tap a knight’s check", "#/neon-knights/knight/0", ".statistic:enabled, .dock .primary"),
                ("Tap a card’s copies in a deck", "#/round-up/decks/0", "dialog .stepper button"),
            ):
                phone.open(route)
                if "deck" in route:
                    phone.tap("~^Retire")
                figures[f"{name}, slowed 4x", times] += [tap(phone, 0, selector) for _ in range(4)]
    heading("Measure", "Usual, ms", "Ten times, ms", "Ratio")
    for name in dict.fromkeys(name for name, _ in figures):
        usual, large = (statistics.median(figures[name, times]) for times in (1, 10))
        row(name, usual, large, large / usual)


def odds(phone):
    heading("Dice", "In the browser, ms")
    for text in load("dice")["benchmark"]:
        code = (
            "import time\nfrom tableside.dice import *\nstart = time.perf_counter()\nfor _ in range(10): "
            f"odds(parse({text!r}))\n100 * (time.perf_counter() - start)"
        )
        row(f"`{text}`", float(phone.python(code)))


def main(*parts):
    with serving(built_site()) as server, sync_playwright() as playwright:
        for part in taps, memory, large_saves, odds:
            if part.__name__ in parts or not parts:
                with profile(playwright, server.address) as phone:
                    phone.open().wait_for("snapshot")
                    part(phone.reload())


if __name__ == "__main__":
    main(*sys.argv[1:])
