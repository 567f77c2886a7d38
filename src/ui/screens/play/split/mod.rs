//! The board for digit splitting: what its keys and clicks mean to the run.

mod board;

use egui::{Align, Ui};

use crate::expr::BinaryOp;
use crate::expr::characters::plain;
use crate::practice::{Gesture, PickedSign, Picking, SplitEvent};
use crate::rules::board::BoardTile;
use crate::run::RunEvent;
use crate::ui::commands::{self, Command, Input, Keys};
use crate::ui::theme::KEY_HEIGHT;
use crate::ui::widgets::{Button, Playback, TileTable, strip, take_bottom};
use crate::ui::{Look, keyboard};
use crate::view::{Action, PuzzleView};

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
pub enum Press {
    Command(Command),
    Gesture(Gesture),
    GoTo(usize),
    GiveUp,
}

#[derive(Default)]
pub struct SplitBoard {
    table: TileTable<BoardTile>,
    /// The number of the last whole plan that was opened.
    last_plan: Option<usize>,
    /// The last hint, which covers the board while it is open.
    shown_plan: Option<Playback>,
}

impl SplitBoard {
    pub fn show(&mut self, ui: &mut Ui, look: Look, view: &PuzzleView) -> Vec<Press> {
        if let Some((number, plan)) = view.whole_plan
            && self.last_plan.replace(number) != Some(number)
        {
            self.shown_plan = Some(Playback::of_plan(view.path.board().clone(), plan).playing(look.now));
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
        let mut presses = keys(ui);
        presses.extend(board::show(ui, look, view, &mut self.table));
        presses
    }

    /// Returns whether it was open.
    pub fn close_plan(&mut self) -> bool {
        self.shown_plan.take().is_some()
    }
}

/// This frame's keys, in the order they were typed.
fn keys(ui: &Ui) -> Vec<Press> {
    let gesture = |key: char| {
        key.to_digit(10)
            .map(Gesture::Digit)
            .or(BinaryOp::of_sign(key).map(|op| Gesture::Sign(PickedSign::Calculation(op))))
    };
    let mut keys = Keys::new(ui);
    let mut presses = Vec::new();
    while let Some(input) = keys.next(COMMANDS) {
        match input {
            Input::Command(command) => presses.push(Press::Command(command)),
            Input::Text(text) => {
                presses.extend(text.chars().map(plain).filter_map(gesture).map(Press::Gesture));
                keyboard::drop_focus(ui.ctx());
            }
            Input::Paste(_) => {}
        }
    }
    presses
}

pub fn event(press: Press, view: &PuzzleView) -> Option<RunEvent> {
    let place = view.path.place();
    let is_picking = *view.picking != Picking::default();
    Some(RunEvent::Move(match press {
        Press::GiveUp => return Some(RunEvent::Act(Action::GiveUp)),
        Press::Gesture(gesture) => SplitEvent::Gesture(gesture),
        Press::GoTo(place) => SplitEvent::GoTo(place),
        Press::Command(command) => match command {
            Command::Back | Command::TakeBack | Command::Undo if is_picking => SplitEvent::Gesture(Gesture::Cancel),
            Command::Back => return Some(RunEvent::Act(Action::Back)),
            Command::Hint => return Some(RunEvent::Act(Action::Hint)),
            Command::Confirm => SplitEvent::Gesture(Gesture::Confirm),
            Command::Split => SplitEvent::Gesture(Gesture::Split(None)),
            Command::Join => SplitEvent::Gesture(Gesture::Sign(PickedSign::Join)),
            Command::Restart => SplitEvent::GoTo(0),
            Command::TakeBack | Command::Undo => SplitEvent::GoTo(place.saturating_sub(1)),
            Command::Redo => SplitEvent::GoTo(place + 1),
            _ => return None,
        },
    }))
}
