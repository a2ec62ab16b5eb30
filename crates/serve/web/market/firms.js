// Keeps the firms, with their names and costs, while the links or their number are edited.

import { linksOf } from "./graph.js";

/** @import { Member } from "../../schema" */
/** @import { Link } from "./graph.js" */
/**
 * A market as the page edits it. `names` has an empty text for a firm that has only its number, and `costs` and
 * `fixed` are missing unless each firm has its own.
 * @typedef {{names: string[], costs?: string[], fixed?: string[]}} Firms
 */

/** It separates the names in the address, because no name can contain one. */
export const NAME_SEPARATOR = '"';

/** @param {Member[]} members */
export const namesOf = (members) => members.map(({ number, name }) => (name === String(number) ? "" : name));

/** @param {Link[]} links */
export const written = (links) => links.map((link) => link.join(">")).join(" ") || "none";

/**
 * The page's inputs for `count` firms, of which the first are these.
 * @param {Firms} firms
 * @param {number} count
 */
export function inputsOf({ names, costs, fixed }, count = names.length) {
  const places = [...Array(count).keys()];
  const resized = (/** @type {string[]} */ figures) =>
    places.map((place) => figures[place] ?? "0").join(", ");
  const filled = places.map((place) => names[place] || `Firm ${place + 1}`);
  return {
    firms: String(count),
    names: names.some(Boolean) ? filled.join(NAME_SEPARATOR) : "",
    ...(costs && costs.length !== count && { costs: resized(costs) }),
    ...(fixed && fixed.length !== count && { fixed: resized(fixed) }),
  };
}

/**
 * The page's inputs after links were typed. Firms are added where the links need them. Only links in which every
 * name is new start another market.
 * @param {Firms} firms
 * @param {string} structure What was typed.
 * @param {Member[]} members The firms that it has when it is read by itself.
 */
export function relinked(firms, structure, members) {
  const typed = namesOf(members);
  if (!typed.some(Boolean)) {
    return { structure, ...inputsOf(firms, Math.max(firms.names.length, members.length)) };
  }
  if (!typed.some((name) => firms.names.includes(name))) {
    return { structure, ...inputsOf({ ...firms, names: typed }), names: "" };
  }
  // Names are numbered in the order in which they were typed, so each link is carried over to the firms' own numbers.
  const names = [...firms.names, ...typed.filter((name) => !firms.names.includes(name))];
  const links = linksOf(members).map((link) => link.map((firm) => names.indexOf(typed[firm - 1]) + 1));
  return { structure: written(links), ...inputsOf({ ...firms, names }) };
}

/**
 * The structure that a page's inputs give, as its part of a request.
 * @param {{structure: string, names: string}} inputs
 */
export const structureOf = ({ structure, names }) => ({
  structure: structure.trim() || "none",
  names: names ? names.split(NAME_SEPARATOR) : null,
});
