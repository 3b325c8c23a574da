import type { ComponentType } from "preact";
import { createStore } from "../lib/store";

export interface PageProps {
  /** The `:name` parts of the route's path. */
  params: Record<string, string>;
  query: URLSearchParams;
}

export interface Route {
  path: string;
  /** What the whole path must also look like. */
  shape?: RegExp;
  load(): Promise<ComponentType<PageProps>>;
}

export const address = createStore(new URL(location.href));

/** Goes to another page. `replace` leaves no step for the Back button. */
export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  if (replace || url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  address.set(url);
}

/** Makes every plain `<a href>` to one of the app's pages, and the Back button, work without a reload. */
export function followLinks(): void {
  addEventListener("popstate", () => address.set(new URL(location.href)));
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !leadsToPage(link)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  const withinPage = link.getAttribute("href")?.startsWith("#");
  return link.origin === location.origin && !link.target && !link.hasAttribute("download") && !withinPage;
}
