import "./puzzles.css";
import { RotateCcw, Timer } from "lucide-preact";
import { api, type PuzzleThemes } from "../generated";
import { t } from "../i18n";
import { formatNumber } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { Rating } from "../play/player-name";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { Await } from "../ui/states";
import { puzzleLink } from "./links";
import { isDescribed, THEME_GROUPS, themeTitle } from "./themes";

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
        <span class="label">{t("puzzles-rating")}</span>
        <b>
          <Rating {...rating} />
        </b>
      </p>
      <Button icon={Timer} label={t("puzzles-run")} href="/puzzles/run" />
      <Button icon={RotateCcw} label={t("puzzles-review")} href="/puzzles/review" />
      <Button kind="primary" label={t("puzzles-play-mixed", { puzzles: all })} href={puzzleLink()} onward />
    </>
  );
  return (
    <Page title={t("puzzles-themes")} intro={t("puzzles-themes-intro")} actions={actions}>
      {THEME_GROUPS.map(([heading, group]) => {
        const present = group.filter((theme) => counts.has(theme));
        if (present.length === 0) return null;
        return (
          <section key={heading} class="theme-group">
            <h2>{t(`theme-group-${heading}`)}</h2>
            <ul class="theme-cards">
              {present.map((theme) => (
                <li key={theme}>
                  <a class="card" href={puzzleLink(theme)}>
                    <h3>{t(`theme-${theme}`)}</h3>
                    <span class="badge accent numeric">{formatNumber(counts.get(theme) ?? 0)}</span>
                    <p class="muted small">{t(`theme-${theme}-text`)}</p>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {others.length > 0 && (
        <section class="theme-group">
          <h2>{t("puzzles-more-themes")}</h2>
          <ul class="theme-chips">
            {others.map(([theme, count]) => (
              <li key={theme}>
                <a href={puzzleLink(theme)}>
                  {themeTitle(theme)} <span class="muted numeric">{formatNumber(count)}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}
