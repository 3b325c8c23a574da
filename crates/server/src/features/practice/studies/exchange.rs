//! PGN into a study and out again. A game is a chapter, and the tags that name it are those that Lichess writes.

use tabiya_pgn::{Game, Line, Notes};
use tabiya_store::{NewChapter, UserId};

use super::{NAME_CHARACTERS, tidy_name};
use crate::Result;
use crate::features::practice::access::{Boards, Opened};
use crate::features::practice::board::Board;
use crate::features::practice::boards::gone;
use crate::features::practice::{ID_LENGTH, import, tree};
use crate::platform::{limits, random, upload};
use crate::protocol::{ChaptersImport, Color, GameRemark, Problem, RepertoireTerms, StudyChapter};

/// Of failures, and of warnings.
const MOST_REMARKS: usize = 500;

/// What overrules a game's own tags.
#[derive(Default)]
pub struct ImportOptions {
    /// Of the first chapter.
    pub name: Option<String>,
    pub orientation: Option<Color>,
}

#[derive(Clone, Copy)]
pub struct ExportOptions {
    pub clocks: bool,
    pub comments: bool,
    pub variations: bool,
    pub orientation: bool,
}

impl ImportOptions {
    pub(super) fn chapter(
        &self,
        game: Game,
        repertoire: Option<RepertoireTerms>,
    ) -> Result<NewChapter> {
        let name = tidy_name(&self.name.clone().unwrap_or_else(|| name_by_tags(&game)))?;
        let is_tagged = |color: &Color| {
            game.tags().get("Orientation").is_some_and(|it| it.eq_ignore_ascii_case(side(*color)))
        };
        let tagged = Color::ALL.into_iter().find(is_tagged);
        let side = repertoire.map(|terms| terms.color).or(self.orientation).or(tagged);
        let board = Board::new(random::text(ID_LENGTH)?, game);
        let board =
            Board { shown: Vec::new(), orientation: side.unwrap_or(board.orientation), ..board };
        Ok(NewChapter { name, record: board.record()? })
    }
}

fn side(color: Color) -> &'static str {
    if color == Color::White { "white" } else { "black" }
}

fn name_by_tags(game: &Game) -> String {
    let tags = tree::listed_tags(game);
    let tag = |name| tags.iter().find(|it| it.0 == name).map(|it| it.1.clone());
    let players = tag("White").zip(tag("Black")).map(|(white, black)| format!("{white} – {black}"));
    let own = game.tags().get("ChapterName").map(str::to_owned);
    let name = own.or(players).or_else(|| tag("Event")).or_else(|| tag("White"));
    name.unwrap_or_default().chars().take(NAME_CHARACTERS).collect()
}

impl ExportOptions {
    pub const WHOLE: Self =
        Self { clocks: true, comments: true, variations: true, orientation: true };

    fn line(self, line: &Line) -> Result<Line> {
        let mut kept = Line::new(*line.start());
        *kept.intro_mut() = self.notes(line.intro());
        for (index, ply) in line.plies().iter().enumerate() {
            match ply.mv() {
                Some(mv) => kept.push(mv)?,
                None => kept.push_pass()?,
            }
            *kept.last_notes_mut() = self.notes(ply.notes());
            for variation in ply.variations().iter().filter(|_| self.variations) {
                kept.add_variation(index, self.line(variation)?)?;
            }
        }
        Ok(kept)
    }

    fn notes(self, notes: &Notes) -> Notes {
        let mut kept = if self.comments { notes.clone() } else { Notes::default() };
        match notes.clock() {
            _ if !self.clocks => kept.remove_clock(),
            Some(left) if !self.comments => kept.set_clock(left),
            _ => {}
        }
        kept
    }
}

impl Boards {
    /// A game that fails is reported, and the others are read all the same.
    pub async fn read_chapters(
        &self,
        opened: &Opened,
        text: String,
        mut options: ImportOptions,
    ) -> Result<(Vec<NewChapter>, ChaptersImport)> {
        let repertoire = opened.study.repertoire;
        options.name.as_deref().map(tidy_name).transpose()?;
        self.compute(move || {
            let (mut chapters, mut report) = (Vec::new(), ChaptersImport::default());
            for (number, game) in (1..).zip(import::games(&text)) {
                let remark =
                    |reason: tabiya_i18n::Message| GameRemark { number, reason: reason.into() };
                let warnings =
                    game.iter().flat_map(Game::warnings).map(upload::warning).map(remark);
                report.warnings.extend(warnings.take(MOST_REMARKS - report.warnings.len()));
                match game
                    .and_then(|game| options.chapter(game, repertoire).map_err(|it| it.message.0))
                {
                    Ok(chapter) => chapters.push(chapter),
                    Err(reason) => report.failures.push(remark(reason)),
                }
                options.name = None;
                if chapters.len() > limits::CHAPTERS_A_STUDY || report.failures.len() > MOST_REMARKS
                {
                    return Err(too_many_chapters());
                }
            }
            require!(chapters.len() + report.failures.len() > 0, Invalid, "board-nothing-found");
            let added =
                |it: &NewChapter| StudyChapter { id: it.record.id.clone(), name: it.name.clone() };
            report.added = chapters.iter().map(added).collect();
            Ok((chapters, report))
        })
        .await
    }

    pub async fn add_chapters(
        &self,
        opened: &Opened,
        author: UserId,
        chapters: &[NewChapter],
    ) -> Result<()> {
        let study = &opened.study;
        // Those that were removed count too, since they can come back.
        if self.store.chapter_entries(&study.id).await?.len() + chapters.len()
            > limits::CHAPTERS_A_STUDY
        {
            return Err(too_many_chapters());
        }
        self.ensure_room(study.owner, 0, chapters.iter().map(|it| it.record.bytes()).sum()).await?;
        self.store.add_chapters(&study.id, author, chapters).await?;
        self.tell_change(&study.id);
        Ok(())
    }

    /// One chapter or all, each followed by two empty lines.
    pub async fn export(
        &self,
        opened: &Opened,
        only: Option<&str>,
        options: ExportOptions,
    ) -> Result<String> {
        let mut entries = self.store.chapter_entries(&opened.study.id).await?;
        entries.retain(|entry| only.map_or(!entry.removed, |id| id == entry.id));
        if entries.is_empty() {
            return Err(gone());
        }
        let mut text = String::new();
        for entry in entries {
            let Some(record) = self.store.chapter(&entry.id).await? else { continue };
            let study = opened.about().name;
            let write = move || {
                let mut game = Board::read(&record)?.exported();
                if !(options.clocks && options.comments && options.variations) {
                    *game.main_line_mut() = options.line(game.main_line())?;
                }
                let tags = game.tags_mut();
                tags.set("StudyName", study);
                tags.remove("ChapterName");
                if !entry.name.is_empty() {
                    tags.set("ChapterName", entry.name);
                }
                if options.orientation || tags.get("Orientation").is_some() {
                    tags.set("Orientation", side(record.orientation));
                }
                Ok(format!("{game}\n\n"))
            };
            text += &self.compute(write).await?;
        }
        Ok(text)
    }
}

fn too_many_chapters() -> Problem {
    problem!(TooLarge, "study-too-many-chapters", limit = limits::CHAPTERS_A_STUDY)
}
