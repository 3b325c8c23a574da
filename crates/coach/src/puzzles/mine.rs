//! Finding puzzles in games: a mistake, and a way to punish it in which one move is clearly the
//! best at every step.

use tabiya_engine::{Engine, Limits, Line, Score, Stop};
use tabiya_pgn::Game;
use tabiya_rules::{Color, Move, Position, Record, Role, Variant};

use super::entry::web_address;
use super::{Entry, Puzzle};
use crate::review::chances;

const HASH_MB: usize = 8;
/// A glance at every position finds the mistakes, and a short trial weeds them out.
const GLANCE_NODES: u64 = 2_000;
const TRIAL_NODES: u64 = 12_000;

/// The solver's chances, from 0 to 1: the least that count as winning, how much the mistake must
/// raise them, and how much worse every other move must be.
const WINNING: f64 = 0.72;
const LEAST_SWING: f64 = 0.25;
const LEAST_LEAD: f64 = 0.3;

/// In pawns, over the whole puzzle. This leaves out mere recaptures.
const LEAST_GAIN: i32 = 2;
const LONGEST: usize = 6;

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
        self.puzzles_of(&record).iter().map(entry).collect()
    }

    fn puzzles_of(&mut self, game: &Record) -> Vec<Puzzle> {
        self.engine.clear();
        let glances: Vec<f64> = game.positions().map(|position| self.glance(position)).collect();
        let (mut puzzles, mut told_until) = (Vec::new(), 0);
        for (ply, (before, &mistake)) in game.positions().zip(game.moves()).enumerate() {
            let (had, has) = (1.0 - glances[ply], glances[ply + 1]);
            // A chance that is missed often stays for a few moves: once is enough.
            if has < WINNING || has - had < LEAST_SWING || ply < told_until {
                continue;
            }
            let found = as_standard(before).and_then(|before| {
                self.solve(before, mistake, TRIAL_NODES.min(self.nodes))?;
                self.solve(before, mistake, self.nodes)
            });
            if let Some(puzzle) = found {
                told_until = ply + 2 * puzzle.length() + 4;
                puzzles.push(puzzle);
            }
        }
        puzzles
    }

    /// The chances of the side to move.
    fn glance(&mut self, position: Position) -> f64 {
        let lines = self.search(&Record::new(position), GLANCE_NODES, 1, Vec::new());
        lines.first().map_or(0.0, |line| chances(line.score))
    }

    fn solve(&mut self, before: Position, mistake: Move, nodes: u64) -> Option<Puzzle> {
        let mut play = Record::new(before);
        play.play(mistake).ok()?;
        let solver = play.position().turn();
        let target = lead(&before, solver).max(lead(play.position(), solver)) + LEAST_GAIN;
        // A puzzle ends when it has paid: this many half-moves are worth keeping.
        let (mut paid, mut can_mate) = (0, false);
        for _ in 0..LONGEST {
            let Some(best) = self.clearly_best(&play, nodes) else { break };
            let (asked, mv) = (*play.position(), best.moves[0]);
            play.play(mv).ok()?;
            can_mate = matches!(best.score, Score::Mate(_));
            if play.position().is_checkmate() {
                (paid, can_mate) = (play.moves().len(), false);
                break;
            }
            let defence = self.search(&play, nodes / 3, 1, Vec::new()).pop()?;
            let wins_material = asked.captured(mv).is_some() || mv.promotion().is_some();
            let had_a_choice = asked.count_legal_moves() > 1;
            if wins_material && had_a_choice && settled_lead(&play, &defence, solver) >= target {
                paid = play.moves().len();
            }
            play.play(defence.moves[0]).ok()?;
        }
        // Stopping on the way to a mate would leave the point unsaid.
        let is_whole = !can_mate && paid >= 2 * self.shortest.max(1);
        is_whole.then(|| Puzzle::new_unchecked(before, play.moves()[..paid].to_vec()))
    }

    /// Any mate at once is a right answer, so those do not count against each other.
    fn clearly_best(&mut self, play: &Record, nodes: u64) -> Option<Line> {
        let position = play.position();
        let is_first_step = play.moves().len() == 1;
        let (mates, others): (Vec<Move>, Vec<Move>) = (position.legal_moves().iter())
            .partition(|&&mv| position.after_unchecked(mv).is_checkmate());
        if play.repetitions() > 1 || (is_first_step && position.count_legal_moves() < 2) {
            return None;
        }
        let mut lines = match mates.first() {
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
        let best = lines.next().filter(|best| chances(best.score) >= WINNING)?;
        let is_far_behind = |next: Line| chances(best.score) - chances(next.score) >= LEAST_LEAD;
        lines.next().is_none_or(is_far_behind).then_some(best)
    }

    fn search(&mut self, play: &Record, nodes: u64, lines: usize, moves: Vec<Move>) -> Vec<Line> {
        let limits = Limits { nodes: Some(nodes), lines, only_moves: moves, ..Limits::default() };
        self.engine.search(play, &limits, &Stop::default(), |_| {}).lines
    }
}

/// A puzzle has no variant, so one from Chess960 must be past castling.
fn as_standard(position: Position) -> Option<Position> {
    let is_alike = position.variant() == Variant::Standard || position.castling_rooks().is_empty();
    position.setup().into_position(Variant::Standard).ok().filter(|_| is_alike)
}

fn lead(position: &Position, color: Color) -> i32 {
    position.board().points(color) - position.board().points(!color)
}

/// The material lead once the captures at the start of `defence` are over.
fn settled_lead(play: &Record, defence: &Line, solver: Color) -> i32 {
    let mut position = *play.position();
    for &mv in &defence.moves {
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
        Miner::new(60_000, 1).puzzles_of(&game).iter().map(Puzzle::moves_text).collect()
    }

    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    #[test]
    fn a_mate_is_found_even_if_the_player_missed_it() {
        assert_eq!(mine(START, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3"), ["g8f6 h5f7"]);
    }

    #[test]
    fn a_fork_is_played_until_it_has_won_the_queen() {
        let fen = "6k1/pp1q1p1p/6p1/8/4N3/1P4P1/P4PKP/R7 b - - 0 1";
        assert_eq!(mine(fen, "a6"), ["a7a6 e4f6 g8g7 f6d7"]);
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
