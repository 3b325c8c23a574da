import "./home.css";
import { ArrowRight, GraduationCap, Puzzle } from "lucide-preact";
import type { Preferences } from "../app/preferences";
import { session } from "../app/session";
import { ownGames } from "../app/site";
import { Diagram, type DiagramProps } from "../board/diagram";
import { useStore } from "../lib/store";
import { GamesInPlay } from "../play/games-in-play";
import { Section, useTitle } from "../ui/page";
import { words } from "../words/home";

interface Way {
  path: string;
  title: string;
  text: string;
  colours: Preferences["board"];
  picture: DiagramProps;
}

const knightMoves = ["b3", "b5", "c2", "c6", "e2", "e6", "f3", "f5"];

const ways: Way[] = [
  {
    path: "/learn",
    ...words.learn,
    colours: "moss",
    picture: {
      fen: "8/8/8/8/3N4/8/8/8",
      marks: Object.fromEntries(knightMoves.map((to) => [to, "dot"])),
      lastMove: ["d4"],
    },
  },
  {
    path: "/practice",
    ...words.practice,
    colours: "slate",
    picture: { fen: "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2BPP3/2P2N2/PP3PPP/RNBQK2R", lastMove: ["d2", "d4"] },
  },
  {
    path: "/computer",
    ...words.computer,
    colours: "glaze",
    picture: { fen: "5r1k/6pp/7N/3Q4/8/8/8/6K1", lastMove: ["f7", "h6"] },
  },
  {
    path: "/online",
    ...words.online,
    colours: "walnut",
    picture: { fen: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", lastMove: ["e2", "e4"] },
  },
];

const training = [
  { path: "/puzzles", ...words.puzzles, Icon: Puzzle },
  { path: "/coach", ...words.coach, Icon: GraduationCap },
];

export function HomePage() {
  useTitle();
  const current = useStore(session);
  const hasAccount = current?.user?.guest === false;
  const games = useStore(ownGames);
  return (
    <div class="page home">
      <div class="home-heading">
        <h1>{words.headline}</h1>
        <p>
          {words.intro}{" "}
          {!hasAccount && (current?.settings.guests ? words.noAccountNeeded : words.signInToPlay)}
        </p>
      </div>
      <div class="ways">
        {ways.map(({ path, title, text, colours, picture }) => (
          <a key={path} class="card way" href={path}>
            <div class="way-picture" data-board={colours}>
              <Diagram {...picture} />
            </div>
            <div class="way-text">
              <h2>
                {title}
                <ArrowRight />
              </h2>
              <p class="muted">{text}</p>
            </div>
          </a>
        ))}
        {training.map(({ path, title, text, Icon }) => (
          <a key={path} class="card way training" href={path}>
            <Icon />
            <div class="way-text">
              <h2>
                {title}
                <ArrowRight />
              </h2>
              <p class="muted">{text}</p>
            </div>
          </a>
        ))}
      </div>
      {games.length > 0 && (
        <Section title={words.yourGames}>
          <GamesInPlay games={games} action={words.resume} />
        </Section>
      )}
    </div>
  );
}
