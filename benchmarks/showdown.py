"""Frames dropped in Round Up's showdown, slowed 4x, beside a page that only spins a square."""

import sys
from collections import Counter

from playwright.sync_api import sync_playwright

from benchmarks.measuring import heading, row
from benchmarks.start_up import profile, slowed
from tableside.site.build import built_site
from tests.browser.phone import serving
from tests.browser.scenes import SENSIBLE

# Plays the people's part, and marks each showdown, from the last card down to the next deal.
WATCH = """async (rounds) => {
  const pause = () => new Promise((done) => setTimeout(done, 250));
  for (let round = 0; round < rounds; round++) {
    for (; !document.querySelector(".table"); await pause()) (SENSIBLE)()?.click();
    console.timeStamp("start");
    for (const title = document.title; document.title === title; await pause())
      document.querySelector(".target, .reclaiming button.card")?.click();
    console.timeStamp("stop");
  }
}""".replace("SENSIBLE", SENSIBLE)
SPIN = """async () => {
  document.body.replaceChildren(Object.assign(document.createElement("h1"), { textContent: "■" }));
  console.timeStamp("start");
  await document.body.firstChild.animate({ rotate: "10turn" }, 15_000).finished;
  console.timeStamp("stop");
}"""


def frames(phone, script, *given):
    """Chromium's own verdict on each frame that had something new to show."""
    session, events, done = phone.context.new_cdp_session(phone.page), [], []
    session.on("Tracing.dataCollected", lambda part: events.extend(part["value"]))
    session.on("Tracing.tracingComplete", done.append)
    categories = ["disabled-by-default-devtools.timeline.frame", "devtools.timeline"]
    session.send("Tracing.start", {"traceConfig": {"includedCategories": categories}})
    with slowed(phone.page):
        phone.page.evaluate(script, *given)
    session.send("Tracing.end")
    while not done:
        phone.page.wait_for_timeout(100)
    verdicts, page = {}, None
    for event in sorted(events, key=lambda each: each.get("ts", 0)):
        if event["name"] == "TimeStamp" and event["args"]["data"]["message"] in ("start", "stop"):
            page = event["pid"] if event["args"]["data"]["message"] == "start" else None
        elif event["name"] == "PipelineReporter" and event["ph"] == "b" and event["pid"] == page:
            (frame,) = event["args"].values()
            verdicts.setdefault(frame["frame_sequence"], []).append(frame)
    found = Counter()
    for reports in verdicts.values():
        states = {each["state"].removeprefix("STATE_") for each in reports}
        moving = any(each["has_compositor_animation"] or each["has_main_animation"] for each in reports)
        if states != {"NO_UPDATE_DESIRED"}:
            # A frame of which any part missed its time counts as dropped.
            found[moving, bool(states & {"DROPPED", "PRESENTED_PARTIAL"})] += 1
    return found


def report(name, found):
    moving, dropped = found[True, False] + found[True, True], found[True, True]
    with_the_rest = (dropped + found[False, True]) / found.total()
    row(name, moving, dropped, f"{dropped / moving:.1%}", f"{with_the_rest:.1%}")


def main(rounds="4"):
    with (
        serving(built_site()) as server,
        sync_playwright() as playwright,
        profile(playwright, server.address) as phone,
    ):
        phone.open().wait_for("snapshot")
        phone.page.emulate_media(reduced_motion="no-preference")
        phone.reload().open("#/round-up").tap(*["Add a player"] * 3)
        heading("Slowed 4x", "Frames in motion", "Dropped", "Share", "With the frames between cards")
        for name, width, height in ("a phone", 360, 640), ("a tablet", 1180, 820):
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.open("#/round-up/new").tap("Start", "Red")
            report(f"Six seats on {name}", frames(phone, WATCH, int(rounds)))
        report("A spinning square", frames(phone, SPIN))


if __name__ == "__main__":
    main(*sys.argv[1:])
