//! What a teacher keeps: a log for each contest, one for question sets and presets, and the school.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;

use jiff::civil::Date;
use rayon::prelude::*;

use super::change_log::ShownLog;
use super::contest_file::{CONTESTS, ContestFile, file_name};
use super::school_files::SchoolFiles;
use super::upgrade::find_copies;
use super::{Clash, Difference, Home, Problem, ProblemKind, is_absent, spare};
use crate::classroom::{
    Contest, ContestChange, ContestId, Library, LibraryChange, LibraryValue, Pictures, PupilId, School,
};

/// All that the archive holds.
#[derive(Clone, Debug, Default)]
pub struct ArchiveContents {
    /// The newest first.
    pub contests: Vec<Contest>,
    pub library: Library,
    pub school: School,
    pub pictures: Pictures,
    pub differences: Vec<Difference>,
    pub problems: Vec<Problem>,
}

pub struct Archive {
    pub(super) home: Home,
    /// By file name.
    pub(super) contests: BTreeMap<String, ContestFile>,
    pub(super) library: ShownLog<LibraryValue>,
    pub school: SchoolFiles,
    /// The pupils who were joined and erased when the contests were last read. A contest reads otherwise once they change.
    read_with: (BTreeMap<PupilId, PupilId>, BTreeMap<PupilId, String>),
}

impl Archive {
    pub fn new(home: impl Into<Home>) -> Self {
        let home = home.into();
        let library = ShownLog::new(&home, "library.ron");
        let school = SchoolFiles::new(&home);
        Self { home, contests: BTreeMap::new(), library, school, read_with: Default::default() }
    }

    pub(super) fn file(&mut self, name: String) -> &mut ContestFile {
        self.contests.entry(name).or_insert_with_key(|name| ContestFile::new(&self.home, name))
    }

    pub(super) fn contest(&mut self, id: ContestId) -> &mut ContestFile {
        self.file(file_name(id))
    }

    /// Makes this window the owner of a new contest, until [`Self::close_contest`].
    pub fn begin_contest(&mut self, id: ContestId) {
        self.contest(id).begin();
    }

    /// Makes this window the owner until [`Self::close_contest`]. `None` if the contest has been removed.
    pub fn open_contest(&mut self, id: ContestId) -> Result<Option<Contest>, Problem> {
        let school = self.school.latest();
        self.contest(id).open(&school)
    }

    pub fn close_contest(&mut self, id: ContestId) -> Result<(), Problem> {
        self.contest(id).close()
    }

    pub fn change_contest(&mut self, id: ContestId, changes: Vec<ContestChange>) -> Result<(), Problem> {
        let school = self.school.latest();
        self.contest(id).change(changes, &school)
    }

    /// Changes a contest that is not open. One that has been removed meanwhile is left alone.
    pub fn amend_contest(
        &mut self,
        id: ContestId,
        changes: impl FnOnce(&Contest) -> Vec<ContestChange>,
    ) -> Result<(), Problem> {
        let Some(contest) = self.open_contest(id)? else { return Ok(()) };
        self.change_contest(id, changes(&contest)).and(self.close_contest(id))
    }

    /// Stores a new contest without opening it.
    pub fn add_contest(&mut self, id: ContestId, changes: Vec<ContestChange>) -> Result<(), Problem> {
        self.begin_contest(id);
        self.change_contest(id, changes).and(self.close_contest(id))
    }

    /// For those of the contests, as they were last read, that have any.
    pub fn papers_to_mark(&mut self, contests: &[Contest]) -> HashMap<ContestId, usize> {
        let contests =
            HashMap::<_, _>::from_iter(contests.iter().map(|contest| (file_name(contest.header.id), contest)));
        let count = |(name, file): (&String, &mut ContestFile)| {
            let contest = contests.get(name).filter(|contest| contest.copy_of.is_none())?;
            Some((contest.header.id, file.papers_to_mark(contest))).filter(|(_, count)| *count > 0)
        };
        self.contests.par_iter_mut().filter_map(count).collect()
    }

    pub fn is_saved(&mut self, id: ContestId) -> bool {
        self.contest(id).log.is_saved()
    }

    pub fn change_library(&mut self, change: LibraryChange) -> Result<(), Problem> {
        self.library.set(|seen| change.values(seen))
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let results: Vec<_> = self.contests.values_mut().map(ContestFile::flush).collect();
        self.library.log.add([]).and(self.school.flush()).and(results.into_iter().collect())
    }

    /// Takes note of every contest that has a file or a spare.
    pub(super) fn find_contests(&mut self) -> Result<(), Problem> {
        self.home.check()?;
        let folder = self.home.path().join(CONTESTS);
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
            .chain(self.library.log.repair())
            .chain(self.school.repair())
            .collect()
    }

    /// Those that were begun on a day or had a room then, the newest first. There may be others among them.
    pub fn contests_of(&mut self, day: Date) -> Vec<Contest> {
        self.find_contests().ok();
        let day = day.to_string();
        let mut contests = Vec::new();
        for (name, file) in self.contests.iter().filter(|(_, file)| file.has_text(&day)) {
            let contest = file.read(&self.school.latest(), &mut Vec::new()).map(|listed| listed.contest);
            contests.extend(contest.filter(|contest| file_name(contest.header.id) == *name));
        }
        contests.sort_by_key(|contest| std::cmp::Reverse(contest.header.begun));
        contests
    }

    /// Afresh. What the window changes next replaces only what it has seen here.
    pub fn read(&mut self) -> ArchiveContents {
        let mut contents = ArchiveContents::default();
        let ArchiveContents { contests, library, school, pictures, differences, problems } = &mut contents;
        let mut clashes = Vec::new();
        let found = self.find_contests();
        let is_there = !found.as_ref().is_err_and(|problem| problem.kind == ProblemKind::FolderGone);
        problems.extend(found.err());

        let changes = self.school.show(problems).clone();
        *school = School::of(&changes);
        clashes.extend(school.with_pupils_joined(&changes).clashes().filter_map(|one| Clash::in_school(school, one)));
        if is_there {
            *pictures = self.school.pictures.standing(&changes, problems);
        }

        let changes = self.library.show(problems);
        *library = Library::of(changes);
        clashes.extend(changes.clashes().filter_map(|versions| Clash::in_library(library, changes, versions)));

        let read_with = (school.joined.clone(), school.erased.clone());
        if std::mem::replace(&mut self.read_with, read_with) != self.read_with {
            self.contests.values_mut().for_each(ContestFile::forget_last_read);
        }
        let read = |(name, file): (&String, &mut ContestFile)| {
            let mut problems = Vec::new();
            let listed = file.read_if_changed(school, &mut problems);
            match listed.as_ref().map(|listed| file_name(listed.contest.header.id)) {
                // Changes go to the file with the contest's own name, so a copy would seem to lose them.
                Some(own_name) if own_name != *name => {
                    problems.push(ProblemKind::Renamed(own_name).at(file.log.path()));
                    (None, problems)
                }
                _ => (listed, problems),
            }
        };
        let mut kept_apart = HashSet::new();
        let files = if is_there { self.contests.par_iter_mut().map(read).collect() } else { Vec::new() };
        for (listed, mut own) in files {
            problems.append(&mut own);
            let Some(mut listed) = listed else { continue };
            kept_apart.extend(listed.is_kept_apart.then_some(listed.contest.header.id));
            clashes.append(&mut listed.clashes);
            contests.push(listed.contest);
        }
        contests.sort_by_key(|contest| std::cmp::Reverse(contest.header.begun));
        find_copies(contests, &kept_apart);
        *differences = Difference::all(clashes, contests, school);
        contents
    }
}
