//! The web app's routes. Each is declared once, and its handler's types say what the generated client sends and gets.

use axum::Router;
use axum::handler::Handler;
use axum::middleware::from_fn;
use axum::routing::{MethodFilter, on};

use super::contract::{Call, Signature};
use super::guard::run_to_end;

/// A router under `/app`. Each route has the `name` of its function in the client, such as `drills.answer`.
pub struct Routes<S = ()> {
    pub router: Router<S>,
    /// Filled only for the test that writes the client.
    pub(super) calls: Vec<Call>,
}

macro_rules! methods {
    ($($function:ident $method:ident),*) => {$(
        pub fn $function<H, T, A>(mut self, name: &'static str, path: &'static str, handler: H) -> Self
        where
            H: Handler<T, S> + Signature<A>,
            T: 'static,
        {
            if cfg!(test) {
                self.calls.push(Call::of::<H, A>(name, stringify!($method), path));
            }
            let route = match H::HAS_RULE {
                true => on(MethodFilter::$method, handler),
                false => on(MethodFilter::$method, async || problem!(Forbidden, "request-no-rule")),
            };
            self.with(|router| router.route(path, route))
        }
    )*};
}

impl<S: Clone + Send + Sync + 'static> Routes<S> {
    pub fn new() -> Self {
        Self { router: Router::new(), calls: Vec::new() }
    }

    methods!(get GET, post POST, put PUT, delete DELETE);

    pub fn merge(mut self, other: Self) -> Self {
        self.calls.extend(other.calls);
        Self { router: self.router.merge(other.router), ..self }
    }

    /// Changes the router of the routes so far, as with a layer.
    pub fn with<N>(self, change: impl FnOnce(Router<S>) -> Router<N>) -> Routes<N> {
        Routes { router: change(self.router), calls: self.calls }
    }

    pub fn with_state(self, state: S) -> Routes {
        self.with(|router| router.with_state(state))
    }

    /// Has the routes so far finish what they change, even if the asker hangs up.
    pub fn run_to_end(self) -> Self {
        self.with(|router| router.route_layer(from_fn(run_to_end)))
    }
}

#[test]
#[should_panic = "notes.list takes no extractor that says who may call it"]
fn no_client_is_written_for_a_route_without_a_rule() {
    Routes::new().get("notes.list", "/notes", async || super::DONE).typescript();
}
