//! A repertoire as it was last worked out from its chapters. Each card of a drill would otherwise read them all again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tabiya_coach::repertoire::{Forecast, Node, Opponents, Repertoire};
use tabiya_library::Book as Games;
use tabiya_rules::Record;
use tabiya_store::ChapterEntry;
use tokio::sync::OnceCell;

use crate::features::practice::access::{Boards, Opened};
use crate::features::practice::board::{path_text, read_game};
use crate::platform::{Turn, Work, limits};
use crate::protocol::{RepertoireTerms, StudyPlace};
use crate::{Result, lock};

const REMEMBERED_PLIES: usize = 2 * limits::REPERTOIRE_PLIES;

/// By study.
#[derive(Default)]
pub struct Books(Mutex<HashMap<String, Arc<Book>>>);

pub(super) struct Book {
    pub repertoire: Repertoire,
    study: String,
    terms: RepertoireTerms,
    chapters: Vec<ChapterEntry>,
    forecast: OnceCell<Forecast>,
}

impl Book {
    pub fn place(&self, node: &Node) -> StudyPlace {
        let (study, chapter) = (self.study.clone(), self.chapters[node.chapter].id.clone());
        StudyPlace { study, chapter, path: path_text(&self.repertoire.path(node)) }
    }
}

impl Boards {
    pub(super) async fn book(&self, opened: &Opened) -> Result<Arc<Book>> {
        let study = opened.study.id.clone();
        let terms = opened.study.repertoire.ok_or(problem!(Conflict, "study-no-repertoire"))?;
        let mut chapters = self.store.chapter_entries(&study).await?;
        chapters.retain(|chapter| !chapter.removed);
        let known = lock(&self.books.0).get(&study).cloned();
        if let Some(book) = known.filter(|it| it.terms == terms && it.chapters == chapters) {
            return Ok(book);
        }
        let (mut repertoire, limit) =
            (Repertoire::new(terms.color.into()), limits::REPERTOIRE_PLIES);
        for chapter in &chapters {
            let record =
                self.store.chapter(&chapter.id).await?.ok_or(tabiya_store::Error::Conflict)?;
            let add = move || {
                repertoire.add_chapter(&read_game(&record.pgn)?);
                Ok(repertoire)
            };
            repertoire = self.compute(add).await?;
            require!(repertoire.size() <= limit, TooLarge, "study-repertoire-too-large", limit);
        }
        let book = Arc::new(Book { repertoire, study, terms, chapters, forecast: OnceCell::new() });
        let mut books = lock(&self.books.0);
        let weight = |book: &Arc<Book>| book.repertoire.size() + book.chapters.len();
        if books.values().map(weight).sum::<usize>() > REMEMBERED_PLIES {
            books.clear();
        }
        books.insert(book.study.clone(), Arc::clone(&book));
        Ok(book)
    }

    pub(super) async fn forecast<'a>(&self, book: &'a Arc<Book>) -> Result<&'a Forecast> {
        let own = Arc::clone(book);
        let work = move |_: &Turn| {
            let mut opponents = Opponents::rated(own.terms.rating);
            own.repertoire.forecast(|game: &Record| {
                let played = Games::Amateurs.explore(game.position()).moves;
                let counts = Vec::from_iter(played.iter().map(|it| (it.mv, it.counts.games())));
                opponents.replies(game, &counts)
            })
        };
        book.forecast
            .get_or_try_init(|| self.scheduler.run(Work::Analysis, self.caller.party(), work))
            .await
    }
}
