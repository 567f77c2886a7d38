//! The campaign: a path of puzzles for each idea, and beside it that idea.

use egui::{Rect, Ui, vec2};

use crate::run::trainings::Campaign;
use crate::solver::split::{Chapter, Puzzle, campaign};
use crate::ui::Look;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, TrailChoice, cell, columns, paint_card, paint_owl, paragraph, take_bottom, take_top, trail, within,
};
use crate::view::TrailView;

#[derive(Default)]
pub struct CampaignPage {
    /// The chapter that the pupil has turned to. Without one, that of the next puzzle shows.
    turned_to: Option<usize>,
}

impl CampaignPage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        Snapshot { review, profile, .. }: &Snapshot,
    ) -> Option<Go> {
        let words = look.words;
        let [left, right] = columns(page, [Shares(1.0), Fixed(width::FIELD)]);
        let next = Campaign::next(review).map(|Campaign(place)| place);
        let shown = self.turned_to.unwrap_or(Chapter::holding(next.unwrap_or(usize::MAX)));
        let view = TrailView::of_chapter(shown, next, review, words)?;
        paint_card(ui, look, right);
        let mut inside = right.shrink2(CARD_PADDING);
        let mut chosen = None;
        if let Some((place, (_, puzzle))) = next.and_then(|place| Some((place, Puzzle::at(place)?))) {
            let is_begun = review.unfinished(&puzzle.question).is_some();
            let name = if is_begun { words.campaign_resume(place + 1) } else { words.campaign_play(place + 1) };
            let button = Button::primary(name).icon(Icon::Play);
            chosen = button.pressed_at(ui, look, take_bottom(&mut inside, height::TWO_LINES)).then_some(place);
        }
        if chosen.is_some() {
            self.turned_to = None;
        }
        let (won, most) = view.stages.iter().fold((0, 0), |(won, most), own| (won + own.stars, most + own.most_stars));
        cell(
            ui,
            take_bottom(&mut inside, height::LINE),
            words.campaign_stars(won, most),
            Type::Strong,
            look.colours.muted,
        );
        paint_owl(
            ui.painter(),
            look,
            take_top(&mut inside, height::PICTURE).center() + vec2(0.0, 2.0),
            height::FIGURES,
        );
        let [_, idea] = words.chapter(campaign().get(shown)?.idea);
        within(ui, "idea", inside, |ui| paragraph(ui, idea, Type::Body, look.colours.text));
        match trail(ui, look, left, &view, profile) {
            Some(TrailChoice::Stone(place)) => chosen = Some(Chapter::first_place(shown) + place),
            Some(TrailChoice::Stage(other)) => self.turned_to = Some(other),
            None => {}
        }
        chosen.map(|place| Go::play(Campaign(place)))
    }
}
