//! Beside the path: Today, the pupil's one measure, and the other ways to learn.

use egui::{Rect, Ui, vec2};

use crate::games::Game;
use crate::practice::TodayPart;
use crate::run::trainings::{PlacementRun, of_part};
use crate::ui::Look;
use crate::ui::screen::{Go, Tab};
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, MEASURE_HEIGHT, Style, cell, columns, measure, paint_card, paint_owl, pressable, take_bottom,
    take_top, thinking, two_lines,
};
use crate::view::{PartView, TodayView};

/// `view` is missing while it is worked out.
pub fn show(ui: &mut Ui, look: Look, mut rect: Rect, view: Option<&TodayView>, game: Game) -> Option<Go> {
    let words = look.words;
    let [facts, place] = columns(take_bottom(&mut rect, KEY_HEIGHT), [Shares(1.0), Shares(1.25)]);
    let standing = take_bottom(&mut rect, MEASURE_HEIGHT + 2.0 * GAP);
    paint_card(ui, look, rect);
    let mut go = None;
    if let Some(view) = view {
        go = parts(ui, look, rect.shrink2(vec2(GAP, CARD_PADDING.y)), view, game);
        if pressable(ui, look, standing, ui.scope_id().with("measure"), &words.today_see_progress(), Style::Plain)
            .0
            .clicked()
        {
            go = Some(Go::tab(Tab::Progress));
        }
        measure(ui, look, standing.shrink2(vec2(CARD_PADDING.x, GAP)), &view.measure);
    } else {
        thinking(ui, look, rect);
    }
    for (name, rect, own) in
        [(words.section_facts(), facts, Go::Facts), (words.course_placement(), place, Go::play(PlacementRun))]
    {
        if Button::new(name).show_at(ui, look, rect).clicked() {
            go = Some(own);
        }
    }
    go
}

fn parts(ui: &mut Ui, look: Look, mut rect: Rect, view: &TodayView, game: Game) -> Option<Go> {
    let foot = take_bottom(&mut rect, height::TWO_LINES).shrink2(vec2(GAP, 0.0));
    let mut go =
        Button::primary(view.start.clone()).icon(Icon::Play).large().pressed_at(ui, look, foot).then_some(Go::Today);
    let [owl, title] = columns(take_top(&mut rect, height::TITLE), [Fixed(width::ROW_NUMBER), Shares(1.0)]);
    paint_owl(ui.painter(), look, owl.center(), height::TITLE + GAP);
    cell(ui, title, &view.title, Type::Heading, look.colours.text);
    let step = (rect.height() / view.parts.len().max(1) as f32).min(height::LARGE_KEY);
    let next = view.parts.iter().position(|part| !part.is_done);
    for (index, part) in view.parts.iter().enumerate() {
        let row = Rect::from_min_size(rect.min + vec2(0.0, step * index as f32), vec2(rect.width(), step));
        if part_row(ui, look, row, part, next == Some(index)) {
            go = Some(Go::Play(of_part(&part.part, game)));
        }
    }
    go
}

fn part_row(ui: &mut Ui, look: Look, rect: Rect, part: &PartView, is_next: bool) -> bool {
    let colours = look.colours;
    let is_pressed = part.is_open()
        && pressable(ui, look, rect, ui.scope_id().with(("today", &part.name)), &part.name, Style::Quiet).0.clicked();
    let [badge, said] = columns(rect, [Fixed(width::ROW_NUMBER), Shares(1.0)]);
    let icon = match part.part {
        _ if part.is_done => Icon::Tick,
        TodayPart::Retest(..) => Icon::Redo,
        TodayPart::Facts(_) => Icon::Bulb,
        TodayPart::Lesson(_) => Icon::Flag,
        TodayPart::Mock(_) => Icon::Podium,
        TodayPart::Cure(_) => Icon::Pencil,
        TodayPart::Mix(_) => Icon::Dice,
        TodayPart::Daily => Icon::Sun,
    };
    let (fill, ink) = match (part.is_done, is_next) {
        (true, _) => (colours.good.wash, colours.good.ink),
        (false, true) => (colours.accent.ink, colours.on_ink),
        (false, false) => (colours.accent.wash, colours.accent.ink),
    };
    ui.painter().circle_filled(badge.center(), icon_size::BODY, fill);
    icon.paint(ui.painter(), badge.center(), icon_size::BODY, ink);
    two_lines(
        ui,
        look,
        Rect::from_center_size(said.center(), vec2(said.width(), height::TWO_LINES)),
        &part.name,
        &part.reason,
    );
    is_pressed
}
