//! Computers with a data folder each, which a teacher works on in today's format or in format 4.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::changes::{ChangeId, Stamp};
use crate::classroom::{
    Activity, Answer, Contest, ContestPlan, ContestValue, Header, Pupil, PupilId, School, SchoolChange, SchoolValue,
    tests::set_of,
};
use crate::store::change_log::ChangeLog;
use crate::store::contest_file::file_name;

pub const QUIZ: ContestId = ContestId(0x11);
pub const NAMES: [&str; 4] = ["เด็กชายกล้า สมมุติ", "เด็กหญิงแก้ว ทดลอง", "Ann Lee", "เด็กหญิงฝน สมมุติ"];
pub const QUESTIONS: [&str; 3] = ["1 2 3 4 = 10", "1 2 3 4 = 24", "9 8 7 6 = 54"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Format4,
    Today,
}

pub struct Computer {
    folder: TempDir,
    home: Home,
    pub release: Release,
}

pub fn pupil(number: usize) -> Pupil {
    let name = NAMES[number - 1].to_owned();
    Pupil { name, class: Some("ป.4/1".to_owned()), number: Some(number as u32), ..Pupil::default() }
}

pub fn marked(place: u16, number: u32, answer: Answer) -> ContestChange {
    ContestChange::Marked { place, entrant: EntrantId(number), mark: Some(answer.into()) }
}

/// A worksheet of three questions for these pupils, who are all right.
pub fn quiz(id: ContestId, title: &str, pupils: &[(PupilId, Pupil)]) -> Vec<ContestChange> {
    let set = set_of(Level::One, &QUESTIONS);
    let plan = ContestPlan::handed_out(set.clone(), Activity::Worksheet);
    let header =
        Header { id, title: Some(title.to_owned()), begun: jiff::civil::datetime(2026, 11, 2, 9, 0, 0, 0), plan };
    let mut changes = vec![ContestChange::Begun(header)];
    let numbers = || (1..).map(EntrantId).zip(pupils);
    changes.extend(numbers().map(|(number, (id, pupil))| ContestChange::Entered(number, pupil.entrant(*id))));
    for (place, question) in (0..).zip(set.questions) {
        changes.push(ContestChange::Asked { place, question });
        changes.extend(numbers().map(|(number, _)| marked(place, number.0, Answer::Exact)));
    }
    changes
}

pub fn old_records(path: &Path) -> Vec<ContestChange> {
    let log =
        ChangeLog::<ContestValue>::new(&path.parent().unwrap().into(), path.file_name().unwrap().to_str().unwrap());
    upgrade::old_changes(log.read(&mut Vec::new()))
}

/// Every file of a folder, by its name within it.
pub fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = PathBuf::from(path.file_name().unwrap());
        match fs::read(&path) {
            Ok(bytes) => files.push((name, bytes)),
            Err(_) => files.extend(files_in(&path).into_iter().map(|(inner, bytes)| (name.join(inner), bytes))),
        }
    }
    files.sort();
    files
}

pub fn files_with(folder: &Path, text: &str) -> Vec<PathBuf> {
    let files = files_in(folder).into_iter();
    files.filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(text)).map(|(name, _)| name).collect()
}

pub fn copy_folder(from: &Path, to: &Path) {
    for (name, bytes) in files_in(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).and_then(|()| fs::write(to.join(name), bytes)).unwrap();
    }
}

impl Computer {
    /// Its clock starts `days` from the right day, and goes on by a minute with each change.
    pub fn new(name: &'static str, days: i64, seed: u64) -> Self {
        let folder = tempdir().unwrap();
        let clock = AtomicI64::new(1_793_500_000 + days * 86_400);
        let rng = Mutex::new(StdRng::seed_from_u64(seed ^ crate::changes::fingerprint(&name)));
        let stamper = move || Stamp {
            id: ChangeId(rng.lock().unwrap().next_u64()),
            at: Timestamp::from_second(clock.fetch_add(60, Ordering::Relaxed)).unwrap(),
            computer: name.to_owned(),
        };
        Self { home: Home::with_stamper(folder.path(), Arc::new(stamper)), folder, release: Release::Today }
    }

    /// With four pupils, whose ids are 1 to 4, and their quiz.
    pub fn with_class(release: Release) -> Self {
        let computer = Self { release, ..Self::new("STAFFROOM", 0, 0) };
        let pupils: Vec<_> = (1..=4).map(|number| (PupilId(number as u64), pupil(number))).collect();
        computer.change_school(pupils.iter().map(|(id, pupil)| SchoolChange::Kept(*id, pupil.clone())).collect());
        computer.change(QUIZ, quiz(QUIZ, "Quiz", &pupils));
        computer
    }

    /// Another computer, to which the data folder has been copied.
    pub fn copied(&self, name: &'static str, days: i64, seed: u64) -> Self {
        let copy = Self { release: self.release, ..Self::new(name, days, seed) };
        copy_folder(self.path(), copy.path());
        copy
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn window(&self) -> Folder {
        Folder::new(self.home.clone())
    }

    fn add_old(&self, name: &str, records: impl Iterator<Item = String>) {
        let mut text = String::new();
        for record in records {
            let line = format!("(version:4,record:{record})");
            text += &format!("{line} // {:08x}\n", crc32fast::hash(line.as_bytes()));
        }
        // A log keeps its spare by telling whole lines from damaged ones, so it must be of the right kind.
        if name == "school.ron" {
            ChangeLog::<SchoolValue>::new(&self.home, name).add_lines(&text).unwrap();
        } else {
            ChangeLog::<ContestValue>::new(&self.home, name).add_lines(&text).unwrap();
        }
    }

    pub fn change(&self, id: ContestId, changes: Vec<ContestChange>) {
        match self.release {
            Release::Format4 => self
                .add_old(&format!("contests/{}", file_name(id)), changes.iter().flat_map(format_4::worksheet_records)),
            Release::Today => self.window().archive.change_contest(id, changes).unwrap(),
        }
    }

    pub fn change_school(&self, changes: Vec<SchoolChange>) {
        match self.release {
            Release::Format4 => self.add_old("school.ron", changes.iter().map(format_4::school_record)),
            Release::Today => self.window().archive.school.change(changes).unwrap(),
        }
    }

    pub fn edit_pupil(&self, id: u64, edit: impl FnOnce(&mut Pupil)) {
        let mut pupil = self.school().pupils[&PupilId(id)].clone();
        edit(&mut pupil);
        self.change_school(vec![SchoolChange::Kept(PupilId(id), pupil)]);
    }

    pub fn erase(&self, id: PupilId) {
        let mut window = self.window();
        let erasure = window.plan_erasure(id).unwrap().unwrap();
        window.erase(&erasure, "(erased)").unwrap();
    }

    pub fn merge(&self, other: &Self) -> Merged {
        let merged = self.window().merge(other.path()).unwrap();
        assert!(!merged.has_damage);
        merged
    }

    pub fn contents(&self) -> ArchiveContents {
        let contents = self.window().contents();
        assert_eq!(contents.problems, []);
        contents
    }

    pub fn school(&self) -> School {
        self.contents().school
    }

    pub fn contest(&self, id: ContestId) -> Contest {
        self.contents().contests.into_iter().find(|contest| contest.header.id == id).unwrap()
    }

    /// Each entrant's name and points, by number.
    pub fn points(&self, id: ContestId) -> Vec<(String, u64)> {
        let contest = self.contest(id);
        let mut standings = Scores::of(&contest).standings;
        standings.sort_by_key(|one| one.entrant);
        standings.iter().map(|one| (contest.entrants()[&one.entrant].name.clone(), one.points)).collect()
    }
}
