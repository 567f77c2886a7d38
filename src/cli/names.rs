//! What languages and bands are called on the command line.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::i18n::Language;
use crate::solver::Band;

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::English, Self::Thai]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::English => "en",
            Self::Thai => "th",
        }))
    }
}

pub fn band_name(band: Band) -> &'static str {
    match band {
        Band::Easy => "easy",
        Band::Medium => "medium",
        Band::Hard => "hard",
    }
}

impl ValueEnum for Band {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(band_name(*self)))
    }
}
