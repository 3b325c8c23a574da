//! Players on their way into a tournament. Any list of people can be turned into these.

use tabiya_store::{ClassId, User, UserId};
use tabiya_tournament::Settings;

use super::Tournaments;
use super::current::game_setup;
use crate::Result;
use crate::games::{ensure_may_play, setup};

#[derive(Clone)]
pub struct Newcomer {
    /// Shown in place of the user's name.
    pub name: Option<String>,
    pub rating: Option<u16>,
    pub user: Option<User>,
}

impl Newcomer {
    pub async fn of(
        tournaments: &Tournaments,
        settings: &Settings,
        class: Option<ClassId>,
        user: User,
    ) -> Result<Self> {
        let belongs = match class {
            Some(class) => tournaments.roster.is_member(Some(user.id), class),
            None => user.class.is_none(),
        };
        require!(belongs, Forbidden, "class-tournament-apart");
        ensure_may_play(&tournaments.games, &user, settings.rated)?;
        let rating = tournaments.store.rating(user.id, setup::speed(&game_setup(settings))).await?;
        let rating = rating.and_then(|rating| u16::try_from(rating.points()).ok());
        Ok(Self { name: None, rating, user: Some(user) })
    }

    /// The pupils of a class who have a page open.
    pub async fn present(
        tournaments: &Tournaments,
        settings: &Settings,
        class: ClassId,
    ) -> Result<Vec<Self>> {
        let mut newcomers = Vec::new();
        for pupil in tournaments.store.pupils(class).await? {
            if tournaments.connections.is_online(pupil.user.id) {
                newcomers.push(Self::of(tournaments, settings, Some(class), pupil.user).await?);
            }
        }
        Ok(newcomers)
    }

    /// One a line: a name, `@account` or both, and perhaps a rating.
    pub async fn listed(
        tournaments: &Tournaments,
        settings: &Settings,
        class: Option<ClassId>,
        organiser: UserId,
        text: &str,
    ) -> Result<Vec<Self>> {
        let mut newcomers: Vec<Self> = Vec::new();
        for (name, account, rating) in text.split(['\r', '\n']).map(read_line) {
            let Some(account) = account else {
                newcomers.extend(name.is_some().then_some(Self { name, rating, user: None }));
                continue;
            };
            let user = tournaments.find_user(Some(organiser), account).await?;
            let user = user
                .ok_or_else(|| problem!(NotFound, "tournament-no-such-account", name = account))?;
            if newcomers.iter().filter_map(|it| it.user.as_ref()).any(|it| it.id == user.id) {
                return Err(problem!(Conflict, "tournament-name-taken", name = user.name));
            }
            let known = Self::of(tournaments, settings, class, user).await?;
            newcomers.push(Self { name, rating: rating.or(known.rating), ..known });
        }
        Ok(newcomers)
    }
}

/// The name, account and rating, as people type them or paste them from a spreadsheet.
fn read_line(line: &str) -> (Option<String>, Option<&str>, Option<u16>) {
    let line = line.trim_matches(|it: char| it.is_whitespace() || ",;".contains(it));
    let before_number = line.trim_end_matches(')').trim_end_matches(|it: char| it.is_ascii_digit());
    let rating = line[before_number.len()..].trim_end_matches(')').parse().ok();
    let is_apart = |it: char| it.is_whitespace() || ",;(".contains(it);
    let rating = rating.filter(|it| (100..4000).contains(it) && before_number.ends_with(is_apart));
    let line = if rating.is_some() { before_number.trim_end_matches(is_apart) } else { line };
    let mut words: Vec<&str> = line
        .split(|it: char| it.is_whitespace() || it == ';')
        .filter(|it| !it.is_empty())
        .collect();
    if words.len() > 1 && words[0].trim_end_matches(['.', ')']).parse::<u16>().is_ok() {
        words.remove(0);
    }
    let account = words.iter().position(|word| word.starts_with('@'));
    let account = account.map(|place| words.remove(place)[1..].trim_end_matches(','));
    let name = words.join(" ").trim_end_matches(',').to_owned();
    (Some(name).filter(|name| !name.is_empty()), account, rating)
}

#[test]
fn a_line_is_read_however_it_was_typed() {
    for (line, name, account, rating) in [
        ("  Zoë  Berg ", Some("Zoë Berg"), None, None),
        ("Berg, Zoë, 1450", Some("Berg, Zoë"), None, Some(1450)),
        ("3\tZoë\tBerg\t1450\t", Some("Zoë Berg"), None, Some(1450)),
        ("12. Zoë;Berg;1450;;", Some("Zoë Berg"), None, Some(1450)),
        ("Zoë (950)", Some("Zoë"), None, Some(950)),
        ("Zoë (5b)", Some("Zoë (5b)"), None, None),
        ("Zoë 2", Some("Zoë 2"), None, None),
        ("@zoe2010", None, Some("zoe2010"), None),
        ("Zoë, @zoe, 1450", Some("Zoë"), Some("zoe"), Some(1450)),
        (";;", None, None, None),
    ] {
        assert_eq!(read_line(line), (name.map(Into::into), account, rating), "{line}");
    }
}
