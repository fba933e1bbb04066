// What is typed and tapped while Python loads is carried out once it is up, if it still means the same.
const waiting = [];
let shownEarly = null;

const screenNow = () => [...document.querySelectorAll("#screen .top, #main, #dock > :not(#messages)")].map((each) => each.textContent + [...each.querySelectorAll("[data-key]")].map(meaningOf)).join();
const meaningOf = (control) => [control.dataset.key, control.disabled, control.getAttribute("aria-pressed"), control.getAttribute("aria-checked"), control.defaultValue].join();

function keep(event) {
  const target = !root.hasAttribute("data-ready") && event.target.closest("#screen [data-key]");
  if (!target || (event.type === "click") === target.matches("input, textarea, select")) return;
  const text = event.type === "input" ? target.value : null;
  const repeats = text !== null || target.hasAttribute("data-repeats");
  const last = waiting[waiting.length - 1];
  if (last && last.key === target.dataset.key && (text !== null || !repeats)) waiting.pop();
  // On the roller and the home screen, a control with an id means the same whatever else is there.
  const id = /^(roll)?$/.test(routeNow()) ? target.id : "";
  waiting.push({ key: target.dataset.key, id, text, files: target.files, repeats, route: routeNow(), screen: shownEarly });
  if (text === null) target.classList.add("waiting");
  if (!id) return;
  // As Python would: after Roll the box is typed over, and while it is being written it is not.
  if (text !== null) target.removeAttribute("data-select");
  if (text !== null) target.closest(".screen").classList.add("unread");
  if (id === "roll") byId("dice").setAttribute("data-select", "");
}

// True if none had to be dropped. After a tap that is not meant to be repeated, the screen is another.
function replayEarlyInput() {
  const screen = waiting.length && screenNow();
  let changed = false;
  return waiting.splice(0).every((tap) => {
    const same = tap.route === routeNow() && !byId("dialog-frame").open && (tap.id || (!changed && tap.screen === screen));
    const target = same && (tap.id ? byId(tap.id) : document.querySelector(`#screen [data-key="${tap.key}"]`));
    if (!target) return false;
    changed = changed || !tap.repeats;
    if (tap.text === null) target.click();
    else {
      Object.assign(target, tap.files ? { files: tap.files } : { value: tap.text });
      target.dispatchEvent(new Event(tap.files || target.matches("select") ? "change" : "input", { bubbles: true }));
    }
    return true;
  });
}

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
