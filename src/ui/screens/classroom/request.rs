//! What a page asks of the teacher's side, and what every page is given to work with.

use super::archive_cache::ArchiveCache;
use super::give::{Material, Recipient};
use crate::classroom::{
    Activity, ContestId, ContestPlan, Entrant, EntrantId, GroupId, Listed, PupilId, QuestionSet, Roster,
};
use crate::exchange::{Export, QuestionFile, SheetUse};
use crate::formats::{Profile, Settings};
use crate::ui::Outside;

pub struct Workspace<'a> {
    pub archive: &'a mut ArchiveCache,
    pub outside: &'a Outside,
    pub settings: &'a mut Settings,
    pub profiles: &'a [Profile],
}

pub enum PageRequest {
    WarmUp,
    Quiz(Roster),
    Library,
    /// With any teams.
    Project(ContestPlan, Vec<Entrant>),
    /// The page for giving work, with what is known of it already.
    Prepare(Option<Material>, Option<Recipient>),
    Give(Box<Assignment>),
    SetUp(ContestPlan, Takers),
    /// It starts on the stage if it is a quiz.
    Begin {
        title: String,
        plan: ContestPlan,
        takers: Takers,
    },
    /// With the entrant whose marks to show.
    Open(ContestId, Option<EntrantId>),
    /// By any of its events.
    Meet(ContestId),
    /// Without a meet, only the school's stationery.
    Documents(Option<ContestId>),
    Pupil(PupilId),
    EditPupil(PupilId),
    Differences,
    Pin,
    Restore,
    Export(Box<Export>),
    /// The address of the phone app.
    Site(String),
    Close,
}

/// Who does a piece of work.
#[derive(Clone, Default)]
pub struct Takers {
    pub pupils: Vec<Listed>,
    pub group: Option<GroupId>,
}

pub struct Assignment {
    pub set: QuestionSet,
    pub activity: Activity,
    pub takers: Takers,
}

pub fn exported(set: &QuestionSet, file: QuestionFile, used_for: SheetUse) -> Export {
    let QuestionSet { name, code, questions, answers, .. } = set.clone();
    Export::Questions { title: name, code, questions, answers, file, used_for }
}
