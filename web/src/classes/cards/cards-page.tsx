import { IdCard, Printer } from "lucide-preact";
import { navigate, type PageProps } from "../../app/router";
import { api } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { Confirmed } from "../../ui/act";
import { Button } from "../../ui/button";
import { EmptyPage, Page } from "../../ui/page";
import { Await } from "../../ui/states";
import { Cards } from "./cards";
import { dropCards, useKeptCards } from "./kept";

export function CardsPage({ params: { id = "" } }: PageProps) {
  const view = useLoad(() => api.classes.view(id));
  const cards = useKeptCards(id);
  const back = <Button label={t("card-back")} href={`/classes/${id}`} />;
  async function forget() {
    navigate(`/classes/${id}`, { replace: true });
    dropCards(cards);
  }
  if (cards.length === 0) {
    return (
      <EmptyPage title={t("card-title")} icon={IdCard} message={t("card-none")}>
        {back}
      </EmptyPage>
    );
  }
  const actions = (
    <>
      <Button kind="primary" icon={Printer} label={t("card-print")} onClick={() => print()} />
      {back}
      <Confirmed label={t("card-forget")} warning={t("card-forget-warning")} run={forget} />
    </>
  );
  return (
    <Page title={t("card-title")} intro={t("card-intro")} actions={actions}>
      <Await loaded={view}>{({ name }) => <Cards id={id} title={name} cards={cards} />}</Await>
    </Page>
  );
}
