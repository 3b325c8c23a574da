//! Finding puzzles in games: a mistake, and a way to punish it in which one move is clearly the
//! best at every step.

use tabiya_engine::{Analysis, Engine, Limits, Line, Score, Stop};
use tabiya_pgn::Game;
use tabiya_rules::{Color, Move, Position, Record, Role, Variant};

use super::entry::web_address;
use super::themes::pieces;
use super::{Entry, Puzzle};
use crate::review::chances;

const HASH_MB: usize = 2;
/// A funnel: a glance at every position finds the mistakes, and a short trial weeds them out. Each
/// gets this fraction of the nodes of the last check.
const GLANCE_FRACTION: u64 = 400;
const TRIAL_FRACTION: u64 = 20;
/// A position that was picked out in another way is worth a longer trial.
const LONG_TRIAL_FRACTION: u64 = 4;
/// With few pieces a win can lie very deep, and so can a second way to it.
const FEW_PIECES: usize = 2;
const ENDING_FACTOR: u64 = 3;

/// The solver's chances, from 0 to 1: the least that the solution leaves, how much the mistake must
/// raise them, and how much worse every other move must be, in the last check and in the trial.
const LEAST_CHANCES: f64 = 0.5;
const LEAST_SWING: f64 = 0.2;
const LEAST_LEAD: f64 = 0.27;
const LEAST_TRIAL_LEAD: f64 = 0.2;

/// In pawns, over the whole puzzle. This leaves out mere recaptures.
const LEAST_GAIN: i32 = 2;
const LONGEST: usize = 6;

/// How long each step is searched, and by how much its move must be the best.
#[derive(Clone, Copy)]
struct Check {
    nodes: u64,
    lead: f64,
}

/// The same game gives the same puzzles on any machine.
pub struct Miner {
    engine: Engine,
    nodes: u64,
    shortest: usize,
}

impl Miner {
    /// Each step is checked by a search of `nodes`. The solver must find at least `shortest` moves.
    pub fn new(nodes: u64, shortest: usize) -> Miner {
        Miner { engine: Engine::new(HASH_MB, 1), nodes, shortest }
    }

    /// The puzzles of the main line, as far as its first null move.
    pub fn mine(&mut self, game: &Game) -> Vec<Entry> {
        let mut record = Record::new(*game.start());
        let mut moves = game.main_line().plies().iter().map_while(|ply| ply.mv());
        moves.all(|mv| record.play(mv).is_ok());
        let address = |tag| game.tags().get(tag).and_then(web_address);
        let game_url = address("Link").or_else(|| address("Site"));
        let entry = |puzzle: &Puzzle| Entry { game_url: game_url.clone(), ..Entry::of(puzzle) };
        self.puzzles_of(&record, |_| true).iter().map(entry).collect()
    }

    /// A puzzle that is not `wanted` is dropped before its costly check.
    pub fn puzzles_of(&mut self, game: &Record, wanted: impl Fn(&Puzzle) -> bool) -> Vec<Puzzle> {
        self.engine.clear();
        let glances = self.glances(game);
        let is_mistake = |&ply: &usize| {
            let (had, has) = (1.0 - glances[ply], glances[ply + 1]);
            has >= LEAST_CHANCES && has - had >= LEAST_SWING
        };
        self.examine(game, (0..game.moves().len()).filter(is_mistake), TRIAL_FRACTION, wanted)
    }

    /// The puzzles that the moves at `plies` set, whether those are mistakes or not.
    pub fn puzzles_at(
        &mut self,
        game: &Record,
        plies: impl Iterator<Item = usize>,
        wanted: impl Fn(&Puzzle) -> bool,
    ) -> Vec<Puzzle> {
        self.engine.clear();
        self.examine(game, plies, LONG_TRIAL_FRACTION, wanted)
    }

    fn examine(
        &mut self,
        game: &Record,
        plies: impl Iterator<Item = usize>,
        trial_fraction: u64,
        wanted: impl Fn(&Puzzle) -> bool,
    ) -> Vec<Puzzle> {
        let trial = Check { nodes: self.nodes / trial_fraction, lead: LEAST_TRIAL_LEAD };
        let (mut puzzles, mut told_until) = (Vec::new(), 0);
        for ply in plies {
            // A chance that is missed often stays for a few moves: once is enough.
            let before = game.position_at(ply).filter(|_| ply >= told_until);
            let found = before.as_ref().and_then(as_standard).and_then(|before| {
                let mistake = *game.moves().get(ply)?;
                let length = self.solve(before, mistake, trial, LONGEST).filter(&wanted)?.length();
                let factor = if pieces(&before) <= FEW_PIECES { ENDING_FACTOR } else { 1 };
                let check = Check { nodes: self.nodes.saturating_mul(factor), lead: LEAST_LEAD };
                self.solve(before, mistake, check, if length > 1 { LONGEST } else { 1 })
            });
            if let Some(puzzle) = found.filter(&wanted) {
                told_until = ply + 2 * puzzle.length() + 4;
                puzzles.push(puzzle);
            }
        }
        puzzles
    }

    /// The chances of the side to move in each position. Going backwards lends the search the
    /// players' eyes: a position is at least as good as what its move in the game led to.
    fn glances(&mut self, game: &Record) -> Vec<f64> {
        let (positions, mut later) = (Vec::from_iter(game.positions()), 1.0);
        let mut glances = vec![0.0; positions.len()];
        for (position, glance) in positions.into_iter().zip(&mut glances).rev() {
            let lines =
                self.search(&Record::new(position), self.nodes / GLANCE_FRACTION, 1, vec![]);
            let at_the_end = if position.is_check() { 0.0 } else { 0.5 };
            later = lines.first().map_or(at_the_end, |line| chances(line.score)).max(1.0 - later);
            *glance = later;
        }
        glances
    }

    fn solve(
        &mut self,
        before: Position,
        mistake: Move,
        check: Check,
        most: usize,
    ) -> Option<Puzzle> {
        let mut play = Record::new(before);
        play.play(mistake).ok()?;
        let solver = play.position().turn();
        let target = lead(&before, solver).max(lead(play.position(), solver)) + LEAST_GAIN;
        // A puzzle ends when it has paid: this many half-moves are worth keeping.
        let (mut paid, mut can_mate) = (0, false);
        for step in 0..most {
            let Some(best) = self.clearly_best(&play, check) else { break };
            let (asked, mv) = (*play.position(), best.moves[0]);
            play.play(mv).ok()?;
            can_mate = matches!(best.score, Score::Mate(_));
            if play.position().is_checkmate() {
                (paid, can_mate) = (play.moves().len(), false);
                break;
            }
            let defence = match &best.moves[1..] {
                [] | [_] => self.search(&play, check.nodes / 3, 1, Vec::new()).pop()?.moves,
                rest => rest.to_vec(),
            };
            let takes = asked.captured(mv).is_some() || mv.promotion().is_some();
            let wins_material = takes && settled_lead(&play, &defence, solver) >= target;
            // Which piece a pawn becomes seldom matters, and a pawn ending is won long before.
            let will_queen = defence.get(1).is_some_and(|next| next.promotion().is_some());
            let breaks_through = step > 0 && (will_queen || pieces(&before) == 0);
            if (wins_material || breaks_through) && asked.count_legal_moves() > 1 {
                paid = play.moves().len();
            }
            play.play(defence[0]).ok()?;
        }
        // Stopping on the way to a mate would leave the point unsaid.
        let is_whole = !can_mate && paid >= 2 * self.shortest.max(1);
        is_whole.then(|| Puzzle::new_unchecked(before, play.moves()[..paid].to_vec()))
    }

    /// Any mate at once is a right answer, so those do not count against each other.
    fn clearly_best(&mut self, play: &Record, Check { nodes, lead }: Check) -> Option<Line> {
        let position = play.position();
        let is_first_step = play.moves().len() == 1;
        let (mates, others): (Vec<Move>, Vec<Move>) = (position.legal_moves().iter())
            .partition(|&&mv| position.after_unchecked(mv).is_checkmate());
        if play.repetitions() > 1 || (is_first_step && position.count_legal_moves() < 2) {
            return None;
        }
        let mut lines = match mates.iter().max_by_key(|mv| mv.promotion().map(Role::points)) {
            None => self.search(play, nodes, 2, others),
            Some(&mate) => {
                let mut lines = vec![Line { score: Score::Mate(1), moves: vec![mate] }];
                if is_first_step && !others.is_empty() {
                    lines.extend(self.search(play, nodes / 2, 1, others));
                }
                lines
            }
        }
        .into_iter();
        let best = lines.next().filter(|best| chances(best.score) >= LEAST_CHANCES)?;
        let is_far_behind = |next: Line| chances(best.score) - chances(next.score) >= lead;
        lines.next().is_none_or(is_far_behind).then_some(best)
    }

    fn search(&mut self, play: &Record, nodes: u64, lines: usize, moves: Vec<Move>) -> Vec<Line> {
        let limits = Limits {
            nodes: Some(nodes),
            lines,
            only_moves: moves,
            small_tables_only: true,
            ..Limits::default()
        };
        let stop = Stop::default();
        // Most positions have a second good move, and that shows early.
        let give_up = |so_far: &Analysis| {
            let [best, next] = &so_far.lines[..] else { return };
            let (best, next) = (chances(best.score), chances(next.score));
            if so_far.nodes >= nodes / 8 && next > 1.0 - LEAST_LEAD / 2.0
                || so_far.nodes >= nodes / 3 && best - next < LEAST_LEAD / 3.0
            {
                stop.stop();
            }
        };
        self.engine.search(play, &limits, &stop, give_up).lines
    }
}

/// A puzzle has no variant, so one from Chess960 must be past castling.
fn as_standard(position: &Position) -> Option<Position> {
    let is_alike = position.variant() == Variant::Standard || position.castling_rooks().is_empty();
    position.setup().into_position(Variant::Standard).ok().filter(|_| is_alike)
}

fn lead(position: &Position, color: Color) -> i32 {
    position.board().points(color) - position.board().points(!color)
}

/// The material lead once the captures at the start of `defence` are over.
fn settled_lead(play: &Record, defence: &[Move], solver: Color) -> i32 {
    let mut position = *play.position();
    for &mv in defence {
        if position.captured(mv).is_none() && mv.promotion() != Some(Role::Queen) {
            break;
        }
        position.play_unchecked(mv);
    }
    lead(&position, solver).min(lead(play.position(), solver))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mine(fen: &str, sans: &str) -> Vec<String> {
        let mut game = Record::new(fen.parse().unwrap());
        for san in sans.split(' ') {
            game.play(game.position().parse_san(san).unwrap()).unwrap();
        }
        Miner::new(60_000, 1).puzzles_of(&game, |_| true).iter().map(Puzzle::moves_text).collect()
    }

    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    #[test]
    fn a_mate_is_found_even_if_the_player_missed_it() {
        assert_eq!(mine(START, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3"), ["g8f6 h5f7"]);
    }

    #[test]
    fn a_fork_is_played_until_it_has_won_the_queen() {
        // The king has only one square, so the line does not hang on the engine's taste.
        let fen = "3q3k/pp4pp/8/4N3/8/1P4P1/P4PKP/R7 b - - 0 1";
        assert_eq!(mine(fen, "a6"), ["a7a6 e5f7 h8g8 f7d8"]);
    }

    #[test]
    fn an_exchange_is_no_puzzle() {
        assert!(mine(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d4 exd4 Qxd4 Qxd4 Nxd4").is_empty());
    }

    #[test]
    fn two_ways_to_win_are_no_puzzle() {
        let fen = "6k1/pp3pp1/3q1b1p/8/8/2N4P/PP3PP1/5QK1 b - - 0 1";
        assert_eq!(mine(fen, "Qd5"), ["d6d5 c3d5"]);
        assert!(mine(fen, "Qd1").is_empty());
    }
}
