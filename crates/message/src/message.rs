//! Messages and their arguments.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// A [`Message`] from its id and its arguments. A bare `limit` stands for `limit = limit`.
///
/// The id is a literal so that a test can hold each use against the catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), &$crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Message {
    pub(crate) id: Cow<'static, str>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "BTreeMap::is_empty"))]
    pub(crate) args: BTreeMap<Cow<'static, str>, Arg>,
}

/// An argument of a [`Message`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(untagged))]
pub enum Arg {
    /// Shown as it is, or a selector.
    Text(String),
    /// A count, which chooses among plural forms.
    Integer(i64),
    /// A finite number.
    Decimal(f64),
    /// Worded in the same language as the message that holds it.
    Message(Message),
}

impl Eq for Arg {}

impl Message {
    /// A message without arguments. Use [`msg!`] unless the id comes from data.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    /// The same with one more argument.
    pub fn with(mut self, name: &'static str, value: &(impl ToArg + ?Sized)) -> Self {
        self.args.insert(name.into(), value.to_arg());
        self
    }

    /// Its name in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Text that is the same in every language: a user's, or a library's.
    pub fn verbatim(text: impl ToString) -> Self {
        msg!("verbatim", text = text.to_string())
    }

    /// Moves in standard notation, which are shown with the reader's letters.
    pub fn moves(moves: impl ToString) -> Self {
        msg!("move", san = moves.to_string())
    }

    /// The same with `write` applied to all that is [`Message::moves`] in it.
    pub fn with_moves_written(mut self, write: &impl Fn(&str) -> String) -> Self {
        let is_moves = self.id == "move";
        for arg in self.args.values_mut() {
            match arg {
                Arg::Text(moves) if is_moves => *moves = write(moves),
                Arg::Message(inner) => *inner = inner.clone().with_moves_written(write),
                _ => {}
            }
        }
        self
    }

    /// `a, b and c`
    pub fn and(items: impl IntoIterator<Item = impl ToArg>) -> Self {
        let more = |rest, next| msg!("list-and-more", rest, next);
        list(items, more, |rest, last| msg!("list-and", rest, last))
    }

    /// `a, b or c`
    pub fn or(items: impl IntoIterator<Item = impl ToArg>) -> Self {
        let more = |rest, next| msg!("list-or-more", rest, next);
        list(items, more, |rest, last| msg!("list-or", rest, last))
    }

    /// Whole sentences, one after another.
    pub fn sentences(items: impl IntoIterator<Item = Message>) -> Self {
        let joined = items.into_iter().reduce(|first, next| msg!("sentences", first, next));
        joined.unwrap_or_else(|| Self::verbatim(""))
    }
}

type Joint = fn(Arg, Arg) -> Message;

/// Arabic repeats its "and" or "or" where others have a comma, so each has its own joint for `more`.
fn list(items: impl IntoIterator<Item = impl ToArg>, more: Joint, end: Joint) -> Message {
    let mut items: Vec<Arg> = items.into_iter().map(|item| item.to_arg()).collect();
    let Some(last) = items.pop() else { return Message::verbatim("") };
    match items.into_iter().reduce(|rest, next| Arg::Message(more(rest, next))) {
        Some(rest) => end(rest, last),
        None => msg!("verbatim", text = last),
    }
}

/// What can be an argument of a [`Message`].
pub trait ToArg {
    /// The argument.
    fn to_arg(&self) -> Arg;
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        T::to_arg(self)
    }
}

macro_rules! to_arg {
    ($($kind:ty),* => |$value:ident| $arg:expr) => {$(
        impl ToArg for $kind {
            fn to_arg(&self) -> Arg {
                let $value = self;
                $arg
            }
        }
    )*};
}

to_arg!(Arg => |arg| arg.clone());
to_arg!(Message => |message| Arg::Message(message.clone()));
to_arg!(str, String, Cow<'_, str>, char, bool => |text| Arg::Text(text.to_string()));
to_arg!(u8, u16, u32, i8, i16, i32 => |count| Arg::Integer((*count).into()));
to_arg!(u64, u128, usize, isize => |count| Arg::Integer((*count).try_into().unwrap_or(i64::MAX)));
to_arg!(i64 => |count| Arg::Integer(*count));
to_arg!(f64 => |number| Arg::Decimal(*number));
