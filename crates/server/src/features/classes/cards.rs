//! Sign-in cards. Only a hash of each code is kept, so a card that is lost is replaced and never printed again.

use axum::Json;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::access::Teacher;
use super::{Classes, pupils};
use crate::Result;
use crate::platform::http::{Body, Site, escaped};
use crate::platform::{Work, codes, limits};
use crate::protocol::Problem;

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SignInCard")]
pub struct Card {
    /// The username.
    pub name: String,
    pub real_name: String,
    pub code: String,
}

#[derive(Deserialize, TS)]
pub struct CardRequest {
    /// Usernames.
    pupils: Vec<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardSheet {
    /// The page that takes a code.
    url: String,
    local_only: bool,
    /// One for each card.
    qr_svgs: Vec<String>,
}

pub(super) struct Code {
    pub text: String,
    pub hash: String,
}

impl Code {
    /// Blocks as long as hashing a password does.
    pub fn draw(site_id: u32) -> Result<Self> {
        let text = codes::draw()?;
        Ok(Self { hash: codes::hash(&text, site_id)?, text })
    }

    /// A job for each, so that others can sign in meanwhile.
    pub async fn draw_in_turn(
        classes: &Classes,
        teacher: &Teacher,
        count: usize,
    ) -> Result<Vec<Self>> {
        let (mut codes, site_id) = (Vec::new(), classes.site_id);
        for _ in 0..count {
            let draw = move |_: &_| Self::draw(site_id);
            codes.push(classes.scheduler.run(Work::Password, teacher.user.id, draw).await??);
        }
        Ok(codes)
    }
}

/// The old cards stop working, and whoever has used them is signed out.
pub async fn renew(
    classes: Classes,
    teacher: Teacher,
    Body(request): Body<CardRequest>,
) -> Result<Json<Vec<Card>>> {
    let pupils = pupils::named(&classes, teacher.class.id, &request.pupils).await?;
    let codes = Code::draw_in_turn(&classes, &teacher, pupils.len()).await?;
    let mut cards = Vec::new();
    for (pupil, code) in pupils.into_iter().zip(codes) {
        classes.store.set_password(pupil.user.id, &code.hash, None).await?;
        classes.connections.revoke(pupil.user.id, |_| true);
        classes.store.note_password_reset(pupil.user.id).await?;
        cards.push(Card { name: pupil.user.name, real_name: pupil.real_name, code: code.text });
    }
    Ok(Json(cards))
}

/// Drawn when the cards are printed, because the server may have been opened to the room since they were made.
pub async fn sheet(
    classes: Classes,
    Teacher { user, .. }: Teacher,
    site: Site,
    Body(cards): Body<Vec<Card>>,
) -> Result<Json<CardSheet>> {
    let limit = limits::PUPILS_A_CLASS;
    require!(cards.len() <= limit, TooLarge, "class-full", limit);
    let draw = move |_: &_| {
        let url = format!("{}/card", site.url);
        // No browser sends what follows the #, so no log can hold it.
        let qr_svg = |card: &Card| {
            let qr = QrCode::new(format!("{url}#{}/{}", escaped(&card.name), escaped(&card.code)));
            Ok(qr.map_err(Problem::unreadable)?.render::<svg::Color>().build())
        };
        let qr_svgs = cards.iter().map(qr_svg).collect::<Result<_>>()?;
        Ok(Json(CardSheet { url, local_only: site.local_only, qr_svgs }))
    };
    classes.scheduler.run(Work::ShortJob, user.id, draw).await?
}
