// Turning a chosen file into a small JPEG, and checking one that has come from elsewhere.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const LARGEST_FILE = 30e6;
const MOST_PIXELS = 120e6;
const LARGEST_KEPT = 300e3;
const LONGEST_SIDE = { whole: 1400, square: 320 };
const PAPER = "#f6f0e1";

export const nameOf = (buffer) => `picture-${bytesToHex(sha256(new Uint8Array(buffer))).slice(0, 32)}`;

/** The bytes of `text`, which is base64. It throws unless they are the ones that `name` stands for. */
export function checked(name, text) {
  if (text.length > 2 * LARGEST_KEPT) throw new Error("Too large");
  const { buffer } = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  if (nameOf(buffer) !== name) throw new Error("Damaged");
  return buffer;
}

/** Only its pixels are copied, so the place where a photo was taken stays behind. */
export async function shrunk(file, shape) {
  if (file.size > LARGEST_FILE) throw new Error("This file is over 30 MB. Choose a smaller picture.");
  const url = URL.createObjectURL(file);
  try {
    const image = await opened(url);
    if (image.width * image.height > MOST_PIXELS)
      throw new Error("This picture is over 120 megapixels. Choose a smaller one.");
    for (let side = LONGEST_SIDE[shape]; ; side *= 0.8) {
      const blob = await encoded(drawn(image, side, shape));
      if (blob.size <= LARGEST_KEPT) return await blob.arrayBuffer();
    }
  } finally {
    URL.revokeObjectURL(url);
  }
}

// An image knows its size before it is decoded, and the browser turns it upright.
function opened(src) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src });
    image.onerror = () =>
      reject(new Error("This file is not a picture that this browser can read. Try a JPEG or a PNG."));
    image.onload = () => (image.width && image.height ? resolve(image) : image.onerror());
  });
}

// The canvas is never the photo's own size, which an iPhone would refuse.
function drawn(image, side, shape) {
  const least = Math.min(image.width, image.height);
  const [width, height] = shape === "square" ? [least, least] : [image.width, image.height];
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((length) => Math.ceil(length * scale));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: PAPER, imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // A face is usually nearer the top than the bottom.
  const [left, top] = [(image.width - width) / 2, (image.height - height) / 4];
  pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

// JPEG, since Safari answers a request for WebP with a large PNG.
function encoded(canvas) {
  return new Promise((resolve, reject) => {
    const failure = new Error("This phone could not shrink the picture. Try a smaller one.");
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(failure)), "image/jpeg", 0.82);
  });
}
