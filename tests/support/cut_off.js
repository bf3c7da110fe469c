// Puts each screen into the page, and gives what is cut off on it, with the first screen to show it.
(screens) => {
  const TAP = 44, TOO_LONG = /[\p{L}\d]{21}/u; // Such a word may be cut.
  const CONTROLS = "a[href], button, summary, select, textarea, input";
  const app = document.getElementById("app"), faults = {}, range = new Range();
  const pen = document.createElement("canvas").getContext("2d");
  const style = getComputedStyle;
  const words = (element) =>
    (element.ariaLabel || element.textContent || element.id).replace(/\s+/g, " ").slice(0, 50);

  function* outwards(element) {
    for (; element !== app; element = element.parentElement) yield element;
  }

  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("svg, option, textarea, .moment") &&
    [...outwards(element)].every((each) => style(each).clipPath !== "inset(50%)");

  // What can be scrolled to is not lost. A line's box is taller than its letters.
  function isClipped(element, line) {
    let [across, down] = [true, true];
    for (const each of outwards(element)) {
      const { overflowX, overflowY } = style(each);
      if (overflowX === "visible" && overflowY === "visible") continue;
      const box = each.getBoundingClientRect(), slack = line.height / 4;
      across &&= overflowX !== "auto";
      down &&= overflowY !== "auto";
      const isWide = line.left < box.left - 1 || line.right > box.right + 1;
      const isTall = line.top < box.top - slack || line.bottom > box.bottom + slack;
      if (across && overflowX !== "visible" && isWide) return true;
      if (down && overflowY !== "visible" && isTall) return true;
    }
    return across && (line.left < -1 || line.right > innerWidth + 1);
  }

  function* inText() {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode, element = text.parentElement;
      if (!text.data.trim() || !isSeen(element)) continue;
      range.selectNode(text);
      const lines = [...range.getClientRects()];
      if (TOO_LONG.test(text.data)) continue;
      if (lines.some((line) => isClipped(element, line))) yield `clips "${words(element)}"`;
      const button = element.closest("button")?.getBoundingClientRect();
      const leaves = (line) => line.left < button.left - 1 || line.right > button.right + 1;
      if (button && style(element).position !== "absolute" && lines.some(leaves))
        yield `spills "${words(element)}"`;
      if (lines.length < 2) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\d']+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const tops = [...range.getClientRects()].filter((r) => r.width).map((r) => r.top);
        if (new Set(tops).size > 1) yield `breaks "${word}" in "${words(element)}"`;
      }
    }
    for (const field of app.querySelectorAll("input:placeholder-shown, select")) {
      const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
      const { font, paddingLeft, paddingRight } = style(field);
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = font;
      if (isSeen(field) && !TOO_LONG.test(text) && pen.measureText(text).width > room + 1)
        yield `clips "${text}"`;
    }
  }

  // Bars and whatever scrolls pass over or under the rest.
  const layerOf = (element) =>
    [...outwards(element)].find((each) => {
      const { position, overflowY } = style(each);
      return position === "fixed" || position === "sticky" || overflowY === "auto";
    });

  function* inControls() {
    const controls = [...app.querySelectorAll(CONTROLS)]
      .map((each) => each.closest("label") ?? each)
      .filter((each) => each.checkVisibility() && !each.closest(".unseen"))
      .filter((each) => !(each.closest("p") && style(each).display === "inline")) // In a sentence.
      .map((element) => ({ element, box: element.getBoundingClientRect(), layer: layerOf(element) }));
    for (const [at, { element, box, layer }] of controls.entries()) {
      if (Math.min(box.width, box.height) < TAP - 0.5) yield `has a small "${words(element)}"`;
      // A zone's button lies under its tokens.
      if (element.matches(".going")) continue;
      for (const other of controls.slice(at + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (layer === other.layer && across > 1 && down > 1 && !other.element.matches(".going"))
          yield `overlaps "${words(element)}" and "${words(other.element)}"`;
      }
    }
  }

  for (const [url, html] of screens) {
    app.innerHTML = html;
    for (const fold of app.querySelectorAll("details"))
      Object.assign(fold, { name: "", open: true });
    for (const fault of [...inText(), ...inControls()]) faults[fault] ??= url;
  }
  return Object.entries(faults).map(([fault, url]) => `${fault} at ${url.slice(0, 50)}`);
};
