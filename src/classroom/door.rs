//! Who may answer from a device: the live room's door and its seats. This is a stored format: see `docs/storage.md`.

use std::fmt;

use jiff::civil::Date;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Contest, Entrant, EntrantId, MAX_ENTRANTS, NameError};
use crate::expr::characters::plain_text;

/// A guest's name must fit the stage.
pub const MAX_GUEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub state: DoorState,
    pub code: RoomCode,
    /// Devices look for the room here after a crash.
    pub port: u16,
    /// The code and the seats last for this day.
    pub day: Date,
    pub takes_guests: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoorState {
    Open,
    /// Only those who have a seat get in.
    Locked,
    /// Nothing listens.
    Closed,
}

/// Six digits, of which the first is not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RoomCode(u32);

/// The secret by which a device proves whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatToken(String);

/// Who a device says that it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Listed(EntrantId),
    Guest(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRefusal {
    Locked,
    Taken,
    NotListed,
    Full,
    Name(NameError),
}

/// Whom a claim would seat.
pub(super) enum Claimant {
    Known(EntrantId),
    New(Entrant),
}

impl RoomCode {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random_range(100_000..1_000_000))
    }

    /// In any digits, with or without spaces and dashes.
    pub fn is_typed_as(self, text: &str) -> bool {
        plain_text(text).replace([' ', '-'], "") == self.to_string()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl SeatToken {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(format!("{:032x}", rng.random::<u128>()))
    }
}

impl Contest {
    /// `None` unless the live room is running.
    pub fn open_door(&self) -> Option<Door> {
        self.door.filter(|door| door.state != DoorState::Closed)
    }

    /// Those who have a device.
    pub fn seated(&self) -> impl Iterator<Item = (EntrantId, &SeatToken)> {
        self.seats.iter().filter(|(id, _)| self.entrants().contains_key(id)).map(|(id, token)| (*id, token))
    }

    pub fn has_seat(&self, entrant: EntrantId) -> bool {
        self.seats.contains_key(&entrant)
    }

    /// Whether the entrant had no device at a question's bell. Work at the pupils' own pace goes by the present seats.
    pub fn was_on_paper(&self, place: u16, entrant: EntrantId) -> bool {
        match self.plan().answering.is_at_own_pace() {
            true => !self.has_seat(entrant),
            false => self.asked(place).is_none_or(|asked| !asked.on_devices.contains(&entrant)),
        }
    }

    pub fn seat_refusal(&self, claim: &Claim) -> Option<SeatRefusal> {
        self.claimant(claim).err()
    }

    /// A typed name that is on the list stands for that entrant.
    pub(super) fn claimant(&self, claim: &Claim) -> Result<Claimant, SeatRefusal> {
        let door = self.door.filter(|door| door.state == DoorState::Open).ok_or(SeatRefusal::Locked)?;
        let name = match claim {
            Claim::Listed(id) if !self.entrants().contains_key(id) => return Err(SeatRefusal::NotListed),
            Claim::Listed(id) if self.has_seat(*id) => return Err(SeatRefusal::Taken),
            Claim::Listed(id) => return Ok(Claimant::Known(*id)),
            Claim::Guest(name) => name,
        };
        let guest = Entrant::new(name, "").map_err(SeatRefusal::Name)?;
        let typed = guest.identity().0.to_lowercase();
        let namesakes = self.entrants().iter().filter(|(_, known)| known.identity().0.to_lowercase() == typed);
        match namesakes.map(|(id, _)| *id).min_by_key(|id| self.has_seat(*id)) {
            Some(id) => self.claimant(&Claim::Listed(id)),
            None if !door.takes_guests => Err(SeatRefusal::NotListed),
            None if guest.name.chars().count() > MAX_GUEST_NAME => Err(SeatRefusal::Name(NameError::TooLong)),
            None if self.entrants().len() >= MAX_ENTRANTS => Err(SeatRefusal::Full),
            None => Ok(Claimant::New(guest)),
        }
    }
}
