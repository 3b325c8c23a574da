import "./player-bar.css";
import type { ComponentChildren } from "preact";
import type { Color, PositionView } from "../generated";
import { t } from "../i18n";
import { Clock, type ClockReading } from "./clock";
import { Piece } from "./piece";
import { opposite } from "./placement";

interface PlayerBarProps {
  color: Color;
  position: Pick<PositionView, "captured" | "balance">;
  clock?: ClockReading | null;
  /** Stands under the name until there are captured pieces to show. By default, the side. */
  caption?: string;
  /** The player's name. */
  children: ComponentChildren;
}

/** One side's name, captured material and clock, for `BoardLayout`'s `top` and `bottom`. */
export function PlayerBar({ color, position, clock, caption, children }: PlayerBarProps) {
  const lead = color === "white" ? position.balance : -position.balance;
  return (
    <div class="bar player-bar" data-color={color}>
      <span class="player-side">
        <Piece color={color} kind="king" />
      </span>
      <div class="grow">
        <div class="bar player-line">{children}</div>
        <div class="material">
          {position.captured[color].map((role, index) => (
            <Piece key={index} color={opposite(color)} kind={role} />
          ))}
          {lead <= 0 && position.captured[color].length === 0 && (caption ?? t("color-name", { color }))}
          {lead > 0 && <b title={t("board-ahead", { points: lead })}>+{lead}</b>}
        </div>
      </div>
      {clock && <Clock clock={clock} color={color} />}
    </div>
  );
}
