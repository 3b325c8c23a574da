//! The players' chat.

use tabiya_store::{Color, UserId};

use super::{GameActor, GameNews};
use crate::Result;
use crate::games::AboutGame;
use crate::platform::limits;
use crate::protocol::{ChatLine, GameMessage};

impl GameActor {
    pub async fn say(&mut self, user: UserId, id: Option<u32>, text: &str) -> Result<()> {
        self.seat_of(user)?;
        if self.games.store.has_chat(self.record.id, user, id).await? {
            return self.hear_chat().await;
        }
        require!(self.has_chat(), Forbidden, "chat-off");
        let text = plain_line(text)?;
        self.games.rates.chat.check(&user)?;
        let limit = limits::CHAT_LINES_A_GAME;
        let added = self.games.store.add_chat(self.record.id, user, id, &text, limit).await?;
        require!(added, TooMany, "chat-full");
        self.games.bus.tell_others(|| AboutGame(self.record.id, GameNews::Chat));
        self.hear_chat().await
    }

    /// The store has a new line. It is read now if there is a player to tell.
    pub async fn hear_chat(&mut self) -> Result<()> {
        self.presence.chat_unread = true;
        if Color::ALL.into_iter().any(|color| self.presence.is_here(color)) {
            self.read_chat().await?;
        }
        Ok(())
    }

    pub async fn read_chat(&mut self) -> Result<()> {
        if !self.presence.chat_unread {
            return Ok(());
        }
        let chat = self.games.store.chat(self.record.id).await?;
        // A deleted account takes its lines with it.
        let told = self.chat.iter().filter(|line| chat.contains(line)).count();
        for (author, text) in chat.iter().skip(told) {
            if let Some(line) = self.chat_line(*author, text) {
                self.send(|_, color| color.map(|_| GameMessage::Chat { line: line.clone() }));
            }
        }
        (self.chat, self.presence.chat_unread) = (chat, false);
        Ok(())
    }

    pub fn has_chat(&self) -> bool {
        self.games.settings().chat
            && self.record.terms.policy.chat
            && self.games.roster.may_chat(&self.record)
    }

    pub fn chat_line(&self, author: UserId, text: &str) -> Option<ChatLine> {
        let color = self.record.color_of(author)?;
        Some(ChatLine {
            color,
            name: self.record.people[color].as_ref()?.name.clone(),
            text: text.to_owned(),
        })
    }
}

/// Blanks what would steer a terminal or turn the text around it backwards.
fn plain_line(text: &str) -> Result<String> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = text.replace(steers, " ").trim().to_owned();
    let limit = limits::CHAT_CHARACTERS;
    require!((1..=limit).contains(&line.chars().count()), Invalid, "chat-line-form", limit);
    Ok(line)
}
