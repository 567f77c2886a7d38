//! Home: the path through the course, and beside it Today.

mod fact_map;
mod facts;
mod resume_offer;
mod sums;
mod today;

use egui::Ui;

use crate::coach::Review;
use crate::course::{Lesson, units};
use crate::homework::OwnHomework;
use crate::run::trainings::LessonRun;
use crate::ui::outlook::OutlookDigest;
use crate::ui::screen::{Go, News, Screen, Shared, Tab};
use crate::ui::theme::{MARGIN, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Style, Tone, TrailChoice, columns, notice_with, thinking, trail};
use crate::ui::{Look, Outside};
use crate::view::{HomeworkView, TodayView, TrailView};
pub use facts::FactsScreen;
use resume_offer::ResumeOffer;

pub struct Learn {
    resume_offer: ResumeOffer,
    outlook: OutlookDigest,
    /// The unit that the pupil has turned to. Without one, that of the next lesson shows.
    turned_to: Option<usize>,
}

impl Learn {
    pub fn new(outside: &Outside) -> Self {
        Self { resume_offer: ResumeOffer::new(outside), outlook: OutlookDigest::default(), turned_to: None }
    }
}

impl Screen for Learn {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Opened { to, .. } if to.tab() == Tab::Teacher => self.resume_offer.withdraw(),
            News::Shown => shared.records.refresh(),
            News::ProfileChanged | News::WorkFailed => {
                self.turned_to = None;
                self.outlook = OutlookDigest::default();
            }
            News::Opened { .. } => self.turned_to = None,
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { records, settings, .. }: &mut Shared) -> Option<Go> {
        let resumed = self.resume_offer.show(ui, look, settings.teacher.is_in_use);
        let resumed = resumed.or(records.snapshot().and_then(|snapshot| offer_homework(ui, look, &snapshot.review)));
        let page = ui.available_rect_before_wrap();
        let Some(snapshot) = records.snapshot() else {
            thinking(ui, look, page);
            return resumed;
        };
        let [left, right] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL + MARGIN)]);
        let game = settings.practice.level.game();
        let outlook = self.outlook.get(ui, look, snapshot, game);
        let view = outlook.map(|outlook| TodayView::of(&outlook.today, &snapshot.progress, look.words));
        // Today comes first for the Tab key too.
        let step = today::show(ui, look, right, view.as_ref(), game);
        let usual = snapshot.progress.next().map_or(units().len().saturating_sub(1), Lesson::unit_index);
        let unit = self.turned_to.unwrap_or(usual);
        let path = TrailView::of_unit(unit, &snapshot.progress, look.words)?;
        match trail(ui, look, left, &path, &snapshot.profile) {
            Some(TrailChoice::Stone(place)) => {
                return units()[unit].lessons.get(place).map(LessonRun::new).map(Go::play);
            }
            Some(TrailChoice::Stage(other)) => self.turned_to = (other != usual).then_some(other),
            None => {}
        }
        step.or(resumed)
    }
}

/// The one that is most pressing. One that is done stays until it is due, since its result may not have been sent.
fn offer_homework(ui: &mut Ui, look: Look, review: &Review) -> Option<Go> {
    let mut all = OwnHomework::listed(review, look.today).into_iter();
    let own = all.find(|own| !own.is_done() || own.homework.due >= look.today.date())?;
    let view = HomeworkView::of(&own, look.today, look.words);
    let message = format!("{}: {} · {}", look.words.homework(), view.title, view.terms);
    let tone = if own.is_done() { Tone::Good } else { Tone::Time };
    let open = Button::new(look.words.contest_open()).style(Style::Soft);
    notice_with(ui, look, tone, &message, |ui| open.show(ui, look).clicked()).then_some(Go::Homework(own.homework))
}
