use crate::read;

fn table(heading: &str, players: &[&str], codes: &str) -> Vec<String> {
    let tie_breaks: Vec<_> = codes.split(',').map(|code| code.parse().unwrap()).collect();
    let lines = read(heading, players).crosstable.standings(&tie_breaks).into_iter().map(|line| {
        let values: String = line.tie_breaks.iter().map(|value| format!(" {value}")).collect();
        format!("{}. {}{values}", line.rank, line.points)
    });
    lines.collect()
}

#[test]
fn unplayed_rounds_count_by_the_rules_of_2026() {
    let players = [
        "3 w 1,5 b +,2 w =",
        "4 b 1,3 w 1,1 b =",
        "1 b 0,2 b 0,5 w 1",
        "2 w 0,0000 - H,0000 - Z",
        "0000 - U,1 w -,3 b 0",
    ];
    let expected = [
        "1. 2.5 4.5 3.5 3.25 2 5.5",
        "1. 2.5 4.5 3.5 3.25 2 5.5",
        "3. 1 6 5 1 1 1",
        "5. 0.5 3.5 3 0.25 0 1",
        "4. 1 3 2 1 1 3",
    ];
    assert_eq!(table("", &players, "BH,bh/c1,SB,WIN,PS"), expected);
}

#[test]
fn the_direct_encounter_parts_only_those_whose_games_decide() {
    let players = ["2 w 1,3 b 0", "1 b 0,4 w 1", "4 w 1,1 w 1", "3 b 0,2 b 0"];
    assert_eq!(table("", &players, "DE"), ["2. 1 1", "3. 1 2", "1. 2 0", "4. 0 0"]);
    let strangers = ["3 w 1", "4 b 1", "1 b 0", "2 w 0"];
    assert_eq!(table("", &strangers, "DE"), ["1. 1 0", "1. 1 0", "3. 0 0", "3. 0 0"]);
}

#[test]
fn a_file_may_score_three_for_a_win() {
    let players = ["2 w =", "1 b =", "0000 - U"];
    assert_eq!(table("162  W 3.0    D 1.0", &players, "WIN"), ["2. 1 0", "2. 1 0", "1. 3 1"]);
}
