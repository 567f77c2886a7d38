//! The question sets and presets that a teacher keeps, as fields. This is a stored format: see `docs/storage.md`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Draw, OwnAnswers, Preset, QuestionSet, SetId};
use crate::changes::{Changes, FieldValue, fingerprint};
use crate::games::Level;
use crate::practice::SetCode;
use crate::rules::Question;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryChange {
    Set(QuestionSet),
    SetRemoved(SetId),
    /// It replaces one of the same name.
    Preset(Preset),
    PresetRemoved(String),
}

/// The fingerprint of the name that a preset was saved under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PresetKey(u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LibraryValue {
    SetName(SetId, String),
    Questions(SetId, Level, Vec<Question>, Option<SetCode>),
    Answers(SetId, OwnAnswers),
    /// A later set has a higher one.
    SetOrder(SetId, usize),
    SetRemoved(SetId, bool),
    Preset(PresetKey, Box<Preset>),
    PresetOrder(PresetKey, usize),
    PresetRemoved(PresetKey, bool),
}

impl FieldValue for LibraryValue {
    fn subject(&self) -> u64 {
        match self {
            Self::SetName(id, _)
            | Self::Questions(id, ..)
            | Self::Answers(id, _)
            | Self::SetOrder(id, _)
            | Self::SetRemoved(id, _) => id.0,
            Self::Preset(key, _) | Self::PresetOrder(key, _) | Self::PresetRemoved(key, _) => key.0,
        }
    }

    fn is_unset(&self) -> bool {
        matches!(self, Self::SetRemoved(_, false) | Self::PresetRemoved(_, false))
            || matches!(self, Self::Answers(_, answers) if answers.is_empty())
    }

    fn may_clash(&self) -> bool {
        matches!(self, Self::SetName(..) | Self::Questions(..) | Self::Answers(..) | Self::Preset(..))
    }

    fn texts(&mut self) -> Vec<&mut String> {
        match self {
            Self::SetName(_, name) => vec![name],
            Self::Preset(_, preset) => {
                let set = if let Draw::Set(set) = &mut preset.plan.draw { Some(&mut set.name) } else { None };
                [&mut preset.name].into_iter().chain(set).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub sets: Vec<QuestionSet>,
    pub presets: Vec<Preset>,
}

impl Library {
    pub fn apply(&mut self, change: LibraryChange) {
        match change {
            LibraryChange::Set(set) => match self.sets.iter_mut().find(|known| known.id == set.id) {
                Some(known) => *known = set,
                None => self.sets.insert(0, set),
            },
            LibraryChange::SetRemoved(id) => self.sets.retain(|set| set.id != id),
            LibraryChange::Preset(preset) => {
                self.presets.retain(|known| known.name != preset.name);
                self.presets.insert(0, preset);
            }
            LibraryChange::PresetRemoved(name) => self.presets.retain(|preset| preset.name != name),
        }
    }

    pub fn of(changes: &Changes<LibraryValue>) -> Self {
        let mut orders = BTreeMap::new();
        for value in changes.standing() {
            if let LibraryValue::SetOrder(_, order) | LibraryValue::PresetOrder(_, order) = value {
                orders.insert(value.subject(), *order);
            }
        }
        let newest_first = |subject: u64| Reverse((orders.get(&subject).copied(), subject));
        let is_so = |value: LibraryValue| changes.get(&value) == Some(&value);
        let mut sets = Vec::new();
        let mut presets = Vec::new();
        for value in changes.standing().cloned() {
            match value {
                LibraryValue::Questions(id, level, questions, code) if !is_so(LibraryValue::SetRemoved(id, true)) => {
                    let answers = match changes.get(&LibraryValue::Answers(id, Vec::new())) {
                        Some(LibraryValue::Answers(_, answers)) => answers.clone(),
                        _ => Vec::new(),
                    };
                    sets.push(QuestionSet { id, name: set_name(changes, id), level, questions, code, answers });
                }
                LibraryValue::Preset(key, preset) if !is_so(LibraryValue::PresetRemoved(key, true)) => {
                    presets.push((key, *preset));
                }
                _ => {}
            }
        }
        sets.sort_by_key(|set| newest_first(set.id.0));
        presets.sort_by_key(|(key, _)| newest_first(key.0));
        Self { sets, presets: presets.into_iter().map(|(_, preset)| preset).collect() }
    }
}

fn set_name(changes: &Changes<LibraryValue>, id: SetId) -> String {
    match changes.get(&LibraryValue::SetName(id, String::new())) {
        Some(LibraryValue::SetName(_, name)) => name.clone(),
        _ => String::new(),
    }
}

impl LibraryValue {
    pub fn is_removal(&self) -> bool {
        matches!(self, Self::SetRemoved(_, true) | Self::PresetRemoved(_, true))
    }

    /// The value that takes a removal back.
    pub fn taken_back(&self) -> Option<Self> {
        match *self {
            Self::SetRemoved(id, _) => Some(Self::SetRemoved(id, false)),
            Self::PresetRemoved(key, _) => Some(Self::PresetRemoved(key, false)),
            _ => None,
        }
    }

    /// That of the set or the preset that this is a value of.
    pub fn name(&self, changes: &Changes<Self>) -> String {
        let is_its_preset = |value: &&Self| matches!(value, Self::Preset(..)) && value.subject() == self.subject();
        match changes.standing().find(is_its_preset) {
            Some(Self::Preset(_, preset)) => preset.name.clone(),
            _ => set_name(changes, SetId(self.subject())),
        }
    }
}

impl LibraryChange {
    /// The values that it may change in a library with these changes.
    pub fn values(self, changes: &Changes<LibraryValue>) -> Vec<LibraryValue> {
        let order = changes.all().len();
        // Erasing a pupil may have taken their name out of a preset's.
        let preset_key = |name: &String| {
            let known = changes.standing().find_map(|value| match value {
                LibraryValue::Preset(key, preset) if preset.name == *name => Some(*key),
                _ => None,
            });
            known.unwrap_or_else(|| PresetKey(fingerprint(name)))
        };
        match self {
            Self::Set(QuestionSet { id, name, level, questions, code, answers }) => {
                let mut values = vec![
                    LibraryValue::SetName(id, name),
                    LibraryValue::Questions(id, level, questions, code),
                    LibraryValue::Answers(id, answers),
                    LibraryValue::SetRemoved(id, false),
                ];
                values.extend(changes.get(&values[0]).is_none().then_some(LibraryValue::SetOrder(id, order)));
                values
            }
            Self::SetRemoved(id) => vec![LibraryValue::SetRemoved(id, true)],
            Self::Preset(preset) => {
                let key = preset_key(&preset.name);
                vec![
                    LibraryValue::Preset(key, preset.into()),
                    LibraryValue::PresetOrder(key, order),
                    LibraryValue::PresetRemoved(key, false),
                ]
            }
            Self::PresetRemoved(name) => vec![LibraryValue::PresetRemoved(preset_key(&name), true)],
        }
    }
}
