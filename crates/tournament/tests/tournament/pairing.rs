use std::collections::HashSet;

use fastrand::Rng;
use tabiya_rules::Color;
use tabiya_tournament::{
    Board, Crosstable, Entry, Outcome, PairingError, Player, Points, Round, System,
};

use crate::read;

fn pairs(round: &Round) -> String {
    let boards: Vec<_> =
        round.boards.iter().map(|it| format!("{}-{}", it.white, it.black)).collect();
    boards.join(" ")
}

fn new_event(system: System, players: u16, rounds: usize) -> Crosstable {
    let players = (1..=players).map(Player::numbered).collect();
    Crosstable { system, players, rounds: Some(rounds), ..Crosstable::default() }
}

/// Enters random results, of which some are forfeits.
fn play(table: &mut Crosstable, round: &Round, forfeits: f32, rng: &mut Rng) {
    let index = table.rounds_paired();
    let mut set =
        |number: u16, entry| table.players[usize::from(number) - 1].set_entry(index, entry);
    for &Board { white, black } in &round.boards {
        let (pick, is_forfeit) = (rng.usize(..3), rng.f32() < forfeits);
        for (player, opponent, color, pick) in
            [(white, black, Color::White, pick), (black, white, Color::Black, 2 - pick)]
        {
            let outcome = [Outcome::Win, Outcome::Draw, Outcome::Loss][pick];
            let forfeit = Entry::Forfeit { opponent: Some(opponent), is_won: pick == 0 };
            set(
                player,
                if is_forfeit { forfeit } else { Entry::Game { opponent, color, outcome } },
            );
        }
    }
    round.bye.into_iter().for_each(|player| set(player, Entry::PairingBye));
}

fn colors(player: &Player) -> Vec<i32> {
    let color = |entry: &Entry| match entry {
        Entry::Game { color, .. } => Some(color.pick(1, -1)),
        _ => None,
    };
    player.entries.iter().flatten().filter_map(color).collect()
}

#[test]
fn random_events_keep_the_absolute_rules() {
    let mut rng = Rng::with_seed(1);
    for size in (12..80).chain([301]) {
        let mut table = new_event(System::Swiss, size, 7);
        for index in 0..6 {
            if rng.bool() {
                table.players.push(Player::numbered(table.players.len() as u16 + 1));
            }
            let absent = rng.usize(..table.players.len());
            table.players[absent].set_entry(index, Entry::Absent(Outcome::Draw));
            let round = table.pair_next_round().unwrap();
            assert_eq!(2 * round.boards.len() + round.bye.iter().len(), table.players.len() - 1);
            play(&mut table, &round, 0.05, &mut rng);
            assert_eq!(table.players[absent].entry(index), Some(Entry::Absent(Outcome::Draw)));
        }
        for player in &table.players {
            let (entries, colors) = (player.entries.iter().flatten(), colors(player));
            let met = entries
                .clone()
                .filter(|it| matches!(it, Entry::Game { .. }))
                .map(|it| it.opponent());
            assert_eq!(met.collect::<HashSet<_>>().len(), colors.len());
            assert!(entries.filter(|&&entry| entry == Entry::PairingBye).count() < 2);
            assert!(colors.iter().sum::<i32>().abs() < 3);
            assert!(colors.windows(3).all(|three| three.iter().sum::<i32>().abs() < 3));
        }
        let entries = table.players.iter().flat_map(|player| player.entries.iter().flatten());
        let given: Points = entries.map(|entry| entry.points(&table.scoring)).sum();
        assert_eq!(table.standings(&[]).iter().map(|line| line.points).sum::<Points>(), given);
    }
}

#[test]
fn winners_meet_winners_with_the_colours_they_are_due() {
    let players = ["5 w 1", "6 b 1", "7 w 1", "8 b 1", "1 b 0", "2 w 0", "3 b 0", "4 w 0"];
    assert_eq!(
        pairs(&read("XXR 5", &players).crosstable.pair_next_round().unwrap()),
        "4-1 2-3 5-8 7-6"
    );
}

#[test]
fn absences_and_players_kept_apart_are_obeyed() {
    let round = |heading| read(heading, &[""; 5]).crosstable.pair_next_round().unwrap();
    assert_eq!(pairs(&round("152 B\nXXZ 2")), "4-1 3-5");
    assert_eq!(pairs(&round("240 H 001 0005\nXXP 1 3")), "1-4 3-2");
    assert_eq!(pairs(&round("240 Z 1 5\n260 2 3 1 3")), "1-3 4-2");
}

#[test]
fn a_round_that_cannot_be_paired_says_who_is_left() {
    let error = read("XXP 1 2 3", &[""; 4]).crosstable.pair_next_round().unwrap_err();
    assert!(
        matches!(&error, PairingError::Impossible { round: 1, left_over } if left_over.len() == 2)
    );
    let finished = read("142 1", &["2 w 1", "1 b 0"]).crosstable.pair_next_round();
    assert_eq!(finished, Err(PairingError::Finished(1)));
}

#[test]
fn a_round_robin_follows_bergers_tables() {
    let mut table = new_event(System::RoundRobin, 6, 5);
    for expected in ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"] {
        let round = table.pair_next_round().unwrap();
        assert_eq!(pairs(&round), expected);
        play(&mut table, &round, 0.0, &mut Rng::with_seed(1));
    }
}

#[test]
fn a_double_round_robin_gives_each_pair_both_colours_and_nobody_three_running() {
    for size in 2..=15u16 {
        let rounds = 2 * (usize::from(size).next_multiple_of(2) - 1);
        let (mut table, mut games) = (new_event(System::RoundRobin, size, rounds), HashSet::new());
        while let Ok(round) = table.pair_next_round() {
            assert!(round.boards.iter().all(|board| games.insert((board.white, board.black))));
            play(&mut table, &round, 0.0, &mut Rng::with_seed(1));
        }
        assert_eq!(games.len(), usize::from(size * (size - 1)));
        for colors in table.players.iter().map(colors).filter(|_| size > 4) {
            assert!(colors.windows(3).all(|three| three.iter().sum::<i32>().abs() < 3), "{size}");
        }
    }
}
