// Plays what web/widgets/motion.py marks. The page is already as it ends, so a motion only shows how it got there.
import { sound } from "./sounds.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const played = new Map();
let running = [];
let voices = [];

const offset = (element, id) => {
  const [here, there] = [element, document.getElementById(id) ?? element].map((each) => each.getBoundingClientRect());
  return [there.x - here.x + (there.width - here.width) / 2, there.y - here.y + (there.height - here.height) / 2, there.width / here.width];
};

// Only transform and opacity, which the browser animates without the page's thread.
const MOTIONS = {
  appear: () => [{ opacity: 0 }, {}],
  vanish: () => [{ opacity: 1 }, { opacity: 0 }],
  pop: () => [{ opacity: 0, transform: "scale(.4)" }, { opacity: 1, transform: "scale(1.25)" }, {}],
  pulse: () => [{}, { transform: "scale(1.3)" }, {}],
  shake: () => [{}, ...[-7, 7, -5, 5].map((by) => ({ transform: `translateX(${by}px)` })), {}],
  turn: () => [{ transform: "rotateY(180deg)" }, { transform: "rotateY(90deg) scale(1.8)" }, {}],
  whirl: () => [{ opacity: 0, transform: "scale(.5) rotate(0)" }, { opacity: 1, offset: 0.2 }, { opacity: 1, offset: 0.85 }, { opacity: 0, transform: "scale(1) rotate(1turn)" }],
  tumble: () => [{ opacity: 0, transform: "translate(-40px, -30px) rotate(-540deg)" }, { opacity: 1, offset: 0.15 }, {}],
  fall: () => [{ opacity: 0, transform: "translateY(-60vh) rotate(-200deg)" }, { opacity: 1, offset: 0.1 }, {}],
  flip: ([x, y, size]) => [
    { opacity: 0, transform: `translate(${x}px, ${y}px) scale(${size}) rotateY(90deg)` },
    { opacity: 1, offset: 0.1 },
    { transform: "scale(1.12)", offset: 0.75 },
    {},
  ],
  come: ([x, y]) => [{ transform: `translate(${x}px, ${y}px)` }, {}],
  // For something unseen that lies where the run ends. It faces the way that it goes, and hops.
  run: ([x, y]) =>
    [1, 0.85, 0.68, 0.5, 0.32, 0.15, 0].map((left, step) => ({
      opacity: step % 6 ? 1 : 0.6,
      transform: `translate(${x * left}px, ${y * left - (step % 2) * 9}px) scale(${(x > 0 ? -1 : 1) * (step % 6 ? 1 : 0.5)}, ${step % 6 ? 1 : 0.5})`,
    })),
};

// Every motion lasts the whole scene, and holds still outside its own share of it. One that started or ended
// part of the way through would need the page's thread just then, and make a frame late.
function within(frames, start, share, isRun) {
  const rest = frames.some((each) => each.transform) ? { opacity: 1, transform: "none" } : { opacity: 1 };
  const placed = new KeyframeEffect(null, frames).getKeyframes().map(({ computedOffset }, at) => ({
    ...(at % (frames.length - 1) ? {} : rest),
    ...frames[at],
    offset: Math.min(1, start + share * computedOffset),
    easing: isRun ? "linear" : "ease-out",
  }));
  const [before, after] = [placed[0], placed.at(-1)].map((each) => (isRun ? { ...each, opacity: 0 } : each));
  return [{ ...before, offset: 0 }, before, ...placed, after, { ...after, offset: 1 }];
}

export function finish() {
  // Cancelled, since a finished one would keep the next on its element off the compositor.
  running.splice(0).forEach((each) => each.cancel());
  voices.splice(0).forEach(clearTimeout);
}

export function play(region) {
  const scene = region.querySelector("[data-scene]");
  const name = scene?.dataset.scene;
  if (name === played.get(region)) return;
  played.set(region, name);
  finish();
  if (!name) return;
  voices = [...scene.querySelectorAll("[data-sound]")].map(({ dataset }) => setTimeout(() => sound(dataset.sound), dataset.at));
  if (still.matches) return;
  // All is measured before anything moves.
  const moving = [...scene.querySelectorAll("[data-motion]")];
  const whole = Math.max(...moving.map(({ dataset }) => +dataset.at + +dataset.lasts));
  running = moving
    .map((element) => [element, element.dataset, MOTIONS[element.dataset.motion](element.dataset.from ? offset(element, element.dataset.from) : [0, 0, 1])])
    .map(([element, { motion, at, lasts }, frames]) => element.animate(within(frames, at / whole, lasts / whole, motion === "run"), whole));
}

// A tap finishes a scene at once.
addEventListener("pointerdown", finish);
