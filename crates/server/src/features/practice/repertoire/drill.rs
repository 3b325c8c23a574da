//! Cards: each position in which the repertoire has a move of the user's own.

use std::collections::HashMap;

use axum::Json;
use tabiya_coach::repertoire::{Branch, Node};
use tabiya_rules::PositionId;
use tabiya_store::{Memory, RepertoireCard, now};

use super::last_moves;
use crate::Result;
use crate::features::practice::access::Boards;
use crate::games::cards::remember;
use crate::platform::http::{Body, Path, Player};
use crate::protocol::{
    CardTally, DrillMove, LegalMove, MoveAnswer, PlayedMove, PositionView, RepertoireDrill,
    RepertoireQuestion, RepertoireSolution, RepertoireVerdict, StudyRight, read_move,
};

fn answers(node: &Node) -> Vec<String> {
    node.branches.iter().map(|branch| node.position.uci(branch.mv).to_string()).collect()
}

/// A card is new again once the repertoire has given up every move that was learnt for it.
fn memory(cards: &HashMap<PositionId, RepertoireCard>, node: &Node) -> Memory {
    let still_holds =
        |card: &&RepertoireCard| answers(node).iter().any(|it| card.answers.contains(it));
    cards
        .get(&node.position.id())
        .filter(still_holds)
        .map_or_else(Memory::default, |card| card.memory)
}

/// Cards that are being forgotten come before new ones, and of each kind the likeliest first.
pub(super) async fn next(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
) -> Result<Json<RepertoireDrill>> {
    let opened = boards.open(&id, StudyRight::Read).await?;
    let book = boards.book(&opened).await?;
    let (repertoire, forecast) = (&book.repertoire, boards.forecast(&book).await?);
    let stored = boards.store.repertoire_cards(user.id, &id).await?;
    let dropped =
        Vec::from_iter(stored.keys().copied().filter(|&it| repertoire.card(it).is_none()));
    boards.store.forget_repertoire_cards(user.id, &id, &dropped).await?;

    let now = now();
    let cards = forecast.cards.iter().filter_map(|&(id, chance)| {
        repertoire.card(id).map(|node| (node, chance, memory(&stored, node)))
    });
    let (due, later): (Vec<_>, Vec<_>) = cards.partition(|(.., memory)| memory.due_at <= now);
    let cards = CardTally {
        all: (due.len() + later.len()) as u32,
        due: due.len() as u32,
        next_in_ms: later.iter().map(|(.., memory)| memory.due_at - now).min(),
    };
    let first = due.into_iter().min_by_key(|(.., memory)| memory.repetitions == 0);
    let card = first.map(|(node, chance, memory)| {
        let game = repertoire.record(node);
        RepertoireQuestion {
            id: format!("{:x}", node.position.id().0),
            place: book.place(node),
            line: last_moves(&game),
            position: PositionView::of(&node.position, game.moves().last().copied()),
            legal: LegalMove::all(&node.position),
            chance,
            is_new: memory.repetitions == 0,
        }
    });
    Ok(Json(RepertoireDrill { about: opened.about(), cards, card }))
}

/// Only the first answer to a card that is due moves its date. Without `text` the user gives up.
pub(super) async fn answer(
    boards: Boards,
    Player(user): Player,
    Path((id, card)): Path<(String, String)>,
    Body(DrillMove { text }): Body<DrillMove>,
) -> Result<Json<MoveAnswer<RepertoireVerdict>>> {
    let book = boards.book(&boards.open(&id, StudyRight::Read).await?).await?;
    let node =
        u64::from_str_radix(&card, 16).ok().and_then(|it| book.repertoire.card(PositionId(it)));
    let node = node.ok_or(problem!(NotFound, "card-unknown"))?;
    let position = &node.position;
    let tried = match text.map(|text| read_move(position, &text)).transpose() {
        Ok(tried) => tried,
        Err(refusal) => return Ok(Json(MoveAnswer::Refused(refusal.into()))),
    };
    let shown = node.branches.iter().find(|branch| tried.is_none_or(|mv| mv == branch.mv));
    let right = shown.is_some() && tried.is_some();
    let mut memory = memory(&boards.store.repertoire_cards(user.id, &id).await?, node);
    if memory.due_at <= now() {
        memory = remember(memory, right, now());
        let card = RepertoireCard { answers: answers(node), memory };
        boards.store.save_repertoire_card(user.id, &id, position, &card).await?;
    }
    let solution = shown.map(|Branch { mv, comment }| {
        let others = node.branches.iter().filter(|other| other.mv != *mv);
        RepertoireSolution {
            answer: PlayedMove::of(position, *mv, None),
            comment: comment.clone(),
            others: others.map(|other| position.san(other.mv).to_string()).collect(),
        }
    });
    Ok(Json(MoveAnswer::Played(RepertoireVerdict {
        right,
        solution,
        due_in_ms: memory.due_at - now(),
    })))
}
