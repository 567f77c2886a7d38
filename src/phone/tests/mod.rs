//! The app through the JSON that its page gets. `site` plays the built site in Chromium.

mod homework;
mod keeping;
mod pages;
pub mod site;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde_json::{Value, json};

use super::{Phone, run_task};
use crate::rules::Question;
use crate::solver::{Cancel, solve};

/// Noon in Thailand, on 2 January 2027.
const START_MILLIS: i64 = 1_798_866_000_000;
const DAY_MILLIS: i64 = 86_400_000;

thread_local! {
    /// It seeds each tab differently.
    static TABS_OPENED: Cell<u64> = const { Cell::new(0) };
}

/// What a browser has stored. Its tabs share it.
type Storage = Rc<RefCell<Vec<Value>>>;

/// Stands in for the page and its workers.
pub struct Browser {
    phone: Phone,
    storage: Storage,
    view: Value,
    download: Value,
    now_millis: u32,
    day: i64,
    /// Lines are then neither stored nor answered for.
    is_disk_slow: bool,
    fault: Value,
}

fn find<'a>(value: &'a Value, is_it: &impl Fn(&Value) -> bool) -> Option<&'a Value> {
    match value {
        _ if is_it(value) => Some(value),
        Value::Array(all) => all.iter().find_map(|part| find(part, is_it)),
        Value::Object(all) => all.values().find_map(|part| find(part, is_it)),
        _ => None,
    }
}

impl Browser {
    fn open(storage: &Storage, link: &str, day: i64) -> Self {
        let seed = TABS_OPENED.replace(TABS_OPENED.get() + 1).to_le_bytes();
        let mut browser = Self {
            phone: Phone::new(&seed),
            storage: storage.clone(),
            view: Value::Null,
            download: Value::Null,
            now_millis: 0,
            day,
            is_disk_slow: false,
            fault: Value::Null,
        };
        let lines = storage.borrow().clone();
        browser.send(json!({"start": {"language": "English", "lines": lines, "link": link, "is_installed": false}}));
        browser
    }

    fn new() -> Self {
        Self::open(&Storage::default(), "", 0)
    }

    fn reload(&self, link: &str) -> Self {
        Self::open(&self.storage, link, self.day)
    }

    /// Does homework on a new phone, and returns its result.
    pub fn homework(link: &str, number: &str, answers: &[&str]) -> String {
        let mut browser = Self::open(&Storage::default(), link, 0);
        browser.fill("number", number);
        browser.send(json!("enter"));
        answers.iter().for_each(|answer| browser.answer(answer));
        browser.result().unwrap()
    }

    fn send(&mut self, event: Value) {
        let epoch_millis = START_MILLIS + self.day * DAY_MILLIS + i64::from(self.now_millis);
        let input = json!({"now_millis": self.now_millis, "epoch_millis": epoch_millis, "offset_seconds": 25_200, "event": event});
        let mut output: Value = serde_json::from_str(&self.phone.answer(&input.to_string()).unwrap()).unwrap();
        self.view = output["view"].take();
        if !output["download"].is_null() {
            self.download = output["download"].take();
        }
        let save = output["save"].as_array().unwrap();
        if !save.is_empty() && !self.is_disk_slow {
            if self.fault.is_null() {
                self.storage.borrow_mut().extend(save.iter().cloned());
            }
            self.send(json!({"saved": self.fault}));
        }
        for task in output["tasks"].as_array().unwrap() {
            self.send(json!({"done": [task[0], run_task(task[1].as_str().unwrap())]}));
        }
    }

    fn wait(&mut self, seconds: u32) {
        self.now_millis += 1_000 * seconds;
        self.send(json!("tick"));
    }

    fn shows(&self, text: &str) -> bool {
        find(&self.view, &|part| part.as_str().is_some_and(|own| own.contains(text))).is_some()
    }

    #[track_caller]
    fn see(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {}", self.view);
    }

    #[track_caller]
    fn tap(&mut self, name: &str) {
        let is_it = |part: &Value| {
            part["effect"]["press"].is_string()
                && ["name", "spoken"].iter().any(|key| part[key].as_str().is_some_and(|own| own.starts_with(name)))
        };
        let Some(control) = find(&self.view, &is_it) else { panic!("no {name:?} in {}", self.view) };
        self.send(json!({"press": control["effect"]["press"]}));
    }

    fn fill(&mut self, field: &str, text: &str) {
        self.send(json!({"typed": [field, text]}));
    }

    fn act(&mut self, action: &str) {
        self.send(json!({"act": action}));
    }

    /// Once it is drawn.
    #[track_caller]
    fn question(&mut self) -> Question {
        self.wait(3);
        let whole = &self.view["body"]["round"]["question"]["whole"];
        serde_json::from_value(whole.clone()).unwrap_or_else(|_| panic!("no round in {}", self.view))
    }

    fn write(&mut self, answer: &str) {
        self.question();
        answer.chars().for_each(|key| self.send(json!({"act": {"type": key}})));
    }

    /// Hands it in, and goes on.
    fn answer(&mut self, answer: &str) {
        self.write(answer);
        self.send(json!("enter"));
        self.send(json!("enter"));
        self.wait(1);
    }

    fn solve(&mut self) {
        let question = self.question();
        self.answer(&solve(&question, &Cancel::default()).unwrap().plain().unwrap().answer());
    }

    fn result(&self) -> Option<String> {
        Some(find(&self.view, &|part| part["kind"] == "to_send")?["of"]["line"].as_str()?.to_owned())
    }

    fn attempts(&mut self) -> usize {
        self.phone.pupils.history().review.attempts.len()
    }

    /// Of the usual four digits, which a beginner would not get.
    fn practise(&mut self) {
        if self.shows("Look around first") {
            self.tap("Look around first");
        }
        ["Practise", "Level 2", "Free practice"].into_iter().for_each(|name| self.tap(name));
    }
}
