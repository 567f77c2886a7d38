//! What a device sends, as JSON. Every message may come twice.

use serde::{Deserialize, Serialize};

use crate::classroom::{Claim, SeatToken};
use crate::i18n::Language;
use crate::view::Action;

/// In bytes.
pub const MAX_MESSAGE: usize = 4_096;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DeviceMessage {
    /// The first on every connection. It is sent again to change the language. A device keeps the tokens of its
    /// last few rooms, since the teacher may go back to one.
    Hello {
        language: Language,
        code: Option<String>,
        tokens: Vec<SeatToken>,
    },
    Join {
        claim: Claim,
    },
    /// The pupil took the wrong name.
    NotMe,
    /// Actions are numbered from 0 for each sheet, and `from` is the number of the first of these. `seen` is the most
    /// that a view has ever said were taken. Those come again only to rebuild a draft that the computer has lost.
    Act {
        sheet: u32,
        from: usize,
        #[serde(default)]
        seen: usize,
        actions: Vec<Action>,
    },
    /// It is answered with the view, so that both sides know that the other is there.
    Ping,
}
