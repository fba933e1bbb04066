// Typing replaces a roll that is finished. The box may have the focus already, as after Enter, so the
// first tap on it selects it too. A second tap places the caret.
var taps = 0;
function typeOver(event) {
  var box = byId("dice");
  var ours = event.type === "submit" ? box && box.form === event.target : event.target === box;
  if (!ours) return;
  taps = event.type === "click" ? taps + 1 : 0;
  if (taps > 2 || !box.hasAttribute("data-select") || document.activeElement !== box) return;
  if (taps === 2) return box.setSelectionRange(box.selectionEnd, box.selectionEnd);
  box.setSelectionRange(0, 0); // Chrome clears a selection that was clicked, unless it has changed since.
  box.select();
}

["focusin", "click", "submit"].forEach((name) => addEventListener(name, typeOver));
addEventListener("submit", (event) => event.preventDefault());
