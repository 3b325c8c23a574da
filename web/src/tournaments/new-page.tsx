import "./tournaments.css";
import { UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, navigate, type PageProps } from "../app/router";
import { signInLink, useMe } from "../app/session";
import { api, type TournamentSettings } from "../generated";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { Lines } from "../ui/controls";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Empty } from "../ui/states";
import { FORMATS, SettingsFields } from "./settings-fields";

const USUAL: TournamentSettings = {
  name: t("event-usual-name"),
  format: FORMATS.swiss,
  clock: "10+0",
  rated: false,
  chess960: false,
  admission: "invited",
  code: null,
  onScreens: true,
  halfPointByes: false,
  startsAt: null,
  pauseSeconds: null,
  roundMinutes: null,
  tieBreaks: [],
};

export function NewPage({ query }: PageProps) {
  const me = useMe();
  const inClass = query.get("class") ?? undefined;
  // In a class, "everyone" lets those who come late join.
  const [settings, setSettings] = useState<TournamentSettings>(
    inClass ? { ...USUAL, admission: "everyone" } : USUAL,
  );
  const [players, setPlayers] = useState("");
  async function create() {
    const { id } = await api.tournaments.create({ settings, players, class: inClass });
    navigate(`/tournaments/${id}`, { replace: true });
  }
  return (
    <Page title={t("event-new")} intro={inClass && t("class-tournament-intro")} width="medium">
      <div class="card">
        {me && !me.guest ? (
          <Form action={t("event-create")} tone="primary large" onSubmit={create}>
            <SettingsFields settings={settings} onChange={setSettings} isNew>
              <Lines
                label={t("event-players")}
                hint={t(settings.format.type === "arena" ? "event-list-hint-arena" : "event-list-hint")}
                value={players}
                onInput={setPlayers}
              />
            </SettingsFields>
          </Form>
        ) : (
          <Empty icon={UserRound} message={t("event-needs-account")}>
            <Button kind="primary" href={signInLink(address.get())} label={t("shell-sign-in")} />
          </Empty>
        )}
      </div>
    </Page>
  );
}
