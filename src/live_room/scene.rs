//! What the stage means for the devices.

use std::time::Duration;

use crate::classroom::{Overlay, Room, StagePhase};
use crate::practice::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// Before a question, and during its draw.
    Waiting,
    Paused,
    Open {
        place: u16,
        dial: Option<Dial>,
    },
    /// The bell has rung, and keys that were pressed before it are still arriving.
    Collecting,
    Over {
        place: u16,
    },
    OwnPace,
    Standings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Running { deadline: Moment },
    Standing { left: Duration },
}

impl Scene {
    pub fn of(room: &Room) -> Self {
        let stage = room.stage();
        let place = room.stage().place;
        let open = |dial| Self::Open { place, dial };
        match stage.phase {
            _ if room.collecting().is_some() => Self::Collecting,
            _ if matches!(stage.overlay, Some(Overlay::Standings { .. })) => Self::Standings,
            // The podium is revealed place by place, and no device should tell it first.
            _ if matches!(stage.overlay, Some(Overlay::Podium { .. })) => Self::Waiting,
            StagePhase::Ready | StagePhase::Waiting | StagePhase::Drawing { .. } => Self::Waiting,
            StagePhase::Running { .. } if room.contest().is_handed_out() => Self::OwnPace,
            StagePhase::Running { deadline } => open(deadline.map(|deadline| Dial::Running { deadline })),
            StagePhase::Paused { left } if stage.is_frozen => open(left.map(|left| Dial::Standing { left })),
            StagePhase::Called { left, .. } => open(left.map(|left| Dial::Standing { left })),
            StagePhase::Paused { .. } => Self::Paused,
            StagePhase::Over { .. } => Self::Over { place },
        }
    }
}
