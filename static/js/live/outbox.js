// Gathers what is to be sent, so that a client publishes at most eight times in any second.

import { after } from "./timers.js";

const GAP = 140;
const MOST_WAITING = 128;
// Well within a broker's 256 KiB, even beside the longest piece of a view.
const ROOM_FOR_LETTERS = 100_000;
const SEALING = 105;
const PARCEL = "parcel ";

/** `publish` is given some letters, and the one view that those with `hasView` share. */
export function outbox(publish, isBusy = () => false) {
  const waiting = new Map();
  const parcels = new Map();
  let isResting = false;

  // Letters that need no view go every time, so a queue of pieces holds up no answer.
  function flush() {
    const letters = [];
    const view = [...waiting.values()].find(({ hasView }) => hasView)?.view ?? "";
    let room = ROOM_FOR_LETTERS;
    for (const [key, letter] of waiting) {
      if (letter.hasView && letter.view !== view) continue;
      room -= new Blob([letter.head]).size + SEALING;
      if (room < 0 && letters.length) break;
      letters.push(letter);
      waiting.delete(key);
    }
    if (letters.length) publish(letters, letters.some(({ hasView }) => hasView) ? view : "");
  }

  function takeTurn() {
    isResting = waiting.size + parcels.size > 0;
    if (isResting) after(GAP, takeTurn);
    if (waiting.size) flush();
    else if (parcels.size && !isBusy()) sendParcel();
  }

  // Alone, so that no other phone receives it, and on a clear line, so that no move queues behind.
  function sendParcel() {
    const [letter] = parcels.values();
    parcels.delete(letter.peer);
    publish([letter], letter.view);
  }

  return {
    flush,
    forgetParcels: () => parcels.clear(),

    // A text says all that the last one to that peer did, unless that one came with a view.
    add(peer, text) {
      const [head, view = ""] = text.split("\n");
      const letter = { peer, head, view, hasView: view !== "" };
      const key = `${peer} ${letter.hasView}`;
      if (head.startsWith(PARCEL)) parcels.set(peer, letter);
      else if (waiting.has(key) || waiting.size < MOST_WAITING) waiting.set(key, letter);
      if (!isResting) queueMicrotask(takeTurn);
      isResting = true;
    },
  };
}
