//! The school's pupils and its pictures on the disk.

use std::sync::Arc;

use super::change_log::ShownLog;
use super::log::Extent;
use super::pictures::{PictureFiles, picture_ids};
use super::{Home, Problem};
use crate::changes::Changes;
use crate::classroom::{PictureUse, PupilId, School, SchoolChange, SchoolRecording, SchoolValue};

pub struct SchoolFiles {
    pub(super) pupils: ShownLog<SchoolValue>,
    pub(super) pictures: PictureFiles,
    /// The school as the disk had it at that extent, whichever window changed it.
    on_disk: Option<(Extent, Arc<School>)>,
}

impl SchoolFiles {
    pub fn new(home: &Home) -> Self {
        Self { pupils: ShownLog::new(home, "school.ron"), pictures: PictureFiles::new(home), on_disk: None }
    }

    /// Reads them afresh, for the window to show.
    pub(super) fn show(&mut self, problems: &mut Vec<Problem>) -> &Changes<SchoolValue> {
        self.pupils.show(problems);
        let seen = self.pupils.seen();
        self.pictures.old.add_to(seen, problems);
        seen
    }

    /// All changes on the disk, of which the window may not have seen some.
    pub(super) fn readable_changes(&self, problems: &mut Vec<Problem>) -> Result<Changes<SchoolValue>, Problem> {
        let mut changes = self.pupils.log.readable_changes(problems)?;
        self.pictures.old.add_to(&mut changes, problems);
        Ok(changes)
    }

    /// With whom other windows have joined or erased.
    pub(super) fn latest(&mut self) -> Arc<School> {
        let extent = self.pupils.log.extent();
        if let Some((_, school)) = self.on_disk.as_ref().filter(|(known, _)| *known == extent) {
            return school.clone();
        }
        match self.pupils.log.readable_changes(&mut Vec::new()) {
            Ok(changes) => self.on_disk.insert((extent, School::of(&changes).into())).1.clone(),
            Err(_) => School::of(self.pupils.seen()).into(),
        }
    }

    /// A pupil whom another window has erased meanwhile stays erased.
    pub fn change(&mut self, mut changes: Vec<SchoolChange>) -> Result<(), Problem> {
        if changes.iter().any(|change| matches!(change, SchoolChange::Kept(..))) {
            let latest = self.latest();
            changes.retain(|change| !matches!(change, SchoolChange::Kept(id, _) if latest.is_erased(*id)));
        }
        let stamper = self.pupils.log.home().stamper.clone();
        let changes = SchoolRecording::record(self.pupils.seen(), changes, &stamper);
        self.pupils.log.add_changes(changes)
    }

    /// Makes each pair one child, who keeps the details of the first.
    pub fn join(&mut self, pairs: &[[PupilId; 2]]) -> Result<(), Problem> {
        let stamper = self.pupils.log.home().stamper.clone();
        self.pupils.log.update(|changes| School::join(changes, pairs, &stamper))
    }

    pub fn part(&mut self, pupil: PupilId) -> Result<(), Problem> {
        let values = self.latest().parting(pupil);
        self.pupils.log.set(values)
    }

    pub(super) fn keep_apart(&mut self, pupils: &[PupilId]) -> Result<(), Problem> {
        self.pupils.log.set(pupils.iter().copied().map(SchoolValue::Apart).collect())
    }

    /// No bytes take the picture away.
    pub fn set_picture(&mut self, picture: PictureUse, bytes: &[u8]) -> Result<(), Problem> {
        self.pictures.old.add_to(self.pupils.seen(), &mut Vec::new());
        let before = picture_ids(self.pupils.seen());
        let id = (!bytes.is_empty()).then(|| self.pictures.keep(bytes.to_vec().into()));
        let written = self.pictures.flush();
        written.and(self.pupils.set(|_| vec![SchoolValue::Picture(picture, id)]))?;
        let in_use = picture_ids(&self.readable_changes(&mut Vec::new())?);
        for id in before.into_iter().filter(|id| !in_use.contains(id)) {
            self.pictures.remove(id);
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> Result<(), Problem> {
        self.pictures.flush().and(self.pupils.log.add([]))
    }

    pub(super) fn repair(&self) -> Vec<Problem> {
        [self.pupils.log.repair(), self.pictures.old.repair()].concat()
    }
}
