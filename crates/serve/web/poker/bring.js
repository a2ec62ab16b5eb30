// Reads the hand histories that were dropped on the review, as many as one request can hold.

import { Refusal, call } from "../lib/api.js";
import { MOST_BYTES, bytesOf, textOf } from "../lib/files.js";
import { counted } from "../lib/numbers.js";

/** @import { HandFile } from "../../schema" */
/** @typedef {{files: HandFile[], problems: string[]}} Brought */

/** Of the files that could not be read, this many are named. */
const MOST_NAMED = 3;
/** A zip is sent as a list of numbers, which takes up to four times its size. */
const MOST_ZIP_BYTES = MOST_BYTES / 4;

/**
 * A file, or those in a zip, and why any of those cannot be read.
 * @param {File} file
 */
async function contents(file) {
  if ((await file.slice(0, 4).text()) !== "PK\x03\x04")
    return { files: [{ name: file.name, text: await textOf(file, "files") }], unread: [] };
  if (file.size > MOST_ZIP_BYTES)
    throw new Refusal("files", `${file.name} is too large here; use the command line`);
  const { files, unread } = await call("/api/unzip", { bytes: [...(await bytesOf(file, "files"))] }).catch(
    (error) => {
      throw new Refusal("files", `${file.name}: ${Refusal.from(error).message}`);
    },
  );
  return {
    files: files.map(({ name, text }) => ({ name: `${file.name}/${name}`, text })),
    unread: unread.map((problem) => `${file.name}/${problem}`),
  };
}

/**
 * @param {File[]} dropped
 * @returns {Promise<Brought>}
 */
export async function readAll(dropped) {
  /** @type {HandFile[]} */
  const files = [];
  const unread = [];
  const leftOver = [];
  let bytes = 0;
  for (const file of dropped) {
    if (leftOver.length) {
      leftOver.push(file.name);
      continue;
    }
    try {
      const found = await contents(file);
      unread.push(...found.unread);
      for (const read of found.files) {
        bytes += new Blob([JSON.stringify(read)]).size;
        if (bytes <= MOST_BYTES || !files.length) files.push(read);
        else leftOver.push(read.name);
      }
    } catch (error) {
      unread.push(error instanceof Refusal ? error.message : `${file.name} cannot be read`);
    }
  }
  const problems = unread.slice(0, MOST_NAMED);
  if (unread.length > MOST_NAMED)
    problems.push(`${counted(unread.length - MOST_NAMED, "more file")} could not be read`);
  if (leftOver.length)
    problems.push(
      `a review here takes 3.5 MB, which leaves out ${counted(leftOver.length, "file")}, from ${leftOver[0]} on; the command line takes them all`,
    );
  if (!dropped.length) problems.push("there is no file in what was dropped");
  return { files, problems };
}
