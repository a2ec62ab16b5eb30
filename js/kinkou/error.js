// Why a call has no result.

/** Bad input, or a job that is too large. Its message starts with the field at fault, if one is. */
export class KinkouError extends Error {
  name = "KinkouError";

  /**
   * @param {string | null} field
   * @param {string} problem
   */
  constructor(field, problem) {
    super(field ? `${field}: ${problem}` : problem);
    /** The request's field that is at fault, if one is. */
    this.field = field;
    /** The message without the field. */
    this.problem = problem;
  }
}

/**
 * The error for the solver's refusal.
 * @param {string} json
 */
export function refused(json) {
  const { field, message } = JSON.parse(json);
  return new KinkouError(field, message);
}
