import { startAfresh } from "../app/forget";
import { finishMoving } from "../app/person";
import { changeSession } from "../app/session";
import { api } from "../generated";

/** Ends the session by one of the routes that do so, and leaves nothing of the person in this browser. */
export async function signOut(end: () => Promise<void> = api.session.signOut): Promise<void> {
  await finishMoving();
  await changeSession(async () => {
    await end();
    startAfresh("/");
  });
}
