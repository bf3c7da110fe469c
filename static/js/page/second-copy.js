// Chromium writes localStorage to disk up to a minute late, and a browser that is killed loses
// what was waiting. So each change is also copied to IndexedDB, under a rising number, and
// localStorage keeps the number that it has reached. Copies with a higher number are what it lost.

import { clear, createStore, entries, get, promisifyRequest, set, setMany } from "idb-keyval";

import { afterPaint } from "./yielding.js";

const REACHED = "tableside/copied";
// The copies' own two entries. Every other is a key of localStorage, with its text and number.
const LATEST = "latest";
const START = "start";

const MINUTE = 60_000;
const KEPT_FOR = 24 * 60 * MINUTE;
const OTHER_TABS_DELAY = 300;
const PATIENCE = 3000;

const copies = createStore("tableside", "recent-saves");
const changed = new Set();
let isDue = false;
let isInUse = false;
let latest = 0;

const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
const reached = () => Number(localStorage.getItem(REACHED));
// Always the same length, so that full storage still takes it.
const reach = (number) => localStorage.setItem(REACHED, String(number).padStart(16, "0"));
// The clock keeps tabs in order, and the rest keeps numbers rising if it is put back.
const nextNumber = () => (latest = Math.max(Date.now(), latest + 1, reached() + 1));

/** Copies a key as it stands at the end of this task, in one transaction with the rest of a save. */
export function copySoon(key) {
  changed.add(key);
  if (!isDue) queueMicrotask(copyChanges);
  isDue = true;
}

async function copyChanges() {
  const keys = [...changed];
  changed.clear();
  isDue = false;
  try {
    const number = nextNumber();
    reach(number);
    const batch = keys.map((key) => [key, { number, text: localStorage.getItem(key) }]);
    await afterPaint();
    await setMany([...batch, [LATEST, number]], copies);
  } catch {
    // They go with the next save, whose head may name them.
    for (const key of keys) changed.add(key);
  }
}

async function recover() {
  latest = (await get(LATEST, copies)) ?? 0;
  if (!reached() && !(await lostItsFirstWrite())) return startAfresh();
  if (reached() >= latest) return;
  const saved = await entries(copies);
  // What a living tab has just written may still be on its way here, and is not lost.
  await pause(OTHER_TABS_DELAY);
  const since = reached();
  const lost = saved.filter(([, { number }]) => number > since);
  if (isInUse || !lost.length) return;
  const before = lost.map(([key]) => [key, { text: localStorage.getItem(key) }]);
  try {
    replace(lost);
    reach(Math.max(latest, ...lost.map(([, { number }]) => number)));
  } catch {
    replace(before);
  }
}

// With no number, localStorage was either emptied on purpose or killed in its first moments.
async function lostItsFirstWrite() {
  const start = await get(START, copies);
  return latest > 0 && start?.keys === localStorage.length && latest - start.number < MINUTE;
}

async function startAfresh() {
  const start = { keys: localStorage.length, number: nextNumber() };
  reach(start.number);
  await Promise.all([clear(copies), set(START, start, copies)]);
}

// Removing comes first, since the old and the new may not fit together.
function replace(texts) {
  for (const [key] of texts) localStorage.removeItem(key);
  for (const [key, { text }] of texts) if (text !== null) localStorage.setItem(key, text);
}

function dropOldCopies() {
  return copies("readwrite", (store) => {
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (cursor?.value.number < reached() - KEPT_FOR) cursor.delete();
      cursor?.continue();
    };
    return promisifyRequest(store.transaction);
  });
}

// Where either kind of storage is blocked, there is no second copy, and play goes on without one.
const recovery = recover().catch(() => {});
pause(MINUTE)
  .then(dropOldCopies)
  .catch(() => {});

/** Resolves once localStorage may be read. An IndexedDB that never answers cannot hold it up. */
export async function recovered() {
  await Promise.race([recovery, pause(PATIENCE)]);
  isInUse = true;
}

// Storage that was emptied under this page must not be taken for storage that was killed.
addEventListener("pagehide", () => {
  try {
    if (isInUse && !reached()) startAfresh().catch(() => {});
  } catch {
    // Storage is blocked.
  }
});
