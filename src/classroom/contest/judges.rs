//! The judges of a contest, and each one's share of the papers.

use serde::{Deserialize, Serialize};

use super::Contest;
use crate::classroom::EntrantId;

/// A judge's place on the panel, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct JudgeId(pub u8);

impl JudgeId {
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];
}

pub struct JudgeShare<'a> {
    pub judge: JudgeId,
    pub name: &'a str,
    pub papers: Vec<EntrantId>,
    /// A judge may mark outside their share, to check another.
    pub marked: Vec<EntrantId>,
}

impl Contest {
    /// The papers are dealt out in runs of numbers, as evenly as can be.
    pub fn shares(&self) -> Vec<JudgeShare<'_>> {
        let all = Vec::from_iter(self.entrants.keys().copied());
        let start = |place: usize| (place * all.len()).div_ceil(self.judges.len());
        let has_marked =
            |judge, id| self.has_marks(id) && self.markers.get(&id).is_some_and(|own| own.contains(&judge));
        let judges = self.judges.iter().enumerate();
        judges
            .map(|(place, (&judge, name))| JudgeShare {
                judge,
                name,
                papers: all[start(place)..start(place + 1)].to_vec(),
                marked: all.iter().copied().filter(|id| has_marked(judge, *id)).collect(),
            })
            .collect()
    }
}
