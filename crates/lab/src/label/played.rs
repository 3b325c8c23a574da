//! Labels without a teacher: the scores that engines gave as they played, with the games' results.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use tabiya_pgn::Eval;

use super::games::{Batches, Game};
use super::output::Output;
use super::tactics::is_quiet;
use super::teacher::LARGEST_SCORE;
use super::{LabelError, recipe};
use crate::data::{Header, Origin, Sample};

/// Takes up to `positions` from games such as `tabiya match` writes, and returns how many `out`
/// holds in the end. It resumes as a [`Labelling`](super::Labelling) does.
pub fn take_played_scores(
    games: &[PathBuf],
    out: &Path,
    positions: u64,
    mut on_progress: impl FnMut(u64),
) -> Result<u64, LabelError> {
    let header = Header { recipe: recipe(&[], games)?, teacher: "The players".into() };
    let mut batches = Batches::open(games)?;
    let (mut output, first) = Output::open(out, &header, positions)?;
    batches.skip_to(first);
    for batch in batches.take_while(|batch| batch.is_of_first_pass()) {
        if output.is_full() {
            break;
        }
        output.add(batch.games().flat_map(|(origin, game)| samples(game, origin)).collect())?;
        on_progress(output.count());
    }
    Ok(output.count())
}

fn samples(game: &Game, origin: Origin) -> impl Iterator<Item = Sample> {
    let turns = game.positions().zip(&game.moves).zip(&game.evals);
    turns.filter_map(move |((position, &mv), eval)| {
        let Some(Eval::Centipawns(score)) = *eval else { return None };
        let for_white: Ordering = game.result?;
        let is_calm = position.captured(mv).or(mv.promotion()).is_none() && is_quiet(&position);
        (is_calm && (-LARGEST_SCORE..=LARGEST_SCORE).contains(&score)).then(|| {
            let mover = position.turn();
            let sample = Sample::new(&position, mover.pick(score, -score) as i16, origin);
            sample.with_result(mover.pick(for_white, for_white.reverse()))
        })
    })
}
