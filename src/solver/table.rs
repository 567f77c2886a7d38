//! Every value that one hand makes, with what it costs.

use rustc_hash::FxHashMap;

use super::cost::Costs;
use super::value::Value;

#[derive(Clone, Copy, Debug)]
pub struct TableEntry {
    pub value: Value,
    pub estimate: f64,
    /// The natural logarithm of the value's size.
    pub log: f64,
    pub costs: Costs,
}

impl TableEntry {
    pub fn new(value: Value, costs: Costs) -> Self {
        let estimate = value.estimate();
        Self { value, estimate, log: estimate.abs().ln(), costs }
    }
}

pub type CostsByValue = FxHashMap<Value, Costs>;

pub struct ValueTable {
    /// Cheapest first.
    entries: Vec<TableEntry>,
    costs: CostsByValue,
    /// A bit for each rounded size. Nearly every look-up misses, and this tells so without exact arithmetic.
    sieve: Vec<u64>,
    sieve_shift: u32,
}

impl ValueTable {
    pub fn new(costs: CostsByValue) -> Self {
        let mut table = Self::list_only(&costs);
        let bits = (costs.len() * 128).next_power_of_two().max(64);
        table.sieve = vec![0; bits / 64];
        table.sieve_shift = u64::BITS - bits.ilog2();
        for entry in &table.entries {
            let bit = sieve_bit(entry.estimate, table.sieve_shift);
            table.sieve[bit / 64] |= 1 << (bit % 64);
        }
        Self { costs, ..table }
    }

    /// A table that is only ever read from end to end, in half the memory.
    pub fn list_only(costs: &CostsByValue) -> Self {
        let mut entries: Vec<_> = costs.iter().map(|(value, costs)| TableEntry::new(*value, *costs)).collect();
        // A total order, so that no answer depends on the layout of a hash map.
        entries.sort_unstable_by_key(|TableEntry { value, costs, .. }| {
            (costs.least(), value.top(), value.bottom(), value.index(), value.is_negative())
        });
        Self { entries, costs: CostsByValue::default(), sieve: Vec::new(), sieve_shift: 0 }
    }

    pub fn entries(&self) -> &[TableEntry] {
        &self.entries
    }

    pub fn costs(&self, value: Value) -> Costs {
        self.costs.get(&value).copied().unwrap_or(Costs::UNREACHABLE)
    }

    /// False only if the table holds nothing of about this size, with either sign.
    #[inline]
    pub fn may_hold(&self, estimate: f64) -> bool {
        let bit = sieve_bit(estimate, self.sieve_shift);
        self.sieve.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }
}

/// Rounds to 20 binary places and hashes. The odd offset keeps simple numbers far from where the rounding jumps.
#[inline]
fn sieve_bit(estimate: f64, shift: u32) -> usize {
    let rounded = (estimate.abs().to_bits() + 0x6A09_E667) >> 32;
    (rounded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> shift) as usize
}
