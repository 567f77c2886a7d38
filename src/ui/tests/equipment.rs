//! A projector, a clicker, Thai keyboards and file dialogs.

use std::path::Path;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, RawInput, ViewportId, ViewportInfo, ViewportOutput};
use tempfile::tempdir;

use super::classroom::{open, stored};
use super::desktop::Desktop;
use super::window::Window;
use crate::classroom::{Answer, EntrantId};
use crate::games::Game;
use crate::i18n::{Language, Words};

/// What the system sends for a key at `place` that types `text`.
fn stroke(place: Key, shift: bool, text: &str) -> Vec<Event> {
    let key = Key::from_name(text).unwrap_or(place);
    let modifiers = Modifiers { shift, ..Modifiers::NONE };
    let event = |pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers };
    [Some(event(true)), (!text.is_empty()).then(|| Event::Text(text.into())), Some(event(false))]
        .into_iter()
        .flatten()
        .collect()
}

fn strokes(text: &str) -> Vec<Event> {
    text.chars().map(String::from).flat_map(|key| stroke(Key::from_name(&key).unwrap(), false, &key)).collect()
}

impl Window {
    /// A contest of two questions, whose stage is a window of its own on a second screen.
    fn projecting(folder: &Path, desktop: &Arc<Desktop>) -> Self {
        desktop.connect(&[0.0, 1_000.0]);
        let mut window = open(folder, desktop);
        window.harness.ctx.set_embed_viewports(false);
        window.set_up_contest(Words::plain(Language::English), "1 2 3 4 = 50\n9 8 7 6 = 54", "Ann\nBo");
        window.press(Key::F5);
        window
    }

    fn stage_window(&self) -> Option<(ViewportId, ViewportOutput)> {
        let mut windows = self.harness.output().viewport_output.iter();
        windows.find(|(id, _)| **id != ViewportId::ROOT).map(|(id, window)| (*id, window.clone()))
    }

    /// Draws the stage's own window with these events, a few times, and then the desk.
    fn send_to_stage(&mut self, mut events: Vec<Event>, is_desk_minimised: bool) {
        let (viewport_id, window) = self.stage_window().unwrap();
        let desk = ViewportInfo { minimized: Some(is_desk_minimised), ..Default::default() };
        let stage = ViewportInfo { parent: Some(ViewportId::ROOT), focused: Some(true), ..Default::default() };
        let viewports = [(ViewportId::ROOT, desk), (viewport_id, stage)].into_iter().collect();
        let input = RawInput { viewport_id, viewports, time: self.harness.input().time, ..Default::default() };
        for _ in 0..4 {
            let input = RawInput { events: std::mem::take(&mut events), ..input.clone() };
            self.harness.ctx.run_ui(input, |ui| window.viewport_ui_cb.as_ref().unwrap()(ui)).textures_delta.clear();
        }
        (0..2).for_each(|_| self.send([]));
    }
}

#[test]
fn the_stage_fills_the_second_screen_without_a_size_and_keeps_the_display_awake() {
    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let mut window = Window::projecting(folder.path(), &desktop);
    let builder = window.stage_window().unwrap().1.builder;
    assert_eq!((builder.monitor, builder.inner_size, desktop.is_kept_awake()), (Some(1), None, true));
    window.send_to_stage(stroke(Key::Escape, false, ""), false);
    assert!(window.stage_window().is_none() && !desktop.is_kept_awake());
}

#[test]
fn a_question_is_typed_and_marked_whichever_window_has_the_focus_and_however_fast() {
    for is_desk_minimised in [false, true] {
        let folder = tempdir().unwrap();
        let desktop = Arc::default();
        let mut window = Window::projecting(folder.path(), &desktop);
        window.send_to_stage(strokes("q5 5 5 15"), is_desk_minimised);
        assert!(!window.shows("Clock: "));
        window.send_to_stage(stroke(Key::Enter, false, ""), is_desk_minimised);
        window.see("Clock: ");
        window.wait(40.0);
        window.click("Marking");
        window.send_to_stage(strokes("x"), is_desk_minimised);
        drop(window);
        let contest = stored(folder.path()).remove(0);
        assert_eq!(contest.question(0).unwrap().to_string(), "5 5 5 -> 15");
        assert_eq!(contest.mark(0, EntrantId(1)).is_some(), !is_desk_minimised, "nobody marks unseen");
    }
}

#[test]
fn no_key_of_a_clicker_changes_a_mark() {
    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let words = Words::plain(Language::English);
    let mut window = Window::projecting(folder.path(), &desktop);
    window.play_question(words);
    window.click("Marking");
    window.type_text(" ");
    window.press(Key::ArrowUp);
    let blanks = [(Key::Period, "."), (Key::Period, "ใ"), (Key::B, "b"), (Key::B, "ิ")];
    let others = [Key::Escape, Key::F5, Key::PageUp].map(|key| (key, ""));
    for (key, text) in blanks.into_iter().chain(others) {
        window.send(stroke(key, false, text));
    }
    window.press(Key::ArrowDown);
    window.click("Value or formula");
    window.type_text("4");
    window.send(stroke(Key::Period, false, "."));
    window.enter("9");
    window.click("Stage");
    assert!(window.shows("The screen is blank"));
    drop(window);
    let answers: Vec<_> =
        stored(folder.path())[0].asked(0).unwrap().marks.values().map(|mark| mark.answer.clone()).collect();
    assert_eq!(answers, [Answer::Exact, Answer::Value(49)]);
}

#[test]
fn esc_and_f5_by_turns_bring_projected_rounds_back_at_the_same_question() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_practise(folder.path());
    ["Teacher", "Project"].into_iter().for_each(|name| window.click(name));
    window.press(Key::PageDown);
    window.see("Clock: ");
    window.wait(10.0);
    let question = window.see("Question: ");
    let clock = window.see("Clock: ");
    window.press(Key::Escape);
    window.wait(5.0);
    [Key::F5, Key::PageDown].into_iter().for_each(|key| window.press(key));
    assert!(window.shows(&question) && window.shows(&clock) && window.control("Questions").is_none());
    window.press(Key::PageDown);
    assert!(window.shows("Press again to ring"));
    window.press(Key::PageDown);
    assert!(window.shows("Time’s up"));
}

#[test]
fn a_switch_to_mirroring_shows_the_class_the_stage_and_nothing_private() {
    for mirrored in [&[0.0][..], &[0.0, 0.0], &[0.0, 1_000.0, 200.0]] {
        let folder = tempdir().unwrap();
        let desktop = Arc::default();
        let mut window = Window::projecting(folder.path(), &desktop);
        window.see("9*6*(8-7)=54");
        desktop.connect(mirrored);
        window.step();
        assert!(!window.shows("54"));
        window.step();
        assert!(window.control("Marking").is_none() && window.stage_window().is_none());
        window.press(Key::Escape);
        assert!(window.shows("Answers are hidden"));
        desktop.connect(&[0.0, 1_000.0]);
        window.await_control("Show on the second screen");
    }
}

#[test]
fn pattachote_types_the_signs_on_its_keys_and_kedmanee_marks_with_shift_x() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level1, "1 2 3 4 -> 50");
    for (key, shift, text) in
        [(Key::Num1, false, "="), (Key::Equals, true, "%"), (Key::Num2, false, "๒"), (Key::Num8, true, ".")]
    {
        window.send(stroke(key, shift, text));
    }
    assert_eq!(window.answer(), "1+2*");

    let folder = tempdir().unwrap();
    let desktop = Arc::default();
    let mut window = Window::projecting(folder.path(), &desktop);
    window.play_question(Words::plain(Language::English));
    window.click("Marking");
    window.send(stroke(Key::X, true, ")"));
    window.type_text("(3+4");
    window.send(stroke(Key::X, true, ")"));
    window.enter("^2+1");
    window.see("1 of 2 scored");
    assert!(!window.shows("Not marked"));
}

#[test]
fn a_file_gets_its_ending_replaces_none_unasked_and_does_not_stop_a_second_one() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let file = |name: &str| folder.path().join(name);
    let mut window = open(folder.path(), &desktop);
    ["Teacher", "Library", "Question sets", "Generate"].into_iter().for_each(|name| window.click(name));
    std::fs::write(file("ป.5.pdf"), "an older sheet").unwrap();
    desktop.choose(&[&file("ป.4"), &file("ป.5"), &file("ป.6.PDF")]);
    // The first dialog stays open while the second file is asked for.
    let dialog = desktop.chosen_files.lock().unwrap();
    for _ in 0..2 {
        ["Print", "Worksheet and key (PDF)", "Save…"].into_iter().for_each(|name| window.click(name));
    }
    drop(dialog);
    let is_pdf = |name| std::fs::read(file(name)).is_ok_and(|bytes| bytes.starts_with(b"%PDF"));
    window.until("both files", |_| (is_pdf("ป.4.pdf") && is_pdf("ป.6.PDF")).then_some(()));
    assert!(!is_pdf("ป.5.pdf") && !file("ป.5").exists());
}
