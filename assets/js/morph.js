// Updates part of the page in place, which keeps focus, the caret, scrolling and running animations.
// The callbacks run for every node, which would be far too slow in Python.
import { play } from "./motion.js";
import { Idiomorph } from "./idiomorph.js";

const options = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
    // Python tracks neither a <details> that its reader has opened, nor a press.
    beforeAttributeUpdated: (name) => name !== "open" && name !== "data-pressed",
  },
};

export function morph(id, html, afresh) {
  const region = document.getElementById(id);
  if (afresh) region.innerHTML = html;
  else merge(region, html);
  early.bringPictures(html);
  play(region);
}

function merge(region, html) {
  const emptied = document.activeElement.value === "" && document.activeElement;
  Idiomorph.morph(region, html, options);
  // Python may have refused what was typed or picked, and drawn the same HTML as before.
  for (const field of region.querySelectorAll("[data-typed]")) {
    const wanted = field.defaultValue ?? field.querySelector("[selected]")?.value;
    if (wanted !== undefined && field.value !== wanted) field.value = wanted;
  }
  // A number that was cleared goes back to its least, which the next digit must replace and not follow.
  if (emptied && emptied.value && emptied.hasAttribute("data-select")) emptied.select();
}
