//! The board: the question and the clock, under them the answer, and under that the keypad.

use egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::{Action, coaching, side_keys};
use crate::coach::{Outcome, Reachability};
use crate::course::NextMove;
use crate::editor::{Edit, Enclosure, StepTile, Symbol};

use crate::i18n::in_prose;
use crate::practice::{ClockStop, Conditions, FormulaRound, Notice, Preview, RoundPhase, Run};
use crate::rules::Verdict;
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    AnswerPress, Button, Icon, Style, TileTable, Tone, answer_field, cell, centred, clock, columns,
    hide_from_screen_readers, keypad, keypad_rows, message_card, notice, paint_card, paragraph, point_at, question_row,
    steps_field, take_bottom, take_top, text, verdict_heading, within,
};

/// The strip at the foot of the answer, for a message or the live value.
const STRIP_HEIGHT: f32 = 44.0;

pub fn show(ui: &mut Ui, look: Look, round: &FormulaRound, table: &mut TileTable<StepTile>, run: &Run) -> Vec<Action> {
    let (words, page) = (look.words, ui.available_rect_before_wrap());
    if let RoundPhase::Paused(stop) = round.phase() {
        return paused(ui, look, page, *stop, round).into_iter().collect();
    }
    let mut main = page;
    let top = take_top(&mut main, (0.2 * page.height()).min(height::SMALL_CARD));
    let [score, question, dial] = columns(top, [Fixed(width::LABEL), Shares(1.0), Fixed(width::LABEL)]);
    let tiles = question_row(ui, look, question, round.question(), |position| round.shown(position, look.now));
    if matches!(round.phase(), RoundPhase::Drawing { .. }) {
        ui.ctx().request_repaint();
    }
    if round.has_clock() {
        let (elapsed, limit) = round.dial(look.now);
        let unchanged_for = clock(ui, look, dial.shrink(GAP / 2.0), elapsed, limit);
        if *round.phase() == RoundPhase::Playing {
            ui.ctx().request_repaint_after(unchanged_for);
        }
    }
    if matches!(round.conditions(), Conditions::Sprint { .. }) {
        side_keys::sprint_score(ui, look, score, run);
    }
    main.min.y += GAP;
    let key_step = (0.102 * page.height()).clamp(KEY_HEIGHT, height::QUESTION) + GAP;
    let keys_height = (keypad_rows(round) as f32 * key_step - GAP).max(height::FIGURES);
    let [side, _, keys] = columns(take_bottom(&mut main, keys_height), [Fixed(width::BUTTON), Fixed(0.0), Shares(1.0)]);
    main.max.y -= GAP / 2.0;
    if coaching::has_something_to_say(round) {
        let bubble;
        [main, bubble] = columns(main, [Shares(1.25), Shares(1.0)]);
        coaching::show(ui, look, bubble, round);
    }
    let mut actions = Vec::from_iter(side_keys::show(ui, look, side, round));
    // Children tap the biggest digits they see. The keypad's tiles are the ones that take the focus.
    for (tile, place) in tiles.into_iter().enumerate().filter(|_| round.takes_typing()) {
        let response = ui.interact(place, ui.scope_id().with(("drawn", tile)), Sense::CLICK);
        hide_from_screen_readers(&response);
        if response.clicked() {
            actions.push(Action::Press(AnswerPress::Edit(Edit::Press(Symbol::Tile(tile)))));
        }
    }
    if round.is_on_paper() {
        let done = Button::primary(words.play_paper_done()).enabled(*round.phase() == RoundPhase::Playing);
        let message = [words.play_paper(), words.play_paper_detail()];
        let is_done = message_card(ui, look, main, message, KEY_HEIGHT, |ui| done.show(ui, look).clicked());
        actions.extend(is_done.then_some(Command::Confirm.into()));
    } else {
        actions.extend(answer_card(ui, look, main, round, table).into_iter().map(Action::Press));
        actions.extend(keypad(ui, look, keys, round).map(Action::Press));
    }

    actions
}

fn paused(ui: &mut Ui, look: Look, page: Rect, stop: ClockStop, round: &FormulaRound) -> Option<Action> {
    let words = look.words;
    let (detail, cost) = match stop {
        _ if round.has_slept() => (words.play_slept(), words.play_sleep_costs()),
        ClockStop::Away => (words.play_away(), words.play_pause_costs()),
        ClockStop::Asked => (words.play_paused_detail(), words.play_pause_costs()),
    };
    message_card(ui, look, page, [words.play_paused(), detail], 3.0 * KEY_HEIGHT, |ui| {
        paragraph(ui, cost, Type::Body, look.colours.text);
        ui.add_space(GAP);
        let resume = Button::primary(words.play_resume()).icon(Icon::Play).show(ui, look).clicked();
        let stop = Button::new(words.play_end_run()).style(Style::Quiet).show(ui, look).clicked();
        resume.then_some(Command::Confirm.into()).or(stop.then_some(Action::Stop))
    })
}

fn answer_card(
    ui: &mut Ui,
    look: Look,
    card: Rect,
    round: &FormulaRound,
    table: &mut TileTable<StepTile>,
) -> Vec<AnswerPress> {
    paint_card(ui, look, card);
    if matches!(round.phase(), RoundPhase::Drawing { .. }) {
        return Vec::new();
    }
    let (words, inside) = (look.words, card.shrink(GAP));
    let workings = round.workings();
    let is_bare_tile = workings.steps().is_some_and(|steps| steps.done().is_empty());
    // Where the digits are always the same, nobody should have to find out alone that the solver has no answer either.
    let unanswered = round.analysis().filter(|_| round.question().game().has_fixed_digits()).and_then(|analysis| {
        Some(Reachability::of(analysis.best().filter(|best| best.distance > 0)?, analysis.coverage()))
    });
    let (message, foul) = match round.notice() {
        Some(Notice::Verdict(verdict))
            if let Some(value) =
                verdict.legal().filter(|legal| !legal.is_exact()).and_then(|legal| legal.short_value()) =>
        {
            (Some((Tone::Near, words.play_not_yet(in_prose(value), round.question().target()))), None)
        }
        Some(Notice::Verdict(verdict)) => {
            let tone = if matches!(verdict, Verdict::Foul(_)) && !round.workings().is_empty() {
                Tone::Bad
            } else {
                Tone::Warning
            };
            (Some((tone, words.verdict(verdict, round.question()))), verdict.span())
        }
        Some(Notice::OffThePath) => (Some((Tone::Time, words.course_follow())), None),
        Some(Notice::Refused(refusal)) => (Some((Tone::Warning, words.refusal(refusal, round.question()))), None),
        None if round.preview().is_some() && !is_bare_tile => (None, None),
        None if unanswered.is_some() => {
            (unanswered.map(|reach| (Tone::Warning, words.reach(reach, round.question()))), None)
        }
        None if round.is_late() => (Some((Tone::Time, words.play_late())), None),
        None => (matches!(round.phase(), RoundPhase::Copying(_)).then(|| (Tone::Time, words.play_copy())), None),
    };
    let strip = inside.with_min_y(inside.bottom() - STRIP_HEIGHT);
    let is_first_help = round.can_hint() && round.guide().is_none() && round.exercise().is_none();
    if is_first_help
        && message.is_none()
        && workings.editor().enclosure().is_none()
        && !workings.editor().is_in_short_slot()
    {
        let left = strip.with_min_x(strip.left() + GAP).with_max_x(strip.center().x + width::WORD);
        cell(ui, left, words.help_costs(), Type::Small, look.colours.muted);
    }
    let (mut field_bottom, mut presses) = (strip.top(), Vec::new());
    let is_leave_next = round.pointed_move() == Some(NextMove::Leave);
    let is_in_short_slot = workings.steps().is_none() && workings.editor().is_in_short_slot();
    if let Some(enclosure) = workings.editor().enclosure()
        && workings.steps().is_none()
        && (message.is_none() || is_leave_next)
        && !is_in_short_slot
        && leave_button(ui, look, strip, &enclosure, is_leave_next)
    {
        presses.push(AnswerPress::Edit(Edit::Leave));
    }
    if let Some((tone, message)) = message.filter(|_| !is_leave_next) {
        // Measured first, so that a message of two lines grows upwards.
        let mut measure = ui.new_child(UiBuilder::new().id_salt("measure").max_rect(inside).invisible());
        notice(&mut measure, look, tone, &message);
        let top = inside.bottom() - measure.min_rect().height();
        within(ui, "notice", inside.with_min_y(top), |ui| notice(ui, look, tone, &message));
        field_bottom = field_bottom.min(top);
    } else if let Some(preview) = round.preview().filter(|_| !is_bare_tile) {
        live_value(ui, look, strip.shrink2(vec2(GAP, 0.0)), preview, round);
    } else if is_in_short_slot {
        centred(ui, strip, height::LINE, |ui| text(ui, words.play_short_slot(), Type::Small, look.colours.muted));
    }

    let field = inside.with_max_y(field_bottom).shrink2(vec2(GAP, 0.0));
    match workings.steps() {
        Some(steps) => presses
            .extend(steps_field(ui, look, field, steps, table, foul, round.pointed_move()).map(AnswerPress::Edit)),
        None => presses.extend(answer_field(ui, look, field, workings.editor(), foul)),
    }
    presses
}

/// Says what the caret is in, and takes it on. Returns whether it was pressed.
fn leave_button(ui: &Ui, look: Look, strip: Rect, enclosure: &Enclosure, is_pointed_at: bool) -> bool {
    let name = look.words.leaving(enclosure);
    let button = Button::new(&name).keyed("leave").style(Style::Soft).command(Command::CaretRight);
    let place = strip.with_max_x(strip.left() + button.width(ui));
    if is_pointed_at {
        point_at(ui, look, place, &name);
    }
    button.show_at(ui, look, place).clicked()
}

fn live_value(ui: &mut Ui, look: Look, rect: Rect, preview: &Preview, round: &FormulaRound) {
    let (words, colours) = (look.words, look.colours);
    let (value, remark, ink) = match preview {
        Preview::Whole(value) => {
            let distance = value.abs_diff(round.question().target().into());
            let (remark, ink) = match round.on_target() {
                None => {
                    let points = round.question().rules().scoring.points(Some(distance)).filter(|points| *points > 0);
                    (words.with_points(verdict_heading(words, Outcome::Close { distance }).1, points), colours.muted)
                }
                Some(Verdict::Legal(_)) => (words.play_on_target(), colours.good.ink),
                Some(verdict) => {
                    let heading = || verdict_heading(words, verdict.into()).1;
                    (words.still_to_use(verdict).unwrap_or_else(heading), colours.muted)
                }
            };
            (format!("= {}", in_prose(value)), remark, ink)
        }
        Preview::Fraction(value) => (format!("= {}", in_prose(value)), words.play_not_whole(), colours.muted),
        Preview::About(value) => (format!("≈ {value}"), words.play_not_whole(), colours.muted),
        Preview::VeryLarge => (String::new(), words.verdict_very_far(), colours.muted),
        Preview::NoValue => (String::new(), words.play_no_value(), colours.muted),
    };
    let remark = if round.workings().formula().is_some() { remark } else { words.sequence_so_far() };
    let ui =
        &mut ui.new_child(UiBuilder::new().id_salt("live").max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    text(ui, remark, Type::Body, ink);
    ui.add_space(GAP / 2.0);
    text(ui, value, Type::Title, if ink == colours.muted { colours.text } else { ink });
}
