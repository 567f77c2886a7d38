//! What a teacher keeps: a log for each contest, one for question sets and presets, and the school.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::log::Log;
use super::school_files::SchoolFiles;
use super::{Problem, ProblemKind, is_absent, salvage, spare};
use crate::classroom::{
    Contest, ContestChange, ContestId, Entrant, EntrantId, Library, LibraryChange, Pictures, PupilId, School,
};

/// All that the archive holds.
#[derive(Clone, Debug, Default)]
pub struct Holdings {
    /// The newest first.
    pub contests: Vec<Contest>,
    pub library: Library,
    pub school: School,
    pub pictures: Pictures,
    pub problems: Vec<Problem>,
}

pub struct Archive {
    folder: PathBuf,
    /// By file name.
    contests: BTreeMap<String, ContestFile>,
    library: Log<LibraryChange>,
    pub school: SchoolFiles,
}

struct ContestFile {
    log: Log<ContestChange>,
    lock_path: PathBuf,
    /// Held while the contest is open, and after that until all its changes are written.
    lock: Option<Lock>,
    /// How many times it has been opened and not closed.
    openings: usize,
}

const CONTESTS: &str = "contests";

fn file_name(id: ContestId) -> String {
    format!("{:016x}.ron", id.0)
}

/// The entrants of one contest who were erased, each with their pupil's id and the text that stands for their name.
pub(super) type Erased<'a> = BTreeMap<EntrantId, (PupilId, &'a str)>;

pub(super) fn without_names(change: ContestChange, erased: &Erased) -> ContestChange {
    match change {
        ContestChange::Entered(id, _) if let Some((pupil, stand_in)) = erased.get(&id) => ContestChange::Entered(
            id,
            Entrant { name: (*stand_in).to_owned(), pupil: Some(*pupil), ..Entrant::default() },
        ),
        other => other,
    }
}

impl ContestFile {
    fn take_lock(&mut self) -> Result<(), ProblemKind> {
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.lock_path)?);
        }
        Ok(())
    }

    /// Nothing is written without the lock.
    fn flush(&mut self, folder: &Path) -> Result<(), Problem> {
        if !self.log.is_saved() {
            self.take_lock().map_err(|kind| kind.at(folder))?;
            self.log.add([])?;
        }
        self.release_if_done();
        Ok(())
    }

    fn release_if_done(&mut self) {
        if self.openings == 0 && self.log.is_saved() {
            self.lock = None;
        }
    }

    /// A file that cannot be read just now must not pass for an empty one.
    fn readable_changes(&self) -> Result<Vec<ContestChange>, Problem> {
        let mut problems = Vec::new();
        let changes = self.changes(&mut problems);
        problems.into_iter().find(|problem| matches!(problem.kind, ProblemKind::CannotRead(_))).map_or(Ok(changes), Err)
    }

    /// Its changes, which start with a header wherever one can be made out.
    fn changes(&self, problems: &mut Vec<Problem>) -> Vec<ContestChange> {
        let mut own = Vec::new();
        let mut changes = self.log.read(&mut own);
        let is_unread =
            |problem: &Problem| matches!(problem.kind, ProblemKind::NewerLines(_) | ProblemKind::CannotRead(_));
        if changes.first().is_some_and(|first| !matches!(first, ContestChange::Begun(_)))
            && !own.iter().any(is_unread)
            && let Some(header) = salvage::header(self.log.path(), &changes)
        {
            own.retain(|problem| problem.kind != ProblemKind::DamagedLines(1));
            own.extend(
                (!changes.contains(&ContestChange::Removed))
                    .then(|| ProblemKind::DamagedHeader(header.clone().into()).at(self.log.path())),
            );
            changes.insert(0, ContestChange::Begun(header));
        }
        problems.append(&mut own);
        changes
    }
}

impl Archive {
    pub fn new(folder: &Path) -> Self {
        let library = Log::new(folder.to_owned(), "library.ron");
        Self { folder: folder.to_owned(), contests: BTreeMap::new(), library, school: SchoolFiles::new(folder) }
    }

    fn file(&mut self, name: String) -> &mut ContestFile {
        self.contests.entry(name).or_insert_with_key(|name| ContestFile {
            log: Log::new(self.folder.join(CONTESTS), name),
            lock_path: self.folder.join("locks").join(name).with_extension("lock"),
            lock: None,
            openings: 0,
        })
    }

    /// Makes this window the owner of a new contest, until [`Self::close_contest`]. The first write takes the lock.
    pub fn begin_contest(&mut self, id: ContestId) {
        self.file(file_name(id)).openings += 1;
    }

    /// Makes this window the owner until [`Self::close_contest`], and then reads the contest from the disk.
    /// `None` if it has been removed. A folder that cannot be written has no lock to take, and is opened without.
    pub fn open_contest(&mut self, id: ContestId) -> Result<Option<Contest>, Problem> {
        let file = self.file(file_name(id));
        if let Err(kind @ ProblemKind::OpenElsewhere(_)) = file.take_lock() {
            return Err(kind.at(file.log.path()));
        }
        let opened = file.readable_changes().map(Contest::replay);
        if matches!(opened, Ok(Some(_))) {
            file.openings += 1;
        }
        file.release_if_done();
        opened
    }

    pub fn close_contest(&mut self, id: ContestId) -> Result<(), Problem> {
        let file = self.file(file_name(id));
        file.openings = file.openings.saturating_sub(1);
        self.change_contest(id, Vec::new())
    }

    pub fn change_contest(&mut self, id: ContestId, changes: Vec<ContestChange>) -> Result<(), Problem> {
        let folder = self.folder.clone();
        let file = self.file(file_name(id));
        file.log.keep(changes);
        file.flush(&folder)
    }

    pub fn is_saved(&mut self, id: ContestId) -> bool {
        self.file(file_name(id)).log.is_saved()
    }

    pub(super) fn changes(&mut self, id: ContestId) -> Result<Vec<ContestChange>, Problem> {
        self.file(file_name(id)).readable_changes()
    }

    /// Brings a contest up to `changes`, if it is a beginning of them and nobody has it open. Returns whether it did.
    pub(super) fn extend_contest(&mut self, id: ContestId, changes: &[ContestChange]) -> Result<bool, Problem> {
        let folder = self.folder.clone();
        let file = self.file(file_name(id));
        if file.openings > 0 || matches!(file.take_lock(), Err(ProblemKind::OpenElsewhere(_))) {
            return Ok(false);
        }
        let mut problems = Vec::new();
        let own = file.changes(&mut problems);
        let rest = changes.strip_prefix(own.as_slice()).filter(|_| problems.is_empty());
        file.log.keep(rest.unwrap_or_default().to_vec());
        file.flush(&folder).map(|()| rest.is_some())
    }

    /// Takes a pupil out of the school's file, and their name out of every contest in which it can only be theirs. The
    /// marks stay, under `stand_in`, so that the others keep their places. A contest that is open elsewhere stops it,
    /// and it can be done again.
    pub fn erase(&mut self, pupil: PupilId, stand_in: &str) -> Result<(), Problem> {
        self.find_contests()?;
        let school = self.school.school(&mut Vec::new());
        let is_theirs = |entrant: &Entrant| {
            entrant.pupil.map_or_else(|| school.namesakes(entrant).map(|(id, _)| id).eq([pupil]), |id| id == pupil)
        };
        for file in self.contests.values_mut() {
            let number = |change| match change {
                ContestChange::Entered(id, entrant) if is_theirs(&entrant) => Some((id, (pupil, stand_in))),
                _ => None,
            };
            let erased: Erased = file.readable_changes()?.into_iter().filter_map(number).collect();
            if erased.is_empty() {
                continue;
            }
            file.take_lock().map_err(|kind| kind.at(file.log.path()))?;
            let rewritten = file.log.rewrite(|change| Some(without_names(change, &erased)));
            file.release_if_done();
            rewritten?;
        }
        self.school.erase(pupil, stand_in)?;
        let Some(name) = school.pupils.get(&pupil).map(|own| own.entrant(pupil)) else { return Ok(()) };
        let scrub = |folder: PathBuf| {
            spare::scrub_copies(&folder, name.identity().0)
                .map_err(|error| ProblemKind::CannotWrite(error.into()).at(&folder))
        };
        [self.folder.clone(), self.folder.join(CONTESTS)].into_iter().try_for_each(scrub)
    }

    pub fn change_library(&mut self, change: LibraryChange) -> Result<(), Problem> {
        self.library.add([change])
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let results: Vec<_> = self.contests.values_mut().map(|file| file.flush(&self.folder)).collect();
        self.library.add([]).and(self.school.flush()).and(results.into_iter().collect())
    }

    /// Takes note of every contest that has a file or a spare.
    fn find_contests(&mut self) -> Result<(), Problem> {
        let folder = self.folder.join(CONTESTS);
        let entries = match fs::read_dir(&folder) {
            Err(error) if is_absent(&error) => return Ok(()),
            entries => entries.map_err(|error| ProblemKind::CannotRead(error.into()).at(&folder))?,
        };
        for name in entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()) {
            let name = name.strip_suffix(spare::EXTENSION).and_then(|name| name.strip_suffix('.')).unwrap_or(&name);
            if name.ends_with(".ron") {
                self.file(name.to_owned());
            }
        }
        Ok(())
    }

    pub(super) fn repair(&mut self) -> Vec<Problem> {
        self.find_contests().ok();
        self.contests
            .values()
            .flat_map(|file| file.log.repair())
            .chain(self.library.repair())
            .chain(self.school.repair())
            .collect()
    }

    pub fn read(&mut self) -> Holdings {
        let mut holdings = Holdings::default();
        let problems = &mut holdings.problems;
        problems.extend(self.find_contests().err());
        for (name, file) in &self.contests {
            match Contest::replay(file.changes(problems)) {
                // Changes go to the file with the contest's own name, so a copy would seem to lose them.
                Some(contest) if file_name(contest.header.id) != *name => {
                    problems.push(ProblemKind::Renamed(file_name(contest.header.id)).at(file.log.path()));
                }
                contest => holdings.contests.extend(contest),
            }
        }
        holdings.contests.sort_by_key(|contest| std::cmp::Reverse(contest.header.begun));
        self.library.read(problems).into_iter().for_each(|change| holdings.library.apply(change));
        (holdings.school, holdings.pictures) = (self.school.school(problems), self.school.pictures(problems));
        holdings
    }
}
