// The live table's connection as Python sees it. Its libraries are fetched on first use.

const library = () => import("../live/connection.js");
const NO_LIBRARY = "The live table's code did not download. Check the connection, and reload.";

let notify;
let current;

export function watchWire(onEvent) {
  notify = onEvent;
}

export const wire = {
  open(json) {
    wire.close();
    const mine = (current = {});
    const tell = (...event) => current === mine && notify(...event);
    library().then(
      ({ connect }) => current === mine && (mine.connection = connect(JSON.parse(json), tell)),
      () => tell("status", NO_LIBRARY),
    );
  },

  // Whatever cannot go now is dropped. The protocol above sends it again.
  send: (peer, text) => void current?.connection?.send(peer, text),

  close() {
    current?.connection?.close();
    current = undefined;
  },

  // It has a connection of its own, since the table may not be running in this tab.
  farewell: (json, text) =>
    void library().then(
      ({ farewell }) => farewell(JSON.parse(json), text),
      () => {},
    ),

  public_key: (privateKey) =>
    library().then(
      ({ publicKeyOf }) => publicKeyOf(privateKey),
      () => "",
    ),

  probe: (json) =>
    library().then(
      ({ probe }) => probe(JSON.parse(json)),
      () => NO_LIBRARY,
    ),

  preset: () =>
    fetch("broker.json")
      .then((response) => response.text())
      .catch(() => "{}"),
};
