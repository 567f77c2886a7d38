//! Folders as the first program with each format left them, after the same round and contest.
//! That of format 4 is that of format 3, after the program with format 4 has added to it, and so on.

use std::path::{Path, PathBuf};

use super::*;
use crate::classroom::{Marks, Meet, Numerals, Period, PictureUse};

use crate::coach::{Rung, Source, Strength, Turn};
use crate::course::{Outfit, Progress};
use crate::i18n::Words;
use crate::rules::FoulCode;
use crate::solver::routes::Fact;

pub fn played(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/played/v{version}"))
}

fn attempts(files: &mut Profiles, id: ProfileId) -> Vec<Attempt> {
    review(files, id).attempts.iter().map(|one| one.attempt.as_ref().clone()).collect()
}

#[test]
fn the_round_the_set_and_the_contest_open_from_every_version() {
    for version in 1..=VERSION {
        let folder = played(version);
        let settings = SettingsFile::new(&folder).read().unwrap();
        assert_ne!(settings, Settings::default());
        let Attempt { answer, hints, fouls, outcome, .. } =
            attempts(&mut Profiles::new(&folder), ProfileId(0)).remove(0);
        assert_eq!(
            (answer.as_deref(), hints, fouls, outcome),
            (Some("(3+4)^2+1"), vec![Rung::Reach], vec![FoulCode::Numbers], Outcome::Exact)
        );
        let ArchiveContents { contests, library, problems, .. } = Archive::new(&folder).read();
        let points: Vec<_> = Scores::of(contests.last().unwrap()).standings.iter().map(|team| team.points).collect();
        assert_eq!((points, problems), (vec![2, 0], Vec::new()));
        assert!(contests.last().unwrap().mark(0, EntrantId(2)).is_some());
        let set = &library.sets[0];
        assert_eq!(set.code.unwrap().questions().take(20).collect::<Vec<_>>(), set.questions);
    }
}

#[test]
fn the_facts_that_were_learnt_open_from_every_version_that_has_them() {
    for version in 4..=VERSION {
        let mut files = Profiles::new(played(version));
        let pupil = files.list(&mut Vec::new()).remove(1).id;
        let review = review(&mut files, pupil);
        assert_eq!(review.facts.strength(Fact::Factorial(6)), Strength::Known);
        assert!(review.attempts.iter().any(|one| one.attempt.source == Source::Fact));
    }
}

#[test]
fn a_lesson_a_placement_and_a_picture_open_from_every_version_that_has_them() {
    for version in 4..=VERSION {
        let mut files = Profiles::new(played(version));
        let pupil = files.list(&mut Vec::new()).remove(1);
        let sources: Vec<_> = attempts(&mut files, pupil.id).iter().map(|attempt| attempt.source).collect();
        assert!(
            matches!(sources[..], [.., Source::Lesson(..), Source::Placement(_), Source::Revision(_)]),
            "{sources:?}"
        );
        assert_eq!(pupil.picture(), Animal::Frog);
    }
}

#[test]
fn a_class_a_corrected_worksheet_and_a_logo_open_from_format_4() {
    let ArchiveContents { contests, school, pictures, .. } = Archive::new(played(4)).read();
    assert_eq!((school.classes(), school.erased.len()), (vec![(Some("4/1".to_owned()), 3)], 1));
    assert_eq!((school.letterhead.school.as_str(), pictures.len()), ("School 1", 1));
    let sheet = &contests[0];
    let scores = Scores::of(&contests[0]);
    assert_eq!((sheet.header.title.as_deref(), sheet.day().day()), (Some("Test 1"), 15));
    let points: Vec<_> = scores.standings.iter().map(|one| (one.entrant.0, one.points)).collect();
    assert_eq!((points, scores.possible), (vec![(1, 17), (3, 11), (4, 2)], 19));
}

/// Two computers each imported a class, changed marks and a name, and merged. A pupil was erased, and all went up a year.
#[test]
fn the_work_of_two_computers_opens_from_format_5() {
    let ArchiveContents { contests, school, pictures, differences, problems, .. } = Archive::new(played(5)).read();
    assert_eq!((differences, problems, school.erased.len(), school.joined.len()), (vec![], vec![], 2, 4));
    assert_eq!(school.classes(), [(Some("ป.5/1".to_owned()), 3), (Some("5/1".to_owned()), 3)]);
    assert_eq!((&*school.members(Some("5/1"))[1].1.name, pictures[&PictureUse::Logo].len()), ("Pupil Two", 276));
    let points = |contest| Vec::from_iter(Scores::of(contest).standings.iter().map(|one| (one.entrant.0, one.points)));
    assert_eq!(points(&contests[0]), [(1, 19), (2, 19), (4, 16), (3, 15)]);
    assert_eq!(points(&contests[1]), [(1, 16), (3, 11), (4, 2)]);
}

/// It fails if the upgrade gives an old record another identity than the first program with format 5 gave it.
#[test]
fn the_folder_of_format_5_has_every_change_of_the_folder_that_it_grew_from() {
    let folder = tempdir().unwrap();
    computers::copy_folder(&played(5), folder.path());
    let before = computers::files_in(folder.path());
    Folder::new(folder.path()).merge(&played(4)).unwrap();
    assert!(computers::files_in(folder.path()) == before);
}

#[test]
fn a_live_room_that_was_killed_and_a_race_open() {
    let ArchiveContents { contests, problems, .. } = Archive::new(played(4).with_file_name("v4-room")).read();
    let [race, killed] = &contests[..] else { panic!("{problems:?}") };
    let points = |contest| Vec::from_iter(Scores::of(contest).standings.iter().map(|one| one.points));
    assert_eq!((points(race), &race.finishers[..], race.is_played_out()), (vec![10, 1], &[EntrantId(1)][..], true));
    assert_eq!(race.mark(1, EntrantId(2)).unwrap().hints, 2);
    assert_eq!((points(killed), killed.handed_in(1, EntrantId(1))), (vec![1, 0], Some("7+4+1+9")));
    assert_eq!(
        (killed.open_door().unwrap().code.to_string().as_str(), killed.seated().count(), problems),
        ("495265", 2, Vec::new())
    );
}

#[test]
fn a_second_profile_and_an_exported_one_open_from_every_version_that_has_them() {
    for version in 2..=VERSION {
        let folder = played(version);
        let elsewhere = tempdir().unwrap();
        let mut files = Profiles::new(&folder);
        let mut other_files = Profiles::new(elsewhere.path());
        let second = files.list(&mut Vec::new()).remove(1);
        let words = Words::plain(Language::English);
        assert_eq!((second.id, &*second.name(words)), (SettingsFile::new(&folder).read().unwrap().profile, "Pupil 2"));
        assert_eq!(attempts(&mut files, second.id)[0].answer.as_deref(), Some("1+2+3+4"));
        let arrival = other_files.import(&folder.join("exported.lekreo")).unwrap();
        let exported = if version < 5 { 1 } else { 3 };
        assert_eq!(attempts(&mut other_files, arrival.profile.id), attempts(&mut files, ProfileId(0))[..exported]);
    }
}

/// One child played fourteen lessons with care, and another guessed through five.
#[test]
fn the_turns_of_lessons_and_an_outfit_open_from_format_5() {
    let mut careful = Profiles::new(played(5).with_file_name("v5-careful"));
    let progress = Progress::of(&review(&mut careful, ProfileId(0)).attempts);
    assert_eq!((progress.all_stars(), progress.ranks()), (42, 2));
    assert_eq!(careful.list(&mut Vec::new())[0].outfit, Some(Outfit::PartyHat));

    let mut guessing = Profiles::new(played(5).with_file_name("v5-guessing"));
    let all = attempts(&mut guessing, ProfileId(0));
    let count = |turn| all.iter().filter(|attempt| attempt.source.turn() == Some(turn)).count();
    assert_eq!((all.len(), count(Turn::Again), count(Turn::Easier)), (48, 18, 5));
    assert_eq!(all.iter().map(|attempt| u32::from(attempt.wrong_tries)).sum::<u32>(), 72);
}

/// A class had a quiz and a worksheet of double weight. Then three judges marked a meet, one of them on another computer.
#[test]
fn a_term_a_group_a_meet_and_a_pin_open_from_format_5() {
    let folder = played(5).with_file_name("v5-meet");
    let ArchiveContents { contests, school, pictures, differences, problems, .. } = Archive::new(&folder).read();
    assert_eq!((differences, problems), (vec![], vec![]));
    assert!(Pin::read(&folder).unwrap().matches("2468"));
    assert!(SettingsFile::new(&folder).read().unwrap().teacher.is_in_use);

    let [class, _, team] = &school.rosters()[..] else { panic!() };
    assert_eq!(Vec::from_iter(school.pupils_on(team).iter().map(|(_, pupil)| pupil.number)), [Some(1), Some(5)]);
    let term = Period::term_of(contests[0].day());
    let book = Marks::of(&school, class, &contests).book(Some(term), school.full_marks(class, term));
    assert_eq!(Vec::from_iter(book.works.iter().map(|work| work.contest.weight)), [1, 2]);
    let totals = Vec::from_iter(book.rows[..4].iter().map(|row| book.scaled(row.average().unwrap())));
    assert_eq!((book.full_marks, totals), (20, vec![16.6, 13.3, 11.0, 5.3]));

    let meet = Meet::of(&contests[0], &contests);
    assert_eq!(Vec::from_iter(meet.events().iter().map(|event| event.entrants().len())), [6, 2, 1, 1]);
    assert_eq!((meet.provisional().count(), meet.judges().len()), (0, 3));
    assert_eq!(meet.first().shares()[2].marked, [EntrantId(5), EntrantId(6)]);
    let standings = Scores::of(meet.first()).standings;
    let places = Vec::from_iter(standings.iter().map(|one| (one.entrant.0, one.points, one.tie_break)));
    assert_eq!(places, [(2, 10, Some(1)), (1, 10, Some(0)), (3, 8, None), (4, 6, None), (5, 4, None)]);
    let awards = meet.awards();
    assert_eq!((awards.len(), awards[0].name, &*awards[0].serial), (19, "ນາງ ສົມມຸດ ທົດລອງ", "102"));
    assert_eq!((school.letterhead.numerals, pictures[&PictureUse::Signature].len()), (Numerals::Thai, 956));
}
