//! Fits the weights to people's times for the 24 game, and checks them on hands that were left out of the fit.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::super::card_ways;
use super::super::features::{Feature, Note, TimeScale};
use super::super::steps;
use super::rated;
use crate::games::Game;
use crate::rules::Question;
use crate::solver::value::Value;

const FITTED: [Feature; 13] = [
    Feature::Question,
    Feature::Openings,
    Feature::GivenSize,
    Feature::HeldSize,
    Feature::HeldFraction,
    Feature::HeldOutsideTables,
    Feature::Neutral,
    Feature::Counting,
    Feature::Doubling,
    Feature::TermSize,
    Feature::Division,
    Feature::EndsInProduct,
    Feature::EndsInSumOfParts,
];
const FOLDS: usize = 10;
const ROUNDS: usize = 3_000;
/// Pulls a weight that the times say little about towards 0.
const RIDGE: f64 = 0.02;

/// The fitted weights, then the time scale's floor and slope.
type Parameters = [f64; FITTED.len() + 2];

struct TimedHand {
    question: Question,
    log_seconds: f64,
    ways: Vec<Amounts>,
}

/// The features of one way and its hand.
#[derive(Default)]
struct Amounts {
    fitted: [f64; FITTED.len()],
    judged_effort: f64,
}

impl Amounts {
    fn of(describe: impl FnOnce(Note)) -> Self {
        let mut amounts = Self::default();
        describe(&mut |feature, amount| match FITTED.iter().position(|fitted| *fitted == feature) {
            Some(place) => amounts.fitted[place] += amount,
            None => amounts.judged_effort += feature.weight() * amount,
        });
        amounts
    }
}

impl TimedHand {
    fn read(record: &csv::StringRecord) -> Self {
        let question = Question::parse(Game::TwentyFour, &format!("{} = {}", &record[1], &record[2])).unwrap();
        let mut cards: [u32; 4] = question.numbers().try_into().unwrap();
        cards.sort_unstable();
        let mut ways = Vec::new();
        card_ways::for_each_way(cards, question.target().into(), |way| {
            ways.push(Amounts::of(|note| {
                steps::describe_hand(&cards, note);
                way.describe(note);
            }));
        });
        Self { question, log_seconds: record[3].parse::<f64>().unwrap().ln(), ways }
    }

    /// The model's log seconds, and their derivative by each parameter.
    fn predict(&self, parameters: &Parameters) -> (f64, Parameters) {
        let [weights @ .., floor, slope] = *parameters;
        let mut total = 0.0;
        let mut gradient = Parameters::default();
        for way in &self.ways {
            let effort: f64 = weights.iter().zip(way.fitted).map(|(weight, amount)| weight * amount).sum();
            let rate = (-effort - way.judged_effort).exp();
            total += rate;
            gradient.iter_mut().zip(way.fitted).for_each(|(sum, amount)| *sum += rate * amount);
        }
        let time = |floor, slope, effort| TimeScale { floor, slope }.log_seconds(effort);
        let effort = -total.ln();
        let nudge = 1e-6;
        let predicted = time(floor, slope, effort);
        let derivative = |nudged: f64| (nudged - predicted) / nudge;
        let by_effort = derivative(time(floor, slope, effort + nudge));
        let [by_weights @ .., by_floor, by_slope] = &mut gradient;
        by_weights.iter_mut().for_each(|sum| *sum *= by_effort / total);
        *by_floor = derivative(time(floor + nudge, slope, effort));
        *by_slope = derivative(time(floor, slope + nudge, effort));
        (predicted, gradient)
    }
}

/// Least squares on log seconds by Adam, from a start that knows nothing of the weights in use.
fn fit(hands: &[&TimedHand]) -> Parameters {
    let [mut parameters, mut momentum, mut spread] = [Parameters::default(); 3];
    parameters[FITTED.len()..].copy_from_slice(&[1.5, 0.5]);
    for round in 0..ROUNDS {
        let mut gradient = Parameters::default();
        // The first weight is the constant, which is left free.
        (1..FITTED.len()).for_each(|place| gradient[place] = RIDGE * parameters[place]);
        for hand in hands {
            let (predicted, derivatives) = hand.predict(&parameters);
            // Slow hands scatter more, so they count less.
            let error = (predicted - hand.log_seconds) / (hand.log_seconds - 1.0).powi(2);
            gradient.iter_mut().zip(derivatives).for_each(|(sum, derivative)| *sum += error * derivative);
        }
        let pace = 0.03 * (1.0 - round as f64 / ROUNDS as f64);
        for (place, slope) in gradient.into_iter().enumerate() {
            momentum[place] += 0.1 * (slope - momentum[place]);
            spread[place] += 0.01 * (slope * slope - spread[place]);
            parameters[place] -= pace * momentum[place] / (spread[place].sqrt() + 1e-9);
        }
    }
    parameters
}

/// Each hand's log seconds, by a fit to the folds that it is not in.
fn cross_validated(hands: &[TimedHand]) -> Vec<f64> {
    let mut folds: Vec<_> = (0..hands.len()).map(|place| place % FOLDS).collect();
    folds.shuffle(&mut StdRng::seed_from_u64(24));
    let without = |left_out| hands.iter().zip(&folds).filter(move |(_, fold)| **fold != left_out).map(|(hand, _)| hand);
    let fits: Vec<_> = (0..FOLDS).map(|fold| fit(&without(fold).collect::<Vec<_>>())).collect();
    hands.iter().zip(&folds).map(|(hand, fold)| hand.predict(&fits[*fold]).0).collect()
}

/// How many sequences of steps make `target`, with equal cards told apart.
fn paths(values: &[Value], target: Value) -> usize {
    let mut count = usize::from(values == [target]);
    for (first, second) in (0..values.len()).flat_map(|second| (0..second).map(move |first| (first, second))) {
        let mut rest = values.to_vec();
        let a = rest.remove(second);
        let b = rest.remove(first);
        for result in [a.plus(b), a.minus(b), b.minus(a), a.times(b), a.over(b), b.over(a)].into_iter().flatten() {
            count += paths(&[&rest[..], &[result]].concat(), target);
        }
    }
    count
}

fn spearman(xs: &[f64], ys: &[f64]) -> f64 {
    // Twice the rank, counted from the middle. Ties share theirs.
    let ranks = |all: &[f64]| -> Vec<f64> {
        all.iter().map(|own| all.iter().map(|other| f64::from(own.total_cmp(other) as i8)).sum()).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let xs = ranks(xs);
    let ys = ranks(ys);
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}

#[test]
#[ignore = "needs HUMAN_TIMES, the path of a CSV file with the columns game,numbers,target,seconds"]
fn fit_to_human_times() {
    let path = std::env::var("HUMAN_TIMES").expect("HUMAN_TIMES names the file of times");
    let mut reader = csv::Reader::from_path(path).unwrap();
    let hands: Vec<_> = reader.records().map(|record| TimedHand::read(&record.unwrap())).collect();
    let [weights @ .., floor, slope] = fit(&hands.iter().collect::<Vec<_>>());
    FITTED.iter().zip(weights).for_each(|(feature, weight)| println!("Self::{feature:?} => {weight:.2},"));
    println!("floor: {floor:.2}, slope: {slope:.3}");

    let column = |of: fn(&TimedHand) -> f64| hands.iter().map(of).collect::<Vec<_>>();
    let measured = column(|hand| hand.log_seconds);
    let report = |name: &str, predicted: &[f64]| println!("{name}: Spearman {:.3}", spearman(predicted, &measured));
    let fewer_paths = |hand: &TimedHand| {
        let whole = |number: &u32| Value::whole((*number).into());
        let cards: Vec<_> = hand.question.numbers().iter().map(whole).collect();
        -(paths(&cards, whole(&hand.question.target())) as f64)
    };
    report("counting paths", &column(fewer_paths));
    report("the weights in use", &column(|hand| rated(&hand.question).log_seconds()));
    let unseen = cross_validated(&hands);
    report("cross-validated", &unseen);
    let mut errors: Vec<_> = unseen.iter().zip(&measured).map(|(predicted, time)| (predicted - time).abs()).collect();
    errors.sort_by(f64::total_cmp);
    println!("median error on {} hands: a factor of {:.2}", hands.len(), errors[errors.len() / 2].exp());
    assert!(spearman(&unseen, &measured) >= 0.75);
}
