//! The things that stars unlock for the profile's animal. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outfit {
    Bow,
    Cap,
    Scarf,
    PartyHat,
    Flower,
    FarmerHat,
    Garland,
    Headphones,
    WizardHat,
    ScholarCap,
}

impl Outfit {
    /// With the stars that each takes. The first comes with the first lessons, and the last before the end of the path.
    pub const ALL: [(Self, usize); 10] = [
        (Self::Bow, 3),
        (Self::Cap, 10),
        (Self::Scarf, 20),
        (Self::PartyHat, 32),
        (Self::Flower, 46),
        (Self::FarmerHat, 64),
        (Self::Garland, 86),
        (Self::Headphones, 112),
        (Self::WizardHat, 144),
        (Self::ScholarCap, 180),
    ];

    /// The last that is unlocked on the way from one count of stars to another.
    pub fn won_between(before: usize, after: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|(_, stars)| (before + 1..=after).contains(stars)).map(|(outfit, _)| outfit)
    }

    /// With the stars that it still lacks.
    pub fn next_after(stars: usize) -> Option<(Self, usize)> {
        Self::ALL.into_iter().find(|(_, needed)| *needed > stars).map(|(outfit, needed)| (outfit, needed - stars))
    }

    /// Of its drawing and of its name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bow => "bow",
            Self::Cap => "cap",
            Self::Scarf => "scarf",
            Self::PartyHat => "party-hat",
            Self::Flower => "flower",
            Self::FarmerHat => "farmer-hat",
            Self::Garland => "garland",
            Self::Headphones => "headphones",
            Self::WizardHat => "wizard-hat",
            Self::ScholarCap => "scholar-cap",
        }
    }
}
