// All that leans on what Pyodide and PyScript do not promise. tests/browser/test_private.py fails if a new pin breaks any.
const APP = "/lib/tableside.zip";
const undo = [];

// The build makes these edits to pyodide.asm.mjs, where it finds them. They spare a start from giving an address to
// each of 10,000 exports, when the next step gives one to those that need it; from compiling one wrapper many times;
// and from reading and copying the 40% of a snapshot that is empty.
export const EDITS = [
  ["updateGOT(origExports);", ""],
  ["var module=new WebAssembly.Module(bytes);var instance=new WebAssembly.Instance(module,{e:", "var module=convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes);var instance=new WebAssembly.Instance(module,{e:"],
  ["return Module.HEAP8.set(t),", "return API.config._fillMemory(Module.HEAP32),"]
];

// A snapshot is kept as Pyodide's header, each block of memory that is not empty, and a block that says which those are.
const BLOCK = 16384; // Words.

function withoutGaps(snapshot) {
  const words = new Int32Array(snapshot.buffer);
  const [header, index] = [words[1] / 4, new Int32Array(BLOCK)];
  const kept = [words.subarray(0, header)];
  for (let at = header, block = 1; at < words.length; at += BLOCK, block++) {
    const part = words.subarray(at, at + BLOCK);
    if ((index[block] = part.some(Boolean))) kept.push(part);
  }
  index[0] = snapshot.length;
  const whole = new Int32Array(header + kept.length * BLOCK);
  [...kept, index].reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function fromSnapshot(words) {
  const [header, index] = [words[1] / 4, words.subarray(-BLOCK)];
  const _fillMemory = (memory) => {
    for (let at = header, block = 1; block * BLOCK <= index[0] / 4 - header; block++) {
      if (index[block]) memory.set(words.subarray(at, (at += BLOCK)), (block - 1) * BLOCK);
      else memory.fill(0, (block - 1) * BLOCK, block * BLOCK);
    }
  };
  // Pyodide sizes its memory by the snapshot's length.
  return { _fillMemory, _loadSnapshot: Object.defineProperty(new Uint8Array(words.buffer, 0, 4 * header), "length", { value: index[0] }) };
}

function replace(owner, name, value) {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  undo.push(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
}

export const putBack = () => undo.splice(0).forEach((each) => each());

const writeApp = (files, code) => files.writeFile(APP, new Uint8Array(code), { canOwn: true });

export function replaceApp(pyodide, code) {
  writeApp(pyodide.FS, code);
  pyodide.runPython(`__import__("sys").path_importer_cache["${APP}"].invalidate_caches()`);
}

// Pyodide, with our library and our code.
async function load({ pyodide, library, lock }, code, options) {
  const { loadPyodide } = await import(pyodide);
  return loadPyodide({
    indexURL: new URL(".", pyodide).href,
    packageBaseUrl: new URL(".", pyodide).href,
    stdLibURL: library,
    lockFileContents: { info: lock, packages: {} },
    env: { PYTHONPATH: APP },
    fsInit: async (files) => {
      files.mkdirTree("/lib");
      writeApp(files, await code);
    },
    ...options,
  });
}

// For the worker.
export async function snapshotOf(files, code) {
  const pyodide = await load(files, code, { _makeSnapshot: true });
  pyodide.runPython("import tableside.web.preload");
  return withoutGaps(pyodide.makeMemorySnapshot());
}

// For the page, from what early/downloads.js has begun. Neither library reports a failed download by itself.
export async function loadInPage(files, { address, app, crashed, library, main, snapshot, wasm }) {
  const { fetch } = window;
  const answers = {
    [address("pyodide.asm.wasm")]: async () => new Response(),
    [address("library.zip")]: async () => ({ ok: true, arrayBuffer: () => library }),
    [address("main.py")]: async () => new Response(await main),
  };
  replace(window, "fetch", (url, options) => answers[new URL(url, document.baseURI).href]?.() ?? fetch(url, options));
  replace(WebAssembly, "instantiateStreaming", (_, imports) =>
    wasm.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) })).catch(crashed),
  );
  const memory = await snapshot;
  const pyodide = await load(files, app, memory ? fromSnapshot(memory) : {});
  // PyScript writes out its Python package and compiles it on every start. Our archive has it as bytecode.
  const { runPythonAsync } = pyodide;
  replace(pyodide, "runPythonAsync", (code, ...rest) => runPythonAsync(code.replace(/import os as _os\n[^]*\ndel _pyscript\n/, ""), ...rest));
  return pyodide;
}

export function onFatal(pyodide, then) {
  pyodide._api.on_fatal = then;
}

export async function startPyScript(core) {
  // PyScript waits for a package cache in IndexedDB, and never starts where that is blocked. We keep no packages.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const empty = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }) };
  replace(window, "indexedDB", { open: () => answer(empty) });
  const { hooks } = await import(core);
  // This hook is for PyScript's workers, which we do not use, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}
