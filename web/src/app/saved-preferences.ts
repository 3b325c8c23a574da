import { http } from "../lib/http";
import { toastFailure } from "../ui/toasts";
import { type Preferences, preferences } from "./preferences";
import { session } from "./session";

export function accountName(): string | undefined {
  const user = session.get()?.user;
  return user && !user.guest ? user.name : undefined;
}

/** An account's preferences follow it to every browser. */
export function loadPreferencesOnSignIn(): void {
  let loadedFor: string | undefined;
  session.subscribe(async () => {
    if (accountName() === loadedFor) return;
    loadedFor = accountName();
    if (!loadedFor) return;
    // Without an answer, this browser's own preferences stand.
    const values = await http.get<{ preferences?: Preferences }>("/app/me/values").catch(() => undefined);
    preferences.set({ ...preferences.get(), ...values?.preferences });
  });
}

export function changePreferences(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  if (accountName()) http.put("/app/me/values/preferences", preferences.get()).catch(toastFailure);
}
