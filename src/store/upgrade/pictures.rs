//! Format 4 kept the school's pictures in a log, as base 64.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::changes::Changes;
use crate::classroom::{PictureId, PictureUse, Pictures, SchoolValue};
use crate::formats::lines::PlainRecord;
use crate::store::log::Log;
use crate::store::pictures::id_of;
use crate::store::{Home, Problem};

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PicturePart {
    picture: PictureUse,
    part: usize,
    parts: usize,
    base64: String,
}

impl PlainRecord for PicturePart {}

pub struct OldPictures(Log<PicturePart>);

impl OldPictures {
    pub fn new(home: &Home) -> Self {
        Self(Log::new(home, "pictures.ron"))
    }

    /// Adds the changes that the pictures stand for.
    pub fn add_to(&self, changes: &mut Changes<SchoolValue>, problems: &mut Vec<Problem>) {
        let pictures = self.read(problems);
        let values = pictures.iter().map(|(picture, bytes)| SchoolValue::Picture(*picture, Some(id_of(bytes))));
        let mut old = Changes::default();
        old.set_unstamped(values.collect());
        changes.merge(&old);
    }

    pub fn get(&self, id: PictureId) -> Option<Arc<Vec<u8>>> {
        self.read(&mut Vec::new()).into_values().find(|bytes| id_of(bytes) == id)
    }

    /// One that lacks a part is left out.
    fn read(&self, problems: &mut Vec<Problem>) -> Pictures {
        let parts = self.0.read(problems);
        let whole = |picture| {
            let own: Vec<_> = parts.iter().filter(|part| part.picture == picture).collect();
            let bytes = (0..own.first()?.parts)
                .map(|number| STANDARD.decode(&own.iter().find(|own| own.part == number)?.base64).ok());
            Some((picture, bytes.collect::<Option<Vec<_>>>()?.concat().into()))
        };
        [PictureUse::Logo, PictureUse::Background].into_iter().filter_map(whole).collect()
    }

    pub fn repair(&self) -> Vec<Problem> {
        self.0.repair()
    }
}
