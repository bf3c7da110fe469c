// <guide-text name="…"> shows a guide or a game's rulings, fetched when its fold is opened.
// The text is in a shadow root, where redrawing the screen leaves it alone.

import { downloads, fetchBytes } from "../boot-downloads.js";

const APOLOGY = "<p>The guide did not download. Check the connection, and open it again.</p>";

customElements.define(
  "guide-text",
  class extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #isShown = false;

    connectedCallback() {
      const fold = this.closest("details");
      fold.ontoggle = () => fold.open && !this.#isShown && this.#show();
    }

    async #show() {
      const file = downloads.guides[this.getAttribute("name")];
      const bytes = await fetchBytes(file).catch(() => undefined);
      this.#isShown = Boolean(bytes);
      const styles = document.querySelector("link[rel=stylesheet]").outerHTML;
      const text = bytes ? new TextDecoder().decode(bytes) : APOLOGY;
      this.#root.innerHTML = `${styles}<div class="guide">${text}</div>`;
    }
  },
);
