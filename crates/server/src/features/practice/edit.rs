//! What each edit does to a board, also when it comes from a tab that has not seen the latest ones.

use tabiya_pgn::{GameResult, Glyph, Notes, Step};

use super::board::{Board, Earlier, moves_of, path_text, read_game, read_path};
use super::line::{self};
use super::tree;
use crate::Result;
use crate::games::notes;
use crate::protocol::{
    Annotation, BoardEdit, Color, EditRequest, Ending, NotesView, PracticeClocks, PracticeEnd,
    TreeNode, read_move,
};

const REMEMBERED_TABS: usize = 100;

impl Board {
    /// The board after an edit at the move that is shown, or None if that changes nothing. `version` is the PGN
    /// that the edit is to bring back.
    pub(super) fn after(
        &self,
        request: &EditRequest,
        version: Option<&str>,
    ) -> Result<Option<Board>> {
        let (mut next, now) = (self.clone(), request.now);
        if request.revision != self.revision && self.would_overwrite(&request.edit) {
            return Err(problem!(Conflict, "board-changed-elsewhere"));
        }
        let undo = next.session.undo.take();
        let has_fallen = next.note_flag(now)?;
        match &request.edit {
            BoardEdit::Open => return Ok(None),
            BoardEdit::Flag if !has_fallen => return Ok(None),
            BoardEdit::Flag => {}
            BoardEdit::Play { .. } if has_fallen && next.is_halted() => {}
            BoardEdit::Play { text } => next.play(text, now)?,
            BoardEdit::TakeBack => next.take_back(now)?,
            BoardEdit::Undo => {
                next.restore(undo.ok_or(problem!(Invalid, "board-nothing-to-undo"))?)?;
            }
            BoardEdit::Promote => next.shown = next.game.promote(&self.shown)?,
            BoardEdit::Annotate { old, new } => {
                let notes = next.notes()?;
                *notes = annotated(notes, old, new);
            }
            BoardEdit::Draw { shape, erase } => {
                let (shape, notes) = (notes::drawn(shape), next.notes()?);
                notes.remove_shapes(shape.from, shape.to);
                if !erase {
                    notes.add_shape(shape);
                }
            }
            BoardEdit::Restore { .. } => {
                next.game = read_game(version.ok_or(problem!(NotFound, "study-no-such-version"))?)?;
                (next.session.clocks, next.session.ended) = (None, None);
            }
            BoardEdit::SetClocks { terms } => {
                let clocks = terms.map(|terms| PracticeClocks::new(terms, moves_of(&self.shown)));
                (next.session.clocks, next.session.ended) = (clocks.transpose()?, None);
            }
            &BoardEdit::RunClocks { running } => next.run_clocks(running, now)?,
            BoardEdit::Claim => {
                let line = moves_of(&self.shown);
                let claim = line::situation(&self.replay(&line)?).claim;
                next.end(claim.ok_or(problem!(Invalid, "board-nothing-to-claim"))?, line, now);
            }
            BoardEdit::PlayOn => {
                if next.session.ended.take().is_some_and(|end| end.is_result) {
                    next.game.forget_result();
                }
                next.session.clocks = None;
            }
        }
        next.revision = next.revision.saturating_add(1);
        next.session.tabs.retain(|(tab, _)| *tab != request.tab);
        next.session.tabs.insert(0, (request.tab.clone(), request.number));
        next.session.tabs.truncate(REMEMBERED_TABS);
        Ok(Some(next))
    }

    /// Whether an edit removes more than could be played again at once.
    pub(super) fn loses_by(&self, edit: &BoardEdit) -> bool {
        match edit {
            BoardEdit::TakeBack => self.takeback_loses_more(),
            BoardEdit::Promote => self.game.result() != GameResult::Unknown,
            BoardEdit::Annotate { old, new } => !new.comment.contains(&old.comment),
            BoardEdit::Restore { .. } => true,
            _ => false,
        }
    }

    /// Whether an edit could undo what its sender has not seen. The others only add, and so merge.
    fn would_overwrite(&self, edit: &BoardEdit) -> bool {
        match edit {
            BoardEdit::TakeBack | BoardEdit::Promote => self.loses_by(edit),
            BoardEdit::Open | BoardEdit::Play { .. } | BoardEdit::Annotate { .. } => false,
            BoardEdit::Draw { .. } | BoardEdit::Flag => false,
            _ => true,
        }
    }

    fn is_halted(&self) -> bool {
        self.session.ended.as_ref().is_some_and(|end| end.line == moves_of(&self.shown))
    }

    fn play(&mut self, text: &str, now: f64) -> Result<()> {
        let mut record = self.replay(&moves_of(&self.shown))?;
        if let Some(outcome) = record.outcome() {
            return Err(problem!(Invalid, "rules-game-over", outcome));
        }
        if let Some(end) = self.session.ended.as_ref().filter(|_| self.is_halted()) {
            return Err(problem!(Invalid, "rules-game-over", outcome = end.ending.sentence.0));
        }
        let before = *record.position();
        let mv = read_move(&before, text)?;
        record.play(mv)?;
        self.shown.push(Step { uci: Some(before.uci(mv)), twin: 0 });
        self.shown = self.game.add_path(&self.shown)?;

        let (line, mover) = (moves_of(&self.shown), Color::from(before.turn()));
        let Some(clocks) = &mut self.session.clocks else { return Ok(()) };
        if clocks.terms.turns_board {
            self.orientation = !mover;
        }
        // Walking through the game once more is no new move in it.
        if self.session.ended.is_none() && !clocks.line.starts_with(&line) {
            clocks.press(line, mover, now);
            if record.outcome().is_some() {
                clocks.hand_to(None, now);
            }
        }
        Ok(())
    }

    /// Whether more goes than one bare move.
    fn takeback_loses_more(&self) -> bool {
        let nodes = tree::view(&self.game).nodes;
        let found = tree::follow(&nodes, &self.shown);
        let Some(&at) = found.last().filter(|_| found.len() == self.shown.len()) else {
            return false;
        };
        let TreeNode { notes, preface, .. } = &nodes[at];
        let ends_the_game = self.game.result() != GameResult::Unknown
            && tree::main_path(&self.game).starts_with(&self.shown);
        *notes != NotesView::default()
            || !preface.is_empty()
            || ends_the_game
            || nodes.iter().any(|node| node.parent == Some(at))
    }

    fn take_back(&mut self, now: f64) -> Result<()> {
        if self.takeback_loses_more() {
            self.session.undo = Some(Earlier {
                pgn: self.game.to_string(),
                shown: path_text(&self.shown),
                clocks: self.session.clocks.clone(),
                ended: self.session.ended.clone(),
            });
        }
        let (line, is_first) = (moves_of(&self.shown), self.shown.iter().all(|it| it.twin == 0));
        self.shown = self.game.delete_move(&self.shown);
        let removes = |moves: &[String]| is_first && !line.is_empty() && moves.starts_with(&line);
        self.session.ended.take_if(|end| removes(&end.line));
        let turn = self.replay(&moves_of(&self.shown))?.position().turn().into();
        if let Some(clocks) = &mut self.session.clocks {
            if removes(&clocks.line) {
                clocks.take_back(self.shown.len(), turn, now);
            }
            if clocks.terms.turns_board {
                self.orientation = turn;
            }
        }
        Ok(())
    }

    fn restore(&mut self, Earlier { pgn, shown, clocks, ended }: Earlier) -> Result<()> {
        (self.game, self.shown) = (read_game(&pgn)?, read_path(&shown)?);
        (self.session.clocks, self.session.ended) = (clocks, ended);
        Ok(())
    }

    /// Of the move that is shown, which is put back if somebody has removed it.
    fn notes(&mut self) -> Result<&mut Notes> {
        self.shown = self.game.add_path(&self.shown)?;
        self.game.notes_at(&self.shown).ok_or(problem!(Invalid, "board-no-such-move"))
    }

    fn run_clocks(&mut self, running: bool, now: f64) -> Result<()> {
        let Some(mut clocks) = self.session.clocks.take() else { return Ok(()) };
        let turn = self.replay(&clocks.line)?.position().turn().into();
        clocks.hand_to((running && self.session.ended.is_none()).then_some(turn), now);
        self.session.clocks = Some(clocks);
        Ok(())
    }

    /// Ends the timed game where it stands, whichever move is being looked at.
    fn note_flag(&mut self, now: f64) -> Result<bool> {
        let Some(clocks) = &self.session.clocks else { return Ok(false) };
        let Some(loser) = clocks.flagged(now) else { return Ok(false) };
        let ending = line::flag_fall(self.replay(&clocks.line)?.position(), loser.into());
        self.end(ending, clocks.line.clone(), now);
        Ok(true)
    }

    fn end(&mut self, ending: Ending, line: Vec<String>, now: f64) {
        let is_result = self.game.result() == GameResult::Unknown
            && moves_of(&tree::main_path(&self.game)) == line;
        if let Some(result) = GameResult::from_marker(&ending.score).filter(|_| is_result) {
            self.game.set_result(result);
        }
        self.session.clocks.iter_mut().for_each(|clocks| clocks.hand_to(None, now));
        self.session.ended = Some(PracticeEnd { ending, line, is_result });
    }
}

/// Changes only what the user changed. Words that were written elsewhere meanwhile stay before theirs.
fn annotated(notes: &Notes, old: &Annotation, new: &Annotation) -> Notes {
    let is_mark = |glyph: &Glyph| (Glyph::GOOD.0..=Glyph::DUBIOUS.0).contains(&glyph.0);
    let remarked = old.mark != new.mark;
    let mark = Glyph::from_symbol(&new.mark).filter(|glyph| remarked && is_mark(glyph));
    let kept = notes.glyphs().iter().copied().filter(|glyph| !(remarked && is_mark(glyph)));
    let mut annotated = Notes::default();
    mark.into_iter().chain(kept).for_each(|glyph| annotated.add_glyph(glyph));

    let (text, commands) = (notes.text(), commands(notes));
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    if old.comment == new.comment || text == new.comment {
        notes.comments().for_each(|comment| annotated.add_comment(comment));
    } else if words(&text) == words(&old.comment) {
        annotated.add_comment(format!("{} {commands}", new.comment));
    } else {
        annotated.add_comment(format!("{text}\n\n{} {commands}", new.comment));
    }
    annotated
}

/// Clocks, arrows and other `[%...]` commands.
fn commands(notes: &Notes) -> String {
    let pieces = notes.comments().flat_map(|comment| comment.split_inclusive(']'));
    let commands = pieces.filter_map(|piece| piece.get(piece.rfind("[%")?..));
    commands.filter(|command| command.ends_with(']')).collect::<Vec<_>>().join(" ")
}
