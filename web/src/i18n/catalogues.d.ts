declare module "virtual:catalogues" {
  /** Fetches a language's messages, by its code: those of the home page, or all the others. */
  const catalogues: Record<string, Record<"first" | "rest", () => Promise<{ default: string }>>>;
  export default catalogues;
}
