// Any game term in plain text can be tapped for a line about it. Terms are found here, after each
// paint, so that no screen has to mark them up and no tap has to wait for it. For the keyboard, and
// for terms on buttons, the Rules screen lists those of the screen before it.

const ACTS_WHEN_TAPPED = "a, button, summary, select, textarea, .chip, .switch, dl, h1, .tiles";
const IN_PLAY = "#screen:not(.home)";
const FOLDED = "details:not([open]) > :not(summary), option:not(:checked)";
const REACH = 8;
// These are terms only with a capital.
const EVERYDAY_WORDS = new Set(["move", "will"]);

const bubble = Object.assign(document.createElement("aside"), { id: "term" });
let lines = new Map();
let pattern;
let recent = [];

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
  document.addEventListener("click", noteTerms);
  const putAway = () => bubble.replaceChildren();
  for (const type of ["keydown", "popstate"]) addEventListener(type, putAway);
}

/** Call this after each paint. */
export function showTerms() {
  const list = document.getElementById("recent-terms");
  if (!list) recent = [];
  for (const { term, line } of recent) list.append(text("dt", term), text("dd", line));
}

/** Highlights underline without changing the page, but not every browser has them. */
export function markTerms() {
  if (!CSS.highlights) return;
  const found = [...termsIn(document.querySelector(IN_PLAY), isPlain)];
  CSS.highlights.set("term", new Highlight(...found.map(({ range }) => range)));
}

const isPlain = (element) => !element.closest(ACTS_WHEN_TAPPED);
const isUnfolded = (element) => !element.closest(FOLDED);
const text = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

function noteTerms({ target }) {
  if (!target.closest("a[href$='/rules']") || document.getElementById("recent-terms")) return;
  const shown = [...termsIn(document.querySelector(IN_PLAY), isUnfolded)];
  // In the order that they were read, each once.
  recent = [...new Map(shown.map((each) => [each.term, each])).values()];
}

function explain(event) {
  bubble.replaceChildren();
  const { target, clientX: x, clientY: y } = event;
  if (!target.closest(IN_PLAY)) return;
  const isUnder = ({ left, right, top, bottom }) =>
    x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
  for (const { range, term, line } of termsIn(target, isPlain)) {
    if (![...range.getClientRects()].some(isUnder)) continue;
    event.preventDefault(); // A field's label would otherwise raise the keyboard.
    bubble.append(text("b", `${term}: `), line);
    bubble.className = y > innerHeight / 2 ? "above" : "below";
    return;
  }
}

function* termsIn(root, isWanted) {
  if (!root || !pattern) return;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (!isWanted(node.parentElement)) continue;
    for (const match of node.data.matchAll(pattern)) {
      if (EVERYDAY_WORDS.has(match[1])) continue;
      const range = new Range();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      yield { range, ...lines.get(match[1].toLowerCase()) };
    }
  }
}
