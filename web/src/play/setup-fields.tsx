import "./setup-fields.css";
import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMe } from "../app/session";
import { Piece } from "../board/piece";
import type { Color, GameSetup } from "../generated";
import { t } from "../i18n";
import { Choice, Field, Switch } from "../ui/controls";

export const STANDARD_SETUP: GameSetup = {
  clock: null,
  rated: false,
  color: null,
  variant: "standard",
  fen: null,
};

const CLOCKS = [null, "1+0", "3+2", "5+3", "10+0", "15+10", "30+0"];
const CUSTOM = "custom";

interface FieldsProps {
  setup: GameSetup;
  onChange(change: Partial<GameSetup>): void;
}

/** The clock, side and starting position of a new game. */
export function SetupFields(props: FieldsProps) {
  return (
    <>
      <ClockField {...props} />
      <ColorField {...props} />
      <StartField {...props} />
    </>
  );
}

export function ClockField({ setup, onChange }: FieldsProps) {
  const [custom, setCustom] = useState(!CLOCKS.includes(setup.clock));
  const options = CLOCKS.map((value) => ({ value, label: value ?? t("play-none") }));
  function choose(value: string | null) {
    setCustom(value === CUSTOM);
    onChange({ clock: value === CUSTOM ? (setup.clock ?? "20+5") : value });
  }
  return (
    <>
      <Choice
        class="clock-choice"
        label={t("play-clock")}
        options={[...options, { value: CUSTOM, label: t("play-custom") }]}
        value={custom ? CUSTOM : setup.clock}
        onChange={choose}
      />
      {custom && (
        <Field
          label={t("play-custom-clock")}
          hint={t("play-custom-clock-hint")}
          required
          value={setup.clock ?? ""}
          onInput={(clock) => onChange({ clock })}
        />
      )}
    </>
  );
}

function ColorField({ setup, onChange }: FieldsProps) {
  const side = (color: Color) => ({
    value: color,
    label: (
      <>
        <Piece color={color} kind="king" />
        {t("color-name", { color })}
      </>
    ),
  });
  const either = (
    <>
      <Shuffle />
      {t("play-random-color")}
    </>
  );
  return (
    <Choice<Color | null>
      label={t("play-color")}
      options={[side("white"), { value: null, label: either }, side("black")]}
      value={setup.color}
      onChange={(color) => onChange({ color })}
    />
  );
}

function StartField({ setup, onChange }: FieldsProps) {
  return (
    <>
      <Choice<GameSetup["variant"] | "position">
        label={t("play-start")}
        options={[
          { value: "standard", label: t("play-standard") },
          { value: "chess960", label: t("play-chess960") },
          { value: "position", label: t("play-position") },
        ]}
        value={setup.fen === null ? setup.variant : "position"}
        onChange={(start) =>
          onChange(start === "position" ? { variant: "standard", fen: "" } : { variant: start, fen: null })
        }
      />
      {setup.fen !== null && (
        <>
          <Field
            label={t("play-fen")}
            hint={t("play-fen-hint")}
            required
            value={setup.fen}
            onInput={(fen) => onChange({ fen })}
          />
          <Switch
            label={t("play-castling960")}
            checked={setup.variant === "chess960"}
            onChange={(on) => onChange({ variant: on ? "chess960" : "standard" })}
          />
        </>
      )}
    </>
  );
}

/** Why this game cannot be rated, if it cannot. */
export function useRatingObstacle(setup: GameSetup): string | undefined {
  const me = useMe();
  if (!me || me.guest) return t("play-rated-needs-account");
  return termsAgainstRating(setup);
}

export function termsAgainstRating({ variant, fen, clock }: GameSetup): string | undefined {
  if (variant !== "standard" || fen !== null) return t("play-rated-needs-standard");
  const [white, black = white] = (clock ?? "").split(":").map((side) => side.trim());
  return white && white === black ? undefined : t("play-rated-needs-clock");
}

export function RatedField({ setup, onChange }: FieldsProps) {
  const obstacle = useRatingObstacle(setup);
  return (
    <Switch
      label={t("play-rated")}
      hint={obstacle ?? t("play-rated-hint")}
      checked={setup.rated && !obstacle}
      disabled={Boolean(obstacle)}
      onChange={(rated) => onChange({ rated })}
    />
  );
}
