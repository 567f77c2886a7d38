//! The built site in Chromium. `.ci/run` builds it, installs what this needs, and runs it.

use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use crate::classroom::SetId;
use crate::games::Level;
use crate::homework::tests::{ANSWERS, homework};
use crate::phone::run_task;
use crate::practice::{DigitCount, Options, Order, Seed, Targets};
use crate::rules::Question;
use crate::work::{Task, task};

/// A page goes by real time, so browsers must not slow each other down.
pub static ONE_BROWSER: Mutex<()> = Mutex::new(());

/// Runs a script of `tests/browser/app`, and returns what it prints.
pub fn play(script: &str, arguments: &[&str]) -> String {
    let _turn = ONE_BROWSER.lock().unwrap_or_else(PoisonError::into_inner);
    let mut node = Command::new("node");
    let output =
        node.arg(format!("tests/browser/app/{script}.js")).args(arguments).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs the site, Chromium, Node.js and playwright-core"]
fn in_a_browser_every_page_fits_a_phone_in_both_languages_with_no_network() {
    play("pages", &[]);
}

#[test]
#[ignore = "needs the site, Chromium, Node.js and playwright-core"]
fn in_a_browser_two_tabs_an_update_and_full_storage_lose_nothing() {
    play("keeping", &[&homework().link(None), &ANSWERS.join(" ")]);
}

#[test]
#[ignore = "needs the site, Chromium, Node.js and playwright-core"]
fn in_a_browser_the_core_agrees_with_this_program() {
    let mut tasks: Vec<Task> = Vec::new();
    for table in ["referee", "referee-more", "notation"] {
        for record in csv::Reader::from_path(format!("tests/cases/{table}.csv")).unwrap().deserialize() {
            let (game, numbers, target, answer, _): (String, String, u32, String, String) = record.unwrap();
            let question = Question::parse(game.parse().unwrap(), &format!("{numbers} -> {target}")).unwrap();
            tasks.push(task::Judge { question, answer }.into());
        }
    }
    for format in ["v1", "v4"] {
        for line in std::fs::read_to_string(format!("tests/fixtures/{format}/set-codes.txt")).unwrap().lines() {
            let code = line.split(':').next().unwrap().parse().unwrap();
            tasks.push(task::MakeSet { id: SetId(1), name: String::new(), code }.into());
        }
    }
    let mut rng = StdRng::seed_from_u64(28);
    for level in Level::ALL.into_iter().cycle().take(1_000) {
        let options = Options { level, digits: DigitCount::Mixed, targets: Targets::Contest, ..Options::default() };
        tasks.push(task::Deal { order: Order::Drawn(options, None), seed: Seed::draw(&mut rng) }.into());
    }
    let tasks = Vec::from_iter(tasks.iter().map(|task| serde_json::to_string(task).unwrap()));
    let cases: Vec<_> = tasks.par_iter().map(|task| (task, run_task(task).unwrap())).collect();
    std::fs::write("target/browser/agreement.json", serde_json::to_string(&cases).unwrap()).unwrap();
    assert_eq!(play("agreement", &["target/browser/agreement.json"]).trim(), format!("{} agree", cases.len()));
}
