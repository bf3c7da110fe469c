// What can wait until a deal is down, and then shares one frame.

import { markTerms } from "./terms.js";

const DOWN_AFTER = 750;

let settling;

/** Call this after each paint. */
export function settleSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    // Left to end by itself, an animation is drawn by the main thread for its last few frames.
    for (const animation of document.getAnimations()) {
      if (animation.animationName === "deal") animation.finish();
    }
    markTerms();
  }, DOWN_AFTER);
}
