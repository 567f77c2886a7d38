//! Screen readers, the keyboard, zoom and reduced motion.

use std::collections::HashSet;

use egui::accesskit::Action;
use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::NodeT;
use tempfile::tempdir;

use super::window::{Window, launch};
use crate::games::Game;
use crate::i18n::Language;
use crate::rules::Question;
use crate::ui::app::Launch;

/// Every control on the screen has a name, and Tab comes to each.
pub fn assert_accessible(window: &mut Window) {
    let mut unnamed = Vec::new();
    let mut unvisited = Vec::new();
    for node in window.harness.root().children_recursive().map(|node| node.accesskit_node()) {
        let name = node.label().or(node.value()).unwrap_or_default();
        let data = node.data();
        if data.supports_action(Action::Click)
            && !node.is_hidden()
            && !node.is_disabled()
            && node.role() != egui::Role::ScrollBar
        {
            unnamed.extend(name.is_empty().then(|| (node.role(), node.bounding_box())));
            // The answer takes every key as it is, and a team has a key of its own.
            let has_own_keys = node.author_id().is_some() || data.keyboard_shortcut().is_some();
            unvisited.extend((!has_own_keys).then(|| (node.id(), name)));
        }
    }
    assert!(unnamed.is_empty(), "{unnamed:?} among {:#?}", window.shown());
    let mut visited = HashSet::new();
    for _ in 0..2 * unvisited.len() + 20 {
        if unvisited.iter().all(|(id, _)| visited.contains(id)) {
            break;
        }
        window.press(Key::Tab);
        let nodes = window.harness.root().children_recursive().map(|node| node.accesskit_node());
        visited.extend(nodes.filter(|node| node.is_focused()).map(|node| node.id()));
    }
    unvisited.retain(|(id, _)| !visited.contains(id));
    assert!(unvisited.is_empty(), "Tab never comes to {unvisited:#?}");
    crate::ui::keyboard::drop_focus(&window.harness.ctx);
    window.send([]);
}

fn spoken(window: &Window) -> Vec<String> {
    let nodes = window.harness.root().children_recursive().map(|node| node.accesskit_node());
    nodes.filter(|node| node.author_id().is_some()).filter_map(|node| node.value()).collect()
}

#[test]
fn the_question_and_the_answer_are_read_aloud_as_maths() {
    for (language, expected) in [
        (
            Language::English,
            ["Make 50 from 1, 2, 3 and 4", "Answer: open bracket 3 plus 4 close bracket to the power 2"],
        ),
        (Language::Thai, ["ทำให้ได้ 50 จาก 1, 2, 3 กับ 4", "คำตอบ: วงเล็บเปิด 3 บวก 4 วงเล็บปิด ยกกำลัง 2"]),
    ] {
        let folder = tempdir().unwrap();
        let question = Question::parse(Game::Level1, "1234=50").ok();
        let mut window = Window::open(Launch { language: Some(language), question, ..launch(folder.path()) });
        window.type_text("(3+4)^2");
        assert_eq!(spoken(&window), expected);
    }
}

#[test]
fn f1_shows_all_shortcuts_over_a_round_which_gets_no_keys_meanwhile() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1234=50");
    window.type_text("3");
    window.press(Key::F1);
    for heading in ["Everywhere", "In a round", "Stage", "First to call", "Marking", "Digit splitting"] {
        assert!(window.shows(heading), "{heading}");
    }
    let before = window.place_of("Everywhere").top();
    let first: Vec<_> =
        window.shown().into_iter().filter(|(_, place)| place.top() < before).map(|(name, _)| name).collect();
    assert!(
        first.contains(&"Move in the answer".to_owned())
            && !first.contains(&"Sum".to_owned())
            && !first.contains(&"Split".to_owned()),
        "{first:?}"
    );
    window.type_text("+4");
    window.press(Key::Escape);
    assert!(!window.shows("Everywhere") && !window.shows("Paused"));
    assert_eq!(window.answer(), "3");
}

#[test]
fn zoom_is_kept_and_what_it_pushes_out_of_the_window_comes_into_view_with_the_focus() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    (0..5).for_each(|_| window.press_with(Modifiers::COMMAND, Key::Plus));
    drop(window);
    let mut window = Window::open(launch(folder.path()));
    window.press_with(Modifiers::COMMAND, Key::Num2);
    window.wait(1.0);
    let screen = window.harness.ctx.content_rect();
    assert_eq!((window.harness.ctx.zoom_factor(), screen.size()), (2.0, vec2(512.0, 300.0)));
    let is_in_view = |window: &mut Window| screen.contains(window.await_control("Mock contest").center());
    assert!(!is_in_view(&mut window));
    window.reveal("Mock contest");
    assert!(is_in_view(&mut window));
    window.press_with(Modifiers::COMMAND, Key::Num0);
    window.wait(0.1);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn with_reduced_motion_a_tile_is_in_its_place_at_once() {
    let is_gliding = |motion| {
        let folder = tempdir().unwrap();
        let mut window = Window::on_question(folder.path(), Game::Level1, "1234=50");
        for name in ["Settings and keys", motion, "Close", "Tiles"] {
            window.click(name);
            window.wait(0.5);
        }
        window.type_text("3+4");
        // The clock above the tiles moves either way.
        let table = window.place_of("Answer: 3+4").translate(vec2(0.0, -100.0));
        let picture = |window: &Window| {
            let places = window.harness.output().shapes.iter().map(|clipped| clipped.shape.visual_bounding_rect());
            places.filter(|place| place.intersects(table)).collect::<Vec<_>>()
        };
        window.wait(0.01);
        let first = picture(&window);
        window.wait(0.1);
        first != picture(&window)
    };
    assert_eq!(["Normal", "Reduced"].map(is_gliding), [true, false]);
}

#[test]
fn a_digit_key_chooses_the_level_and_a_field_keeps_its_digits() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    window.type_text("2");
    window.click("Your own question, a set code or a homework link");
    window.type_text("1");
    window.press_with(Modifiers::COMMAND, Key::Num2);
    window.click("Mock contest");
    window.see("Level 2");
    (0..2).for_each(|_| window.press(Key::Escape));
    window.type_text("3");
    window.click("Mock contest");
    assert!(window.shows("Level 3") && window.shows("Round 1: 30 questions"));
}
