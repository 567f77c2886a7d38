//! The ways to train: today's practice, the daily question, the sprint and the mock contest.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use crate::coach::Day;
use crate::games::Game;
use crate::practice::Outlook;
use crate::run::trainings::{Emblem, OFFERS};
use crate::ui::Look;
use crate::ui::digest::Digest;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, MARGIN, Type, height, icon_size};
use crate::ui::widgets::{Icon, Style, cell, pressable, take_top};
use crate::work::task;

#[derive(Default)]
pub struct Train {
    outlook: Digest<(Game, Day), Outlook>,
}

impl Train {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut rect: Rect,
        game: Game,
        snapshot: Option<&Arc<Snapshot>>,
    ) -> Option<Go> {
        let words = look.words;
        let today = look.today;
        let task = |review| task::MakeOutlook { review, game, today };
        let outlook = snapshot.and_then(|snapshot| self.outlook.get(ui.ctx(), &snapshot.review, (game, today), task));
        let height = (rect.height() + GAP) / OFFERS.len() as f32 - GAP;
        let mut go = None;
        for offer in OFFERS {
            let icon = match offer.emblem {
                Emblem::Sun => Icon::Sun,
                Emblem::Star => Icon::Star,
                Emblem::Clock => Icon::Clock,
                Emblem::Podium => Icon::Podium,
            };
            let names = [(offer.title)(words), (offer.detail)(words)];
            let status = outlook.and_then(|outlook| (offer.status)(outlook, words));
            if way_card(ui, look, take_top(&mut rect, height), icon, names, status) {
                go = Some(Go::Play((offer.start)()));
            }
        }
        go
    }
}

/// The whole card is its button.
fn way_card(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    icon: Icon,
    [title, detail]: [String; 2],
    status: Option<String>,
) -> bool {
    let colours = look.colours;
    let (response, _) = pressable(ui, look, rect, ui.scope_id().with(&title), &title, Style::Plain);
    let badge = rect.left_center() + vec2(MARGIN + icon_size::BADGE, 0.0);
    ui.painter().circle_filled(badge, icon_size::BADGE, colours.accent.wash);
    icon.paint(ui.painter(), badge, icon_size::BADGE, colours.accent.ink);
    let words = rect.shrink2(vec2(MARGIN, GAP)).with_min_x(badge.x + MARGIN + icon_size::BADGE);
    let lines = if status.is_some() { 3.0 } else { 2.0 };
    let mut words = words.shrink2(vec2(0.0, (words.height() - lines * height::LINE - GAP).max(0.0) / 2.0));
    cell(ui, take_top(&mut words, height::LINE), title, Type::Heading, colours.text);
    let (first, second) = words.split_top_bottom_at_fraction(1.0 / (lines - 1.0));
    cell(ui, first, detail, Type::Small, colours.muted);
    if let Some(status) = status {
        cell(ui, second, status, Type::Small, colours.accent.ink);
    }
    response.clicked()
}
