// Getting things into and out of the page: the clipboard, the share sheet and files.

export const canShare = () => "share" in navigator;

export async function share(title, url, text) {
  // Closing the sheet rejects too, and that is no fault.
  await navigator.share(url ? { title, url } : { title, text }).catch(() => {});
}

export async function shareFile(name, text) {
  const files = [new File([text], name, { type: "application/json" })];
  if (!navigator.canShare?.({ files })) return "";
  try {
    await navigator.share({ files });
    return "shared";
  } catch (error) {
    // Chrome refuses JSON only now, and any browser refuses too long after the tap.
    return error.name === "AbortError" ? "cancelled" : "";
  }
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

// The older way, which plain http still allows.
function copyByCommand(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  const focused = document.activeElement;
  field.className = "unseen";
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
