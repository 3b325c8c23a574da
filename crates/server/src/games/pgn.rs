//! A game as PGN.

use tabiya_pgn::{Game, GameResult, Tags};
use tabiya_rules::{Period, TimeControl};
use tabiya_store::{Color, EndCause, GameRecord};

use super::Play;
use crate::protocol::PlayerView;

/// The game with its tags and clock times. `to_string` gives its text.
pub fn pgn(record: &GameRecord, play: &Play) -> Game {
    let mut game = Game::from(play.game.record());
    game.set_result(match play.end.and_then(|end| end.result_for(Color::White)) {
        Some(tabiya_store::GameResult::Win) => GameResult::WhiteWins,
        Some(tabiya_store::GameResult::Loss) => GameResult::BlackWins,
        Some(tabiya_store::GameResult::Draw) => GameResult::Draw,
        None => GameResult::Unknown,
    });
    describe(game.tags_mut(), record, play);
    for (ply, before) in play.game.record().positions().enumerate() {
        if let Some((notes, left)) =
            game.main_line_mut().notes_mut(ply).zip(play.game.time_left_at(ply + 1, before.turn()))
        {
            notes.set_clock(left);
        }
    }
    game
}

fn describe(tags: &mut Tags, record: &GameRecord, play: &Play) {
    let (date, time) = utc(record.created_at);
    tags.set(
        "Event",
        format!(
            "{} {:?} game",
            if record.terms.rated { "Rated" } else { "Casual" },
            record.terms.speed
        ),
    );
    tags.set("Site", "Tabiya");
    tags.set("Date", &date);
    tags.set("Round", "-");
    tags.set("GameId", record.id.as_str());
    tags.set("UTCDate", date);
    tags.set("UTCTime", time);
    for color in Color::ALL {
        let player = PlayerView::seated(record, color);
        tags.set(&format!("{color:?}"), player.name);
        if let Some(rating) = player.rating {
            tags.set(&format!("{color:?}Elo"), rating.to_string());
        }
        if let Some(change) = play.end.and_then(|end| end.rating_change) {
            tags.set(&format!("{color:?}RatingDiff"), format!("{:+}", change[color]));
        }
    }
    match play
        .game
        .clock()
        .map(|clock| Color::ALL.map(|color| time_control(clock.control(), color)))
    {
        None => tags.set("TimeControl", "-"),
        Some([white, black]) if white == black => tags.set("TimeControl", white),
        Some([white, black]) => {
            tags.set("WhiteTimeControl", white);
            tags.set("BlackTimeControl", black);
        }
    }
    let termination = match play.end.map(|end| end.cause) {
        None => "Unterminated",
        Some(EndCause::Aborted | EndCause::Abandoned) => "Abandoned",
        Some(EndCause::Timeout) => "Time forfeit",
        Some(_) => "Normal",
    };
    tags.set("Termination", termination);
}

/// PGN counts in seconds. It has no way to write a delay, so that follows a `d`, as players write it.
fn time_control(control: &TimeControl, color: Color) -> String {
    let period = |period: &Period| {
        let moves = period.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
        let delay = if period.delay.is_zero() {
            String::new()
        } else {
            format!("d{}", period.delay.as_secs_f64())
        };
        format!("{moves}{}+{}{delay}", period.time.as_secs_f64(), period.increment.as_secs_f64())
    };
    control.periods(color.into()).iter().map(period).collect::<Vec<_>>().join(":")
}

/// The date and time of `millis` since 1970.
fn utc(millis: i64) -> (String, String) {
    let (mut day, second) = (millis.max(0) / 86_400_000, millis.max(0) / 1000 % 86_400);
    let (mut year, mut month) = (1970, 1);
    loop {
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = [31, 28 + i64::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
        if day < length {
            let time = format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
            return (format!("{year}.{month:02}.{:02}", day + 1), time);
        }
        (day, year, month) = (day - length, year + month / 12, month % 12 + 1);
    }
}

#[test]
fn dates_know_leap_years() {
    assert_eq!(utc(1_709_251_199_000), ("2024.02.29".into(), "23:59:59".into()));
    assert_eq!(utc(1_735_689_600_000), ("2025.01.01".into(), "00:00:00".into()));
}
