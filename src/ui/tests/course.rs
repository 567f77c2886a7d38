//! The course, as a pupil and a teacher meet it.

use std::sync::Arc;

use egui::Key;
use tempfile::tempdir;

use super::desktop::Desktop;
use super::playing::best;
use super::window::{Window, launch, on_disk};
use crate::coach::Source;
use crate::course::{Lesson, lessons, units};
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::rules::Question;
use crate::store::{Animal, Profiles};
use crate::ui::app::Launch;
use crate::ui::devices::Sound;

pub fn lesson(id: &str) -> &'static Lesson {
    lessons().find(|lesson| lesson.id == id).unwrap()
}

impl Window {
    /// Presses what the arrow points at, until the result shows.
    pub fn follow_the_pointer(&mut self, words: Words) {
        let start = words.course_point("");
        for _ in 0..40 {
            self.wait(0.5);
            let ends = [words.result_next(), words.result_finish()];
            let pointed = self.until("the arrow or the result", |window| {
                let arrow =
                    window.shown().into_iter().find(|(name, _)| name.starts_with(&start)).map(|(_, place)| place);
                arrow.map(Some).or(ends.iter().any(|end| window.control(end).is_some()).then_some(None))
            });
            let Some(place) = pointed else { return };
            self.drag(place.center(), place.center());
        }
        panic!("the arrow leads nowhere");
    }

    fn await_question(&mut self, words: Words, game: Game) -> Question {
        self.until("the board", |window| window.shown().into_iter().find(|(name, _)| *name == words.operator_add()));
        self.wait(2.5);
        let start = words.play_question_label("");
        Question::parse(game, &self.see(&start).replace(&start, "")).unwrap()
    }

    fn go_on(&mut self, words: Words) {
        self.wait(0.5);
        self.until("the result", |window| {
            window.control(&words.result_next()).or(window.control(&words.result_finish()))
        });
        self.wait(0.5);
        self.press(Key::Enter);
    }
}

#[test]
fn a_child_plays_the_first_unit_by_mouse_in_thai_without_a_clock_and_earns_a_rank() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::Thai);
    let mut window =
        Window::open(Launch { system_language: Language::Thai, devices: desktop.clone(), ..launch(folder.path()) });
    [words.animal_frog(), words.welcome_new()].iter().for_each(|name| window.click(name));
    for lesson in &units()[0].lessons {
        for index in 0..lesson.helps().len() {
            let question = window.await_question(words, Game::Level1);
            assert!(!window.shows(words.play_clock_label("").trim()) && !window.shows(&words.operator_multiply()));
            if lesson.is_check() {
                // On tiles, these answers can be typed from left to right.
                let answer = best(&question.up_to(lesson.newest_operator())).answer();
                window.type_text(&answer.replace('+', " +").replace('-', " -"));
                window.go_on(words);
                continue;
            }
            if index > 0 {
                window.click(&words.hints_first());
            }
            window.follow_the_pointer(words);
            window.wait(0.5);
            window.click(&if index == 4 { words.result_finish() } else { words.result_next() });
        }
        window.see(&words.course_stars(if lesson.is_check() { 3 } else { 1 }));
        if !lesson.is_check() {
            window.click(&words.course_next());
        }
    }
    window.see("ได้เลื่อนขั้นเป็นหิ่งห้อย");
    window.click(&words.go_back());
    window.see(&words.today_part_done());
    window.click(&words.nav_progress());
    window.see("หิ่งห้อย");
    window.click(&words.nav_practise());
    window.press(Key::Enter);
    window.await_question(words, Game::Level1);
    window.see(&words.steps_prompt());
    let heard = desktop.heard.lock().unwrap().clone();
    assert_eq!((heard.first(), heard.last()), (Some(&Sound::Right), Some(&Sound::Rank)));
    assert_eq!(Profiles::new(folder.path()).list(&mut Vec::new())[0].picture(), Animal::Frog);
}

#[test]
fn a_guided_example_takes_no_other_move_and_a_wrong_last_tile_points_at_undo() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = Window::open(Launch { devices: desktop.clone(), ..launch(folder.path()) });
    for name in ["Look around first", "Settings and keys", "Off", "Close", "Take away, stars: 0"] {
        window.click(name);
    }
    let added = |question: Question| format!("{}+{}", question.numbers()[0], question.numbers()[1]);
    let example = window.await_question(words, Game::Level1);
    window.type_text(&added(example));
    window.see("Follow the orange arrow");
    window.follow_the_pointer(words);
    window.go_on(words);
    let question = window.await_question(words, Game::Level1);
    assert!(!window.shows("Next, press"));
    window.type_text(&added(question.clone()));
    window.press(Key::Enter);
    window.see("Next, press Undo");
    window.see(&format!("but we want {}", question.target()));
    window.press(Key::Escape);
    window.see("It is next on your path");
    assert!(matches!(&on_disk(folder.path())[..], [only] if only.is_guided()));
    assert!(desktop.heard.lock().unwrap().is_empty());
}

#[test]
fn a_contestant_is_placed_and_starts_a_level_3_lesson_by_keys() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let mut window = Window::open(launch(folder.path()));
    window.click("I have played before");
    for probe in Lesson::probes() {
        let question = window.await_question(words, probe.level().game());
        match probe.id.as_str() {
            "sum-of-squares" => window.click("Give up"),
            _ => window.enter(&best(&question.up_to(probe.newest_operator())).answer()),
        }
        window.go_on(words);
    }
    window.see("Your path starts at unit 12");
    window.press(Key::Enter);
    window.await_question(words, Game::Level3);
    window.see("Sum of i");
    window.follow_the_pointer(words);
    assert!(on_disk(folder.path()).last().unwrap().answer.as_ref().unwrap().contains("sum(i,"));
}

#[test]
fn a_lesson_of_facts_has_its_cards_first_and_a_final_has_contest_conditions() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let mut window = Window::at_home(folder.path());
    ["Unit 13: The repertoire", "873, 720 and 600, stars: 0"].into_iter().for_each(|name| window.click(name));
    window.see("6!=720");
    super::facts::answer_all(&mut window, words);
    window.click("Use them in questions");
    window.await_question(words, Game::Level3);
    window.see("Next, press Sum");
    window.press(Key::Escape);

    for name in ["Unit 14: The Level 3 final", "Contest with 5 digits, stars: 0", "Start"] {
        window.click(name);
    }
    assert_eq!(window.watch_draw(Game::Level3).numbers().len(), 5);
    assert!(window.control("Hint").is_none() && window.see("Clock: ") == "Clock: 30");
}

#[test]
fn a_beginners_practice_for_today_is_the_first_lesson() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let mut window = Window::at_home(folder.path());
    window.click("Mixed practice");
    let question = window.await_question(words, Game::Level1);
    window.type_text(&best(&question.up_to(lesson("add-to-10").newest_operator())).answer());
    window.go_on(words);
    assert_eq!(on_disk(folder.path())[0].source, Source::Revision(lesson("add-to-10").number));
}

#[test]
fn a_teacher_projects_a_lesson_and_prints_its_worksheet() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let sheet = folder.path().join("sheet.pdf");
    desktop.choose(&[&sheet]);
    let mut window = Window::open(Launch { devices: desktop, ..launch(folder.path()) });
    ["I am a teacher", "Lessons", "Worksheet", "Save…"].into_iter().for_each(|name| window.click(name));
    window.see("Saved");
    assert!(std::fs::read(&sheet).unwrap().starts_with(b"%PDF"));
    ["Project", "Start"].into_iter().for_each(|name| window.click(name));
    window.see("Add up to 10");
    window.wait(5.0);
    let question = Question::parse(Game::Level1, &window.see("Question: ").replace("Question: ", "")).unwrap();
    assert_eq!(question.numbers().iter().sum::<u32>(), question.target());
}
