//! `lekreo-cli sheet`.

use super::arguments::SheetOrder;
use super::{Failure, Status};
use crate::classroom::{Recipe, SetCode, tidy_name};
use crate::exchange::{Export, Format};
use crate::i18n::Words;
use crate::practice::{Digits, Targets};
use crate::rules::Size;

pub fn write(order: &SheetOrder, words: Words) -> Result<Status, Failure> {
    let digits = match order.size {
        Some(Size::Four) => Digits::Four,
        Some(Size::Five) => Digits::Five,
        None => Digits::Mixed,
    };
    let targets = if order.any_target { Targets::Contest } else { Targets::Solvable };
    let generate = |first: u16| {
        SetCode::new(Recipe { level: order.game, digits, targets, count: order.count - first }, rand::random())
    };
    // A sheet too long for one code is made of several sets, and has none.
    let codes: Vec<SetCode> = match order.code {
        Some(code) => vec![code],
        None => (0..order.count).step_by((*Recipe::COUNT.end()).into()).map(generate).collect(),
    };
    let export = Export::Questions {
        title: order.title.as_deref().map_or_else(|| words.paper_default_title(), tidy_name),
        code: codes.first().copied().filter(|_| codes.len() == 1),
        questions: codes.iter().flat_map(|code| code.questions()).collect(),
        format: Format::Pdf,
    };
    export.save(words, &order.out).map_err(|error| Failure::Input(error.message(words, &order.out)))?;
    Ok(Status::Done)
}
