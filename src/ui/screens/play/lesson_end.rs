//! The end of a lesson: its stars in its landscape, and cards for what was won and what comes tomorrow.

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use crate::formats::Profile;
use crate::ui::Look;
use crate::ui::theme::{CARD_PADDING, GAP, MARGIN, RADIUS, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    announce, columns, paint_animal, paint_card, paint_drawing, paint_landscape, paragraph, take_bottom, take_top,
    within,
};
use crate::view::{EndView, LessonEndView, PrizeCard};

/// Returns the place for the stars.
pub fn show(
    ui: &mut Ui,
    look: Look,
    mut page: Rect,
    view: &EndView,
    end: &LessonEndView,
    profile: Option<&Profile>,
) -> Rect {
    let colours = look.colours;
    let banner_height = 0.36 * page.height();
    let banner = take_top(&mut page, banner_height);
    paint_landscape(ui.painter(), look, banner, &end.landscape);
    let [animal, said, stars] =
        columns(banner.shrink(MARGIN), [Fixed(width::BUTTON), Shares(1.0), Fixed(width::FIELD)]);
    if let Some(profile) = profile {
        paint_animal(ui.painter(), look, animal.center(), 0.85 * animal.height(), profile.picture(), profile.outfit);
    }
    ui.painter().rect_filled(said.union(stars), RADIUS, colours.card.gamma_multiply(0.85));
    let lines = Rect::from_center_size(said.center(), vec2(said.width() - 3.0 * MARGIN, height::FIGURES));
    within(ui, "said", lines, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let ink = if view.stars.is_some() { colours.good.ink } else { colours.text };
        announce(&paragraph(ui, &view.title, Type::Heading, ink));
        if let Some(detail) = &view.detail {
            paragraph(ui, detail, Type::Body, colours.text);
        }
    });
    let step = (page.width() + GAP) / end.cards.len() as f32;
    for (place, own) in (0_u8..).zip(&end.cards) {
        let corner = page.min + vec2(step * f32::from(place), 0.0);
        card(ui, look, Rect::from_min_size(corner, vec2(step - GAP, page.height())), own);
    }
    stars
}

fn card(ui: &mut Ui, look: Look, rect: Rect, card: &PrizeCard) {
    let colours = look.colours;
    paint_card(ui, look, rect);
    if card.is_new {
        ui.painter().rect(
            rect,
            RADIUS + 4.0,
            colours.good.wash,
            Stroke::new(2.0, colours.good.ink),
            StrokeKind::Inside,
        );
    }
    let mut inside = rect.shrink2(CARD_PADDING);
    let said = take_bottom(&mut inside, height::BANNER);
    paint_drawing(ui.painter(), look, inside, &card.drawing);
    within(ui, &card.title, said, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| {
            paragraph(ui, &card.title, Type::Heading, if card.is_new { colours.good.ink } else { colours.text });
            paragraph(ui, &card.detail, Type::Body, colours.muted);
        });
    });
}
