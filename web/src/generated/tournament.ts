// Written by crates/server/tests/server/typescript.rs. Do not edit.

export type ArenaGame = { pairing: number, opponent: number, mark: ArenaMark, points: number, isDoubled: boolean, isBerserk: boolean, };

export type ArenaLine = { player: number, rank: number, score: number,
/**
 * It breaks ties.
 */
performance: number | null,
/**
 * The next game counts double.
 */
isOnFire: boolean,
/**
 * The oldest first.
 */
sheet: Array<ArenaGame>, };

export type ArenaMark = "win" | "draw" | "loss";

/**
 * The first rule that settles a board's colours.
 */
export type ColorRule = "granted" | "stronger" | "alternation" | "higherRanked" | "lot";

/**
 * A [`Color`] that can be JSON.
 */
export type BoardSide = "white" | "black";

export type PreferenceStrength = "mild" | "strong" | "absolute";

/**
 * A pair that is against a rule.
 */
export type Breach = { player: number,
/**
 * None is the bye.
 */
opponent: number | null, obstacle: Obstacle, };

export type Deadlock = {
/**
 * Those whom one of the fullest pairings leaves over.
 */
leftOver: Array<number>,
/**
 * What keeps them from each other and from the bye.
 */
causes: Array<Breach>, waysOut: Array<WayOut>, };

export type Obstacle = { "type": "rematch", round: number, } | { "type": "keptApart" } | { "type": "colors", color: BoardSide, } | { "type": "secondBye" };

/**
 * One of the absolute criteria, from the slightest to break to the gravest.
 */
export type PairingRule = "keptApart" | "colors" | "secondBye" | "rematch";

/**
 * Rules without which the round can be paired, and what that pairing then breaks.
 */
export type WayOut = { waived: Array<PairingRule>, breaches: Array<Breach>, };

/**
 * A player as the round found them.
 */
export type PlayerBackground = { player: number, score: Points,
/**
 * In the score group, from 1.
 */
place: number, groupSize: number, colors: Array<BoardSide>, preference: [BoardSide, PreferenceStrength] | null, };

/**
 * What spoke against the expected opponent.
 */
export type Detour = { "type": "forbidden", breach: Breach, } | { "type": "samePreference", color: BoardSide, } | { "type": "floatedUpLately" } | { "type": "taken", by: number, } | { "type": "wouldStrand", breach: Breach, } | { "type": "left" } | { "type": "betterForGroup" };

export type ExpectedOpponent = { opponent: number, detour: Detour, };

export type FloatCause = "alone" | "oddGroup" | "noOpponent" | "noFullPairing";

export type PairingReasons = {
/**
 * The higher-ranked first.
 */
players: [PlayerBackground, PlayerBackground],
/**
 * Why the higher-ranked left its score group, if it did.
 */
float: FloatCause | null, colors: ColorRule,
/**
 * None if the higher-ranked got the opponent that the plain order gives.
 */
expected: ExpectedOpponent | null, };

/**
 * A score or a tie-break, held exactly in hundredths.
 */
export type Points = number;

/**
 * What a missed round is worth.
 */
export type Absence = "zero" | "half" | "full";

export type TournamentActor = "organiser" | { "player": number } | "server";

export type TournamentChange = { "type": "created", settings: TournamentSettings, } | { "type": "entered", name: string | null, rating: number | null, hasAccount: boolean, } | { "type": "paired", boards: Array<Seating>, bye: number | null, waived: Array<PairingRule>, } | { "type": "deadlocked" } | { "type": "placed", pairing: number, game: string | null, } | { "type": "movesAdded", pairing: number, moves: string, } | { "type": "gameEnded", game: string, score: BoardScore | null, plies: number, berserk: [boolean, boolean], endedAt: number, } | { "type": "decided", decision: TournamentDecision, };

/**
 * The changes that a person asks for just as they are.
 */
export type TournamentDecision = { "type": "revise", settings: TournamentSettings, } | { "type": "join", player: number, } | { "type": "withdraw", player: number, } | { "type": "rename", player: number, name: string | null, rating: number | null, } | { "type": "excuse", player: number, round: number, absence: Absence | null, } | { "type": "keepApart", players: Array<number>, } | { "type": "reunite", players: Array<number>, } | { "type": "swap", one: number, other: number, } | { "type": "match", white: number, black: number | null, } | { "type": "unmatch", player: number, } | { "type": "start", round: number, } | { "type": "undo", round: number, } | { "type": "report", pairing: number, score: BoardScore, } | { "type": "setScore", pairing: number, score: BoardScore | null, } | { "type": "finish" } | { "type": "reopen" };

export type TournamentEvent = {
/**
 * Milliseconds since 1970.
 */
at: number, by: TournamentActor, change: TournamentChange, };

export type BoardScore = "whiteWins" | "draw" | "blackWins" | "whiteByForfeit" | "blackByForfeit" | "bothAbsent";

export type Seating = { white: number, black: number,
/**
 * The id that its game on the screens will have. Written before the game starts, it lets no
 * crash and no second server start one twice.
 */
game: string | null, };

export type Admission = "invited" | "everyone";

export type TournamentFormat = { "type": "swiss", rounds: number, } | { "type": "roundRobin", double: boolean, } | { "type": "arena", minutes: number, berserk: boolean, };

export type TournamentSettings = { name: string, format: TournamentFormat,
/**
 * A time control as text, such as `5+3`.
 */
clock: string | null,
/**
 * Games on screens change the players' ratings.
 */
rated: boolean, chess960: boolean, admission: Admission,
/**
 * A word that those who enter themselves must give.
 */
code: string | null,
/**
 * Where two players who both have a screen are seated at first. An arena has no wooden boards.
 */
onScreens: boolean,
/**
 * A latecomer gets half a point, and each player may take one round off for half a point.
 */
halfPointByes: boolean,
/**
 * When play begins by itself.
 */
startsAt: number | null,
/**
 * How long after a round the next begins by itself. In an arena, the rest between two games.
 */
pauseSeconds: number | null,
/**
 * What the round's clock in the room counts down from.
 */
roundMinutes: number | null,
/**
 * None stands for the usual ones.
 */
tieBreaks: Array<TieBreak>, };

export type TieBreak = string;

export type TieBreakTerm = { round: number, opponent: number | null, value: Points,
/**
 * Where the value is a product: the opponent's score, and the points taken from them.
 */
factors: [Points, Points] | null, basis: TermBasis, isCut: boolean, };

export type TermBasis = "plain" | "adjusted" | "unplayed";
