// The games' pictures are fetched when a screen first shows one, so that they never delay a roll.
let picturesAsked = false;

function bringPictures(html) {
  if (picturesAsked || !html.includes('href="#art-')) return;
  picturesAsked = true;
  fetch(address("pictures.svg"))
    .then((response) => (response.ok ? response.text() : Promise.reject(response)))
    .then(
      (text) => document.body.insertAdjacentHTML("beforeend", text),
      () => (picturesAsked = false), // No signal, before the app was cached. The next screen asks again.
    );
}
