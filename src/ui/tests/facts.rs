//! Learning facts, and what they change.

use egui::Key;
use tempfile::tempdir;

use super::window::{Window, launch, on_disk};
use crate::coach::Source;
use crate::expr::parse_formula;
use crate::games::{Game, Size};
use crate::i18n::{Language, Words};
use crate::solver::evaluate;
use crate::solver::routes::Repertoire;

/// Plays a sitting of Level 3's five-digit facts to its end, without a mistake.
pub fn answer_all(window: &mut Window, words: Words) {
    let values: Vec<u32> =
        Repertoire::of(Game::Level3, Size::Five).unwrap().in_order().take(3).map(|fact| fact.value()).collect();
    for _ in 0..40 {
        window.wait(1.0);
        let shown = window.shown();
        let asked = shown.iter().find_map(|(name, _)| parse_formula(name.split_once("=?")?.0));
        let near = (0..1_200_u32).find(|number| shown.iter().any(|(name, _)| *name == words.quiz_near(*number)));
        match (asked, near) {
            (Some(fact), _) => window.type_text(&evaluate(&fact, None).unwrap().as_whole().unwrap().to_string()),
            (_, Some(near)) => {
                window.type_text(&values.iter().min_by_key(|value| value.abs_diff(near)).unwrap().to_string())
            }
            _ if window.control(&words.quiz_got_it()).is_some() => window.press(Key::Enter),
            _ => return,
        }
    }
    panic!("the sitting does not end");
}

fn at_the_facts(window: &mut Window) {
    ["Learn", "Facts", "Level 3"].into_iter().for_each(|name| window.click(name));
}

#[test]
fn three_facts_are_learnt_used_in_questions_and_counted() {
    let folder = tempdir().unwrap();
    let words = Words::plain(Language::English);
    let repertoire = &Repertoire::of(Game::Level3, Size::Five).unwrap().facts;
    let mut window = Window::at_practise(folder.path());
    at_the_facts(&mut window);
    window.click("Learn 3 more");
    window.see("6!=720");
    answer_all(&mut window, words);
    window.click("Use them in questions");
    window.watch_draw(Game::Level3);
    window.type_text("h");
    window.see("Think of factorials");
    window.click("Give up");
    window.see("6! = 720");
    window.see("among its landmarks");
    drop(window);
    assert_eq!(on_disk(folder.path())[0].source, Source::Fact);

    let mut window = Window::open(launch(folder.path()));
    at_the_facts(&mut window);
    window.see(&format!("{:.1}%", 100.0 * repertoire[2].1));
    assert!(window.shows("6! = 720: Known") && !window.shows("To repeat"));
}

#[test]
fn a_miss_names_the_fact_that_would_have_done_it() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_question(folder.path(), Game::Level3, "6 1 1 1 1 = 724");
    window.click("Give up");
    window.see("6! = 720, which is 4 short");
    assert!(window.shows("Worth learning by heart: 6! = 720"));
}
