//! Every number of the model: what adds to the effort of seeing a way, by how much, and how effort becomes time.
//!
//! The fitted numbers rest on players' times for the 24 game from 4nums.com, by way of
//! github.com/princeton-nlp/tree-of-thought-llm. The others are set by judgement and were not checked against people.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Once for every question.
    Question,
    /// The logarithm of how many whole numbers a first step can make. Each is a lead to follow up.
    Openings,
    /// The size of the given numbers, against which a value on the way seems large or small.
    GivenSize,
    /// The size of a value on the way.
    HeldSize,
    HeldFraction,
    /// A whole number on the way that is in no times table.
    HeldOutsideTables,
    /// `×1`, `÷1`, `+0` or `−0`.
    Neutral,
    /// `+1` or `−1`.
    Counting,
    /// A number added to itself.
    Doubling,
    /// The size of the smallest number in an addition or subtraction.
    TermSize,
    Division,
    /// The last step multiplies two factors of the target.
    EndsInProduct,
    /// The last step adds or subtracts two parts that were each worked out from several numbers.
    EndsInSumOfParts,

    /// The size of the smaller factor, in a product or quotient well beyond the times tables.
    LongMultiplication,
    HeldNegative,
    /// A value on the way that is irrational, or too large to write out.
    HeldUnwieldy,
    Power,
    /// A negative or fractional exponent.
    UnusualExponent,
    /// The size of a target beyond the times tables that has to be recognised as a power.
    EndsInLargePower,
    SquareRoot,
    IndexedRoot,
    Factorial,
    /// `a!/b!`, cancelled without working out either.
    FactorialRatio,
    Sum,
    /// The logarithm of how many terms a sum has.
    SumLength,
    /// An operation on the variable of a sum.
    SummandStep,
}

impl Feature {
    pub fn weight(self) -> f64 {
        match self {
            // Fitted by the test `fit_to_human_times`.
            Self::Question => -4.26,
            Self::Openings => 2.34,
            Self::GivenSize => -1.67,
            Self::HeldSize => 0.66,
            Self::HeldFraction => 2.64,
            Self::HeldOutsideTables => 0.1,
            Self::Neutral => -0.43,
            Self::Counting => -0.97,
            Self::Doubling => -0.81,
            Self::TermSize => 0.4,
            Self::Division => 1.24,
            Self::EndsInProduct => 0.75,
            Self::EndsInSumOfParts => -0.59,
            // Set by judgement.
            Self::LongMultiplication => 0.5,
            Self::HeldNegative => 1.0,
            Self::HeldUnwieldy => 5.0,
            Self::Power => 1.2,
            Self::UnusualExponent => 3.0,
            Self::EndsInLargePower => 0.5,
            Self::SquareRoot => 0.6,
            Self::IndexedRoot => 2.5,
            Self::Factorial => 0.8,
            Self::FactorialRatio => 5.0,
            Self::Sum => 3.0,
            Self::SumLength => 0.7,
            Self::SummandStep => 2.0,
        }
    }
}

/// Is told each feature of something, with its amount.
pub type Note<'a> = &'a mut dyn FnMut(Feature, f64);

/// The weighted total of the features that `describe` notes.
pub fn effort(describe: impl FnOnce(Note)) -> f64 {
    let mut total = 0.0;
    describe(&mut |feature, amount| total += feature.weight() * amount);
    total
}

/// How the effort of a whole question becomes time.
#[derive(Clone, Copy, Debug)]
pub struct TimeScale {
    /// The logarithm of the seconds that it takes to read a question and enter an answer seen at once.
    pub floor: f64,
    pub slope: f64,
}

impl TimeScale {
    pub const FITTED: Self = Self { floor: 1.69, slope: 0.398 };
    /// About two minutes, where the measured times end. Beyond it the scale flattens, by judgement: a straight line
    /// would give days for a long sum.
    const LAST_MEASURED: f64 = 4.8;

    pub fn log_seconds(self, effort: f64) -> f64 {
        let straight = self.floor + self.slope * effort.exp().ln_1p();
        straight.min(Self::LAST_MEASURED) + (straight - Self::LAST_MEASURED).max(0.0).ln_1p()
    }
}
