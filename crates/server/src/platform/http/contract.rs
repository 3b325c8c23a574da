//! What a handler's arguments and answer mean for the client.
use std::any::type_name;
use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use ts_rs::{TS, TypeVisitor};

use super::{
    Account, Admin, Body, Path, Player, Query, SessionCookie, Site, Streaming, Upgrade, Visitor,
};
use crate::Result;
use crate::platform::identity::Caller;

/// Whom an extractor lets in. Each lets in fewer than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Anyone,
    Player,
    Account,
    Admin,
}

/// One route, with its types as TypeScript spells them.
#[derive(Default)]
pub struct Call {
    pub name: &'static str,
    pub method: &'static str,
    pub path: &'static str,
    pub rule: Option<Rule>,
    pub parts: Option<String>,
    pub query: Option<String>,
    pub body: Option<String>,
    /// None for a file, to which the client only links.
    pub answer: Option<String>,
    /// What a socket's server and browser send.
    pub socket: Option<[String; 2]>,
    /// The name and declaration of each type that it needs, by its path in Rust.
    pub types: BTreeMap<&'static str, (String, String)>,
}

impl Call {
    pub(crate) fn uses<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name()
    }
}

impl TypeVisitor for Call {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        let path = type_name::<T>().split('<').next().unwrap_or_default();
        if T::output_path().is_some() && !self.types.contains_key(path) {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl());
            self.types.insert(path, (T::ident(), text));
            T::visit_dependencies(self);
        }
    }
}

#[diagnostic::on_unimplemented(
    note = "if the client sends nothing for it: `impl Argument for {Self} {{}}`"
)]
pub trait Argument {
    /// Who may call. A route without an argument that says so is for nobody.
    const RULE: Option<Rule> = None;

    fn describe(_: &mut Call) {}
}

impl<S> Argument for State<S> {}
impl Argument for SessionCookie {}
impl Argument for Site {}
impl Argument for Streaming {}

macro_rules! rules {
    ($($extractor:ty: $rule:ident),*) => {$(
        impl Argument for $extractor {
            const RULE: Option<Rule> = Some(Rule::$rule);
        }
    )*};
}

rules!(Caller: Anyone, Visitor: Anyone, Player: Player, Account: Account, Admin: Admin);

impl<T: TS + 'static> Argument for Path<T> {
    fn describe(call: &mut Call) {
        call.parts = Some(call.uses::<T>());
    }
}

impl<T: TS + 'static> Argument for Query<T> {
    fn describe(call: &mut Call) {
        call.query = Some(call.uses::<T>());
    }
}

impl<T: TS + 'static> Argument for Body<T> {
    fn describe(call: &mut Call) {
        call.body = Some(call.uses::<T>());
    }
}

impl<Request: TS + 'static, Message: TS + 'static> Argument for Upgrade<Request, Message> {
    const RULE: Option<Rule> = Some(Rule::Anyone);

    fn describe(call: &mut Call) {
        call.socket = Some([call.uses::<Message>(), call.uses::<Request>()]);
    }
}

pub trait Answer {
    fn describe(_: &mut Call) {}
}

impl Answer for Response {}

impl Answer for StatusCode {
    fn describe(call: &mut Call) {
        call.answer = Some("void".to_owned());
    }
}

impl<T: TS + 'static> Answer for Json<T> {
    fn describe(call: &mut Call) {
        call.answer = Some(call.uses::<T>());
    }
}

impl<T: Answer> Answer for Result<T> {
    fn describe(call: &mut Call) {
        T::describe(call);
    }
}

impl<Headers, T: Answer> Answer for (Headers, T) {
    fn describe(call: &mut Call) {
        T::describe(call);
    }
}

pub trait Signature<Arguments> {
    /// The strictest among its arguments.
    fn rule() -> Option<Rule>;

    fn describe(call: &mut Call);
}

/// For handlers with these arguments, and with any fewer.
macro_rules! signatures {
    ($($first:ident $($rest:ident)*)?) => {
        impl<H, R $(, $first: Argument $(, $rest: Argument)*)?> Signature<($($first, $($rest,)*)?)> for H
        where
            H: FnOnce($($first $(, $rest)*)?) -> R,
            R: Future<Output: Answer>,
        {
            fn rule() -> Option<Rule> {
                None $(.max($first::RULE) $(.max($rest::RULE))*)?
            }

            fn describe(call: &mut Call) {
                $($first::describe(call); $($rest::describe(call);)*)?
                R::Output::describe(call);
            }
        }
        $(signatures!($($rest)*);)?
    };
}

signatures!(A B C D E F G);
