import { useEffect } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { withQuery } from "../lib/http";
import { Loading } from "../ui/states";

/** Leads from `/ID`, `/ID/white` and `/ID/black`, which programs written for Lichess print, to the game. */
export function ShortLink({ params: { id, side } }: PageProps) {
  useEffect(
    () => navigate(withQuery(`/game/${id}`, { side: side === "black" ? side : null }), { replace: true }),
    [],
  );
  return <Loading />;
}
