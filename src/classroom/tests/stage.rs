use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::coach::Reachability;
use crate::practice::Options;

const NOBODY: [&str; 0] = [];

/// Four digits and the target have just landed.
fn started(plan: ContestPlan) -> Teacher {
    let mut teacher = Teacher::new(plan, &NOBODY);
    teacher.cue(Cue::Forward);
    teacher.wait(3.5);
    teacher
}

fn seconds_left(teacher: &Teacher) -> Option<u64> {
    teacher.room.stage().time_left(teacher.now).map(|left| left.as_secs())
}

#[test]
fn the_clock_starts_after_the_draw_warns_five_times_and_rings() {
    let mut teacher = started(ContestPlan::projected(&Options::default()));
    assert_eq!(seconds_left(&teacher), Some(30));
    (0..59).for_each(|_| teacher.wait(0.5));
    assert_eq!(teacher.heard, [Signal::Warning; 5]);
    teacher.wait(0.5);
    assert_eq!(teacher.heard[5..], [Signal::Bell]);
    teacher.cue(Cue::Forward);
    assert_eq!((teacher.room.stage().is_over(), teacher.room.revealed()), (true, None), "a late press reveals nothing");
}

#[test]
fn pausing_and_blanking_stop_the_clock_and_time_can_be_added() {
    let mut teacher = started(ContestPlan::standard(Level::One));
    for (cue, then_wait, left) in [
        (Cue::Forward, 100.0, 30),
        (Cue::AddTime, 100.0, 40),
        (Cue::Forward, 15.0, 25),
        (Cue::Blank, 100.0, 25),
        (Cue::Forward, 100.0, 25),
        (Cue::Pause, 5.0, 20),
    ] {
        teacher.cue(cue);
        teacher.wait(then_wait);
        assert_eq!(seconds_left(&teacher), Some(left));
    }
}

#[test]
fn a_clicker_rings_early_with_two_presses_and_one_press_does_no_harm() {
    let mut teacher = started(ContestPlan::standard(Level::One));
    for (cue, then_wait, left) in [
        (Cue::ClickerForward, 4.0, Some(26)),
        (Cue::ClickerForward, 1.0, Some(25)),
        (Cue::ClickerBack, 1.0, Some(25)),
        (Cue::ClickerForward, 1.0, Some(24)),
        (Cue::ClickerForward, 1.0, Some(23)),
        (Cue::ClickerForward, 0.0, None),
    ] {
        teacher.cue(cue);
        teacher.wait(then_wait);
        assert_eq!(seconds_left(&teacher), left);
    }
    assert_eq!(teacher.heard, [Signal::Bell]);
}

#[test]
fn the_answer_comes_as_a_hint_then_steps_then_other_ways() {
    let mut teacher =
        started(ContestPlan { after_bell: AfterBell::Reveal, ..plan_of(Level::Three, &["1 2 3 4 -> 50"; 2]) });
    assert!(!teacher.room.allows(&Cue::Reveal));
    teacher.wait(30.0);
    teacher.wait(1.0);
    let mut shown = Vec::new();
    while teacher.room.stage().place == 0 {
        shown.extend(teacher.room.revealed());
        teacher.cue(Cue::Forward);
    }
    assert_eq!(shown, [Reveal::Hint, Reveal::Steps(1), Reveal::Steps(2), Reveal::Answer, Reveal::Ways]);
}

#[test]
fn a_target_out_of_reach_has_the_closest_as_its_answer() {
    let teacher = started(plan_of(Level::One, &["0 1 1 2 -> 97"]));
    let key = &teacher.room.explanation(0).unwrap().key;
    assert!(key.answer.value == 4 && matches!(key.reach, Reachability::Impossible { .. }), "{key:?}");
}

#[test]
fn a_redraw_or_a_typed_question_replaces_the_unplayed_one() {
    let mut teacher = started(plan_of(Level::One, &["1 2 3 4 -> 50", "9 8 7 6 -> 54"]));
    let planned = teacher.room.contest().question(0).cloned();
    teacher.cue(Cue::Redraw);
    assert_ne!(teacher.room.contest().question(0).cloned(), planned);
    let typed = Question::parse(Level::One.game(), "5 5 5 -> 15").unwrap();
    teacher.cue(Cue::Ask(typed.clone()));
    assert_eq!((teacher.play_question(), teacher.room.contest().question(0)), (0, Some(&typed)));
    teacher.play_question();
    assert_eq!(teacher.room.contest().question(1).unwrap().target(), 54);
}

#[test]
fn no_run_of_cues_loses_a_mark_or_leaves_the_stored_contest_behind() {
    let own = Cue::Ask(Question::parse(Level::One.game(), "1 2 3 4 -> 10").unwrap());
    let cues =
        [Cue::Back, Cue::Reveal, Cue::NextQuestion, Cue::Pause, Cue::Ring, Cue::AddTime, Cue::Redraw, Cue::Blank];
    let cues = [
        &cues[..],
        &[Cue::Standings(Naming::Everyone), Cue::Revisit(1), Cue::ClickerForward, Cue::ClickerBack, own],
        &vec![Cue::Forward; 5],
    ]
    .concat();
    for seed in 0..20 {
        let plan = ContestPlan {
            rounds: vec![RoundPlan::standard(crate::practice::DigitCount::Four, 3); 2],
            ..ContestPlan::standard(Level::One)
        };
        let (mut teacher, mut rng, mut marked) =
            (Teacher::new(plan, &["A", "B"]), StdRng::seed_from_u64(seed), Vec::new());
        for _ in 0..300 {
            teacher.cue(cues.choose(&mut rng).unwrap().clone());
            teacher.wait(rng.random_range(0.0..20.0));
            let place = teacher.room.stage().place;
            if teacher.room.contest().has_rung(place) && rng.random_bool(0.2) {
                teacher.room.mark_rest([1, 2].map(|id| (place, EntrantId(id))), true);
                marked.push((place, teacher.room.contest().asked(place).cloned()));
                teacher.room.break_tie();
            }
        }
        teacher.wait(0.0);
        let contest = teacher.room.contest();
        assert!(
            !marked.is_empty() && marked.iter().all(|(place, asked)| contest.asked(*place) == asked.as_ref()),
            "{seed}"
        );
        assert_eq!(Contest::replay(teacher.stored.clone()).as_ref(), Some(contest));
    }
}
