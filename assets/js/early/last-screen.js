// The last screen, as Python drew it, to show at once on the next start. Python says which hold no secret.
// It is in localStorage, which answers at once, and outside the saves' prefix, so that no backup takes it.
const LONGEST_SCREEN = 60000; // Two of these fit in what the saves leave free.
const remembering = {};

const routeNow = () => location.hash.replace(/^#\/?/, "");
// The home screen has a place of its own, since an installed app opens there.
const [LAST_SCREEN, HOME_SCREEN] = ["tableside-last-screen", "tableside-home-screen"];
const screenKey = (route) => (route ? LAST_SCREEN : HOME_SCREEN);
const forgetScreens = () => [LAST_SCREEN, HOME_SCREEN].forEach((key) => localStorage.removeItem(key));

function rememberScreen(html, home) {
  const look = home ? { route: "", title: "Tableside", mood: "" } : { route: routeNow(), title: document.title, mood: root.dataset.mood };
  const key = screenKey(look.route);
  clearTimeout(remembering[key]);
  const write = (wanted) => {
    try {
      localStorage.removeItem(key);
      if (wanted) localStorage.setItem(key, JSON.stringify(Object.assign({ id: release.id, html }, look)));
    } catch (fault) {
      // Storage is full or blocked, so the next start shows only a frame.
    }
  };
  if (html && html.length < LONGEST_SCREEN) remembering[key] = setTimeout(write, 100, true);
  else write(false);
}

function lastScreen() {
  try {
    const screen = JSON.parse(localStorage.getItem(screenKey(routeNow())));
    return screen.id === release.id && screen.route === routeNow() ? screen : null;
  } catch (fault) {
    return null;
  }
}
