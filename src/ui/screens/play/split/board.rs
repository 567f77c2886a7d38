//! The board of a puzzle: the goal, the tiles, the keypad, and the path and hints at the side.

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use super::Press;
use crate::editor::Symbol;
use crate::games::Operator;
use crate::practice::{Gesture, PickedSign};
use crate::rules::board::{BoardTile, Move};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, TileTable, Touch, cell, centred, columns, figure, key_face, paint_card, paragraph, path_label,
    pressable, question_row, take_bottom, take_top, tinted, within,
};
use crate::view::{AdviceView, PromptKind, PuzzleView};

pub fn show(ui: &mut Ui, look: Look, view: &PuzzleView, table: &mut TileTable<BoardTile>) -> Option<Press> {
    let colours = look.colours;
    let page = ui.available_rect_before_wrap();
    let [mut main, _, side] = columns(page, [Shares(1.0), Fixed(0.0), Fixed((0.28 * page.width()).max(width::FIELD))]);
    let [question, count] = columns(take_top(&mut main, height::QUESTION), [Shares(1.0), Fixed(width::BUTTON)]);
    question_row(ui, look, question, view.question, |_| 1.0);
    let (made, wanted) = count.split_top_bottom_at_fraction(0.58);
    figure(ui, made, &view.calculations, Type::Heading, colours.text);
    figure(ui, wanted, &view.par, Type::Body, colours.muted);
    let pressed = keypad(ui, look, take_bottom(&mut main, height::LARGE_KEY), view);

    paint_card(ui, look, main);
    let mut inside = main.shrink(GAP);
    let chosen = if view.offers.is_empty() {
        prompt(ui, look, take_bottom(&mut inside, height::TWO_LINES), &view.prompt);
        None
    } else {
        chooser(ui, look, &mut inside, &view.offers)
    };
    let touched = table.play(ui, look, inside.shrink(GAP), view.path.board().pieces(), height::BANNER, |piece| {
        view.picking.means(piece)
    });
    let touched = touched.map(|touch| match touch {
        Touch::RightClick(piece) | Touch::TapAgain(piece @ BoardTile { tile: 10.., .. }) => Gesture::Split(Some(piece)),
        Touch::Tap(piece) | Touch::TapAgain(piece) => Gesture::Tap(piece),
        Touch::Drop { dragged, onto } => Gesture::Drop { dragged, onto },
    });
    panel(ui, look, side, view).or(pressed).or(chosen).or(touched.map(Press::Gesture))
}

fn prompt(ui: &mut Ui, look: Look, rect: Rect, (kind, message): &(PromptKind, String)) {
    let colours = look.colours;
    if *kind == PromptKind::Refusal {
        ui.painter().rect_filled(rect, RADIUS, colours.warning.wash);
    }
    let (style, ink) = match kind {
        PromptKind::Refusal | PromptKind::Stuck => (Type::Body, colours.text),
        PromptKind::HalfAMove => (Type::Heading, colours.accent.ink),
        PromptKind::Typing => (Type::Body, colours.accent.ink),
        PromptKind::Instruction => (Type::Body, colours.muted),
    };
    let lines = ui.painter().layout(message.clone(), style.font(), ink, rect.width() - 2.0 * MARGIN).rows.len();
    centred(ui, rect, 1.45 * style.font().size * lines as f32, |ui| paragraph(ui, message, style, ink));
}

/// The legal moves of two tiles, each with its result. It takes its room from the foot of `inside`.
fn chooser(ui: &mut Ui, look: Look, inside: &mut Rect, offers: &[(Move, String)]) -> Option<Press> {
    let buttons = offers.iter().enumerate().map(|(index, (step, name))| {
        let button = Button::new(name).style(if step.is_calculation() { Style::Soft } else { Style::Plain });
        let command = Command::ChooseMove(index);
        if command.first_key().is_some() { button.command(command) } else { button }
    });
    let buttons: Vec<_> = buttons.collect();
    let widest = buttons.iter().map(|button| button.width(ui)).fold(1.0, f32::max);
    let across = ((inside.width() / widest) as usize).clamp(1, 3);
    let rows = offers.len().div_ceil(across);
    let height = (0.72 * inside.height() / rows as f32).min(KEY_HEIGHT + GAP / 2.0);
    let area = take_bottom(inside, rows as f32 * height);
    let size = vec2(area.width() / across as f32, height);
    let mut chosen = None;
    for (index, button) in buttons.into_iter().enumerate() {
        let place = Rect::from_min_size(area.min + size * vec2((index % across) as f32, (index / across) as f32), size);
        if button.show_at(ui, look, place.shrink(GAP / 4.0)).clicked() {
            chosen = Some(Press::Gesture(Gesture::Choose(index)));
        }
    }
    chosen
}

fn keypad(ui: &mut Ui, look: Look, rect: Rect, view: &PuzzleView) -> Option<Press> {
    let words = look.words;
    let path = view.path;
    let key = Shares(1.0);
    let word = Shares(1.9);
    let [signs @ .., split, _, undo, redo, restart] =
        columns(rect, [key, key, key, key, key, word, word, Fixed(0.0), key, key, key]);
    let mut action = None;
    for (place, sign) in signs.into_iter().zip(PickedSign::ALL) {
        let style = if view.picking.sign == Some(sign) { Style::Selected } else { Style::Plain };
        let response = match sign {
            PickedSign::Join => Button::of(Command::Join, look).style(style).show_at(ui, look, place),
            PickedSign::Calculation(op) => {
                let name = words.operator(Operator::Binary(op));
                let (response, ink) = pressable(ui, look, place, ui.scope_id().with(op), &name, style);
                key_face(ui, look, place.shrink(GAP / 2.0), Symbol::Binary(op), maths::HEADING, ink);
                response
            }
        };
        action = action.or(response.clicked().then_some(Press::Gesture(Gesture::Sign(sign))));
    }
    let others = [
        (split, Button::of(Command::Split, look), Press::Gesture(Gesture::Split(None))),
        (
            undo,
            Button::icon_of(Icon::Undo, Command::Undo, look).enabled(path.place() > 0),
            Press::GoTo(path.place().saturating_sub(1)),
        ),
        (
            redo,
            Button::icon_of(Icon::Redo, Command::Redo, look).enabled(!path.is_at_end()),
            Press::GoTo(path.place() + 1),
        ),
        (restart, Button::icon_of(Icon::Rewind, Command::Restart, look).enabled(path.place() > 0), Press::GoTo(0)),
    ];
    for (place, button, own) in others {
        action = action.or(button.show_at(ui, look, place).clicked().then_some(own));
    }
    action
}

fn panel(ui: &mut Ui, look: Look, mut rect: Rect, view: &PuzzleView) -> Option<Press> {
    let words = look.words;
    let path = view.path;
    let give_up =
        Button::new(words.play_give_up()).style(Style::Quiet).show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT));
    paint_card(ui, look, rect);
    let mut inside = rect.shrink(GAP);
    let hint = Button::new(&view.hint).keyed("hint").icon(Icon::Bulb).command(Command::Hint).style(Style::Soft);
    let mut action =
        hint.show_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT)).clicked().then_some(Press::Command(Command::Hint));
    if let Some(advice) = &view.advice {
        action = within(ui, "advice", take_bottom(&mut inside, height::SMALL_CARD), |ui| show_advice(ui, look, advice))
            .or(action);
    } else {
        let place = take_bottom(&mut inside, height::TWO_LINES).shrink2(vec2(GAP, 0.0));
        within(ui, "cost", place, |ui| paragraph(ui, words.split_hint_costs(), Type::Small, look.colours.muted));
    }
    let mut inside = inside.shrink2(vec2(GAP, 0.0));
    cell(ui, take_top(&mut inside, height::HEADING), words.split_path(), Type::Strong, look.colours.text);
    within(ui, "path", inside, |ui| {
        ScrollArea::vertical()
            .auto_shrink(false)
            .stick_to_bottom(true)
            .show(ui, |ui| path_label(ui, look, path, 0..=path.place()));
    });
    action.or(give_up.clicked().then_some(Press::GiveUp))
}

fn show_advice(ui: &mut Ui, look: Look, advice: &AdviceView) -> Option<Press> {
    let tint = advice.tone.map_or(look.colours.accent, |tone| tone.tint(look));
    let mut action = None;
    ui.with_layout(egui::Layout::bottom_up(Align::Min), |ui| {
        if let Some((name, back_to)) = &advice.undo {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
            let is_pressed = Button::new(name).icon(Icon::Undo).show_at(ui, look, place).clicked();
            action = is_pressed.then_some(Press::GoTo(*back_to));
        }
        tinted(ui, tint, |ui| drop(paragraph(ui, &advice.text, Type::Body, tint.ink)));
    });
    action
}
