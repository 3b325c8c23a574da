import { createSavedStore } from "../lib/store";

export const themes = ["system", "light", "dark"] as const;
export const boardColours = ["glaze", "walnut", "moss", "slate"] as const;

export interface Preferences {
  theme: (typeof themes)[number];
  board: (typeof boardColours)[number];
  /** Empty for that of the class, or else of the browser. */
  language: string;
  figurines: boolean;
  sound: boolean;
  coordinates: boolean;
  moveDots: boolean;
  animation: boolean;
  premoves: boolean;
  autoQueen: boolean;
}

export const defaultPreferences: Preferences = {
  theme: "system",
  board: "glaze",
  language: "",
  figurines: false,
  sound: true,
  coordinates: true,
  moveDots: true,
  animation: true,
  premoves: true,
  autoQueen: false,
};

export const preferences = createSavedStore("preferences", defaultPreferences);

/** Keeps the page's theme and board colours in step with the preferences. */
export function applyAppearance(): void {
  const apply = ({ theme, board }: Preferences) =>
    Object.assign(document.documentElement.dataset, { theme, board });
  apply(preferences.get());
  preferences.subscribe(apply);
}

export function wantsMotion(): boolean {
  return preferences.get().animation && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
