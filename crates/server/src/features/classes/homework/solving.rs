//! Doing a task of positions. The server keeps how far each has come, and every move tried. A teacher may try it too.

use axum::Json;
use tabiya_store::{ClassId, HomeworkId, Item, ItemWork, TriedMove, UserId};

use super::find_the_move::{Checked, Verdict};
use super::protocol::{HomeworkMove, HomeworkPosition, HomeworkTurn, ItemMark, ItemQuery};
use super::{Classes, Member, find_task};
use crate::Result;
use crate::platform::http::{Body, Path, Query};
use crate::protocol::{LegalMove, MoveAnswer, PlayedMove, read_move};

type Address = (ClassId, HomeworkId, u32);

/// One position of a task, with the pupil's work on all of them.
struct Desk {
    title: String,
    item: Item,
    position: Checked,
    work: Vec<ItemWork>,
}

pub async fn view(
    classes: Classes,
    Member { user, .. }: Member,
    Path(address): Path<Address>,
    Query(ItemQuery { item }): Query<ItemQuery>,
) -> Result<Json<HomeworkPosition>> {
    Ok(Json(Desk::open(&classes, user.id, address, item).await?.view()))
}

pub async fn play(
    classes: Classes,
    Member { user, .. }: Member,
    Path(address): Path<Address>,
    Body(HomeworkMove { item, step, text }): Body<HomeworkMove>,
) -> Result<Json<MoveAnswer<HomeworkTurn>>> {
    let desk = Desk::open(&classes, user.id, address, Some(item)).await?;
    let mut work = desk.work[item as usize];
    let Some(position) =
        desk.position.position(step).filter(|_| work.step == step && !work.finished)
    else {
        return Ok(Json(MoveAnswer::Played(HomeworkTurn { tried: None, now: desk.view() })));
    };
    let tried = match text.map(|text| read_move(position, &text)).transpose() {
        Ok(tried) => {
            tried.map(|mv| (PlayedMove::of(position, mv, None), desk.position.judge(step, mv)))
        }
        Err(refusal) => return Ok(Json(MoveAnswer::Refused(refusal.into()))),
    };
    match &tried {
        None => (work.shown, work.finished) = (true, true),
        Some((_, Verdict::Wrong)) => work.slipped = true,
        Some((_, verdict)) => (work.step, work.finished) = (step + 1, *verdict == Verdict::Solved),
    }
    let tried = tried.map(|(played, verdict)| (played, verdict != Verdict::Wrong));
    let noted =
        tried.as_ref().map(|(it, right)| TriedMove { step, san: it.san.clone(), right: *right });
    classes.store.advance_item(desk.item, step, work, noted.as_ref()).await?;
    let now = Desk::open(&classes, user.id, address, Some(item)).await?.view();
    Ok(Json(MoveAnswer::Played(HomeworkTurn { tried, now })))
}

pub fn mark(work: ItemWork) -> ItemMark {
    match work {
        ItemWork { finished: false, .. } => ItemMark::Open,
        ItemWork { shown: true, .. } => ItemMark::Shown,
        ItemWork { slipped: true, .. } => ItemMark::Slipped,
        _ => ItemMark::Clean,
    }
}

impl Desk {
    async fn open(
        classes: &Classes,
        user: UserId,
        (class, homework, task): Address,
        item: Option<u32>,
    ) -> Result<Self> {
        let (title, _) = find_task(classes, class, homework, task).await?;
        let positions = classes.store.homework_positions(homework, task).await?;
        let begun = classes.store.task_work(homework, user, task).await?;
        let of = |item| begun.get(&item).copied().unwrap_or_default();
        let work = Vec::from_iter((0..positions.len() as u32).map(of));
        let number = item.unwrap_or(work.iter().position(|it| !it.finished).unwrap_or(0) as u32);
        let json = positions.get(number as usize).ok_or(problem!(NotFound, "homework-unknown"))?;
        let item = Item { homework, user, task, number };
        Ok(Self { title, item, position: Checked::from_json(json)?, work })
    }

    fn view(self) -> HomeworkPosition {
        let (Checked { find, line }, work) = (&self.position, self.work[self.item.number as usize]);
        let plies = if work.finished { line.len() } else { 2 * work.step as usize };
        let comments = find.line.iter().take(plies).map(|it| &it.comment);
        let comments = [&find.prompt].into_iter().chain(comments);
        let to_move = self.position.position(work.step).filter(|_| !work.finished);
        HomeworkPosition {
            marks: self.work.iter().copied().map(mark).collect(),
            item: self.item.number,
            step: work.step,
            start: self.position.start(),
            moves: line.iter().take(plies).map(|(it, mv)| PlayedMove::of(it, *mv, None)).collect(),
            legal: to_move.map(LegalMove::all).unwrap_or_default(),
            comments: comments.cloned().collect(),
            title: self.title,
        }
    }
}
