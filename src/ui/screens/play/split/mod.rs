//! The board for digit splitting: what its keys and clicks do to the round.

mod board;

use egui::{Align, Context, Ui};

use super::current::{BoardRequest, RoundBoard};
use crate::coach::{Attempt, Rung};
use crate::expr::BinaryOp;
use crate::expr::characters::plain;
use crate::practice::{Advice, Event, Gesture, Moment, PickedSign, Picking, Run, SplitDraft, SplitEvent, SplitRound};
use crate::rules::board::BoardTile;
use crate::solver::split::SplitPlan;
use crate::ui::commands::{self, Command, Input, Keys};
use crate::ui::screens::debrief::{Debrief, MovesDebrief};
use crate::ui::theme::KEY_HEIGHT;
use crate::ui::widgets::{Button, Playback, TileTable, strip, take_bottom};
use crate::ui::{Look, keyboard};
use board::Brief;

const COMMANDS: &[Command] = &[
    Command::Confirm,
    Command::Back,
    Command::Hint,
    Command::Split,
    Command::Join,
    Command::Restart,
    Command::TakeBack,
    Command::Undo,
    Command::Redo,
];

/// What the pupil asks of the board.
#[derive(Clone, Copy)]
enum Action {
    Command(Command),
    Gesture(Gesture),
    GoTo(usize),
    GiveUp,
}

#[derive(Default)]
pub struct SplitBoard {
    table: TileTable<BoardTile>,
    times_advised: usize,
    /// The last hint, which covers the board while it is open.
    shown_plan: Option<Playback>,
}

impl RoundBoard for SplitBoard {
    type Draft = SplitDraft;

    fn play(&mut self, ui: &mut Ui, look: Look, round: &mut SplitRound, run: &Run, index: usize) -> Vec<BoardRequest> {
        let is_new_hint = std::mem::replace(&mut self.times_advised, round.times_advised()) != round.times_advised();
        if let Some(Advice::Plan(plan, Rung::Answer)) = round.advice()
            && is_new_hint
        {
            self.shown_plan = Some(Playback::of_plan(round.path().board().clone(), plan).playing(look.now));
        }
        if let Some(playback) = &mut self.shown_plan {
            let mut page = ui.available_rect_before_wrap();
            let button = Button::primary(look.words.split_to_board());
            let is_closed = strip(ui, take_bottom(&mut page, KEY_HEIGHT), Align::Max, |ui| button.pressed(ui, look));
            playback.show(ui, look, page);
            if is_closed || commands::is_given(ui, Command::Back) {
                self.shown_plan = None;
                ui.ctx().request_repaint();
            }
            return Vec::new();
        }
        let puzzle = run.puzzle(index);
        let solvers_par = round.analysis().and_then(|analysis| analysis.plan.as_ref()).map(SplitPlan::par);
        let tip = puzzle.map(|(idea, _)| look.words.chapter(idea)).map(|[_, tip]| tip);
        let brief = Brief { par: puzzle.map(|(_, puzzle)| puzzle.par).or(solvers_par), tip };
        let mut actions = keys(ui);
        actions.extend(board::show(ui, look, round, &mut self.table, brief));
        if !actions.is_empty() {
            ui.ctx().request_repaint();
        }
        actions.into_iter().filter_map(|action| obey(action, round, look.now)).collect()
    }

    fn uncover(&mut self) -> bool {
        self.shown_plan.take().is_some()
    }

    fn is_won_by_a_tile(round: &SplitRound) -> bool {
        round.given() == Some(&crate::practice::Given::WinningMoves)
    }

    fn debrief(_: &Context, attempt: Attempt, round: &SplitRound) -> Option<Debrief> {
        Some(Debrief::Moves(MovesDebrief::new(attempt, round.analysis()?.plan.clone()?).into()))
    }
}

/// This frame's keys, in the order they were typed.
fn keys(ui: &Ui) -> Vec<Action> {
    let gesture = |key: char| {
        key.to_digit(10)
            .map(Gesture::Digit)
            .or(BinaryOp::of_sign(key).map(|op| Gesture::Sign(PickedSign::Calculation(op))))
    };
    let (mut keys, mut actions) = (Keys::new(ui), Vec::new());
    while let Some(input) = keys.next(COMMANDS) {
        match input {
            Input::Command(command) => actions.push(Action::Command(command)),
            Input::Text(text) => {
                actions.extend(text.chars().map(plain).filter_map(gesture).map(Action::Gesture));
                keyboard::drop_focus(ui.ctx());
            }
            Input::Paste(_) => {}
        }
    }
    actions
}

fn obey(action: Action, round: &mut SplitRound, now: Moment) -> Option<BoardRequest> {
    let (place, is_picking) = (round.path().place(), *round.picking() != Picking::default());
    let event = match action {
        Action::GiveUp => {
            round.handle(Event::GiveUp, now);
            return None;
        }
        Action::Gesture(gesture) => SplitEvent::Gesture(gesture),
        Action::GoTo(place) => SplitEvent::GoTo(place),
        Action::Command(command) => match command {
            Command::Back | Command::TakeBack | Command::Undo if is_picking => SplitEvent::Gesture(Gesture::Cancel),
            Command::Back => return Some(BoardRequest::Stop),
            Command::Hint => return Some(BoardRequest::Hint),
            Command::Confirm => SplitEvent::Gesture(Gesture::Confirm),
            Command::Split => SplitEvent::Gesture(Gesture::Split(None)),
            Command::Join => SplitEvent::Gesture(Gesture::Sign(PickedSign::Join)),
            Command::Restart => SplitEvent::GoTo(0),
            Command::TakeBack | Command::Undo => SplitEvent::GoTo(place.saturating_sub(1)),
            Command::Redo => SplitEvent::GoTo(place + 1),
            _ => return None,
        },
    };
    round.send(event, now);
    None
}
