//! All that is kept on a pupil, as one JSON file.

use axum::response::Response;
use serde_json::json;
use std::sync::Arc;
use tabiya_store::{ClassId, Collection, GameFilter, UserId};

use super::access::Teacher;
use super::{Classes, pupils};
use crate::Result;
use crate::games;
use crate::platform::http::stream::Outlet;
use crate::platform::http::{Path, Streaming, attachment};
use crate::protocol::Problem;

const JSON: &str = "application/json";

pub async fn pupil(
    classes: Classes,
    Teacher { user: teacher, class }: Teacher,
    Path((_, name)): Path<(ClassId, String)>,
    streaming: Streaming,
) -> Result<Response> {
    classes.rates.exports.check(&teacher.id.into())?;
    let pupil = pupils::one(&classes, class.id, name).await?;
    let (user, always) = (pupil.user.id, i64::MIN..=i64::MAX);
    // In this order, a game that ends meanwhile is in both lists and not in neither.
    let mut begun = Vec::from_iter(classes.games.of(user).iter().map(|it| (it.created_at, it.id)));
    begun.extend(classes.store.games_begun(user, GameFilter::default(), always).await?);
    begun.sort_unstable();
    begun.dedup();
    let mut pgns = Vec::new();
    for (_, id) in begun {
        let (mut record, play) = games::load(&classes.games, id).await?;
        // An opponent from an earlier class is not this teacher's to know.
        for person in [&mut record.people.white, &mut record.people.black] {
            person.take_if(|person| !classes.roster.may_see(Some(teacher.id), person.id));
        }
        pgns.push(play.write_out(|| games::pgn(&record, &play).to_string()));
    }
    let mut collections = classes.store.collections(Some(user)).await?;
    collections.retain(|it| it.owner == Some(user) && it.games > 0);
    let head = json!({
        "name": pupil.real_name,
        "username": pupil.user.name,
        "class": class.name,
        "games": pgns,
        "records": classes.store.dossier(user).await?,
    });
    // A library can be larger than memory, so it is written piece by piece, as the last field.
    let head = head.to_string();
    let file = streaming.file(JSON, async move |outlet| {
        outlet.text(format!(r#"{},"library":["#, &head[..head.len() - 1])).await?;
        for (index, collection) in collections.into_iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            outlet.text(format!(r#"{comma}{{"name":{},"games":""#, json!(collection.name))).await?;
            write_games(&classes, teacher.id, collection, &outlet).await?;
            outlet.text(r#""}"#.to_owned()).await?;
        }
        outlet.text("]}".to_owned()).await
    });
    Ok(attachment(&format!("{}.json", pupil.user.name), JSON, file))
}

/// A collection's PGN, as the inside of a JSON string.
async fn write_games(
    classes: &Classes,
    teacher: UserId,
    collection: Collection,
    outlet: &Outlet,
) -> Result<()> {
    let shelf = Arc::new(classes.store.shelf(collection.id, None));
    for part in 0.. {
        let shelf = Arc::clone(&shelf);
        let read = move || tabiya_library::export(&*shelf, part).map_err(Problem::failed);
        let pgn = classes.compute(teacher, read).await?;
        if pgn.is_empty() {
            break;
        }
        let quoted = json!(pgn).to_string();
        outlet.text(quoted[1..quoted.len() - 1].to_owned()).await?;
    }
    Ok(())
}
