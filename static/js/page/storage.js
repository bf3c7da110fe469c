// Where storage is blocked, even naming `localStorage` throws. Only writing passes that on.

import { copySoon, recovered } from "./second-copy.js";

function reading(read, otherwise) {
  try {
    return read() ?? otherwise;
  } catch {
    return otherwise;
  }
}

let isKept = false;
const note = (promise) => void promise?.then((answer) => (isKept = answer)).catch(() => {});
note(navigator.storage?.persisted?.());

export const storage = {
  get: (key) => reading(() => localStorage.getItem(key)),
  keys: () => reading(() => Object.keys(localStorage), []),
  // An app on an iPhone's home screen may not match the query (WebKit bug 264218).
  isInstalled: () => navigator.standalone === true || matchMedia("(display-mode: standalone)").matches,
  isKept: () => isKept,
  persist: () => note(navigator.storage?.persist?.()),
  recovered,
  remove(key) {
    if (storage.get(key) === undefined) return;
    localStorage.removeItem(key);
    copySoon(key);
  },
  set(key, text) {
    localStorage.setItem(key, text);
    copySoon(key);
  },
};

// What storage would not take lives only in this tab.
addEventListener("beforeunload", (event) => {
  if (document.querySelector("[data-unsaved]")) event.preventDefault();
});
