/** The server keeps no code, so new cards wait in the teacher's tab until they have been printed. */
import type { SignInCard } from "../../generated";
import { createTabList, useStore } from "../../lib/store";

const kept = createTabList<{ id: string; card: SignInCard }>("cards");

export function useKeptCards(id: string): SignInCard[] {
  return useStore(kept).flatMap((entry) => (entry.id === id ? [entry.card] : []));
}

/** Each takes the place of the same pupil's last. */
export function keepCards(id: string, cards: SignInCard[]): void {
  dropCards(cards);
  kept.set([...kept.get(), ...cards.map((card) => ({ id, card }))]);
}

export function dropCards(pupils: { name: string }[]): void {
  kept.set(kept.get().filter(({ card }) => pupils.every(({ name }) => name !== card.name)));
}
