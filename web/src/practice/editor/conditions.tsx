import type { Color, SetupReport, Variant } from "../../generated";
import { Choice, Switch } from "../../ui/controls";
import { common } from "../../words/common";
import { words } from "../../words/editor";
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
        label={words.turn}
        options={(["white", "black"] as const).map((value) => ({ value, label: common.colors[value] }))}
        value={draft.turn}
        onChange={(turn) => onEdit({ turn })}
      />
      <fieldset class="castling-rights">
        <legend class="label">{words.castling}</legend>
        {Object.entries(words.rights).map(([right, label]) => {
          const possible = report?.castling.includes(right) ?? false;
          return (
            <label key={right}>
              <input
                type="checkbox"
                checked={possible && draft.castling.includes(right)}
                disabled={!possible}
                onChange={(event) => allow(right, event.currentTarget.checked)}
              />
              {label}
            </label>
          );
        })}
      </fieldset>
      {targets.length > 0 && (
        <Choice<string>
          label={words.enPassant}
          options={["-", ...targets].map((value) => ({
            value,
            label: value === "-" ? words.noEnPassant : value,
          }))}
          value={targets.find((target) => target === draft.enPassant) ?? "-"}
          onChange={(enPassant) => onEdit({ enPassant })}
        />
      )}
      <Switch
        label={words.chess960}
        checked={variant === "chess960"}
        onChange={(on) => onVariant(on ? "chess960" : "standard")}
      />
    </>
  );
}
