// Where storage is blocked, even naming `localStorage` throws. Only writing passes that on.

function reading(read, otherwise) {
  try {
    return read() ?? otherwise;
  } catch {
    return otherwise;
  }
}

export const storage = {
  get: (key) => reading(() => localStorage.getItem(key)),
  keys: () => reading(() => Object.keys(localStorage), []),
  remove: (key) => reading(() => localStorage.removeItem(key)),
  persist: () => void navigator.storage?.persist?.().catch(() => {}),
  set: (key, text) => localStorage.setItem(key, text),
};

// What storage would not take lives only in this tab.
addEventListener("beforeunload", (event) => {
  if (document.querySelector("[data-unsaved]")) event.preventDefault();
});
