//! The host, with no client looking.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::*;
use crate::clock::TestClock;
use crate::games::{DrawOptions, Game};
use crate::host::{Host, HostServices};

#[derive(Debug, PartialEq)]
enum Sign {
    Stored(Box<ContestChange>),
    Played(Signal),
    Failed,
    Unlocked,
}

struct Witness(Sender<Sign>);

impl HostServices for Witness {
    fn store(&self, changes: Vec<ContestChange>) {
        for change in changes {
            self.0.send(Sign::Stored(change.into())).unwrap();
        }
    }

    fn confirm(&self, tell: Box<dyn FnOnce(bool) + Send>) {
        tell(true);
    }

    fn play(&self, signal: Signal) {
        self.0.send(Sign::Played(signal)).unwrap();
    }

    fn wake_clients(&self) {}

    fn report_failure(&self) {
        self.0.send(Sign::Failed).unwrap();
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        self.0.send(Sign::Unlocked).ok();
    }
}

fn hosting(plan: ContestPlan) -> (Host, TestClock, Receiver<Sign>) {
    let clock = TestClock::new();
    let (witness, signs) = channel();
    let room = Teacher::new(plan, &["A"]).room;
    (Host::start(room, Box::new(Witness(witness)), clock.clock.clone(), StdRng::seed_from_u64(1)), clock, signs)
}

/// Only a hang takes a minute.
fn await_sign(signs: &Receiver<Sign>, is_wanted: impl Fn(&Sign) -> bool) {
    while !is_wanted(&signs.recv_timeout(Duration::from_secs(60)).unwrap()) {}
}

#[test]
fn it_deals_rings_and_stores_by_itself_and_lets_go_of_the_lock_when_it_ends() {
    let (host, clock, signs) = hosting(ContestPlan::standard(Level::One));
    let before = host.view();
    host.send(Message::Stage(StageAction::Forward));
    await_sign(&signs, |sign| matches!(sign, Sign::Stored(change) if matches!(**change, ContestChange::Asked { .. })));
    clock.pass(34.0);
    await_sign(&signs, |sign| *sign == Sign::Played(Signal::Bell));
    await_sign(&signs, |sign| *sign == Sign::Stored(ContestChange::Rang { place: 0 }.into()));
    assert!(host.view().stage().is_over() && before.stage().phase == StagePhase::Ready);
    assert_eq!(
        [before.contest().day(), host.view().contest().day()],
        [before.contest().header.begun.date(), clock.clock.date().date()]
    );
    assert_ne!(before.contest().day(), host.view().contest().day());
    drop(host);
    assert_eq!(signs.try_recv(), Ok(Sign::Unlocked));
}

#[test]
fn a_question_that_cannot_be_dealt_is_reported_and_the_stage_does_not_wait_for_it() {
    let draw = DrawOptions { largest_target: u16::MAX, ..Default::default() };
    let (host, _, signs) =
        hosting(ContestPlan::projected_game(Game::Sequence, &draw, &Default::default(), Answering::OnPaper));
    host.send(Message::Stage(StageAction::Forward));
    await_sign(&signs, |sign| *sign == Sign::Failed);
    assert!(host.view().has_failed() && host.view().stage().phase != StagePhase::Waiting);
}
