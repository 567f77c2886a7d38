//! A window to play in, whose clock moves only when a test says so.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Rect, Vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};

use super::desktop::Desktop;
use super::painter::Painter;
use crate::clock::{LONGEST_GAP, TestClock};
use crate::coach::Attempt;
use crate::games::Game;
use crate::i18n::{Language, WORD_BREAK};
use crate::rules::Question;
use crate::store::tests::Journal;
use crate::ui::app::{App, Launch};
use crate::ui::commands::Offered;
use crate::ui::commands::tests::assert_no_clash;
use crate::ui::network::Listening;
use crate::ui::theme::SMALLEST_WINDOW;

/// Only a hang takes this long; nothing is measured by it.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    pub harness: Harness<'static, App>,
    pub clock: TestClock,
    /// The commands that were last checked for a clash.
    offered: Offered,
}

pub fn launch(folder: &Path) -> Launch {
    Launch {
        folder: folder.to_owned(),
        system_language: Language::English,
        language: None,
        game: None,
        question: None,
        seed: 5,
        listening: Listening::ForATest,
        clock: TestClock::new().clock,
        devices: Arc::new(Desktop::default()),
    }
}

pub fn on_disk(folder: &Path) -> Vec<Attempt> {
    Journal::new(folder).history().attempts
}

fn name(node: &Node) -> String {
    let node = node.accesskit_node();
    node.author_id().map(str::to_owned).or(node.label()).or(node.value()).unwrap_or_default().replace(WORD_BREAK, "")
}

impl Window {
    pub fn sized(launch: Launch, size: Vec2) -> Self {
        let clock = TestClock::new();
        let launch = Launch { clock: clock.clock.clone(), ..launch };
        clock.pass(1.0);
        let builder = Harness::builder().with_size(size).renderer(Painter::default()).with_render_cursor(false);
        let harness = builder.build_eframe(|created| App::new(&created.egui_ctx, launch));
        let mut window = Self { harness, clock, offered: Offered::default() };
        window.step();
        window
    }

    pub fn open(launch: Launch) -> Self {
        Self::sized(launch, SMALLEST_WINDOW)
    }

    /// Past the welcome of a first launch.
    pub fn at_home(folder: &Path) -> Self {
        let mut window = Self::open(launch(folder));
        window.click("Look around first");
        window
    }

    pub fn at_practise(folder: &Path) -> Self {
        let mut window = Self::at_home(folder);
        window.click("Practise");
        window
    }

    pub fn on_question(folder: &Path, game: Game, question: &str) -> Self {
        Self::open(Launch { question: Question::parse(game, question).ok(), ..launch(folder) })
    }

    pub fn step(&mut self) {
        self.harness.input_mut().time = Some(self.clock.clock.read().now.as_secs_f64());
        // A key may change, half way through a frame, which commands there are.
        let is_quiet = self.harness.input().events.is_empty();
        self.harness.step();
        if is_quiet && self.offered != self.harness.state().offered {
            self.offered = self.harness.state().offered.clone();
            assert_no_clash(&self.offered);
        }
        // Two controls with one id take each other's presses. egui says so only by painting it.
        for clipped in &self.harness.output().shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                assert!(!text.galley.text().contains("use of widget ID"), "two controls at {:?} share an id", text.pos);
            }
        }
    }

    /// Events that arrive in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.step();
        self.step();
    }

    pub fn wait(&mut self, seconds: f64) {
        let frames = (seconds / LONGEST_GAP.as_secs_f64()).floor() as u32 + 1;
        let whole = Duration::from_secs_f64(seconds);
        let step = Duration::from_secs_f64(seconds) / frames;
        for _ in 1..frames {
            self.clock.jump(step);
            self.step();
        }
        self.clock.jump(whole - step * (frames - 1));
        self.send([]);
    }

    /// The window is minimised for this long, and the program runs on.
    pub fn hide(&mut self, seconds: f64) {
        for is_minimised in [true, false] {
            self.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().minimized =
                Some(is_minimised);
            if is_minimised {
                let context = self.harness.ctx.clone();
                let input = self.harness.input().clone();
                let mut frame = eframe::Frame::_new_kittest();
                drop(
                    context
                        .run_logic(&input, |context| eframe::App::logic(self.harness.state_mut(), context, &mut frame)),
                );
                self.clock.pass(seconds);
            }
        }
        self.send([]);
    }

    /// The whole computer stands still.
    pub fn sleep(&mut self, seconds: f64) {
        self.clock.jump(Duration::from_secs_f64(seconds));
        self.send([]);
    }

    /// The name and place of everything on the screen.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        let nodes = self.harness.root().children_recursive();
        let placed = nodes.filter(|node| {
            node.accesskit_node().bounding_box().is_some() && node.accesskit_node().role() != egui::Role::TextRun
        });
        placed.map(|node| (name(&node), node.rect())).filter(|(name, _)| !name.is_empty()).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.shown().iter().any(|(name, _)| name.contains(text))
    }

    /// Steps until a worker thread has put `text` on the screen, and gives the whole name that holds it.
    pub fn see(&mut self, text: &str) -> String {
        self.until(text, |window| window.shown().into_iter().map(|(name, _)| name).find(|name| name.contains(text)))
    }

    pub fn until<T>(&mut self, what: &str, found: impl Fn(&Self) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = found(self) {
                return found;
            }
            assert!(started.elapsed() < PATIENCE, "no {what:?} in {:#?}", self.shown());
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
    }

    /// The first control with this name that can be pressed.
    pub fn control(&self, wanted: &str) -> Option<Rect> {
        let is_live = |node: &Node| {
            let node = node.accesskit_node();
            !node.is_disabled() && !node.is_hidden() && !matches!(node.role(), egui::Role::Label | egui::Role::TextRun)
        };
        self.harness
            .root()
            .children_recursive()
            .find(|node| name(node) == wanted && is_live(node))
            .map(|node| node.rect())
    }

    pub fn place_of(&mut self, wanted: &str) -> Rect {
        self.until(wanted, |window| Some(window.shown().into_iter().find(|(name, _)| name == wanted)?.1))
    }

    pub fn await_control(&mut self, name: &str) -> Rect {
        self.until(name, |window| window.control(name))
    }

    pub fn click(&mut self, name: &str) {
        let place = self.await_control(name).center();
        self.drag(place, place);
    }

    pub fn click_all(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    /// Scrolls to a control, as giving it the focus does.
    pub fn reveal(&mut self, wanted: &str) {
        self.harness.root().children_recursive().find(|node| name(node) == wanted).unwrap().focus();
        (0..4).for_each(|_| self.wait(0.5));
    }

    pub fn drag(&mut self, from: egui::Pos2, to: egui::Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.send([Event::PointerMoved(pos)]);
            self.send([Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }]);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.send([Event::Text(character.into())]));
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn answer(&mut self) -> String {
        self.see("Answer: ").replace("Answer: ", "")
    }

    /// Sits through the draw, and reads the question off the screen.
    pub fn watch_draw(&mut self, game: Game) -> Question {
        self.see("Clock: ");
        assert!(!self.shows("Question: "));
        self.wait(2.5);
        Question::parse(game, &self.see("Question: ").replace("Question: ", "")).unwrap()
    }
}
