//! Those who wait are matched with players near them in rank and rating.

use std::collections::{HashMap, HashSet};

use integer_blossom::max_weight_matching;

use crate::{Board, Entrant, EntrantId, Tournament};

/// The matching is cubic, and nobody's best opponent is further off than this.
const MATCHED_AT_ONCE: usize = 100;
/// What one place in the ranking weighs in rating points, at the top and at the bottom.
const RANK_WEIGHTS: [i64; 2] = [2000, 300];

#[derive(Clone, Copy, Default)]
struct Waiting {
    id: EntrantId,
    rank: i64,
    rating: i64,
    last_opponent: Option<EntrantId>,
    /// Whites less Blacks, and then whether the last game was with White.
    whiteness: (i32, bool),
    /// The id of the last pairing, so the lowest has waited longest.
    last_pairing: i64,
}

fn is_active(entrant: &Entrant) -> bool {
    entrant.has_joined && entrant.withdrawn_by.is_none()
}

/// Those who take part and have no game, whether or not they have rested.
pub fn idle(arena: &Tournament) -> Vec<&Entrant> {
    let playing = arena.open_games().filter_map(|(_, pairing)| pairing);
    let busy: HashSet<EntrantId> = playing.flat_map(|pairing| pairing.players).collect();
    arena.entrants.iter().filter(|it| is_active(it) && !busy.contains(&it.id)).collect()
}

pub fn pair(arena: &Tournament, now: i64) -> Vec<Board> {
    let rested = idle(arena).into_iter().filter(|it| it.rests_until <= now);
    let mut waiting: HashMap<EntrantId, Waiting> =
        rested.map(|it| (it.id, Waiting::default())).collect();
    for pairing in arena.rounds.iter().flat_map(|round| &round.pairings) {
        let [white, black] = pairing.players;
        for (own, opponent, lean) in [(white, black, 1), (black, white, -1)] {
            if let Some(player) = waiting.get_mut(&own) {
                player.whiteness = (player.whiteness.0 + lean, lean > 0);
                (player.last_opponent, player.last_pairing) = (Some(opponent), pairing.id.into());
            }
        }
    }
    let lines = arena.arena_standings();
    let ranked = lines.iter().filter_map(|line| {
        let (id, rank) = (line.player, line.rank as i64);
        Some(Waiting { id, rank, rating: arena.rating_of(id).into(), ..*waiting.get(&id)? })
    });
    let may_repeat = arena.entrants.iter().filter(|it| is_active(it)).count() == 2;
    let (mut boards, mut left) = (Vec::new(), Vec::new());
    for group in ranked.collect::<Vec<_>>().chunks(MATCHED_AT_ONCE) {
        left.extend_from_slice(group);
        left = match_up(&left, lines.len() as i64, may_repeat, &mut boards);
    }
    boards
}

/// As many games as can be, then for those who have waited longest, then the closest. Returns who is left.
fn match_up(
    players: &[Waiting],
    field: i64,
    may_repeat: bool,
    boards: &mut Vec<Board>,
) -> Vec<Waiting> {
    let count = players.len();
    let turn = |own: &Waiting| {
        players.iter().filter(|it| it.last_pairing > own.last_pairing).count() as i64
    };
    let turns: Vec<i64> = players.iter().map(turn).collect();
    let mut weights = vec![0_i64; count * count];
    for (upper, lower) in (0..count).flat_map(|lower| (0..lower).map(move |upper| (upper, lower))) {
        let (one, other) = (&players[upper], &players[lower]);
        if may_repeat || one.last_opponent != Some(other.id) && other.last_opponent != Some(one.id)
        {
            let [top, bottom] = RANK_WEIGHTS;
            let rank_weight = bottom + (top - bottom) * (field - one.rank) / field;
            let gap = (other.rank - one.rank) * rank_weight + (one.rating - other.rating).abs();
            weights[upper * count + lower] =
                (1 << 52) + ((turns[upper] + turns[lower]) << 32) - gap;
        }
    }
    let mut left = Vec::new();
    for (place, mate) in max_weight_matching(&weights, count).into_iter().enumerate() {
        match mate.map(|mate| (players[place], players[mate])) {
            None => left.push(players[place]),
            Some((one, other)) if (one.whiteness, other.rank) < (other.whiteness, one.rank) => {
                boards.push(Board { white: one.id, black: other.id });
            }
            Some(_) => {}
        }
    }
    left
}
