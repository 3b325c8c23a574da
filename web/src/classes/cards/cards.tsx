import "./cards.css";
import { session } from "../../app/session";
import { api, type SignInCard } from "../../generated";
import { rich, t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { Await } from "../../ui/states";

/** `title` is the name of the class. */
export function Cards({ id, title, cards }: { id: string; title: string; cards: SignInCard[] }) {
  const current = useStore(session);
  const sheet = useLoad(() => api.classes.drawCards(id, cards), JSON.stringify([cards, current?.lanUrl]));
  const link = <a href="/admin">{t("shell-admin")}</a>;
  return (
    <Await loaded={sheet}>
      {({ url, localOnly, qrSvgs }) => (
        <>
          {localOnly && (
            <p class="notice warning print-hidden">
              {current?.user?.admin ? rich("card-open-room", { link }) : t("card-local-only")}
            </p>
          )}
          <ul class="sign-in-cards">
            {cards.map(({ name, realName, code }, place) => (
              <li key={name}>
                <img
                  src={`data:image/svg+xml,${encodeURIComponent(qrSvgs[place] ?? "")}`}
                  alt={t("card-qr", { name: realName })}
                />
                <div>
                  <h3>{realName}</h3>
                  <p class="small">
                    <bdi>{title}</bdi> · <bdi>{name}</bdi>
                  </p>
                  <p class="card-code" dir="ltr">
                    {code}
                  </p>
                  <p class="small">
                    {rich("card-how", { address: <b dir="ltr">{url.replace("http://", "")}</b> })}
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Await>
  );
}
