//! What the engine says.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use tabiya_rules::{Move, Position};

use crate::{Analysis, Score, chances};

/// Lets both threads write whole lines.
pub struct Output(Mutex<Box<dyn Write + Send>>);

impl Output {
    pub fn new(writer: impl Write + Send + 'static) -> Output {
        Output(Mutex::new(Box::new(writer)))
    }

    pub fn line(&self, text: &str) {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // If nobody listens any more, the input ends too, and with it the program.
        let _ = writer.write_all(format!("{text}\n").as_bytes()).and_then(|()| writer.flush());
    }

    pub fn problem(&self, problem: &impl Display) {
        let one_line = problem.to_string().replace(char::is_control, " ");
        self.line(&format!("info string error: {one_line}"));
    }

    pub fn progress(&self, position: &Position, analysis: &Analysis, shows_chances: bool) {
        let Analysis { depth, selective_depth, nodes, hash_full, table_hits, .. } = analysis;
        let (speed, time) = (analysis.nodes_per_second(), analysis.time.as_millis());
        for (line, number) in analysis.lines.iter().zip(1..) {
            let mut score = match line.score {
                Score::Centipawns(value) => format!("cp {value}"),
                Score::Mate(moves) => format!("mate {moves}"),
            };
            if analysis.bounded_line == Some(number - 1) {
                score += " lowerbound";
            }
            if shows_chances {
                let [wins, draws, losses] = match line.score {
                    Score::Centipawns(_) if analysis.is_known_draw => [0, 1000, 0],
                    score => chances::per_thousand(score, position),
                };
                score += &format!(" wdl {wins} {draws} {losses}");
            }
            let moves: String =
                line.moves.iter().map(|&mv| format!(" {}", position.uci(mv))).collect();
            self.line(&format!(
                "info depth {depth} seldepth {selective_depth} multipv {number} score {score} \
                 nodes {nodes} nps {speed} hashfull {hash_full} tbhits {table_hits} time {time} \
                 pv{moves}"
            ));
        }
    }

    /// `line` is empty if the game is over.
    pub fn best_move(&self, position: &Position, line: &[Move]) {
        self.line(&match *line {
            [] if position.is_check() => "info depth 0 score mate 0\nbestmove 0000".into(),
            [] => "info depth 0 score cp 0\nbestmove 0000".into(),
            [mv] => format!("bestmove {}", position.uci(mv)),
            [mv, reply, ..] => {
                format!("bestmove {} ponder {}", position.uci(mv), position.uci(reply))
            }
        });
    }
}
