// Keeps this phone's snapshot of Python's memory, and never starts from one that is spoilt or has failed.
const CACHE = `tableside:${new URL(".", document.baseURI).pathname}`; // The service worker clears it of old ones.
// Pyodide's own test for an iPhone or iPad, where it leaves out two helpers. A snapshot fits only one answer.
const ios = /iPad|iPhone|iPod/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
const SNAPSHOT = `snapshot?release=${release.id}${ios ? "&ios" : ""}`;
const TRIAL = "tableside-trial";

const inCache = (use) => (window.caches ? caches.open(CACHE).then(use) : Promise.reject()).catch(() => undefined);

// Its last word is the sum of the rest. Four sums at once keep a phone's processor busy.
function checksum(words, end) {
  let [a, b, c, d] = [1, 2, 3, 4];
  for (let at = 0; at < end; at += 4) {
    a = (Math.imul(a, 31) + words[at]) | 0;
    b = (Math.imul(b, 31) + words[at + 1]) | 0;
    c = (Math.imul(c, 31) + words[at + 2]) | 0;
    d = (Math.imul(d, 31) + words[at + 3]) | 0;
  }
  return a ^ Math.imul(b, 3) ^ Math.imul(c, 5) ^ Math.imul(d, 7);
}

// "trying" is left behind only by a tab that died while it started. The next start goes without, and is "warned".
function trial(state) {
  try {
    const [id, before] = (localStorage.getItem(TRIAL) || "").split(" ");
    if (state) localStorage.setItem(TRIAL, `${release.id} ${state}`);
    if (state === "") localStorage.removeItem(TRIAL);
    return id === release.id ? before : "";
  } catch (fault) {
    return "";
  }
}

// An empty answer stays in its place, so that this release does not try again.
const abandonSnapshot = () => inCache((cache) => cache.put(SNAPSHOT, new Response(null, { status: 204 })).then(() => true));

async function findSnapshot() {
  const found = await inCache((cache) => cache.match(SNAPSHOT));
  early.wantsSnapshot = !found;
  if (!found || found.status !== 200) return null;
  const before = trial();
  if (before === "trying" || before === "trying-again") {
    if (before === "trying-again") await abandonSnapshot();
    trial("warned");
    return null;
  }
  trial(before === "warned" ? "trying-again" : "trying");
  const over = (state) => () => /^trying/.test(trial()) && trial(state);
  addEventListener("pagehide", over(before || ""));
  addEventListener("started", over(""));
  return found;
}

async function readSnapshot(found) {
  const buffer = found && (await found.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (!buffer) return null;
  const end = buffer.byteLength / 4 - 1;
  const words = end > 0 && end % 4 === 0 && new Int32Array(buffer);
  early.fromSnapshot = words && checksum(words, end) === words[end];
  early.wantsSnapshot = !early.fromSnapshot;
  return early.fromSnapshot ? words.subarray(0, end) : null;
}

function keepSnapshot(words) {
  const whole = new Blob([words, Int32Array.of(checksum(words, words.length))]);
  return inCache((cache) => cache.put(SNAPSHOT, new Response(whole)).then(() => true));
}
