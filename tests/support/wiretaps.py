"""A phone's messages as they cross the wire.

The sealing is done again here with `cryptography`, from the description in docs/protocol.md.
"""

import hashlib
import json
import os

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from support import mqtt


class Keys:
    """One phone's end of a table."""

    def __init__(self, invite, private_key):
        private = X25519PrivateKey.from_private_bytes(bytes.fromhex(private_key))
        shared = private.exchange(
            X25519PublicKey.from_public_bytes(bytes.fromhex(invite["narrator"]))
        )
        secret = bytes.fromhex(invite["secret"])
        self.public = private.public_key().public_bytes_raw()
        self.room = f"tableside/{HKDF(SHA256(), 16, None, b'tableside room').derive(secret).hex()}"
        self.inbox = f"{self.room}/{self.public.hex()}"
        self.inward, self.outward, self.bundled = (
            ChaCha20Poly1305(HKDF(SHA256(), 32, secret, info.encode()).derive(shared))
            for info in (f"tableside {way} {self.public.hex()}" for way in ("to", "from", "bundle"))
        )


def seal(cipher, message):
    nonce = os.urandom(12)
    return nonce + cipher.encrypt(nonce, json.dumps(message).encode(), None)


def unseal(cipher, sealed):
    return cipher.decrypt(sealed[:12], sealed[12:], None)


def unbundle(keys, bundle):
    parts = []
    while bundle:
        end = 4 + int.from_bytes(bundle[:4])
        parts.append(bundle[4:end])
        bundle = bundle[end:]
    view, *letters = parts
    for letter in letters:
        if letter[:8] != keys.public[:8]:
            with pytest.raises(InvalidTag):
                unseal(keys.bundled, letter[8:])
        elif (text := unseal(keys.bundled, letter[8:]))[0]:
            assert text[33:65] == hashlib.sha256(view).digest()
            yield text[65:] + b"\n" + unseal(ChaCha20Poly1305(text[1:33]), view)
        else:
            yield text[1:]


def wiretap(phone):
    """Every message that the phone sends, and every one that it receives."""
    sent, received = [], []

    def recorder(messages):
        stream = bytearray()

        def record(frame):
            stream.extend(frame)
            messages.extend(filter(None, map(mqtt.published, mqtt.take_packets(stream))))

        return record

    def listen(socket):
        socket.on("framesent", recorder(sent))
        socket.on("framereceived", recorder(received))

    phone.on("websocket", listen)
    return sent, received
