import { type APIRequestContext, expect, type Page, request } from "@playwright/test";
import type { GameMessage, GameRequest, Summons } from "../../src/generated";

/** The rest of a class. They have no page each, which would take a core, but do have cookies and sockets of their own. */
export class Crowd {
  private constructor(
    /** Holds all their sockets. */
    private readonly page: Page,
    readonly pupils: APIRequestContext[],
  ) {}

  /** All at the same moment and from one address. */
  static async signIn(page: Page, baseURL: string, codes: string[]): Promise<Crowd> {
    const pupils = await Promise.all(codes.map(() => request.newContext({ baseURL })));
    const answers = pupils.map((it, at) =>
      it.post("/app/sign-in", { data: { name: "", password: codes[at] } }),
    );
    for (const answer of await Promise.all(answers)) await expect(answer).toBeOK();
    page.on("close", () => void Promise.all(pupils.map((pupil) => pupil.dispose())));
    await page.goto(`${baseURL}/healthz`);
    const crowd = new Crowd(page, pupils);
    for (const pupil of pupils) await crowd.connect(pupil, "/app/socket", []);
    return crowd;
  }

  async summons(pupil: APIRequestContext): Promise<Summons | null> {
    return (await pupil.get("/app/me/summons")).json();
  }

  /** Each sits down to the lesson's game, and plays their side's part of `moves` as their turns come. */
  async play(moves: string[]): Promise<void> {
    for (const pupil of this.pupils) {
      const summons = await this.summons(pupil);
      if (!summons || !("game" in summons)) throw new Error("A pupil has no game.");
      await this.connect(pupil, `/app/games/${summons.game}/socket`, moves);
    }
  }

  /** A socket belongs to whoever's cookie the browser had as it opened. */
  private async connect(pupil: APIRequestContext, path: string, moves: string[]): Promise<void> {
    await this.page.context().addCookies((await pupil.storageState()).cookies);
    await this.page.evaluate(
      ([url, script]) =>
        new Promise((greeted) => {
          const socket = new WebSocket(`ws://${location.host}${url}`);
          const send = (message: GameRequest) => socket.send(JSON.stringify(message));
          const pings = setInterval(() => send({ type: "ping" }), 3000);
          socket.onclose = () => clearInterval(pings);
          socket.onmessage = ({ data }) => {
            greeted(null);
            const message: GameMessage = JSON.parse(data);
            const game = message.type === "snapshot" ? { keep: 0, ...message.game } : message;
            if (!("state" in game) || game.state.legal.length === 0) return;
            const ply = game.keep + game.moves.length;
            if (script[ply]) send({ type: "move", id: ply + 1, ply, text: script[ply] });
          };
        }),
      [path, moves] as const,
    );
  }
}
