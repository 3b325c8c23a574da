declare module "virtual:catalogues" {
  /** Fetches a language's messages, by its code. */
  const catalogues: Record<string, () => Promise<{ default: string }>>;
  export default catalogues;
}
