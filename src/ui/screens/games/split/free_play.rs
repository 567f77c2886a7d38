//! Endless random puzzles, a puzzle of one's own, and those that were left unfinished.

use egui::{Rect, Ui, vec2};

use crate::classroom::ContestPlan;
use crate::coach::{Review, Source};
use crate::games::Game;
use crate::rules::Question;
use crate::run::trainings::{Campaign, EndlessPuzzles};
use crate::solver::Band;
use crate::solver::split::Puzzle;
use crate::ui::commands::Command;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, ROW_PADDING, Type, height};
use crate::ui::widgets::Width::Shares;
use crate::ui::widgets::{
    Button, Icon, QuestionField, Style, cell, choices, columns, list, paragraph, pressable, question_text, take_bottom,
    take_top, titled, two_lines, within,
};
use crate::ui::{Look, commands};

pub struct FreePlay {
    band: Band,
    own: QuestionField,
}

impl Default for FreePlay {
    fn default() -> Self {
        Self { band: Band::Easy, own: QuestionField::default() }
    }
}

impl FreePlay {
    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, review: Option<&Review>) -> Option<Go> {
        // Read first: a text field gives up the focus on the very Enter that it takes.
        let is_confirmed = commands::is_given(ui, Command::Confirm);
        let [mut left, right] = columns(page, [Shares(1.6), Shares(1.0)]);
        let top = take_top(&mut left, (page.height() - GAP) / 2.0);
        let random = self.random(ui, look, top, is_confirmed);
        let own = self.own(ui, look, left);
        unfinished(ui, look, right, review).or(own).or(random)
    }

    fn random(&mut self, ui: &mut Ui, look: Look, rect: Rect, is_confirmed: bool) -> Option<Go> {
        let words = look.words;
        let mut inside = titled(ui, look, rect, words.free_random());
        let [play, project] = columns(take_bottom(&mut inside, KEY_HEIGHT), [Shares(1.0); 2]);
        choices(
            ui,
            look,
            take_top(&mut inside, KEY_HEIGHT),
            &mut self.band,
            &Band::ALL.map(|band| (band, words.band(Some(band)))),
        );
        cell(ui, inside, words.free_par(crate::solver::split::par_of(self.band)), Type::Body, look.colours.muted);
        let is_played =
            Button::primary(words.home_play()).icon(Icon::Play).show_at(ui, look, play).clicked() || is_confirmed;
        let is_projected = Button::new(words.home_project())
            .icon(Icon::Screen)
            .style(Style::Soft)
            .show_at(ui, look, project)
            .clicked();
        is_played
            .then_some(Go::play(EndlessPuzzles(Game::Split, self.band)))
            .or(is_projected.then(|| Go::stage(ContestPlan::projected_puzzles(Game::Split, self.band), Vec::new())))
    }

    fn own(&mut self, ui: &mut Ui, look: Look, rect: Rect) -> Option<Go> {
        let words = look.words;
        let mut inside = titled(ui, look, rect, words.free_own());
        let [play, watch] = columns(take_bottom(&mut inside, KEY_HEIGHT), [Shares(1.0); 2]);
        let is_entered =
            self.own.show(ui, look, [inside; 2], [words.free_own(), words.free_own_detail()], "3 6 = 2026");
        let is_played =
            Button::new(words.home_own_play()).style(Style::Soft).show_at(ui, look, play).clicked() || is_entered;
        let is_watched = Button::new(words.free_watch()).style(Style::Soft).show_at(ui, look, watch).clicked();
        if !is_played && !is_watched {
            return None;
        }
        let question = self.own.read(|typed| Question::parse(Game::Split, typed))?;
        Some(if is_watched { Go::Watch(question) } else { Go::Question(question) })
    }
}

fn unfinished(ui: &mut Ui, look: Look, mut rect: Rect, review: Option<&Review>) -> Option<Go> {
    let words = look.words;
    let all = review.map(|review| &review.all_unfinished[..]).unwrap_or_default();
    cell(
        ui,
        take_top(&mut rect, height::HEADING).translate(vec2(GAP, 0.0)),
        words.free_unfinished(),
        Type::Heading,
        look.colours.text,
    );
    let mut chosen = None;
    list(ui, look, "unfinished", rect, all.len(), None, |ui, index, row| {
        let puzzle = &all[all.len() - 1 - index];
        if pressable(
            ui,
            look,
            row,
            ui.scope_id().with("resume"),
            &words.free_resume(puzzle.question.to_string()),
            Style::Quiet,
        )
        .0
        .clicked()
        {
            let place = if puzzle.source == Source::Campaign { Puzzle::place_of(&puzzle.question) } else { None };
            chosen =
                Some(place.map_or_else(|| Go::Question(puzzle.question.clone()), |place| Go::play(Campaign(place))));
        }
        let steps = words.playback_steps(crate::rules::read_moves(&puzzle.moves).len());
        two_lines(ui, look, row.shrink2(ROW_PADDING), &question_text(&puzzle.question), &steps);
    });
    if all.is_empty() {
        within(ui, "none", rect.shrink(MARGIN), |ui| {
            paragraph(ui, words.free_none_unfinished(), Type::Body, look.colours.muted)
        });
    }
    chosen
}
