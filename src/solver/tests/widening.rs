//! Tries the Level 3 questions that the census misses again, with one cap at a time made wider.
//! `docs/solver.md` gives the command and what it finds.

use rayon::prelude::*;

use crate::games::{Game, Size};
use crate::rules::Question;
use crate::solver::caps::{Caps, SumCaps, ValueCaps};
use crate::solver::cost::UNREACHABLE;
use crate::solver::general::backward::Finder;
use crate::solver::general::nearest::NearestSearch;
use crate::solver::general::search::Search;
use crate::solver::{Cancel, Census};

fn misses(size: Size) -> Vec<Vec<Question>> {
    let mut lines = Vec::new();
    Census::new(Game::Level3, size).write(&mut lines, &|| ()).unwrap();
    let lines = String::from_utf8(lines).unwrap();
    let solved: rustc_hash::FxHashSet<_> = lines.lines().map(|line| line.rsplit_once('\t').unwrap().0).collect();
    let is_missed = |question: &Question| !solved.contains(question.to_string().replace(" -> ", "\t").as_str());
    let questions =
        |hand: Vec<u32>| size.targets().flat_map(move |target| Question::new(Game::Level3, hand.clone(), target));
    size.hands().into_iter().map(|hand| questions(hand).filter(is_missed).collect()).collect()
}

/// The refereed answers that one stage finds for some questions of one hand.
fn answers(caps: &Caps, same_hand: &[Question]) -> Vec<String> {
    let Some(first) = same_hand.first() else { return Vec::new() };
    let problem = NearestSearch::new(first);
    let cancel = Cancel::default();
    let stage = Search::new(&problem.hands, caps.clone(), &cancel);
    let mut finder = Finder::new(&stage);
    let answer = |question: &Question| {
        let goal = finder.goal(problem.choices[0], question.target().into());
        let (step, _) = finder.cheapest_step(goal, UNREACHABLE)?;
        let solution = crate::solver::Solution::refereed(question, finder.formula(step)?, None)?;
        Some(format!("{question}: {}", solution.formula))
    };
    same_hand.iter().filter_map(answer).collect()
}

fn widenings() -> Vec<(&'static str, Caps)> {
    let [.., wide, far, long] = &Caps::stages(&Game::Level3.rules())[..] else { panic!("Level 3 has more stages") };
    let sums = |stage: &Caps, widen: fn(SumCaps) -> SumCaps| Caps { sums: stage.sums.map(widen), ..stage.clone() };
    let values = |values| Caps { values, ..wide.clone() };
    vec![
        ("denominators", values(ValueCaps { denominator: u64::MAX, ..wide.values })),
        ("surds", values(ValueCaps { surd_index: 12, radicand: u64::MAX, ..wide.values })),
        ("totals", sums(wide, |sums| SumCaps { total: 10_000_000_000, ..sums })),
        ("irrational terms", sums(wide, |sums| SumCaps { irrational_digits: Some(1), ..sums })),
        ("bounds of four leaves", sums(wide, |sums| SumCaps { upper_bound: [256, 128, 96, 48], ..sums })),
        ("bounds of three leaves", sums(far, |sums| SumCaps { upper_bound: [5_040, 5_040, 720, 0], ..sums })),
        ("bounds of five leaves", sums(long, |sums| SumCaps { upper_bound: [24; 4], ..sums })),
    ]
}

#[test]
#[ignore = "takes a minute on the release build; docs/solver.md reports it"]
fn no_wider_cap_solves_more() {
    let mut gained = Vec::new();
    for size in [Size::Four, Size::Five] {
        let misses = misses(size);
        for (cap, caps) in widenings() {
            let found: Vec<_> = misses.par_iter().flat_map_iter(|same_hand| answers(&caps, same_hand)).collect();
            println!("{size:?}, {cap}: {} of {} {found:?}", found.len(), misses.concat().len());
            gained.extend(found);
        }
    }
    assert_eq!(gained, [""; 0]);
}
