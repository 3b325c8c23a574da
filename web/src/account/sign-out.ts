import { navigate } from "../app/router";
import { refreshSession } from "../app/session";
import { http } from "../lib/http";

/** Ends the session by one of the routes that do so, and goes home. */
export async function signOut(route = "/app/sign-out", body?: unknown): Promise<void> {
  await http.post(route, body);
  navigate("/");
  await refreshSession();
}
