// Patches the page in place, so that focus, open folds and the on-screen keyboard stay put.

import { Idiomorph } from "idiomorph";

const scrolled = new Map();
let screen;
let moments = new Set();

export function morph(html) {
  const arrived = screen !== location.hash;
  if (arrived) scrolled.set(screen, scrollY);
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    // Whether a fold is open is the reader's choice, for as long as they stay on the screen.
    callbacks: { beforeAttributeUpdated: (name) => arrived || name !== "open" },
  });
  if (arrived) {
    screen = location.hash;
    scrollTo(0, scrolled.get(screen) ?? 0);
  }
  spotlight();
}

// Brings into sight whatever has newly asked for attention. The last one on the page wins.
function spotlight() {
  const marked = [...document.querySelectorAll("[data-spotlight]")];
  const fresh = marked.findLast(({ dataset }) => !moments.has(dataset.spotlight));
  if (marked.length) moments = new Set(marked.map(({ dataset }) => dataset.spotlight));
  fresh?.scrollIntoView({ block: fresh.matches("h2, h3") ? "start" : "nearest" });
}
