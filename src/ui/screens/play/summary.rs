//! The end of a run: what was learnt, stars, a medal or a personal best, its review, and each attempt to look into.

use std::time::Duration;

use egui::{Align, Rect, Ui, emath::easing, vec2};

use super::{Choice, lesson_end, review};
use crate::coach::Reviewed;
use crate::debrief::Disclosure;
use crate::run::Run;
use crate::ui::Look;
use crate::ui::records::Records;
use crate::ui::screens::debrief::{AttemptChoice, AttemptView};
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, announce, attempt_list, cell, choices, columns, describe, figure, figures, message_card,
    paint_card, paint_drawing, paint_medal, paint_stars, paragraph, strip, take_bottom, take_top, text, within,
};
use crate::view::{Action, AttemptListing, BestView, Drawing, EndView, StarsView};

const STARS_ARRIVE: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Review,
    Misses,
    All,
}

#[derive(Default)]
pub struct SummaryPage {
    /// The run's, with the stars that the pupil gives them here.
    attempts: Vec<Reviewed>,
    /// Without one, it is the first that the run has.
    section: Option<Section>,
    /// With its place in the list.
    open: Option<(usize, AttemptView)>,
}

impl SummaryPage {
    pub fn shows_an_attempt(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        view: &EndView,
        run: &Run,
        age: Duration,
        records: &mut Records,
    ) -> Option<Choice> {
        if self.attempts.is_empty() {
            self.attempts = run.record().attempts.clone();
        }
        let listed = self.listed(view);
        let opened = match &mut self.open {
            Some((place, attempt)) => {
                let choice = attempt.show(ui, look, records, [*place, listed.len()], |_| {});
                self.attempts[listed[*place]].is_starred = attempt.reviewed.is_starred;
                match choice? {
                    AttemptChoice::Go(go) => return Some(Choice::Go(go)),
                    AttemptChoice::Step(step) => place.checked_add_signed(step),
                    AttemptChoice::Close => None,
                }
            }
            None => {
                let mut page = ui.available_rect_before_wrap();
                let pressed = footer(ui, look, take_bottom(&mut page, KEY_HEIGHT), view);
                if let Some(end) = &view.lesson {
                    let place = lesson_end::show(ui, look, page, view, end, records.snapshot().map(|own| &own.profile));
                    show_stars(ui, look, place, view.stars.as_ref(), age);
                    return pressed.map(Choice::Act);
                }
                match &view.mascot {
                    Some(mascot) => card(ui, look, take_top(&mut page, height::SMALL_CARD), view, mascot, age),
                    None => headline(ui, look, &mut page, view),
                }
                let chosen = self.list(ui, look, page, view);
                if chosen.is_none() || run.is_deaf(look.now) {
                    return pressed.map(Choice::Act);
                }
                chosen
            }
        };
        self.open = opened.and_then(|place| {
            let reviewed = self.attempts[*listed.get(place)?].clone();
            let is_kept_back = view.listing != AttemptListing::Plain && !reviewed.attempt.scores();
            let disclosure = if is_kept_back { Disclosure::WhenAsked } else { Disclosure::Now };
            Some((place, AttemptView::new(ui.ctx(), reviewed, disclosure)))
        });
        ui.ctx().request_repaint();
        None
    }

    /// The places in the run of the attempts that are listed.
    fn listed(&self, view: &EndView) -> Vec<usize> {
        let lists_all = self.section(view) == Section::All;
        (0..self.attempts.len()).filter(|place| lists_all || !self.attempts[*place].attempt.scores()).collect()
    }

    fn section(&self, view: &EndView) -> Section {
        self.section.or(sections(view).first().copied()).unwrap_or(Section::All)
    }

    /// Returns the place in the list of the attempt that was chosen.
    fn list(&mut self, ui: &mut Ui, look: Look, mut page: Rect, view: &EndView) -> Option<usize> {
        let words = look.words;
        if let Some((title, rows)) = &view.bests {
            let side;
            [page, side] = columns(page, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
            bests(ui, look, side, title, rows);
        }
        if let Some(race) = &view.race {
            let side;
            [page, side] = columns(page, [Shares(1.0), Fixed(width::PANEL)]);
            review::race(ui, look, side, race);
        }
        let name = |section| match section {
            Section::Review => (section, words.review_title()),
            Section::Misses => (section, words.verdicts_missed()),
            Section::All => (section, words.mock_all()),
        };
        let names = Vec::from_iter(sections(view).into_iter().map(name));
        let mut section = self.section(view);
        if names.len() > 1 {
            let row = take_top(&mut page, KEY_HEIGHT);
            choices(ui, look, row.with_max_x(row.right().min(row.left() + width::FOUR_CHOICES)), &mut section, &names);
            self.section = Some(section);
        }
        if section == Section::Review {
            review::causes(ui, look, page, &view.causes);
            return None;
        }
        let listed = self.listed(view);
        if listed.is_empty() {
            message_card(ui, look, page, [words.mock_no_misses(), words.mock_no_misses_detail()], 0.0, |_| {});
            return None;
        }
        attempt_list(ui, look, page, listed.len(), None, |place| {
            (&self.attempts[listed[place]], (view.listing != AttemptListing::Plain).then_some(listed[place] + 1))
        })
    }
}

/// A run with no cause to tell opens on its questions.
fn sections(view: &EndView) -> Vec<Section> {
    let review = (!view.causes.is_empty()).then_some(Section::Review);
    let misses = (view.listing == AttemptListing::MissesFirst).then_some(Section::Misses);
    [review, misses, Some(Section::All)].into_iter().flatten().collect()
}

fn footer(ui: &mut Ui, look: Look, rect: Rect, view: &EndView) -> Option<Action> {
    strip(ui, rect, Align::Max, |ui| {
        let mut pressed = None;
        for (place, own) in view.buttons.iter().enumerate() {
            let button = match own.action {
                Action::Back => Button::back(look),
                Action::Next | Action::Cure if place == 0 => Button::primary(own.name.clone()).icon(Icon::Right),
                Action::Next => Button::of_view(own).icon(Icon::Right),
                _ if place == 0 => Button::primary(own.name.clone()),
                Action::Retry => Button::of_view(own).style(Style::Soft),
                _ => Button::of_view(own).icon(Icon::Redo),
            };
            if button.pressed(ui, look) {
                pressed = pressed.or(Some(own.action));
            }
        }
        pressed
    })
}

/// Takes its room off the top of `page`.
fn headline(ui: &mut Ui, look: Look, page: &mut Rect, view: &EndView) {
    let colours = look.colours;
    strip(ui, take_top(page, KEY_HEIGHT), Align::Min, |ui| {
        text(ui, &view.title, Type::Title, colours.text);
        ui.add_space(GAP);
        if let Some(medal) = view.medal {
            let (_, place) = ui.allocate_space(vec2(width::WIDE_BUTTON, KEY_HEIGHT));
            paint_medal(ui, look, place, medal);
        }
        if let Some(honour) = &view.honour {
            text(ui, honour, Type::Heading, colours.good.ink);
        }
        if let Some(remark) = &view.remark {
            text(ui, remark, Type::Body, colours.muted);
        }
    });
    if let Some(detail) = &view.detail {
        cell(ui, take_top(page, height::LINE), detail, Type::Strong, colours.good.ink);
    }
    if !view.figures.is_empty() {
        within(ui, "figures", take_top(page, height::FIGURES), |ui| figures(ui, look, &view.figures));
    }
}

fn card(ui: &mut Ui, look: Look, rect: Rect, view: &EndView, mascot: &Drawing, age: Duration) {
    let colours = look.colours;
    ui.painter().rect_filled(rect, RADIUS + 4.0, colours.good.wash);
    let [picture, said, stars] =
        columns(rect.shrink2(CARD_PADDING), [Fixed(width::SMALL_BUTTON), Shares(1.0), Fixed(width::PANEL)]);
    paint_drawing(ui.painter(), look, picture.shrink(GAP / 2.0), mascot);
    within(ui, "said", said.shrink2(vec2(0.0, CARD_PADDING.y / 2.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        announce(&paragraph(ui, &view.title, Type::Heading, colours.good.ink));
        if let Some(detail) = &view.detail {
            paragraph(ui, detail, Type::Body, colours.text);
        }
        if let Some(remark) = &view.remark {
            text(ui, remark, Type::Body, colours.muted);
        }
    });
    if view.stars.is_some() {
        show_stars(ui, look, stars, view.stars.as_ref(), age);
    }
}

fn show_stars(ui: &Ui, look: Look, rect: Rect, won: Option<&StarsView>, age: Duration) {
    let arrival = look.moved(age.div_duration_f32(STARS_ARRIVE).min(1.0));
    if arrival < 1.0 {
        ui.ctx().request_repaint();
    }
    let size = 1.7 * icon_size::HUGE * (0.3 + 0.7 * easing::back_out(arrival));
    paint_stars(ui, look, rect.center(), size, won.map(|won| won.stars));
    describe(ui, rect, "stars", &won.map_or_else(|| look.words.course_stars(0), |won| won.spoken.clone()));
}

fn bests(ui: &mut Ui, look: Look, rect: Rect, title: &str, rows: &[BestView]) {
    paint_card(ui, look, rect);
    let mut inside = rect.shrink2(vec2(MARGIN, GAP));
    cell(ui, take_top(&mut inside, height::HEADING), title, Type::Strong, look.colours.text);
    for best in rows {
        let row = take_top(&mut inside, height::TITLE);
        if best.is_this_run {
            ui.painter().rect_filled(row.expand2(vec2(GAP, 2.0)), GAP, look.colours.accent.wash);
        }
        cell(ui, row, &best.when, Type::Body, look.colours.muted);
        figure(ui, row, best.scored, Type::Heading, look.colours.text);
    }
}
