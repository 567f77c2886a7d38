//! `lekreo-cli course`.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Failure, Format, Printer, Status};
use crate::course::{Lesson, lessons};
use crate::practice::{Dealt, deal_lesson};
use crate::solver::Cancel;

pub fn print(printer: &mut Printer, sample: usize) -> Result<Status, Failure> {
    let words = printer.words;
    let all: Vec<_> =
        Vec::from_iter(lessons()).into_par_iter().map(|lesson| (lesson, exact_questions(lesson, sample))).collect();
    for (lesson, dealt) in all {
        let game = lesson.level().game();
        match printer.format {
            Format::Json => printer.json(&json!({
                "id": lesson.id,
                "game": game.to_string(),
                "unit": lesson.unit_index() + 1,
                "title": words.lesson(lesson),
                "questions": dealt.iter().map(as_json).collect::<Vec<_>>(),
            }))?,
            Format::Text => {
                writeln!(
                    printer.out,
                    "{:2}  {:18}  {game}  {}",
                    lesson.unit_index() + 1,
                    lesson.id,
                    words.lesson(lesson)
                )?;
                for one in &dealt {
                    writeln!(printer.out, "      {}   {}", one.question, answer(one))?;
                }
            }
        }
    }
    Ok(Status::Done)
}

fn exact_questions(lesson: &'static Lesson, count: usize) -> Vec<Dealt> {
    let count = if lesson.is_exact() { count } else { 0 };
    deal_lesson(lesson, count, &mut rand::rng(), &Cancel::default()).unwrap_or_default()
}

fn answer(dealt: &Dealt) -> String {
    dealt.lead.as_ref().map(|lead| lead.solution().answer()).unwrap_or_default()
}

fn as_json(dealt: &Dealt) -> Value {
    let numbers: Vec<String> = dealt.question.numbers().iter().map(u32::to_string).collect();
    json!({ "numbers": numbers.join(" "), "target": dealt.question.target(), "answer": answer(dealt) })
}
