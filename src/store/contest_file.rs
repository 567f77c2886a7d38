//! One contest's log, and the lock that gives it one owner.

use std::path::PathBuf;
use std::sync::Arc;

use super::change_log::{ChangeLog, lines_of};
use super::lock::Lock;
use super::upgrade::{self, Line, changes_of};
use super::{Clash, Extent, Home, Problem, ProblemKind, salvage};
use crate::changes::{Changes, Stamp, Stamper};
use crate::classroom::{Contest, ContestChange, ContestId, ContestValue, Grading, Header, Recording, School};

pub const CONTESTS: &str = "contests";

pub fn file_name(id: ContestId) -> String {
    format!("{:016x}.ron", id.0)
}

pub struct ContestFile {
    pub log: ChangeLog<ContestValue>,
    lock_path: PathBuf,
    /// Held while the contest is open, and after that until all its changes are written.
    lock: Option<Lock>,
    /// How many times it has been opened and not closed.
    openings: usize,
    open: Option<OpenContest>,
    last_read: Option<LastRead>,
}

/// What the file said at that extent.
struct LastRead {
    extent: Extent,
    listed: Option<ListedContest>,
    papers_to_mark: Option<usize>,
}

/// The contest as its owner has it. What a merge adds to the file meanwhile stays out of sight, and is not replaced.
struct OpenContest {
    recording: Recording,
    seen: Changes<ContestValue>,
}

/// A contest that has not been removed.
#[derive(Clone)]
pub struct ListedContest {
    pub contest: Contest,
    pub clashes: Vec<Clash>,
    pub is_kept_apart: bool,
}

pub fn set_up(changes: &Changes<ContestValue>) -> Option<&Header> {
    changes.standing().find_map(|value| if let ContestValue::Begun(header) = value { Some(&**header) } else { None })
}

/// Where two marks differ, the teacher then sees whose each is.
fn signed(stamper: Stamper, judge: String) -> Stamper {
    Arc::new(move || {
        let stamp = stamper();
        Stamp { computer: format!("{judge} ({})", stamp.computer), ..stamp }
    })
}

impl ContestFile {
    pub fn new(home: &Home, name: &str) -> Self {
        Self {
            log: ChangeLog::new(home, &format!("{CONTESTS}/{name}")),
            lock_path: home.path().join("locks").join(name).with_extension("lock"),
            lock: None,
            openings: 0,
            open: None,
            last_read: None,
        }
    }

    /// That in its file's name.
    pub fn id(&self) -> Option<ContestId> {
        u64::from_str_radix(self.log.path().file_stem()?.to_str()?, 16).ok().map(ContestId)
    }

    pub fn take_lock(&mut self) -> Result<(), Problem> {
        if self.lock.is_none() {
            self.lock = Some(Lock::take(self.log.home(), &self.lock_path)?);
        }
        Ok(())
    }

    pub fn release_if_done(&mut self) {
        if self.openings == 0 && self.log.is_saved() {
            self.lock = None;
            self.open = None;
        }
    }

    /// Nothing is written without the lock.
    pub fn flush(&mut self) -> Result<(), Problem> {
        if !self.log.is_saved() {
            self.take_lock()?;
            self.log.add([])?;
        }
        self.release_if_done();
        Ok(())
    }

    /// The first write takes the lock.
    pub fn begin(&mut self) {
        self.openings += 1;
    }

    /// Takes the lock, and then reads the contest from the disk. `None` if it has been removed.
    pub fn open(&mut self, school: &School) -> Result<Option<Contest>, Problem> {
        let opened = self.take_lock().and_then(|()| self.read_for_owner(school)).map(|open| {
            let contest = open.as_ref().and_then(|open| open.recording.listed().cloned());
            self.open = open;
            contest
        });
        if matches!(opened, Ok(Some(_))) {
            self.openings += 1;
        }
        self.release_if_done();
        opened
    }

    pub fn close(&mut self) -> Result<(), Problem> {
        self.openings = self.openings.saturating_sub(1);
        self.flush()
    }

    fn read_for_owner(&self, school: &School) -> Result<Option<OpenContest>, Problem> {
        let mut problems = Vec::new();
        let changes = self.log.readable_changes(&mut problems)?;
        let seen = school.view_of(&changes).into_owned();
        let header = self.header(&seen, &mut problems);
        Ok(header.map(|header| OpenContest { recording: Recording::of(header, &seen), seen }))
    }

    pub fn change(&mut self, changes: Vec<ContestChange>, school: &School) -> Result<(), Problem> {
        if self.open.is_none() {
            self.open = match changes.first() {
                None => return self.flush(),
                Some(ContestChange::Begun(header)) => {
                    Some(OpenContest { recording: Recording::new(header.clone()), seen: Changes::default() })
                }
                Some(_) => self.read_for_owner(school)?,
            };
        }
        let Some(OpenContest { recording, seen }) = &mut self.open else {
            return Err(ProblemKind::CannotRead(crate::i18n::IoFailure::NotFound).at(self.log.path()));
        };
        if !changes.is_empty() {
            let mut stamper = self.log.home().stamper.clone();
            for change in changes {
                if let ContestChange::MarkedBy(_, judge) = &change
                    && let Some(name) = recording.contest().judges.get(judge)
                {
                    stamper = signed(self.log.home().stamper.clone(), name.clone());
                }
                recording.apply(school.without_erased_names(change));
            }
            let values = recording.take_values(seen);
            self.log.keep(lines_of(&seen.set(values, &stamper)));
        }
        self.flush()
    }

    /// The stored header, or else whatever can be made out of a damaged one.
    pub fn header(&self, changes: &Changes<ContestValue>, problems: &mut Vec<Problem>) -> Option<Header> {
        if let Some(header) = set_up(changes) {
            return Some(header.clone());
        }
        let is_unread =
            |problem: &Problem| matches!(problem.kind, ProblemKind::NewerLines(_) | ProblemKind::CannotRead(_));
        if changes.all().is_empty() || problems.iter().any(is_unread) {
            return None;
        }
        let header = salvage::header(self.log.path(), changes)?;
        problems.retain(|problem| problem.kind != ProblemKind::DamagedLines(1));
        if Recording::of(header.clone(), changes).listed().is_some() {
            problems.push(ProblemKind::DamagedHeader(header.clone().into()).at(self.log.path()));
        }
        Some(header)
    }

    /// Whether the file has this text anywhere. That is far quicker to tell than what its lines say.
    pub fn has_text(&self, text: &str) -> bool {
        std::fs::read(self.log.path()).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    /// `problems` must be empty, and gets this file's.
    pub fn read(&self, school: &School, problems: &mut Vec<Problem>) -> Option<ListedContest> {
        let lines = self.log.read(problems);
        if upgrade::can_replay(&lines, school) {
            let contest = upgrade::replay(upgrade::old_changes(lines))?;
            return Some(ListedContest { contest, clashes: Vec::new(), is_kept_apart: false });
        }
        let changes = changes_of(lines);
        let view = school.view_of(&changes);
        let recording = Recording::of(self.header(&view, problems)?, &view);
        let clashes = view.clashes().filter_map(|versions| Clash::in_contest(&recording, versions)).collect();
        let is_kept_apart = view.get(&ContestValue::KeptApart(true)) == Some(&ContestValue::KeptApart(true));
        Some(ListedContest { contest: recording.into_listed()?, clashes, is_kept_apart })
    }

    /// The same, without reading a file again that was whole and has not changed.
    pub fn read_if_changed(&mut self, school: &School, problems: &mut Vec<Problem>) -> Option<ListedContest> {
        let extent = self.log.extent();
        if let Some(last) = self.last_read.as_ref().filter(|last| last.extent == extent) {
            return last.listed.clone();
        }
        let listed = self.read(school, problems);
        self.last_read = problems.is_empty().then(|| LastRead { extent, listed: listed.clone(), papers_to_mark: None });
        listed
    }

    pub fn forget_last_read(&mut self) {
        self.last_read = None;
    }

    /// Of the contest as it was last read.
    pub fn papers_to_mark(&mut self, contest: &Contest) -> usize {
        let count = || Grading::of(contest).papers_to_mark();
        self.last_read.as_mut().map_or_else(count, |last| *last.papers_to_mark.get_or_insert_with(count))
    }

    /// What a copy of the folder needs besides the file: what is unsaved, or all that is known if the file is gone.
    pub fn waiting(&self) -> Vec<Line<ContestValue>> {
        match &self.open {
            Some(open) if self.log.check().is_err() => lines_of(open.seen.all()),
            _ => self.log.unsaved().to_vec(),
        }
    }
}
