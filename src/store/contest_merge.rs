//! Merges one contest with the same contest from another computer.

use std::fs;

use super::contest_file::{ContestFile, file_name, set_up};
use super::erased_pupils::ErasedPupils;
use super::upgrade::changes_of;
use super::{Problem, ProblemKind};
use crate::changes::{Changes, FieldValue};
use crate::classroom::{ContestValue, Door, DoorState, Header, Recording};

/// What a merge did to one contest.
pub enum Arrived {
    Nothing,
    Contest,
    Changes {
        marks: usize,
    },
    /// One of the two computers had it, and the other had removed it.
    Removed(Box<Header>),
}

/// `None` where the contest is removed, or has no header.
fn listed_header(changes: &Changes<ContestValue>) -> Option<Header> {
    Some(Recording::of(set_up(changes)?.clone(), changes).into_listed()?.header)
}

pub fn with_door_closed(changes: &Changes<ContestValue>) -> Changes<ContestValue> {
    changes.map(|value| match value {
        ContestValue::Door(door) => Some(ContestValue::Door(Door { state: DoorState::Closed, ..*door })),
        _ => Some(value.clone()),
    })
}

impl ContestFile {
    /// `problems` must be empty, and gets those of the other file. It needs no lock: a window
    /// that has the contest open replaces only what it has seen.
    pub(super) fn take_in(
        &mut self,
        other: Option<&Self>,
        erased: &ErasedPupils,
        problems: &mut Vec<Problem>,
    ) -> Result<Arrived, Problem> {
        let text = other.and_then(|other| fs::read_to_string(other.log.path()).ok());
        let is_same = text.is_some() && text == fs::read_to_string(self.log.path()).ok();
        let changed = if is_same { None } else { other };
        let Some(other) = changed else {
            if !erased.is_empty() {
                self.log.update(|own| erased.blank_contest(own))?;
            }
            return Ok(Arrived::Nothing);
        };
        let lines = other.log.readable_lines(problems)?;
        let mut own = self.log.readable_changes(&mut Vec::new())?;
        let known = own.all().len();
        let mut theirs = changes_of(lines);
        let Some(header) = other.header(&theirs, problems) else { return Ok(Arrived::Nothing) };
        if self.id() != Some(header.id) {
            problems.push(ProblemKind::Renamed(file_name(header.id)).at(other.log.path()));
            return Ok(Arrived::Nothing);
        }
        let is_open =
            |value: &ContestValue| matches!(value, ContestValue::Door(door) if door.state != DoorState::Closed);
        let is_as_stored = problems.is_empty() && !theirs.latest().any(is_open);
        if theirs.latest().any(is_open) {
            theirs = with_door_closed(&theirs);
        }
        if set_up(&own).or(set_up(&theirs)).is_none() {
            theirs.set_unstamped(vec![ContestValue::Begun(header.into())]);
        }
        let is_listed_there = listed_header(&theirs).is_some();
        if known == 0 {
            let count = theirs.all().len();
            erased.blank_contest(&mut theirs);
            // A copy of the very lines lets the next merge see at once that nothing is new.
            match text {
                Some(text) if is_as_stored && !theirs.has_blanked() && theirs.all().len() == count => {
                    self.log.add_lines(&format!("{}\n", text.trim_end()))?;
                }
                _ => self.log.store(&theirs, 0)?,
            }
            return Ok(if is_listed_there { Arrived::Contest } else { Arrived::Nothing });
        }
        let is_listed_here = listed_header(&own).is_some();
        let news = own.merge(&theirs);
        erased.blank_contest(&mut own);
        self.log.store(&own, known)?;
        Ok(match listed_header(&own) {
            Some(_) if !is_listed_here => Arrived::Contest,
            Some(_) if news.iter().any(FieldValue::may_clash) => {
                Arrived::Changes { marks: news.iter().filter(|value| value.is_mark()).count() }
            }
            None if is_listed_here || is_listed_there => {
                let header = set_up(&own).map(|header| Recording::of(header.clone(), &own).contest().header.clone());
                header.map_or(Arrived::Nothing, |header| Arrived::Removed(header.into()))
            }
            _ => Arrived::Nothing,
        })
    }
}
