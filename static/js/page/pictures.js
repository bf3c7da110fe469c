// Pictures: their bytes in IndexedDB, and <stored-picture name="…" label="…">, which shows one.
// What is inside that element shows instead, for as long as this browser lacks the picture.

import { createStore, delMany, entries, get, set } from "idb-keyval";

import { base64 } from "./sharing.js";

const NAMES = /picture-[0-9a-f]{32}/g;
const DAY = 24 * 60 * 60_000;
// Long enough for a player's phone between two evenings, and for a tab that could not save.
const KEPT_UNUSED_FOR = 30 * DAY;
const NOT_STORED = "This browser has no room for the picture, or keeps none.";

const making = () => import("./picture-making.js");
// Beside each picture, an ArrayBuffer since Safari's private mode fails on a Blob, is its last use.
const bytes = createStore("tableside-pictures", "bytes");
const uses = createStore("tableside-picture-uses", "dates");
const otherTabs = new BroadcastChannel("tableside-pictures");
/** By name: an object URL, null if the picture is missing, or undefined while it is looked for. */
const urls = new Map();
let onMissing;

const jpeg = (buffer) => new Blob([buffer], { type: "image/jpeg" });
const shown = () => [...document.querySelectorAll("stored-picture")];
const touch = (name) => set(name, Date.now(), uses);

async function look(name) {
  urls.set(name, undefined);
  const buffer = await get(name, bytes).catch(() => undefined);
  if (buffer) touch(name).catch(() => {});
  found(name, buffer);
  if (!buffer) onMissing?.();
}

function found(name, buffer) {
  if (!urls.get(name)) urls.set(name, buffer ? URL.createObjectURL(jpeg(buffer)) : null);
  for (const element of shown()) element.draw();
}

async function store(name, buffer) {
  if (urls.has(name)) found(name, buffer); // It shows in this tab even if it cannot be stored.
  await touch(name);
  await set(name, buffer, bytes);
  otherTabs.postMessage(name);
}

otherTabs.onmessage = ({ data: name }) => urls.get(name) === null && look(name);

customElements.define(
  "stored-picture",
  class extends HTMLElement {
    static observedAttributes = ["name", "label"];
    #root = this.attachShadow({ mode: "open" });
    #image = Object.assign(new Image(), { part: "picture", decoding: "async" });
    #instead = document.createElement("slot");

    attributeChangedCallback() {
      this.draw();
    }

    draw() {
      const name = this.getAttribute("name");
      if (!urls.has(name)) look(name);
      const url = urls.get(name);
      if (url && this.#image.src !== url) this.#image.src = url;
      this.#image.alt = this.getAttribute("label") ?? "";
      const child = url ? this.#image : this.#instead;
      if (this.#root.firstChild !== child) this.#root.replaceChildren(child);
    }
  },
);

/** A picture is in use while any saved text names it: a scene, its undo, a draft or a deleted one. */
async function clearUnused() {
  const named = new Set(Object.values(localStorage).flatMap((text) => text.match(NAMES) ?? []));
  const old = (await entries(uses)).filter(([, at]) => Date.now() - at > DAY);
  // Dated afresh, so that the wait starts when the last use ends.
  for (const [name] of old) if (named.has(name)) await touch(name);
  const unused = old.filter(([name, at]) => !named.has(name) && Date.now() - at > KEPT_UNUSED_FOR);
  const names = unused.map(([name]) => name).filter((name) => !urls.has(name));
  if (!names.length) return;
  await delMany(names, bytes);
  await delMany(names, uses);
}

export function watchPictures(whenMissing) {
  onMissing = whenMissing;
  setTimeout(() => clearUnused().catch(() => {}), 5000);
}

/** The name of a file that someone has chosen, once it is shrunk and stored. It throws a reason. */
export async function takeIn(file, shape) {
  const { shrunk, nameOf } = await making().catch(() => {
    throw new Error("The code for pictures did not download. Check the connection, and reload.");
  });
  const buffer = await shrunk(file, shape);
  const name = nameOf(buffer);
  await store(name, buffer).catch(() => {
    throw new Error(NOT_STORED);
  });
  return name;
}

export const pictures = {
  missing: () =>
    shown()
      .map((element) => element.getAttribute("name"))
      .filter((name) => urls.get(name) === null)
      .join(),

  async read(name) {
    const buffer = await get(name, bytes).catch(() => undefined);
    return buffer ? base64(jpeg(buffer)) : "";
  },

  async keep(name, text) {
    try {
      const { checked } = await making();
      await store(name, checked(name, text));
      return true;
    } catch {
      return false;
    }
  },
};
