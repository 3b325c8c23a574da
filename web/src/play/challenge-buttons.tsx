import { address, navigate } from "../app/router";
import { readyToPlay } from "../app/site";
import { api, type Challenge, type Color } from "../generated";
import { t } from "../i18n";
import { useTask } from "../lib/hooks";
import { Button } from "../ui/button";
import { Problem } from "../ui/states";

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
    const { game } = await api.challenges.accept(id, { color: colorInLink(id) });
    navigate(`/game/${game}`, { replace: address.get().pathname === `/invite/${id}` });
  }
  const decline = () => api.challenges.decline(id);
  return (
    <>
      <div class="row">
        <Button kind="primary grow" label={t("accept")} onClick={() => task.run(accept)} />
        {to && <Button kind="grow" label={t("decline")} onClick={() => task.run(decline)} />}
      </div>
      <Problem message={task.error} />
    </>
  );
}
