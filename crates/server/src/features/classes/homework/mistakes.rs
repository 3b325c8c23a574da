//! What a class is getting wrong, from the reviews that its games get by themselves.

use axum::Json;
use tabiya_coach::lessons;
use tabiya_coach::motifs::Motif;
use tabiya_store::{ClassMistake, MistakeKind, SharedMistakes, now};

use super::find_the_move::FindTheMove;
use super::protocol::{ClassMistakes, MistakeQuery, RankedMistake, SolvedPosition};
use super::{Classes, Teacher};
use crate::Result;
use crate::games::setup::start_position;
use crate::platform::http::Query;
use crate::protocol::LessonLink;

/// Two printed pages.
const POSITIONS: u32 = 12;

impl MistakeQuery {
    fn since(&self) -> i64 {
        now() - i64::from(self.days) * 86_400_000
    }
}

pub async fn ranking(
    classes: Classes,
    Teacher { class, .. }: Teacher,
    Query(query): Query<MistakeQuery>,
) -> Result<Json<ClassMistakes>> {
    let (reviews, shared) = tokio::try_join!(
        classes.store.class_review_counts(class.id, query.since()),
        classes.store.shared_mistakes(class.id, query.since()),
    )?;
    let ranked = |SharedMistakes { kind, count, pupils, cost }| {
        let motif = kind.motif.as_deref().and_then(Motif::from_theme);
        let stage = motif.and_then(Motif::lesson).and_then(lessons::stage);
        let lesson =
            stage.map(|it| LessonLink { id: it.id.to_owned(), title: it.title.clone().into() });
        RankedMistake {
            title: motif.map(|it| it.title().into()),
            kind,
            lesson,
            count,
            pupils,
            cost,
        }
    };

    Ok(Json(ClassMistakes { reviews, kinds: shared.into_iter().map(ranked).collect() }))
}

/// They name no pupil, since the class will see them.
pub async fn positions(
    classes: Classes,
    Teacher { class, .. }: Teacher,
    Query(query): Query<MistakeQuery>,
) -> Result<Json<Vec<SolvedPosition>>> {
    let since = query.since();
    let kind = MistakeKind { motif: query.motif, missed: query.missed.unwrap_or_default() };
    let found = classes.store.class_mistakes(class.id, since, &kind, POSITIONS).await?;
    require!(!found.is_empty(), NotFound, "homework-no-clear-mistakes");
    found.into_iter().map(position).collect::<Result<_>>().map(Json)
}

fn position(ClassMistake { game, ply, answers }: ClassMistake) -> Result<SolvedPosition> {
    let (mut position, mut before) = (start_position(game.variant, Some(&game.fen))?, None);
    let mut moves = game.moves.split_whitespace();
    for uci in moves.by_ref().take(ply) {
        let mv = position.parse_uci(uci)?;
        before = Some((position, mv));
        position.play_unchecked(mv);
    }
    let mut answers = answers.split_whitespace();
    let best = position.parse_uci(answers.next().unwrap_or_default())?;
    let mut find = FindTheMove::of(&position, before.as_ref().map(|(it, mv)| (it, *mv)), &[best]);
    find.line[0].also = answers.map(str::to_owned).collect();
    find.mistake = moves.next().map(str::to_owned);
    Ok(find.check()?.solved())
}
