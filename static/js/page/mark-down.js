// <mark-down text="…"> shows simple Markdown. Until its library is here, the text inside it shows.
// Elements are built from the tokens that are named below, and any other stays as it was typed. So
// no HTML is ever parsed, and no image fetched.

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const TAGS = { paragraph: "p", heading: "b", strong: "strong", em: "em", del: "s", blockquote: "blockquote" };

let library;

function element(tag, children, properties) {
  const made = Object.assign(document.createElement(tag), { part: tag }, properties);
  made.append(...children);
  return made;
}

const built = (tokens) => tokens.flatMap(node);

function node(token) {
  if (token.type in TAGS) return element(TAGS[token.type], built(token.tokens));
  switch (token.type) {
    case "space":
      return [];
    case "br":
    case "hr":
      return element(token.type, []);
    case "text":
      return token.tokens ? built(token.tokens) : token.raw;
    case "escape":
      return token.text;
    case "code":
    case "codespan":
      return element("code", [token.text]);
    case "list": {
      const items = token.items.map((item) => element("li", built(item.tokens)));
      return token.ordered ? element("ol", items, { start: token.start }) : element("ul", items);
    }
    case "link":
      if (!SAFE_LINK.test(token.href)) return token.raw;
      return element("a", built(token.tokens), { href: token.href, target: "_blank", rel: "noreferrer" });
    default:
      return token.raw;
  }
}

customElements.define(
  "mark-down",
  class extends HTMLElement {
    static observedAttributes = ["text"];
    #root = this.attachShadow({ mode: "open" });

    async attributeChangedCallback() {
      this.#root.replaceChildren(document.createElement("slot"));
      library ??= await import("marked").catch(() => undefined);
      const tokens = library?.lexer(this.getAttribute("text"), { gfm: true, breaks: true });
      if (tokens) this.#root.replaceChildren(...built(tokens));
    }
  },
);
