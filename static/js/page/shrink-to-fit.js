// <shrink-to-fit> makes its type smaller until it has no need to scroll, which nobody can on a TV.
// The size is set in a shadow root, where redrawing the screen leaves it alone.

const SMALLEST_PIXELS = 11;
const STEP = 5;

customElements.define(
  "shrink-to-fit",
  class extends HTMLElement {
    #inside = Object.assign(document.createElement("div"), { part: "inside" });
    // In the next frame, since an observer must not change the size that it is being told of.
    #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

    constructor() {
      super();
      this.#inside.append(document.createElement("slot"));
      this.attachShadow({ mode: "open" }).append(this.#inside);
    }

    connectedCallback() {
      for (const each of [this.parentElement, this.#inside]) this.#observer.observe(each);
    }

    disconnectedCallback() {
      this.#observer.disconnect();
    }

    #fit() {
      const { fontSize, overflowY } = getComputedStyle(this);
      const smallest = (100 * SMALLEST_PIXELS) / parseFloat(fontSize);
      for (let size = 100; size >= smallest; size -= STEP) {
        this.#inside.style.fontSize = `${size}%`;
        if (overflowY === "visible" || this.scrollHeight <= this.clientHeight) return;
      }
    }
  },
);
