declare module "virtual:openings" {
  /** By the first four fields of a FEN. */
  const openings: Record<string, [eco: string, name: string] | undefined>;
  export default openings;
}
