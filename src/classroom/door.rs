//! Who may answer from a device: the live room's door and its seats. This is a stored format: see `docs/storage.md`.

use std::fmt;
use std::net::SocketAddr;

use jiff::civil::Date;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Contest, EntrantId, NameError};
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
    /// Only those get in who have a seat, or whose name was freed.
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
    /// More than one entrant has the typed name.
    Shared,
    OnlyATitle,
    NotListed,
    Full,
    Name(NameError),
}

impl RoomCode {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random_range(100_000..1_000_000))
    }

    /// In any digits, with or without spaces and dashes.
    pub fn is_typed_as(self, text: &str) -> bool {
        Self::unspaced(text) == self.to_string()
    }

    /// Whether the text may be meant as a code, the right one or not.
    pub fn is_meant_by(text: &str) -> bool {
        Self::unspaced(text).bytes().all(|byte| byte.is_ascii_digit())
    }

    fn unspaced(text: &str) -> String {
        plain_text(text).replace([' ', '-'], "")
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

    /// A browser keeps a token only for the address that gave it, so the token names that address.
    pub fn given_at(self, address: SocketAddr) -> Self {
        Self(format!("{}@{address}", self.0))
    }

    pub fn is_from_another_address(&self, other: &Self) -> bool {
        let parts = self.0.split_once('@').zip(other.0.split_once('@'));
        parts.is_some_and(|((_, own), (_, other))| own != other)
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

    pub fn seat(&self, entrant: EntrantId) -> Option<&SeatToken> {
        self.seats.get(&entrant)
    }

    pub fn seated_with(&self, token: &SeatToken) -> Option<EntrantId> {
        self.seated().find(|(_, own)| *own == token).map(|(id, _)| id)
    }

    pub fn has_seat(&self, entrant: EntrantId) -> bool {
        self.seats.contains_key(&entrant)
    }

    /// Whether the entrant had no device at a question's bell. Work at the pupils' own pace goes by the present seats.
    pub fn was_on_paper(&self, place: u16, entrant: EntrantId) -> bool {
        if self.activity().is_at_own_pace() {
            !self.has_seat(entrant)
        } else {
            self.asked(place).is_none_or(|asked| !asked.on_devices.contains(&entrant))
        }
    }
}
