//! The API's description of itself.

use axum::Json;
use utoipa::OpenApi;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};

use super::routes;
use super::transport::Flag;
use super::transport::refusal::Refusal;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Tabiya",
        description = "The part of Lichess's HTTP API that a Tabiya server offers. A stream of \
            `application/x-ndjson` is one value a line, with an empty line after six quiet seconds. \
            Wherever a form is taken, so is a JSON object with the same fields."
    ),
    components(schemas(Flag, Refusal))
)]
struct Preface;

pub async fn serve() -> Json<openapi::OpenApi> {
    let mut description = Preface::openapi().merge_from(routes::all().into_openapi());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    for (path, item) in &mut description.paths.paths {
        for (method, operation) in
            [("get", &mut item.get), ("post", &mut item.post), ("delete", &mut item.delete)]
        {
            operation.iter_mut().for_each(|operation| complete(operation, method, path));
        }
    }
    Json(description)
}

/// Adds what all operations share. The Board and Bot routes have the same handlers, so an id comes from the path.
fn complete(operation: &mut Operation, method: &str, path: &str) {
    // It would share its id with `/api/player`.
    let path = if path == "/player" { "/explorer/player" } else { path };
    let words = path.split(['/', '-', '_', '{', '}']).filter(|word| !matches!(*word, "" | "api"));
    operation.operation_id = Some(words.fold(method.to_owned(), |id, word| format!("{id}_{word}")));
    let refusal = ResponseBuilder::new()
        .description("Refused, with a status of 400, 401, 404, 413, 429 or 503.")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Refusal"))));
    operation.responses.responses.insert("default".to_owned(), refusal.build().into());
}
