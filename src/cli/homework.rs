//! `homework` and `collect`: gives a set to a class, and takes its results in.

use std::io::Write;
use std::path::Path;

use jiff::ZonedDateTime;

use super::arguments::HomeworkOrder;
use super::gradebook::{class_named, read};
use super::{Failure, Status, complain};
use crate::classroom::{Activity, ContestId, ContestPlan, Header, QuestionSet, Room, SetId, Sorted, tidy_name};
use crate::coach::Day;
use crate::exchange::read_chat;
use crate::homework::{Homework, Numbering, results_in};
use crate::i18n::Words;
use crate::solver::Cancel;
use crate::store::Folder;

pub fn give(out: &mut dyn Write, words: Words, path: &Path, order: HomeworkOrder) -> Result<Status, Failure> {
    let mut folder = Folder::new(path);
    let school = read(&mut folder, path, words)?.school;
    let pupils = school.list_of(&class_named(&order.class, &school, path, words)?);
    let now = ZonedDateTime::now();
    let due = order.due.unwrap_or((Day::of(&now) + Homework::USUAL_DAYS_UNTIL_DUE).date());
    let title = order.title.as_deref().map(tidy_name).filter(|title| !title.is_empty()).unwrap_or(words.homework());
    let set = QuestionSet::generated(SetId(rand::random()), title.clone(), order.code);
    let activity = Activity::homework(due, 1, set.questions.len(), &pupils);
    let plan = ContestPlan::handed_out(set, activity);
    let id = ContestId(rand::random());
    let mut room = Room::begin(Header { id, title: Some(title), begun: now.datetime(), plan }, pupils);
    let stored = folder.archive.add_contest(id, room.take_changes());
    stored.map_err(|problem| Failure::Input(words.not_done(problem.cause(words))))?;
    if let Some(homework) = room.contest().homework() {
        if homework.numbering == Numbering::List {
            complain(&words.homework_own_numbers());
        }
        writeln!(out, "{}", homework.link(order.site.or(school.site()).as_ref()))?;
    }
    Ok(Status::Done)
}

pub fn collect(out: &mut dyn Write, words: Words, path: &Path, file: &Path) -> Result<Status, Failure> {
    let chat = read_chat(file).map_err(|error| Failure::Input(error.message_for_a_chat(words, file)))?;
    let mut found = results_in(&chat).map_err(|_| Failure::Input(words.too_much_chat()))?;
    let mut folder = Folder::new(path);
    let mut all = Vec::new();
    let mut status = Status::Done;
    for listed in read(&mut folder, path, words)?.contests {
        let own = Vec::from_iter(found.extract_if(.., |one| listed.is_answered_by(one)));
        if own.is_empty() {
            continue;
        }
        let mut results = Vec::new();
        let stored = folder.archive.amend_contest(listed.header.id, |contest| {
            results = contest.judge_results(&own, &Cancel::default()).unwrap_or_default();
            contest.collect(&mut results)
        });
        let title = words.contest_title(&listed.header);
        if let Err(problem) = stored {
            complain(&format!("{title}: {}", problem.message(words)));
            status = Status::BadInput;
        } else {
            writeln!(out, "{title}: {}", words.collected(&results))?;
            all.extend(results);
        }
    }
    if all.is_empty() && status == Status::Done {
        writeln!(out, "{}", words.collected(&Vec::from_iter(found.iter().map(Sorted::unclaimed))))?;
    }
    all.extend(found.iter().map(Sorted::unclaimed));
    all.sort_by_key(|one| one.line);
    for problem in words.result_problems(&all) {
        writeln!(out, "! {problem}")?;
    }
    Ok(status)
}
