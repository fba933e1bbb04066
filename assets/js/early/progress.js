// What the page says while Python loads, and if it cannot.
const NO_SIGNAL = "Tableside could not be downloaded. It needs a signal for the first visit only.";
const TOO_OLD = "This browser is too old to run Tableside, or has WebAssembly turned off. Update it, or use a current Chrome, Firefox or Safari.";
const PATIENCE = 20000;
let watchdog;

const settled = () => root.hasAttribute("data-ready") || root.hasAttribute("data-failed");

function isTooOld() {
  // Pyodide needs Safari 16.4.
  const safari = /Version\/(\d+)\.(\d+).*Safari/.exec(navigator.userAgent);
  if (safari && !/Android/.test(navigator.userAgent) && safari[1] * 100 + +safari[2] < 1604) return true;
  const features = window.WebAssembly && WebAssembly.Tag && window.DecompressionStream && window.HTMLDialogElement && window.CSS;
  return !(features && CSS.supports("color", "color-mix(in srgb, red, red)"));
}

function showFailure(message) {
  root.setAttribute("data-failed", "");
  byId("loading-words").textContent = message;
  byId("loading-bar").hidden = true;
  byId("retry").hidden = message === TOO_OLD;
}

async function fail(message, fault) {
  if (settled()) return;
  root.setAttribute("data-failed", "");
  console.error(fault);
  if (early.fromSnapshot && message !== NO_SIGNAL && (await abandonSnapshot())) return location.reload();
  showFailure(message);
  dispatchEvent(new Event("startfailed"));
}

function crashed(fault) {
  const said = String((fault && fault.message) || fault);
  if (fault instanceof WebAssembly.CompileError) fail(TOO_OLD, fault);
  else if (fault instanceof TypeError && /fetch|import|load failed|network/i.test(said)) fail(NO_SIGNAL, fault);
  else fail(`Tableside could not start: ${said.trim().split("\n").pop()}`, fault);
}

function stillGoing(share) {
  if (settled()) return;
  if (share) {
    byId("loading-bar").value = share;
    const said = share < 1 ? `Downloading… ${Math.floor(10 * share) * 10}%` : "Starting…";
    if (byId("loading-words").textContent !== said) byId("loading-words").textContent = said;
  }
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    if (settled()) return;
    if (early.fromSnapshot) return crashed(new Error("the snapshot did not answer"));
    byId("loading").className = "slow";
    byId("loading-words").textContent = "This is taking a long time. The signal may be weak.";
    byId("retry").hidden = false;
  }, PATIENCE);
}
