// The parts of static/js/live that need no browser. test_live_wire.py runs this.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";

import { outbox } from "../../../../static/js/live/outbox.js";
import { channel, openBundle, publicKeyOf, sealBundle } from "../../../../static/js/live/sealing.js";

const cipher = managedNonce(chacha20poly1305);
const secret = "5e".repeat(16);
const narrator = { privateKey: "aa".repeat(32), secret, hosting: true };

function phone(number) {
  const privateKey = `00${number.toString(16).padStart(2, "0")}`.repeat(16);
  return {
    to: channel(narrator, publicKeyOf(privateKey)),
    own: channel({ privateKey, secret, hosting: false }, publicKeyOf(narrator.privateKey)),
  };
}

/** Runs `step` once for each of so many milliseconds, and lists what is published. */
async function published(context, milliseconds, step) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const all = [];
  let now = 0;
  const post = outbox((letters, view) => all.push({ at: now, letters, view }));
  for (; now < milliseconds; now++) {
    step(post, now);
    await null;
    context.mock.timers.tick(1);
  }
  return all;
}

test("32 busy phones cost at most eight publishes a second, and all get the last view", async (t) => {
  const all = await published(t, 4000, (post, now) => {
    if (now > 3000) return;
    post.add(now % 32, "answer");
    if (now % 50 === 0) for (let peer = 0; peer < 32; peer++) post.add(peer, `news\nview ${now}`);
  });
  assert.deepEqual([all[0].at, all[0].view], [0, "view 0"]);
  for (const { at } of all) assert(all.filter((p) => p.at >= at && p.at <= at + 1000).length <= 8);
  assert.equal(all.at(-1).view, "view 3000");
  assert.equal(all.at(-1).letters.filter(({ hasView }) => hasView).length, 32);
});

test("the longest piece goes with no more letters than a broker has room for", async (t) => {
  const phones = Array.from({ length: 32 }, (_, number) => phone(number));
  const text = `${"é".repeat(4000)}\n${"v".repeat(100_000)}`;
  const all = await published(t, 1000, (post, now) => now || phones.forEach((_, n) => post.add(n, text)));
  const heard = all.flatMap(({ letters, view }) => {
    const addressed = letters.map((letter) => ({ ...letter, to: phones[letter.peer].to }));
    const bundle = sealBundle(addressed, view);
    assert(bundle.length <= 256 * 1024);
    return phones.flatMap(({ own }) => openBundle(own, bundle));
  });
  assert.deepEqual(heard, Array(32).fill(text));
});

test("phones that want different pieces take turns, and an answer waits for none", async (t) => {
  const all = await published(t, 1000, (post, now) => {
    if (now === 0) for (const peer of [0, 1, 2, 3]) post.add(peer, `news\npiece ${peer % 3}`);
    if (now === 1) post.add(4, "answer");
  });
  const sent = all.map(({ view, letters }) => [view, ...letters.map(({ peer }) => peer)]);
  assert.deepEqual(sent, [["piece 0", 0, 3], ["piece 1", 1, 4], ["piece 2", 2]]);
});

test("a parcel goes alone, and after every update", async (t) => {
  const all = await published(t, 1000, (post, now) => {
    if (now === 0) for (const peer of [0, 1]) post.add(peer, "parcel {}\nsame picture");
    if (now === 1) for (const peer of [0, 1]) post.add(peer, "news\nview");
  });
  const sent = all.map(({ view, letters }) => [view, ...letters.map(({ peer }) => peer)]);
  assert.deepEqual(sent, [["same picture", 0], ["view", 0, 1], ["same picture", 1]]);
});

test("a bundle tells each phone its own letter, and a phone with none nothing", () => {
  const [isa, tam, removed] = [1, 2, 3].map(phone);
  const letters = [
    { to: isa.to, head: "for Isa", hasView: true },
    { to: tam.to, head: "for Tam" },
  ];
  const bundle = sealBundle(letters, "the view");
  const read = [isa, tam, removed].map(({ own }) => openBundle(own, bundle));
  assert.deepEqual(read, [["for Isa\nthe view"], ["for Tam"], []]);
  assert.throws(() => openBundle({ ...removed.own, label: isa.own.label }, bundle));
});

test("a player who has a view's key cannot put another view in its place", () => {
  const isa = phone(1);
  const bundle = sealBundle([{ to: isa.to, head: "for Isa", hasView: true }], "the view");
  const end = 4 + 12 + "the view".length + 16;
  const letter = cipher(isa.own.bundleKey).decrypt(bundle.subarray(end + 4 + 8));
  bundle.set(cipher(letter.subarray(1, 33)).encrypt(Buffer.from("a forged")), 4);
  assert.throws(() => openBundle(isa.own, bundle), /Forged view/);
});
