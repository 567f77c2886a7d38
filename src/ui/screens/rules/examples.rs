//! The rules of each game of formulas, each with an example that keeps it and one that breaks it.

use crate::i18n::Words;
use crate::rules::Game::{self, Countdown, Fours, Level1, Level2, Level3, Sequence, TwentyFour};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Published,
    /// The published rules are silent, and the project has decided.
    Ruling,
}

pub struct RuleExample {
    pub games: &'static [Game],
    pub origin: Origin,
    pub text: fn(Words) -> String,
    /// A question, where the rule is about its digits. Otherwise the question is whatever the example uses.
    pub question: Option<&'static str>,
    pub allowed: &'static str,
    /// With the verdict that it gets.
    pub forbidden: Option<(&'static str, &'static str)>,
}

const fn entry(
    games: &'static [Game],
    origin: Origin,
    text: fn(Words) -> String,
    allowed: &'static str,
    forbidden: (&'static str, &'static str),
) -> RuleExample {
    RuleExample { games, origin, text, question: None, allowed, forbidden: Some(forbidden) }
}

use Origin::{Published, Ruling};

/// What is new at a level comes first.
pub const ENTRIES: &[RuleExample] = &[
    entry(&[Level1], Published, Words::rules_level_1, "(9*6)^(8-7)", ("8*7-6/sqrt(9)", "operator")),
    entry(&[Level2], Published, Words::rules_level_2, "8*7-6/sqrt(9)", ("4!+2", "operator")),
    RuleExample {
        games: &[Level3],
        origin: Published,
        text: Words::rules_level_3,
        question: None,
        allowed: "sqrt(9)!+sum(i,2,4,i^i)",
        forbidden: None,
    },
    entry(&[Level3], Published, Words::rules_factorial, "(3!)!", ("(1/2)!", "undefined")),
    entry(&[Level3], Published, Words::rules_sum_bounds, "sum(i,1,9,i)", ("sum(i,0,9,i)", "sum-bounds")),
    entry(&[Level3], Published, Words::rules_sum_variable, "sum(i,3,7,i*i)", ("sum(i,3,7,i*i+i)", "sum-variable")),
    entry(
        &[Level3],
        Published,
        Words::rules_sum_nesting,
        "sum(i,2,sum(j,1,3,j),i)",
        ("sum(i,1,4,i+sum(j,1,3,j))", "sum-in-summand"),
    ),
    entry(&[Level3], Published, Words::rules_roots_nested, "sqrt(7+sqrt(4))", ("sqrt(sqrt(sqrt(2^8)))", "root-depth")),
    entry(&[Level2], Published, Words::rules_roots_apart, "sqrt(9)+sqrt(4)", ("sqrt(7+sqrt(4))", "root-depth")),
    entry(&[Level2, Level3], Published, Words::rules_root_index, "root(3,8^2)", ("root(1/2,3)", "root-index")),
    entry(&[Level2], Ruling, Words::rules_root_in_index, "root(1+2,8)", ("root(sqrt(9),8)", "root-depth")),
    entry(&[Level2, Level3], Ruling, Words::rules_negative_root, "root(3,1-9)", ("sqrt(1-5)", "undefined")),
    RuleExample {
        question: Some("1 2 3 4 = 50"),
        ..entry(&Game::LEVELS, Published, Words::rules_digits, "(3+4)^2+1", ("(3+4)^2+2-1", "numbers"))
    },
    RuleExample {
        question: Some("1 2 3 4 = 46"),
        ..entry(&Game::LEVELS, Ruling, Words::rules_joining, "1+2+3+4", ("12+34", "numbers"))
    },
    entry(&Game::LEVELS, Ruling, Words::rules_whole, "8/(3-8/3)", ("7*7/2", "not-whole")),
    entry(&Game::LEVELS, Ruling, Words::rules_minus, "9*6-3", ("-3+9*6", "sign-minus")),
    entry(&Game::LEVELS, Ruling, Words::rules_undefined, "(3-3)/5", ("5/(3-3)", "undefined")),
    RuleExample {
        games: &Game::LEVELS,
        origin: Ruling,
        text: Words::rules_cautions,
        question: None,
        allowed: "9^(1/2)",
        forbidden: None,
    },
    entry(&[TwentyFour], Published, Words::rules_arithmetic, "(8-2)*(7-3)", ("5^2-1^3", "operator")),
    RuleExample {
        question: Some("1 2 3 4 = 24"),
        ..entry(&[TwentyFour], Published, Words::rules_every_card, "(1+2+3)*4", ("2*3*4", "numbers"))
    },
    entry(&[TwentyFour], Published, Words::rules_whole, "8/(3-8/3)", ("7*7/2*1", "not-whole")),
    entry(&[TwentyFour], Ruling, Words::rules_minus, "9*3-2-1", ("-3+9*3*1", "sign-minus")),
    entry(&[Countdown], Published, Words::rules_arithmetic, "(100+6)*3", ("25^2", "operator")),
    RuleExample {
        question: Some("100 75 50 25 6 3 = 175"),
        ..entry(&[Countdown], Published, Words::rules_any_tiles, "100+75", ("100+100-25", "numbers"))
    },
    entry(&[Countdown], Published, Words::rules_whole_steps, "75*100/50", ("75/50*100", "step")),
    entry(&[Fours], Published, Words::rules_four_fours, "4+4-4/4", ("44/4", "numbers")),
    entry(&[Fours], Ruling, Words::rules_fours_joining, "(44-4)/4", ("4/.4+4-sqrt(4)", "numbers")),
    entry(&[Fours], Ruling, Words::rules_fours_higher, "4!-4-4/4", ("sum(i,4,4,i)+4+4", "operator")),
    entry(
        &[Fours],
        Ruling,
        Words::rules_roots_nested,
        "sqrt(sqrt(4^4))+4+4",
        ("sqrt(sqrt(sqrt(4^4)))+4+4", "root-depth"),
    ),
    entry(&[Sequence], Published, Words::rules_order, "1+2*3*4+5+6+7+8+9", ("2+1+3+4+5+6+7+8+9", "numbers")),
    entry(&[Sequence], Published, Words::rules_sequence_signs, "1^23+45*(6+7-8)*9", ("1+2+3!+456+789", "operator")),
    entry(&[Sequence], Published, Words::rules_opening_minus, "-(1+2)^3+456+789", ("1*(-2)+3+456+789", "sign-minus")),
];
