//! What must hold for any text that our own parsers are given. `fuzz` searches for one where it does not.

use std::net::Ipv4Addr;
use std::sync::{Arc, LazyLock};

use serde_json::json;

use crate::classroom::{Activity, Answering, Contest, EntrantId, Fate, FromDevices, Room};
use crate::coach::{Day, Review};
use crate::editor::{Edit, Editor};
use crate::expr::{ParseError, parse, parse_formula};
use crate::games::Game;
use crate::homework::envelope::seal_bytes;
use crate::homework::{Homework, OwnHomework, results_in};
use crate::i18n::{Language, Words};
use crate::live_room::Seating;
use crate::practice::{Moment, SetCode};
use crate::rules::{Question, judge};
use crate::solver::Cancel;
use crate::typeset::{Mode, typeset};
use crate::view::HomeworkView;
use crate::work::Job;

fn pick(choice: u8) -> Game {
    Game::ALL[usize::from(choice) % Game::ALL.len()]
}

/// It gets a verdict that can be worded and marked, and what was read of it prints, reads back and can be pasted.
pub fn answer(choice: u8, text: &str) {
    let game = pick(choice);
    // With the text's own digits, a Fastmath answer gets past the rule on numbers and is worked out.
    let digits = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let Ok(question) =
        Question::new(game, digits, 10).or_else(|_| Question::parse(game, game.definition().example.question))
    else {
        return;
    };
    let judgement = judge(&question, text);
    assert!(!Words::plain(Language::Thai).verdict(judgement.verdict(), &question).is_empty());
    assert!(judgement.verdict().span().is_none_or(|span| span.start <= span.end && span.end <= text.chars().count()));
    if let Some(formula) = &judgement.formula {
        assert!(typeset(&formula.tokens(), Mode::Finished).width.is_finite());
        // The canonical text may pass a limit that the text kept.
        let canonical = formula.to_string();
        let is_past_limit = matches!(parse(&canonical), Err(ParseError::TooLong | ParseError::TooDeep));
        assert!(is_past_limit || parse_formula(&canonical).as_ref() == Some(formula));
    }
    let mut editor = Editor::new(question);
    if editor.apply(&Edit::Paste(text.to_owned())).is_ok() {
        assert_eq!(typeset(&editor.tokens(), Mode::Editing).carets.len(), editor.tokens().len() + 1);
    }
}

/// It is refused in words, or prints as a text that is the same question.
pub fn question(choice: u8, text: &str) {
    match Question::parse(pick(choice), text) {
        Ok(question) => assert_eq!(Question::parse(question.game(), &question.to_string()), Ok(question)),
        Err(error) => assert!(!Words::plain(Language::Thai).question_error(&error).is_empty()),
    }
}

/// It is refused, or prints as the same code and has a first question.
pub fn set_code(text: &str) {
    if let Ok(code) = text.parse::<SetCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
        assert!(code.questions().next().is_some());
    }
}

/// A checksum would stop nearly every text, so each is also tried as what a whole line has packed.
fn plain_and_packed(marker: &str, bytes: &[u8]) -> [String; 2] {
    [String::from_utf8_lossy(bytes).into_owned(), seal_bytes(marker, Some(1), bytes)]
}

/// It is refused in words, or makes the same link again and has a page and a first question.
pub fn homework_link(bytes: &[u8]) {
    let words = Words::plain(Language::Thai);
    for text in plain_and_packed("LKH", bytes) {
        match Homework::in_text(&text) {
            Some(Ok(homework)) => {
                assert_eq!(Homework::in_text(&homework.link(None)).as_ref(), Some(&Ok(homework.clone())));
                assert!(homework.order(homework.count() - 1).is_some());
                assert!(
                    HomeworkView::of(&OwnHomework::of(homework, &Review::default()), Day(0), words).start.is_some()
                );
            }
            Some(Err(damage)) => assert!(!words.link_damage(damage).is_empty()),
            None => {}
        }
    }
}

/// Each result is taken or named, and a second paste changes nothing.
pub fn homework_results(bytes: &[u8]) {
    let words = Words::plain(Language::Thai);
    let mut contest = Contest::homework_for_two();
    for text in plain_and_packed("LKR", bytes) {
        let Ok(found) = results_in(&text) else { continue };
        let Some(mut results) = contest.judge_results(&found, &Cancel::default()) else { continue };
        contest.collect(&mut results).into_iter().for_each(|change| contest.apply(change));
        assert!(
            results
                .iter()
                .all(|one| words.result_problem(one).is_some() != matches!(one.fate, Fate::Taken | Fate::Repeated))
        );
        assert!(contest.collect(&mut results).is_empty());
    }
}

/// Two rooms in which pupils 1 and 2 have seats and a question: one against the clock, and one at their own pace.
static ROOMS: LazyLock<[Arc<Room>; 2]> =
    LazyLock::new(|| [Activity::WarmUp(Answering::OnPaper), Activity::OwnPace].map(Room::with_two_devices));

/// Each line is a message from the device of pupil 1. It gets views that can be sent, never acts for another, and hears
/// no outcome while the clock runs.
pub fn device_messages(choice: u8, text: &str) {
    let room = ROOMS[usize::from(choice % 2)].clone();
    let now = Moment::ZERO;
    let mut seating = Seating::new(room.clone(), now);
    let [own, other] = [0, 1].map(|seat| {
        let link = seating.connect(Ipv4Addr::LOCALHOST.into(), (Ipv4Addr::LOCALHOST, 0).into(), || {});
        let token = room.contest().seated().nth(seat).map(|(_, token)| token);
        seating.hear(link, &json!({ "type": "hello", "language": "Thai", "tokens": [token] }).to_string(), now);
        link
    });
    let untouched = seating.view(other, now);
    let sheet = json!(seating.view(own, now))["paper"]["sheet"].to_string();
    for line in text.lines().take(100) {
        seating.hear(own, &line.replace('#', &sheet), now);
        seating.take_jobs().into_iter().for_each(Job::finish);
        seating.follow(room.clone(), now);
        for message in seating.take_messages(now) {
            assert!(matches!(
                           message,
                           FromDevices::HandIn { seat, .. } | FromDevices::Done { seat, .. } | FromDevices::Leave(seat)
            if room.contest().seated_with(&seat) == Some(EntrantId(1))
                       ));
        }
        let view = json!(seating.view(own, now));
        assert!(view["screen"] == "play" || view["screen"] == "refused");
    }
    assert_eq!(seating.view(other, now), untouched);
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn seeded_device_messages_pass_whole_and_with_a_character_changed() {
        let actions: Vec<_> = include_str!("../tests/cases/actions.txt").lines().collect();
        let mut rng = StdRng::seed_from_u64(18);
        for run in 0..400 {
            let message = |index: usize| {
                let chosen: Vec<_> = (0..3).map(|_| *actions.choose(&mut rng).unwrap()).collect();
                format!(r#"{{"type":"act","sheet":#,"from":{},"actions":[{}]}}"#, 3 * index, chosen.join(","))
            };
            let mut text: Vec<char> = (0..20).map(message).collect::<Vec<_>>().join("\n").chars().collect();
            let place = rng.random_range(0..text.len());
            text[place] = *['9', '"', '{', '-', 'ก', text[place]].choose(&mut rng).unwrap();
            device_messages(run as u8, &String::from_iter(text));
        }
    }

    #[test]
    fn the_seeds_and_the_finds_pass_in_every_game() {
        for text in include_str!("../tests/cases/fuzz.txt").lines() {
            for choice in 0..Game::ALL.len() as u8 {
                answer(choice, text);
                question(choice, text);
            }
            set_code(text);
            homework_link(text.as_bytes());
            homework_results(text.as_bytes());
        }
    }
}
