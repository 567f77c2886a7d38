use crate::coach::Source;
use crate::games::Game;
use crate::practice::{Advice, Gesture, Moment, Options, PickedSign, SplitEvent, SplitRound};
use crate::rules::Question;
use crate::rules::board::{Calculation, Move};
use crate::solver::{Cancel, split};

#[test]
fn following_the_hints_brings_the_goal_nearer_with_every_move() {
    let question = Question::parse(Game::Split, "3 6 = 999999999999999999").unwrap();
    let mut round = SplitRound::known(question, Source::Own, Options::default(), Moment::ZERO);
    let mut pars = Vec::new();
    while !round.is_over() {
        if !round.hint_at_once() {
            assert!(pars.is_empty());
            let plan = split::solve(round.path().board(), round.question().goal(), &Cancel::default());
            round.send(SplitEvent::Hint(plan.unwrap().unwrap()), Moment::ZERO);
        }
        let Some(Advice::Plan(plan, _)) = round.advice().cloned() else { panic!("{:?}", round.advice()) };
        let step = plan.moves().next().unwrap();
        pars.extend(step.is_calculation().then(|| plan.par()));
        let mut free = round.path().board().pieces().to_vec();
        let mut take = |tile| free.remove(free.iter().position(|piece| piece.tile == tile).unwrap());
        let gestures = match step {
            Move::Split(tile) => vec![Gesture::Split(Some(take(tile)))],
            Move::Join(a, b) => vec![Gesture::Tap(take(a)), Gesture::Sign(PickedSign::Join), Gesture::Tap(take(b))],
            Move::Calculation(Calculation(a, op, b)) => {
                vec![Gesture::Tap(take(a)), Gesture::Sign(PickedSign::Calculation(op)), Gesture::Tap(take(b))]
            }
        };
        gestures.into_iter().for_each(|gesture| round.send(SplitEvent::Gesture(gesture), Moment::ZERO));
        assert!(round.refused().is_none() && round.path().place() < 400);
    }
    assert!(pars.len() > 20 && pars.windows(2).all(|pair| pair[1] < pair[0]), "{pars:?}");
}
