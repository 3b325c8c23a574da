import { startAfresh } from "../app/forget";
import { finishMoving } from "../app/person";
import { changeSession } from "../app/session";
import { http } from "../lib/http";

/** Ends the session by one of the routes that do so, and leaves nothing of the person in this browser. */
export async function signOut(route = "/app/sign-out", body?: unknown): Promise<void> {
  await finishMoving();
  await changeSession(async () => {
    await http.post(route, body);
    startAfresh("/");
  });
}
