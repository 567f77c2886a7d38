//! Every command, with its keys and its name. No other file names a key.

use std::sync::LazyLock;

use egui::Key;

use super::chord::Chord::{self, Bare, Char, Ctrl, CtrlShift, Place, Shift};
use crate::classroom::{Answering, Stage};
use crate::editor::{Symbol, UsualSummand};
use crate::expr::BinaryOp;
use crate::games::Game;
use crate::i18n::Words;

/// A number in a command counts from 0, and its key counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    ShowKeys,
    Confirm,
    Back,
    MoveFocus,
    MoveFocusBeside,
    ZoomIn,
    ZoomOut,
    ZoomBack,
    ScrollUp,
    ScrollDown,
    Tab(usize),
    Level(usize),

    Hint,
    Skip,
    NoSolution,
    CaretLeft,
    CaretUp,
    CaretDown,
    CaretRight,
    CaretToStart,
    CaretToEnd,
    SelectLeft,
    SelectRight,
    SelectToStart,
    SelectToEnd,
    SelectAll,
    RubOut,
    RubOutNext,
    Clear,
    Undo,
    Redo,
    Copy,
    Cut,
    Paste,

    Sign(Symbol),
    NextSlot,
    LastResult,
    EndStep,

    Split,
    Join,
    Restart,
    TakeBack,
    ChooseMove(usize),

    PlayMoves,
    MoveBack,
    MoveOn,
    FirstMove,
    LastMove,

    PreviousAttempt,
    NextAttempt,
    Undelete,
    PreviousUnit,
    NextUnit,

    Forward,
    StepBack,
    PauseClock,
    Freeze,
    Reveal,
    NextQuestion,
    AddTime,
    Ring,
    Redraw,
    TypeQuestion,
    TypeAnswer,
    Standings,
    Invite,
    Mute,
    Contrast,
    FullScreen,

    ClickerForward,
    ClickerBack,
    Blank,
    ShowStage,

    TeamCalls(usize),
    CallIsRight,
    CallIsWrong,
    CallIsNoSolution,

    MarkExact,
    MarkWrong,
    Overrule,
    Unmark,
    RowAbove,
    RowBelow,
    PreviousPage,
    NextPage,
}

#[derive(Clone)]
pub struct CommandRow {
    pub command: Command,
    pub chords: Vec<Chord>,
    name: fn(Words) -> String,
}

pub struct CommandGroup {
    pub title: fn(Words) -> String,
    pub rows: Vec<CommandRow>,
}

/// In the order of the F1 sheet, which joins neighbours of one name. The first group holds for every screen.
#[rustfmt::skip]
pub static TABLE: LazyLock<Vec<CommandGroup>> = LazyLock::new(|| {
    use Command::*;
    vec![
        group(Words::keys_everywhere, [
            row(ShowKeys, &[Bare(Key::F1)], Words::settings_keys),
            row(Confirm, &[Bare(Key::Enter)], Words::keys_main_button),
            row(Back, &[Bare(Key::Escape)], Words::keys_back),
            row(MoveFocus, &[Bare(Key::Tab)], Words::keys_move_focus),
            row(MoveFocusBeside, &[Bare(Key::ArrowLeft), Bare(Key::ArrowUp), Bare(Key::ArrowDown), Bare(Key::ArrowRight)], Words::keys_move_beside),
            row(ZoomIn, &[Ctrl(Key::Plus), Ctrl(Key::Equals)], Words::settings_zoom),
            row(ZoomOut, &[Ctrl(Key::Minus)], Words::settings_zoom),
            row(ZoomBack, &[Ctrl(Key::Num0)], Words::settings_zoom),
            row(ScrollUp, &[Bare(Key::PageUp)], Words::keys_scroll),
            row(ScrollDown, &[Bare(Key::PageDown)], Words::keys_scroll),
            numbered(Tab, 5, Ctrl, Words::keys_tabs),
            numbered(Level, 3, typed, Words::keys_level),
        ]),
        group(Words::keys_round, [
            row(Hint, &[Char('h')], Words::hints_first),
            row(Skip, &[Place(Key::G)], Words::keys_skip),
            row(NoSolution, &[Char('n')], Words::keys_no_solution),
            row(CaretLeft, &[Bare(Key::ArrowLeft)], Words::keys_caret),
            row(CaretUp, &[Bare(Key::ArrowUp)], Words::keys_caret),
            row(CaretDown, &[Bare(Key::ArrowDown)], Words::keys_caret),
            row(CaretRight, &[Bare(Key::ArrowRight)], Words::keys_caret),
            row(CaretToStart, &[Bare(Key::Home)], Words::keys_caret_ends),
            row(CaretToEnd, &[Bare(Key::End)], Words::keys_caret_ends),
            row(SelectLeft, &[Shift(Key::ArrowLeft)], Words::rules_keys_select),
            row(SelectRight, &[Shift(Key::ArrowRight)], Words::rules_keys_select),
            row(SelectToStart, &[Shift(Key::Home)], Words::keys_select_ends),
            row(SelectToEnd, &[Shift(Key::End)], Words::keys_select_ends),
            row(SelectAll, &[Ctrl(Key::A)], Words::key_select_all),
            row(RubOut, &[Bare(Key::Backspace)], Words::key_backspace),
            row(RubOutNext, &[Bare(Key::Delete)], Words::keys_rub_out_next),
            row(Clear, &[Ctrl(Key::Backspace), Ctrl(Key::Delete)], Words::key_clear),
            row(Undo, &[Ctrl(Key::Z)], Words::key_undo),
            row(Redo, &[Ctrl(Key::Y), CtrlShift(Key::Z)], Words::key_redo),
            row(Copy, &[Chord::Copy], Words::key_copy),
            row(Cut, &[Chord::Cut], Words::key_cut),
            row(Paste, &[Chord::Paste], Words::key_paste),
        ]),
        group(Words::keys_signs, [
            signs(),
            row(NextSlot, &[Char(',')], Words::rules_keys_next_slot),
            row(LastResult, &[Char('a')], Words::keys_last_result),
            row(EndStep, &[Char(' ')], Words::keys_end_step),
        ]),
        group(|words| words.game(Game::Split), [
            row(Split, &[Char('s')], Words::split_action),
            row(Join, &[Char('j'), Char('&')], Words::tile_join),
            row(Restart, &[Char('r')], Words::split_restart),
            row(TakeBack, &[Bare(Key::Backspace)], Words::keys_take_back),
            numbered(ChooseMove, 9, typed, Words::keys_choose_move),
        ]),
        group(Words::keys_replay, [
            row(PlayMoves, &[Place(Key::Space)], Words::playback_play),
            row(MoveBack, &[Bare(Key::ArrowLeft)], Words::playback_back),
            row(MoveOn, &[Bare(Key::ArrowRight)], Words::playback_on),
            row(FirstMove, &[Bare(Key::Home)], Words::playback_first),
            row(LastMove, &[Bare(Key::End)], Words::playback_last),
        ]),
        group(Words::nav_progress, [
            row(PreviousAttempt, &[Bare(Key::ArrowLeft)], Words::attempt_previous),
            row(NextAttempt, &[Bare(Key::ArrowRight)], Words::attempt_next),
            row(Undelete, &[Ctrl(Key::Z)], Words::keys_undelete),
        ]),
        group(Words::nav_learn, [
            row(PreviousUnit, &[Bare(Key::ArrowLeft)], Words::course_unit_before),
            row(NextUnit, &[Bare(Key::ArrowRight)], Words::course_unit_after),
        ]),
        group(Words::desk_stage, [
            row(Forward, &[Place(Key::Space), Place(Key::ArrowRight), Place(Key::ArrowDown)], Words::keys_forward),
            row(StepBack, &[Place(Key::ArrowLeft), Place(Key::ArrowUp)], Words::tool_back),
            row(PauseClock, &[Place(Key::P)], Words::forward_pause),
            row(Freeze, &[Place(Key::F)], Words::tool_freeze),
            row(Reveal, &[Place(Key::R)], Words::tool_reveal),
            row(NextQuestion, &[Place(Key::N)], Words::tool_next),
            row(AddTime, &[Place(Key::Plus), Place(Key::Equals)], |words| words.tool_add_time(Stage::ADDED_TIME.as_secs())),
            row(Ring, &[Place(Key::E)], Words::tool_ring),
            row(Redraw, &[Place(Key::D)], Words::tool_redraw),
            row(TypeQuestion, &[Place(Key::Q)], Words::tool_question),
            row(TypeAnswer, &[Place(Key::A)], Words::tool_answer),
            row(Standings, &[Place(Key::L)], Words::tool_standings),
            row(Invite, &[Place(Key::J)], Words::tool_room),
            row(Mute, &[Place(Key::M)], Words::tool_sound),
            row(Contrast, &[Place(Key::C)], Words::tool_contrast),
            row(FullScreen, &[Bare(Key::F11)], Words::display_full_screen),
        ]),
        group(Words::keys_clicker, [
            row(ClickerForward, &[Place(Key::PageDown)], Words::keys_clicker_forward),
            row(ClickerBack, &[Place(Key::PageUp)], Words::keys_clicker_back),
            row(Blank, &[Place(Key::B), Place(Key::Period)], Words::tool_blank),
            row(ShowStage, &[Bare(Key::F5)], Words::keys_stage_up),
        ]),
        group(Words::keys_calling, [
            numbered(TeamCalls, *Answering::TEAMS.end() as usize, Place, Words::keys_team_calls),
            row(CallIsRight, &[Place(Key::Space), Place(Key::ArrowRight), Place(Key::ArrowDown)], Words::call_right),
            row(CallIsWrong, &[Place(Key::ArrowLeft), Place(Key::ArrowUp)], Words::call_wrong),
            row(CallIsNoSolution, &[Place(Key::Num0)], Words::verdict_called),
        ]),
        group(Words::desk_marking, [
            row(MarkExact, &[Char(' '), Char('+')], Words::mark_exact),
            row(MarkWrong, &[Char('x'), Char('*'), Place(Key::X)], Words::mark_wrong),
            row(Overrule, &[Char('o')], Words::marking_overrule),
            row(Unmark, &[Bare(Key::Delete)], Words::mark_none),
            row(RowAbove, &[Bare(Key::ArrowUp)], Words::keys_marking_row),
            row(RowBelow, &[Bare(Key::ArrowDown)], Words::keys_marking_row),
            row(PreviousPage, &[Bare(Key::ArrowLeft)], Words::marking_previous),
            row(NextPage, &[Bare(Key::ArrowRight)], Words::marking_next),
        ]),
    ]
});

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

fn group<const N: usize>(title: fn(Words) -> String, rows: [Vec<CommandRow>; N]) -> CommandGroup {
    CommandGroup { title, rows: rows.concat() }
}

fn row(command: Command, chords: &[Chord], name: fn(Words) -> String) -> Vec<CommandRow> {
    vec![CommandRow { command, chords: chords.into(), name }]
}

/// A row for each of the first `count` digit keys.
fn numbered(
    command: fn(usize) -> Command,
    count: usize,
    chord: fn(Key) -> Chord,
    name: fn(Words) -> String,
) -> Vec<CommandRow> {
    DIGITS.iter().take(count).enumerate().flat_map(|(index, key)| row(command(index), &[chord(*key)], name)).collect()
}

fn typed(digit: Key) -> Chord {
    Char(digit.name().chars().next().unwrap_or_default())
}

/// The signs whose key cannot be guessed. The editor reads them, and says which keys they are.
fn signs() -> Vec<CommandRow> {
    let binary = [BinaryOp::Multiply, BinaryOp::Divide, BinaryOp::Power].map(Symbol::Binary);
    let others = [Symbol::SquareRoot, Symbol::Root, Symbol::Factorial, Symbol::Sum, Symbol::Variable, Symbol::Join];
    let rows = |symbol: Symbol| Some(row(Command::Sign(symbol), &[Char(symbol.shortcut()?)], Words::keys_signs));
    binary.into_iter().chain(others).chain(UsualSummand::ALL.map(Symbol::Summand)).filter_map(rows).flatten().collect()
}

impl Command {
    fn row(self) -> Option<&'static CommandRow> {
        TABLE.iter().flat_map(|group| &group.rows).find(|row| row.command == self)
    }

    pub fn chords(self) -> &'static [Chord] {
        self.row().map_or(&[], |row| &row.chords)
    }

    pub fn name(self, words: Words) -> String {
        match self {
            Self::Sign(symbol) => words.symbol(symbol, &[]),
            _ => self.row().map(|row| (row.name)(words)).unwrap_or_default(),
        }
    }
}
