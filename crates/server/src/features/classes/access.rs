//! The rules for a route whose path has a part `{class}`. To anybody outside it, a class does not exist.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use serde::Deserialize;
use tabiya_store::{Class, ClassId, User};

use crate::Result;
use crate::platform::Platform;
use crate::platform::http::{Account, Argument, Call, Path, Player, Rule};
use crate::protocol::Problem;

/// A pupil or a teacher of the class.
pub struct Member {
    pub user: User,
    pub class: Class,
    pub teaches: bool,
}

/// A teacher of the class, signed in with their password.
pub struct Teacher {
    pub user: User,
    pub class: Class,
}

#[derive(Deserialize)]
struct InPath {
    class: ClassId,
}

impl<S: Send + Sync> FromRequestParts<S> for Member
where
    Platform: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let platform = Platform::from_ref(state);
        let Player(user) = Player::from_request_parts(parts, state).await?;
        let Path(InPath { class }) = Path::from_request_parts(parts, state).await?;
        require!(platform.roster.is_member(Some(user.id), class), NotFound, "class-unknown");
        let class =
            platform.store.class(class).await?.ok_or(problem!(NotFound, "class-unknown"))?;
        Ok(Self { teaches: platform.roster.teaches(user.id, class.id), user, class })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Teacher
where
    Platform: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Member { user, class, teaches } = Member::from_request_parts(parts, state).await?;
        require!(teaches, Forbidden, "class-ask-teacher");
        Account::from_request_parts(parts, state).await?;
        Ok(Self { user, class })
    }
}

impl Argument for Member {
    const RULE: Option<Rule> = Some(Rule::Player);

    fn describe(call: &mut Call) {
        // A path with more parts is described by the handler's `Path`.
        let class = call.uses::<ClassId>();
        call.parts.get_or_insert(class);
    }
}

impl Argument for Teacher {
    const RULE: Option<Rule> = Member::RULE;

    fn describe(call: &mut Call) {
        Member::describe(call);
    }
}
