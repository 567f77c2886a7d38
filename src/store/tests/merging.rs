//! The one merge: of two computers, of two windows, and of folders in format 4 that share a beginning.

use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::computers::*;
use super::*;
use crate::classroom::{
    Answer, Conflict, Door, DoorState, Entrant, Letterhead, LibraryChange, Marks, Medals, Paper, PictureUse, Pupil,
    PupilId, QuestionSet, RoomCode, Roster, SchoolChange, SetId, tests::set_of,
};
use crate::rules::Question;

const RELEASES: [Release; 2] = [Release::Format4, Release::Today];

fn two_computers(release: Release) -> [Computer; 2] {
    let first = Computer::with_class(release);
    let second = first.copied("LAPTOP", -400, 1);
    [first, second]
}

fn merge_each_way([first, second]: &[Computer; 2]) {
    first.merge(second);
    second.merge(first);
}

fn points(computer: &Computer) -> Vec<u64> {
    computer.points(QUIZ).into_iter().map(|(_, points)| points).collect()
}

fn averages(computer: &Computer) -> Vec<f64> {
    let ArchiveContents { school, contests, .. } = computer.contents();
    Marks::of(&school, &Roster::Class("ป.4/1".to_owned()), &contests)
        .book(None, 100)
        .rows
        .iter()
        .map(|row| row.average().unwrap())
        .collect()
}

fn settle(computer: &Computer, option: impl Fn(&DifferenceText) -> usize) {
    let words = Words::plain(Language::English);
    let differences = computer.contents().differences.into_iter();
    computer
        .window()
        .settle(&Vec::from_iter(differences.map(|one| (one.clone(), option(&one.text(words, &TimeZone::UTC))))))
        .unwrap();
}

#[test]
fn a_mark_changed_on_each_computer_gives_one_quiz_with_both_and_the_merge_says_so() {
    for release in RELEASES {
        let computers = two_computers(release);
        computers[0].change(QUIZ, vec![marked(0, 1, Answer::Wrong)]);
        computers[1].change(QUIZ, vec![marked(1, 2, Answer::Wrong)]);
        let message = computers[0].merge(&computers[1]).message(Words::plain(Language::English));
        assert_eq!(message, "Came in: changes to 1 contest or worksheet · 1 mark.");
        merge_each_way(&computers);
        for computer in &computers {
            let ArchiveContents { contests, differences, .. } = computer.contents();
            assert_eq!((contests.len(), differences, points(computer)), (1, vec![], vec![2, 2, 3, 3]));
        }
    }
}

#[test]
fn a_correction_stands_over_what_it_saw_even_from_a_clock_that_is_a_year_behind() {
    let computers = two_computers(Release::Today);
    computers[0].change(QUIZ, vec![marked(0, 1, Answer::Wrong)]);
    merge_each_way(&computers);
    computers[1].change(QUIZ, vec![marked(0, 1, Answer::Exact)]);
    computers[0].merge(&computers[1]);
    assert_eq!((points(&computers[0]), computers[0].contents().differences), (vec![3; 4], vec![]));
}

#[test]
fn one_mark_changed_differently_is_shown_on_both_until_the_teacher_chooses_on_one() {
    for release in RELEASES {
        let mut computers = two_computers(release);
        computers[0].change(QUIZ, vec![marked(2, 3, Answer::Wrong)]);
        computers[1].change(QUIZ, vec![marked(2, 3, Answer::Value(53))]);
        merge_each_way(&computers);
        let [here, there] = computers.each_ref().map(|computer| computer.contents().differences);
        let text = here[0].text(Words::plain(Language::English), &TimeZone::UTC);
        assert_eq!((&*text.subject, &*text.field, here.len(), &here), ("3 Ann Lee", "Quiz · Question 3", 1, &there));
        for (wanted, answer) in [("53", Answer::Value(53)), ("Wrong", Answer::Wrong)] {
            let chooser = computers[0].copied("HOME", 9, 2);
            settle(&chooser, |text| text.options.iter().position(|[value, _]| value.contains(wanted)).unwrap());
            let other = computers[1].copied("OTHER", 0, 3);
            other.merge(&chooser);
            assert_eq!(other.contest(QUIZ).mark(2, EntrantId(3)).unwrap().answer, answer);
            assert_eq!(other.contents().differences, []);
        }
        // Marking it again is a choice too.
        computers[1].release = Release::Today;
        computers[1].change(QUIZ, vec![marked(2, 3, Answer::Exact)]);
        assert_eq!(computers[1].contents().differences, []);
    }
}

#[test]
fn a_corrected_name_a_pupil_who_has_left_and_each_part_of_a_plan_all_come_in() {
    for release in RELEASES {
        let computers = two_computers(release);
        computers[0].edit_pupil(1, |pupil| pupil.name = "เด็กชายกล้าหาญ สมมุติ".to_owned());
        computers[1].edit_pupil(1, |pupil| pupil.class = None);
        let mut medals = computers[0].contest(QUIZ).header.plan;
        let mut points = computers[0].contest(QUIZ).header.plan;
        medals.medals = Medals { gold: 90, ..Medals::STANDARD };
        points.rounds[0].points = 5;
        computers[0].change(QUIZ, vec![ContestChange::Corrected { title: Some("Quiz".into()), plan: medals.into() }]);
        computers[1].change(QUIZ, vec![ContestChange::Corrected { title: Some("Test".into()), plan: points.into() }]);
        merge_each_way(&computers);
        for computer in &computers {
            let expected = Pupil {
                name: "เด็กชายกล้าหาญ สมมุติ".to_owned(), class: None, ..pupil(1)
            };
            assert_eq!((&computer.school().pupils[&PupilId(1)], computer.contents().differences), (&expected, vec![]));
            let header = computer.contest(QUIZ).header;
            assert_eq!(
                (&*header.title.unwrap(), header.plan.medals.gold, header.plan.rounds[0].points),
                ("Test", 90, 5)
            );
        }
    }
}

#[test]
fn two_latecomers_with_one_number_keep_their_own_marks_and_one_latecomer_is_not_doubled() {
    for release in RELEASES {
        let mut computers = two_computers(release);
        let late = |number, name| ContestChange::Entered(EntrantId(number), Entrant::new(name, "").unwrap());
        computers[0].change(
            QUIZ,
            vec![late(5, "Bee"), marked(0, 5, Answer::Exact), late(6, "Dao"), marked(0, 6, Answer::Exact)],
        );
        computers[1].change(
            QUIZ,
            vec![late(5, "Cy"), marked(0, 5, Answer::Wrong), late(6, "Dao"), marked(1, 6, Answer::Exact)],
        );
        merge_each_way(&computers);
        let latecomers =
            |computer: &Computer| std::collections::BTreeMap::from_iter(computer.points(QUIZ).split_off(4));
        let expected = [("Bee", 1), ("Cy", 0), ("Dao", 2)].map(|(name, points)| (name.to_owned(), points)).into();
        assert_eq!((latecomers(&computers[0]), computers[0].contest(QUIZ)), (expected, computers[1].contest(QUIZ)));
        let [Conflict::Entrant { name, moved_to: EntrantId(7), .. }] =
            &computers[0].contest(QUIZ).conflicts().to_vec()[..]
        else {
            panic!()
        };
        // The number that the merge gave stays, and its marks go to that child on the other computer too.
        computers[0].release = Release::Today;
        computers[0].change(QUIZ, vec![late(8, "Ek"), marked(2, 7, Answer::Exact)]);
        computers[1].merge(&computers[0]);
        assert_eq!(computers[1].points(QUIZ)[6], (name.clone(), if name == "Bee" { 2 } else { 1 }));
    }
}

#[test]
fn a_number_that_is_given_again_does_not_bring_the_marks_that_another_computer_has_for_it() {
    let late = |name| ContestChange::Entered(EntrantId(5), Entrant::new(name, "").unwrap());
    let here = Computer::with_class(Release::Today);
    here.change(QUIZ, vec![late("Bee")]);
    let there = here.copied("LAPTOP", 0, 1);
    there.change(QUIZ, vec![marked(0, 5, Answer::Exact)]);
    here.change(QUIZ, vec![ContestChange::Withdrawn(EntrantId(5))]);
    here.change(QUIZ, vec![late("Cy")]);
    here.merge(&there);
    assert_eq!(here.points(QUIZ)[4..], [("Cy".to_owned(), 0)]);
}

#[test]
fn a_class_imported_on_both_is_one_class_with_the_work_of_both() {
    for release in RELEASES {
        let first = Computer::with_class(release);
        let mut second = Computer::new("LAPTOP", 3, 1);
        second.release = release;
        let pupils: Vec<_> = (1..=4).map(|number| (PupilId(100 + number as u64), pupil(number))).collect();
        second.change_school(pupils.iter().map(|(id, pupil)| SchoolChange::Kept(*id, pupil.clone())).collect());
        second.change(ContestId(0x22), quiz(ContestId(0x22), "Other", &pupils));
        second.edit_pupil(103, |pupil| pupil.name = "Anne Lee".to_owned());
        let computers = [first, second];
        merge_each_way(&computers);
        for computer in &computers {
            let ArchiveContents { school, contests, differences, .. } = computer.contents();
            assert_eq!((school.classes(), differences), (vec![(Some("ป.4/1".to_owned()), 4)], vec![]));
            assert_eq!(school.pupils[&PupilId(3)].name, "Anne Lee");
            for contest in contests {
                let linked = contest.entrants().values().map(|entrant| entrant.pupil.unwrap());
                assert!(linked.eq(school.pupils.keys().copied()));
            }
        }
    }
}

#[test]
fn next_years_namesake_at_the_same_number_is_another_child() {
    for release in RELEASES {
        let computers = two_computers(release);
        computers[0].edit_pupil(1, |pupil| pupil.class = Some("ป.5/1".to_owned()));
        computers[0].change_school(vec![SchoolChange::Kept(PupilId(50), pupil(1))]);
        merge_each_way(&computers);
        assert_eq!((computers[1].school().pupils.len(), computers[1].contents().differences), (5, vec![]));
    }
}

#[test]
fn pupils_that_an_older_restore_doubled_are_joined_and_can_be_parted_again() {
    let mut computer = Computer::with_class(Release::Format4);
    let doubles = [(PupilId(11), Pupil { code: "7101".to_owned(), ..pupil(1) }), (PupilId(12), pupil(2))];
    computer.change_school(doubles.iter().map(|(id, pupil)| SchoolChange::Kept(*id, pupil.clone())).collect());
    computer.change(ContestId(0x22), quiz(ContestId(0x22), "Other", &doubles));
    computer.release = Release::Today;
    assert_eq!((computer.school().pupils.len(), computer.contents().differences.len()), (6, 2));
    settle(&computer, |text| usize::from(text.subject == NAMES[1]));
    let links =
        || Vec::from_iter(computer.contest(ContestId(0x22)).entrants().values().map(|one| one.pupil.unwrap().0));
    assert_eq!((computer.school().pupils.len(), computer.contents().differences, links()), (5, vec![], vec![1, 12]));
    assert_eq!(computer.school().pupils[&PupilId(1)].code, "7101");
    computer.change(ContestId(0x22), vec![marked(0, 1, Answer::Wrong)]);
    computer.window().archive.school.part(PupilId(1)).unwrap();
    assert_eq!((computer.school().pupils.len(), computer.contents().differences, links()), (6, vec![], vec![11, 12]));
}

/// As the restore of format 4 left it.
pub fn with_copy() -> (Computer, ContestId) {
    let mut computer = Computer::with_class(Release::Format4);
    let copy = ContestId(QUIZ.0 + 0x9e37_79b9_7f4a_7c15);
    computer.change(copy, quiz(copy, "Quiz (2)", &Vec::from_iter(computer.school().pupils)));
    computer.change(QUIZ, vec![marked(0, 1, Answer::Wrong)]);
    computer.change(copy, vec![marked(1, 2, Answer::Wrong)]);
    computer.release = Release::Today;
    (computer, copy)
}

#[test]
fn a_stored_copy_is_known_and_is_joined_to_its_original_or_kept_apart() {
    let (computer, copy) = with_copy();
    assert_eq!((computer.contest(copy).copy_of, computer.contest(QUIZ).copy_of), (Some(QUIZ), None));
    assert_eq!(averages(&computer), [2.0 / 3.0, 1.0, 1.0, 1.0]);
    let apart = computer.copied("APART", 0, 1);
    let stale = computer.copied("STALE", 0, 2);
    settle(&apart, |_| 1);
    assert_eq!((apart.contest(copy).copy_of, apart.contents().differences), (None, vec![]));
    assert_eq!(averages(&apart)[1], (1.0 + 2.0 / 3.0) / 2.0);
    settle(&computer, |_| 0);
    computer.merge(&stale);
    let ArchiveContents { contests, differences, .. } = computer.contents();
    assert_eq!((contests.len(), contests[0].header.title.as_deref(), differences), (1, Some("Quiz"), vec![]));
    assert_eq!(points(&computer), [2, 2, 3, 3]);
}

#[test]
fn a_stale_window_that_moves_a_class_brings_nobody_back_and_undoes_no_rename() {
    let computer = Computer::with_class(Release::Today);
    let mut stale = computer.window();
    let seen = stale.contents().school;
    computer.edit_pupil(3, |pupil| pupil.name = "Anne Lee".to_owned());
    computer.erase(PupilId(1));
    let moved = |(id, pupil): (&PupilId, &Pupil)| {
        SchoolChange::Kept(*id, Pupil { class: Some("ป.5/1".into()), ..pupil.clone() })
    };
    stale.archive.school.change(seen.pupils.iter().map(moved).collect()).unwrap();
    stale
        .archive
        .change_contest(ContestId(0x22), quiz(ContestId(0x22), "Later", &Vec::from_iter(seen.pupils)))
        .unwrap();
    let school = computer.school();
    assert_eq!((school.classes(), &*school.pupils[&PupilId(3)].name), (vec![(Some("ป.5/1".into()), 3)], "Anne Lee"));
    assert_eq!((files_with(computer.path(), "กล้า"), computer.contents().differences), (vec![], vec![]));
}

#[test]
fn a_merge_into_a_contest_that_is_open_loses_neither_side() {
    let [here, there] = two_computers(Release::Today);
    let mut desk = here.window();
    desk.archive.open_contest(QUIZ).unwrap().unwrap();
    there.change(QUIZ, vec![marked(0, 1, Answer::Wrong), marked(1, 1, Answer::Value(23))]);
    here.merge(&there);
    desk.archive.change_contest(QUIZ, vec![marked(0, 2, Answer::Wrong), marked(1, 1, Answer::Wrong)]).unwrap();
    assert_eq!((points(&here), here.contents().differences.len()), (vec![1, 2, 3, 3], 1));
}

#[test]
fn the_contests_of_a_day_are_found_in_either_format() {
    for release in RELEASES {
        let computer = Computer::with_class(release);
        let count = |day| computer.window().archive.contests_of(jiff::civil::date(2026, 11, day)).len();
        assert_eq!([2, 20].map(count), [1, 0]);
    }
}

#[test]
fn a_merge_never_opens_a_room() {
    for release in RELEASES {
        let [here, there] = two_computers(release);
        let code = RoomCode::random(&mut rand::rng());
        let door =
            Door { state: DoorState::Open, code, port: 8080, day: jiff::civil::date(2026, 11, 2), takes_guests: true };
        there.change(QUIZ, vec![ContestChange::Door(door)]);
        for computer in [here, Computer::new("NEW", 0, 2)] {
            computer.merge(&there);
            assert_eq!(computer.contest(QUIZ).door, Some(Door { state: DoorState::Closed, ..door }));
        }
        assert_eq!(there.contest(QUIZ).open_door(), Some(door));
    }
}

#[test]
fn a_removed_contest_stays_removed_unless_the_other_computer_has_marked_it_since() {
    for release in RELEASES {
        let [here, there] = two_computers(release);
        here.change(QUIZ, vec![ContestChange::Removed]);
        assert_eq!((here.merge(&there).removed.len(), here.contents().contests), (1, vec![]));
        there.change(QUIZ, vec![marked(0, 1, Answer::Wrong)]);
        assert_eq!((here.merge(&there).new_contests, points(&here)), (1, vec![2, 3, 3, 3]));
    }
}

#[test]
fn a_contest_that_both_have_marked_and_removed_stays_removed() {
    for release in RELEASES {
        let computers = two_computers(release);
        computers[0].change(QUIZ, vec![marked(0, 1, Answer::Wrong), ContestChange::Removed]);
        computers[1].change(QUIZ, vec![marked(0, 2, Answer::Wrong), ContestChange::Removed]);
        merge_each_way(&computers);
        assert_eq!(computers.map(|computer| computer.contents().contests.len()), [0, 0]);
    }
}

#[test]
fn a_clash_in_a_copy_is_asked_about_once_and_does_not_bring_the_copy_back() {
    let (computer, copy) = with_copy();
    let other = computer.copied("LAPTOP", 1, 1);
    computer.change(copy, vec![marked(2, 3, Answer::Wrong)]);
    other.change(copy, vec![marked(2, 3, Answer::Value(53))]);
    computer.merge(&other);
    for left in [1, 0] {
        settle(&computer, |_| 0);
        assert_eq!((computer.contents().contests.len(), computer.contents().differences.len()), (1, left));
    }
}

fn profile_names(computer: &Computer) -> Vec<String> {
    computer
        .window()
        .profiles
        .list(&mut Vec::new())
        .iter()
        .map(|one| one.name(Words::plain(Language::English)))
        .collect()
}

#[test]
fn a_first_profile_is_known_again_once_it_has_attempts_and_is_not_mixed_with_another_by_its_picture() {
    let [here, there] = [("HERE", "Bob"), ("THERE", "Ann")].map(|(computer, name)| {
        let computer = Computer::new(computer, 0, 1);
        let line = format!("(version:4,record:Kept((id:0,origin:0,name:{name:?},picture:Some(Cat))))");
        fs::write(computer.path().join("profiles.ron"), line).unwrap();
        computer
    });
    here.merge(&there);
    Journal::new(there.path()).add(attempt(1)).unwrap();
    assert_eq!((here.merge(&there).attempts, profile_names(&here)), (1, vec!["Bob".to_owned(), "Ann".to_owned()]));
}

#[test]
fn a_first_profile_that_format_4_removed_and_brought_back_arrives_listed() {
    let old = Computer::new("OLD", 0, 1);
    let new = Computer::new("NEW", 0, 2);
    let records = [
        "Kept((id:0,origin:0,name:\"Ann\"))",
        "Kept((id:5,origin:5,name:\"Bob\"))",
        "Removed(0)",
        "Kept((id:77,origin:77,name:\"Ann\"))",
    ];
    fs::write(old.path().join("profiles.ron"), records.map(|record| format!("(version:4,record:{record})\n")).concat())
        .unwrap();
    for id in [0, 77] {
        old.window().profiles.journal(ProfileId(id)).add([attempt(77).into()]).unwrap();
    }
    assert_eq!(
        (new.merge(&old).removed, profile_names(&new).split_off(1)),
        (vec![], vec!["Bob".to_owned(), "Ann".to_owned()])
    );
}

#[test]
fn a_pupils_link_follows_their_profile_and_never_reaches_the_first_profile_of_another_child() {
    let [here, there] = two_computers(Release::Today);
    Journal::new(here.path()).add(attempt(1)).unwrap();
    Journal::new(there.path()).add(attempt(2)).unwrap();
    there.edit_pupil(1, |pupil| pupil.profile = Some(0));
    let computers = [here, there];
    merge_each_way(&computers);
    for computer in &computers {
        let id = computer.school().pupils[&PupilId(1)].profile.unwrap();
        let mut profiles = Profiles::new(computer.path());
        assert_eq!(review(&mut profiles, ProfileId(id)).attempts[0].attempt.id, AttemptId(2));
        assert_eq!(profiles.list(&mut Vec::new()).len(), 2);
    }
}

#[test]
fn a_logo_and_the_heading_come_in_and_a_replaced_logo_does_not_come_back() {
    let [here, there] = two_computers(Release::Today);
    there.window().archive.school.set_picture(PictureUse::Logo, b"first").unwrap();
    there.change_school(vec![SchoolChange::Letterhead(
        Letterhead { school: "School".into(), ..Default::default() }.into(),
    )]);
    here.change_school(vec![SchoolChange::Letterhead(
        Letterhead { issuer: "District".into(), ..Default::default() }.into(),
    )]);
    assert!(here.merge(&there).is_letterhead_changed);
    here.window().archive.school.set_picture(PictureUse::Logo, b"second").unwrap();
    here.merge(&there);
    let ArchiveContents { pictures, school, .. } = here.contents();
    assert_eq!((&pictures[&PictureUse::Logo][..], files_with(here.path(), "first")), (&b"second"[..], vec![]));
    assert_eq!((&*school.letterhead.school, &*school.letterhead.issuer), ("School", "District"));
}

/// One thing that a teacher may do.
fn do_something(computer: &Computer, rng: &mut StdRng) {
    let ArchiveContents { contests, school, library, differences, .. } = computer.contents();
    let is_today = computer.release == Release::Today;
    let someone = school.pupils.iter().choose(rng).map(|(id, pupil)| (*id, pupil.clone()));
    let word = ["Bee", "Cy", "Dao"].choose(rng).unwrap().to_string();
    match (rng.random_range(0..20), someone) {
        (0, Some((id, pupil))) => computer.change_school(vec![SchoolChange::Kept(id, Pupil { name: word, ..pupil })]),
        (1, Some((id, pupil))) => {
            let class = rng.random_bool(0.7).then_some(word);
            computer.change_school(vec![SchoolChange::Kept(id, Pupil { class, ..pupil })]);
        }
        (2 | 3, _) => {
            let pupil = Pupil { name: word, class: Some("ป.4/2".into()), number: Some(1), ..Pupil::default() };
            computer.change_school(vec![SchoolChange::Kept(PupilId(rng.random()), pupil)]);
        }
        (4, Some((id, _))) if is_today => computer.erase(id),
        (5, _) => {
            let id = ContestId(rng.random());
            computer.change(id, quiz(id, "New", &Vec::from_iter(school.pupils)));
        }
        (6, _) if is_today => {
            let set = QuestionSet { id: SetId(rng.random_range(1..3)), name: word, ..set_of(Level::One, &QUESTIONS) };
            let removal = match library.sets.first() {
                Some(set) if rng.random_bool(0.3) => Some(LibraryChange::SetRemoved(set.id)),
                _ => None,
            };
            computer.window().archive.change_library(removal.unwrap_or(LibraryChange::Set(set))).unwrap();
        }
        (7, _) if is_today => {
            let choices = differences.into_iter().take(2).map(|one| (one, rng.random_range(0..2)));
            computer.window().settle(&Vec::from_iter(choices)).unwrap();
        }
        (8, _) => {
            let id = AttemptId(rng.random_range(1..4));
            let records = [
                attempt(id.0 + 10).into(),
                JournalRecord::Star(id),
                JournalRecord::Delete(id),
                JournalRecord::Restore(id),
            ];
            computer.window().profiles.journal(ProfileId(0)).add(records.choose(rng).cloned()).unwrap();
        }
        _ => {
            let Some(mut contest) = contests.choose(rng).cloned() else { return };
            let changes = contest_changes(&contest, word, rng);
            computer.change(contest.header.id, changes.clone());
            for change in changes {
                contest.apply(change);
            }
            let stored = computer.contents().contests.into_iter().find(|stored| stored.header.id == contest.header.id);
            assert!(stored.is_none_or(|stored| stored == contest), "what is stored is what the window had");
        }
    }
}

fn contest_changes(contest: &crate::classroom::Contest, word: String, rng: &mut StdRng) -> Vec<ContestChange> {
    let Some((&entrant, own)) = contest.entrants().iter().choose(rng) else { return Vec::new() };
    let place = contest.played().map(|(place, _)| place).choose(rng).unwrap();
    let next = contest.next_place();
    let newcomer = Entrant::new(&word, "").unwrap();
    match rng.random_range(0..16) {
        0 => vec![ContestChange::Entered(contest.numbers_for(&[newcomer.clone().into()])[0], newcomer)],
        1 => vec![ContestChange::Withdrawn(entrant)],
        2 if own.name != "(erased)" => {
            vec![
                ContestChange::Withdrawn(entrant),
                ContestChange::Entered(entrant, Entrant { coach: word, ..own.clone() }),
            ]
        }
        3 => vec![ContestChange::Voided { place, is_void: rng.random() }],
        4 => vec![ContestChange::Summed { entrant, paper: rng.random_bool(0.7).then_some(Paper::Absent) }],
        5 => vec![ContestChange::Corrected {
            title: Some(format!("Test {}", rng.random_range(1..4))),
            plan: contest.plan().clone().into(),
        }],
        6 => {
            let question = Question::new(Level::One.game(), vec![1, 2, 3, 4], rng.random_range(10..13)).unwrap();
            vec![ContestChange::Asked { place: next, question }, marked(next, entrant.0, Answer::Exact)]
        }
        7 if rng.random_bool(0.3) => vec![ContestChange::Removed],
        8 => vec![ContestChange::Marked { place, entrant, mark: None }],
        _ => vec![marked(
            place,
            entrant.0,
            [Answer::Exact, Answer::Wrong, Answer::Value(9)].choose(rng).unwrap().clone(),
        )],
    }
}

/// All that a user can see of a folder.
fn outcome(computer: &Computer) -> String {
    let ArchiveContents { contests, library, school, differences, .. } = computer.contents();
    let mut profiles = Profiles::new(computer.path());
    let attempts =
        review(&mut profiles, ProfileId(0)).attempts.into_iter().map(|one| (one.attempt.id.0, one.is_starred));
    let attempts = std::collections::BTreeSet::from_iter(attempts);
    format!(
        "{contests:#?}\n{library:#?}\n{school:#?}\n{differences:#?}\n{attempts:?} {}",
        profiles.list(&mut Vec::new()).len()
    )
}

fn assert_same(one: &str, other: &str, context: impl std::fmt::Debug) {
    let at = one.lines().zip(other.lines()).take_while(|(one, other)| one == other).count();
    let around = |text: &str| Vec::from_iter(text.lines().skip(at.saturating_sub(12)).take(20)).join("\n");
    assert!(one == other, "{context:?}\n{}\n----\n{}", around(one), around(other));
}

fn three_computers_agree_in_any_order(release: Release, seeds: std::ops::Range<u64>) {
    let mut clashes = 0;
    for seed in seeds {
        let first = Computer::with_class(release);
        let mut rng = StdRng::seed_from_u64(seed);
        for id in 1..4 {
            Journal::new(first.path()).add(attempt(id)).unwrap();
        }
        for _ in 0..3 {
            do_something(&first, &mut rng);
        }
        let computers = [first.copied("BEHIND", -3_000, seed), first.copied("AHEAD", 900, seed), first];
        for _ in 0..36 {
            let own = computers.choose(&mut rng).unwrap();
            let other = computers.choose(&mut rng).unwrap();
            if release == Release::Today && rng.random_bool(0.15) {
                own.merge(other);
            } else {
                do_something(own, &mut rng);
            }
        }
        let mut outcomes = Vec::new();
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let [first, second, third] = order.map(|index| computers[index].copied("MERGING", 0, seed));
            // The third comes directly, or by way of the second.
            if order[1] < order[2] {
                second.merge(&third);
            } else {
                first.merge(&third);
            }
            first.merge(&second);
            outcomes.push(outcome(&first));
            assert_same(&outcomes[0], &outcome(&first), (seed, order));
            let files = files_in(first.path());
            for other in [&second, &third, &first] {
                let merged = first.merge(other);
                assert_eq!(merged.message(Words::plain(Language::English)), "Nothing new came in.", "seed {seed}");
            }
            assert!(files == files_in(first.path()), "seed {seed}: a second merge changed a file");
            clashes += first.contents().differences.len();
        }
    }
    assert!(clashes > 0);
}

#[test]
fn three_computers_whose_clocks_disagree_merge_in_any_order_and_twice() {
    three_computers_agree_in_any_order(Release::Today, 0..12);
}

#[test]
fn three_folders_of_format_4_that_share_a_beginning_merge_in_any_order_and_twice() {
    three_computers_agree_in_any_order(Release::Format4, 100..112);
}
