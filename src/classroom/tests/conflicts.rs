//! Logs that two windows wrote at once. `tests/cli.rs` has two such files as they were found.

use rand::RngExt;

use super::*;

fn entered(id: u32, name: &str) -> Change {
    Change::Entered(EntrantId(id), Entrant::new(name, "").unwrap())
}

fn asked(place: u16, target: u32) -> Change {
    Change::Asked { place, question: Question::new(Level::One.game(), vec![1, 2, 3, 4], target).unwrap() }
}

fn marked(place: u16, id: u32) -> Change {
    Change::Marked { place, entrant: EntrantId(id), mark: Some(Answer::Exact.into()) }
}

fn replay(changes: impl IntoIterator<Item = Change>) -> Contest {
    let header = Teacher::new(Plan::standard(Level::One), &["A"]).room.contest().header.clone();
    Contest::replay([Change::Begun(header)].into_iter().chain(changes)).unwrap()
}

#[test]
fn a_corrected_name_is_no_conflict_and_another_name_is_never_taken_silently() {
    let (id, moved_to) = (EntrantId(1), EntrantId(2));
    for (before, after) in [("Ann", "Anne Lee"), ("ด.ช. สมชาย ใจดี", "สมชาย ใจดีมาก"), ("สมชายใจดี", "สมชาย ใจดี")]
    {
        assert_eq!(replay([entered(1, before), entered(1, after)]).conflicts(), [], "{before}");
    }
    for (before, after) in [("Bee", "Ann"), ("Team C", "Team D"), ("สมชาย ใจดี", "สมหมาย รักเรียน")]
    {
        let both = replay([entered(1, before), entered(1, after)]);
        assert_eq!(both.conflicts(), [Conflict::Entrant { name: before.into(), id, moved_to }]);
        let renamed = replay([entered(1, before), asked(0, 10), marked(0, 1), entered(1, after)]);
        assert_eq!(renamed.conflicts(), [Conflict::Name { id, before: before.into(), after: after.into() }]);
        assert_eq!(Scores::of(&renamed).standings[0].points, 2);
    }
}

#[test]
fn a_name_that_the_one_owner_changes_is_no_conflict() {
    let mut teacher = Teacher::new(Plan::standard(Level::One), &["Bee"]);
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
