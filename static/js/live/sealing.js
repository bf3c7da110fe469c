// Each phone shares one key with the Narrator for each direction: X25519, then HKDF-SHA-256 salted
// with the table's secret, then ChaCha20-Poly1305. These run in JavaScript because plain http has
// no `crypto.subtle`. docs/protocol.md has the trust model.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const KEY = 32;
const LABEL = 8;
const LENGTH = 4;
const MOST_LETTERS_EACH = 2;

const cipher = managedNonce(chacha20poly1305);
const text = new TextDecoder("utf-8", { fatal: true });

export const publicKeyOf = (privateKey) => bytesToHex(x25519.getPublicKey(hexToBytes(privateKey)));

/** The table's name at the broker, from which its secret cannot be worked out. */
export const roomOf = (secret) =>
  bytesToHex(hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes("tableside room"), 16));

/** Seals what goes to `peer`, and opens what comes from it. Both throw on anything forged. */
export function channel({ privateKey, secret, hosting }, peer) {
  const shared = x25519.getSharedSecret(hexToBytes(privateKey), hexToBytes(peer));
  const phone = hosting ? peer : publicKeyOf(privateKey);
  const key = (direction) =>
    hkdf(sha256, shared, hexToBytes(secret), utf8ToBytes(`tableside ${direction} ${phone}`), 32);
  const [outward, inward] = hosting ? [key("to"), key("from")] : [key("from"), key("to")];
  return {
    seal: (message) => cipher(outward).encrypt(utf8ToBytes(message)),
    open: (sealed) => text.decode(cipher(inward).decrypt(sealed)),
    label: hexToBytes(phone).subarray(0, LABEL),
    bundleKey: key("bundle"),
  };
}

/**
 * One message for many phones: a view sealed once under a fresh key, and a letter for each phone.
 * A letter that comes with the view holds that key, and the view's hash: every reader learns the
 * key, so only the hash keeps one of them from putting another view in its place.
 */
export function sealBundle(letters, view) {
  const key = randomBytes(KEY);
  const sealedView = view ? cipher(key).encrypt(utf8ToBytes(view)) : new Uint8Array();
  const pointer = concatBytes(Uint8Array.of(1), key, sha256(sealedView));
  const sealed = letters.map(({ to, head, hasView }) => {
    const letter = concatBytes(hasView ? pointer : Uint8Array.of(0), utf8ToBytes(head));
    return concatBytes(to.label, cipher(to.bundleKey).encrypt(letter));
  });
  return concatBytes(...[sealedView, ...sealed].flatMap((part) => [lengthOf(part), part]));
}

/** The texts that a bundle holds for one phone. It throws on anything forged. */
export function openBundle({ label, bundleKey }, bundle) {
  const [sealedView, ...letters] = partsOf(bundle);
  const mine = letters.filter((part) => startsWith(part, label)).slice(0, MOST_LETTERS_EACH);
  return mine.map((part) => {
    const letter = cipher(bundleKey).decrypt(part.subarray(LABEL));
    if (!letter[0]) return text.decode(letter.subarray(1));
    if (!startsWith(letter.subarray(1 + KEY), sha256(sealedView))) throw new Error("Forged view");
    const view = cipher(letter.subarray(1, 1 + KEY)).decrypt(sealedView);
    return `${text.decode(letter.subarray(1 + 2 * KEY))}\n${text.decode(view)}`;
  });
}

const startsWith = (bytes, start) => start.every((byte, at) => byte === bytes[at]);

function lengthOf(part) {
  const length = new Uint8Array(LENGTH);
  new DataView(length.buffer).setUint32(0, part.length);
  return length;
}

function* partsOf(bytes) {
  const lengths = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; ) {
    const start = at + LENGTH;
    at = start + lengths.getUint32(at);
    yield bytes.subarray(start, at);
  }
}
