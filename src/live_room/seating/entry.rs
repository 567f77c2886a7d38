//! How a device gets its seat: by a token, or by the code and a name.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{LinkId, LinkStatus, Seating};
use crate::classroom::{Claim, Claimant, EntrantId, FromDevices, SeatRefusal, SeatToken};
use crate::i18n::Words;
use crate::live_room::allowance::{Allowance, Rate};
use crate::live_room::receipt::RoomState;
use crate::live_room::screens;
use crate::live_room::seat::{Seat, SeatId};
use crate::live_room::view::PupilView;
use crate::practice::Moment;

const MAX_TOKENS: usize = 8;
/// For each address.
const WRONG_CODES: Rate = Rate { burst: 5, interval: Duration::from_secs(3) };

#[derive(Default)]
pub struct Guesses {
    allowance: Allowance,
    /// A whole class may come back with yesterday's code, and that is one guess.
    last: String,
}

/// A device that has given the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Newcomer {
    token: SeatToken,
    /// Those that it came with. One counts again if the teacher brings its entrant back.
    earlier_tokens: Vec<SeatToken>,
    /// It waits for the host.
    claim: Option<Claim>,
    refusal: Option<SeatRefusal>,
}

impl Seating {
    pub(super) fn greet(&mut self, id: LinkId, code: Option<String>, mut tokens: Vec<SeatToken>, now: Moment) {
        tokens.truncate(MAX_TOKENS);
        if let Some(seat) = tokens.iter().find_map(|token| self.seat_with(token)) {
            return self.sit(id, seat, now);
        }
        let Some(link) = self.links.get_mut(&id) else { return };
        let Some(code) = code else { return link.send_away(PupilView::Code { problem: None, retry_millis: None }) };
        self.guesses.retain(|_, guesses| !guesses.allowance.is_whole(now));
        let words = Words::plain(link.language);
        let guesses = self.guesses.entry(link.address).or_default();
        let wait = guesses.allowance.wait(WRONG_CODES, now);
        // While an address must wait, even the right code is not looked at. That is what slows a search.
        if !wait.is_zero() {
            link.send_away(PupilView::Code {
                problem: Some(words.join_wait()),
                retry_millis: Some(wait.as_millis() as u64 + 1),
            });
        } else if self.room.contest().open_door().is_some_and(|door| door.code.is_typed_as(&code)) {
            let token = SeatToken::random(&mut rand::rng()).given_at(link.reached);
            link.set(LinkStatus::AtDoor(Newcomer { token, earlier_tokens: tokens, claim: None, refusal: None }));
        } else {
            if std::mem::replace(&mut guesses.last, code) != guesses.last {
                guesses.allowance.take(WRONG_CODES, now);
            }
            link.send_away(PupilView::Code { problem: Some(words.join_wrong_code()), retry_millis: None });
        }
    }

    pub(super) fn names(&self, newcomer: &Newcomer, words: Words, now: Moment) -> PupilView {
        let connected: BTreeSet<_> = self.connected(now).collect();
        let mut free = Vec::new();
        for (id, entrant) in self.room.contest().entrants() {
            if !connected.contains(id) && self.room.is_free_for(*id, &newcomer.token) {
                free.push((*id, entrant.name.clone()));
            }
        }
        screens::names(self.room.contest(), &newcomer.token, free, newcomer.refusal, words)
    }

    fn connected(&self, now: Moment) -> impl Iterator<Item = EntrantId> {
        self.seats.values().filter(move |seat| seat.is_connected(now)).map(|seat| seat.entrant)
    }

    /// No name is taken from a device that is connected, at whatever address.
    fn refusal(&self, claim: &Claim, token: &SeatToken, now: Moment) -> Option<SeatRefusal> {
        match self.room.claimant(claim, token) {
            Ok(Claimant::Known(id)) if self.connected(now).any(|other| other == id) => Some(SeatRefusal::Taken),
            Ok(_) => None,
            Err(refusal) => Some(refusal),
        }
    }

    pub(super) fn claim(&mut self, id: LinkId, claim: Claim, now: Moment) {
        let Some(LinkStatus::AtDoor(mut newcomer)) = self.links.get(&id).map(|link| link.status.clone()) else {
            return;
        };
        if newcomer.claim.is_some() {
            return;
        }
        newcomer.refusal = self.refusal(&claim, &newcomer.token, now);
        if newcomer.refusal.is_none() {
            newcomer.claim = Some(claim.clone());
            self.outbox.push(FromDevices::Seat(claim, newcomer.token.clone()));
        }
        self.set_status(id, LinkStatus::AtDoor(newcomer));
    }

    fn set_status(&mut self, id: LinkId, status: LinkStatus) {
        if let Some(link) = self.links.get_mut(&id) {
            link.set(status);
        }
    }

    fn seat_with(&self, token: &SeatToken) -> Option<SeatId> {
        self.seats.iter().find(|(_, seat)| seat.token == *token).map(|(id, _)| *id)
    }

    /// A seat has one connection, the newest.
    fn sit(&mut self, id: LinkId, seat: SeatId, now: Moment) {
        self.set_status(id, LinkStatus::Seated(seat));
        let Some(seat) = self.seats.get_mut(&seat) else { return };
        if let Some(older) = seat.link.replace(id).and_then(|older| self.links.get_mut(&older)) {
            older.send_away(PupilView::Moved);
        }
        seat.heard = now;
        let state = RoomState { room: &self.room, written: self.written.contest(), is_saved: self.is_saved };
        seat.follow(state, self.scene, now);
    }

    /// Makes the seats those of the contest, and seats the devices whose claims the host has granted.
    pub(super) fn follow_seats(&mut self, now: Moment) {
        self.renew_seats();
        let mut newcomers = Vec::new();
        for (id, link) in &self.links {
            if let LinkStatus::AtDoor(newcomer) = &link.status {
                newcomers.push((*id, newcomer.clone()));
            }
        }
        for (id, newcomer) in newcomers {
            let mut tokens = std::iter::once(&newcomer.token).chain(&newcomer.earlier_tokens);
            if let Some(seat) = tokens.find_map(|token| self.seat_with(token)) {
                self.sit(id, seat, now);
            } else if let Some(claim) = &newcomer.claim
                && let Some(refusal) = self.refusal(claim, &newcomer.token, now)
            {
                self.set_status(id, LinkStatus::AtDoor(Newcomer { claim: None, refusal: Some(refusal), ..newcomer }));
            }
        }
    }

    fn renew_seats(&mut self) {
        let room = self.room.clone();
        let contest = room.contest();
        let mut kept = BTreeSet::new();
        let mut lost = Vec::new();
        for (id, seat) in &mut self.seats {
            if contest.seat(seat.entrant) != Some(&seat.token) || !contest.entrants().contains_key(&seat.entrant) {
                let Some(entrant) = contest.seated_with(&seat.token) else {
                    lost.push(*id);
                    continue;
                };
                seat.entrant = entrant;
            }
            kept.insert(seat.entrant);
        }
        for id in lost {
            let Some(mut seat) = self.seats.remove(&id) else { continue };
            if let Some(link) = seat.link.take().and_then(|link| self.links.get_mut(&link)) {
                // It must show the code again, as anyone does.
                link.send_away(PupilView::Code { problem: None, retry_millis: Some(0) });
            }
            // A pupil who comes back at another address finds their draft.
            if let Some(token) = contest.seat(seat.entrant)
                && token.is_from_another_address(&seat.token)
                && kept.insert(seat.entrant)
            {
                seat.token = token.clone();
                self.seats.insert(id, seat);
            }
        }
        for (entrant, token) in contest.seated().filter(|(entrant, _)| !kept.contains(entrant)) {
            self.next_seat += 1;
            self.seats.insert(SeatId(self.next_seat), Seat::new(entrant, token.clone(), contest));
        }
    }
}
