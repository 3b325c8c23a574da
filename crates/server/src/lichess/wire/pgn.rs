//! An export as PGN.

use tabiya_coach::review::annotate;
use tabiya_i18n::Language;
use tabiya_pgn::Line;

use super::analysis::eval;
use super::export::Export;
use crate::games;
use crate::lichess::transport::Flag;

impl Export {
    /// Ends in two empty lines, which is how clients tell games apart.
    pub fn pgn(&self) -> String {
        self.play.write_out(|| self.write_pgn())
    }

    fn write_pgn(&self) -> String {
        let (mut game, contents) = (games::pgn(&self.record, &self.play), self.contents);
        game.tags_mut().set("Site", &self.url);
        if let Some(opening) = self.opening() {
            game.tags_mut().set("ECO", opening.eco);
            game.tags_mut().set("Opening", opening.name);
        }
        if !Flag::or(contents.clocks, false) {
            *game.main_line_mut() = Line::from(&self.shown);
        }
        let with_moves = Flag::or(contents.moves, true);
        game.main_line_mut().split_off(if with_moves { self.shown.moves().len() } else { 0 });
        match &self.review {
            Some(review) if with_moves && Flag::or(contents.literate, false) => {
                annotate(&mut game, review, Language::ENGLISH)
            }
            Some(review) if Flag::or(contents.evals, false) => {
                for (ply, reviewed) in review.moves.iter().enumerate() {
                    let notes = game.main_line_mut().notes_mut(ply);
                    if let Some((notes, eval)) = notes.zip(eval(reviewed.evaluation)) {
                        notes.set_eval(eval);
                    }
                }
            }
            _ => {}
        }
        let text = format!("{game}\n\n");
        match text.split_once("\n\n") {
            Some((_, moves)) if !Flag::or(contents.tags, true) => moves.to_owned(),
            _ => text,
        }
    }
}
