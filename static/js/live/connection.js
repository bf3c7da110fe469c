// One table's sealed messages, over a connection that mends itself.
//
//   tableside/<room>/host     phone to Narrator: the phone's public key, then the sealed text
//   tableside/<room>/<phone>  Narrator to phone: the sealed text

import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";

import { UNREACHABLE, dial, watch } from "./broker.js";
import { channel, publicKeyOf, roomOf } from "./sealing.js";

export { probe } from "./broker.js";
export { publicKeyOf } from "./sealing.js";

const KEY_BYTES = 32;
const LARGEST_MESSAGE = 256 * 1024;
const MOST_CHANNELS = 64;
const LONGEST_PAUSE = 4000;
// Counted in ticks, which unlike seconds stand still while the page is frozen or busy.
const PING_AT = 5;
const GIVE_UP_AT = 9;
const PATIENCE_ON_WAKING = 3;

export function connect(table, tell) {
  const room = `tableside/${roomOf(table.secret)}`;
  const me = publicKeyOf(table.privateKey);
  const inbox = `${room}/${table.hosting ? "host" : me}`;
  const channels = new Map();
  const closed = new AbortController();
  let client;
  let retry;
  let pause = 250;
  let quiet = 0;

  const channelTo = (peer) => channels.get(peer) ?? channel(table, peer);

  function receive(topic, payload) {
    // Some brokers hand out messages that nobody subscribed to.
    if (topic !== inbox || payload.length > LARGEST_MESSAGE) return;
    const bytes = new Uint8Array(payload);
    const peer = table.hosting ? bytesToHex(bytes.subarray(0, KEY_BYTES)) : table.narrator;
    let text;
    try {
      const sealed = channelTo(peer);
      text = sealed.open(table.hosting ? bytes.subarray(KEY_BYTES) : bytes);
      if (channels.size >= MOST_CHANNELS) channels.clear();
      channels.set(peer, sealed);
    } catch {
      return; // Forged, damaged, or meant for another table.
    }
    tell("message", peer, text);
  }

  function hangUp({ gently = false } = {}) {
    const old = client;
    client = undefined;
    old?.end(!(gently && old.connected));
    clearTimeout(retry);
  }

  function drop(reason) {
    hangUp();
    // Spread out, so that a broker that has restarted is not met by every phone at once.
    retry = setTimeout(redial, pause * (1 - Math.random() / 2));
    pause = Math.min(2 * pause, LONGEST_PAUSE);
    tell("status", navigator.onLine ? reason : "This phone has no network.");
  }

  function redial() {
    hangUp();
    try {
      const mine = (client = dial(table.broker));
      const ready = () => {
        pause = 250;
        tell("status", "connected");
      };
      watch(mine, inbox, ready, (reason) => client === mine && drop(reason));
      mine.on("message", receive);
      mine.on("packetreceive", () => (quiet = 0));
    } catch (error) {
      tell("status", error.message);
    }
  }

  function tick() {
    if (client?.connected) {
      quiet += 1;
      if (quiet === PING_AT) client.sendPing();
      if (quiet >= GIVE_UP_AT) drop(UNREACHABLE);
    }
    tell("tick");
  }

  // After a sleep, a dead socket can still claim to be open.
  function wake() {
    if (!client?.connected) return redial();
    client.sendPing();
    quiet = GIVE_UP_AT - PATIENCE_ON_WAKING;
    tell("wake");
  }

  const options = { signal: closed.signal };
  document.addEventListener("visibilitychange", () => document.hidden || wake(), options);
  addEventListener("online", redial, options);
  addEventListener("offline", () => drop(UNREACHABLE), options);
  const ticking = setInterval(tick, 1000);
  redial();

  return {
    send(peer, text) {
      if (!client?.connected) return;
      const sealed = channelTo(peer).seal(text);
      if (table.hosting) client.publish(`${room}/${peer}`, sealed);
      else client.publish(`${room}/host`, concatBytes(hexToBytes(me), sealed));
    },

    close() {
      closed.abort();
      clearInterval(ticking);
      hangUp({ gently: true }); // So that a goodbye still gets out.
    },
  };
}
