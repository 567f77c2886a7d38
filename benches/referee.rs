//! Time and memory of a verdict: for ordinary answers as the baseline, for answers made to be hard, and for
//! random ones. `cargo bench --bench referee`

use std::hint::black_box;
use std::time::{Duration, Instant};

use lekreo::{Game, Question, judge};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const ORDINARY: [&str; 3] = ["(3+4)^2+1", "sum(i,2,9+3,i*i)+7-2", "sqrt(3+sqrt(8))-sqrt(2)+9"];
const HARD: [&str; 23] = [
    "9^9^8^7",
    "2^(9!)",
    "3^(8!*4)/7^(8!)",
    "(1/2)^(9!)*2^(9!)",
    "(3/7)^(8!*3)+1",
    "root(7,(7!)!+1)",
    "sqrt(3^(8!*4)+1)",
    "(9!)!/(9!-1)!",
    "sum(i,1,9!,i*i)",
    "sum(i,1,9!,i/2)",
    "sum(i,1,9!,i/9!)",
    "sum(i,1,9^9,i)",
    "sum(i,1,9^9,i/i)",
    "sum(i,1,9^9,1^i)",
    "sum(i,1,9!,1/i)",
    "sum(i,1,9!,i^i)",
    "sum(i,1,9!,i!)",
    "sum(i,1,9!,sqrt(i))",
    "sum(i,1,9!,root(i,i))",
    "sum(i,1,9!,i^sqrt(i))",
    "sum(i,9!,9^9,i!/i!)",
    "sum(i,1,9!,sqrt(i+sqrt(i)))",
    "sum(i,1,5!,1/(sqrt(i)+root(3,i)))",
];
const RANDOM_ANSWERS: usize = 5_000;

/// The quickest of `runs`, with the question made of the digits that `formula` uses.
fn time(formula: &str, answer: &str, runs: usize) -> Option<(Duration, &'static str)> {
    let question = Question::new(Game::Level3, formula.chars().filter_map(|c| c.to_digit(10)).collect(), 50).ok()?;
    let run = |_| {
        let started = Instant::now();
        let code = judge(black_box(&question), black_box(answer)).verdict().code();
        (started.elapsed(), code)
    };
    (0..runs).map(run).min()
}

fn report(name: &str, timed: Option<(Duration, &str)>) {
    let (time, code) = timed.expect("the answer has one to five digits");
    println!("{:>10.3} ms  {code:<11} {name}", time.as_secs_f64() * 1e3);
}

/// A formula with `digits` digits, leaning towards roots, factorials and sums.
fn random_formula(rng: &mut StdRng, digits: usize, variables: &mut u8) -> String {
    let left = rng.random_range(0..digits.max(1)).max(usize::from(*variables == 0));
    let formula = match digits {
        0 => {
            *variables = variables.saturating_sub(1);
            "i".to_owned()
        }
        1 if *variables == 0 || rng.random_bool(0.4) => rng.random_range(0..10).to_string(),
        2.. if *variables == 0 && rng.random_bool(0.3) => {
            let in_summand = rng.random_range(0..digits - 1);
            let [lower, upper] = [1, digits - 1 - in_summand].map(|digits| random_formula(rng, digits, &mut 0));
            let summand = random_formula(rng, in_summand, &mut 1);
            let again = ["", "+i", "*i", "/i", "^i", "^sqrt(i)", "/i!"].choose(rng).unwrap_or(&"");
            format!("sum(i,{lower},{upper},({summand}){again})")
        }
        _ => {
            let first = random_formula(rng, left, variables);
            let second = random_formula(rng, digits - left, variables);
            match ["+", "-", "*", "/", "^", "^", "root"].choose(rng).unwrap_or(&"+") {
                &"root" => format!("root({first},{second})"),
                sign => format!("({first}){sign}({second})"),
            }
        }
    };
    match rng.random_range(0..10) {
        0 => format!("sqrt({formula})"),
        1..3 => format!("({formula})!"),
        _ => formula,
    }
}

fn main() {
    for formula in ORDINARY.into_iter().chain(HARD) {
        report(formula, time(formula, formula, 3));
    }
    let padded = [
        (
            "a chain of 60 sums",
            "sum(i,1,9!,i)",
            ["sum(i,1,9!,i)=", "sum(j,1,9!,j)=", "sum(k,1,9!,k+0)="].concat().repeat(20) + "1",
        ),
        ("a claim of 100 huge powers", "1", format!("1={}0", "7^(8!*3)+".repeat(100))),
        ("a claim of 200 roots", "1", format!("1={}0", (1..=200).map(|n| format!("√{n}+")).collect::<String>())),
        ("40 steps, each of which could go anywhere", "1", format!("{}{}1", "1*1=1;".repeat(39), "1*".repeat(370))),
    ];
    for (name, formula, answer) in padded {
        report(name, time(formula, &answer, 3));
    }

    let mut rng = StdRng::seed_from_u64(1);
    let formulas = std::iter::repeat_with(|| random_formula(&mut rng, 5, &mut 0));
    let mut timed: Vec<_> =
        formulas.filter_map(|formula| Some((time(&formula, &formula, 1)?, formula))).take(RANDOM_ANSWERS).collect();
    timed.sort();
    let unsettled = timed.iter().filter(|((_, code), _)| *code == "too-large").count();
    println!(
        "\n{RANDOM_ANSWERS} random five-digit answers, {unsettled} of them too-large; the median, then the slowest:"
    );
    // The slowest are timed again, since one run may have been interrupted.
    let mut slowest: Vec<_> =
        timed.iter().rev().take(20).map(|(_, formula)| (time(formula, formula, 3), formula)).collect();
    slowest.sort();
    report(&timed[RANDOM_ANSWERS / 2].1, Some(timed[RANDOM_ANSWERS / 2].0));
    slowest.iter().rev().take(3).for_each(|(timed, formula)| report(formula, *timed));

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "\nPeak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("known on Linux only", str::trim)
    );
}
