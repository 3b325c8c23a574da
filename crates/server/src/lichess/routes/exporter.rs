//! Writing games in the form that a request asks for: JSON if `Accept` names it, and otherwise PGN.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use crate::Result;
use crate::lichess::Api;
use crate::lichess::transport::{NDJSON, Options, Streaming};
use crate::lichess::wire::{Contents, Export, ExportedGame};
use crate::platform::Caller;
use crate::platform::http::{PGN, Site, pgn_file};
use crate::protocol::{GameId, Problem, ProblemKind};

pub struct Exporter {
    pub api: Api,
    pub caller: Caller,
    site: Site,
    as_json: bool,
    contents: Contents,
}

impl FromRequestParts<Api> for Exporter {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        let accepted = parts.headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
        Ok(Self {
            api: api.clone(),
            as_json: accepted.is_some_and(|types| types.contains("json")),
            caller: Caller::from_request_parts(parts, api).await?,
            site: Site::from_request_parts(parts, api).await?,
            contents: Options::from_request_parts(parts, api).await?.0,
        })
    }
}

impl Exporter {
    pub async fn one(&self, id: GameId) -> Result<Response> {
        let export = self.load(id, self.contents.for_one_game()).await?;
        Ok(match self.as_json {
            true => Json(ExportedGame::of(&self.api, &export).await?).into_response(),
            false => pgn_file(&format!("tabiya-{id}"), export.pgn()),
        })
    }

    /// Counts the request as an export. Call it before looking for the games.
    pub fn many(self, streaming: Streaming) -> Result<ManyGames> {
        self.api.rates.exports.check(&self.caller.party())?;
        Ok(ManyGames { exporter: self, streaming })
    }

    async fn load(&self, id: GameId, contents: Contents) -> Result<Export> {
        Export::load(&self.api, &self.site.url, id, self.caller.user_id(), contents).await
    }
}

pub struct ManyGames {
    exporter: Exporter,
    streaming: Streaming,
}

impl ManyGames {
    /// Passes over ids that are no game's, and games that the caller may not see.
    pub fn all(self, ids: Vec<GameId>) -> Response {
        self.first(usize::MAX, ids, |_| true)
    }

    /// The first `most` of the games that are `wanted`.
    pub fn first(
        self,
        mut most: usize,
        ids: Vec<GameId>,
        wanted: impl Fn(&Export) -> bool + Send + Sync + 'static,
    ) -> Response {
        let Self { exporter, streaming } = self;
        streaming.file(if exporter.as_json { NDJSON } else { PGN }, async move |outlet| {
            let mut ids = ids.into_iter();
            while let Some(id) = ids.next().filter(|_| most > 0) {
                let export = match exporter.load(id, exporter.contents).await {
                    Ok(export) if wanted(&export) => export,
                    Ok(_)
                    | Err(Problem {
                        kind: ProblemKind::NotFound | ProblemKind::Forbidden, ..
                    }) => continue,
                    Err(problem) => return Err(problem),
                };
                match exporter.as_json {
                    true => outlet.line(&ExportedGame::of(&exporter.api, &export).await?).await?,
                    false => outlet.text(export.pgn()).await?,
                }
                most -= 1;
            }
            Ok(())
        })
    }
}
