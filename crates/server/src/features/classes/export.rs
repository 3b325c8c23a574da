//! All that is kept on a pupil, as one JSON file.

use axum::Json;
use axum::response::Response;
use serde_json::json;
use tabiya_store::{ClassId, GameFilter};

use super::access::Teacher;
use super::{Classes, pupils};
use crate::Result;
use crate::games;
use crate::platform::http::{Path, attachment};

pub async fn pupil(
    classes: Classes,
    Teacher { user: teacher, class }: Teacher,
    Path((_, name)): Path<(ClassId, String)>,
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
    let file = json!({
        "name": pupil.real_name,
        "username": pupil.user.name,
        "class": class.name,
        "games": pgns,
        "records": classes.store.dossier(user).await?,
    });
    Ok(attachment(&format!("{}.json", pupil.user.name), "application/json", Json(file)))
}
