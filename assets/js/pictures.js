// The games' pictures are fetched when a screen first shows one, so that they never delay a roll.
import { address } from "./release.js";

let asked = false;

export async function bringPictures(html) {
  if (asked || !html.includes('href="#art-')) return;
  asked = true;
  try {
    const response = await fetch(address("pictures.svg"));
    if (!response.ok) throw new Error(response.status);
    document.body.insertAdjacentHTML("beforeend", await response.text());
  } catch {
    asked = false; // No signal, before the app was cached. The next screen asks again.
  }
}
