//! The web app's routes. Each is declared once, and its handler's types say what the generated client sends and gets.

use axum::Router;
use axum::handler::Handler;
use axum::middleware::from_fn;
use axum::routing::{MethodFilter, on};

use super::contract::{Call, Signature};
use super::guard::run_to_end;

type Describe = fn(&mut Call);

/// A router under `/app`. Each route has the `name` of its function in the client, such as `drills.answer`.
pub struct Routes<S = ()> {
    pub router: Router<S>,
    /// Each with what fills in its types. Only tests read them, so a release build has none.
    calls: Vec<(Call, Describe)>,
}

macro_rules! methods {
    ($($function:ident $method:ident),*) => {$(
        pub fn $function<H, T, A>(mut self, name: &'static str, path: &'static str, handler: H) -> Self
        where
            H: Handler<T, S> + Signature<A>,
            T: 'static,
        {
            if cfg!(debug_assertions) {
                let call = Call { name, method: stringify!($method), path, rule: H::rule(), ..Call::default() };
                self.calls.push((call, H::describe));
            }
            let route = match H::rule() {
                Some(_) => on(MethodFilter::$method, handler),
                None => on(MethodFilter::$method, async || problem!(Forbidden, "request-no-rule")),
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

    pub fn into_calls(self) -> Vec<Call> {
        let described = |(mut call, describe): (Call, Describe)| {
            describe(&mut call);
            call
        };
        self.calls.into_iter().map(described).collect()
    }

    /// Has the routes so far finish what they change, even if the asker hangs up.
    pub fn run_to_end(self) -> Self {
        self.with(|router| router.route_layer(from_fn(run_to_end)))
    }
}

#[test]
fn a_route_has_the_strictest_rule_of_its_extractors() {
    use super::{Admin, DONE, Player, Rule};
    let routes = Routes::<()>::new().get("notes.list", "/notes", async || DONE);
    let routes = routes.post("notes.add", "/notes", async |_: Admin, _: Player| DONE);
    let rules = Vec::from_iter(routes.into_calls().iter().map(|call| call.rule));
    assert_eq!(rules, [None, Some(Rule::Admin)]);
}
