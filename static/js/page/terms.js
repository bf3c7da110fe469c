// Any game term in plain text can be tapped for a line about it. Terms are found here, after each
// paint, so that no screen has to mark them up and no tap has to wait for it.

const ACTS_WHEN_TAPPED = "a, button, summary, select, textarea, .chip, .switch, dl, h1, .tiles";
const REACH = 8;

const bubble = Object.assign(document.createElement("aside"), { id: "term" });
let lines = new Map();
let pattern;
let marking;

export function setTerms(json) {
  const terms = Object.entries(JSON.parse(json));
  lines = new Map(terms.map(([term, line]) => [term.toLowerCase(), { term, line }]));
  const longestFirst = [...lines.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  pattern = terms.length && new RegExp(`(?<![\\p{L}-])(${escaped.join("|")})s?(?!\\p{L})`, "giu");
}

export function watchTerms() {
  bubble.setAttribute("aria-live", "polite");
  bubble.setAttribute("aria-label", "Explanation");
  document.body.append(bubble);
  document.addEventListener("click", explain);
  const putAway = () => bubble.replaceChildren();
  for (const type of ["keydown", "popstate"]) addEventListener(type, putAway);
}

/** Underlines the terms, where the browser can do that without changing the page. */
export function markTermsSoon() {
  clearTimeout(marking);
  marking = setTimeout(() => {
    if (!CSS.highlights) return;
    const highlight = new Highlight();
    for (const { range } of termsIn(document.getElementById("content"))) highlight.add(range);
    CSS.highlights.set("term", highlight);
  }, 150);
}

function explain(event) {
  bubble.replaceChildren();
  const { target, clientX: x, clientY: y } = event;
  if (!target.closest("#content")) return;
  const isUnder = ({ left, right, top, bottom }) =>
    x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
  for (const { range, term, line } of termsIn(target)) {
    if (![...range.getClientRects()].some(isUnder)) continue;
    event.preventDefault(); // A field's label would otherwise raise the keyboard.
    bubble.append(Object.assign(document.createElement("b"), { textContent: `${term}: ` }), line);
    bubble.className = y > innerHeight / 2 ? "above" : "below";
    return;
  }
}

function* termsIn(root) {
  if (!root || !pattern) return;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest(ACTS_WHEN_TAPPED)) continue;
    for (const match of node.data.matchAll(pattern)) {
      const range = new Range();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      yield { range, ...lines.get(match[1].toLowerCase()) };
    }
  }
}
