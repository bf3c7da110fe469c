// Makes a double tap one move, whatever the first half has put under the finger, and hands taps on
// buttons to Python. Taps are judged by their own timestamps, since a slow move delays the next.

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 32;
const HOLD_BACK_MS = 1200;

// Text and text fields are left out, so that a double tap still selects a word.
const CONTROL = "a, button, summary, label";
const COUNTS_EVERY_TAP = ".stepper button, .keypad button, .top button";
const CANNOT_BE_UNDONE = ".final";

// The pointer's events hold the true time and place. The mouse events that follow them do not.
let press;
let liftedAt;
// The tap that is on its way from `mousedown` to `click`, and the last one that worked a control.
let current;
let last;

/** `send` takes a button's `data-tap`, and returns a promise if the move is still under way. */
export function watchTaps(send) {
  const first = { capture: true };
  addEventListener("pointerdown", (event) => (press = event), first);
  addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), first);
  addEventListener("keydown", () => (current = last = undefined), first);
  addEventListener("mousedown", judge, first);
  addEventListener("click", settle, first);

  const underWay = new Set();
  document.addEventListener("click", ({ target }) => {
    const { tap, findInvalid } = target.closest("[data-tap]")?.dataset ?? {};
    if (!tap || underWay.has(tap)) return;
    const waiting = send(tap);
    if (waiting) underWay.add(tap);
    waiting?.finally(() => underWay.delete(tap));
    if (findInvalid !== undefined) showProblem();
  });
}

/** Call this after each paint. What cannot be undone stays away until the finger has left. */
export function holdBackFinalSteps() {
  if (!last) return;
  for (const button of document.querySelectorAll(CANNOT_BE_UNDONE)) {
    if (last.finalSteps.has(button)) continue;
    last.finalSteps.add(button);
    if (distance(last, button.getBoundingClientRect()) > SAME_PLACE_PX) continue;
    const away = { visibility: "hidden", opacity: 0 };
    button.animate([away, { ...away, offset: 0.85 }, {}], HOLD_BACK_MS);
  }
}

// Every tap sends one `mousedown`. A key sends none, nor does a label as it passes a click on.
function judge(event) {
  const { clientX: x, clientY: y, timeStamp, pointerType } = press ?? event;
  press = undefined;
  const counts = Boolean(event.target.closest(COUNTS_EVERY_TAP));
  const isSecondHalf =
    last &&
    timeStamp - last.liftedAt < DOUBLE_TAP_MS &&
    Math.hypot(x - last.x, y - last.y) <= SAME_PLACE_PX &&
    !(counts && last.counts) &&
    // Someone with a mouse may have set a shorter time for a double click. Touches have no count.
    !(pointerType === "mouse" && event.detail === 1);
  current = { x, y, counts, isSecondHalf };
  // Otherwise a field that has just arrived would raise the keyboard, and a menu would open.
  if (isSecondHalf) event.preventDefault();
}

function settle(event) {
  if (!current || !event.isTrusted) return;
  const control = event.target.closest(CONTROL);
  if (current.isSecondHalf) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    const finalSteps = new Set(document.querySelectorAll(CANNOT_BE_UNDONE));
    finalSteps.delete(control); // The next paint may reuse it for another step.
    last = control && { ...current, liftedAt, finalSteps };
  }
  current = undefined;
}

function distance({ x, y }, { left, right, top, bottom }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function showProblem() {
  const problem = document.querySelector("[aria-invalid], [data-invalid]");
  for (let fold = problem; (fold = fold?.parentElement.closest("details")); ) fold.open = true;
  problem?.focus();
}
