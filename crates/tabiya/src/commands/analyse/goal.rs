//! What a test position asks of the engine.

use anyhow::{Context, Result, ensure};
use tabiya_engine::{Line, Score};
use tabiya_lab::epd::Epd;
use tabiya_rules::{Move, Position};

/// All of its parts must hold.
pub struct Goal {
    /// One of these, if there are any.
    best: Vec<Move>,
    avoid: Vec<Move>,
    /// A mate within so many moves; negative if the side to move is the one mated.
    mate: Option<i32>,
}

impl Goal {
    /// Reads `bm`, `am` and `dm`. A line with none of them has no goal.
    pub fn of(epd: &Epd) -> Result<Option<Goal>> {
        let (mates, best): (Vec<&str>, _) = words(epd, "bm")?.partition(|w| w.starts_with('#'));
        let mate =
            mates.into_iter().chain(words(epd, "dm")?).next().map(mate_length).transpose()?;
        let best = moves(&epd.position, best).context("in bm")?;
        let avoid = moves(&epd.position, words(epd, "am")?).context("in am")?;
        let asks_something = mate.is_some() || !best.is_empty() || !avoid.is_empty();
        Ok(asks_something.then_some(Goal { best, avoid, mate }))
    }

    pub fn is_met_by(&self, line: &Line) -> bool {
        let is_right =
            |mv| (self.best.is_empty() || self.best.contains(mv)) && !self.avoid.contains(mv);
        let is_mate_within = |wanted: i32| {
            matches!(line.score, Score::Mate(found)
                if found.signum() == wanted.signum() && found.unsigned_abs() <= wanted.unsigned_abs())
        };
        line.moves.first().is_some_and(is_right) && self.mate.is_none_or(is_mate_within)
    }

    /// The mate on finding which the search may end, since nothing else is asked.
    pub fn sufficient_mate(&self) -> Option<u32> {
        let mate = self.mate.filter(|_| self.best.is_empty() && self.avoid.is_empty())?;
        mate.try_into().ok()
    }

    /// Such as `Rb6 or Rg5+, not Rd6`.
    pub fn describe(&self, position: &Position) -> String {
        let list = |moves: &[Move], prefix: &str| {
            let sans: Vec<_> = moves.iter().map(|&mv| position.san(mv).to_string()).collect();
            (!sans.is_empty()).then(|| format!("{prefix}{}", sans.join(" or ")))
        };
        let mate = self.mate.map(|moves| Score::Mate(moves).to_string());
        let parts = [list(&self.best, ""), list(&self.avoid, "not "), mate];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// The operands of `opcode`, between which some suites put commas.
fn words<'a>(epd: &'a Epd, opcode: &str) -> Result<impl Iterator<Item = &'a str> + use<'a>> {
    let operands = epd.operands(opcode);
    let words = operands.into_iter().flatten().flat_map(|operand| operand.split([',', ' ']));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    ensure!(operands.is_none() || words.peek().is_some(), "Nothing follows {opcode}.");
    Ok(words)
}

fn moves<'a>(position: &Position, words: impl IntoIterator<Item = &'a str>) -> Result<Vec<Move>> {
    let read = |word: &str| {
        let read = position.read_recorded_move(word.trim_end_matches(['!', '?']));
        read.map(|(mv, _)| mv).with_context(|| format!("{word:?}"))
    };
    words.into_iter().map(read).collect()
}

fn mate_length(word: &str) -> Result<i32> {
    let moves = word.trim_start_matches('#').parse().ok().filter(|&moves| moves != 0);
    moves.with_context(|| format!("{word:?} is not the length of a mate."))
}
