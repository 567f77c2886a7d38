//! Erasing a pupil: first where their name is, and then exactly that.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::contest_file::{CONTESTS, ContestFile};
use super::profile_merge::replace_erased_first;
use super::{Folder, Problem, ProblemKind, spare};
use crate::changes::{Age, Changes};
use crate::classroom::{
    ContestId, ContestValue, Entrant, EntrantId, EntrantKey, Header, Mention, Pupil, PupilId, Recording, School,
    SchoolValue, Spellings, given_name,
};
use crate::formats::{Profile, ProfileValue, all_profiles, blank_names};
use crate::i18n::Words;

/// What erasing one pupil will touch.
#[derive(Clone, Debug)]
pub struct Erasure {
    id: PupilId,
    pub pupil: Pupil,
    spellings: Spellings,
    /// Those that the teacher decides come first.
    pub traces: Vec<Trace>,
}

#[derive(Clone, Debug)]
pub struct Trace {
    pub place: TracePlace,
    pub is_chosen: bool,
}

#[derive(Clone, Debug)]
pub enum TracePlace {
    /// All that the school keeps about the pupil. It always goes.
    Class(Pupil),
    /// The pupil's name, and the reasons of their overruled marks. These always go.
    Entrant {
        contest: Box<Header>,
        number: EntrantId,
        reasons: usize,
    },
    /// An entrant of that name who is in no class.
    Namesake {
        contest: Box<Header>,
        number: EntrantId,
        key: EntrantKey,
        entrant: Entrant,
    },
    /// A title, or the reason of another entrant's mark. Without a contest, it is the name of a set or a preset.
    Text {
        contest: Option<Box<Header>>,
        text: String,
    },
    Profile(Profile),
}

impl Trace {
    pub fn is_optional(&self) -> bool {
        !matches!(self.place, TracePlace::Class(_) | TracePlace::Entrant { .. })
    }

    /// What it is, and where.
    pub fn text(&self, words: Words) -> [String; 2] {
        let dated =
            |contest: &Header| format!("{} · {}", words.contest_title(contest), words.long_date(contest.begun.date()));
        match &self.place {
            TracePlace::Class(pupil) => [words.erase_in_class(), words.class_and_number(pupil)],
            TracePlace::Entrant { contest, number, reasons } => {
                [words.erase_entrant(*reasons, number.0), dated(contest)]
            }
            TracePlace::Namesake { contest, number, entrant, .. } => {
                let name = format!("{} {}", entrant.name, entrant.school);
                [words.erase_namesake(number.0, name.trim()), dated(contest)]
            }
            TracePlace::Text { contest, text } => {
                [words.erase_text(text), contest.as_deref().map_or_else(|| words.section_sets(), dated)]
            }
            TracePlace::Profile(profile) => {
                let detail =
                    if profile.is_removed { words.erase_profile_removed() } else { words.erase_profile_listed() };
                [words.erase_profile(profile.name(words)), detail]
            }
        }
    }
}

/// Every entrant that a contest has had, withdrawn ones too.
fn entrants_of(changes: &Changes<ContestValue>) -> BTreeMap<EntrantKey, Entrant> {
    let mut entrants: BTreeMap<EntrantKey, Entrant> = BTreeMap::new();
    for value in changes.standing() {
        match value {
            ContestValue::Name(key, name) => entrants.entry(*key).or_default().name.clone_from(name),
            ContestValue::School(key, school) => entrants.entry(*key).or_default().school.clone_from(school),
            ContestValue::Pupil(key, pupil) => entrants.entry(*key).or_default().pupil = *pupil,
            _ => {}
        }
    }
    entrants
}

impl Erasure {
    fn has_namesake(&self, school: &School) -> bool {
        school.pupils.iter().any(|(id, other)| *id != self.id && self.spellings.is_name(&other.name))
    }

    fn traces_in(&self, file: &ContestFile, school: &School) -> Result<Vec<Trace>, Problem> {
        let stored = file.log.readable_changes(&mut Vec::new())?;
        let changes = school.view_of(&stored);
        let Some(header) = file.header(&changes, &mut Vec::new()) else { return Ok(Vec::new()) };
        let recording = Recording::of(header, &changes);
        let entrants = entrants_of(&changes);
        let contest = || Box::new(recording.contest().header.clone());
        let own = self.pupil.entrant(self.id);
        let is_own = |key: EntrantKey| entrants.get(&key).is_some_and(|entrant| entrant.pupil == Some(self.id));
        let namesakes = entrants.values().filter(|entrant| self.spellings.is_name(&entrant.name)).count();
        let mut traces = Vec::new();
        for (&key, entrant) in &entrants {
            let number = recording.number_of(key).unwrap_or_default();
            if is_own(key) {
                let has_reason = |value: &&ContestValue| matches!(value, ContestValue::Mark(_, own, Some(mark)) if *own == key && !mark.reason.is_empty());
                let reasons = changes.standing().filter(has_reason).count();
                traces.push(Trace {
                    place: TracePlace::Entrant { contest: contest(), number, reasons },
                    is_chosen: true,
                });
            } else if entrant.pupil.is_none() && self.spellings.is_name(&entrant.name) {
                let is_chosen = entrant.identity().0 == own.identity().0
                    && (entrant.school.is_empty() || entrant.school == own.school)
                    && namesakes == 1
                    && !self.has_namesake(school);
                let place = TracePlace::Namesake { contest: contest(), number, key, entrant: entrant.clone() };
                traces.push(Trace { place, is_chosen });
            }
        }
        // In the pupil's own contest, a name that nobody else there has can only mean them.
        let is_entered = traces.iter().any(|trace| trace.is_chosen);
        let given = entrants.values().filter(|entrant| given_name(&entrant.name) == given_name(&own.name)).count();
        let mut texts = BTreeSet::new();
        for (value, text, mention) in self.spellings.texts_in(&changes) {
            let is_chosen = match mention {
                Mention::WholeName if is_entered => namesakes <= 1,
                Mention::WholeName => namesakes == 0 && !self.has_namesake(school),
                Mention::GivenName => is_entered && given == 1 && value.is_mark(),
            };
            if !value.entrant().is_some_and(is_own) && texts.insert(text.clone()) {
                traces.push(Trace { place: TracePlace::Text { contest: Some(contest()), text }, is_chosen });
            }
        }
        Ok(traces)
    }

    fn chosen(&self) -> impl Iterator<Item = &TracePlace> {
        self.traces.iter().filter(|trace| trace.is_chosen).map(|trace| &trace.place)
    }

    fn is_chosen_text(&self, id: Option<ContestId>, own: &str) -> bool {
        self.chosen().any(|place| {
            matches!(place, TracePlace::Text { contest, text } if text == own && contest.as_ref().map(|header| header.id) == id)
        })
    }

    /// The links that make the chosen namesakes of a contest this pupil.
    fn links(&self, id: Option<ContestId>) -> Vec<ContestValue> {
        let link = |place: &TracePlace| match place {
            TracePlace::Namesake { contest, key, .. } if Some(contest.id) == id => {
                Some(ContestValue::Pupil(*key, Some(self.id)))
            }
            _ => None,
        };
        self.chosen().filter_map(link).collect()
    }

    fn contests(&self) -> impl Iterator<Item = ContestId> {
        self.chosen().filter_map(|place| match place {
            TracePlace::Entrant { contest, .. } | TracePlace::Namesake { contest, .. } => Some(contest.id),
            TracePlace::Text { contest, .. } => contest.as_ref().map(|header| header.id),
            TracePlace::Class(_) | TracePlace::Profile(_) => None,
        })
    }
}

impl Folder {
    /// It changes nothing. `None` if the pupil is gone already.
    pub fn plan_erasure(&mut self, id: PupilId) -> Result<Option<Erasure>, Problem> {
        self.archive.find_contests()?;
        let changes = self.archive.school.readable_changes(&mut Vec::new())?;
        let school = School::of(&changes);
        let id = school.id_now(id);
        let Some(pupil) = school.pupils.get(&id).cloned() else { return Ok(None) };
        let names = changes.values().filter_map(SchoolValue::name).filter(|(own, _)| school.id_now(*own) == id);
        let names = names.map(|(_, name)| name);
        let mut erasure = Erasure { id, pupil, spellings: Spellings::of(names), traces: Vec::new() };
        let files = self.archive.contests.par_iter_mut().map(|(_, file)| erasure.traces_in(file, &school));
        let mut traces = vec![Trace { place: TracePlace::Class(erasure.pupil.clone()), is_chosen: true }];
        traces.extend(files.collect::<Result<Vec<_>, _>>()?.concat());

        let library = self.archive.library.log.readable_changes(&mut Vec::new())?;
        let texts: BTreeMap<_, _> =
            erasure.spellings.texts_in(&library).into_iter().map(|(_, text, mention)| (text, mention)).collect();
        let is_alone = !erasure.has_namesake(&school);
        traces.extend(texts.into_iter().map(|(text, mention)| Trace {
            place: TracePlace::Text { contest: None, text },
            is_chosen: mention == Mention::WholeName && is_alone,
        }));

        for profile in all_profiles(&self.profiles.log.log.readable_changes(&mut Vec::new())?) {
            let is_linked = erasure.pupil.profile == Some(profile.id.0);
            let mention = erasure.spellings.mention_in(profile.typed_name());
            let is_chosen = is_linked || mention == Some(Mention::WholeName) && is_alone;
            if is_linked || mention.is_some() {
                traces.push(Trace { place: TracePlace::Profile(profile), is_chosen });
            }
        }
        traces.sort_by_key(|trace| !trace.is_optional());
        erasure.traces = traces;
        Ok(Some(erasure))
    }

    /// Takes the pupil out of the school, and their name out of what was chosen. Their marks stay, under `stand_in`,
    /// so that the others keep their places. A contest that is open elsewhere stops it before anything is changed.
    pub fn erase(&mut self, erasure: &Erasure, stand_in: &str) -> Result<(), Problem> {
        let locked = erasure.contests().try_for_each(|id| self.archive.contest(id).take_lock());
        let erased = locked.and_then(|()| self.erase_with_locks(erasure, stand_in));
        self.archive.contests.values_mut().for_each(ContestFile::release_if_done);
        erased
    }

    pub(super) fn scrub_damaged_copies(&self, has_name: impl Fn(&str) -> bool) -> Result<(), Problem> {
        for folder in [self.home.path().to_owned(), self.home.path().join(CONTESTS)] {
            spare::scrub_copies(&folder, &has_name)
                .map_err(|error| ProblemKind::CannotWrite(error.into()).at(&folder))?;
        }
        Ok(())
    }

    fn erase_with_locks(&mut self, erasure: &Erasure, stand_in: &str) -> Result<(), Problem> {
        self.flush_work()?;
        let stamper = &self.home.stamper;
        let spellings = &erasure.spellings;
        let mut changes = self.archive.school.readable_changes(&mut Vec::new())?;
        let known = changes.all().len();
        changes.set(vec![SchoolValue::Erased(erasure.id, stand_in.to_owned())], stamper);
        let school = School::of(&changes);

        self.archive.find_contests()?;
        self.archive.contests.par_iter_mut().try_for_each(|(_, file)| {
            let id = file.id();
            file.log.update(|changes| {
                changes.set(erasure.links(id), stamper);
                school.blank_erased_entrants(changes);
                spellings.blank(changes, stand_in, |text| erasure.is_chosen_text(id, text));
                changes.blank(|value, age| match value {
                    ContestValue::Name(key, name) if age == Age::Replaced && spellings.is_name(name) => {
                        Some(ContestValue::Name(*key, stand_in.to_owned()))
                    }
                    _ => None,
                });
            })
        })?;
        let library = &mut self.archive.library.log;
        library.update(|changes| spellings.blank(changes, stand_in, |text| erasure.is_chosen_text(None, text)))?;

        let profile =
            |place: &TracePlace| if let TracePlace::Profile(profile) = place { Some(profile.id) } else { None };
        let profiles: Vec<_> = erasure.chosen().filter_map(profile).collect();
        self.profiles.log.log.update(|changes| {
            changes.set(profiles.iter().map(|id| ProfileValue::Removed(*id, true)).collect(), stamper);
            blank_names(changes, &profiles);
            replace_erased_first(changes, stamper);
            spellings.blank(changes, stand_in, |_| false);
        })?;

        self.scrub_damaged_copies(|line| spellings.mention_in(line).is_some())?;
        // Last, so that an erasure that stops half way can be made again.
        school.blank_erased_pupils(&mut changes);
        self.archive.school.pupils.log.store(&changes, known)
    }
}
