// The page's side of the service worker. It does not need Python, so a release that cannot start can be replaced.
const root = document.documentElement;
const workers = navigator.serviceWorker;

export function mark(name, on) {
  if (root.hasAttribute(name) === on) return;
  root.toggleAttribute(name, on);
  dispatchEvent(new Event("flagchange"));
}

const tell = async (type) => (await workers.ready).active.postMessage({ type, release: early.release.id });

export function keepOffline(onReady) {
  if (!workers) return mark("data-offline-unavailable", true);
  let [wait, again] = [5000];
  const failed = () => {
    if (root.hasAttribute("data-offline-ready")) return;
    mark("data-offline-failed", true);
    clearTimeout(again);
    again = setTimeout(check, (wait *= 2));
  };
  workers.addEventListener("message", ({ data }) => {
    if (data.reload) return location.reload();
    if (data.failed) return failed();
    if (data.ready && !root.hasAttribute("data-offline-ready")) onReady();
    mark("data-update", data.update);
    mark("data-offline-ready", data.ready);
  });
  async function check() {
    mark("data-offline-failed", false);
    tell("check");
    try {
      const registration = await workers.register("sw.js");
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => worker.state === "redundant" && failed());
      await registration.update();
    } catch (fault) {
      // With no signal this is usual. It is tried again when the signal or the page comes back.
      if (fault.name === "SecurityError") mark("data-offline-unavailable", true);
      else if (!workers.controller) failed();
    }
  }
  workers.addEventListener("controllerchange", () => tell("check"));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
}

export const acceptUpdate = () => tell("accept");
