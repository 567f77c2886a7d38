//! Lessons as a child plays them: carefully, by guessing, half way, and on another day.

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::*;
use crate::coach::{Source, Turn};
use crate::course::{Lesson, Progress, lessons, units};
use crate::editor::Symbol;
use crate::expr::BinaryOp;
use crate::practice::TodayPart;
use crate::run::trainings::{LessonRun, MixedPractice};
use crate::solver::split::Stars;
use crate::view::KeyState;

impl Player {
    fn in_lesson(id: &str) -> Self {
        Self::new(LessonRun::new(Lesson::named(id)))
    }

    fn progress(&self) -> Progress {
        Progress::of(&self.review().attempts)
    }

    fn turns(&self) -> Vec<Turn> {
        self.journal.iter().filter_map(|attempt| attempt.source.turn()).collect()
    }

    /// A turn for each letter: it is found `a`lone, found with a `h`int, or `g`iven up.
    fn take_turns(&mut self, turns: &str) {
        for turn in turns.chars() {
            match turn {
                'a' => {
                    let answer = self.lead().solution().answer();
                    self.give(&answer);
                }
                'h' => self.follow_the_pointer(),
                _ => self.give_up(),
            }
            self.go_on();
        }
    }

    /// Presses any key that writes, and takes the work back when it has failed. It does not resist the arrow for long.
    fn tap_at_random(&mut self, rng: &mut StdRng) {
        let mut taps = 0;
        loop {
            let round = match self.view() {
                RunView::End(_) => return,
                RunView::Waiting | RunView::Left => panic!("the lesson has no end after {:?}", self.journal.last()),
                RunView::Round(round) => round,
                _ => {
                    taps = 0;
                    self.go_on();
                    continue;
                }
            };
            let keys = round.keys.iter().flatten().chain(round.answer.steps.iter().flat_map(|steps| &steps.keys));
            let mut actions =
                Vec::from_iter(keys.filter(|key| key.state == KeyState::Free).map(|key| Action::Press(key.symbol)));
            if !round.digits.is_empty() {
                actions = round.digits.iter().map(|digit| digit.action).collect();
            }
            let has_digits_left = actions.iter().any(|action| matches!(action, Action::Press(Symbol::Tile(_))));
            taps += 1;
            assert!(
                taps < 400,
                "{} stays at {}: {:?} {:?}",
                round.question.whole,
                round.answer.formula.text,
                round.pointed,
                round.note
            );
            let action = match round.pointed {
                Some(pointed) => pointed,
                None if taps > 60 && round.offers(Action::GiveUp) => Action::GiveUp,
                None if round.answer.steps.is_none() && round.note.is_some() => Action::Clear,
                None if round.answer.steps.is_none() && !has_digits_left => Action::HandIn,
                None => actions.choose(rng).copied().unwrap_or(Action::Undo),
            };
            self.act(action);
            self.wait(0.3);
        }
    }
}

#[test]
fn a_random_tapper_who_undoes_and_retries_seldom_gets_three_stars_and_never_a_rank() {
    let plays = Vec::from_iter(
        units()[..4].iter().flat_map(|unit| &unit.lessons).flat_map(|own| (0..10).map(move |seed| (own, seed))),
    );
    let play = |(lesson, seed): &(&'static Lesson, u64)| {
        let mut player =
            Player::of(Run::new(Box::new(LessonRun::new(lesson)), Options::default(), dice(*seed)), Vec::new());
        player.tap_at_random(&mut StdRng::seed_from_u64(*seed));
        assert!(player.progress().rank().is_none(), "{}", lesson.id);
        player.progress().stars(lesson)
    };
    let stars: Vec<_> = plays.par_iter().map(play).collect();
    let counts =
        [Stars::One, Stars::Two, Stars::Three].map(|own| stars.iter().filter(|won| **won == Some(own)).count());
    println!("of {} lessons, these gave one, two and three stars: {counts:?}", stars.len());
    assert!(20 * counts[2] < stars.len() && 5 * counts.iter().sum::<usize>() < stars.len(), "{counts:?}");
}

#[test]
fn a_lesson_opens_on_a_diagram_and_ends_on_what_was_won() {
    let mut player = Player::in_lesson("add-to-10");
    let mut equations = Vec::new();
    while let RunView::Idea(idea) = player.view() {
        equations.push(idea.diagram.equation.text);
        player.go_on();
    }
    assert_eq!(equations, ["4", "4+1=5", "4+2=6", "4+3=7"]);
    player.take_turns("aaaaa");
    let end = player.end();
    let titles = Vec::from_iter(end.lesson.unwrap().cards.into_iter().map(|card| card.title));
    assert_eq!((end.stars.unwrap().stars, player.outfit), (Stars::Three, Some(Outfit::Bow)));
    assert_eq!(titles, ["The idea", "New: Bow!", "Tomorrow"]);
    player.act(Action::Next);
    player.take_turns("a");
    assert!(
        matches!(player.journal[5].source, Source::Lesson(number, ..) if number == Lesson::named("add-to-20").number)
    );
}

#[test]
fn a_wrong_pair_costs_as_a_hint_does_and_comes_back() {
    let mut player = Player::in_lesson("add-to-10");
    player.take_turns("a");
    let question = player.question();
    let tiles = player.round().question.numbers;
    let spare = tiles.iter().position(|tile| !question.numbers().contains(tile)).unwrap();
    for symbol in [Symbol::Tile(spare), Symbol::Binary(BinaryOp::Add), Symbol::Tile((spare + 1) % 4)] {
        player.act(Action::Press(symbol));
    }
    assert_eq!((tiles.len(), player.round().pointed), (4, Some(Action::Undo)));
    player.act(Action::Undo);
    player.take_turns("aaaa");
    assert_eq!(player.question().fingerprint(), question.fingerprint());
    player.take_turns("a");
    assert_eq!((player.journal[1].wrong_tries, player.turns().last()), (1, Some(&Turn::Again)));
    assert_eq!(player.end().stars.unwrap().stars, Stars::Two);
}

#[test]
fn a_child_says_what_a_step_makes_and_nothing_gives_it_away() {
    let mut player = Player::in_lesson("add-three");
    player.take_turns("a");
    let [first, second] = [0, 1].map(|place| player.question().numbers()[place]);
    for symbol in [Symbol::Tile(0), Symbol::Binary(BinaryOp::Add), Symbol::Tile(1)] {
        player.act(Action::Press(symbol));
    }
    let asked = player.round();
    let steps = asked.answer.steps.unwrap();
    assert_eq!(
        (steps.tiles[0].to_string(), steps.pending.unwrap().text),
        ("?".to_owned(), format!("{first}+{second}=?"))
    );
    assert!(steps.done.is_empty() && asked.value.is_none() && asked.digits.len() == 10);
    let result = (first + second).to_string();
    player.write(&"0".repeat(result.len()));
    assert!(player.round().note.unwrap().text.starts_with("It is not 0"));
    player.write(&result);
    assert_eq!(player.round().answer.steps.unwrap().tiles[0].to_string(), result);
    // Leaving does not wipe the wrong try.
    player.act(Action::Back);
    assert_eq!(player.journal[1].wrong_tries, 1);
}

#[test]
fn early_tiles_never_go_below_zero_and_a_division_has_its_sign() {
    let mut player = Player::in_lesson("take-away");
    player.take_turns("a");
    let mut numbers = player.question().numbers().to_vec();
    numbers.sort_unstable();
    player.write(&format!("{}-{}", numbers[0], numbers[1]));
    assert!(player.round().note.unwrap().text.starts_with("There is not enough"));
    assert_eq!(player.round().answer.steps.unwrap().tiles.len(), 4);

    let mut player = Player::in_lesson("divide");
    player.question();
    let has_sign =
        |maths: &crate::view::Maths| maths.tokens().iter().any(|own| own.token == crate::expr::Token::DivisionSign);
    assert!(has_sign(&player.round().idea.unwrap().formula.unwrap()));
    player.follow_the_pointer();
    player.wait(1.0);
    assert!(has_sign(&player.result().0.own.unwrap().equation));
}

#[test]
fn giving_up_leads_to_an_easier_step_and_earns_no_star_and_the_path_stays() {
    let mut player = Player::in_lesson("make-zero");
    player.take_turns("hgg");
    assert!(matches!(player.view(), RunView::Idea(idea) if idea.said.starts_with("Let’s look once more")));
    player.take_turns("ggggggg");
    use Turn::*;
    assert_eq!(player.turns(), [Example, Question, Question, Easier, Question, Question, Again, Again, Again, Again]);
    let end = player.end();
    assert_eq!((end.stars, &*end.title), (None, "Good practice! No star yet."));
    assert_eq!([&end.buttons[0].name, &end.buttons[1].name], ["Play again", "Easier: Add up to 10"]);
    assert_eq!((player.progress().next(), player.progress().latest), (lessons().next(), None));
}

#[test]
fn answers_that_were_all_shown_first_earn_no_star() {
    let mut player = Player::in_lesson("make-zero");
    player.take_turns("hgggggaaaa");
    assert_eq!((player.turns().last(), player.end().stars), (Some(&Turn::Again), None));
}

#[test]
fn misses_that_are_put_right_earn_a_star_and_only_a_check_moves_the_path_ahead() {
    let mut player = Player::in_lesson("make-zero");
    player.take_turns("hgagaaa");
    assert_eq!((player.end().stars.unwrap().stars, player.progress().next()), (Stars::One, lessons().next()));
    player = player.later(
        Run::new(Box::new(LessonRun::new(Lesson::named("times-check"))), Options::default(), dice(1)),
        FIRST_DAY,
    );
    player.take_turns("aahaaaa");
    assert_eq!((&*player.end().title, player.progress().next()), ("New rank: Lantern!", Some(Lesson::named("divide"))));
}

#[test]
fn a_lesson_that_is_left_goes_on_from_there_on_another_day() {
    let mut player = Player::in_lesson("add-to-10");
    player.take_turns("aha");
    let left = player.round().question;
    player.act(Action::Back);
    assert!(matches!(player.view(), RunView::Left));
    player = player.later(Run::today(Options::default(), dice(9)), FIRST_DAY + 1);
    assert_eq!(player.round().question.whole, left.whole);
    player.take_turns("aaa");
    assert_eq!(player.journal[5].question.fingerprint(), player.journal[1].question.fingerprint());
    assert_eq!((player.journal.len(), player.end().stars.unwrap().stars), (6, Stars::Two));
}

#[test]
fn a_lesson_is_mastered_on_a_later_day_among_others_and_stays_so() {
    let first = Lesson::named("add-to-10");
    let mix = |player: &Player, days: i32, finds: bool| {
        let run = Run::new(Box::<MixedPractice>::default(), Options::default(), dice(player.journal.len() as u64));
        let mut player = player.later(run, FIRST_DAY + days);
        player.take_turns(&if finds { "a" } else { "h" }.repeat(10));
        player
    };
    let mut player = Player::in_lesson("add-to-10");
    player.take_turns("aaaaa");
    assert!(!mix(&player, 1, true).progress().is_mastered(first), "by itself");
    player.act(Action::Next);
    player.take_turns("aaaaa");
    assert!(!mix(&player, 0, true).progress().is_mastered(first), "on the same day");
    assert!(!mix(&player, 1, false).progress().is_mastered(first), "with hints");
    let review = player.review();
    let today = crate::practice::Today::plan(&review, &player.progress(), crate::games::Game::Level1, FIRST_DAY + 1);
    let parts = crate::view::TodayView::of(&today, &player.progress(), words()).parts;
    assert!(parts.iter().any(|own| own.part == TodayPart::Mix(0) && own.reason.contains("crown")));
    let later = mix(&player, 1, true);
    assert!(later.end().title.starts_with("2 crowns"));
    assert!(mix(&later, 2, false).progress().is_mastered(first));
}

#[test]
fn a_hint_leaves_the_shape_on_the_screen() {
    let mut player = Player::in_lesson("near-product");
    player.take_turns("h");
    player.question();
    let before = player.round().idea;
    player.act(Action::Hint);
    assert!(before.as_ref().unwrap().formula.is_some() && player.round().hints.len() == 1);
    assert_eq!(player.round().idea, before);
}

/// The arrow once went from one of two equal tiles to the other, without end.
#[test]
fn the_arrow_leads_to_the_answer_whichever_of_two_equal_tiles_is_in_hand() {
    use crate::course::NextMove;
    use crate::editor::{Building, Edit, Workings};
    for (question, answer) in
        [("4 6 6 = 12", "6*(6-4)"), ("5 5 2 = 15", "5*(5-2)"), ("2 2 2 = 6", "2*2+2"), ("3 3 3 = 3", "(3-3)+3")]
    {
        let question = Question::parse(crate::games::Game::Level1, question).unwrap();
        let answer = parse_formula(answer).unwrap();
        for tile in 0..3 {
            let mut workings = Workings::new(&question, Building::Steps);
            let mut next = NextMove::Press(Symbol::Tile(tile));
            for _ in 0..8 {
                if let NextMove::Press(symbol) = next {
                    workings.apply(&Edit::Press(symbol)).unwrap();
                    next = next_move(&question, &workings, &answer);
                }
            }
            assert_eq!(next, NextMove::HandIn, "{answer} from tile {tile}");
        }
    }
}
