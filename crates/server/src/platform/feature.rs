//! What makes a type the state of a feature.

/// Lets a state with a field `platform` stand for that, as in `lobby.store`, and be the argument of a handler.
macro_rules! builds_on_platform {
    ($state:ty) => {
        impl std::ops::Deref for $state {
            type Target = Platform;

            fn deref(&self) -> &Platform {
                &self.platform
            }
        }

        impl axum::extract::FromRef<$state> for Platform {
            fn from_ref(state: &$state) -> Self {
                state.platform.clone()
            }
        }

        $crate::platform::feature::extracts_itself!($state);
    };
}

macro_rules! extracts_itself {
    ($state:ty) => {
        impl $crate::platform::http::Argument for $state {}

        impl axum::extract::FromRequestParts<Self> for $state {
            type Rejection = std::convert::Infallible;

            async fn from_request_parts(
                _: &mut axum::http::request::Parts,
                state: &Self,
            ) -> std::result::Result<Self, Self::Rejection> {
                Ok(state.clone())
            }
        }
    };
}

pub(crate) use {builds_on_platform, extracts_itself};

extracts_itself!(super::state::Platform);
