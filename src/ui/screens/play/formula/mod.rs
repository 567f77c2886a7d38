//! The board for formulas: what its keys and clicks do to the round.

mod board;
mod coaching;
mod side_keys;

use egui::{Context, Rect, Ui};

use super::current::{BoardRequest, RoundBoard};
use crate::coach::{Attempt, Timing};
use crate::editor::{Building, CaretMove, Edit, StepTile};
use crate::practice::{Conditions, Event, FormulaDraft, FormulaEvent, FormulaRound, Given, Moment, Run};
use crate::ui::commands::{self, Command, Input, Keys};
use crate::ui::screens::debrief::{Debrief, FormulaDebrief};
use crate::ui::widgets::{AnswerPress, TileTable, choices, place_above_or_below};
use crate::ui::{Look, keyboard};

const EDITING: &[Command] = &[
    Command::Confirm,
    Command::CaretLeft,
    Command::CaretUp,
    Command::CaretDown,
    Command::CaretRight,
    Command::CaretToStart,
    Command::CaretToEnd,
    Command::SelectLeft,
    Command::SelectRight,
    Command::SelectToStart,
    Command::SelectToEnd,
    Command::SelectAll,
    Command::RubOut,
    Command::RubOutNext,
    Command::Clear,
    Command::Undo,
    Command::Redo,
    Command::Copy,
    Command::Cut,
    Command::Paste,
];

/// What the pupil asks of the board.
enum Action {
    Press(AnswerPress),
    GiveUp,
    Stop,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Press(AnswerPress::Command(command))
    }
}

#[derive(Default)]
pub struct FormulaBoard {
    table: TileTable<StepTile>,
}

impl RoundBoard for FormulaBoard {
    type Draft = FormulaDraft;

    fn play(&mut self, ui: &mut Ui, look: Look, round: &mut FormulaRound, run: &Run, _: usize) -> Vec<BoardRequest> {
        let mut requests: Vec<_> = keys(ui, round)
            .into_iter()
            .filter_map(|press| obey(Action::Press(press), round, ui.ctx(), look.now))
            .collect();

        for action in board::show(ui, look, round, &mut self.table, run) {
            requests.extend(obey(action, round, ui.ctx(), look.now));
            ui.ctx().request_repaint();
        }
        requests
    }

    fn header(ui: &mut Ui, look: Look, rect: Rect, round: &mut FormulaRound, before: Building) -> Option<Building> {
        let is_offered = Building::is_a_choice(&round.question().rules()) && round.conditions() == Conditions::Practice;
        if !is_offered || round.exercise().is_some() || round.is_on_paper() || round.is_paused() {
            return None;
        }
        let names =
            [(Building::Steps, look.words.building_steps()), (Building::Formula, look.words.building_formula())];
        let mut chosen = before;
        choices(ui, look, rect, &mut chosen, &names);
        if chosen == before {
            return None;
        }
        round.send(FormulaEvent::Build(chosen), look.now);
        keyboard::drop_focus(ui.ctx());
        Some(chosen)
    }

    fn is_won_by_a_tile(round: &FormulaRound) -> bool {
        round.is_won_on_tiles() && !round.was_ended_by_bell()
    }

    fn debrief(context: &Context, attempt: Attempt, round: &FormulaRound) -> Option<Debrief> {
        let judgement = round.given().and_then(Given::judgement).cloned();
        let mut debrief =
            FormulaDebrief::new(context, attempt, judgement, round.analysis().cloned(), round.known.clone());
        debrief.is_solver_hidden = debrief.attempt.timing == Timing::AtBell && !debrief.attempt.scores();
        debrief.unfinished = Some(round.workings().clone().into_editor()).filter(|editor| !editor.is_empty());
        Some(Debrief::Formula(debrief.into()))
    }
}

/// This frame's keys, in the order they were typed.
fn keys(ui: &Ui, round: &FormulaRound) -> Vec<AnswerPress> {
    // The editor reads these itself.
    commands::offer(ui.ctx(), &commands::writing_commands(&round.question().rules()));
    if round.workings().steps().is_some() {
        commands::offer(ui.ctx(), &[Command::LastResult, Command::EndStep]);
    }
    let mut taken = EDITING.to_vec();
    match round.conditions() {
        Conditions::Practice => taken.extend([Command::Back, Command::Hint]),
        // There Esc is for stopping.
        _ => taken.push(Command::Skip),
    }
    taken.extend(round.may_be_called().then_some(Command::NoSolution));
    let (mut keys, mut presses) = (Keys::new(ui), Vec::new());
    while let Some(input) = keys.next(&taken) {
        match input {
            Input::Command(command) => presses.push(AnswerPress::Command(command)),
            Input::Paste(text) => presses.push(AnswerPress::Edit(Edit::Paste(text))),
            Input::Text(text) => {
                presses.extend(text.chars().map(|character| AnswerPress::Edit(Edit::Type(character))));
                keyboard::drop_focus(ui.ctx());
            }
        }
    }
    presses
}

fn obey(action: Action, round: &mut FormulaRound, context: &Context, now: Moment) -> Option<BoardRequest> {
    let event = match action {
        Action::Stop => return Some(BoardRequest::Stop),
        Action::GiveUp => Event::GiveUp,
        Action::Press(AnswerPress::Edit(edit)) => Event::Draft(FormulaEvent::Edit(edit)),
        Action::Press(AnswerPress::Command(command)) => match command {
            Command::Hint => return Some(BoardRequest::Hint),
            Command::Skip => Event::GiveUp,
            Command::Confirm | Command::Back if round.is_paused() => Event::Resume,
            Command::Back if !round.has_clock() => return Some(BoardRequest::Stop),
            Command::Back => Event::Pause,
            Command::Confirm => Event::Draft(FormulaEvent::HandIn),
            Command::NoSolution => Event::Draft(FormulaEvent::CallNoSolution),
            _ => Event::Draft(FormulaEvent::Edit(edit(command, round, context)?)),
        },
    };
    round.handle(event, now);
    None
}

/// Copying is done here, and is no edit.
fn edit(command: Command, round: &FormulaRound, context: &Context) -> Option<Edit> {
    let (workings, editor) = (round.workings(), round.workings().editor());
    if matches!(command, Command::Copy | Command::Cut) {
        context.copy_text(if workings.steps().is_some() { workings.text() } else { editor.copied_text() });
    }
    Some(match command {
        Command::CaretLeft => Edit::Left(CaretMove::Move),
        Command::CaretRight => Edit::Right(CaretMove::Move),
        Command::CaretUp => Edit::Place(place_above_or_below(editor, -1.0)?, CaretMove::Move),
        Command::CaretDown => Edit::Place(place_above_or_below(editor, 1.0)?, CaretMove::Move),
        Command::CaretToStart => Edit::Place(0, CaretMove::Move),
        Command::CaretToEnd => Edit::Place(usize::MAX, CaretMove::Move),
        Command::SelectLeft => Edit::Left(CaretMove::Select),
        Command::SelectRight => Edit::Right(CaretMove::Select),
        Command::SelectToStart => Edit::Place(0, CaretMove::Select),
        Command::SelectToEnd => Edit::Place(usize::MAX, CaretMove::Select),
        Command::SelectAll => Edit::SelectAll,
        Command::RubOut => Edit::Backspace,
        Command::RubOutNext => Edit::Delete,
        Command::Cut if editor.selection().is_some() => Edit::Backspace,
        Command::Cut | Command::Clear => Edit::Clear,
        Command::Undo => Edit::Undo,
        Command::Redo => Edit::Redo,
        _ => return None,
    })
}
