//! Old records as today's. `cli/tests` has two logs of two windows as they were found.

use std::path::Path;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::plan::OldPlan;
use crate::classroom::tests::Teacher;
use crate::classroom::tests::conflicts::{asked, entered, marked};
use crate::classroom::{
    Activity, Answering, Conflict, Contest, ContestChange, ContestPlan, ContestValue, EntrantId, Recording, Scores,
};
use crate::coach::{JournalRecord, Source};
use crate::formats::Unreadable;
use crate::formats::lines::read_line;
use crate::games::Level;
use crate::store::change_log::ChangeLog;
use crate::store::contest_file::set_up;
use crate::store::tests::computers::{files_in, old_records};

fn replay(changes: impl IntoIterator<Item = ContestChange>) -> Contest {
    let header = Teacher::new(ContestPlan::standard(Level::One), &["A"]).room.contest().header.clone();
    super::replay([ContestChange::Begun(header)].into_iter().chain(changes).collect()).unwrap()
}

#[test]
fn an_old_plan_says_which_activity_it_is_and_loses_its_stand_ins_for_no_clock_and_no_end() {
    let warm_up = Activity::WarmUp;
    for (answering, has_title, [questions, seconds, tie_places], expected) in [
        ("OnPaper", true, [500, 30, 3], (Activity::Contest, Some(500), Some(30))),
        ("OnPaper", true, [5, 30, 0], (Activity::Quiz, Some(5), Some(30))),
        ("OnPaper", false, [500, 30, 0], (warm_up(Answering::OnPaper), None, Some(30))),
        ("InTeams", false, [10, 65_535, 0], (warm_up(Answering::InTeams), Some(10), None)),
        ("FirstToCall", false, [500, 60, 3], (warm_up(Answering::FirstToCall), None, Some(60))),
        ("Worksheet", true, [500, 30, 0], (Activity::Worksheet, Some(500), None)),
        ("OwnPace", true, [10, 65_535, 0], (Activity::OwnPace, Some(10), None)),
        ("Race", true, [10, 65_535, 0], (Activity::Race, Some(10), None)),
    ] {
        let old: OldPlan = ron::from_str(&format!(
            "(level:One,answering:{answering},rounds:[(digits:Four,questions:{questions},seconds:{seconds},points:1)],\
             draw:Random(Solvable),cautions:Accept,after_bell:Reveal,medals:(gold:80,silver:70,bronze:60),\
             ties:(places:{tie_places},questions:5,sudden_death:true))"
        ))
        .unwrap();
        let activity = old.activity(has_title);
        let plan = old.upgrade(activity);
        assert_eq!((plan.activity, plan.rounds[0].questions, plan.rounds[0].seconds), expected);
    }
}

#[test]
fn every_old_contest_is_the_same_when_it_is_read_as_changes_and_only_a_clock_has_bells() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut activities = Vec::new();
    for folder in ["fixtures", "cases/accidents"].map(|name| tests.join(name)) {
        for (name, _) in files_in(&folder) {
            let Some(contest) = super::replay(old_records(&folder.join(&name))) else { continue };
            let log = ChangeLog::<ContestValue>::new(&folder.as_path().into(), name.to_str().unwrap());
            let mut lines = log.read(&mut Vec::new());
            lines.retain(|line| matches!(line, super::Line::Old(_)));
            let changes = super::changes_of(lines);
            let header = set_up(&changes).unwrap().clone();
            assert_eq!(Recording::of(header, &changes).contest(), &contest, "{name:?}");
            let has_bells = changes.values().any(|value| matches!(value, ContestValue::Rung(..)));
            assert_eq!(has_bells, contest.activity().has_clock(), "{name:?}");
            activities.push(contest.activity());
        }
    }
    assert!(activities.len() >= 12 && activities.contains(&Activity::Worksheet), "{activities:?}");
}

#[test]
fn an_old_drill_is_a_facts_question_and_the_score_of_a_one_minute_quiz_is_no_damage() {
    let journal = include_str!("../../../tests/fixtures/v2/attempts.ron");
    let read =
        |word: &str| read_line::<JournalRecord>(journal.lines().find(|line| line.contains(word)).unwrap().as_bytes());
    assert!(matches!(read("Drill"), Ok(JournalRecord::Attempt(attempt)) if attempt.source == Source::Fact));
    assert!(matches!(read("Recall"), Err(Unreadable::Unused)));
}

#[test]
fn a_name_that_was_changed_in_an_older_log_keeps_its_marks_and_another_name_is_never_taken_silently() {
    let id = EntrantId(1);
    let early = |before, after| replay([entered(1, before), asked(0, 10), marked(0, 1), entered(1, after)]);
    let late = |before, after| replay([asked(0, 10), entered(1, before), marked(0, 1), entered(1, after)]);
    let renamed = |before: &str, after: &str| [Conflict::Name { id, before: before.into(), after: after.into() }];
    assert_eq!(late("ด.ช. สมชายใจดี", "สมชาย ใจดี").conflicts(), []);
    for (before, after) in [("Ann Lee", "Jo Ann Lee"), ("สมชาย ใจดี", "สมชาย ใจดีมาก"), ("มานะ", "มานี")]
    {
        assert_eq!(early(before, after).conflicts(), [], "{before}");
        assert_eq!(late(before, after).conflicts(), renamed(before, after));
    }
    for (before, after) in [("Bee", "Ann"), ("Team C", "Team D"), ("Team 1", "Team 10"), ("สมชาย ใจดี", "สมหมาย รักเรียน")]
    {
        let contest = early(before, after);
        assert_eq!((contest.conflicts(), Scores::of(&contest).standings.len()), (&renamed(before, after)[..], 1));
        assert_eq!(
            late(before, after).conflicts(),
            [Conflict::Entrant { name: before.into(), id, moved_to: EntrantId(2) }]
        );
    }
}

#[test]
fn a_played_question_that_is_not_marked_yet_is_kept_too_but_a_redraw_is_no_conflict() {
    let played = [asked(0, 10), ContestChange::Rang { place: 0 }, asked(1, 11), ContestChange::Rang { place: 1 }];
    assert_eq!(replay(played.clone().into_iter().chain([asked(1, 20)])).conflicts(), []);
    let contest = replay(played.into_iter().chain([asked(0, 20)]));
    assert_eq!(contest.conflicts(), [Conflict::Question { place: 0, moved_to: 2 }]);
}

#[test]
fn a_name_that_is_changed_by_way_of_a_withdrawal_is_no_conflict() {
    let contest = replay([entered(1, "Bee"), ContestChange::Withdrawn(EntrantId(1)), entered(1, "Ann")]);
    assert_eq!((contest.conflicts(), contest.entrants().len()), (&[][..], 1));
}

#[test]
fn however_two_windows_take_turns_every_marked_question_and_every_pupil_is_kept() {
    const NAMES: [&str; 12] = ["Ann", "Bee", "Cy", "Dao", "Ek", "Fon", "Gift", "Hong", "Ice", "Jum", "Kwan", "Lek"];
    for seed in 0..20 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut next_places = [1; 2];
        let mut next_numbers = [2; 2];
        let mut changes = vec![entered(1, "Team"), asked(0, 0)];
        for (turn, name) in (1..).zip(NAMES) {
            let window = rng.random_range(0..2);
            let place = next_places[window];
            let id = next_numbers[window];
            changes.extend([entered(id, name), asked(place, turn), marked(place, id)]);
            next_places[window] = place + 1;
            next_numbers[window] = id + 1;
        }
        let contest = replay(changes);
        for (turn, name) in (1..).zip(NAMES) {
            let asked = contest.all_asked().find(|asked| asked.question.target() == turn).unwrap();
            let marked: Vec<_> = asked.marks.keys().map(|id| contest.entrants()[id].name.as_str()).collect();
            assert_eq!(marked, [name], "seed {seed}");
        }
    }
}
