import { Ellipsis, Printer, Trophy, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { api, type PupilView, type SignInCard } from "../../generated";
import { t } from "../../i18n";
import { locale } from "../../i18n/language";
import { withQuery } from "../../lib/http";
import { profileLink } from "../../play/player-name";
import { Act, Confirmed } from "../../ui/act";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Section } from "../../ui/page";
import { Cards } from "../cards/cards";
import { keepCards, useKeptCards } from "../cards/kept";
import type { ClassProps } from "../tabs";
import { AddPupils } from "./add-pupils";
import { MoveDialog, PupilDialog } from "./dialogs";

const byName = new Intl.Collator(locale, { numeric: true }).compare;

export function Pupils({ view, reload }: ClassProps) {
  const [dialog, setDialog] = useState<"add" | "move">();
  const [chosen, setChosen] = useState<PupilView>();
  const [shown, setShown] = useState<SignInCard[]>();
  const kept = useKeptCards(view.id);
  const pupils = [...view.pupils].sort((a, b) => byName(a.realName ?? "", b.realName ?? ""));
  const close = () => setDialog(undefined);
  async function renew(some: PupilView[]) {
    const cards = await api.classes.newCards(view.id, { pupils: some.map(({ name }) => name) });
    keepCards(view.id, cards);
    return cards;
  }
  const toCards = () => navigate(`/classes/${view.id}/cards`);
  const print = <Button kind="primary" icon={Printer} label={t("class-print-cards")} onClick={toCards} />;

  if (pupils.length === 0 && !view.archived) {
    return (
      <Section title={t("class-add-pupils")} intro={t("class-add-intro")}>
        <AddPupils id={view.id} onAdded={toCards} />
      </Section>
    );
  }
  return (
    <>
      {kept.length > 0 && (
        <div class="notice accent row spread">
          {t("class-cards-waiting", { count: kept.length })}
          {print}
        </div>
      )}
      <div class="card stack">
        {!view.archived && (
          <div class="row">
            <Button icon={UserPlus} label={t("class-add-pupils")} onClick={() => setDialog("add")} />
            <Button
              icon={Trophy}
              label={t("class-tournament")}
              href={withQuery("/tournaments/new", { class: view.id })}
            />
          </div>
        )}
        <ul class="list class-pupils">
          {pupils.map((pupil) => (
            <li key={pupil.name}>
              <div class="grow">
                <a class="player-name" href={profileLink(pupil.name)}>
                  {pupil.realName}
                </a>
                <p class="muted small">
                  <bdi>{pupil.name}</bdi> · {String(pupil.rating)}
                </p>
              </div>
              {pupil.present && <span class="badge good">{t("class-present")}</span>}
              <Act kind="small" label={t("class-new-card")} run={() => renew([pupil]).then(setShown)} />
              <IconButton
                icon={Ellipsis}
                label={t("class-more-about", { name: pupil.realName ?? pupil.name })}
                onClick={() => setChosen(pupil)}
              />
            </li>
          ))}
        </ul>
        <div class="row">
          <Confirmed
            label={t("class-new-cards")}
            warning={t("class-new-cards-warning")}
            run={() => renew(pupils).then(toCards)}
          />
          <Button kind="quiet" label={t("class-move")} onClick={() => setDialog("move")} />
        </div>
      </div>
      {dialog === "add" && (
        <Dialog title={t("class-add-pupils")} onClose={close}>
          <p class="muted">{t("class-add-intro")}</p>
          <AddPupils id={view.id} onAdded={toCards} />
        </Dialog>
      )}
      {dialog === "move" && <MoveDialog view={{ ...view, pupils }} reload={reload} onClose={close} />}
      {chosen && (
        <PupilDialog view={view} reload={reload} pupil={chosen} onClose={() => setChosen(undefined)} />
      )}
      {shown && (
        <Dialog title={t("class-new-card")} onClose={() => setShown(undefined)}>
          <p>{t("class-new-card-text")}</p>
          <Cards id={view.id} title={view.name} cards={shown} />
          {print}
        </Dialog>
      )}
    </>
  );
}
