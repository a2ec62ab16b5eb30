// Why a request has no answer.

/** An error from the solver or from the page's own checks, with the field that it is about, if any. */
export class Refusal extends Error {
  /**
   * @param {string | null} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Refusal) return error;
    return new Refusal(null, "the server did not answer; see that kinkou serve is still running");
  }
}
