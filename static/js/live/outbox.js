// Gathers what is to be sent, so that a client publishes at most eight times in any second.

const GAP = 140;
const MOST_WAITING = 128;
// A broker's 256 KiB, less the longest view.
const ROOM_FOR_LETTERS = 21_000;
const SEALING = 105;

/** `publish` is given some letters, and the one view that those with `hasView` share. */
export function outbox(publish) {
  const waiting = new Map();
  let view = "";
  let isResting = false;

  function flush() {
    const letters = [];
    let room = ROOM_FOR_LETTERS;
    for (const [key, letter] of waiting) {
      room -= new Blob([letter.head]).size + SEALING;
      if (room < 0 && letters.length) break;
      letters.push(letter);
      waiting.delete(key);
    }
    if (letters.length) publish(letters, letters.some(({ hasView }) => hasView) ? view : "");
  }

  function takeTurn() {
    isResting = waiting.size > 0;
    if (isResting) setTimeout(takeTurn, GAP);
    flush();
  }

  return {
    flush,

    // A text says all that the last one to that peer did, unless that one came with a view.
    add(peer, text) {
      const [head, itsView = ""] = text.split("\n");
      if (itsView && itsView !== view) {
        view = itsView;
        for (const [key, { hasView }] of waiting) if (hasView) waiting.delete(key);
      }
      const hasView = itsView !== "";
      const key = `${peer} ${hasView}`;
      if (waiting.has(key) || waiting.size < MOST_WAITING) waiting.set(key, { peer, head, hasView });
      if (!isResting) queueMicrotask(takeTurn);
      isResting = true;
    },
  };
}
