// Work that wakes the browser's other processes competes with the frame that answers a tap.

/** Browsers paint after a tap before they run timers. A hidden page's timers can be very late. */
export const afterPaint = () => document.hidden || new Promise((resolve) => setTimeout(resolve));
