//! All that passes between the page and the core. `assets/web/types.d.ts` says the same to JavaScript.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::blocks::PhoneView;
use super::press::FormField;
use crate::i18n::Language;
use crate::view::Action;

#[derive(Deserialize)]
pub struct PhoneInput {
    /// Since the page was opened.
    pub now_millis: u32,
    pub epoch_millis: i64,
    pub offset_seconds: i32,
    pub event: PhoneEvent,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhoneEvent {
    Start {
        language: Language,
        lines: Vec<StoredLines>,
        link: String,
        is_installed: bool,
        fault: Option<StorageFault>,
    },
    /// What another tab has stored.
    Read(Vec<StoredLines>),
    /// The answer to each batch of lines, in order.
    Saved(Option<StorageFault>),
    /// How a later try at the lines that could not be saved has gone.
    Retried(Option<StorageFault>),
    Language(Language),
    /// As a control had it.
    Press(String),
    Act(Action),
    /// On a keyboard.
    Enter,
    Typed(FormField, String),
    Back,
    Link(String),
    /// The page does not read one that is too large.
    File {
        name: String,
        bytes: u64,
        text: String,
    },
    /// A task's result, unless it has failed.
    Done(u32, Option<String>),
    /// Another app has the screen.
    Hidden,
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StorageFault {
    Full,
    Refused,
}

/// Lines that were added to one log together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredLines {
    pub log: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct Download {
    pub name: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct Output {
    pub view: PhoneView,
    /// Where the language may be new.
    pub words: Option<Map<String, Value>>,
    pub save: Vec<StoredLines>,
    pub tasks: Vec<(u32, String)>,
    pub cancelled: Vec<u32>,
    /// When to send a tick.
    pub wake_millis: Option<u128>,
    pub is_cheered: bool,
    pub download: Option<Download>,
}
