// A worker that starts Python once, imports our code, and hands over its memory for later starts.
import { snapshotOf } from "./private.js";

onmessage = async ({ data: { files, identity } }) => {
  try {
    // A worker has no `maxTouchPoints`, so Pyodide would take an iPad for a Mac here, and not in the page.
    for (const [name, value] of Object.entries(identity)) Object.defineProperty(navigator, name, { value });
    const memory = await snapshotOf(files, fetch(files.app).then((response) => response.arrayBuffer()));
    postMessage(memory, [memory.buffer]);
  } catch (fault) {
    console.warn("No snapshot was made, so starts take the ordinary way.", fault);
    postMessage(false);
  }
};
