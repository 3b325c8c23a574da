import "./home.css";
import { ArrowRight, GraduationCap, Puzzle } from "lucide-preact";
import { SetupOffer } from "../admin/offer";
import type { Preferences } from "../app/preferences";
import { session } from "../app/session";
import { ownGames } from "../app/site";
import { Diagram, type DiagramProps } from "../board/diagram";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { GamesInPlay } from "../play/games-in-play";
import { Section, useTitle } from "../ui/page";

interface Way {
  name: "learn" | "practice" | "computer" | "online" | "puzzles" | "coach";
  colours: Preferences["board"];
  picture: DiagramProps;
}

const knightMoves = ["b3", "b5", "c2", "c6", "e2", "e6", "f3", "f5"];

const ways: Way[] = [
  {
    name: "learn",
    colours: "moss",
    picture: {
      fen: "8/8/8/8/3N4/8/8/8",
      marks: Object.fromEntries(knightMoves.map((to) => [to, "dot"])),
      lastMove: ["d4"],
    },
  },
  {
    name: "practice",
    colours: "slate",
    picture: { fen: "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2BPP3/2P2N2/PP3PPP/RNBQK2R", lastMove: ["d2", "d4"] },
  },
  {
    name: "computer",
    colours: "glaze",
    picture: { fen: "5r1k/6pp/7N/3Q4/8/8/8/6K1", lastMove: ["f7", "h6"] },
  },
  {
    name: "online",
    colours: "walnut",
    picture: { fen: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", lastMove: ["e2", "e4"] },
  },
];

const training = [
  { name: "puzzles", Icon: Puzzle },
  { name: "coach", Icon: GraduationCap },
] as const;

export function HomePage() {
  useTitle();
  const current = useStore(session);
  const hasAccount = current?.user?.guest === false;
  const games = useStore(ownGames);
  return (
    <div class="page home">
      <div class="home-heading">
        <h1>{t("home-headline")}</h1>
        <p>
          {t("home-intro")}{" "}
          {!hasAccount &&
            (current?.settings.guests ? t("home-no-account-needed") : t("home-sign-in-to-play"))}
        </p>
        <SetupOffer />
      </div>
      <div class="ways">
        {ways.map(({ name, colours, picture }) => (
          <a key={name} class="card way" href={`/${name}`}>
            <div class="way-picture" data-board={colours}>
              <Diagram {...picture} />
            </div>
            <WayText name={name} />
          </a>
        ))}
        {training.map(({ name, Icon }) => (
          <a key={name} class="card way training" href={`/${name}`}>
            <Icon />
            <WayText name={name} />
          </a>
        ))}
      </div>
      {games.length > 0 && (
        <Section title={t("home-your-games")}>
          <GamesInPlay games={games} action={t("home-resume")} />
        </Section>
      )}
    </div>
  );
}

function WayText({ name }: Pick<Way, "name">) {
  return (
    <div class="way-text">
      <h2>
        {t(`home-way-${name}`)}
        <ArrowRight />
      </h2>
      <p class="muted">{t(`home-way-${name}-text`)}</p>
    </div>
  );
}
