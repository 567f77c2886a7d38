//! `lekreo-cli sheet`.

use super::arguments::SheetOrder;
use super::{Failure, Status};
use crate::classroom::tidy_name;
use crate::exchange::{Export, Format};
use crate::i18n::Words;
use crate::practice::{DigitCount, Recipe, SetCode, Targets, deal_set};
use crate::solver::Cancel;

pub fn write(order: &SheetOrder, words: Words) -> Result<Status, Failure> {
    let title = order.title.as_deref().map(tidy_name);
    let export = match order.lesson {
        Some(lesson) => Export::Lesson { lesson, count: order.count.into(), title },
        None => drawn(order, title.unwrap_or_else(|| words.paper_default_title())),
    };
    export.save(words, &order.out).map_err(|error| Failure::Input(error.message(words, &order.out)))?;
    Ok(Status::Done)
}

fn drawn(order: &SheetOrder, title: String) -> Export {
    let digits = order.size.map_or(DigitCount::Mixed, DigitCount::from);
    let targets = if order.any_target { Targets::Contest } else { Targets::Solvable };
    let recipe = Recipe { level: order.game, digits, targets, count: order.count };
    let generate = |first: u16| SetCode::new(Recipe { count: order.count - first, ..recipe }, rand::random());
    // A sheet too long for one code is made of several sets, and has none.
    let codes: Vec<SetCode> = match (order.code, order.difficulty) {
        (Some(code), _) => vec![code],
        (None, Some(_)) => Vec::new(),
        (None, None) => (0..order.count).step_by((*Recipe::COUNT.end()).into()).map(generate).collect(),
    };
    let banded = order.difficulty.and_then(|band| deal_set(recipe, band, &mut rand::rng(), &Cancel::default()));
    Export::Questions {
        title,
        code: codes.first().copied().filter(|_| codes.len() == 1),
        questions: banded.unwrap_or_else(|| codes.iter().flat_map(|code| code.questions()).collect()),
        format: Format::Pdf,
    }
}
