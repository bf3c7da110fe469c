// Patches the page in place, so that focus, open folds and the on-screen keyboard stay put.

import { Idiomorph } from "idiomorph";

import { fragment } from "./history.js";

const scrolled = new Map();
let screen;
let moments = new Set();

export function morph(html) {
  const app = document.getElementById("app");
  const first = screen === undefined;
  const arrived = screen !== fragment();
  if (arrived) scrolled.set(screen, scrollY);
  const focused = ancestry(document.activeElement);
  Idiomorph.morph(app, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
      // Whether a fold is open is the reader's choice, for as long as they stay on the screen.
      beforeAttributeUpdated: (name, element) =>
        name === "open" ? arrived : name !== "tabindex" || element !== document.activeElement,
    },
  });
  if (arrived) {
    screen = fragment();
    if (!first) scrollTo(0, scrolled.get(screen) ?? 0);
  }
  const lit = spotlight();
  if (arrived && !first) focus(lit ?? app.querySelector("main :is(h1, h2)"));
  else if (focused.length && !focused[0].matches(":focus:not(:disabled)"))
    focus(lit ?? focused.find((element) => element.isConnected && !element.matches(":disabled")));
}

// Brings into sight whatever has newly asked for attention. The last one on the page wins.
function spotlight() {
  const marked = [...document.querySelectorAll("[data-spotlight]")];
  const fresh = marked.findLast(({ dataset }) => !moments.has(dataset.spotlight));
  if (marked.length) moments = new Set(marked.map(({ dataset }) => dataset.spotlight));
  fresh?.scrollIntoView({ block: fresh.matches("h2, h3") ? "start" : "nearest" });
  return fresh;
}

// When the focused control goes, a keyboard or screen reader carries on from the nearest place.
function focus(element) {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function ancestry(element) {
  return element?.closest("#app") ? [element, ...ancestry(element.parentElement)] : [];
}
