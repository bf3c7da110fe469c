// Says results aloud to a screen reader. The region must be on the page before it has news.

const region = Object.assign(document.createElement("div"), { id: "news", className: "unseen" });
region.setAttribute("aria-live", "polite");
document.body.append(region);

export function announce(text) {
  // A new node is spoken even when its words are the same as the last one's.
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
