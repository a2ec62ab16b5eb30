// Numbers as people read them.

/** A fraction with more characters than this is shown as a decimal. */
const LONGEST_FRACTION = 13;
/** Both parts of a fraction are scaled until the denominator has at most this many digits, to fit a double. */
const MOST_DIGITS = 200;

/**
 * Formats a number with `places` decimals, and no sign on what rounds to zero.
 * @param {number} value
 * @param {number} places
 */
export function fixed(value, places) {
  return value
    .toFixed(places)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");
}

/** @type {(value: number, places: number) => string} */
export const signed = (value, places) => fixed(value, places).replace(/^(?=[\d.]*[1-9])/, "+");

/** @type {(value: number) => string} */
export const short = (value) => String(Number(value.toFixed(2)));

/** @type {(part: number, places?: number) => string} */
export const percent = (part, places = 1) => `${fixed(100 * part, places)}%`;

/**
 * A bound, rounded up so that it still holds.
 * @type {(bound: number, places: number) => string}
 */
export const atMost = (bound, places) => fixed(Math.ceil(bound * 10 ** places) / 10 ** places, places);

/** @type {(count: number) => string} */
export const grouped = (count) => Math.round(count).toLocaleString("en");

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${grouped(count)} ${thing}${count === 1 ? "" : "s"}`;

/**
 * The value of a fraction such as `-1/3`, however long its parts are.
 * @param {string} fraction
 */
export function valueOf(fraction) {
  const [top, bottom] = fraction.split("/");
  if (!bottom) return Number(top);
  const extra = Math.max(bottom.length - MOST_DIGITS, 0);
  return Number(`${top}e-${extra}`) / Number(`${bottom}e-${extra}`);
}

/** @type {(fraction: string) => string} */
export const roughly = (fraction) => `≈ ${Number(valueOf(fraction).toPrecision(4))}`.replace(/(?<!e)-/, "−");

/**
 * A fraction as it is, or as a decimal if it is too long to read.
 * @param {string} fraction
 */
export function readable(fraction) {
  return fraction.length <= LONGEST_FRACTION ? fraction.replace(/(?<!e)-/, "−") : roughly(fraction);
}

/**
 * The decimal of a fraction that is short enough to read, but has too many digits to size up at a glance.
 * @param {string} fraction
 */
export function decimalBeside(fraction) {
  const isLong = /\d\d\/\d\d|\d{3}\/|\/\d{3}/.test(fraction);
  return isLong && fraction.length <= LONGEST_FRACTION ? roughly(fraction) : "";
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
