//! Which papers count, for each way of marking.

use super::*;
use crate::classroom::classes::ClassMove;

const QUESTIONS: [&str; 4] = ["1 2 3 4 -> 50", "9 8 7 6 -> 30", "2 5 1 1 -> 34", "6 7 1 2 -> 45"];
const CLASS: &str = "4/1";

fn school() -> School {
    let mut school = School::default();
    for number in 1..=3 {
        let pupil = Pupil {
            name: format!("Pupil {number}"),
            class: Some(CLASS.to_owned()),
            number: Some(number),
            ..Pupil::default()
        };
        school.apply(SchoolChange::Kept(PupilId(number.into()), pupil));
    }
    school
}

fn begun(day: i8, plan: ContestPlan) -> Teacher {
    let mut teacher = Teacher::new(plan.clone(), &[""; 0]);
    let begun = jiff::civil::datetime(2026, 12, day, 9, 0, 0, 0);
    let header = Header { id: ContestId(day as u64), title: Some("Test".to_owned()), begun, plan };
    teacher.room = Room::begin(header, school().class_list(CLASS));
    teacher.wait(0.0);
    teacher
}

fn given(activity: Activity, questions: &[&str]) -> Teacher {
    begun(9, ContestPlan::handed_out(set_of(Level::One, questions), activity))
}

fn of_papers(day: i8, lines: [&str; 3]) -> Contest {
    let mut teacher = begun(day, ContestPlan::handed_out(set_of(Level::One, &QUESTIONS), Activity::Worksheet));
    teacher.mark_papers(&lines);
    teacher.room.contest().clone()
}

/// A text for each question, with a sign for each pupil: a tick `+`, a cross `x`, or a gap `.`.
fn by_question(mut teacher: Teacher, questions: &[&str]) -> Teacher {
    for (place, signs) in (0..).zip(questions) {
        for (id, sign) in (1..).zip(signs.chars()) {
            let answer = match sign {
                '+' => Answer::Exact,
                'x' => Answer::Wrong,
                _ => continue,
            };
            teacher.room.mark(place, EntrantId(id), Some(answer));
        }
    }
    teacher.wait(0.0);
    teacher
}

/// As it would be read from the disk, with further changes.
fn stored(teacher: &Teacher, changes: impl IntoIterator<Item = ContestChange>) -> Contest {
    Contest::replay(teacher.stored.iter().cloned().chain(changes)).unwrap()
}

fn written(teacher: &Teacher, place: u16, id: u32, text: &str) -> ContestChange {
    let Draw::Set(set) = &teacher.room.contest().plan().draw else { panic!("no set") };
    let answer = Answer::read(&set.questions[usize::from(place)], text).unwrap();
    ContestChange::Marked { place, entrant: EntrantId(id), mark: Some(answer.into()) }
}

fn class() -> Roster {
    Roster::Class(CLASS.to_owned())
}

fn book_of(contests: &[Contest]) -> Gradebook {
    Marks::of(&school(), &class(), contests).book(None, 20)
}

fn with(mut contest: Contest, change: ContestChange) -> Contest {
    contest.apply(change);
    contest
}

fn totals(book: &Gradebook) -> Vec<Option<f64>> {
    book.rows.iter().map(|row| row.average().map(|share| book.scaled(share))).collect()
}

#[test]
fn a_total_is_weighted_and_scaled_and_what_is_not_handed_in_counts_as_nothing() {
    let book = book_of(&[
        of_papers(1, ["0", "1 2", "a"]),
        with(of_papers(2, ["1", "n", "1 2 3"]), ContestChange::Weighted(3)),
        with(of_papers(3, ["1-4", "0", "0"]), ContestChange::Weighted(0)),
    ]);
    // (1 + 3 × ¾) ÷ 4, (½ + 0) ÷ 4 and ¼, of 20.
    assert_eq!(totals(&book), [Some(16.2), Some(2.5), Some(5.0)]);
    assert_eq!(Vec::from_iter(book.rows.iter().map(GradeRow::needs_help)), [false, true, true]);
    assert_eq!([0, 1, 2].map(|work| book.mean_points(work)), [Some(3.0), Some(2.0), Some(2.6)]);
    assert_eq!(book.mean_average().map(|share| book.scaled(share)), Some(7.9));
}

#[test]
fn work_for_one_pupil_or_a_group_is_in_no_column_and_no_total_of_the_class() {
    let mut remedial = of_papers(2, ["0", "0", "0"]);
    [2, 3].into_iter().for_each(|id| remedial.apply(ContestChange::Withdrawn(EntrantId(id))));
    let group = GroupId(7);
    let contests = [
        of_papers(1, ["1-3", "0", "0"]),
        remedial,
        with(of_papers(3, ["1 2", "0", "0"]), ContestChange::GivenTo(group)),
    ];
    let book = book_of(&contests);
    assert_eq!((book.works.len(), totals(&book)[0]), (1, Some(5.0)));

    let mut school = school();
    school.apply(SchoolChange::Member(group, PupilId(1), true));
    assert_eq!(totals(&Marks::of(&school, &Roster::Group(group), &contests).book(None, 20)), [Some(10.0)]);
    let own = Marks::of_pupil(&school, PupilId(1), &contests).unwrap().book(None, 20);
    assert_eq!(
        (Vec::from_iter(own.works.iter().map(|work| work.is_extra)), totals(&own)),
        (vec![false, true, true], vec![Some(5.0)])
    );
}

#[test]
fn each_term_and_each_year_has_only_its_own_work() {
    let on = |year, month, day, line| {
        with(of_papers(1, [line; 3]), ContestChange::Dated(jiff::civil::date(year, month, day)))
    };
    let marks = Marks::of(
        &school(),
        &class(),
        &[
            on(2026, 4, 30, "1-4"),
            on(2026, 5, 1, "1 2"),
            on(2026, 10, 31, "1 2"),
            on(2026, 11, 1, "0"),
            on(2027, 3, 9, "0"),
        ],
    );
    let periods = marks.periods();
    assert_eq!(Vec::from_iter(periods.iter().map(|period| period.year)), [2026, 2026, 2026, 2025, 2025]);
    let totals = periods.into_iter().map(|period| totals(&marks.book(Some(period), 100))[0].unwrap());
    assert_eq!(Vec::from_iter(totals), [100.0, 50.0, 75.0, 0.0, 0.0]);
}

#[test]
fn a_class_keeps_its_full_marks_when_it_goes_up_and_back() {
    let period = Period::term_of(jiff::civil::date(2026, 12, 1));
    let above = Roster::Class("5/1".to_owned());
    let mut school = school();
    school.apply(SchoolChange::FullMarks(BookKey::of(&class(), period), 30));
    let up = ClassMove { from: Some(CLASS.to_owned()), to: Some("5/1".to_owned()), size: 3 };
    school.going_up(&[up]).into_iter().for_each(|change| _ = school.apply(change));
    assert_eq!(school.full_marks(&above, period), 30);
    school.apply(SchoolChange::FullMarks(BookKey::of(&above, period), 15));
    school.going_back().into_iter().for_each(|change| _ = school.apply(change));
    assert_eq!(school.full_marks(&class(), period), 15);
}

fn grades(contest: &Contest) -> Vec<Grade> {
    book_of(std::slice::from_ref(contest)).rows.into_iter().flat_map(|row| row.grades).collect()
}

fn marked(points: u64, out_of: u64) -> Grade {
    Grade::Marked { points, out_of }
}

#[test]
fn the_gradebook_has_averages_trends_weak_topics_and_the_surest_pupil() {
    let mut book = book_of(&[of_papers(9, ["0", "1 3", "=4"]), of_papers(2, ["1", "3", "a"])]);
    book.add_topics(&Cancel::default()).unwrap();
    let figures: Vec<_> = book.rows.iter().map(|row| (row.average(), row.trend(), row.questions)).collect();
    assert_eq!(figures, [(Some(0.875), Some(0.25), 8), (Some(0.625), Some(-0.25), 8), (Some(1.0), None, 4)]);
    assert_eq!(book.rows[2].grades, [Grade::Absent, marked(4, 4)]);
    let weakest = weakest_first(&book.topics())[0];
    assert!(book.topics()[&weakest].share() <= 0.5 && weakest.lesson().is_some() && book.rows[2].topics.is_empty());
    assert_eq!(book.candidates().last().unwrap().id, PupilId(2));
}

#[test]
fn a_paper_that_is_part_marked_is_in_no_average_or_topic() {
    let begun = by_question(given(Activity::Worksheet, &QUESTIONS), &["+x+"]);
    let contests = [of_papers(2, ["0", "1", "a"]), stored(&begun, [])];
    let mut book = book_of(&contests);
    book.add_topics(&Cancel::default()).unwrap();
    assert_eq!(Vec::from_iter(book.rows.iter().map(GradeRow::average)), [Some(1.0), Some(0.75), None]);
    assert!(book.rows[0].questions == 4 && book.rows[2].topics.is_empty());
}

#[test]
fn a_gap_is_a_miss_only_where_the_teacher_has_been_through_all_with_ticks_alone() {
    let waits = Grade::Unmarked;
    for (marks, expected) in [
        (["+x+", "+++", "++x", "+x."], [marked(4, 4), marked(2, 4), waits]),
        // Crosses are in use, so a gap is not one.
        (["+x.", "+.+", "+++", "+++"], [marked(4, 4), waits, waits]),
        // Ticks alone. A pupil with none may have been away.
        (["+..", "++.", "+..", "++."], [marked(4, 4), marked(2, 4), waits]),
        (["+.+", "xxx", "++.", "+.."], [marked(3, 4), marked(1, 4), marked(1, 4)]),
        (["+.+", "++.", "+++", "..."], [waits; 3]),
        // One paper is done, and the next is begun.
        (["++.", "++.", "+..", "+.."], [marked(4, 4), waits, waits]),
    ] {
        let teacher = by_question(given(Activity::Worksheet, &QUESTIONS), &marks);
        assert_eq!(grades(teacher.room.contest()), expected, "{marks:?}");
    }
}

#[test]
fn a_half_played_contest_counts_out_of_what_was_played_and_a_total_waits_once_more_is() {
    let mut teacher = begun(9, plan_of(Level::One, &QUESTIONS));
    assert_eq!(grades(teacher.room.contest()), []);
    teacher.play_question();
    teacher.play_question();
    teacher.mark_papers(&["0", "2", "=4"]);
    assert_eq!(grades(teacher.room.contest()), [marked(4, 4), marked(2, 4), marked(4, 4)]);
    teacher.play_question();
    assert_eq!(grades(teacher.room.contest()), [Grade::Unmarked; 3]);
    teacher.room.void(2, true);
    assert_eq!(grades(teacher.room.contest()), [marked(4, 4), marked(2, 4), marked(4, 4)]);
}

#[test]
fn a_tie_break_is_on_no_paper() {
    let mut teacher = begun(9, plan_of(Level::One, &QUESTIONS[..1]));
    teacher.play_question();
    teacher.mark_papers(&["0", "0", "1"]);
    teacher.room.break_tie();
    assert_eq!(teacher.play_question(), 1);
    assert_eq!(grades(teacher.room.contest()), [marked(2, 2), marked(2, 2), marked(0, 2)]);
}

#[test]
fn an_answer_from_a_device_counts_once_it_is_judged_and_a_warm_up_leaves_out_what_a_device_was_away_for() {
    let door = Door {
        state: DoorState::Open,
        code: RoomCode::random(&mut rand::rng()),
        port: 0,
        day: jiff::civil::date(2026, 12, 9),
        takes_guests: false,
    };
    for (activity, expected) in [
        (Activity::Contest, [marked(4, 4), Grade::Unmarked, Grade::Unmarked]),
        (Activity::WarmUp(Answering::OnPaper), [marked(4, 4), marked(2, 2), Grade::NotGiven]),
    ] {
        let mut teacher = begun(9, ContestPlan { activity, ..plan_of(Level::One, &QUESTIONS[..2]) });
        teacher.play_question();
        teacher.play_question();
        let mut changes = vec![ContestChange::Door(door)];
        for (place, id, text) in [(0, 1, "(3+4)^2+1"), (1, 1, "9+8+7+6"), (1, 2, "6+7+8+9")] {
            changes.push(ContestChange::HandedIn { place, entrant: EntrantId(id), text: Some(text.to_owned()) });
            changes.push(written(&teacher, place, id, text));
        }
        assert_eq!(grades(&stored(&teacher, changes.clone())), expected);
        assert_eq!(grades(&stored(&teacher, changes[..2].to_vec()))[0].share(), None);
    }
}

#[test]
fn at_their_own_pace_a_pupil_counts_once_they_have_finished() {
    let teacher = given(Activity::OwnPace, &QUESTIONS[..2]);
    let first = [1, 2].map(|id| written(&teacher, 0, id, "(3+4)^2+1"));
    let book = book_of(&[stored(&teacher, first.clone())]);
    assert_eq!((book.works[0].out_of, book.rows[0].grades[0]), (2, Grade::Unmarked));
    let contest = stored(&teacher, first.into_iter().chain([written(&teacher, 1, 1, "9+8+7+6")]));
    assert_eq!(grades(&contest), [marked(2, 2), Grade::Unmarked, Grade::Unmarked]);
}

#[test]
fn at_their_own_pace_a_near_answer_scores_only_where_none_can_be_nearer() {
    for activity in [Activity::OwnPace, Activity::Race] {
        // Nothing is closer to the second target than 56.
        let teacher = given(activity, &["1 2 3 4 -> 50", "8 1 0 8 -> 50"]);
        let answers = [(0, 1, "(3+4)^2*1"), (0, 2, "1+2+3+4"), (1, 1, "8+8+1+0"), (1, 2, "8*(8-1)+0")];
        let mut changes = vec![ContestChange::TakenIn];
        changes.extend(answers.map(|(place, id, text)| written(&teacher, place, id, text)));
        let contest = stored(&teacher, changes);
        assert_eq!(grades(&contest)[..2], [marked(0, 2), marked(1, 2)]);
        assert_eq!(Scores::of(&contest).standings[0].entrant, EntrantId(2));
    }
}

#[test]
fn no_percentage_reaches_a_bar_that_its_points_miss_or_misses_one_that_they_reach() {
    for out_of in 1..=500_u32 {
        for points in 0..=out_of {
            let share = f64::from(points) / f64::from(out_of);
            assert_eq!(percent(share, 0), f64::from(100 * points / out_of));
            assert_eq!(percent(share, 1), f64::from(1_000 * points / out_of) / 10.0);
        }
    }
}
