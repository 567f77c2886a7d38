//! The school's pupils and its pictures on the disk. This is a stored format: see `docs/storage.md`.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::Problem;
use super::log::Log;
use crate::classroom::{PictureUse, Pictures, PupilId, School, SchoolChange};

/// So that a part fits one line of a log.
const PART_BYTES: usize = 45_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PicturePart {
    picture: PictureUse,
    part: usize,
    parts: usize,
    base64: String,
}

pub struct SchoolFiles {
    pupils: Log<SchoolChange>,
    pictures: Log<PicturePart>,
}

impl SchoolFiles {
    pub fn new(folder: &Path) -> Self {
        Self {
            pupils: Log::new(folder.to_owned(), "school.ron"),
            pictures: Log::new(folder.to_owned(), "pictures.ron"),
        }
    }

    pub fn school(&self, problems: &mut Vec<Problem>) -> School {
        let mut school = School::default();
        self.pupils.read(problems).into_iter().for_each(|change| drop(school.apply(change)));
        school
    }

    /// One that lacks a part is left out.
    pub fn pictures(&self, problems: &mut Vec<Problem>) -> Pictures {
        let parts = self.pictures.read(problems);
        let whole = |picture| {
            let own: Vec<_> = parts.iter().filter(|part| part.picture == picture).collect();
            let bytes = (0..own.first()?.parts)
                .map(|number| STANDARD.decode(&own.iter().find(|own| own.part == number)?.base64).ok());
            Some((picture, bytes.collect::<Option<Vec<_>>>()?.concat().into()))
        };
        [PictureUse::Logo, PictureUse::Background].into_iter().filter_map(whole).collect()
    }

    pub fn change(&mut self, changes: Vec<SchoolChange>) -> Result<(), Problem> {
        self.pupils.add(changes)
    }

    /// No bytes take the picture away.
    pub fn set_picture(&mut self, picture: PictureUse, bytes: &[u8]) -> Result<(), Problem> {
        self.pictures.rewrite(|part: PicturePart| (part.picture != picture).then_some(part))?;
        let parts = bytes.len().div_ceil(PART_BYTES);
        let chunks = bytes.chunks(PART_BYTES).enumerate();
        self.pictures.add(chunks.map(|(part, bytes)| PicturePart {
            picture,
            part,
            parts,
            base64: STANDARD.encode(bytes),
        }))
    }

    pub(super) fn erase(&mut self, pupil: PupilId, stand_in: &str) -> Result<(), Problem> {
        self.pupils
            .rewrite(|change| (!matches!(change, SchoolChange::Kept(id, _) if id == pupil)).then_some(change))?;
        self.change(vec![SchoolChange::Erased(pupil, stand_in.to_owned())])
    }

    /// Adds the pupils that are missing, and a letterhead or a picture where there is none. Returns how many pupils.
    pub(super) fn restore(&mut self, backup: &Self, problems: &mut Vec<Problem>) -> Result<usize, Problem> {
        let (own, School { pupils, letterhead, erased }) = (self.school(&mut Vec::new()), backup.school(problems));
        let missing = pupils.into_iter().filter(|(id, _)| !own.pupils.contains_key(id) && !own.erased.contains_key(id));
        let mut changes: Vec<_> = missing.map(|(id, pupil)| SchoolChange::Kept(id, pupil)).collect();
        let count = changes.len();
        // Nothing is taken away, so a pupil who is here stays.
        let is_news = |(id, _): &(PupilId, String)| !own.erased.contains_key(id) && !own.pupils.contains_key(id);
        changes.extend(erased.into_iter().filter(is_news).map(|(id, stand_in)| SchoolChange::Erased(id, stand_in)));
        changes.extend(
            (own.letterhead == Default::default() && letterhead != own.letterhead)
                .then_some(SchoolChange::Letterhead(letterhead)),
        );
        let present = self.pictures(&mut Vec::new());
        for (picture, bytes) in
            backup.pictures(problems).into_iter().filter(|(picture, _)| !present.contains_key(picture))
        {
            self.set_picture(picture, &bytes)?;
        }
        self.change(changes).map(|()| count)
    }

    pub(super) fn flush(&mut self) -> Result<(), Problem> {
        self.pupils.add([]).and(self.pictures.add([]))
    }

    pub(super) fn repair(&self) -> Vec<Problem> {
        [self.pupils.repair(), self.pictures.repair()].concat()
    }
}
