import { address, navigate } from "../app/router";
import { readyToPlay } from "../app/site";
import type { Challenge, Color, Started } from "../generated";
import { useTask } from "../lib/hooks";
import { http } from "../lib/http";
import { Problem } from "../ui/states";
import { common } from "../words/common";

/** The colour that the open link to this invitation asks for, as those that programs hand out do. */
export function colorInLink(id: string): Color | undefined {
  const { pathname, searchParams } = address.get();
  const color = pathname === `/invite/${id}` && searchParams.get("color");
  return color === "white" || color === "black" ? color : undefined;
}

/** The answers to a challenge. An invitation by link names nobody, so it cannot be declined. */
export function ChallengeButtons({ challenge: { id, to } }: { challenge: Challenge }) {
  const task = useTask();
  async function accept() {
    await readyToPlay();
    const color = colorInLink(id);
    const { game } = await http.post<Started>(
      `/app/challenges/${id}/accept${color ? `?color=${color}` : ""}`,
    );
    navigate(`/game/${game}`, { replace: address.get().pathname === `/invite/${id}` });
  }
  const decline = () => http.post(`/app/challenges/${id}/decline`);
  return (
    <>
      <div class="row">
        <button type="button" class="button primary grow" onClick={() => task.run(accept)}>
          {common.accept}
        </button>
        {to && (
          <button type="button" class="button grow" onClick={() => task.run(decline)}>
            {common.decline}
          </button>
        )}
      </div>
      <Problem message={task.error} />
    </>
  );
}
