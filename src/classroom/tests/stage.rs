use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::coach::Reachability;
use crate::practice::Options;

const NOBODY: [&str; 0] = [];

/// Four digits and the target have just landed.
fn started(plan: ContestPlan) -> Teacher {
    let mut teacher = Teacher::new(plan, &NOBODY);
    teacher.act(StageAction::Forward);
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
    for _ in 0..59 {
        teacher.wait(0.5);
    }
    assert_eq!(teacher.heard, [Signal::Warning; 5]);
    teacher.wait(0.5);
    assert_eq!(teacher.heard[5..], [Signal::Bell]);
    teacher.act(StageAction::Forward);
    assert_eq!((teacher.room.stage().is_over(), teacher.room.revealed()), (true, None), "a late press reveals nothing");
}

#[test]
fn pausing_and_blanking_stop_the_clock_and_time_can_be_added() {
    let mut teacher = started(ContestPlan::standard(Level::One));
    for (action, then_wait, left) in [
        (StageAction::Forward, 100.0, 30),
        (StageAction::AddTime, 100.0, 40),
        (StageAction::Forward, 15.0, 25),
        (StageAction::Blank, 100.0, 25),
        (StageAction::Forward, 100.0, 25),
        (StageAction::Pause, 5.0, 20),
    ] {
        teacher.act(action);
        teacher.wait(then_wait);
        assert_eq!(seconds_left(&teacher), Some(left));
    }
}

#[test]
fn a_clicker_rings_early_with_two_presses_and_one_press_does_no_harm() {
    let mut teacher = started(ContestPlan::standard(Level::One));
    for (action, then_wait, left) in [
        (StageAction::ClickerForward, 4.0, Some(26)),
        (StageAction::ClickerForward, 1.0, Some(25)),
        (StageAction::ClickerBack, 1.0, Some(25)),
        (StageAction::ClickerForward, 1.0, Some(24)),
        (StageAction::ClickerForward, 1.0, Some(23)),
        (StageAction::ClickerForward, 0.0, None),
    ] {
        teacher.act(action);
        teacher.wait(then_wait);
        assert_eq!(seconds_left(&teacher), left);
    }
    assert_eq!(teacher.heard, [Signal::Bell]);
}

#[test]
fn the_answer_comes_as_a_hint_then_steps_then_other_ways() {
    let mut teacher =
        started(ContestPlan { after_bell: AfterBell::Reveal, ..plan_of(Level::Three, &["1 2 3 4 -> 50"; 2]) });
    assert!(!teacher.room.allows(&StageAction::Reveal));
    teacher.wait(30.0);
    teacher.wait(1.0);
    let mut shown = Vec::new();
    while teacher.room.stage().place == 0 {
        shown.extend(teacher.room.revealed());
        teacher.act(StageAction::Forward);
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
    teacher.act(StageAction::Redraw);
    assert_ne!(teacher.room.contest().question(0).cloned(), planned);
    let typed = Question::parse(Level::One.game(), "5 5 5 -> 15").unwrap();
    teacher.act(StageAction::Ask(typed.clone()));
    assert_eq!((teacher.play_question(), teacher.room.contest().question(0)), (0, Some(&typed)));
    teacher.play_question();
    assert_eq!(teacher.room.contest().question(1).unwrap().target(), 54);
}

#[test]
fn no_run_of_actions_loses_a_mark_or_leaves_the_stored_contest_behind() {
    let own = StageAction::Ask(Question::parse(Level::One.game(), "1 2 3 4 -> 10").unwrap());
    let actions = [
        StageAction::Back,
        StageAction::Reveal,
        StageAction::NextQuestion,
        StageAction::Pause,
        StageAction::Ring,
        StageAction::AddTime,
        StageAction::Redraw,
        StageAction::Blank,
    ];
    let actions = [
        &actions[..],
        &[
            StageAction::Standings(Naming::Everyone),
            StageAction::Revisit(1),
            StageAction::ClickerForward,
            StageAction::ClickerBack,
            own,
        ],
        &vec![StageAction::Forward; 5],
    ]
    .concat();
    for seed in 0..20 {
        let plan = ContestPlan {
            rounds: vec![RoundPlan::standard(crate::practice::DigitCount::Four, 3); 2],
            ..ContestPlan::standard(Level::One)
        };
        let mut teacher = Teacher::new(plan, &["A", "B"]);
        let mut rng = StdRng::seed_from_u64(seed);
        let mut marked = Vec::new();
        for _ in 0..300 {
            teacher.act(actions.choose(&mut rng).unwrap().clone());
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
