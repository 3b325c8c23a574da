import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TournamentFormat, TournamentSettings } from "../generated";
import { t } from "../i18n";
import { ClockField, STANDARD_SETUP } from "../play/setup-fields";
import { Choice, Field, labels, Select, Switch } from "../ui/controls";
import { TIE_BREAKS, tieBreakName } from "./describe";

export const FORMATS = {
  swiss: { type: "swiss", rounds: 5 },
  roundRobin: { type: "roundRobin", double: false },
  arena: { type: "arena", minutes: 45, berserk: true },
} satisfies Record<string, TournamentFormat>;

const MOST_TIE_BREAKS = 6;

interface SettingsProps {
  settings: TournamentSettings;
  onChange(settings: TournamentSettings): void;
  /** The format, and whether games are rated, are chosen only once. */
  isNew?: boolean;
  /** Stands before the options that few need. */
  children?: ComponentChildren;
}

interface PartProps {
  settings: TournamentSettings;
  set(change: Partial<TournamentSettings>): void;
}

export function SettingsFields({ settings, onChange, isNew, children }: SettingsProps) {
  const set = (change: Partial<TournamentSettings>) => onChange({ ...settings, ...change });
  const { format, admission } = settings;
  return (
    <>
      <Field label={t("event-name")} required value={settings.name} onInput={(name) => set({ name })} />
      {isNew && (
        <Choice
          label={t("event-format")}
          options={Object.values(FORMATS).map(({ type }) => ({
            value: type,
            label: t(`event-format-${type}`),
          }))}
          value={format.type}
          onChange={(type) => set({ format: FORMATS[type], pauseSeconds: null })}
        />
      )}
      <FormatFields key={format.type} settings={settings} set={set} />
      <ClockField
        setup={{ ...STANDARD_SETUP, clock: settings.clock }}
        onChange={({ clock = null }) => set({ clock })}
      />
      <div class="stack tight">
        <Choice
          label={t("event-admission")}
          options={(["invited", "everyone"] as const).map((value) => ({
            value,
            label: t(`event-admission-${value}`),
          }))}
          value={admission}
          onChange={(admission) => set({ admission })}
        />
        <p class="muted small">{t(`event-admission-${admission}-hint`)}</p>
      </div>
      {children}
      <details class="event-details">
        <summary>{t("event-more-options")}</summary>
        <div class="stack" key={format.type}>
          {isNew && (
            <Switch
              label={t("play-rated")}
              hint={t("event-rated-hint")}
              checked={settings.rated}
              onChange={(rated) => set({ rated })}
            />
          )}
          <Switch
            label={t("play-chess960")}
            checked={settings.chess960}
            onChange={(chess960) => set({ chess960 })}
          />
          {admission === "everyone" && (
            <Field
              label={t("event-code")}
              hint={t("event-code-hint")}
              value={settings.code ?? ""}
              onInput={(code) => set({ code })}
            />
          )}
          <StartField settings={settings} set={set} />
          {format.type !== "arena" && <RoundOptions settings={settings} set={set} />}
        </div>
      </details>
    </>
  );
}

function FormatFields({ settings: { format }, set }: PartProps) {
  switch (format.type) {
    case "swiss":
      return (
        <Count
          label={t("event-rounds")}
          hint={t("event-swiss-hint")}
          required
          value={format.rounds}
          onInput={(rounds) => set({ format: { ...format, rounds: rounds ?? 0 } })}
        />
      );
    case "roundRobin":
      return (
        <Switch
          label={t("event-double")}
          hint={t("event-double-hint")}
          checked={format.double}
          onChange={(double) => set({ format: { ...format, double } })}
        />
      );
    case "arena":
      return (
        <>
          <Count
            label={t("event-minutes")}
            hint={t("event-arena-hint")}
            required
            value={format.minutes}
            onInput={(minutes) => set({ format: { ...format, minutes: minutes ?? 0 } })}
          />
          <Switch
            label={t("event-berserk")}
            hint={t("event-berserk-hint")}
            checked={format.berserk}
            onChange={(berserk) => set({ format: { ...format, berserk } })}
          />
        </>
      );
  }
}

function RoundOptions({ settings, set }: PartProps) {
  const { tieBreaks } = settings;
  const setTieBreak = (place: number, code: string) =>
    set({ tieBreaks: tieBreaks.toSpliced(place, 1, code).filter(Boolean) });
  return (
    <>
      <Count
        label={t("event-pause")}
        hint={t("event-pause-hint")}
        min={0}
        value={settings.pauseSeconds}
        onInput={(pauseSeconds) => set({ pauseSeconds })}
      />
      <Count
        label={t("event-round-minutes")}
        hint={t("event-round-minutes-hint")}
        value={settings.roundMinutes}
        onInput={(roundMinutes) => set({ roundMinutes })}
      />
      <Switch
        label={t("event-on-screens")}
        hint={t("event-on-screens-hint")}
        checked={settings.onScreens}
        onChange={(onScreens) => set({ onScreens })}
      />
      {settings.format.type === "swiss" && (
        <Switch
          label={t("event-half-points")}
          hint={t("event-half-points-hint")}
          checked={settings.halfPointByes}
          onChange={(halfPointByes) => set({ halfPointByes })}
        />
      )}
      {[...tieBreaks, ""].slice(0, MOST_TIE_BREAKS).map((code, place) => (
        <Select
          key={place}
          label={t("event-nth-tie-break", { number: place + 1 })}
          options={{
            "": t(place === 0 ? "event-usual-tie-breaks" : "event-no-tie-break"),
            ...labels(TIE_BREAKS, tieBreakName),
          }}
          value={code}
          onChange={(chosen) => setTieBreak(place, chosen)}
        />
      ))}
    </>
  );
}

function StartField({ settings: { startsAt }, set }: PartProps) {
  const local = (ms: number) =>
    new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  const [text, setText] = useState(startsAt === null ? "" : local(startsAt));
  function type(typed: string) {
    setText(typed);
    set({ startsAt: Date.parse(typed) || null });
  }
  return (
    <Field
      label={t("event-starts-at")}
      hint={t("event-starts-at-hint")}
      type="datetime-local"
      value={text}
      onInput={type}
    />
  );
}

interface CountProps {
  label: string;
  hint?: string;
  min?: number;
  required?: boolean;
  value: number | null;
  onInput(value: number | null): void;
}

/** A whole number, or nothing. */
export function Count({ value, onInput, min = 1, ...field }: CountProps) {
  const [text, setText] = useState(String(value ?? ""));
  function type(typed: string) {
    setText(typed);
    onInput(typed === "" ? null : Number(typed));
  }
  return <Field type="number" min={min} max={9999} step={1} value={text} onInput={type} {...field} />;
}
