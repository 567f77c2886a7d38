//! The facts of each level, in the order of how many more draws each gives a route. They are kept in `assets/repertoire.tsv`.

use std::fmt::Write;
use std::sync::LazyLock;

use super::coverage::RouteCensus;
use super::fact::{Fact, LARGEST_SMALL_PART};
use crate::games::{Game, Size};
use crate::solver::{Cancel, Cancelled};

const MOST_FACTS: usize = 48;
/// One draw in two thousand.
const LEAST_GAIN: f64 = 0.000_5;

#[derive(Debug, PartialEq)]
pub struct Repertoire {
    /// Each with the share of draws that has a short route once it and all before it are known.
    pub facts: Vec<(Fact, f64)>,
}

fn levels_and_sizes() -> impl Iterator<Item = (Game, Size)> {
    Game::LEVELS.into_iter().flat_map(|game| [(game, Size::Four), (game, Size::Five)])
}

static STORED: LazyLock<Vec<Repertoire>> = LazyLock::new(|| {
    let read = |(game, size): (Game, Size)| {
        let start = format!("{game}\t{}\t", size.digits());
        let row = |line: &str| {
            let (fact, covers) = line.strip_prefix(&start)?.split_once('\t')?;
            Fact::parse(fact).zip(covers.parse().ok())
        };
        Repertoire { facts: include_str!("../../../assets/repertoire.tsv").lines().filter_map(row).collect() }
    };
    levels_and_sizes().map(read).collect()
});

impl Repertoire {
    /// `None` for a game that is no level.
    pub fn of(game: Game, size: Size) -> Option<&'static Self> {
        STORED.get(levels_and_sizes().position(|own| own == (game, size))?)
    }

    /// Which facts help depends on the size of the target, however many digits there are.
    pub fn for_target(game: Game, target: u32) -> Option<&'static Self> {
        Self::of(game, if target < LARGEST_SMALL_PART { Size::Four } else { Size::Five })
    }

    pub fn in_order(&self) -> impl Iterator<Item = Fact> {
        self.facts.iter().map(|(fact, _)| *fact)
    }

    pub fn rank(&self, fact: Fact) -> Option<usize> {
        self.in_order().position(|own| own == fact)
    }

    pub fn compute(game: Game, size: Size, cancel: &Cancel) -> Result<Self, Cancelled> {
        let rules = game.rules();
        let all = Fact::all().filter(|fact| !fact.is_product() && fact.is_allowed(&rules)).collect();
        let census = RouteCensus::new(game, size, all, cancel)?;
        let order = census.best_order(MOST_FACTS, LEAST_GAIN);
        let covers = |count: usize| (1e4 * census.share(|fact| order[..count].contains(&fact))).round() / 1e4;
        Ok(Self { facts: order.iter().zip(1..).map(|(fact, count)| (*fact, covers(count))).collect() })
    }

    /// The whole file, worked out afresh.
    pub fn compute_file(cancel: &Cancel) -> Result<String, Cancelled> {
        let mut text = "game\tdigits\tfact\tcovers\n".to_owned();
        for (game, size) in levels_and_sizes() {
            for (fact, covers) in Self::compute(game, size, cancel)?.facts {
                // Writing to a string cannot fail.
                let _ = writeln!(text, "{game}\t{}\t{fact}\t{covers:.4}", size.digits());
            }
        }
        Ok(text)
    }
}
