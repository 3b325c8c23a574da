import "./settings.css";
import { useState } from "preact/hooks";
import { boardColours, preferences, themes } from "../app/preferences";
import { changePreferences } from "../app/saved-preferences";
import { session, useMe } from "../app/session";
import { playSound } from "../board/sounds";
import { api, type Me, type Preferences } from "../generated";
import { optional, t } from "../i18n";
import { languages, nativeName } from "../i18n/language";
import { useStore } from "../lib/store";
import { Choice, labels, Select, Switch } from "../ui/controls";
import { Page, Section } from "../ui/page";
import { toastFailure } from "../ui/toasts";
import { AccountSection, NoAccountSection } from "./account-section";
import { TokensSection } from "./tokens-section";

const SWITCHES = [
  "sound",
  "coordinates",
  "figurines",
  "moveDots",
  "animation",
  "premoves",
  "autoQueen",
] as const;

export function SettingsPage() {
  const me = useMe();
  const chosen = useStore(preferences);
  const hasAccount = me?.guest === false;
  // A new password ends the tokens, so their list starts afresh.
  const [passwords, setPasswords] = useState(0);
  function toggle(name: (typeof SWITCHES)[number], on: boolean) {
    changePreferences({ [name]: on });
    if (name === "sound") playSound("move");
  }
  return (
    <Page title={t("settings-title")} width="medium">
      <Section title={t("settings-appearance")}>
        <Select
          label={t("settings-language")}
          options={{ "": t("settings-language-automatic"), ...labels(languages, nativeName) }}
          value={chosen.language}
          onChange={(language) => changePreferences({ language })}
        />
        <Choice
          label={t("settings-theme")}
          options={themes.map((value) => ({ value, label: t(`appearance-${value}`) }))}
          value={chosen.theme}
          onChange={(theme) => changePreferences({ theme })}
        />
        <Choice
          class="board-choice"
          label={t("settings-board")}
          options={boardColours.map((value) => ({ value, label: <Swatch colours={value} /> }))}
          value={chosen.board}
          onChange={(board) => changePreferences({ board })}
        />
      </Section>
      <Section title={t("settings-playing")}>
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            {...switchWords(name)}
            checked={chosen[name]}
            onChange={(on) => toggle(name, on)}
          />
        ))}
        {me && <ServerSwitches me={me} />}
      </Section>
      {hasAccount ? (
        <AccountSection name={me.name} onNewPassword={() => setPasswords(passwords + 1)} />
      ) : (
        <NoAccountSection guest={Boolean(me)} />
      )}
      {hasAccount && <TokensSection key={passwords} />}
    </Page>
  );
}

function switchWords(name: (typeof SWITCHES)[number] | keyof Preferences) {
  return { label: t(`switch-${name}`), hint: optional(`switch-${name}-hint`) };
}

function Swatch({ colours }: { colours: (typeof boardColours)[number] }) {
  return (
    <>
      <span class="swatch" data-board={colours} />
      {t(`board-colours-${colours}`)}
    </>
  );
}

/** The preferences that the server acts on. They show at once, and go back if it refuses. */
function ServerSwitches({ me }: { me: Me }) {
  function show(change: Partial<Preferences>) {
    const current = session.get();
    if (!current?.user) return;
    const { user } = current;
    session.set({ ...current, user: { ...user, preferences: { ...user.preferences, ...change } } });
  }
  function change(name: keyof Preferences, on: boolean) {
    show({ [name]: on });
    api.me.changePreferences({ [name]: on }).catch((error) => {
      show({ [name]: !on });
      toastFailure(error);
    });
  }
  // A pupil's games are always reviewed.
  const names = (["autoClaim", "autoReview", "acceptChallenges"] as const).filter(
    (name) => name !== "autoReview" || !me.class,
  );
  return names.map((name) => (
    <Switch
      key={name}
      {...switchWords(name)}
      checked={me.preferences[name]}
      onChange={(on) => change(name, on)}
    />
  ));
}
