use egui::{Event, Key, Rect, vec2};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::window::{Window, launch};
use crate::i18n::Language;
use crate::ui::app::Launch;

#[test]
fn the_first_launch_teaches_in_the_systems_language_and_settings_persist() {
    let folder = tempdir().unwrap();
    let thai = || Window::open(Launch { system_language: Language::Thai, ..launch(folder.path()) });
    let mut window = thai();
    assert!(window.shows("เพิ่งเริ่มเล่น"));
    window.press(Key::Escape);
    window.click("English");
    for choice in ["Settings and keys", "Dark colours", "Close", "Practise", "Level 2", "Options", "60", "Endless"] {
        window.click(choice);
    }
    drop(window);

    let mut window = thai();
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    ["Practise", "Play"].into_iter().for_each(|name| window.click(name));
    assert_eq!(window.see("Clock: "), "Clock: 60");
    assert!(window.shows("Level 2") && !window.shows(" of "));
}

#[test]
fn check_an_answer_gives_the_verdict_the_rule_and_the_lowest_level() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    window.click("Check an answer");
    window.click("Question");
    window.type_text("๔ ๒ ๕ ๕ → 6");
    window.click("Answer");
    window.send([Event::Paste(r"\sqrt{4+2^{\sqrt{5\times5}}}".into())]);
    window.see("Exact!");
    window.click("Level 2");
    window.see("a root cannot stand inside another root");
    assert!(window.shows("Legal from Level 3") && window.shows("sqrt(4+2^sqrt(5*5))"));
    window.click("Answer");
    window.type_text("+12");
    window.see("cannot be joined into 12");
    assert!(window.shows("Not legal at any level"));
}

#[test]
fn the_fonts_hold_every_character_of_every_message() {
    let folder = tempdir().unwrap();
    let window = Window::open(launch(folder.path()));
    let text = [
        crate::i18n::ENGLISH_TEXTS,
        crate::i18n::THAI_TEXTS,
        include_str!("../../../assets/course.ron"),
        "⁰¹³⁴⁵⁶⁷⁸⁹√∛∜Σ²ⁿ𝑖𝑗𝑘𝑚𝑛",
    ]
    .concat();
    for style in [crate::ui::theme::Type::Body, crate::ui::theme::Type::Strong] {
        let lacks =
            |character: &char| !window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&style.font(), *character));
        assert_eq!(text.chars().filter(|character| *character != '\n').filter(lacks).collect::<String>(), "");
    }
}

#[test]
fn an_idle_window_asks_for_no_further_frames() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    for tab in ["Rules", "Check an answer", "Progress", "Learn", "Facts", "Back", "Start"] {
        window.click(tab);
        // A worker that finishes asks for a frame or two.
        let is_quiet = (0..20).any(|_| {
            window.wait(1.0);
            !window.harness.ctx.has_requested_repaint()
        });
        assert!(is_quiet, "{tab}: {:?}", window.harness.ctx.repaint_causes());
    }
}

#[test]
fn random_clicks_and_keys_leave_a_journal_that_reads_back_whole() {
    let folder = tempdir().unwrap();
    let mut rng = StdRng::seed_from_u64(9);
    let mut window = Window::at_practise(folder.path());
    let keys = [Key::Enter, Key::Enter, Key::Escape, Key::Tab, Key::Backspace, Key::ArrowLeft, Key::ArrowUp, Key::Home];
    let characters: Vec<char> = "0123456789+-*/^!()rsnih,=".chars().collect();
    let screen: Rect = window.harness.ctx.content_rect();
    for _ in 0..1_500 {
        match rng.random_range(0..10) {
            0..3 => {
                let place = screen.lerp_inside(vec2(rng.random(), rng.random()));
                window.drag(place, place);
            }
            3..5 => window.press(*keys.choose(&mut rng).unwrap()),
            5 => window.wait(rng.random_range(0.0..12.0)),
            _ => window.type_text(&characters.choose(&mut rng).unwrap().to_string()),
        }
    }
    drop(window);
    let history = crate::store::tests::Journal::new(folder.path()).history();
    assert!(!history.attempts.is_empty() && history.problems.is_empty(), "{history:?}");
}
