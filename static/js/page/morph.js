// Patches the page in place, so that focus, open folds and the on-screen keyboard stay put.

import { Idiomorph } from "idiomorph";

import { fragment } from "./history.js";

// Where the reader was on each screen: how far down, and on which link they left.
const places = new Map();
let screen;
let moments = new Set();
let tappedLink;

// Safari does not focus a link that is tapped.
addEventListener("click", ({ target }) => (tappedLink = described(target.closest("main a"))), true);

const described = (link) => link && { link: link.hash, isFolded: link.matches("details a") };

export function morph(html) {
  const app = document.getElementById("app");
  const first = screen === undefined;
  const arrived = screen !== fragment();
  if (arrived) keepPlace();
  const focused = ancestry(document.activeElement);
  if (first) fill(app, html);
  else patch(app, html, arrived);
  if (arrived) {
    screen = fragment();
    if (app.querySelector("#tabs > :first-child[aria-current=page]")) forgetForms();
    // The link may be in a menu, which has to be open again for the page to be as it was.
    leftBy(app)?.closest("details")?.toggleAttribute("open", true);
    if (!first) scrollTo(0, places.get(screen)?.top ?? 0);
  }
  const lit = spotlight();
  if (arrived && !first) focus(lit ?? leftBy(app) ?? app.querySelector("main :is(h1, h2)"));
  else if (focused.length && !focused[0].matches(":focus:not(:disabled)"))
    focus(lit ?? focused.find((element) => element.isConnected && !element.matches(":disabled")));
}

function fill(app, html) {
  app.innerHTML = html;
  // Cards that are already on the table are not dealt again.
  for (const animation of app.getAnimations({ subtree: true })) animation.finish();
}

function patch(app, html, arrived) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const [old, fresh] = [document, template.content].map((page) => page.getElementById("content"));
  // Two screens have little in common, and matching them up would cost more than it saves.
  const whole = arrived && old && fresh?.firstChild;
  if (whole) for (const content of [old, fresh]) content.replaceChildren();
  Idiomorph.morph(app, template.content, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
      // Whether a fold is open is the reader's choice, for as long as they stay on the screen.
      beforeAttributeUpdated: (name, element) =>
        name === "open" ? arrived : name !== "tabindex" || element !== document.activeElement,
    },
  });
  if (whole) document.getElementById("content").append(whole);
  showWhatTheFormHolds(app);
}

// Markup states a control's value in attributes, and a browser shows its properties. The two part
// when a control is reused for another field, or is skipped above after the reader has changed it.
function showWhatTheFormHolds(app) {
  for (const control of app.querySelectorAll("input[name], textarea[name], select[name] option")) {
    if (control.matches("option")) restore(control, "selected", control.defaultSelected);
    else if (control.matches("[type=radio], [type=checkbox]"))
      restore(control, "checked", control.defaultChecked);
    else if (control !== document.activeElement) restore(control, "value", control.defaultValue);
  }
}

function restore(control, property, value) {
  if (control[property] !== value) control[property] = value;
}

// A form is done with once the reader is back where they opened it, and next starts at its top.
function keepPlace() {
  const isForm = document.querySelector("#tabs [aria-current=true]") !== null;
  if (screen && places.get(fragment())?.link === screen) places.delete(screen);
  else places.set(screen, { top: scrollY, ...tappedLink, isForm });
  tappedLink = undefined;
}

// So is every form once the reader is back at play, however they had come to it.
function forgetForms() {
  for (const [url, { isForm }] of places) if (isForm) places.delete(url);
}

// A link that has since moved into a fold, as that of something deleted does, is not the same one.
function leftBy(app) {
  const { link, isFolded } = places.get(screen) ?? {};
  const where = isFolded ? "" : ":not(details a)";
  return link ? app.querySelector(`main a[href="${CSS.escape(link)}"]${where}`) : null;
}

// Brings into sight whatever has newly asked for attention. The last one on the page wins.
function spotlight() {
  const marked = [...document.querySelectorAll("[data-spotlight]")];
  const fresh = marked.findLast(({ dataset }) => !moments.has(dataset.spotlight));
  if (marked.length) moments = new Set(marked.map(({ dataset }) => dataset.spotlight));
  fresh?.scrollIntoView({ block: fresh.matches("h2, h3") ? "start" : "nearest" });
  return fresh;
}

// When the focused control goes, a keyboard or screen reader carries on from the nearest place.
function focus(element) {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function ancestry(element) {
  return element?.closest("#app") ? [element, ...ancestry(element.parentElement)] : [];
}
