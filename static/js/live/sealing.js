// Each phone shares one key with the Narrator for each direction: X25519, then HKDF-SHA-256 salted
// with the table's secret, then ChaCha20-Poly1305. These run in JavaScript because plain http has
// no `crypto.subtle`. docs/live.md has the trust model.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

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
  };
}
