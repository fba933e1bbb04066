// What is typed and tapped while Python loads is carried out once it is up, if it still means the same.
const DOUBLE_TAP_MS = 400;
const waiting = [];
let caret = null;

const screenNow = () => [...document.querySelectorAll("#screen .top, #main, #dock > :not(#messages)")].map((each) => wordsOf(each) + [...each.querySelectorAll("[data-key]")].map(meaningOf)).join();
const meaningOf = (control) => [control.dataset.key, control.disabled, control.getAttribute("aria-pressed"), control.getAttribute("aria-checked"), control.defaultValue].join();

// Ages have moved on since the screen was kept, and change no tap's meaning.
function wordsOf(part) {
  const copy = part.cloneNode(true);
  copy.querySelectorAll(".age").forEach((each) => each.remove());
  return copy.textContent;
}

function keep(event) {
  const target = !root.hasAttribute("data-ready") && event.target.closest("#screen [data-key]");
  if (!target || (event.type === "click") === target.matches("input, textarea, select")) return;
  const text = event.type === "input" ? target.value : null;
  const repeats = text !== null || target.hasAttribute("data-repeats");
  const last = waiting[waiting.length - 1];
  if (last && last.key === target.dataset.key && (text !== null || (!repeats && event.timeStamp - last.time < DOUBLE_TAP_MS))) waiting.pop();
  // On the roller and the home screen, a control with an id means the same whatever else is there.
  const id = /^(roll)?$/.test(routeNow()) ? target.id : "";
  const typed = target.matches("select, [type=file]") ? "" : text || "";
  waiting.push({ key: target.dataset.key, id, text, typed, files: target.files, repeats, route: routeNow(), screen: !id && screenNow(), time: event.timeStamp });
  if (text === null) target.classList.add("waiting");
  if (!id) return;
  // As Python would: after Roll the box is typed over, and while it is being written it is not.
  if (text !== null) target.removeAttribute("data-select");
  if (text !== null) target.closest(".screen").classList.add("unread");
  if (id === "roll") byId("dice").setAttribute("data-select", "");
}

// Python's first drawing puts the saved text back for a moment, which moves the caret.
function noteCaret() {
  const field = document.activeElement;
  if (root.hasAttribute("data-ready") || !field || typeof field.selectionStart !== "number") return;
  caret = { field, text: field.value, range: [field.selectionStart, field.selectionEnd] };
}

function rollsNow() {
  try {
    return localStorage.getItem("tableside:history");
  } catch (fault) {
    return null; // Storage is blocked, so no screen was kept either.
  }
}

function carryOut(tap, target) {
  if (tap.text === null) return target.click();
  Object.assign(target, tap.files ? { files: tap.files } : { value: tap.text });
  target.dispatchEvent(new Event(tap.files || target.matches("select") ? "change" : "input", { bubbles: true }));
}

// Returns what had to be dropped: the text for typing, and an empty one for a tap.
// After any tap but a choice or one meant to be repeated, the screen is another. After new dice, only that tap means the same.
function replayEarlyInput() {
  const screen = waiting.some((tap) => !tap.id) && screenNow();
  let [changed, thrower] = [false, null];
  while (waiting.length) {
    const tap = waiting[0];
    const asSeen = !changed && tap.screen === screen && (thrower === null || thrower === tap.key);
    const same = tap.route === routeNow() && !byId("dialog-frame").open && (tap.id || asSeen);
    const target = same && (tap.id ? byId(tap.id) : document.querySelector(`#screen [data-key="${tap.key}"]`));
    if (!target) break;
    const rolls = rollsNow();
    changed = changed || !(tap.repeats || target.matches("[aria-pressed], [aria-checked]"));
    carryOut(waiting.shift(), target);
    if (rollsNow() !== rolls) thrower = tap.key;
  }
  if (caret && caret.field === document.activeElement && caret.field.value === caret.text && !caret.field.hasAttribute("data-select")) {
    caret.field.setSelectionRange(...caret.range);
  }
  return waiting.splice(0).map((tap) => tap.typed);
}

["input", "selectionchange"].forEach((name) => document.addEventListener(name, noteCaret));
addEventListener("click", keep);
addEventListener("input", keep);

// A press shows at once. A phone holds `:active` back, in case the finger is about to scroll.
// The quickest tap is over before a frame is drawn, so the press outlasts it, until one has been.
let [pressed, isDown, wasDrawn] = [null, false, false];

function letGo() {
  if (pressed && !isDown && wasDrawn) pressed.removeAttribute("data-pressed");
}

function press({ target }) {
  if (pressed) pressed.removeAttribute("data-pressed");
  const control = (pressed = target.closest && target.closest("button:enabled, a, summary, label.button"));
  if (!control) return;
  [isDown, wasDrawn] = [true, false];
  control.setAttribute("data-pressed", "");
  painted().then(() => {
    wasDrawn = wasDrawn || control === pressed;
    letGo();
  });
}

function lift() {
  isDown = false;
  letGo();
}

addEventListener("pointerdown", press, true);
["pointercancel", "pointerup"].forEach((name) => addEventListener(name, lift, true));
