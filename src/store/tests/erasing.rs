//! Erasing a pupil touches what it has shown, and the name never comes back.

use super::backups::back_up;
use super::computers::*;
use super::*;
use crate::classroom::{
    Answer, Entrant, LibraryChange, Mark, PupilId, QuestionSet, Ruling, SchoolChange, tests::set_of,
};

const DISTRICT: ContestId = ContestId(0x22);

fn overruled(number: u32, reason: &str) -> ContestChange {
    let mark = Mark { ruling: Some(Ruling::Deny), reason: reason.to_owned(), ..Answer::Exact.into() };
    ContestChange::Marked { place: 0, entrant: EntrantId(number), mark: Some(mark) }
}

/// The first pupil's name is in reasons, a title, a set and a removed profile, and another school has a child of that name.
pub fn with_traces(release: Release) -> Computer {
    let mut computer = Computer::with_class(release);
    let words = Words::plain(Language::English);
    computer.change(QUIZ, vec![overruled(1, "กล้าส่งช้า"), overruled(2, "ลอกจากกล้า"), overruled(3, "late")]);
    let mut district = quiz(DISTRICT, "District", &[]);
    district.push(ContestChange::Entered(EntrantId(1), Entrant::new(NAMES[0], "โรงเรียนอื่น").unwrap()));
    computer.change(DISTRICT, district);
    computer.change(ContestId(0x33), quiz(ContestId(0x33), "ซ่อมเสริม กล้า สมมุติ", &[(PupilId(1), pupil(1))]));
    computer.release = Release::Today;
    let mut window = computer.window();
    for name in ["กล้า สม", "กล้า สมมุติ"] {
        let set = QuestionSet { name: format!("ชุดของ{name}"), ..set_of(Level::One, &QUESTIONS) };
        window.archive.change_library(LibraryChange::Set(set)).unwrap();
    }
    let profile = Profile::new(7).named("กล้า สมมุติ", &[], words).unwrap();
    window.profiles.change(ProfileChange::Named(profile)).unwrap();
    window.profiles.change(ProfileChange::Removed(ProfileId(7))).unwrap();
    computer
}

fn district_files() -> Vec<PathBuf> {
    ["0000000000000022.ron", "0000000000000022.ron.spare"].map(|name| Path::new("contests").join(name)).into()
}

#[test]
fn an_erasure_shows_every_trace_and_leaves_only_the_namesake_from_another_school() {
    for release in [Release::Format4, Release::Today] {
        let computer = with_traces(release);
        let before = files_in(computer.path());
        let points = computer.points(QUIZ);
        let erasure = computer.window().plan_erasure(PupilId(1)).unwrap().unwrap();
        let shown = erasure
            .traces
            .iter()
            .map(|trace| (trace.text(Words::plain(Language::English))[0].clone(), trace.is_chosen));
        let expected = [
            ("The name in “ลอกจากกล้า”", true),
            ("Number 1, who has this name and is in no class: เด็กชายกล้า สมมุติ โรงเรียนอื่น", false),
            ("The name in “ซ่อมเสริม กล้า สมมุติ”", true),
            ("The name in “ชุดของกล้า สมมุติ”", true),
            ("The profile “กล้า สมมุติ”", true),
            ("All that the school keeps about the pupil", true),
            ("The name of number 1, and the reason of 1 overruled mark", true),
            ("The name of number 1", true),
        ];
        assert_eq!(Vec::from_iter(shown), expected.map(|(text, is_chosen)| (text.to_owned(), is_chosen)));
        assert!(files_in(computer.path()) == before);

        computer.window().erase(&erasure, "(erased)").unwrap();
        assert_eq!(files_with(computer.path(), "กล้า"), district_files());
        let contest = computer.contest(QUIZ);
        let reasons = [1, 2, 3].map(|number| contest.mark(0, EntrantId(number)).unwrap().reason.clone());
        assert_eq!(
            (reasons, &computer.points(QUIZ)[1..]),
            (["", "ลอกจาก(erased)", "late"].map(String::from), &points[1..])
        );
        assert_eq!(computer.points(QUIZ)[0], ("(erased)".to_owned(), 2));
    }
}

#[test]
fn what_the_teacher_chooses_is_erased_or_kept() {
    let computer = with_traces(Release::Today);
    let mut erasure = computer.window().plan_erasure(PupilId(1)).unwrap().unwrap();
    erasure.traces[0].is_chosen = false;
    erasure.traces[1].is_chosen = true;
    computer.window().erase(&erasure, "(erased)").unwrap();
    assert_eq!(computer.contest(QUIZ).mark(0, EntrantId(2)).unwrap().reason, "ลอกจากกล้า");
    assert_eq!(computer.points(DISTRICT), [("(erased)".to_owned(), 0)]);
}

#[test]
fn an_erased_name_does_not_come_back_with_a_backup_and_goes_from_the_other_computer() {
    for (release, is_renamed) in [(Release::Format4, false), (Release::Today, false), (Release::Today, true)] {
        let here = with_traces(release);
        let there = here.copied("LAPTOP", 50, 1);
        let backup = back_up(here.path());
        if is_renamed {
            there.edit_pupil(1, |pupil| pupil.name = "เด็กชายกล้าหาญ สมมุติ".to_owned());
        }
        fs::copy(there.path().join("school.ron"), there.path().join("school.ron.damaged-1")).unwrap();
        let profile = Profile::new(8).named("กล้า สมมุติ 2", &[], Words::plain(Language::English)).unwrap();
        for change in [ProfileChange::Named(profile), ProfileChange::Removed(ProfileId(8))] {
            there.window().profiles.change(change).unwrap();
        }
        there.change(ContestId(0x44), quiz(ContestId(0x44), "กล้า สมมุติ", &Vec::from_iter(there.school().pupils)));
        here.erase(PupilId(1));
        here.window().merge(backup.path()).unwrap();
        let first_to_hear = there.copied("FIRST", 0, 2);
        first_to_hear.merge(&here);
        here.merge(&there);
        assert_eq!(there.merge(&here).erased_pupils, 1);
        for computer in [here, there, first_to_hear] {
            assert_eq!((files_with(computer.path(), "กล้า"), computer.school().pupils.len()), (district_files(), 3));
            assert_eq!((computer.points(ContestId(0x44))[0].1, computer.contents().differences), (3, vec![]));
        }
    }
}

#[test]
fn a_pupil_who_was_imported_on_both_computers_is_erased_on_both() {
    let here = Computer::with_class(Release::Today);
    let there = Computer::new("LAPTOP", 0, 1);
    there.change_school(vec![SchoolChange::Kept(PupilId(101), pupil(1))]);
    here.erase(PupilId(1));
    here.merge(&there);
    assert_eq!((files_with(here.path(), "กล้า"), here.school().pupils.len()), (vec![], 3));
    // One whom the teacher adds after the erasure is wanted.
    here.change_school(vec![SchoolChange::Kept(PupilId(200), pupil(1))]);
    assert_eq!(here.school().pupils.len(), 4);
}

#[test]
fn an_erasure_that_format_4_made_reaches_a_folder_that_still_has_the_name() {
    for link in [Some(PupilId(1)), None] {
        let [mut here, mut there] = ["HERE", "THERE"].map(|name| Computer::new(name, 0, 1));
        here.release = Release::Format4;
        there.release = Release::Format4;
        let with_first = |entrant| {
            let mut changes = quiz(QUIZ, "Quiz", &[(PupilId(1), pupil(1)), (PupilId(2), pupil(2))]);
            changes[1] = ContestChange::Entered(EntrantId(1), entrant);
            changes
        };
        here.change_school(vec![
            SchoolChange::Kept(PupilId(2), pupil(2)),
            SchoolChange::Erased(PupilId(1), "(erased)".into()),
        ]);
        here.change(
            QUIZ,
            with_first(Entrant { name: "(erased)".into(), pupil: Some(PupilId(1)), ..Entrant::default() }),
        );
        there.change_school([1, 2].map(|id| SchoolChange::Kept(PupilId(id), pupil(id as usize))).into());
        there.change(QUIZ, with_first(Entrant { pupil: link, ..pupil(1).entrant(PupilId(1)) }));
        there.change(QUIZ, vec![marked(0, 2, Answer::Wrong)]);
        here.copied("COPY", 0, 2).merge(&there);
        there.merge(&here);
        here.merge(&there);
        for computer in [here, there] {
            assert_eq!(computer.points(QUIZ), [("(erased)".to_owned(), 3), (NAMES[1].to_owned(), 2)], "{link:?}");
            assert_eq!((files_with(computer.path(), "กล้า"), computer.contents().differences), (vec![], vec![]));
        }
    }
}

#[test]
fn a_contest_that_is_open_elsewhere_stops_an_erasure_before_it_changes_anything() {
    let computer = with_traces(Release::Today);
    let mut desk = computer.window();
    let mut window = computer.window();
    desk.archive.open_contest(ContestId(0x33)).unwrap();
    let erasure = window.plan_erasure(PupilId(1)).unwrap().unwrap();
    let before = files_with(computer.path(), "กล้า");
    assert!(matches!(window.erase(&erasure, "(erased)").unwrap_err().kind, ProblemKind::OpenElsewhere(_)));
    assert_eq!(files_with(computer.path(), "กล้า"), before);
    assert!(desk.archive.open_contest(QUIZ).unwrap().is_some());
}

#[test]
fn a_double_that_format_4_erased_does_not_take_the_pupil_with_it() {
    let here = Computer::with_class(Release::Format4);
    let mut there = Computer::new("LAPTOP", 0, 1);
    there.release = Release::Format4;
    there.change_school(vec![SchoolChange::Kept(PupilId(101), pupil(1))]);
    here.change_school(vec![SchoolChange::Erased(PupilId(101), "(erased)".to_owned())]);
    here.merge(&there);
    assert_eq!((here.school().pupils.len(), &*here.points(QUIZ)[0].0), (4, NAMES[0]));
}

#[test]
fn the_next_child_does_not_get_the_attempts_of_an_erased_only_profile() {
    let computer = Computer::with_class(Release::Today);
    let words = Words::plain(Language::English);
    Journal::new(computer.path()).add(attempt(1)).unwrap();
    let named = Profile::default().named("กล้า สมมุติ", &[], words).unwrap();
    computer.window().profiles.change(ProfileChange::Named(named)).unwrap();
    computer.erase(PupilId(1));
    let mut profiles = computer.window().profiles;
    let [only] = &profiles.list(&mut Vec::new())[..] else { panic!() };
    assert_eq!((only.is_named(), review(&mut profiles, only.id).attempts.len()), (false, 0));
}
