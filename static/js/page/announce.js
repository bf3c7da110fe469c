// Says results aloud to a screen reader. The region must be on the page before it has news.

import { afterPaint } from "./yielding.js";

const RANKS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SUITS = { "♠": "Spades", "♥": "Hearts", "♦": "Diamonds", "♣": "Clubs" };

const region = Object.assign(document.createElement("div"), { id: "news", className: "unseen" });
region.setAttribute("aria-live", "polite");
document.body.append(region);

export async function announce(text) {
  await afterPaint();
  const words = spoken(text);
  // A new node is spoken even when its words are the same as the last one's.
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}

// Screen readers skip a suit's symbol, or call it "black club suit".
function spoken(text) {
  const card = /\b(10|[2-9AJQK])([♠♥♦♣])/g;
  return text.replace(card, (_, rank, suit) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`);
}
