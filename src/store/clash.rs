//! A mark or a field that two computers changed differently, and the teacher's choice between them.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{DifferenceText, Folder, Problem};
use crate::changes::{Changes, FieldValue, Version, Versions};
use crate::classroom::{ContestValue, EntrantId, Header, Library, LibraryValue, Pupil, Recording, School, SchoolValue};
use crate::formats::ProfileValue;
use crate::i18n::{Language, Words};
use crate::rules::Question;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    Contest {
        header: Box<Header>,
        entrant: Option<(EntrantId, String)>,
        question: Option<(u16, Question)>,
        versions: Versions<ContestValue>,
    },
    /// Without a pupil, it is of what heads the school's papers.
    School {
        pupil: Option<Box<Pupil>>,
        versions: Versions<SchoolValue>,
    },
    Library {
        name: String,
        versions: Versions<LibraryValue>,
    },
    Profile(Versions<ProfileValue>),
}

impl Clash {
    /// `None` where it is about an entrant or a question that is not in the contest.
    pub(super) fn in_contest(recording: &Recording, versions: Versions<ContestValue>) -> Option<Self> {
        let contest = recording.contest();
        let value = &versions.all[0].value;
        let entrant = match value.entrant() {
            Some(key) => {
                let id = recording.number_of(key)?;
                let name = contest.entrants().get(&id).map(|entrant| entrant.name.clone());
                Some((id, name.or(matches!(value, ContestValue::Withdrawn(..)).then(String::new))?))
            }
            None => None,
        };
        let question = match value.question() {
            Some(key) => {
                let place = recording.place_of(key)?;
                Some((place, contest.question(place)?.clone()))
            }
            None => None,
        };
        Some(Self::Contest { header: contest.header.clone().into(), entrant, question, versions })
    }

    pub(super) fn in_school(school: &School, versions: Versions<SchoolValue>) -> Option<Self> {
        let pupil = match versions.all[0].value.pupil() {
            Some(id) => Some(school.pupils.get(&id)?.clone().into()),
            None => None,
        };
        Some(Self::School { pupil, versions })
    }

    pub(super) fn in_library(
        library: &Library,
        changes: &Changes<LibraryValue>,
        versions: Versions<LibraryValue>,
    ) -> Option<Self> {
        let subject = versions.all[0].value.subject();
        let name = versions.all[0].value.name(changes);
        let is_listed = library.sets.iter().any(|set| set.id.0 == subject)
            || library.presets.iter().any(|preset| preset.name == name);
        is_listed.then_some(Self::Library { name, versions })
    }

    /// Marks first, as a teacher would go through them. It is the same on every computer.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let (kind, contest, number, place) = match self {
            Self::Contest { header, entrant, question, .. } => (
                0,
                Some((header.begun, header.id.0)),
                entrant.as_ref().map(|(id, _)| id.0),
                question.as_ref().map(|(place, _)| *place),
            ),
            Self::School { pupil, .. } => (1, None, pupil.as_ref().and_then(|pupil| pupil.number), None),
            Self::Library { .. } => (2, None, None, None),
            Self::Profile(_) => (3, None, None, None),
        };
        let text = self.text(Words::plain(Language::English), &TimeZone::UTC);
        (kind, contest, number, place, text.subject, text.field)
    }

    pub fn text(&self, words: Words, zone: &TimeZone) -> DifferenceText {
        match self {
            Self::Contest { header, entrant, question, versions } => {
                let title = words.contest_title(header);
                let question = question.as_ref().map(|(place, question)| (*place, question));
                let field = words.contest_field(&versions.all[0].value, question.map(|(place, _)| place));
                let options =
                    texts(words, zone, versions, |value| words.contest_value(value, question.map(|(_, own)| own)));
                match entrant {
                    Some((id, name)) => DifferenceText {
                        subject: format!("{} {name}", id.0),
                        field: format!("{title} · {field}"),
                        options,
                    },
                    None => DifferenceText { subject: title, field, options },
                }
            }
            Self::School { pupil, versions } => {
                let mut field = words.school_field(&versions.all[0].value);
                if let Some(class) = pupil.as_ref().and_then(|pupil| pupil.class.as_ref()) {
                    field = format!("{class} · {field}");
                }
                DifferenceText {
                    subject: pupil.as_ref().map_or_else(|| words.column_school(), |pupil| pupil.name.clone()),
                    field,
                    options: texts(words, zone, versions, |value| words.school_value(value)),
                }
            }
            Self::Library { name, versions } => DifferenceText {
                subject: name.clone(),
                field: words.library_field(&versions.all[0].value),
                options: texts(words, zone, versions, |value| words.library_value(value)),
            },
            Self::Profile(versions) => DifferenceText {
                subject: words.clash_profile(),
                field: match versions.all[0].value {
                    ProfileValue::Picture(..) => words.clash_picture(),
                    _ => words.column_name(),
                },
                options: texts(words, zone, versions, |value| match value {
                    ProfileValue::Picture(_, animal) => animal.name(words),
                    ProfileValue::Name(_, name) => name.clone(),
                    _ => String::new(),
                }),
            },
        }
    }
}

/// Each with where and when it was written.
fn texts<V>(words: Words, zone: &TimeZone, versions: &Versions<V>, value: impl Fn(&V) -> String) -> Vec<[String; 2]> {
    let when = |at: Timestamp| words.date_and_time(zone.to_datetime(at));
    let text = |version: &Version<V>| {
        let value = value(&version.value);
        let source =
            version.at.map_or_else(|| words.clash_older(), |at| format!("{} · {}", version.computer, when(at)));
        [if value.is_empty() { words.clash_empty() } else { value }, source]
    };
    versions.all.iter().map(text).collect()
}

impl Folder {
    /// Ends a clash with the version at that place in its list.
    pub(super) fn choose(&mut self, clash: &Clash, version: usize) -> Result<(), Problem> {
        let archive = &mut self.archive;
        let stamp = (self.home.stamper)();
        match clash {
            Clash::Contest { header, versions, .. } => {
                let school = archive.school.latest();
                let change = versions.choose(version, stamp);
                archive.contest(header.id).log.update(|changes| {
                    if let Some(change) = change {
                        changes.insert(change);
                    }
                    school.blank_erased_entrants(changes);
                })
            }
            // Another window may have erased the pupil since the clash was shown.
            Clash::School { versions, .. } => match versions.all[0].value.pupil() {
                Some(pupil) if archive.school.latest().is_erased(pupil) => Ok(()),
                _ => archive.school.pupils.log.add_now(versions.choose(version, stamp)),
            },
            Clash::Library { versions, .. } => archive.library.log.add_now(versions.choose(version, stamp)),
            Clash::Profile(versions) => self.profiles.log.log.add_now(versions.choose(version, stamp)),
        }
    }
}
