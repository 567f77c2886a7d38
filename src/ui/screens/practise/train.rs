//! The ways to train: the mock contest, the sprint and the short drills.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use crate::games::Game;
use crate::run::trainings::{Emblem, OFFERS, drills};
use crate::ui::Look;
use crate::ui::outlook::OutlookDigest;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size};
use crate::ui::widgets::Width::Shares;
use crate::ui::widgets::{Button, Icon, Style, cell, columns, paint_card, pressable, take_bottom, take_top};

const DRILLS_HEIGHT: f32 = 2.0 * CARD_PADDING.y + height::LINE + 3.0 * (KEY_HEIGHT + GAP);

#[derive(Default)]
pub struct Train {
    outlook: OutlookDigest,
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
        let outlook = snapshot.and_then(|snapshot| self.outlook.get(ui, look, snapshot, game));
        let foot = take_bottom(&mut rect, DRILLS_HEIGHT);
        let height = (rect.height() + GAP) / OFFERS.len() as f32 - GAP;
        let mut go = None;
        for offer in OFFERS {
            let icon = match offer.emblem {
                Emblem::Clock => Icon::Clock,
                Emblem::Podium => Icon::Podium,
            };
            let names = [(offer.title)(words), (offer.detail)(words)];
            let status = outlook.and_then(|outlook| (offer.status)(outlook, words));
            if way_card(ui, look, take_top(&mut rect, height), icon, names, status) {
                go = Some(Go::Play((offer.start)()));
            }
        }
        drills_card(ui, look, foot, game).or(go)
    }
}

fn drills_card(ui: &mut Ui, look: Look, rect: Rect, game: Game) -> Option<Go> {
    paint_card(ui, look, rect);
    let mut inside = rect.shrink2(CARD_PADDING);
    cell(ui, take_top(&mut inside, height::LINE), look.words.drills_title(), Type::Strong, look.colours.text);
    let all = drills(game, look.words);
    let rows = all.len().div_ceil(2);
    let height = (inside.height() + GAP) / rows as f32 - GAP;
    let places = (0..rows).flat_map(|_| columns(take_top(&mut inside, height), [Shares(1.0); 2]));
    let mut go = None;
    for (([name, detail], drill), place) in all.into_iter().zip(places) {
        if Button::new(name).style(Style::Soft).show_at(ui, look, place).on_hover_text(detail).clicked() {
            go = Some(Go::Play(drill));
        }
    }
    go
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
