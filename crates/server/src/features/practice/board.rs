//! A board in memory, from its stored form and back.

use serde::{Deserialize, Serialize};
use tabiya_pgn::{Game, GameResult, Reader, Step};
use tabiya_rules::Record;
use tabiya_store::ChapterRecord;

use super::line::{self};
use super::{MOST_PLIES, tree};
use crate::Result;
use crate::platform::upload;
use crate::protocol::{
    Color, PracticeBoard, PracticeClocks, PracticeEnd, Problem, ProblemKind, TreeNode, UnsavedBoard,
};

const MOST_MEGABYTES: usize = 2;

#[derive(Clone)]
pub(super) struct Board {
    pub id: String,
    pub revision: u32,
    pub game: Game,
    pub session: Session,
    pub shown: Vec<Step>,
    pub orientation: Color,
}

/// All that PGN has no place for. Stored as JSON for good: add fields with defaults, and rename none.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Session {
    pub clocks: Option<PracticeClocks>,
    pub ended: Option<PracticeEnd>,
    pub undo: Option<Earlier>,
    /// The number of each tab's last edit, the latest first.
    pub tabs: Vec<(String, u32)>,
}

/// A board before a takeback.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Earlier {
    pub pgn: String,
    pub shown: String,
    pub clocks: Option<PracticeClocks>,
    pub ended: Option<PracticeEnd>,
}

impl Board {
    /// At the end of the game, and from the side that moves first.
    pub fn new(id: String, game: Game) -> Self {
        let (shown, orientation) = (tree::main_path(&game), game.start().turn().into());
        Self { id, revision: 0, game, session: Session::default(), shown, orientation }
    }

    pub fn read(record: &ChapterRecord) -> Result<Self> {
        let mut session: Session =
            serde_json::from_str(&record.session).map_err(Problem::unreadable)?;
        session.ended.iter_mut().for_each(|end| line::reword(&mut end.ending));
        Ok(Self {
            id: record.id.clone(),
            revision: record.revision,
            game: read_game(&record.pgn)?,
            session,
            shown: read_path(&record.shown)?,
            orientation: record.orientation,
        })
    }

    /// Refuses a board that is too large, or that could not be read again.
    pub fn record(&self) -> Result<ChapterRecord> {
        tree::check_size(&self.game)?;
        let pgn = self.game.to_string();
        let fits = pgn.len() <= MOST_MEGABYTES << 20;
        require!(fits, TooLarge, "board-too-large", limit = MOST_MEGABYTES);
        read_game(&pgn)?;
        // One that edits have emptied is listed, or it could never be deleted.
        let is_listed = self.revision > 0 || !tree::is_empty(&self.game);
        let summary = is_listed.then(|| serde_json::to_string(&tree::summary(&self.game)));
        Ok(ChapterRecord {
            id: self.id.clone(),
            revision: self.revision,
            pgn,
            session: serde_json::to_string(&self.session).map_err(Problem::failed)?,
            summary: summary.transpose().map_err(Problem::failed)?,
            shown: path_text(&self.shown),
            orientation: self.orientation,
        })
    }

    /// `known` are the nodes that the tab has.
    pub fn view(&self, known: &[TreeNode]) -> Result<PracticeBoard> {
        let mut tree = tree::view(&self.game);
        let shown = &self.shown[..tree::follow(&tree.nodes, &self.shown).len()];
        let known_nodes =
            known.iter().zip(&tree.nodes).take_while(|(old, new)| tree::is_same(old, new)).count();
        tree.nodes.drain(..known_nodes);
        Ok(PracticeBoard {
            id: self.id.clone(),
            revision: self.revision,
            study: None,
            tree,
            known_nodes,
            pgn: self.exported().to_string(),
            shown: path_text(shown),
            situation: line::situation(&self.replay(&moves_of(shown))?),
            orientation: self.orientation,
            clocks: self.session.clocks.clone(),
            ended: self.session.ended.clone(),
            undoable: self.session.undo.is_some(),
            summary: (!tree::is_empty(&self.game)).then(|| tree::summary(&self.game)),
            unsaved: None,
        })
    }

    /// The game after `moves`, which are in UCI.
    pub fn replay(&self, moves: &[String]) -> Result<Record> {
        line::replay_from(*self.game.start(), moves)
    }

    /// A result that the last position shows is not stored, so that it goes with that position.
    pub fn exported(&self) -> Game {
        let mut game = self.game.clone();
        if game.result() == GameResult::Unknown {
            game.set_result(game.record().ok().and_then(|record| record.outcome()).into());
        }
        game
    }
}

pub(super) fn unsaved(record: ChapterRecord) -> UnsavedBoard {
    UnsavedBoard { pgn: record.pgn, session: record.session }
}

pub(super) fn read_game(pgn: &str) -> Result<Game> {
    let game = Reader::new(pgn.as_bytes()).next().ok_or(problem!(Invalid, "board-no-game"))?;
    let game = game.map_err(|error| Problem::new(ProblemKind::Invalid, upload::fault(error)))?;
    tree::check_size(&game)?;
    Ok(game)
}

pub(super) fn read_path(text: &str) -> Result<Vec<Step>> {
    let path: Option<Vec<Step>> = text.split_whitespace().map(Step::parse).collect();
    path.filter(|path| path.len() <= MOST_PLIES)
        .ok_or_else(|| problem!(Invalid, "board-path-form", limit = MOST_PLIES))
}

pub(super) fn path_text(path: &[Step]) -> String {
    Vec::from_iter(path.iter().map(Step::to_string)).join(" ")
}

/// In UCI, whichever twins the path leads through.
pub(super) fn moves_of(path: &[Step]) -> Vec<String> {
    path.iter().map(|&step| Step { twin: 0, ..step }.to_string()).collect()
}
