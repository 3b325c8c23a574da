//! Cards: the position before one of the user's mistakes, to be played better.

use axum::Json;
use tabiya_coach::review::{self, Budget};
use tabiya_rules::{Move, Record};
use tabiya_store::{Card, CardCounts, MistakeId, ReviewId, ReviewRecord, UserId, now};

use super::subject::{self, damaged};
use super::{Coach, report, reviews};
use crate::Result;
use crate::games::cards::remember;
use crate::platform::Work;
use crate::platform::http::{Body, Path, Player, Query};
use crate::protocol::{
    CardTally, DrillCard, DrillMove, DrillQuery, DrillSolution, DrillVerdict, Drills, LegalMove,
    MoveAnswer, PlayedMove, PositionView, Text, read_move,
};

/// A card with its game.
struct Drill {
    card: Card,
    review: ReviewRecord,
    /// The game up to the mistake.
    before: Record,
    mistake: Move,
}

enum Trial {
    Right(Move),
    /// With the reason, if one was proved that does not give the answer away.
    Wrong(Option<Text>),
    GivenUp,
}

pub async fn tally(coach: &Coach, user: UserId) -> Result<CardTally> {
    let CardCounts { all, due, next_at } = coach.store.card_counts(user).await?;
    Ok(CardTally { all, due, next_in_ms: next_at.map(|at| at - now()) })
}

pub async fn next(
    coach: Coach,
    Player(user): Player,
    Query(DrillQuery { first }): Query<DrillQuery>,
) -> Result<Json<Drills>> {
    let cards = tally(&coach, user.id).await?;
    let Some(card) = coach.store.due_card(user.id, first).await? else {
        return Ok(Json(Drills { cards, card: None }));
    };
    let Drill { card, review, before, .. } = Drill::load(&coach, user.id, card).await?;
    let card = DrillCard {
        about: subject::about(&coach, &review).await?,
        ply: card.mistake.ply,
        position: PositionView::of(before.position(), before.moves().last().copied()),
        legal: LegalMove::all(before.position()),
        is_new: card.memory.repetitions == 0,
    };
    Ok(Json(Drills { cards, card: Some(card) }))
}

/// Only the first answer to a card that is due moves its date. Without `text` the user gives up.
pub async fn answer(
    coach: Coach,
    Player(user): Player,
    Path((review, ply)): Path<(ReviewId, u32)>,
    Body(DrillMove { text }): Body<DrillMove>,
) -> Result<Json<MoveAnswer<DrillVerdict>>> {
    let card = coach.store.card(user.id, MistakeId { review, ply }).await?;
    let card = card.ok_or(problem!(NotFound, "card-unknown"))?;
    let drill = Drill::load(&coach, user.id, card).await?;
    reviews::ensure_fair(&coach, &drill.review, &drill.before)?;
    let tried = match text.map(|text| read_move(drill.before.position(), &text)).transpose() {
        Ok(tried) => tried,
        Err(refusal) => return Ok(Json(MoveAnswer::Refused(refusal.into()))),
    };
    let answers = drill.answers()?;
    let &best = answers.first().ok_or_else(|| damaged("a card has no answer"))?;
    let trial = match tried {
        None => Trial::GivenUp,
        Some(mv) if answers.contains(&mv) => Trial::Right(mv),
        Some(mv) if mv == drill.mistake => Trial::Wrong(None),
        Some(mv) => {
            let before = drill.before.clone();
            let searched = coach
                .scheduler
                .run(Work::Advice, user.id, move |turn| weigh(before, best, mv, turn.budget()))
                .await?;
            searched.ok_or(problem!(Unavailable, "server-stopping"))?
        }
    };
    let right = matches!(trial, Trial::Right(_));
    let (solution, reason) = match trial {
        Trial::Right(mv) => (Some(drill.solution(mv, &answers)?), None),
        Trial::GivenUp => (Some(drill.solution(best, &answers)?), None),
        Trial::Wrong(reason) => (None, reason),
    };
    let mut memory = drill.card.memory;
    if memory.due_at <= now() {
        memory = remember(memory, right, now());
        coach.store.reschedule(&drill.card, memory).await?;
    }
    Ok(Json(MoveAnswer::Played(DrillVerdict {
        right,
        repeated: tried == Some(drill.mistake),
        reason,
        solution,
        due_in_ms: memory.due_at - now(),
    })))
}

/// Asks the engine about a move that is not among a card's answers. None if stopped.
fn weigh(mut game: Record, best: Move, tried: Move, budget: Budget) -> Option<Trial> {
    if review::is_as_good(&game, best, tried, budget)? {
        return Some(Trial::Right(tried));
    }
    game.play(tried).ok()?;
    let explanation = review::judge_last_move(&game, budget)?.fault.map(|fault| fault.explanation);
    let telling = explanation.filter(|it| it.cause().is_some() && !it.is_of_missed());
    Some(Trial::Wrong(telling.map(|it| it.statement.message().into())))
}

impl Drill {
    async fn load(coach: &Coach, user: UserId, card: Card) -> Result<Self> {
        let review = reviews::own(coach, user, card.mistake.review).await?;
        let (mut before, ply) = (subject::record(&review.game)?, card.mistake.ply as usize);
        let &mistake = before.moves().get(ply).ok_or_else(|| damaged("a card has no move"))?;
        before.truncate(ply);
        Ok(Self { card, review, before, mistake })
    }

    fn answers(&self) -> Result<Vec<Move>> {
        let read = |uci: &String| self.before.position().parse_uci(uci).map_err(damaged);
        self.card.answers.iter().map(read).collect()
    }

    fn solution(&self, answer: Move, answers: &[Move]) -> Result<DrillSolution> {
        let (position, review) = (self.before.position(), report::read_restated(&self.review)?);
        let fault = review
            .as_ref()
            .and_then(|it| it.moves.get(self.card.mistake.ply as usize)?.fault.as_ref());
        let others = answers.iter().filter(|&&mv| mv != answer);
        Ok(DrillSolution {
            answer: PlayedMove::of(position, answer, None),
            others: others.map(|&mv| position.san(mv).to_string()).collect(),
            played: position.san(self.mistake).to_string(),
            fault: fault.map(|fault| report::fault(position, self.mistake, fault)),
        })
    }
}
