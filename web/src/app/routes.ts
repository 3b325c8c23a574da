import { HomePage } from "../home/home-page";
import { words } from "../words/shell";
import type { Route } from "./router";

/** Every page. All but the first are fetched when somebody opens them. */
export const routes: Route[] = [{ path: "/", load: async () => HomePage }];

/** The links in the header. */
export const sections = [
  { path: "/learn", label: words.learn },
  { path: "/practice", label: words.practice },
  { path: "/computer", label: words.computer },
  { path: "/online", label: words.online },
  { path: "/leaderboard", label: words.leaderboard },
];
