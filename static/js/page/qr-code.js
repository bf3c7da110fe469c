// <qr-code text="…"> draws itself, and fetches its library only once one is on the page.

customElements.define(
  "qr-code",
  class extends HTMLElement {
    static observedAttributes = ["text"];
    #root = this.attachShadow({ mode: "open" });

    async attributeChangedCallback() {
      const library = await import("lean-qr").catch(() => undefined);
      this.#root.replaceChildren(library ? this.#drawn(library) : apology());
    }

    #drawn({ generate }) {
      const canvas = Object.assign(document.createElement("canvas"), { part: "code" });
      generate(this.getAttribute("text")).toCanvas(canvas, {
        on: [0, 0, 0, 255],
        off: [255, 255, 255, 255],
      });
      return canvas;
    }
  },
);

function apology() {
  const words = document.createElement("p");
  words.textContent = "The QR code did not download. Send the link instead, or reload.";
  Object.assign(words.style, { color: "black", padding: "1rem" });
  return words;
}
