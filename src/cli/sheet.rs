//! `lekreo-cli sheet`.

use super::arguments::SheetOrder;
use super::{Failure, Status};
use crate::classroom::tidy_name;
use crate::exchange::{Export, Pages, QuestionFile, SheetUse};
use crate::i18n::Words;
use crate::practice::{DigitCount, Recipe, Selection, SetCode, Targets, deal_set};
use crate::solver::Cancel;

pub fn write(order: &SheetOrder, words: Words) -> Result<Status, Failure> {
    let usual = || order.lesson.map_or_else(|| words.paper_default_title(), |lesson| words.lesson(lesson));
    let export = drawn(order, order.title.as_deref().map_or_else(usual, tidy_name));
    let failed = |error: crate::exchange::ExportError| Failure::Input(error.message(words, &order.out));
    let file = export.render(words).map_err(failed)?;
    if let Some(text) = file.left_blank.first() {
        return Err(Failure::Input(words.export_no_glyph(text)));
    }
    file.write(&order.out).map_err(failed)?;
    Ok(Status::Done)
}

fn drawn(order: &SheetOrder, title: String) -> Export {
    let digits = order.size.map_or(DigitCount::Mixed, DigitCount::from);
    let targets = if order.any_target { Targets::Contest } else { Targets::Solvable };
    let selection = order.difficulty.map_or(Selection::AtRandom, Selection::ByBand);
    let recipe = Recipe { level: order.game, digits, targets, count: order.count, selection };
    let recipe = order.lesson.map_or(recipe, |lesson| Recipe::of_lesson(lesson, order.count));
    let generate = |first: u16| SetCode::new(Recipe { count: order.count - first, ..recipe }, rand::random());
    // A sheet too long for one code is made of several sets, and has none.
    let codes: Vec<SetCode> = match order.code {
        Some(code) => vec![code],
        None => (0..order.count).step_by((*Recipe::COUNT.end()).into()).map(generate).collect(),
    };
    let long_band = if codes.len() > 1 { order.difficulty } else { None };
    let banded = long_band.and_then(|band| deal_set(recipe, band, &mut rand::rng(), &Cancel::default()));
    Export::Questions {
        title,
        code: if let [code] = codes[..] { Some(code) } else { None },
        questions: banded.unwrap_or_else(|| codes.iter().flat_map(|code| code.questions()).collect()),
        answers: Vec::new(),
        file: QuestionFile::Worksheet(Pages::Both),
        used_for: SheetUse::Practice,
    }
}
