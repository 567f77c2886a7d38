//! A header for a contest whose first line is damaged and has no spare, so that its marks can still be seen.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;

use super::upgrade::{salvaged_activity, salvaged_rounds};
use crate::changes::Changes;
use crate::classroom::{ContestId, ContestPlan, ContestValue, Header, RoundPlan};
use crate::formats::lines::next_line;
use crate::games::Level;

/// The first field of this name, if its value can be read.
pub fn field<T: DeserializeOwned>(line: &str, name: &str) -> Option<T> {
    let (_, value) = line.split_once(&format!("{name}:"))?;
    T::deserialize(&mut ron::Deserializer::from_str(value).ok()?).ok()
}

/// What can be read of the first line, and the standard contest for the rest. `changes` are those of the other lines.
pub fn header(path: &Path, changes: &Changes<ContestValue>) -> Option<Header> {
    let file = File::open(path).ok()?;
    let (line, _) = next_line(&mut BufReader::new(&file)).ok()?;
    let line = &*String::from_utf8_lossy(&line);
    let name = path.file_stem()?.to_str()?;
    let mut game = None;
    let mut played = 0;
    for value in changes.standing() {
        match value {
            ContestValue::Question(_, question) => game = game.or(Some(question.game())),
            ContestValue::Place(_, place) => played = place.saturating_add(1).max(played),
            _ => {}
        }
    }
    let standard =
        ContestPlan::standard(game.and_then(Level::of).or_else(|| field(line, "level")).unwrap_or(Level::One));
    let title = field(line, "title").unwrap_or_else(|| Some(name.to_owned()));
    let activity = field(line, "activity").unwrap_or_else(|| salvaged_activity(line, title.is_some()));
    let rounds = field(line, "rounds").or_else(|| salvaged_rounds(line, activity)).unwrap_or_else(|| {
        let mut rounds = standard.rounds.clone();
        let planned: u16 = rounds.iter().filter_map(|round| round.questions).sum();
        if let Some(RoundPlan { questions: Some(questions), .. }) = rounds.last_mut() {
            *questions += played.saturating_sub(planned);
        }
        rounds
    });
    let plan = ContestPlan {
        other_game: game.filter(|game| !game.is_level()),
        pack: field(line, "pack").flatten(),
        activity,
        rounds,
        draw: field(line, "draw").unwrap_or(standard.draw),
        band: field(line, "band").flatten(),
        cautions: field(line, "cautions").unwrap_or(standard.cautions),
        after_bell: field(line, "after_bell").unwrap_or(standard.after_bell),
        medals: field(line, "medals").unwrap_or(standard.medals),
        ties: field(line, "ties").unwrap_or(standard.ties),
        ..standard
    };
    let last_written = || {
        let moment = Timestamp::try_from(file.metadata().ok()?.modified().ok()?).ok()?;
        Some(TimeZone::system().to_datetime(moment))
    };
    Some(Header {
        id: u64::from_str_radix(name, 16).ok().map(ContestId).or_else(|| field(line, "Begun((id"))?,
        title,
        begun: field(line, "begun").or_else(last_written).unwrap_or_default(),
        plan,
    })
}
