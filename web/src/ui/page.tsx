import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Empty, type EmptyProps } from "./states";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${t("app-name")}` : t("app-name");
  }, [title]);
}

interface PageFrame {
  title: string;
  intro?: ComponentChildren;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  width?: "wide" | "medium" | "narrow";
  children?: ComponentChildren;
}

/** The frame of a page without a large board. Pages with one use `BoardLayout`. */
export function Page({ title, intro, actions, width = "wide", children }: PageFrame) {
  useTitle(title);
  return (
    <div class={`page ${width}`}>
      <div class="page-heading">
        <div>
          <h1>{title}</h1>
          {intro && <p>{intro}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A page with only one thing to say, and the ways on from there. */
export function EmptyPage({ title, ...empty }: EmptyProps & { title: string }) {
  return (
    <Page title={title} width="narrow">
      <div class="card">
        <Empty {...empty} />
      </div>
    </Page>
  );
}

/** A titled card. */
export function Section({ title, intro, actions, children }: Omit<PageFrame, "width">) {
  return (
    <section class="card stack">
      <div class="section-heading">
        <h2>{title}</h2>
        {actions}
        {intro && <p class="muted">{intro}</p>}
      </div>
      {children}
    </section>
  );
}
