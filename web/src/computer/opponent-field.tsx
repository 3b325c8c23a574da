import { useId } from "preact/hooks";
import type { Computer, ComputerMenu } from "../generated";
import { optional, rich, t } from "../i18n";
import { Choice } from "../ui/controls";

const RATING_STEP = 50;

const keyOf = (computer: Computer) => (computer.type === "level" ? String(computer.level) : computer.type);

/** The rating of the people that an opponent plays like, if it plays like people. */
export function ratingOf(menu: ComputerMenu, computer: Computer): number | undefined {
  if (computer.type === "rated") return computer.rating;
  return menu.opponents.find((listed) => keyOf(listed.computer) === keyOf(computer))?.rating ?? undefined;
}

/** The level with this rating, or else an opponent between two levels. */
export function opponentAt(menu: ComputerMenu, rating: number): Computer {
  return menu.opponents.find((listed) => listed.rating === rating)?.computer ?? { type: "rated", rating };
}

interface OpponentProps {
  menu: ComputerMenu;
  computer: Computer;
  onChange(computer: Computer): void;
}

export function OpponentField({ menu, computer, onChange }: OpponentProps) {
  const id = useId();
  const rating = ratingOf(menu, computer);
  const listed = menu.opponents.map((it) => it.computer);
  return (
    <div class="stack tight">
      <Choice
        class="level-choice"
        label={t("computer-opponent")}
        options={listed.map((it) => ({
          value: it,
          label: it.type === "level" ? it.level : t("computer-classic"),
        }))}
        value={listed.find((it) => keyOf(it) === keyOf(computer)) ?? computer}
        onChange={onChange}
      />
      <div class="rating-slider">
        <label class="small muted" for={id}>
          {t("computer-rating")}
        </label>
        <input
          id={id}
          type="range"
          min={menu.lowest}
          max={menu.highest}
          step={RATING_STEP}
          value={rating ?? (computer.type === "level" ? menu.highest : menu.lowest)}
          data-off={rating === undefined}
          aria-valuetext={
            rating ? t("computer-about", { rating: String(rating) }) : t("computer-off-the-scale")
          }
          onInput={(event) => onChange(opponentAt(menu, event.currentTarget.valueAsNumber))}
        />
        <b class="small numeric">
          {rating ? t("computer-about", { rating: String(rating) }) : t("computer-off-the-scale")}
        </b>
      </div>
      <p class="level-text small muted" aria-live="polite">
        {computer.type === "level"
          ? rich("computer-level", { level: computer.level, text: optional(`level-${computer.level}`) ?? "" })
          : computer.type === "classic"
            ? rich("computer-classic-text")
            : t("computer-rated-text", { rating: String(computer.rating) })}
      </p>
    </div>
  );
}
