//! The limits on connections that have no seat. A seat has one connection, so nobody can crowd the seated out.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::allowance::{Allowance, Rate};
use crate::practice::Moment;

/// With 500 seats, that stays under the 1,024 open files that Linux allows a program.
pub const MAX_STRANGERS: usize = 400;
/// A whole class may come through one router.
pub const MAX_STRANGERS_OF_AN_ADDRESS: usize = 200;
/// Of one address. Each file of the page takes a connection.
const CONNECTIONS: Rate = Rate { burst: 2_000, interval: Duration::from_millis(5) };

/// It counts against the limits until it is dropped.
#[derive(Clone, Default)]
pub struct Pass(Arc<()>);

#[derive(Default)]
pub struct Gate(BTreeMap<IpAddr, (Pass, Allowance)>);

impl Pass {
    /// One copy is the gate's own.
    fn holders(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

impl Gate {
    pub fn admit(&mut self, address: IpAddr, now: Moment) -> Option<Pass> {
        self.0.retain(|_, (pass, allowance)| pass.holders() > 0 || !allowance.is_whole(now));
        let strangers: usize = self.0.values().map(|(pass, _)| pass.holders()).sum();
        let (pass, allowance) = self.0.entry(address).or_default();
        let has_room = strangers < MAX_STRANGERS && pass.holders() < MAX_STRANGERS_OF_AN_ADDRESS;
        (has_room && allowance.take(CONNECTIONS, now)).then(|| pass.clone())
    }
}
