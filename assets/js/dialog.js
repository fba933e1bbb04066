// Opens and closes the one dialog. `showModal` would make the page behind it inert at once, and restyling all of
// that took a third of the tap. So it is done here instead, once the dialog has been painted.
const dialog = document.getElementById("dialog-frame");
const behind = ["banners", "screen"].map((id) => document.getElementById(id));
let opener = null;
let byKeyboard = false;

function settle() {
  behind.forEach((each) => (each.inert = dialog.open));
  if (dialog.open || !opener) return;
  if (document.activeElement === document.body || dialog.contains(document.activeElement)) opener.focus({ preventScroll: true });
  opener = null;
}

export function showDialog(open) {
  if (open === dialog.open) return;
  if (open) {
    opener ??= document.activeElement;
    dialog.show();
    dialog.scrollTop = 0;
  } else {
    dialog.close();
  }
  if (byKeyboard || document.hidden) settle();
  else requestAnimationFrame(() => setTimeout(settle));
}

// A new screen takes the focus, so it cannot wait.
export const arrive = () => {
  settle();
  scrollTo(0, 0);
  document.querySelector("h1").focus();
};

// The page behind stays where it is.
dialog.addEventListener("wheel", (event) => event.target === dialog && event.preventDefault());
addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener("keydown", ({ key, isComposing }) => {
  byKeyboard = true;
  if (key === "Escape" && !isComposing) showDialog(false);
}, true);
