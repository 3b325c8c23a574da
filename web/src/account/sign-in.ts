import { finishMoving } from "../app/person";
import { defaultPreferences, preferences } from "../app/preferences";
import { navigate } from "../app/router";
import { changeSession, showSession } from "../app/session";
import { api, type Belongings, type Credentials, type Session, type SignIn } from "../generated";

export function signUp(credentials: Credentials, next: string | null): Promise<void> {
  return changeSession(async () => enter(await api.session.signUp(credentials), next));
}

/** A guest who has something to lose is not signed in yet: ask about what is returned, and call again. */
export async function signIn(request: SignIn, next: string | null): Promise<Belongings | undefined> {
  await finishMoving();
  return changeSession(async () => {
    const answer = await api.session.signIn(request);
    if ("offer" in answer) return answer.offer;
    // What a visitor chose at this browser must not become the account's choice.
    preferences.set(defaultPreferences);
    enter(answer.signedIn, next);
    return undefined;
  });
}

function enter(current: Session, next: string | null): void {
  // Only a page of this site may follow.
  const home = current.user?.class ? `/classes/${current.user.class}` : "/";
  const to = next && /^\/[a-z]/.test(next) ? next : home;
  if (showSession(current, to)) navigate(to, { replace: true });
}
