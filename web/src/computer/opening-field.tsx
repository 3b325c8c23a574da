import { useState } from "preact/hooks";
import { t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { Field, Select } from "../ui/controls";

const OWN = "own";

const LINES = {
  italian: "1. e4 e5 2. Nf3 Nc6 3. Bc4",
  spanish: "1. e4 e5 2. Nf3 Nc6 3. Bb5",
  scotch: "1. e4 e5 2. Nf3 Nc6 3. d4",
  kingsGambit: "1. e4 e5 2. f4",
  sicilian: "1. e4 c5",
  french: "1. e4 e6",
  caroKann: "1. e4 c6",
  scandinavian: "1. e4 d5",
  queensGambit: "1. d4 d5 2. c4",
  london: "1. d4 d5 2. Bf4",
  kingsIndian: "1. d4 Nf6 2. c4 g6",
  nimzoIndian: "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4",
  english: "1. c4",
};

const NAMES = Object.fromEntries(
  Object.entries(LINES).map(([key, line]) => [writeMoves(line), t(`opening-${key as keyof typeof LINES}`)]),
);

/** The moves that the game begins with: none, a well-known opening, or the player's own line. */
export function OpeningField({ moves, onChange }: { moves: string; onChange(moves: string): void }) {
  const [typing, setTyping] = useState(moves !== "" && !NAMES[moves]);
  function choose(value: string) {
    setTyping(value === OWN);
    if (value !== OWN) onChange(value);
  }
  return (
    <>
      <Select
        label={t("computer-opening-label")}
        options={{ "": t("computer-opening-none"), ...NAMES, [OWN]: t("computer-opening-own") }}
        value={typing ? OWN : moves}
        onChange={choose}
      />
      {typing && (
        <Field
          label={t("computer-opening-moves")}
          hint={t("computer-opening-moves-hint")}
          value={moves}
          onInput={onChange}
        />
      )}
    </>
  );
}
