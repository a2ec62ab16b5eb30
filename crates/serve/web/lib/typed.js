// Has the server read the numbers that were typed, so that the page takes what the command line does.

import { call, useAnswer } from "./api.js";

/** @import { NumbersRequest } from "../../schema" */

/**
 * Leaves out the fields that are blank, which then keep their defaults.
 * @param {NumbersRequest} fields
 * @returns {NumbersRequest}
 */
function filled(fields) {
  return Object.fromEntries(
    Object.entries(fields).filter(([, text]) => typeof text !== "string" || text.trim()),
  );
}

/**
 * @param {NumbersRequest} fields
 * @param {AbortSignal} signal
 */
export function readNumbers(fields, signal) {
  return call("/api/numbers", filled(fields), signal);
}

/**
 * The numbers in some fields, which are `undefined` while they are being read or if there is an error.
 * @param {NumbersRequest} fields
 */
export function useNumbers(fields) {
  const { value, error, isStale } = useAnswer("/api/numbers", filled(fields));
  return { numbers: isStale ? undefined : value, error };
}
