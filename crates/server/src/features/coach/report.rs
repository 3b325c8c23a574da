//! The coach's stored report, in the form that the board shows.

use tabiya_coach::explain::{Arrow, Meaning};
use tabiya_coach::lessons;
use tabiya_coach::review::{self, Evaluation, Fault, Review, ReviewedMove};
use tabiya_rules::{self as rules, Move, Position, Record, Uci};
use tabiya_store::ReviewRecord;

use super::subject::{self, damaged};
use crate::Result;
use crate::protocol::{
    ArrowMeaning, ArrowView, ByColor, ChancePoint, Color, FaultView, Judgement, LegalMove,
    LessonLink, MoveReport, PlayedMove, ReportView, SideReport, Square,
};

/// None until the review is done.
pub fn read(review: &ReviewRecord) -> Result<Option<Review>> {
    review.report.as_deref().map(serde_json::from_str).transpose().map_err(damaged)
}

/// The same for a reader of its explanations, which an earlier version stored in English.
pub fn read_restated(review: &ReviewRecord) -> Result<Option<Review>> {
    let Some(mut report) = read(review)? else { return Ok(None) };
    report.restate(&subject::record(&review.game)?);
    Ok(Some(report))
}

pub fn view(record: &Record, report: &Review, cards: Vec<u32>) -> Result<ReportView> {
    let chances = |(evaluation, white): (Evaluation, f64)| ChancePoint {
        white: (1000.0 * white).round() / 10.0,
        score: evaluation.to_string(),
    };
    let moves = record.positions().zip(record.moves()).zip(&report.moves);
    Ok(ReportView {
        sides: sides(record, report),
        chances: report.evaluations().zip(report.chances()).map(chances).collect(),
        moves: moves
            .map(|((before, &mv), it)| move_report(&before, mv, it))
            .collect::<Result<_>>()?,
        cards,
    })
}

pub fn sides(record: &Record, report: &Review) -> ByColor<SideReport> {
    let first = record.start().turn();
    let accuracy = report.accuracy(first);
    ByColor::from_fn(|color: Color| {
        let color = rules::Color::from(color);
        let count = |judgement| {
            let own = report.moves.iter().skip(usize::from(color != first)).step_by(2);
            own.flat_map(|it| &it.fault).filter(|fault| fault.judgement == judgement).count() as u32
        };
        SideReport {
            accuracy: accuracy[color].map(|percent| percent.round() as u8),
            inaccuracies: count(review::Judgement::Inaccuracy),
            mistakes: count(review::Judgement::Mistake),
            blunders: count(review::Judgement::Blunder),
        }
    })
}

fn move_report(before: &Position, mv: Move, reviewed: &ReviewedMove) -> Result<MoveReport> {
    let best = before.resolve_uci(reviewed.best).ok_or_else(|| damaged("a move is illegal"))?;
    Ok(MoveReport {
        best: LegalMove::of(before, best).into(),
        fault: reviewed.fault.as_ref().map(|it| fault(before, mv, it)),
    })
}

/// `mv` must be legal in `before`.
pub fn fault(before: &Position, mv: Move, fault: &Fault) -> FaultView {
    let explanation = &fault.explanation;
    FaultView {
        judgement: judgement(fault.judgement),
        text: explanation.statement.message().into(),
        arrows: explanation.arrows.iter().map(arrow).collect(),
        missed: explanation.is_of_missed(),
        lesson: explanation.lesson(before).and_then(lesson),
        better: line(*before, &fault.better),
        refutation: line(before.after_unchecked(mv), &fault.refutation),
    }
}

pub fn judgement(judgement: review::Judgement) -> Judgement {
    match judgement {
        review::Judgement::Inaccuracy => Judgement::Inaccuracy,
        review::Judgement::Mistake => Judgement::Mistake,
        review::Judgement::Blunder => Judgement::Blunder,
    }
}

pub fn lesson(id: &str) -> Option<LessonLink> {
    let stage = lessons::stage(id)?;
    Some(LessonLink { id: stage.id.to_owned(), title: stage.title.clone().into() })
}

pub fn arrow(&Arrow { from, to, meaning }: &Arrow) -> ArrowView {
    let meaning = match meaning {
        Meaning::Better => ArrowMeaning::Better,
        Meaning::Reply => ArrowMeaning::Reply,
        Meaning::Attack => ArrowMeaning::Attack,
    };
    ArrowView { from: Square(from), to: Square(to), meaning }
}

fn line(start: Position, ucis: &[Uci]) -> Vec<PlayedMove> {
    let resolve = |position: &mut Position, &uci: &Uci| {
        position.resolve_uci(uci).inspect(|&mv| position.play_unchecked(mv))
    };
    PlayedMove::line(&start, &Vec::from_iter(ucis.iter().scan(start, resolve)))
}
