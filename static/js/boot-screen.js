// What the page shows before Python paints: progress, or the reason it cannot start.

const bar = document.getElementById("boot-progress");
const caption = document.getElementById("boot-step");

// Downloads fill this much of the bar, and the steps after them share the rest.
const DOWNLOAD_SHARE = 0.8;
const STEPS = ["Starting Python…", "Setting the table…"];

const REASONS = {
  noWasm:
    "This browser has WebAssembly turned off, or lacks it. " +
    "Lockdown and high-security modes turn it off; allow this site, or use another browser.",
  unreadable:
    "This browser is too old, or a file on the site is damaged. " +
    "Tableside needs Safari 16.4, Chrome 111, Firefox 121 or newer.",
  download: "Part of the page did not download. Check your connection and try again.",
  crash: "The program hit an error while starting. Your saved campaigns have not been removed.",
};

let failed = false;

export function showDownload(fraction) {
  bar.value = fraction * DOWNLOAD_SHARE;
  if (fraction === 0) caption.textContent = "Downloading…";
}

export function showStep(index) {
  bar.value = DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * index) / STEPS.length;
  caption.textContent = STEPS[index];
}

/** Replace the page with one of `REASONS`. The first failure stays: later ones follow from it. */
export function showFailure(reason, details) {
  if (failed) return;
  failed = true;
  const message = document.getElementById("boot-failure").content.cloneNode(true);
  message.querySelector("[role=alert]").textContent = REASONS[reason];
  message.querySelector("pre").textContent = details;
  message.querySelector("button").addEventListener("click", () => location.reload());
  const app = document.getElementById("app");
  app.textContent = "";
  app.append(message);
}
