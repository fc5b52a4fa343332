/** A bundle that this game cannot run. */
export class BundleError extends Error {
  override readonly name = "BundleError";

  constructor(
    message: string,
    /** The node types, bodies or calls of a world adapter that the game has yet to give. */
    readonly missing: readonly string[] = [],
  ) {
    super(message);
  }
}
