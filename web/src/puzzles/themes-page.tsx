import "./puzzles.css";
import { ArrowRight } from "lucide-preact";
import { api, type PuzzleThemes } from "../generated";
import { useLoad } from "../lib/hooks";
import { Rating } from "../play/player-name";
import { Page } from "../ui/page";
import { Await } from "../ui/states";
import { isDescribed, themeTitle, words } from "../words/puzzles";
import { puzzleLink } from "./links";

export function ThemesPage() {
  const loaded = useLoad(api.puzzles.themes);
  return <Await loaded={loaded}>{(value) => <Themes {...value} />}</Await>;
}

function Themes({ rating, all, themes }: PuzzleThemes) {
  const counts = new Map(themes);
  const others = themes.filter(([theme]) => !isDescribed(theme));
  const actions = (
    <>
      <p class="puzzle-rating">
        <span class="label">{words.rating}</span>
        <b>
          <Rating {...rating} />
        </b>
      </p>
      <a class="button primary" href={puzzleLink()}>
        {words.playMixed(all)}
        <ArrowRight />
      </a>
    </>
  );
  return (
    <Page title={words.themes} intro={words.themesIntro} actions={actions}>
      {Object.entries(words.groups).map(([heading, group]) => {
        const present = Object.entries(group).filter(([theme]) => counts.has(theme));
        if (present.length === 0) return null;
        return (
          <section key={heading} class="theme-group">
            <h2>{heading}</h2>
            <ul class="theme-cards">
              {present.map(([theme, [title, text]]) => (
                <li key={theme}>
                  <a class="card" href={puzzleLink(theme)}>
                    <h3>{title}</h3>
                    <span class="badge accent numeric">{counts.get(theme)?.toLocaleString("en")}</span>
                    <p class="muted small">{text}</p>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {others.length > 0 && (
        <section class="theme-group">
          <h2>{words.moreThemes}</h2>
          <ul class="theme-chips">
            {others.map(([theme, count]) => (
              <li key={theme}>
                <a href={puzzleLink(theme)}>
                  {themeTitle(theme)} <span class="muted numeric">{count.toLocaleString("en")}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}
