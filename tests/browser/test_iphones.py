"""Pyodide's two wasm-gc helpers crash WebKit on iOS 18, so an iPhone or iPad must never compile them."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.imitations import IPHONE, MAC

HELPERS = ["Jsv_GetError_import", "trampoline_call"]

# Reports the first export of each module whose code has 0xFB, which starts every wasm-gc instruction.
# The interpreter is compiled from a stream, and does not pass through here.
DETECTOR = """(report) => {
  const { Module } = WebAssembly;
  function inspect(source) {
    if (source instanceof Module) return;
    const bytes = new Uint8Array(source);
    for (let at = 8; at < bytes.length; ) {
      const section = bytes[at++];
      let size = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        more = bytes[at] > 127;
        size |= (bytes[at++] & 127) << shift;
      }
      if (section === 10 && bytes.subarray(at, at + size).includes(0xfb)) {
        report(Module.exports(new Module(bytes))[0].name);
      }
      at += size;
    }
  }
  for (const name of ["Module", "compile", "instantiate"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (real, self, given) => (inspect(given[0]), real.apply(self, given)),
      construct: (real, given) => (inspect(given[0]), new real(...given)),
    });
  }
}"""

# A test changes the touch points between two starts through localStorage.
IN_PAGE = """(detect, platform, touchPoints) => {
  Object.defineProperties(Navigator.prototype, {
    platform: { get: () => platform },
    maxTouchPoints: { get: () => Number(localStorage.touchPoints ?? touchPoints) },
  });
  window.compiled = { page: [], worker: [] };
  detect((name) => compiled.page.push(name));
  window.Worker = class extends Worker {
    constructor(_, options) {
      super("watched.js", options);
      this.addEventListener("message", (event) => {
        if (!event.data.helper) return;
        event.stopImmediatePropagation();
        compiled.worker.push(event.data.helper);
      });
    }
  };
}"""

# As on a real device, a worker knows the platform and has no `maxTouchPoints`.
IN_WORKER = """(detect, platform) => {
  Object.defineProperty(WorkerNavigator.prototype, "platform", { get: () => platform });
  detect((helper) => postMessage({ helper }));
}"""


@pytest.fixture
def device(phones, server, site, tmp_path):
    """Makes a phone with an identity, and with the detector in its page and in its snapshot worker."""
    server.folder = shutil.copytree(site, tmp_path / "site")
    worker = next(site.rglob("snapshot.js")).relative_to(site).as_posix()
    (server.folder / "watched.js").write_text(f'import "./detector.js"; import "./{worker}";')

    def make(agent, platform, touch_points):
        (server.folder / "detector.js").write_text(f"({IN_WORKER})({DETECTOR}, {json.dumps(platform)});")
        phone = phones(user_agent=agent)
        phone.context.add_init_script(f"({IN_PAGE})({DETECTOR}, {json.dumps(platform)}, {touch_points});")
        return phone

    return make


def start_and_roll(phone, snapshot):
    """The helpers that one start compiled, in the page and in the worker."""
    phone.page.goto("about:blank")
    phone.open("#/roll").wait_for("snapshot")
    assert phone.page.locator("html").get_attribute("data-snapshot") == snapshot
    dice = f"1d1+{1000 + phone.taps}"
    total = 1001 + phone.taps
    phone.type("Dice", dice)
    phone.tap("Roll")
    expect(phone.status).to_contain_text(str(total))
    return phone.page.evaluate("[compiled.page.sort(), compiled.worker.sort()]")


@pytest.mark.parametrize("identity", [(IPHONE, "iPhone", 5), (MAC, "MacIntel", 5)], ids=["iPhone", "iPad"])
def test_no_helper_is_compiled_on_the_first_start_or_from_a_snapshot(device, identity):
    phone = device(*identity)
    assert start_and_roll(phone, "made") == [[], []]
    assert start_and_roll(phone, "used") == [[], []]


def test_a_mac_compiles_both_helpers_and_its_snapshot_is_not_loaded_as_an_ipad(device):
    phone = device(MAC, "MacIntel", 0)
    assert start_and_roll(phone, "made") == [HELPERS, HELPERS]
    phone.page.evaluate("localStorage.touchPoints = 5")
    assert start_and_roll(phone, "made") == [[], []]
    phone.page.evaluate("localStorage.touchPoints = 0")
    assert start_and_roll(phone, "used") == [HELPERS, []]
