//! The course, as a pupil and a teacher meet it.

use std::sync::Arc;

use egui::Key;
use tempfile::tempdir;

use super::desktop::Desktop;
use super::playing::best;
use super::window::{Window, launch, on_disk};
use crate::coach::Source;
use crate::course::{Help, Lesson, Outfit, units};
use crate::formats::Animal;
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::rules::Question;
use crate::store::Profiles;
use crate::ui::app::Launch;
use crate::ui::devices::Sound;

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

    /// Moves a lesson's diagrams to their end by tapping what the arrow points at, and goes on to the question.
    pub fn move_the_diagrams(&mut self, words: Words) {
        self.await_control(&words.idea_move());
        while self.control(&words.idea_move()).is_some() {
            let arrow = self.place_of(&words.course_point(words.idea_move()));
            self.drag(arrow.center(), arrow.center());
            self.wait(0.6);
        }
        self.click(&words.idea_try());
    }

    /// By mouse, as a child who can count: it finds the tiles and the signs, and says what a first step makes.
    pub fn solve_on_tiles(&mut self, words: Words) {
        let question = self.await_question(words, Game::Level1);
        let tiles = question.numbers();
        let signs =
            [words.operator_add(), words.operator_subtract(), words.operator_multiply(), words.operator_divide()];
        let open = Vec::from_iter((0..4).filter(|sign| self.control(&signs[*sign]).is_some()));
        let value = |a: u32, sign: usize, b: u32| {
            [Some(a + b), a.checked_sub(b), Some(a * b), a.is_multiple_of(b).then(|| a / b)][sign]
        };
        let pairs = (0..tiles.len()).flat_map(|a| (0..tiles.len()).map(move |b| (a, b))).filter(|(a, b)| a != b);
        let mut steps = pairs.flat_map(|(a, b)| {
            open.iter().filter_map(move |sign| Some((a, *sign, b, value(tiles[a], *sign, tiles[b])?)))
        });
        let last_sign = |a: usize, b: usize, made: u32| {
            open.iter().find(|sign| value(made, **sign, tiles[3 - a - b]) == Some(question.target()))
        };
        let has_spares = tiles.len() == 4;
        let (a, sign, b, made) = steps
            .find(
                |(a, _, b, made)| {
                    if has_spares { *made == question.target() } else { last_sign(*a, *b, *made).is_some() }
                },
            )
            .unwrap();
        self.tap_tile(words, a);
        self.click(&signs[sign]);
        self.tap_tile(words, b);
        if !has_spares {
            made.to_string().chars().for_each(|digit| self.click(&digit.to_string()));
            self.click(&signs[*last_sign(a, b, made).unwrap()]);
            self.tap_tile(words, usize::from(a.min(b) == 0));
        }
    }

    /// The host deals on a thread of its own, so the draw may start at any moment.
    pub fn await_the_stages_draw(&mut self, words: Words) {
        for _ in 0..5_000 {
            if self.shows(&words.play_question_label("")) && self.control(&words.forward_drawing()).is_none() {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.wait(0.5);
        }
        panic!("no question is drawn");
    }

    fn tap_tile(&mut self, words: Words, place: usize) {
        self.wait(0.5);
        let is_tile =
            |name: &str| name.strip_prefix(&words.tile_name("")).is_some_and(|rest| rest.parse::<u32>().is_ok());
        let mut tiles =
            Vec::from_iter(self.shown().into_iter().filter(|(name, _)| is_tile(name)).map(|(_, rect)| rect.center()));
        tiles.sort_by(|a, b| a.x.total_cmp(&b.x));
        self.drag(tiles[place], tiles[place]);
    }

    fn await_question(&mut self, words: Words, game: Game) -> Question {
        let is_ready = |name: &String| [words.operator_add(), words.idea_skip()].contains(name);
        if self.until("the board", |window| window.shown().into_iter().map(|(name, _)| name).find(is_ready))
            == words.idea_skip()
        {
            self.click(&words.idea_skip());
            return self.await_question(words, game);
        }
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
    window.click_all(&[&Animal::Frog.name(words), &words.welcome_new()]);
    for lesson in &units()[0].lessons {
        if !lesson.is_check() {
            window.move_the_diagrams(words);
        }
        for (index, help) in lesson.helps().iter().enumerate() {
            if *help == Help::Guided {
                window.follow_the_pointer(words);
            } else {
                window.solve_on_tiles(words);
            }
            assert!(!window.shows(words.play_clock_label("").trim()) && !window.shows(&words.operator_multiply()));
            window.wait(1.0);
            window.click(&if index + 1 == lesson.helps().len() { words.result_finish() } else { words.result_next() });
        }
        window.see(&words.course_stars(3));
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
    let profile = Profiles::new(folder.path()).list(&mut Vec::new()).remove(0);
    assert_eq!((profile.picture(), profile.outfit), (Animal::Frog, Some(Outfit::Scarf)));
}

#[test]
fn a_guided_example_takes_no_other_move_and_a_wrong_last_tile_points_at_undo() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = Window::open(Launch { devices: desktop.clone(), ..launch(folder.path()) });
    for name in ["Look around first", "Settings and keys", "Off", "Close", "Add up to 10, stars: 0"] {
        window.click(name);
    }
    let added = |question: Question| {
        let tiles = question.numbers();
        let wrong = tiles[1..].iter().find(|tile| tiles[0] + *tile != question.target()).unwrap();
        format!("{}+{wrong}", tiles[0])
    };
    let example = window.await_question(words, Game::Level1);
    window.type_text(&added(example));
    window.see("Follow the orange arrow");
    window.follow_the_pointer(words);
    window.go_on(words);
    let question = window.await_question(words, Game::Level1);
    assert!(!window.shows("Next, press"));
    window.type_text(&added(question.clone()));
    window.see("Next, press Undo");
    window.see(&format!("but we want {}", question.target()));
    window.press(Key::Escape);
    window.see("Go on from where you stopped");
    assert!(matches!(&on_disk(folder.path())[..], [example, missed] if example.is_guided() && missed.wrong_tries == 1));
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
    window.solve_on_tiles(words);
    window.go_on(words);
    assert_eq!(on_disk(folder.path())[0].source, Source::Revision(Lesson::named("add-to-10").number));
}

#[test]
fn a_teacher_projects_a_lesson_and_prints_its_worksheet() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let sheet = folder.path().join("sheet.pdf");
    desktop.choose(&[&sheet]);
    let mut window = Window::open(Launch { devices: desktop, ..launch(folder.path()) });
    ["I am a teacher", "Library", "Print", "Worksheet and key (PDF)", "Save…"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.see("Saved");
    assert!(std::fs::read(&sheet).unwrap().starts_with(b"%PDF"));
    window.click_all(&["Project", "Move it", "Move it", "Move it"]);
    window.see("4+3=7");
    window.click("Example");
    window.see("Add up to 10");
    window.wait(5.0);
    let question = Question::parse(Game::Level1, &window.see("Question: ").replace("Question: ", "")).unwrap();
    assert_eq!(question.numbers().iter().sum::<u32>(), question.target());
}

#[test]
fn the_lesson_on_sums_is_explained_shown_done_together_and_alone_and_takes_an_answer_from_the_keypad() {
    let folder = tempdir().unwrap();
    let mut window = Window::open(launch(folder.path()));
    window.click_all(&["I am a teacher", "Library"]);
    for unit in
        ["Closest, and the clock", "Five digits: the Level 1 final", "Roots", "The Level 2 final", "Factorials", "Sums"]
    {
        window.reveal(unit);
    }
    window.click_all(&["Sums", "Project"]);
    window.see("sum(i,1,1,i)=1");
    (0..4).for_each(|_| window.press(Key::Space));
    window.see("sum(i,1,5,i)=1+2+3+4+5=15");
    window.press(Key::Space);
    let drawn = |window: &mut Window, step: &str| {
        window.see(step);
        window.await_the_stages_draw(Words::plain(Language::English));
        Question::parse(Game::Level3, &window.see("Question: ").replace("Question: ", "")).unwrap()
    };
    let example = drawn(&mut window, "Example");
    window.click("Show how");
    let story = window.see(" + ");
    assert!(story.starts_with("1 + 2 + "), "{example}: {story}");
    window.click("Next");
    let question = drawn(&mut window, "Together");
    window.see("sum(i,?,");
    window.click("Judge");
    let other = question.numbers().iter().find(|digit| **digit != 1).unwrap();
    window.click_all(&["Sum (∑)", "Digit 1", "Next box", &format!("Digit {other}"), "Next box"]);
    window.click_all(&[&Words::plain(Language::English).key_summand("i"), "Hand in"]);
    window.see(&format!("sum(i,1,{other},i)"));
    window.see("Against the rules");
    window.click_all(&["Close", "Enough thinking"]);
    window.wait(1.0);
    window.click("Next");
    drawn(&mut window, "On your own");
}
