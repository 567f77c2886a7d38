//! The board of a puzzle: the goal, the tiles, the keypad, and the path and hints at the side.

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use super::Action;
use crate::coach::Rung;
use crate::editor::Symbol;
use crate::games::Operator;
use crate::practice::{Advice, Gesture, PickedSign, SplitRound};
use crate::rules::board::{BoardTile, Move};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, TileTable, Touch, cell, centred, columns, figure, key_face, paint_card, paragraph, path_label,
    pressable, question_row, take_bottom, take_top, tinted, within,
};

pub struct Brief {
    /// Once it is known.
    pub par: Option<usize>,
    /// What a campaign puzzle teaches.
    pub tip: Option<String>,
}

pub fn show(
    ui: &mut Ui,
    look: Look,
    round: &SplitRound,
    table: &mut TileTable<BoardTile>,
    Brief { par, tip }: Brief,
) -> Option<Action> {
    let (words, colours, page) = (look.words, look.colours, ui.available_rect_before_wrap());
    let [mut main, _, side] = columns(page, [Shares(1.0), Fixed(0.0), Fixed((0.28 * page.width()).max(width::FIELD))]);
    let [question, count] = columns(take_top(&mut main, height::QUESTION), [Shares(1.0), Fixed(width::BUTTON)]);
    question_row(ui, look, question, round.question(), |_| 1.0);
    let (made, wanted) = count.split_top_bottom_at_fraction(0.58);
    figure(ui, made, words.split_calculations(round.path().calculations()), Type::Heading, colours.text);
    figure(ui, wanted, par.map_or_else(|| words.thinking(), |par| words.split_par(par)), Type::Body, colours.muted);
    let pressed = keypad(ui, look, take_bottom(&mut main, height::LARGE_KEY), round);

    paint_card(ui, look, main);
    let mut inside = main.shrink(GAP);
    let offers = round.picking().offers();
    let chosen = match offers.is_empty() {
        true => {
            prompt(ui, look, take_bottom(&mut inside, height::TWO_LINES), round, tip);
            None
        }
        false => chooser(ui, look, &mut inside, &offers),
    };
    let touched =
        table.play(ui, look, inside.shrink(GAP), round.path().board().pieces(), |piece| round.picking().means(piece));
    let touched = touched.map(|touch| match touch {
        Touch::RightClick(piece) | Touch::TapAgain(piece @ BoardTile { tile: 10.., .. }) => Gesture::Split(Some(piece)),
        Touch::Tap(piece) | Touch::TapAgain(piece) => Gesture::Tap(piece),
        Touch::Drop { dragged, onto } => Gesture::Drop { dragged, onto },
    });
    panel(ui, look, side, round).or(pressed).or(chosen).or(touched.map(Action::Gesture))
}

/// What has been picked so far, why a move was refused, or what to do.
fn prompt(ui: &mut Ui, look: Look, rect: Rect, round: &SplitRound, tip: Option<String>) {
    let (words, colours, picking) = (look.words, look.colours, round.picking());
    let is_stuck = matches!(round.path().board().pieces(), [only] if only.tile < 10);
    let (message, style, ink) = match (round.refused(), picking.first, picking.sign) {
        (Some(refused), ..) => {
            ui.painter().rect_filled(rect, RADIUS, colours.warning.wash);
            (words.refused(refused), Type::Body, colours.text)
        }
        (_, Some(first), Some(sign)) => {
            (format!("{} {} {}…", first.tile, sign_face(look, sign), picking.typed), Type::Heading, colours.accent.ink)
        }
        _ if !picking.typed.is_empty() => (words.split_typing(&picking.typed), Type::Body, colours.accent.ink),
        _ if is_stuck => (words.split_stuck(), Type::Body, colours.text),
        (_, Some(_), None) => (words.split_picked(), Type::Body, colours.muted),
        _ => (
            tip.filter(|_| round.path().place() == 0).unwrap_or_else(|| words.split_prompt()),
            Type::Body,
            colours.muted,
        ),
    };
    let lines = ui.painter().layout(message.clone(), style.font(), ink, rect.width() - 2.0 * MARGIN).rows.len();
    centred(ui, rect, 1.45 * style.font().size * lines as f32, |ui| paragraph(ui, message, style, ink));
}

fn sign_face(look: Look, sign: PickedSign) -> String {
    if let PickedSign::Calculation(op) = sign { op.sign().to_string() } else { look.words.tile_join() }
}

/// The legal moves of two tiles, each with its result. It takes its room from the foot of `inside`.
fn chooser(ui: &mut Ui, look: Look, inside: &mut Rect, offers: &[Move]) -> Option<Action> {
    let buttons = offers.iter().enumerate().map(|(index, step)| {
        let button = Button::new(look.words.split_move(*step)).style(if step.is_calculation() {
            Style::Soft
        } else {
            Style::Plain
        });
        let command = Command::ChooseMove(index);
        if command.first_key().is_some() { button.command(command) } else { button }
    });
    let buttons: Vec<_> = buttons.collect();
    let widest = buttons.iter().map(|button| button.width(ui)).fold(1.0, f32::max);
    let across = ((inside.width() / widest) as usize).clamp(1, 3);
    let rows = offers.len().div_ceil(across);
    let height = (0.72 * inside.height() / rows as f32).min(KEY_HEIGHT + GAP / 2.0);
    let area = take_bottom(inside, rows as f32 * height);
    let (size, mut chosen) = (vec2(area.width() / across as f32, height), None);
    for (index, button) in buttons.into_iter().enumerate() {
        let place = Rect::from_min_size(area.min + size * vec2((index % across) as f32, (index / across) as f32), size);
        if button.show_at(ui, look, place.shrink(GAP / 4.0)).clicked() {
            chosen = Some(Action::Gesture(Gesture::Choose(index)));
        }
    }
    chosen
}

fn keypad(ui: &mut Ui, look: Look, rect: Rect, round: &SplitRound) -> Option<Action> {
    let (words, path, (key, word)) = (look.words, round.path(), (Shares(1.0), Shares(1.9)));
    let [signs @ .., split, _, undo, redo, restart] =
        columns(rect, [key, key, key, key, key, word, word, Fixed(0.0), key, key, key]);
    let mut action = None;
    for (place, sign) in signs.into_iter().zip(PickedSign::ALL) {
        let style = if round.picking().sign == Some(sign) { Style::Selected } else { Style::Plain };
        let response = match sign {
            PickedSign::Join => Button::of(Command::Join, look).style(style).show_at(ui, look, place),
            PickedSign::Calculation(op) => {
                let name = words.operator(Operator::Binary(op));
                let (response, ink) = pressable(ui, look, place, ui.scope_id().with(op), &name, style);
                key_face(ui, look, place.shrink(GAP / 2.0), Symbol::Binary(op), maths::HEADING, ink);
                response
            }
        };
        action = action.or(response.clicked().then_some(Action::Gesture(Gesture::Sign(sign))));
    }
    let others = [
        (split, Button::of(Command::Split, look), Action::Gesture(Gesture::Split(None))),
        (
            undo,
            Button::icon_of(Icon::Undo, Command::Undo, look).enabled(path.place() > 0),
            Action::GoTo(path.place().saturating_sub(1)),
        ),
        (
            redo,
            Button::icon_of(Icon::Redo, Command::Redo, look).enabled(!path.is_at_end()),
            Action::GoTo(path.place() + 1),
        ),
        (restart, Button::icon_of(Icon::Rewind, Command::Restart, look).enabled(path.place() > 0), Action::GoTo(0)),
    ];
    for (place, button, own) in others {
        action = action.or(button.show_at(ui, look, place).clicked().then_some(own));
    }
    action
}

fn panel(ui: &mut Ui, look: Look, mut rect: Rect, round: &SplitRound) -> Option<Action> {
    let (words, path) = (look.words, round.path());
    let give_up =
        Button::new(words.play_give_up()).style(Style::Quiet).show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT));
    paint_card(ui, look, rect);
    let mut inside = rect.shrink(GAP);
    let name = match round.advice() {
        Some(Advice::Plan(_, Rung::Step | Rung::Answer)) => words.split_whole_plan(),
        Some(Advice::Plan(..)) => words.hints_next(),
        _ => words.hints_first(),
    };
    let hint = Button::new(name).keyed("hint").icon(Icon::Bulb).command(Command::Hint).style(Style::Soft);
    let mut action = hint
        .show_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT))
        .clicked()
        .then_some(Action::Command(Command::Hint));
    if let Some(advice) = round.advice() {
        action = within(ui, "advice", take_bottom(&mut inside, height::SMALL_CARD), |ui| {
            show_advice(ui, look, round, advice)
        })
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
    action.or(give_up.clicked().then_some(Action::GiveUp))
}

fn show_advice(ui: &mut Ui, look: Look, round: &SplitRound, advice: &Advice) -> Option<Action> {
    let (words, colours, goal) = (look.words, look.colours, round.question().goal().to_string());
    let (tint, message) = match advice {
        Advice::Lost { .. } => (colours.bad, words.split_lost(goal)),
        Advice::Plan(plan, rung) => {
            let calculation = plan.first_calculation();
            let message = match (rung, calculation) {
                (Rung::Reach, None) => words.split_hint_free(),
                (Rung::Reach, _) => words.split_hint_reach(plan.par()),
                (Rung::Idea, Some(calculation)) => words.next_idea(calculation),
                _ => words.split_hint_step(
                    calculation
                        .map(Move::Calculation)
                        .or(plan.moves().next())
                        .map(|step| words.split_move(step))
                        .unwrap_or_default(),
                ),
            };
            (colours.accent, message)
        }
    };
    let mut action = None;
    ui.with_layout(egui::Layout::bottom_up(Align::Min), |ui| {
        if let Advice::Lost { undo } = advice {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
            let is_pressed =
                Button::new(words.split_undo_steps(*undo)).icon(Icon::Undo).show_at(ui, look, place).clicked();
            action = is_pressed.then(|| Action::GoTo(round.path().place() - undo));
        }
        tinted(ui, tint, |ui| drop(paragraph(ui, message, Type::Body, tint.ink)));
    });
    action
}
