import type { Color, SetupReport, Variant } from "../../generated";
import { t } from "../../i18n";
import { Choice, Switch } from "../../ui/controls";
import type { Draft } from "./draft";

interface ConditionsProps {
  draft: Draft;
  variant: Variant;
  report?: SetupReport;
  onEdit(change: Partial<Draft>): void;
  onVariant(variant: Variant): void;
}

/** What the pieces alone do not say. Only the rights that the server finds possible can be switched on. */
export function Conditions({ draft, variant, report, onEdit, onVariant }: ConditionsProps) {
  const targets = report?.enPassant ?? [];
  const allow = (right: string, allowed: boolean) =>
    onEdit({ castling: allowed ? draft.castling + right : draft.castling.replace(right, "") });
  return (
    <>
      <Choice<Color>
        label={t("editor-turn")}
        options={(["white", "black"] as const).map((value) => ({
          value,
          label: t("color-name", { color: value }),
        }))}
        value={draft.turn}
        onChange={(turn) => onEdit({ turn })}
      />
      <fieldset class="castling-rights">
        <legend class="label">{t("editor-castling")}</legend>
        {(["K", "Q", "k", "q"] as const).map((right) => {
          const possible = report?.castling.includes(right) ?? false;
          return (
            <label key={right} class="bar">
              <input
                type="checkbox"
                checked={possible && draft.castling.includes(right)}
                disabled={!possible}
                onChange={(event) => allow(right, event.currentTarget.checked)}
              />
              {t(`castling-right-${right}`)}
            </label>
          );
        })}
      </fieldset>
      {targets.length > 0 && (
        <Choice<string>
          label={t("editor-en-passant")}
          options={["-", ...targets].map((value) => ({
            value,
            label: value === "-" ? t("editor-no-en-passant") : value,
          }))}
          value={targets.find((target) => target === draft.enPassant) ?? "-"}
          onChange={(enPassant) => onEdit({ enPassant })}
        />
      )}
      <Switch
        label={t("play-castling960")}
        checked={variant === "chess960"}
        onChange={(on) => onVariant(on ? "chess960" : "standard")}
      />
    </>
  );
}
