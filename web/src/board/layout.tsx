import "./layout.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "../ui/page";

interface BoardLayoutProps {
  /** The tab's title, and the page's heading for screen readers. Visible headings start at `h2`. */
  title: string;
  board: ComponentChildren;
  /** A thin bar beside the board, for an evaluation. */
  gauge?: ComponentChildren;
  /** Above and below the board on a phone; above and below the panel on a wide screen. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** The panel's sections: each a `.panel-section`, a `MoveList`, a `Stepper` or a `MoveInput`. */
  children?: ComponentChildren;
}

/** A page around the largest board that the window can hold. */
export function BoardLayout({ title, board, gauge, top, bottom, children }: BoardLayoutProps) {
  useTitle(title);
  return (
    <div class={`board-layout ${gauge ? "with-gauge" : ""} ${top || bottom ? "with-bars" : ""}`}>
      <h1 class="visually-hidden">{title}</h1>
      {top && <div class="layout-top">{top}</div>}
      <div class="layout-board">
        {gauge && <div class="layout-gauge">{gauge}</div>}
        {board}
      </div>
      {bottom && <div class="layout-bottom">{bottom}</div>}
      <div class="panel">{children}</div>
    </div>
  );
}
