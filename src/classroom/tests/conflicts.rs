//! Logs that two windows wrote at once. `tests/cli.rs` has two such files as they were found.

use rand::RngExt;

use super::*;

fn entered(id: u32, name: &str) -> ContestChange {
    ContestChange::Entered(EntrantId(id), Entrant::new(name, "").unwrap())
}

fn asked(place: u16, target: u32) -> ContestChange {
    ContestChange::Asked { place, question: Question::new(Level::One.game(), vec![1, 2, 3, 4], target).unwrap() }
}

fn marked(place: u16, id: u32) -> ContestChange {
    ContestChange::Marked { place, entrant: EntrantId(id), mark: Some(Answer::Exact.into()) }
}

fn replay(changes: impl IntoIterator<Item = ContestChange>) -> Contest {
    let header = Teacher::new(ContestPlan::standard(Level::One), &["A"]).room.contest().header.clone();
    Contest::replay([ContestChange::Begun(header)].into_iter().chain(changes)).unwrap()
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
fn what_the_teacher_has_settled_stays_settled() {
    let log =
        [asked(0, 10), entered(1, "Bee"), marked(0, 1), entered(1, "Benjamas"), asked(0, 20), entered(1, "Benjamat")];
    let mut room = Room::resume(replay(log.clone()));
    let [Conflict::Entrant { id, moved_to, .. }, question, name] = &room.contest().conflicts().to_vec()[..] else {
        panic!()
    };
    room.merge(*moved_to, *id);
    [question, name].into_iter().for_each(|conflict| room.accept(conflict));
    let reopened = replay(log.into_iter().chain(room.take_changes()));
    assert_eq!((&reopened, reopened.conflicts()), (room.contest(), &[][..]));
    assert_eq!(Scores::of(&reopened).standings.iter().map(|one| one.points).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_played_question_that_is_not_marked_yet_is_kept_too_but_a_redraw_is_no_conflict() {
    let played = [asked(0, 10), ContestChange::Rang { place: 0 }, asked(1, 11), ContestChange::Rang { place: 1 }];
    assert_eq!(replay(played.clone().into_iter().chain([asked(1, 20)])).conflicts(), []);
    let contest = replay(played.into_iter().chain([asked(0, 20)]));
    assert_eq!(contest.conflicts(), [Conflict::Question { place: 0, moved_to: 2 }]);
}

#[test]
fn a_name_that_the_one_owner_changes_is_no_conflict() {
    let mut teacher = Teacher::new(ContestPlan::standard(Level::One), &["Bee"]);
    teacher.room.amend(vec![(EntrantId(1), Entrant::new("Ann", "").unwrap())]);
    teacher.wait(0.0);
    assert_eq!(Contest::replay(teacher.stored).as_ref(), Some(teacher.room.contest()));
}

#[test]
fn however_two_windows_take_turns_every_marked_question_and_every_pupil_is_kept() {
    const NAMES: [&str; 12] = ["Ann", "Bee", "Cy", "Dao", "Ek", "Fon", "Gift", "Hong", "Ice", "Jum", "Kwan", "Lek"];
    for seed in 0..20 {
        let (mut rng, mut next_places, mut next_numbers) = (StdRng::seed_from_u64(seed), [1; 2], [2; 2]);
        let mut changes = vec![entered(1, "Team"), asked(0, 0)];
        for (turn, name) in (1..).zip(NAMES) {
            let window = rng.random_range(0..2);
            let (place, id) = (next_places[window], next_numbers[window]);
            changes.extend([entered(id, name), asked(place, turn), marked(place, id)]);
            (next_places[window], next_numbers[window]) = (place + 1, id + 1);
        }
        let contest = replay(changes);
        for (turn, name) in (1..).zip(NAMES) {
            let asked = contest.all_asked().find(|asked| asked.question.target() == turn).unwrap();
            let marked: Vec<_> = asked.marks.keys().map(|id| contest.entrants()[id].name.as_str()).collect();
            assert_eq!(marked, [name], "seed {seed}");
        }
    }
}
