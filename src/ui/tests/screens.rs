use egui::{Event, Key, Rect, vec2};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::window::{Window, launch};
use crate::i18n::{Language, Words};
use crate::ui::app::Launch;

#[test]
fn the_first_launch_teaches_in_the_systems_language_and_settings_persist() {
    let folder = tempdir().unwrap();
    let thai = || Window::open(Launch { system_language: Language::Thai, ..launch(folder.path()) });
    let mut window = thai();
    assert!(window.shows("โจทย์: 1 2 3 4 -> 50") && window.shows("(3+4)^2+1=50"));
    window.press(Key::Enter);
    window.click("English");
    for choice in ["Settings and keys", "Dark colours", "Close", "Level 2, Primary 4–6", "Options", "60", "Endless"] {
        window.click(choice);
    }
    drop(window);

    let mut window = thai();
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    window.click("Play");
    assert_eq!(window.see("Clock: "), "Clock: 60");
    assert!(window.shows("Level 2") && !window.shows(" of "));
}

#[test]
fn check_an_answer_gives_the_verdict_the_rule_and_the_lowest_level() {
    let folder = tempdir().unwrap();
    let mut window = Window::at_home(folder.path());
    window.click("Check");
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

/// Nothing sticks out of the window's sides, and the controls that must be reached are whole and large enough.
/// In the smallest window, all controls are also checked for their names and the keyboard.
pub fn assert_fits(window: &mut Window, controls: &[String]) {
    let screen = window.harness.ctx.content_rect().expand(0.5);
    let zoom = window.harness.ctx.zoom_factor();
    for name in controls {
        let rect = window.await_control(name);
        assert!(screen.contains_rect(rect) && rect.size().min_elem() * zoom >= 47.5, "{name} at {rect:?}");
    }
    for (name, rect) in window.shown() {
        assert!(
            screen.x_range().contains(rect.left()) && screen.x_range().contains(rect.right()),
            "{name} at {rect:?}"
        );
    }
    if zoom == 1.0 {
        super::access::assert_accessible(window);
    }
}

/// The harness also fails on any character that the bundled fonts lack.
#[test]
fn every_screen_fits_in_both_languages() {
    for (language, size) in [Language::English, Language::Thai]
        .into_iter()
        .flat_map(|l| [(l, vec2(1024.0, 600.0)), (l, vec2(1920.0, 1080.0))])
    {
        let (folder, words) = (tempdir().unwrap(), Words::plain(language));
        let window = &mut Window::sized(Launch { language: Some(language), ..launch(folder.path()) }, size);
        let mut visit = |controls: &[String]| {
            window.wait(3.0);
            assert_fits(window, controls);
            window.wait(3.0);
            window.click(&controls[0]);
        };
        visit(&[words.welcome_start()]);
        visit(&[words.home_options(), words.home_play(), words.today_title()]);
        visit(&[words.nav_review(), words.home_play(), words.home_no_limit(), words.home_hidden(), words.band_hard()]);
        visit(&[words.nav_check(), words.home_play()]);
        visit(&[words.nav_rules(), words.check_question(), words.check_answer()]);
        visit(&[format!("{} · {}", words.level_name(2), words.level_band_2())]);
        visit(&[format!("{} · {}", words.level_name(3), words.level_band_3())]);
        visit(&[words.nav_practise()]);
        visit(&[words.home_play()]);
        window.see(words.play_clock_label("").trim());
        let mut visit = |controls: &[String]| {
            window.wait(2.5);
            assert_fits(window, controls);
            window.wait(0.5);
            window.click(&controls[0]);
        };
        visit(&[words.hints_first(), words.play_hand_in(), words.operator_power(), words.key_close()]);
        visit(&[words.play_pause(), words.hints_next()]);
        visit(&[words.play_resume(), words.play_end_run()]);
        visit(&[words.play_give_up()]);
        visit(&[words.other_ways(), words.result_next()]);
        visit(&[words.play_end_run()]);
        visit(&[words.go_back(), words.summary_again()]);
        visit(&[words.nav_review()]);
        visit(&[words.section_history(), words.fastmath()]);
        visit(&[words.section_profiles(), words.filter_technique(), words.filter_starred(), words.export()]);
        visit(&[words.nav_coach(), words.profile_add(), words.profile_import()]);
        visit(&[words.section_techniques(), words.today_start(), words.mock_title()]);
        visit(&[words.section_explorer(), words.drill_start()]);
        visit(&[words.section_landmarks(), words.explorer_draw()]);
        visit(&[words.quiz_start(), words.deck_mixed()]);
        visit(&[words.play_end_run(), words.quiz_pass(), "0".to_owned()]);
        visit(&[words.nav_games()]);
        visit(&[words.game_split(), words.game_24(), words.game_sequence()]);
        visit(&[words.campaign_play(1), words.section_proof()]);
        visit(&[words.play_give_up(), words.tile_name(1), words.tile_join(), words.tile_split(), words.operator_add()]);
        visit(&[words.go_back(), words.tile_next(), words.playback_play()]);
        visit(&[words.section_free_play()]);
        visit(&[words.section_proof(), words.home_project(), words.free_watch()]);
        visit(&[words.section_how_to_play(), words.proof_loop(), words.playback_last()]);
        for page in [words.nav_classroom(), words.section_sets(), words.section_records(), words.contest_new()] {
            visit(&[page]);
        }
        assert_fits(window, &[]);
        window.click(&words.settings_button());
        window.await_control(&words.settings_motion_reduced());
        window.click(&words.settings_keys());
        window.see(&words.keys_everywhere());
    }
}

#[test]
fn the_fonts_hold_every_character_of_every_message() {
    let folder = tempdir().unwrap();
    let window = Window::open(launch(folder.path()));
    let text = [
        include_str!("../../../assets/i18n/en.ftl"),
        include_str!("../../../assets/i18n/th.ftl"),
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
    let mut window = Window::at_home(folder.path());
    for tab in ["Rules", "Coach", "Techniques", "Landmarks", "Review", "Check", "Practise"] {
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
    let (folder, mut rng) = (tempdir().unwrap(), StdRng::seed_from_u64(9));
    let mut window = Window::at_home(folder.path());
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
