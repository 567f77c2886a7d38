//! What every screen is to the shell.

use egui::Ui;
use rand::rngs::StdRng;

use super::devices::{Monitors, Sound};
use super::lock::TeacherLock;
use super::records::Records;
use super::{Look, Outside};
use crate::classroom::{ContestId, ContestPlan, Entrant};
use crate::coach::Filter;
use crate::formats::{Settings, Sounds};
use crate::homework::Homework;
use crate::practice::{Absence, Moment, PastMock};
use crate::rules::Question;
use crate::run::Training;

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go>;

    fn chrome(&self) -> Chrome {
        Chrome::Tabs
    }

    /// Whether a larger window shows more of it, and does not make it larger.
    fn is_a_workspace(&self) -> bool {
        false
    }

    /// For [`Chrome::OwnHeader`].
    fn header(&mut self, _: &mut Ui, _: Look, _: &mut Shared) -> Option<Go> {
        None
    }

    fn hear(&mut self, _: &News, _: &mut Shared) {}

    /// Whether it would wait for ever after work has failed. The shell then leaves it.
    fn waits_for_work(&self) -> bool {
        true
    }
}

/// What all screens use.
pub struct Shared {
    pub settings: Settings,
    pub records: Records,
    pub monitors: Monitors,
    pub lock: TeacherLock,
    pub outside: Outside,
    pub rng: StdRng,
}

impl Shared {
    pub fn play(&self, sound: Sound) {
        if self.settings.sounds == Sounds::On {
            self.outside.devices.play(sound);
        }
    }
}

/// What the shell draws round a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chrome {
    Tabs,
    /// The program's name, without the tabs.
    Name,
    OwnHeader,
    /// The screen has the whole window, whatever the zoom.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Learn,
    Practise,
    Games,
    Progress,
    Teacher,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Learn, Self::Practise, Self::Games, Self::Progress, Self::Teacher];
}

/// Where a screen asks to go. Play, and what follows it, lies over the tab that it was started from.
pub enum Go {
    To(Destination),
    Play(Box<dyn Training>),
    /// Its parts, one after another.
    Today,
    /// One question. A puzzle that leaves nothing to play is watched.
    Question(Question),
    /// The solver's plan for a puzzle.
    Watch(Question),
    /// The rest of a mock contest.
    Resume(PastMock),
    /// The summary of one.
    Reopen(PastMock),
    Homework(Homework),
    Facts,
    Players,
    /// Asks for a backup or a judge's file, and takes it in.
    Restore,
    Back,
    /// Back, and on from there.
    Instead(Box<Go>),
}

/// A tab, or a place in one.
pub enum Destination {
    Tab(Tab),
    History(Filter),
    Profiles,
    /// Projected rounds, with any teams that play them.
    Stage(Box<ContestPlan>, Vec<Entrant>),
    Contest(ContestId),
    /// What a merge has left for the teacher to settle.
    Differences,
    /// A warm-up that starts with this question, and has its room open.
    LiveRoom(Question),
}

impl Destination {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Tab(tab) => *tab,
            Self::History(_) | Self::Profiles => Tab::Progress,
            Self::Stage(..) | Self::Contest(_) | Self::Differences | Self::LiveRoom(_) => Tab::Teacher,
        }
    }
}

impl Go {
    pub fn play(training: impl Training + 'static) -> Self {
        Self::Play(Box::new(training))
    }

    pub fn tab(tab: Tab) -> Self {
        Self::To(Destination::Tab(tab))
    }

    pub fn stage(plan: ContestPlan, teams: Vec<Entrant>) -> Self {
        Self::To(Destination::Stage(plan.into(), teams))
    }
}

/// The first two are for the screen that shows. Every screen hears the others.
pub enum News {
    Shown,
    /// The window has been out of sight until this moment.
    WasAway(Absence, Moment),
    Opened {
        to: Destination,
        from: Tab,
    },
    ProfileChanged,
    BackupRestored,
    WorkFailed,
}
