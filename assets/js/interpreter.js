// The interpreter that PyScript is given: Pyodide, from a memory snapshot if this phone has made one.
import { loadInPage } from "./private.js";

const { address, release } = early;
const files = { pyodide: address("pyodide.mjs"), library: address("library.zip"), app: address("app.zip"), lock: release.lock };
let loading;

export const version = release.pyodide;
export const loadPyodide = () => (loading ??= loadInPage(files, early));

export function makeSnapshot() {
  const done = () => document.documentElement.setAttribute("data-snapshot", early.fromSnapshot ? "used" : "made");
  if (!early.wantsSnapshot) return early.fromSnapshot && done();
  const worker = new Worker(address("snapshot.js"), { type: "module" });
  worker.onmessage = async ({ data: memory }) => {
    worker.terminate();
    if (memory && (await early.keepSnapshot(memory))) done();
  };
  const { userAgent, platform, maxTouchPoints } = navigator;
  worker.postMessage({ files, identity: { userAgent, platform, maxTouchPoints } });
}
