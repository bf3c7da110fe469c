// <qr-code text="…"> draws itself, and fetches its library only once one is on the page.

customElements.define(
  "qr-code",
  class extends HTMLElement {
    static observedAttributes = ["text"];
    #canvas = this.attachShadow({ mode: "open" }).appendChild(document.createElement("canvas"));

    async attributeChangedCallback() {
      const { generate } = await import("lean-qr");
      this.#canvas.part = "code";
      generate(this.getAttribute("text")).toCanvas(this.#canvas, {
        on: [0, 0, 0, 255],
        off: [255, 255, 255, 255],
      });
    }
  },
);
