//! Marking whole papers.

use super::*;

const QUESTIONS: [&str; 2] = ["1 2 3 4 -> 50", "9 8 7 6 -> 54"];

fn played(questions: &[&str]) -> Teacher {
    let mut teacher = Teacher::new(plan_of(Level::One, questions), &["A", "B", "C"]);
    for _ in questions {
        teacher.play_question();
    }
    teacher
}

impl Teacher {
    /// One line for each entrant, with the misses.
    pub fn mark_papers(&mut self, lines: &[&str]) {
        let questions = self.room.paper_places().len() as u16;
        let possible = self.room.scores().possible;
        for (id, line) in (1..).zip(lines) {
            self.room
                .mark_paper(EntrantId(id), Some(PaperMarks::read(line, Listing::Misses, questions, possible).unwrap()));
        }
        self.wait(0.0);
    }

    fn lacking_values(&self) -> Vec<u16> {
        self.room.scores().questions_lacking_values().collect()
    }
}

#[test]
fn a_paper_reads_as_a_teacher_says_it() {
    let read = |text, usual| PaperMarks::read(text, usual, 50, 100);
    for text in ["3 7 12", "All but 3, 7 and 12", "๓ ๗ ๑๒", "ยกเว้นข้อ 12,7,3", " 3.7.12 "] {
        assert_eq!(read(text, Listing::Misses), Ok(PaperMarks::AllBut([3, 7, 12].into())), "{text}");
    }
    assert_eq!(read("only 1 and 4-5", Listing::Misses), Ok(PaperMarks::Only([1, 4, 5].into())));
    assert_eq!(
        [read("0", Listing::Misses), read("0", Listing::Total)],
        [PaperMarks::AllBut([].into()), PaperMarks::Whole(Paper::Total { points: 0, out_of: 100 })].map(Ok)
    );
    let slips = [read("51", Listing::Hits), read("=101", Listing::Hits), read("3 q", Listing::Hits)];
    assert_eq!(
        slips,
        [PaperSlip::NoSuchQuestion(51), PaperSlip::TooManyPoints(100), PaperSlip::Unread("q".to_owned())].map(Err)
    );
}

#[test]
fn where_nobody_is_exact_the_result_and_its_tie_wait_for_the_values() {
    let mut teacher = played(&QUESTIONS);
    teacher.mark_papers(&["1", "1", "1 2"]);
    teacher.reopen();
    teacher.wait(0.0);
    let contest = teacher.room.contest();
    let scores = teacher.room.scores();
    assert_eq!((teacher.lacking_values(), scores.unmarked_answers()), (vec![0], 0));
    assert!(scores.is_provisional(contest) && scores.tied().is_some() && teacher.room.due_tie().is_none());

    teacher.room.mark(0, EntrantId(2), Some(Answer::Value(49)));
    assert!(teacher.room.scores().is_provisional(teacher.room.contest()), "another may be as close");
    teacher.room.mark_rest((1..=3).map(|id| (0, EntrantId(id))), false);
    assert_eq!((teacher.lacking_values(), teacher.scorers(0)), (vec![], vec![2]));
    teacher.mark_papers(&["1", "1", "1 2"]);
    assert!(teacher.scorers(0) == [2] && !teacher.room.scores().is_provisional(teacher.room.contest()));
}

#[test]
fn values_are_wanted_again_when_the_only_exact_answer_falls_but_not_for_a_void_question() {
    let mut teacher = played(&QUESTIONS);
    teacher.mark_papers(&["0", "1", "1"]);
    assert!(teacher.lacking_values().is_empty());
    teacher.room.overrule(0, EntrantId(1), String::new());
    assert_eq!(teacher.lacking_values(), [0]);
    teacher.room.void(0, true);
    assert!(teacher.lacking_values().is_empty());
}

#[test]
fn a_line_changes_ticks_and_crosses_and_leaves_formulas_values_and_rulings() {
    let mut teacher = played(&QUESTIONS);
    teacher.mark(0, &["12*4+3-1", "(3+4)^2+1", "49"]);
    teacher.mark(1, &["x", "54", "54"]);
    teacher.room.overrule(1, EntrantId(3), "Copied".to_owned());
    let before = teacher.room.contest().clone();
    // A total in between hides the marks, and loses none.
    teacher.mark_papers(&["=2", "a"]);
    teacher.mark_papers(&["0", "1 2", "0"]);
    for (place, id) in [(0, 1), (0, 2), (0, 3), (1, 3)] {
        assert_eq!(teacher.room.contest().mark(place, EntrantId(id)), before.mark(place, EntrantId(id)));
    }
    assert_eq!([teacher.scorers(0), teacher.scorers(1)], [[2], [1]]);
    assert_eq!(teacher.room.judged_otherwise(EntrantId(3), &PaperMarks::AllBut([].into())), [0, 1]);
}

#[test]
fn a_tick_for_the_closest_possible_is_still_a_tick() {
    let mut teacher = played(&["8 1 0 8 -> 50"]);
    teacher.mark_papers(&["0", "0", "0"]);
    teacher.mark_papers(&["1"]);
    assert_eq!(teacher.scorers(0), [2, 3]);
}
