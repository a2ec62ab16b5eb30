// The colour of each action, which is the same in the walk, the chart and its key.

/** The style sheet has this many colours for raises. */
const RAISE_COLOURS = 4;

/**
 * @param {{kind: string}[]} actions
 * @returns {string[]} A CSS colour for each.
 */
export function coloursOf(actions) {
  let raises = 0;
  return actions.map(({ kind }) => {
    if (kind === "raise") return `var(--raise-${raises++ % RAISE_COLOURS})`;
    return kind === "fold" ? "var(--well)" : kind === "all-in" ? "var(--gain)" : "var(--call)";
  });
}
