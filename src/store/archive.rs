//! What a teacher keeps: a log for each contest, and one for question sets and presets.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::log::Log;
use super::{Problem, ProblemKind, is_absent};
use crate::classroom::{Change, Contest, ContestId, Library, LibraryChange};

/// All that the archive holds.
#[derive(Clone, Debug, Default)]
pub struct Holdings {
    /// The newest first.
    pub contests: Vec<Contest>,
    pub library: Library,
    pub problems: Vec<Problem>,
}

pub struct Archive {
    contests_folder: PathBuf,
    /// By file name.
    contests: BTreeMap<String, Log<Change>>,
    library: Log<LibraryChange>,
}

fn file_name(id: ContestId) -> String {
    format!("{:016x}.ron", id.0)
}

impl Archive {
    pub fn new(folder: &Path) -> Self {
        let library = Log::new(folder.to_owned(), "library.ron");
        Self { contests_folder: folder.join("contests"), contests: BTreeMap::new(), library }
    }

    fn log(&mut self, name: String) -> &mut Log<Change> {
        self.contests.entry(name).or_insert_with_key(|name| Log::new(self.contests_folder.clone(), name))
    }

    pub fn change_contest(&mut self, id: ContestId, changes: Vec<Change>) -> Result<(), Problem> {
        self.log(file_name(id)).add(changes)
    }

    pub fn change_library(&mut self, change: LibraryChange) -> Result<(), Problem> {
        self.library.add([change])
    }

    /// Tries again to write whatever could not be written.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let results: Vec<_> = self.contests.values_mut().map(|log| log.add([])).collect();
        self.library.add([]).and(results.into_iter().collect())
    }

    pub fn read(&mut self) -> Holdings {
        let mut holdings = Holdings::default();
        let problems = &mut holdings.problems;
        match fs::read_dir(&self.contests_folder) {
            Ok(entries) => {
                let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
                names.filter(|name| name.ends_with(".ron")).for_each(|name| _ = self.log(name));
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => problems.push(ProblemKind::CannotRead(error.kind()).at(&self.contests_folder)),
        }
        for (name, log) in &self.contests {
            match Contest::replay(log.read(problems)) {
                // Changes go to the file with the contest's own name, so a copy would seem to lose them.
                Some(contest) if file_name(contest.header.id) != *name => {
                    problems
                        .push(ProblemKind::Renamed(file_name(contest.header.id)).at(&self.contests_folder.join(name)));
                }
                contest => holdings.contests.extend(contest),
            }
        }
        holdings.contests.sort_by_key(|contest| std::cmp::Reverse(contest.header.begun));
        self.library.read(problems).into_iter().for_each(|change| holdings.library.apply(change));
        holdings
    }
}
