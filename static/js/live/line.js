// A connection to one broker that mends itself, more slowly the longer that it has failed.

import { UNREACHABLE, dial, watch } from "./broker.js";
import { after } from "./timers.js";

const FIRST_PAUSE = 300;
const LONGEST_PAUSE = 30_000;
// Counted in ticks, which unlike seconds stand still while the page is frozen or busy.
const PING_AT = 6;
const GIVE_UP_AT = 10;
const PATIENCE_ON_WAKING = 3;
const STEADY_AT = 10;

export class Line {
  isReady = false;
  problem = "";
  /** Ticks since a message from the table came this way. */
  unused = Infinity;
  #client;
  #cancelRetry;
  #pause = FIRST_PAUSE;
  #quiet = 0;
  #age = 0;

  constructor(broker, topics, onMessage, onChange) {
    Object.assign(this, { broker, topics, onMessage, onChange });
  }

  /** Whether the socket has yet to send all that it was given. */
  get isBusy() {
    return this.#client?.stream?.socket?.bufferedAmount > 0;
  }

  publish(topic, payload, options = {}) {
    this.#client.publish(topic, payload, options);
  }

  redial() {
    this.hangUp();
    this.onChange();
    try {
      const mine = (this.#client = dial(this.broker));
      const ready = () => {
        [this.isReady, this.problem, this.#age] = [true, "", 0];
        this.onChange();
      };
      watch(mine, this.topics, ready, (reason) => this.#client === mine && this.drop(reason));
      mine.on("message", (topic, payload) => this.onMessage(topic, payload, this));
      mine.on("packetreceive", () => (this.#quiet = 0));
    } catch (error) {
      this.problem = error.message;
      this.onChange();
    }
  }

  hangUp({ gently = false } = {}) {
    const old = this.#client;
    [this.#client, this.isReady, this.unused] = [undefined, false, Infinity];
    old?.end(!(gently && old.connected));
    this.#cancelRetry?.();
  }

  drop(reason) {
    this.hangUp();
    // Spread out, so that a broker that has restarted is not met by every phone at once.
    this.#cancelRetry = after(this.#pause * (1 - Math.random() / 2), () => this.redial());
    this.#pause = Math.min(1.5 * this.#pause, LONGEST_PAUSE);
    this.problem = navigator.onLine ? reason : "This phone has no network.";
    this.onChange();
  }

  /** A line that is only standing by is not pinged. */
  tick(isNeeded) {
    this.unused += 1;
    if (!this.#client?.connected) return;
    // A broker that takes a client and then drops it is not to be redialled at full speed.
    if (++this.#age === STEADY_AT) this.#pause = FIRST_PAUSE;
    if (!isNeeded) return;
    this.#quiet += 1;
    if (this.#quiet === PING_AT) this.#client.sendPing();
    if (this.#quiet >= GIVE_UP_AT) this.drop(UNREACHABLE);
  }

  /** After a sleep, a dead socket can still claim to be open. */
  wake() {
    if (!this.#client?.connected) return this.redial();
    this.#client.sendPing();
    this.#quiet = GIVE_UP_AT - PATIENCE_ON_WAKING;
  }
}
