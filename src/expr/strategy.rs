//! Random formulas for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{BinaryOp, Expr, Kind, Variable, parse_formula};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2_569), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any tree of single digits, the variable `i` and the Level 3 operators, legal or not.
pub fn formula() -> impl Strategy<Value = Expr> {
    use BinaryOp::{Add, Divide, Multiply, Power, Subtract};
    let leaf = prop_oneof![8 => (0_u32..10).prop_map(Expr::number), 1 => Just(Expr::variable(Variable::I))];
    leaf.prop_recursive(5, 16, 3, |part| {
        let op = prop::sample::select(vec![Add, Subtract, Multiply, Divide, Power]);
        prop_oneof![
            8 => (op, part.clone(), part.clone()).prop_map(|(op, left, right)| Expr::binary(op, left, right)),
            2 => (prop::option::of(part.clone()), part.clone()).prop_map(|(index, under)| Expr::root(index, under)),
            1 => part.clone().prop_map(Expr::factorial),
            1 => (part.clone(), part.clone(), part).prop_map(|(from, to, term)| Expr::sum(Variable::I, from, to, term)),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn print_then_parse_gives_the_same_tree(tree in formula(), other in formula(), is_negated: bool) {
        let negated = || Expr::binary(BinaryOp::Multiply, other, Kind::Negate(tree.clone().into()).into());
        let tree = if is_negated { negated() } else { tree.clone() };
        prop_assert_eq!(parse_formula(&tree.to_string()), Some(tree));
    }

    #[test]
    fn no_printed_bracket_is_spare(tree in formula()) {
        let text = tree.to_string();
        let mut opened = Vec::new();
        for (position, character) in text.char_indices() {
            if character == '(' {
                opened.push(position);
            } else if character == ')' && let Some(start) = opened.pop() && !text[..start].ends_with(['t', 'm']) {
                let without = format!("{}{}{}", &text[..start], &text[start + 1..position], &text[position + 1..]);
                prop_assert_ne!(parse_formula(&without), Some(tree.clone()), "{}", text);
            }
        }
    }
}
