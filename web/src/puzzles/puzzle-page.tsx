import { useRef } from "preact/hooks";
import { address, navigate, type PageProps } from "../app/router";
import { api, type PuzzleView } from "../generated";
import { useLoad } from "../lib/hooks";
import { Await } from "../ui/states";
import { puzzleLink } from "./links";
import { PuzzleScreen } from "./puzzle-screen";

/** Each time a puzzle is served it has a new key, so that even the same one starts afresh. */
interface Served {
  puzzle: PuzzleView;
  key: number;
}

/** The chosen puzzle's id goes into the address, so that it can be reloaded, shared and gone back to. */
export function PuzzlePage({ query }: PageProps) {
  const [theme, id] = [query.get("theme"), query.get("id")];
  const last = useRef<Served>(undefined);

  async function load(): Promise<Served> {
    if (last.current && last.current.puzzle.id === id) return last.current;
    const asked = address.get();
    const puzzle = await (id ? api.puzzles.view(id) : api.puzzles.next({ theme }));
    last.current = { puzzle, key: performance.now() };
    if (!id && address.get() === asked) navigate(puzzleLink(theme, puzzle.id), { replace: true });
    return last.current;
  }

  return (
    <Await loaded={useLoad(load, String(query))}>
      {({ puzzle, key }) => <PuzzleScreen key={key} puzzle={puzzle} theme={theme} />}
    </Await>
  );
}
