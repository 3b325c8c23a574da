import { api } from "../generated";
import { currentLanguage, language, tellServer } from "../i18n/language";
import { createQueue } from "../lib/async";
import { readSaved, writeSaved } from "../lib/store";
import { toastFailure } from "../ui/toasts";
import { defaultPreferences, type Preferences, preferences } from "./preferences";
import { isShutOut, session } from "./session";

type Name = keyof Preferences;
const NAMES = Object.keys(defaultPreferences) as Name[];

/** An answer that was on its way meanwhile must not undo these. */
const changedHere = new Set<Name>();
const inTurn = createQueue();

function player(): string | undefined {
  const current = session.get();
  return current && !isShutOut(current) ? current.user?.id : undefined;
}

/** A player's preferences are on the server, each a value of its own, so that no device overwrites another's. */
export function loadPreferencesOnSignIn(): void {
  let loadedFor: string | undefined;
  session.subscribe(() => {
    if (player() === loadedFor) return;
    loadedFor = player();
    if (!loadedFor) return;
    // Without an answer the browser's copy stands, until the session is next refreshed.
    load().catch(() => {
      loadedFor = undefined;
    });
  });
}

/** Loads the page again when the person's own language, or else their class's, is another than its own. */
export function followLanguage(): void {
  function follow() {
    tellServer("figurines", preferences.get().figurines ? "on" : "");
    const wanted = preferences.get().language || session.get()?.user?.classLanguage || undefined;
    if (!session.get() || !(wanted || readSaved("language"))) return;
    writeSaved("language", wanted);
    tellServer("lang", wanted ?? "");
    // First the choice is saved, and a page that has signed somebody in goes where it leads.
    if (currentLanguage() !== language) setTimeout(() => inTurn(async () => location.reload()));
  }
  preferences.subscribe(follow);
  session.subscribe(follow);
}

async function load(): Promise<void> {
  const kept = await api.values.all();
  for (const name of NAMES) {
    if (name in kept) {
      if (!changedHere.has(name)) preferences.set({ ...preferences.get(), [name]: kept[name] });
    } else if (preferences.get()[name] !== defaultPreferences[name]) save(name);
  }
}

export function changePreferences(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  if (!player()) return;
  for (const name of NAMES.filter((each) => each in change)) {
    changedHere.add(name);
    save(name);
  }
}

/** One at a time, so that the last choice is the one that stays. */
function save(name: Name): void {
  const value = preferences.get()[name];
  inTurn(() => api.values.set(name, value)).catch(toastFailure);
}
