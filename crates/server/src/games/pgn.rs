//! A game as PGN.

use chrono::DateTime;
use tabiya_pgn::{Game, GameResult};
use tabiya_rules::{Cause, Outcome};
use tabiya_store::{Color, EndCause, GameEnd, GameRecord};

use super::Play;
use crate::protocol::PlayerView;

/// The game with its tags and clock times. `to_string` gives its text.
pub fn pgn(record: &GameRecord, play: &Play) -> Game {
    let mut game = Game::from(play.game.record());
    describe_pgn(&mut game, record, play.end);
    game.tags_mut().set_time_control(play.game.clock().map(|clock| clock.control()));
    for (ply, before) in play.game.record().positions().enumerate() {
        if let Some((notes, left)) =
            game.main_line_mut().notes_mut(ply).zip(play.game.time_left_at(ply + 1, before.turn()))
        {
            notes.set_clock(left);
        }
    }
    // No tag can say this, and the draw would pass for an agreed one.
    if play.end.is_some_and(|end| end.cause == EndCause::Resignation && end.winner.is_none()) {
        let why = Outcome::draw(Cause::Resignation).to_string();
        game.main_line_mut().last_notes_mut().add_comment(why);
    }
    game
}

/// Sets the result, and the tags that need no events.
pub fn describe_pgn(game: &mut Game, record: &GameRecord, end: Option<GameEnd>) {
    game.set_result(match end.and_then(|end| end.result_for(Color::White)) {
        Some(tabiya_store::GameResult::Win) => GameResult::WhiteWins,
        Some(tabiya_store::GameResult::Loss) => GameResult::BlackWins,
        Some(tabiya_store::GameResult::Draw) => GameResult::Draw,
        None => GameResult::Unknown,
    });
    let tags = game.tags_mut();
    let began = DateTime::from_timestamp_millis(record.created_at).unwrap_or_default();
    let [date, time] = ["%Y.%m.%d", "%H:%M:%S"].map(|format| began.format(format).to_string());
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
        tags.set(&format!("{color:?}"), player.name.to_string());
        if let Some(rating) = player.rating {
            tags.set(&format!("{color:?}Elo"), rating.to_string());
        }
        if let Some(change) = end.and_then(|end| end.rating_change) {
            tags.set(&format!("{color:?}RatingDiff"), format!("{:+}", change[color]));
        }
    }
    let termination = match end.map(|end| end.cause) {
        None => "Unterminated",
        Some(EndCause::Aborted | EndCause::Abandoned | EndCause::Forfeit) => "Abandoned",
        Some(EndCause::Timeout) => "Time forfeit",
        Some(_) => "Normal",
    };
    tags.set("Termination", termination);
}
