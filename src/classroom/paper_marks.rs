//! One whole paper's marks, as a teacher types them.

use std::collections::BTreeSet;

use super::{EntrantId, Paper};
use crate::expr::characters::plain_text;

/// What bare numbers mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    #[default]
    Misses,
    Hits,
    Total,
}

/// Questions are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperMarks {
    AllBut(BTreeSet<u16>),
    Only(BTreeSet<u16>),
    Whole(Paper),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperSlip {
    Unread(String),
    NoSuchQuestion(u32),
    TooManyPoints(u64),
    NoSuchPaper(u32),
}

/// The longer of two that start alike comes first.
const OPENINGS: [(&str, Listing); 12] = [
    ("all but", Listing::Misses),
    ("all", Listing::Misses),
    ("ถูกหมดยกเว้น", Listing::Misses),
    ("ถูกหมด", Listing::Misses),
    ("ยกเว้น", Listing::Misses),
    ("ผิด", Listing::Misses),
    ("-", Listing::Misses),
    ("only", Listing::Hits),
    ("เฉพาะ", Listing::Hits),
    ("ถูก", Listing::Hits),
    ("+", Listing::Hits),
    ("=", Listing::Total),
];
const ABSENT: [&str; 4] = ["a", "absent", "ข", "ขาด"];
const NOT_HANDED_IN: [&str; 4] = ["n", "not handed in", "ม", "ไม่ส่ง"];
const FILLERS: [&str; 3] = ["and", "และ", "ข้อ"];

/// The paper that a line such as `20: 3 5` names, and the rest of the line.
pub fn named_paper(line: &str) -> Option<(EntrantId, &str)> {
    let (number, rest) = line.split_once([':', '：'])?;
    Some((EntrantId(plain_text(number).trim().parse().ok()?), rest))
}

impl PaperMarks {
    /// What it says of the question at `place`. A total or an absence says nothing.
    pub fn is_right(&self, place: u16) -> Option<bool> {
        match self {
            Self::AllBut(misses) => Some(!misses.contains(&(place + 1))),
            Self::Only(hits) => Some(hits.contains(&(place + 1))),
            Self::Whole(_) => None,
        }
    }

    /// `3 7 12`, `3-5`, `all but 3, 7 and 12`, `only 1 and 4`, `=36` or `a`. A list of `0` is an empty one.
    pub fn read(text: &str, usual: Listing, questions: u16, possible: u64) -> Result<Self, PaperSlip> {
        let text = plain_text(text.trim());
        if ABSENT.contains(&text.as_str()) {
            return Ok(Self::Whole(Paper::Absent));
        }
        if NOT_HANDED_IN.contains(&text.as_str()) {
            return Ok(Self::Whole(Paper::NotHandedIn));
        }
        let opened = OPENINGS.iter().find_map(|(opening, listing)| Some((text.strip_prefix(opening)?, *listing)));
        let (rest, listing) = opened.unwrap_or((&text, usual));
        let number = |word: &str| word.trim().parse::<u32>().map_err(|_| PaperSlip::Unread(word.trim().to_owned()));
        if listing == Listing::Total {
            let points = number(rest)?;
            return if u64::from(points) > possible {
                Err(PaperSlip::TooManyPoints(possible))
            } else {
                Ok(Self::Whole(Paper::Total { points, out_of: possible }))
            };
        }
        let question = |word: &str| {
            number(word).and_then(|own| {
                u16::try_from(own)
                    .ok()
                    .filter(|own| (1..=questions).contains(own))
                    .ok_or(PaperSlip::NoSuchQuestion(own))
            })
        };
        let rest = FILLERS.iter().fold(rest.to_owned(), |rest, filler| rest.replace(filler, " "));
        let mut listed = BTreeSet::new();
        for word in rest.split([' ', ',', ';', '.']).filter(|word| !word.is_empty() && rest.trim() != "0") {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            let first = question(first)?;
            let last = question(last)?;
            listed.extend(first.min(last)..=first.max(last));
        }
        Ok(if listing == Listing::Misses { Self::AllBut(listed) } else { Self::Only(listed) })
    }
}
