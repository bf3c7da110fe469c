// Shows the table as it was last seen while Python starts. Python saves it, with no secrets in it.

export function showLastView() {
  const url = localStorage.getItem("tableside/last-open");
  const [shown, html] = localStorage.getItem("tableside/last-view")?.split(/\n(.*)/s) ?? [];
  if (!url || shown !== url || !["", url].includes(location.hash)) return;
  const app = document.getElementById("app");
  app.insertAdjacentHTML("afterbegin", html);
  // Nothing can answer a tap yet, so nothing may look as if it could.
  for (const link of app.querySelectorAll("a")) link.removeAttribute("href");
  for (const button of app.querySelectorAll("button")) button.disabled = true;
  app.querySelector(".boot").classList.add("boot-over-view");
  // Python's first paint scrolls to the same place.
  const lit = [...app.querySelectorAll("[data-spotlight]")].at(-1);
  lit?.scrollIntoView({ block: lit.matches("h2, h3") ? "start" : "nearest" });
  requestAnimationFrame(() => setTimeout(() => performance.mark("tableside-last-view")));
}
