//! What the crate has to say, as messages for any language. `Display` gives them in English.

mod errors;
mod refusals;

use std::fmt;
use std::sync::LazyLock;

use tabiya_message::{Arg, Catalogue, Message, ToArg, msg};

use crate::{Color, FalseMark, File, Outcome, PieceAt, Rank, Refusal, Role, San, Square};

pub(crate) fn english(message: &Message) -> String {
    static ENGLISH: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::new("en", [include_str!("../../../../locales/en/rules.ftl")]));
    ENGLISH.word(message).unwrap_or_else(|| message.id().to_owned())
}

macro_rules! display_in_english {
    ($($kind:ty),*) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&english(&self.message()))
            }
        }
    )*};
}

display_in_english!(FalseMark, Outcome, PieceAt, Refusal);

macro_rules! to_arg {
    ($($kind:ty),* => |$value:ident| $arg:expr) => {$(
        #[doc(hidden)]
        impl ToArg for $kind {
            fn to_arg(&self) -> Arg {
                let $value = self;
                $arg.to_arg()
            }
        }
    )*};
}

to_arg!(File, Rank, Square => |place| place.to_string());
to_arg!(Color => |color| msg!("side", color = color.name()));
to_arg!(Role => |role| msg!("piece", role = role.name()));
to_arg!(San => |san| Message::moves(san));
to_arg!(FalseMark, Outcome, PieceAt, Refusal => |it| it.message());

impl PieceAt {
    fn message(self) -> Message {
        msg!("piece-at", role = self.role.name(), square = self.square)
    }
}

impl Outcome {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        let cause = self.cause.code();
        match self.winner {
            Some(winner) => msg!("outcome-win", winner, cause),
            None => msg!("outcome-draw", cause),
        }
    }
}
