/** The engine's reason for turning a request down. */
export class Refusal extends Error {
  /**
   * @param {string} reason in lower case, with no full stop
   * @param {number} [status] as in HTTP
   */
  constructor(reason, status = 400) {
    super(reason);
    this.status = status;
  }
}

/** Why the engine cannot run here, worded like a refusal. */
export class EngineTrouble extends Error {}
