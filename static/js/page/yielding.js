// Work that wakes the browser's other processes competes with the frame that answers a tap.

let queue;

/** Browsers paint after a tap before they run timers. Those who wait go on in the order they came. */
export function afterPaint() {
  // A hidden page's timers can be very late, and it has nothing to paint.
  const painted = document.hidden || new Promise((resolve) => setTimeout(resolve));
  return (queue = Promise.all([queue, painted]).then(() => {}));
}
