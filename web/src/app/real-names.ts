import { session } from "./session";

/** What to call a user: for a teacher a pupil's real name, and otherwise the username. */
export function realName(name: string): string {
  const known = session.get()?.realNames ?? {};
  // Somebody may be called "constructor".
  return (Object.hasOwn(known, name) && known[name]) || name;
}

/** Both players of a game, as a message takes them. */
export function realNames({ white, black }: Record<"white" | "black", string>) {
  return { white: realName(white), black: realName(black) };
}
