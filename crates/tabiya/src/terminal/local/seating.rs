//! Setting a table up for a new game or a loaded one.

use anyhow::Result;
use tabiya_i18n::Language;
use tabiya_rules::{ByColor, Clock, Color, Game, Variant};

use super::{Computer, LocalTable, Plan, Seat, Start, Stopwatch, Wishes};
use crate::language::word;
use crate::terminal::saving::{Saved, Scoresheet, Shelf};
use crate::terminal::table::{News, Table, Tone};
use crate::terminal::text::{UNNAMED_PLAYER, player_name};

impl LocalTable {
    pub fn new(wishes: Wishes, plan: Plan) -> Result<LocalTable> {
        let mut game = Game::from_record(plan.start.record());
        if let Some(control) = &plan.control {
            game = game.with_clock(Clock::new(control.clone()));
        }
        let shelf = Shelf::new(wishes.save.as_deref(), None)?;
        let computers = seat_computers(&plan.seats, &game)?;
        let names = ByColor::from_fn(|color| match (&computers[color], &computers[!color]) {
            (Some(computer), _) => Language::ENGLISH.word(&computer.name),
            (None, Some(_)) => UNNAMED_PLAYER.into(),
            (None, None) => color.to_string(),
        });
        let sheet = Scoresheet::new(game.record(), "Casual game", &names, plan.control.as_ref());
        Ok(LocalTable::assemble(wishes, plan, game, computers, sheet, shelf))
    }

    pub fn load(wishes: Wishes, saved: Saved) -> Result<LocalTable> {
        let plan = plan_for(&saved, &wishes);
        let game = saved.game(plan.control.as_ref())?;
        let shelf = Shelf::new(wishes.save.as_deref(), Some(&saved))?;
        let computers = seat_computers(&plan.seats, &game)?;
        let untimed_plies = saved.untimed_plies(plan.control.as_ref());
        let sheet = Scoresheet::continuing(saved.pgn.clone(), untimed_plies);
        let mut table = LocalTable::assemble(wishes, plan, game, computers, sheet, shelf);
        table.is_kept = saved.is_ours() && table.shelf.path().is_some();
        table.tell(&saved.description);
        table.news.extend(saved.warning.iter().map(|warning| Tone::Warning.news(warning)));
        for color in Color::ALL {
            if saved.seat(color) == Some(Err(())) && table.wishes.seats[color].is_none() {
                let (flag, name) = (format!("--{}", color.name()), table.name(color));
                table.tell(tr!("terminal-stand-in", color, name, flag));
            }
        }
        let was_timed = saved.control().is_some() && table.game.clock().is_some();
        if was_timed && table.game.outcome().is_none() && table.controls(table.turn()) {
            table.set_paused(true);
            table.tell(tr!("terminal-clocks-wait"));
        }
        Ok(table)
    }

    fn assemble(
        wishes: Wishes,
        plan: Plan,
        mut game: Game,
        computers: ByColor<Option<Computer>>,
        sheet: Scoresheet,
        shelf: Shelf,
    ) -> LocalTable {
        Color::ALL.into_iter().for_each(|color| game.set_auto_claim(color, plan.auto_claim));
        let names = ByColor::from_fn(|color| match &computers[color] {
            Some(computer) => word(&computer.name),
            None => player_name(sheet.name(color), color),
        });
        LocalTable {
            wishes,
            plan,
            game,
            names,
            computers,
            stopwatch: Stopwatch::start(),
            thinking: None,
            advice: None,
            coaching: None,
            draw_offer: None,
            sheet,
            shelf,
            is_kept: false,
            has_changed: false,
            last_save_failed: false,
            news: Vec::new(),
        }
    }

    /// Puts the game that `next` makes in this one's place, unless this one would be lost.
    pub(super) fn replace(
        &mut self,
        next: impl FnOnce(Wishes) -> Result<LocalTable>,
    ) -> Result<()> {
        if self.last_save_failed {
            self.save()?;
        }
        let mut next = next(self.wishes.clone())?;
        next.news.insert(0, News::Fresh { known_plies: next.game.plies() });
        *self = next;
        Ok(())
    }
}

fn plan_for(saved: &Saved, wishes: &Wishes) -> Plan {
    let saved_seat = |color| Some(saved.seat(color)?.unwrap_or_else(|()| Seat::usual_computer()));
    let seat = |color| wishes.seats[color].clone().or_else(|| saved_seat(color));
    let is_chess960 = saved.pgn.start().variant() == Variant::Chess960;
    Plan {
        seats: ByColor::from_fn(seat).map(Option::unwrap_or_default),
        control: wishes.clock.clone().map_or_else(|| saved.control(), |clock| clock.0),
        start: if is_chess960 { Start::Chess960 } else { Start::Standard },
        auto_claim: wishes.auto_claim.unwrap_or_else(|| saved.auto_claim()),
    }
}

fn seat_computers(seats: &ByColor<Seat>, game: &Game) -> Result<ByColor<Option<Computer>>> {
    let seat = |color| Computer::for_seat(&seats[color], game.position().variant());
    Ok(ByColor::new(seat(Color::White)?, seat(Color::Black)?))
}
