/**
 * A page, its history and the browser's storage belong to one person. When that person goes, the storage is wiped
 * and every tab loads afresh, so no feature has to reset anything. A visitor's page passes to whoever they become.
 */
import { tellServer } from "../i18n/language";
import { leaveWithoutAsking } from "../lib/leaving";
import { forgetSaved, onSavedElsewhere, readSaved, writeSaved } from "../lib/store";
import { address, navigate } from "./router";

/** Holds the id of the person whose things are in the storage. */
const OWNER = "person";

let owner = readSaved<string>(OWNER);
let confirmed = false;
let leaving = false;

export function belongsToOtherThan(id: string | undefined): boolean {
  return owner !== undefined && owner !== id;
}

/** Takes note of who the server says is here. */
export function claimPage(id: string | undefined): void {
  owner = id;
  confirmed = true;
  if (id) writeSaved(OWNER, id);
  guardHistory();
}

/** Forgets the page's person and goes to `to`. A link that has only just been opened is opened again. */
export function startAfresh(to = confirmed ? "/" : undefined): void {
  if (leaving) return;
  leaving = true;
  // Another tab may have been first, and the storage may be the next person's by now.
  const shared = [owner, undefined].includes(readSaved(OWNER));
  forgetSaved({ shared });
  if (shared) for (const name of ["lang", "figurines"] as const) tellServer(name, "");
  addEventListener("pagehide", () => forgetSaved({ shared: false }));
  // The next person must not be asked whether to stay on a page with this one's unsaved work.
  leaveWithoutAsking();
  document.documentElement.style.display = "none";
  if (to) history.replaceState(null, "", to);
  location.reload();
}

/** Follows the other tabs. `askServer` is for a visitor's page, which is kept when somebody arrives in another. */
export function watchOwner(askServer: () => void): void {
  const compare = () => (belongsToOtherThan(readSaved(OWNER)) ? startAfresh() : askServer());
  onSavedElsewhere(OWNER, compare);
  // A page that the browser has kept for its Back button hears nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && compare());
  address.subscribe(guardHistory);
}

/** Marks each step of the history with its person. Somebody else's leads home. */
function guardHistory(): void {
  if (!confirmed || leaving) return;
  const marked: string | undefined = history.state?.person;
  if (marked && marked !== owner) {
    history.replaceState(null, "");
    navigate("/", { replace: true });
  } else if (owner && !marked) history.replaceState({ ...history.state, person: owner }, "");
}
