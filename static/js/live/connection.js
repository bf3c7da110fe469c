// One table's sealed messages, through its broker or its spare.
//
//   tableside/<room>/host     phone to Narrator: the phone's public key, then the sealed text
//   tableside/<room>/<phone>  Narrator to one phone: the sealed text
//   tableside/<room>/all      Narrator to several: a bundle

import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";

import { UNREACHABLE } from "./broker.js";
import { Line } from "./line.js";
import { outbox } from "./outbox.js";
import { channel, openBundle, publicKeyOf, roomOf, sealBundle } from "./sealing.js";
import { after } from "./timers.js";

export { probe } from "./broker.js";
export { publicKeyOf } from "./sealing.js";

const TICK = 1000;
const KEY_BYTES = 32;
const LARGEST_MESSAGE = 256 * 1024;
const MOST_CHANNELS = 128;
// In ticks: a little longer than the Narrator's phone, or any other, is ever silent.
const NARRATOR_HEARD_WITHIN = 8;
const PHONE_HEARD_WITHIN = 24;
const FAREWELL_PATIENCE = 10 * 60_000;

const brokersOf = ({ broker, spare }) => (spare ? [broker, spare] : [broker]);

export function connect(table, tell) {
  const room = `tableside/${roomOf(table.secret)}`;
  const me = publicKeyOf(table.privateKey);
  const topics = table.hosting ? [`${room}/host`] : [`${room}/${me}`, `${room}/all`];
  const lines = brokersOf(table).map((broker) => new Line(broker, topics, receive, report));
  const channels = new Map();
  const closed = new AbortController();
  const post = outbox(publish, () => linesInUse().some((line) => line.isBusy));
  let reported;

  function channelTo(peer) {
    if (channels.size >= MOST_CHANNELS) channels.clear();
    if (!channels.has(peer)) channels.set(peer, channel(table, peer));
    return channels.get(peer);
  }

  // Everyone listens at both brokers. A phone speaks at the first where it hears the Narrator, and
  // the Narrator wherever phones are heard. Whoever hears nobody tries both.
  function linesInUse() {
    const ready = lines.filter((line) => line.isReady);
    const within = table.hosting ? PHONE_HEARD_WITHIN : NARRATOR_HEARD_WITHIN;
    const heard = ready.filter((line) => line.unused < within);
    if (!heard.length) return ready;
    return table.hosting ? heard : heard.slice(0, 1);
  }

  function seal(letters, view) {
    if (letters.length > 1) {
      const addressed = letters.map((letter) => ({ ...letter, to: channelTo(letter.peer) }));
      return ["all", sealBundle(addressed, view)];
    }
    const [{ peer, head }] = letters;
    const sealed = channelTo(peer).seal(view ? `${head}\n${view}` : head);
    return table.hosting ? [peer, sealed] : ["host", concatBytes(hexToBytes(me), sealed)];
  }

  function publish(letters, view) {
    const [topic, payload] = seal(letters, view);
    for (const line of linesInUse()) line.publish(`${room}/${topic}`, payload);
  }

  function open(topic, bytes, peer) {
    if (table.hosting) return [channelTo(peer).open(bytes.subarray(KEY_BYTES))];
    return topic === topics[0] ? [channelTo(peer).open(bytes)] : openBundle(channelTo(peer), bytes);
  }

  function receive(topic, payload, line) {
    // Some brokers hand out messages that nobody subscribed to.
    if (!topics.includes(topic) || payload.length > LARGEST_MESSAGE) return;
    const bytes = new Uint8Array(payload);
    const peer = table.hosting ? bytesToHex(bytes.subarray(0, KEY_BYTES)) : table.narrator;
    let texts;
    try {
      texts = open(topic, bytes, peer);
    } catch {
      return; // Forged, damaged, or meant for another table.
    }
    for (const text of texts) {
      line.unused = 0;
      tell("message", peer, text);
    }
  }

  // "connected" has everyone speak up, so a spare that goes on failing must not repeat it.
  function report() {
    const state = lines.map((line) => line.isReady).join();
    if (state.includes("true")) state !== reported && tell("status", "connected");
    else tell("status", lines.every((line) => line.problem) ? lines[0].problem : "connecting");
    reported = state;
  }

  function tick() {
    stopTicking = after(TICK, tick);
    const needed = linesInUse();
    for (const line of lines) line.tick(!line.isReady || needed.includes(line));
    tell("tick");
  }

  function wake() {
    if (document.hidden) return;
    for (const line of lines) line.wake();
    tell("wake");
  }

  const options = { signal: closed.signal };
  const redial = () => lines.forEach((line) => line.redial());
  document.addEventListener("visibilitychange", wake, options);
  if (table.hosting) addEventListener("pagehide", () => tell("unload"), options);
  addEventListener("online", redial, options);
  addEventListener("offline", () => lines.forEach((line) => line.drop(UNREACHABLE)), options);
  let stopTicking = after(TICK, tick);
  redial();

  return {
    send: post.add,

    close() {
      closed.abort();
      stopTicking();
      post.forgetParcels();
      post.flush(); // So that a goodbye still gets out.
      for (const line of lines) line.hangUp({ gently: true });
    },
  };
}

/** Says `head` to every phone, and has each broker keep it for those that are offline. */
export function farewell(table, head) {
  const topic = `tableside/${roomOf(table.secret)}/all`;
  const bundle = sealBundle(table.phones.map((peer) => ({ to: channel(table, peer), head })));
  for (const broker of brokersOf(table)) {
    const line = new Line(broker, [topic], () => {}, say);
    line.redial();
    setTimeout(() => line.hangUp(), FAREWELL_PATIENCE);

    function say() {
      if (!line.isReady) return;
      // A broker that retains nothing may hang up on the second.
      for (const retain of [false, true]) line.publish(topic, bundle, { retain });
      line.hangUp({ gently: true });
    }
  }
}
