import { Presentation } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { refreshSession } from "../app/session";
import { api, type RoomView, type RoomWish } from "../generated";
import { t } from "../i18n";
import { useLoad, useTimeout } from "../lib/hooks";
import { Button } from "../ui/button";
import { labels, Select, Switch } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Section } from "../ui/page";
import { QrCode } from "../ui/qr-code";
import { Await, Problem } from "../ui/states";
import { toastFailure } from "../ui/toasts";

/** The laptop may join a network, or change to another, while the page is open. */
const LOOK_AGAIN_MS = 4000;

export function Room() {
  return (
    <Section title={t("room-title")}>
      <Await loaded={useLoad(() => api.room.view())}>{(first) => <Door first={first} />}</Await>
    </Section>
  );
}

function Door({ first }: { first: RoomView }) {
  const [room, setRoom] = useState(first);
  const [wish, setWish] = useState<RoomWish>();
  const [enlarged, setEnlarged] = useState(false);
  const asked = useRef(0);
  async function ask(request: Promise<RoomView>) {
    const turn = ++asked.current;
    const answer = await request.catch(() => ({ ...room }));
    if (turn !== asked.current) return;
    setRoom(answer);
    setWish(undefined);
    if (answer.url !== room.url) await refreshSession().catch(() => {});
  }
  function change(next: RoomWish) {
    const request = api.room.change(next);
    request.catch(toastFailure);
    setWish(next);
    void ask(request);
  }
  useTimeout(room.open && !wish && LOOK_AGAIN_MS, () => ask(api.room.view()), [room, wish]);
  return (
    <>
      {room.open === null ? (
        <p class="muted">{t("room-by-settings")}</p>
      ) : (
        <Switch
          label={t("room-switch")}
          hint={t("room-switch-hint")}
          checked={wish?.open ?? room.open}
          onChange={(open) => change({ open })}
        />
      )}
      <Problem message={room.fault ? t("room-fault", { cause: room.fault }) : undefined} />
      {room.open && !room.url && !room.fault && <p class="notice warning">{t("room-no-network")}</p>}
      {room.url && (
        <>
          <Address room={room} />
          <div class="row">
            <Button icon={Presentation} label={t("room-enlarge")} onClick={() => setEnlarged(true)} />
          </div>
        </>
      )}
      {room.addresses.length > 1 && (
        <Select
          label={t("room-which-address")}
          options={labels([...room.addresses].sort(), String)}
          value={room.addresses[0] ?? ""}
          onChange={(address) => change({ open: true, address })}
        />
      )}
      {room.open && room.url && <p class="muted small">{t("room-trouble")}</p>}
      {enlarged && (
        <Dialog title={t("room-join")} onClose={() => setEnlarged(false)}>
          <Address room={room} />
        </Dialog>
      )}
    </>
  );
}

function Address({ room: { url, qrSvg, localUrl } }: { room: RoomView }) {
  return (
    <div class="room-address">
      {qrSvg && <QrCode svg={qrSvg} />}
      <div class="stack tight">
        <p class="muted">{t("room-scan")}</p>
        <strong dir="ltr">{url}</strong>
        {localUrl && (
          <>
            <p class="muted">{t("room-local-name")}</p>
            <strong dir="ltr">{localUrl}</strong>
          </>
        )}
      </div>
    </div>
  );
}
