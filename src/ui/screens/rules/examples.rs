//! The rules of each level, each with an example that keeps it and one that breaks it.

use std::ops::RangeInclusive;

use crate::i18n::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Contest,
    /// The published rules are silent, and the project has decided.
    Ruling,
}

pub struct Entry {
    pub levels: RangeInclusive<usize>,
    pub origin: Origin,
    pub text: fn(Words) -> String,
    /// A question, where the rule is about its digits. Otherwise the question is whatever the example uses.
    pub question: Option<&'static str>,
    pub allowed: &'static str,
    /// With the verdict that it gets.
    pub forbidden: Option<(&'static str, &'static str)>,
}

const fn entry(
    levels: RangeInclusive<usize>,
    origin: Origin,
    text: fn(Words) -> String,
    allowed: &'static str,
    forbidden: (&'static str, &'static str),
) -> Entry {
    Entry { levels, origin, text, question: None, allowed, forbidden: Some(forbidden) }
}

use Origin::{Contest, Ruling};

/// What is new at a level comes first.
pub const ENTRIES: &[Entry] = &[
    entry(1..=1, Contest, Words::rules_level_1, "(9*6)^(8-7)", ("8*7-6/sqrt(9)", "operator")),
    entry(2..=2, Contest, Words::rules_level_2, "8*7-6/sqrt(9)", ("4!+2", "operator")),
    Entry {
        levels: 3..=3,
        origin: Contest,
        text: Words::rules_level_3,
        question: None,
        allowed: "sqrt(9)!+sum(i,2,4,i^i)",
        forbidden: None,
    },
    entry(3..=3, Contest, Words::rules_factorial, "(3!)!", ("(1/2)!", "undefined")),
    entry(3..=3, Contest, Words::rules_sum_bounds, "sum(i,1,9,i)", ("sum(i,0,9,i)", "sum-bounds")),
    entry(3..=3, Contest, Words::rules_sum_variable, "sum(i,3,7,i*i)", ("sum(i,3,7,i*i+i)", "sum-variable")),
    entry(
        3..=3,
        Contest,
        Words::rules_sum_nesting,
        "sum(i,2,sum(j,1,3,j),i)",
        ("sum(i,1,4,i+sum(j,1,3,j))", "sum-in-summand"),
    ),
    entry(3..=3, Contest, Words::rules_roots_nested, "sqrt(7+sqrt(4))", ("sqrt(sqrt(sqrt(2^8)))", "root-depth")),
    entry(2..=2, Contest, Words::rules_roots_apart, "sqrt(9)+sqrt(4)", ("sqrt(7+sqrt(4))", "root-depth")),
    entry(2..=3, Contest, Words::rules_root_index, "root(3,8^2)", ("root(1/2,3)", "root-index")),
    entry(2..=2, Ruling, Words::rules_root_in_index, "root(1+2,8)", ("root(sqrt(9),8)", "root-depth")),
    entry(2..=3, Ruling, Words::rules_negative_root, "root(3,1-9)", ("sqrt(1-5)", "undefined")),
    Entry {
        question: Some("1 2 3 4 = 50"),
        ..entry(1..=3, Contest, Words::rules_digits, "(3+4)^2+1", ("(3+4)^2+2-1", "numbers"))
    },
    Entry {
        question: Some("1 2 3 4 = 46"),
        ..entry(1..=3, Ruling, Words::rules_joining, "1+2+3+4", ("12+34", "numbers"))
    },
    entry(1..=3, Ruling, Words::rules_whole, "8/(3-8/3)", ("7*7/2", "not-whole")),
    entry(1..=3, Ruling, Words::rules_minus, "9*6-3", ("-3+9*6", "sign-minus")),
    entry(1..=3, Ruling, Words::rules_undefined, "(3-3)/5", ("5/(3-3)", "undefined")),
    Entry {
        levels: 1..=3,
        origin: Ruling,
        text: Words::rules_cautions,
        question: None,
        allowed: "9^(1/2)",
        forbidden: None,
    },
];
