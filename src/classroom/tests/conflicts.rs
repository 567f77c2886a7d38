//! Settling a place or a number that was given away twice.

use super::*;

pub fn entered(id: u32, name: &str) -> ContestChange {
    ContestChange::Entered(EntrantId(id), Entrant::new(name, "").unwrap())
}

pub fn asked(place: u16, target: u32) -> ContestChange {
    ContestChange::Asked { place, question: Question::new(Level::One.game(), vec![1, 2, 3, 4], target).unwrap() }
}

pub fn marked(place: u16, id: u32) -> ContestChange {
    ContestChange::Marked { place, entrant: EntrantId(id), mark: Some(Answer::Exact.into()) }
}

#[test]
fn what_the_teacher_has_settled_stays_settled() {
    let [id, moved_to] = [1, 2].map(EntrantId);
    let pupil = Conflict::Entrant { name: "Bee".to_owned(), id, moved_to };
    let question = Conflict::Question { place: 0, moved_to: 1 };
    let name = Conflict::Name { id, before: "Benjamas".to_owned(), after: "Benjamat".to_owned() };
    let mut teacher = Teacher::new(ContestPlan::standard(Level::One), &["Benjamat", "Bee"]);
    teacher.wait(0.0);
    teacher.stored.extend([asked(0, 20), asked(1, 10), marked(1, 2), entered(2, "Bee")]);
    teacher.stored.push(ContestChange::Conflicts(vec![pupil, question.clone(), name.clone()]));
    teacher.reopen();
    teacher.room.merge(moved_to, id);
    teacher.room.accept(&question);
    teacher.room.accept(&name);
    teacher.wait(0.0);
    let reopened = Contest::replay(teacher.stored.clone()).unwrap();
    assert_eq!((&reopened, reopened.conflicts()), (teacher.room.contest(), &[][..]));
    assert_eq!(Scores::of(&reopened).standings.iter().map(|one| one.points).collect::<Vec<_>>(), [2]);
}
