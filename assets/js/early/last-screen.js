// The last screen, as Python drew it, to show at once on the next start. Python says which hold no secret.
const SCREENS = `tableside-screens:${new URL(".", document.baseURI).pathname}`;
let remembering;

const routeNow = () => location.hash.replace(/^#\/?/, "");
// The home screen has a place of its own, since an installed app opens there.
const screenKey = () => (routeNow() ? "last-screen" : "home-screen");

function rememberScreen(html) {
  clearTimeout(remembering);
  if (!window.caches) return;
  const [key, route] = [screenKey(), routeNow()];
  const write = () => {
    const screen = JSON.stringify({ id: release.id, route, html, title: document.title, mood: root.dataset.mood });
    caches.open(SCREENS).then((cache) => (html ? cache.put(key, new Response(screen)) : cache.delete(key))).catch(() => {});
  };
  if (html) remembering = setTimeout(write, 100);
  else write();
}

async function lastScreen() {
  try {
    const screen = await (await caches.match(screenKey(), { cacheName: SCREENS })).json();
    return screen.id === release.id && screen.route === routeNow() ? screen : null;
  } catch (fault) {
    return null;
  }
}
