// Reading the user's files, saving downloads, and the browser's local storage.

import { Refusal, call } from "./api.js";

/** A little under the server's limit of 4 MB for a request's body. */
export const MOST_BYTES = 3_500_000;
/** How long the browser is given to start a download before its contents are released. */
const DOWNLOAD_MILLISECONDS = 10_000;

/**
 * @param {File} file
 * @param {string} field
 */
export async function bytesOf(file, field) {
  if (file.size > MOST_BYTES) throw new Refusal(field, `${file.name} is over 3.5 MB; use the command line`);
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * A file's text. The server reads the encodings other than UTF-8.
 * @param {File} file
 * @param {string} field
 */
export async function textOf(file, field) {
  const bytes = await bytesOf(file, field);
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd") && !text.includes("\0")) return text;
  return call("/api/decode", { bytes: [...bytes] }).catch((error) => {
    throw new Refusal(field, `${file.name}: ${Refusal.from(error).message}`);
  });
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

/**
 * Reads a value from local storage. Gives `null` if there is none, or if the browser forbids storage.
 * @param {string} name
 */
export function loadStored(name) {
  try {
    return localStorage.getItem(`kinkou.${name}`);
  } catch {
    return null;
  }
}

/**
 * Writes a value to local storage, or removes it if `text` is `null`.
 * @param {string} name
 * @param {string | null} text
 * @returns {boolean} Whether it worked.
 */
export function store(name, text) {
  try {
    if (text === null) localStorage.removeItem(`kinkou.${name}`);
    else localStorage.setItem(`kinkou.${name}`, text);
    return true;
  } catch {
    return false;
  }
}
