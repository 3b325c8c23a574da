//! Random evenings, on which the organiser tries anything at any time but pairing by hand.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use tabiya_tournament::Decision::*;
use tabiya_tournament::{
    Absence, Change, Decision, Detour, EntrantId, Event, Format, Report as TrfReport, Score,
    Tournament, Trf,
};

use crate::evening::{Evening, settings};

const PLAYED: [Score; 3] = [Score::WhiteWins, Score::Draw, Score::BlackWins];
const UNPLAYED: [Score; 3] = [Score::WhiteByForfeit, Score::BlackByForfeit, Score::BothAbsent];

fn any_score(rng: &mut Rng) -> Score {
    (if rng.u8(..12) == 0 { UNPLAYED } else { PLAYED })[rng.usize(..3)]
}

fn any_decision(evening: &Evening, rng: &mut Rng) -> Decision {
    let [player, other] = [(); 2].map(|()| rng.u16(0..=evening.next_entrant()));
    let absences = [None, Some(Absence::Zero), Some(Absence::Half), Some(Absence::Full)];
    match rng.u8(..16) {
        0..2 => Withdraw { player },
        2..4 => Join { player },
        4..7 => Excuse { player, round: rng.usize(..10), absence: absences[rng.usize(..4)] },
        7 => KeepApart { players: vec![player, other] },
        8 => Rename { player, name: None, rating: Some(rng.u16(1000..2800)) },
        9 => Undo { round: evening.rounds.len() },
        _ => SetScore { pairing: rng.u32(..60), score: Some(any_score(rng)) },
    }
}

/// Calls `inspect` with each round as it has been paired.
fn run(format: Format, seed: u64, mut inspect: impl FnMut(&Evening)) -> Evening {
    let mut rng = Rng::with_seed(seed);
    let mut evening = Evening::new(settings(format), rng.u16(4..24));
    for _ in 0..60 {
        for _ in 0..rng.u8(..4) {
            let (before, decision) =
                (Tournament::clone(&evening), any_decision(&evening, &mut rng));
            assert!(evening.decide(decision).is_ok() || *evening == before);
        }
        if rng.u8(..5) == 0 {
            let (name, rating) = (Some(format!("Zoë {}", evening.events)), rng.u16(1000..2800));
            drop(evening.decide(Change::Entered {
                name,
                rating: Some(rating),
                has_account: false,
            }));
        }
        if evening.pair(&[]).is_ok() && !evening.is_deadlocked {
            inspect(&evening);
            evening.start().unwrap();
            evening.score(|_| any_score(&mut rng));
        }
    }
    evening
}

fn swiss(seed: u64, inspect: impl FnMut(&Evening)) -> Evening {
    run(Format::Swiss { rounds: 3 + seed as usize % 7 }, seed, inspect)
}

#[test]
fn nobody_meets_twice_and_the_absolute_colour_rules_hold() {
    let mut rounds = 0;
    for seed in 0..100 {
        swiss(seed, |evening| {
            rounds += 1;
            let (draft, past) = evening.rounds.split_last().unwrap();
            let (mut met, mut colors) = (HashSet::new(), HashMap::<EntrantId, Vec<i32>>::new());
            let games =
                past.iter().flat_map(|it| &it.pairings).filter(|it| it.score.unwrap().is_played());
            for [white, black] in games.map(|it| it.players) {
                met.extend([[white, black], [black, white]]);
                colors.entry(white).or_default().push(1);
                colors.entry(black).or_default().push(-1);
            }
            let is_last = evening.rounds.len() == evening.rounds_planned();
            for players in draft.pairings.iter().map(|it| it.players) {
                assert!(!met.contains(&players), "seed {seed}");
                assert!(
                    !evening.kept_apart.iter().any(|it| players.iter().all(|p| it.contains(p)))
                );
                let is_topscorer = |&it| is_last && 2.0 * evening.points(it) > past.len() as f64;
                for (player, color) in players.into_iter().zip([1, -1]) {
                    let before = colors.get(&player).cloned().unwrap_or_default();
                    let lead: i32 = before.iter().sum();
                    // A correction can leave a history in which either colour breaks a rule.
                    let is_thrice = before.ends_with(&[color, color]) && lead * color > -2;
                    let is_fair = lead * color < 2 && !is_thrice;
                    assert!(is_fair || players.iter().any(is_topscorer), "seed {seed}");
                }
            }
            for entrant in &evening.entrants {
                let boards = draft.pairings.iter().filter(|it| it.players.contains(&entrant.id));
                let seats = boards.count() + usize::from(draft.byes.contains(&entrant.id));
                assert_eq!(seats, usize::from(entrant.is_present(evening.rounds.len())));
            }
        });
    }
    assert!(rounds > 1000, "{rounds}");
}

#[test]
fn points_add_up_and_the_record_gives_the_same_tournament() {
    for seed in 0..100 {
        let is_swiss = seed % 4 > 0;
        let evening = match is_swiss {
            true => swiss(seed, |_| ()),
            false => run(Format::RoundRobin { double: seed % 8 == 0 }, seed, |_| ()),
        };
        let (mut given, standings) = (0.0, evening.standings());
        for (round, number) in evening.rounds.iter().zip(1..) {
            let games = round.pairings.iter().filter(|it| it.score != Some(Score::BothAbsent));
            given += (games.count() + round.byes.len() * usize::from(is_swiss)) as f64;
            let away = evening.ranking().into_iter().filter(|it| !round.seats(it.id));
            given += away
                .filter_map(|it| it.absences.get(&number))
                .map(|&it| it as u8 as f64 / 2.0)
                .sum::<f64>();
        }
        assert_eq!(
            standings.iter().map(|it| f64::from(it.points)).sum::<f64>(),
            given,
            "seed {seed}"
        );

        let json = serde_json::to_string(&evening.record).unwrap();
        let events: Vec<Event> = serde_json::from_str(&json).unwrap();
        assert_eq!(Tournament::fold(events).as_ref(), Some(&*evening));
    }
}

#[test]
fn the_exported_file_gives_the_same_round_and_standings() {
    for seed in 0..20 {
        swiss(seed, |evening| {
            let (crosstable, tie_breaks) = (&evening.crosstable(), evening.settings.tie_breaks());
            let describe = &|id| ("Zoë ".repeat(id as usize), Some(1500));
            let report = TrfReport {
                name: "Club",
                dates: None,
                clock: None,
                crosstable,
                tie_breaks,
                describe,
            };
            let read: Trf = report.to_string().parse().unwrap();
            let id = |number: u16| crosstable.players[usize::from(number) - 1].number;
            let boards = read.crosstable.pair_next_round().unwrap().boards;
            assert_eq!(
                Vec::from_iter(boards.iter().map(|it| [it.white, it.black].map(id))),
                evening.boards()
            );
            let standings = evening.standings();
            for mut line in read.crosstable.standings(&read.tie_breaks().unwrap()) {
                line.player = id(line.player);
                assert!(standings.contains(&line), "seed {seed}");
            }
        });
    }
}

#[test]
fn every_board_is_explained_and_nearly_all_by_one_cause() {
    let (mut boards, mut vague) = (0, 0);
    for seed in 0..100 {
        swiss(seed, |evening| {
            for pairing in &evening.draft().unwrap().pairings {
                let expected = evening.explain(pairing.id).unwrap().expected;
                assert!(expected.is_none_or(|it| !pairing.players.contains(&it.opponent)));
                boards += 1;
                vague +=
                    usize::from(expected.is_some_and(|it| it.detour == Detour::BetterForGroup));
            }
        });
    }
    assert!(vague * 50 < boards, "{vague} of {boards}");
}

#[test]
fn every_deadlock_has_a_cause_and_a_way_out() {
    let (mut rng, mut taken) = (Rng::with_seed(1), HashSet::new());
    for players in (0..70).map(|event| 3 + event % 7) {
        let mut evening = Evening::swiss(players, 12);
        evening.decide(KeepApart { players: vec![1, 3] }).unwrap();
        for _ in 0..12 {
            evening.pair(&[]).unwrap();
            if evening.is_deadlocked {
                let deadlock = evening.crosstable().deadlock().unwrap();
                let way = rng.choice(&deadlock.ways_out).unwrap();
                evening.pair(&way.waived).unwrap();
                assert!(!deadlock.causes.is_empty() && !way.breaches.is_empty());
                assert_eq!(evening.breaches(), way.breaches);
                taken.insert(format!("{:?}", way.waived));
            }
            evening.start().unwrap();
            evening.score(|_| any_score(&mut rng));
        }
    }
    assert_eq!(taken.len(), 5, "each rule alone, and all together");
}
