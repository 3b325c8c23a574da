//! Asking the class for a move. No route tells who chose which.

use axum::Json;
use tabiya_rules::Position;
use tabiya_store::{ClassId, GameId, Question, User, Variant, now};

use super::protocol::{
    ClassLesson, OwnQuestion, QuestionAnswer, QuestionRequest, QuestionTally, TeacherLine,
    TeacherLineView,
};
use super::{Classes, LESSON_MS, Teacher, announce, set_paused, view};
use crate::Result;
use crate::games::setup::start_position;
use crate::platform::http::{Body, Path, Player};
use crate::platform::random;
use crate::protocol::{LegalMove, MoveAnswer, PlayedMove, PositionView, read_move};

/// The games are paused first, since their players leave them.
pub async fn ask(
    classes: Classes,
    teacher: Teacher,
    Body(QuestionRequest { fen, variant }): Body<QuestionRequest>,
) -> Result<Json<ClassLesson>> {
    let position = start_position(variant, Some(&fen))?;
    require!(!position.legal_moves().is_empty(), Invalid, "lesson-no-move");
    set_paused(&classes, teacher.class.id, true).await?;
    let question =
        Question { id: random::game_id()?, fen: position.fen(), variant, revealed: false };
    classes.store.set_question(teacher.class.id, Some(&question)).await?;
    announce(classes, teacher).await
}

pub async fn reveal(
    classes: Classes,
    teacher: Teacher,
    Body(revealed): Body<bool>,
) -> Result<Json<ClassLesson>> {
    classes.store.reveal_answers(teacher.class.id, revealed).await?;
    view(classes, teacher).await
}

pub async fn end(classes: Classes, teacher: Teacher) -> Result<Json<ClassLesson>> {
    classes.store.set_question(teacher.class.id, None).await?;
    announce(classes, teacher).await
}

pub async fn tally(classes: &Classes, class: ClassId) -> Result<Option<QuestionTally>> {
    let Some((question, position)) = open(classes, Some(class)).await? else { return Ok(None) };
    let counts = classes.store.answer_counts(question.id).await?;
    let answer = |(uci, count): &(String, i64)| Some((legal(&position, uci)?, *count as u32));
    Ok(Some(QuestionTally {
        position: PositionView::of(&position, None),
        answered: counts.iter().map(|&(_, count)| count as u32).sum(),
        answers: question.revealed.then(|| counts.iter().filter_map(answer).collect()),
    }))
}

pub async fn own(classes: Classes, Player(user): Player) -> Result<Json<Option<OwnQuestion>>> {
    let Some((question, position)) = open(&classes, user.class).await? else {
        return Ok(Json(None));
    };
    let answer = classes.store.own_answer(question.id, user.id).await?;
    Ok(Json(Some(OwnQuestion {
        id: question.id,
        position: PositionView::of(&position, None),
        legal: LegalMove::all(&position),
        answer: answer.and_then(|uci| legal(&position, &uci)),
    })))
}

pub async fn answer(
    classes: Classes,
    Player(User { id: user, class, .. }): Player,
    Path(id): Path<GameId>,
    Body(QuestionAnswer { text }): Body<QuestionAnswer>,
) -> Result<Json<MoveAnswer<LegalMove>>> {
    let asked = open(&classes, class).await?.filter(|(question, _)| question.id == id);
    let (_, position) = asked.ok_or(problem!(NotFound, "lesson-question-over"))?;
    Ok(Json(match read_move(&position, &text) {
        Ok(mv) => {
            let answer = LegalMove::of(&position, mv);
            classes.store.answer_question(id, user, &answer.uci).await?;
            MoveAnswer::Played(answer)
        }
        Err(refusal) => MoveAnswer::Refused(refusal.into()),
    }))
}

/// For the board on which a teacher chooses a position, which is illegal for most of the time that it is set up.
pub async fn line(_: Teacher, Body(line): Body<TeacherLine>) -> Json<MoveAnswer<TeacherLineView>> {
    Json(follow(&line).map_or_else(MoveAnswer::Refused, MoveAnswer::Played))
}

fn follow(line: &TeacherLine) -> Result<TeacherLineView> {
    let start = start_position(Variant::Standard, Some(&line.fen))?;
    let (mut position, mut moves) = (start, Vec::new());
    for text in &line.moves {
        let mv = read_move(&position, text)?;
        moves.push(PlayedMove::of(&position, mv, None));
        position.play_unchecked(mv);
    }
    Ok(TeacherLineView {
        start: PositionView::of(&start, None),
        moves,
        legal: LegalMove::all(&position),
    })
}

async fn open(classes: &Classes, class: Option<ClassId>) -> Result<Option<(Question, Position)>> {
    let Some(class) = class else { return Ok(None) };
    let with_position = |question: Question| {
        start_position(question.variant, Some(&question.fen)).map(|position| (question, position))
    };
    classes.store.question(class, now() - LESSON_MS).await?.map(with_position).transpose()
}

fn legal(position: &Position, uci: &str) -> Option<LegalMove> {
    Some(LegalMove::of(position, position.parse_uci(uci).ok()?))
}
