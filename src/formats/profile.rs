//! A pupil who practises on a device. This is a stored format: see `docs/storage.md`.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::changes::{Change, Changes, FieldValue};
use crate::classroom::tidy_name;
use crate::course::Outfit;
use crate::i18n::{Language, Words};

const MAX_PROFILE_NAME: usize = 60;

/// Names a profile's journal on this computer. The default is the first profile's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(pub u64);

/// A profile's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animal {
    Cat,
    Elephant,
    Rabbit,
    Frog,
    Panda,
    Chick,
    Pig,
    Bear,
}

impl Animal {
    pub const ALL: [Self; 8] =
        [Self::Cat, Self::Elephant, Self::Rabbit, Self::Frog, Self::Panda, Self::Chick, Self::Pig, Self::Bear];

    /// Of its drawing and of its name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cat => "cat",
            Self::Elephant => "elephant",
            Self::Rabbit => "rabbit",
            Self::Frog => "frog",
            Self::Panda => "panda",
            Self::Chick => "chick",
            Self::Pig => "pig",
            Self::Bear => "bear",
        }
    }

    pub fn name(self, words: Words) -> String {
        words.by_id(&format!("animal-{}", self.id()))
    }
}

/// The default is the first profile before anyone has named it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    /// The same on every computer that the profile has been taken to, which `id` cannot be for a first profile.
    pub origin: u64,
    name: String,
    /// `None` until one is chosen.
    pub(super) picture: Option<Animal>,
    pub outfit: Option<Outfit>,
    /// How many earlier profiles have its name. Two computers may each have given it to a pupil.
    namesakes: usize,
    pub is_removed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileNameError {
    Missing,
    TooLong,
    Taken,
}

impl ProfileNameError {
    pub fn message(self, words: Words) -> String {
        match self {
            Self::Missing => words.profile_name_missing(),
            Self::TooLong => words.profile_name_too_long(MAX_PROFILE_NAME),
            Self::Taken => words.profile_name_taken(),
        }
    }
}

impl Profile {
    pub fn new(origin: u64) -> Self {
        Self { id: ProfileId(origin), origin, ..Self::default() }
    }

    pub fn picture(&self) -> Animal {
        self.picture.unwrap_or(Animal::ALL[(self.id.0 % Animal::ALL.len() as u64) as usize])
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn typed_name(&self) -> &str {
        &self.name
    }

    pub fn name(&self, words: Words) -> String {
        let name = if self.is_named() { self.name.clone() } else { words.without_breaks().profile_first() };
        if self.namesakes == 0 { name } else { format!("{name} ({})", self.namesakes + 1) }
    }

    /// This profile under a name that none of `all` has.
    pub fn named(&self, typed: &str, all: &[Self], words: Words) -> Result<Self, ProfileNameError> {
        let name = tidy_name(&typed.replace(char::is_control, " "));
        let is_taken = |other: &Self| other.id != self.id && other.name(words).to_lowercase() == name.to_lowercase();
        match name.chars().count() {
            0 => Err(ProfileNameError::Missing),
            length if length > MAX_PROFILE_NAME => Err(ProfileNameError::TooLong),
            _ if all.iter().any(is_taken) => Err(ProfileNameError::Taken),
            _ => Ok(Self { name, namesakes: 0, ..self.clone() }),
        }
    }
}

#[derive(Clone, Debug)]
pub enum ProfileChange {
    /// A new profile, or a new name for one.
    Named(Profile),
    Picture(ProfileId, Animal),
    Outfit(ProfileId, Option<Outfit>),
    /// The last profile stays.
    Removed(ProfileId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProfileValue {
    Origin(ProfileId, u64),
    Name(ProfileId, String),
    Picture(ProfileId, Animal),
    Removed(ProfileId, bool),
    Outfit(ProfileId, Option<Outfit>),
}

impl ProfileChange {
    pub fn values(self, seen: &Changes<ProfileValue>) -> Vec<ProfileValue> {
        // Where two computers have each removed one, the first is listed all the same. It must not vanish now.
        let are_all_removed = all_profiles(seen).iter().all(|profile| profile.is_removed);
        let mut values = Vec::from_iter(are_all_removed.then_some(ProfileValue::Removed(ProfileId::default(), false)));
        match self {
            Self::Named(Profile { id, origin, name, .. }) => {
                values.extend((origin != 0).then_some(ProfileValue::Origin(id, origin)));
                values.push(ProfileValue::Name(id, name));
            }
            Self::Picture(id, picture) => values.push(ProfileValue::Picture(id, picture)),
            Self::Outfit(id, outfit) => values.push(ProfileValue::Outfit(id, outfit)),
            Self::Removed(id) if listed_profiles(seen).len() > 1 => values.push(ProfileValue::Removed(id, true)),
            Self::Removed(_) => {}
        }
        values
    }
}

impl ProfileValue {
    pub fn profile(&self) -> ProfileId {
        let (Self::Origin(id, _)
        | Self::Name(id, _)
        | Self::Picture(id, _)
        | Self::Removed(id, _)
        | Self::Outfit(id, _)) = self;
        *id
    }

    /// The same under another computer's id for the profile. An origin is not carried over so.
    pub fn of_profile(&self, id: ProfileId) -> Option<Self> {
        match self {
            Self::Origin(..) => None,
            Self::Name(_, name) => Some(Self::Name(id, name.clone())),
            Self::Picture(_, picture) => Some(Self::Picture(id, *picture)),
            Self::Outfit(_, outfit) => Some(Self::Outfit(id, *outfit)),
            Self::Removed(_, is_removed) => Some(Self::Removed(id, *is_removed)),
        }
    }
}

impl FieldValue for ProfileValue {
    fn subject(&self) -> u64 {
        self.profile().0
    }

    fn is_unset(&self) -> bool {
        matches!(self, Self::Removed(_, false) | Self::Origin(_, 0) | Self::Outfit(_, None))
            || matches!(self, Self::Name(_, name) if name.is_empty())
    }

    fn may_clash(&self) -> bool {
        matches!(self, Self::Name(..) | Self::Picture(..)) && !self.is_unset()
    }

    fn texts(&mut self) -> Vec<&mut String> {
        if let Self::Name(_, name) = self { vec![name] } else { Vec::new() }
    }
}

/// In the order they were added, with those that were removed. The first profile is always there.
pub fn all_profiles(changes: &Changes<ProfileValue>) -> Vec<Profile> {
    let mut all = vec![Profile::default()];
    let mut places = HashMap::from([(ProfileId::default(), 0)]);
    for value in changes.standing() {
        let place = *places.entry(value.profile()).or_insert(all.len());
        if place == all.len() {
            all.push(Profile { id: value.profile(), ..Profile::default() });
        }
        match value {
            ProfileValue::Origin(_, origin) => all[place].origin = *origin,
            ProfileValue::Name(_, name) => {
                all[place].name =
                    tidy_name(&name.replace(char::is_control, " ")).chars().take(MAX_PROFILE_NAME).collect();
            }
            ProfileValue::Picture(_, picture) => all[place].picture = Some(*picture),
            ProfileValue::Outfit(_, outfit) => all[place].outfit = *outfit,
            ProfileValue::Removed(_, is_removed) => all[place].is_removed = *is_removed,
        }
    }
    all
}

pub fn was_erased(changes: &Changes<ProfileValue>, id: ProfileId) -> bool {
    let is_blanked = |change: &Change<ProfileValue>| !change.blanked.is_empty() && change.values[0].profile() == id;
    let has_no_name = changes.get(&ProfileValue::Name(id, String::new())).is_some_and(FieldValue::is_unset);
    has_no_name && changes.all().iter().any(is_blanked)
}

/// Those that are not removed, each with a name of its own. There is always one.
pub fn listed_profiles(changes: &Changes<ProfileValue>) -> Vec<Profile> {
    let mut all = all_profiles(changes);
    if all.iter().all(|profile| profile.is_removed) {
        all[0].is_removed = false;
    }
    all.retain(|profile| !profile.is_removed);
    if all.len() == 1 {
        return all;
    }
    let unnamed = [Language::English, Language::Thai].map(|language| Words::plain(language).profile_first());
    let mut counts: HashMap<String, usize> = HashMap::new();
    for profile in &mut all {
        let name = if unnamed.contains(&profile.name) { String::new() } else { profile.name.to_lowercase() };
        profile.namesakes = *counts.entry(name).and_modify(|count| *count += 1).or_default();
    }
    all
}
