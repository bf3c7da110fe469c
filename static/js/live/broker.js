// Reaching an MQTT broker over WebSocket, and saying why when that fails.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import mqtt from "mqtt";

const PATIENCE = 6000;
const BLOCKED = "A page on https can only reach a broker whose address starts with wss://.";
export const UNREACHABLE = "The broker cannot be reached.";
const ADVICE = "Check its address and port, and that it takes WebSockets.";

/** A client that tries once. It throws if the browser will not even try. */
export function dial({ url, username, password }) {
  const address = new URL(url, document.baseURI).href.replace(/^http/, "ws");
  if (location.protocol === "https:" && address.startsWith("ws:")) throw new Error(BLOCKED);
  return mqtt.connect(address, {
    username,
    password,
    protocolVersion: 4,
    // A tab in the background may get one timer a minute. Dead sockets are found by the caller.
    keepalive: 120,
    connectTimeout: PATIENCE,
    reconnectPeriod: 0,
    queueQoSZero: false,
    // MQTT.js would rebuild the address, and lose an IPv6 host's brackets.
    transformWsUrl: () => address,
    // The default timer runs in a worker, which the content security policy blocks.
    timerVariant: "native",
  });
}

/** Subscribes, then calls `onReady`. `onFailure` is told why the client can no longer be used. */
export function watch(client, topics, onReady, onFailure) {
  client.on("connect", () =>
    client.subscribe(topics, (error) =>
      error ? onFailure("The broker does not allow topics under tableside/.") : onReady(),
    ),
  );
  client.on("error", ({ code }) => onFailure(refusal(code)));
  client.on("close", () => onFailure(UNREACHABLE));
}

/** Resolves to why a message cannot make the round trip, or to "" if it can. */
export function probe(broker) {
  const topic = `tableside/${bytesToHex(randomBytes(16))}/host`;
  let client;
  return new Promise((resolve) => {
    client = dial(broker);
    watch(client, topic, () => client.publish(topic, "test"), resolve);
    client.on("message", () => resolve(""));
    const silent = "The broker connects, but passes on nothing under tableside/.";
    setTimeout(() => resolve(client.connected ? silent : UNREACHABLE), PATIENCE + 1000);
  })
    .then((problem) => (problem === UNREACHABLE ? `${problem} ${ADVICE}` : problem))
    .catch((error) => error.message)
    .finally(() => client?.end(true));
}

// The return codes of an MQTT 3.1.1 CONNACK.
function refusal(code) {
  if (code === 4 || code === 5) return "The broker refused the user name or password.";
  if (code === 1) return "The broker does not speak MQTT 3.1.1.";
  if (code === 3) return "The broker is too busy to take another phone.";
  return UNREACHABLE;
}
