import type { Me } from "../generated";
import { t } from "../i18n";

export interface Link {
  path: string;
  label: string;
  /** Whom it is for, if not for all. A visitor is null. */
  shown?(me: Me | null): unknown;
}

export interface Group {
  label: string;
  links: Link[];
}

/** The header's menus, by what people come to do. */
const groups: Group[] = [
  {
    label: t("shell-play"),
    links: [
      { path: "/computer", label: t("shell-computer") },
      { path: "/online", label: t("shell-online") },
      { path: "/tournaments", label: t("shell-tournaments") },
      { path: "/leaderboard", label: t("shell-leaderboard") },
    ],
  },
  {
    label: t("shell-learn"),
    links: [
      { path: "/learn", label: t("shell-lessons") },
      { path: "/puzzles", label: t("shell-puzzles") },
      { path: "/coach", label: t("shell-coach") },
    ],
  },
  {
    label: t("shell-analyse"),
    links: [
      { path: "/practice", label: t("shell-practice") },
      { path: "/studies", label: t("shell-studies") },
      { path: "/practice/editor", label: t("shell-editor") },
      { path: "/library", label: t("shell-library") },
    ],
  },
];

/** What a role comes for. These stand before the menus, one click away. */
function ownLinks(me: Me | null): Link[] {
  if (me?.class) return [{ path: `/classes/${me.class}`, label: t("shell-my-class") }];
  return me?.teacher ? [{ path: "/classes", label: t("class-classes") }] : [];
}

export function sectionsFor(me: Me | null): { own: Link[]; groups: Group[] } {
  const only = (links: Link[]) => links.filter(({ shown }) => !shown || shown(me));
  return {
    own: only(ownLinks(me)),
    groups: groups.map(({ label, links }) => ({ label, links: only(links) })),
  };
}

/** The link that leads closest to a page. */
export function nearest(links: Link[], page: string): Link | undefined {
  const above = links.filter(({ path }) => `${page}/`.startsWith(`${path}/`));
  return above.sort((a, b) => b.path.length - a.path.length)[0];
}
