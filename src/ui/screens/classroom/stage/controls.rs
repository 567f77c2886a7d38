//! The stage's keys and its bar of buttons.

use egui::{Align2, Rect, Response, Ui, vec2};

use super::prompt::{Prompt, Typing};
use crate::classroom::{Call, EntrantId, LessonStep, Message, Naming, Overlay, Reveal, Room, StageAction, StagePhase};
use crate::formats::StageSettings;
use crate::i18n::Words;
use crate::ui::commands::{Command, Input, Keys};
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, columns, menu, pressable};
use crate::ui::{Look, commands, key_relay};

pub const BAR_HEIGHT: f32 = 56.0;

/// What a key or a button of the stage does.
#[derive(Clone, PartialEq, Eq)]
enum Control {
    Stage(StageAction),
    Type(Typing),
    /// Opens the room first, if need be.
    Invite,
    Mute,
    Contrast,
    Leave,
}

/// What the keys can do. The bar has those that the moment needs, and its menu has the others.
const USUAL_TOOLS: &[(Command, Icon)] = &[
    (Command::Back, Icon::Cross),
    (Command::StepBack, Icon::Left),
    (Command::Reveal, Icon::Bulb),
    (Command::NextQuestion, Icon::Skip),
    (Command::AddTime, Icon::Clock),
    (Command::Ring, Icon::Bell),
    (Command::Redraw, Icon::Dice),
    (Command::TypeQuestion, Icon::Pencil),
    (Command::TypeAnswer, Icon::Tick),
    (Command::Standings, Icon::Podium),
    (Command::Invite, Icon::Phone),
    (Command::Blank, Icon::Screen),
    (Command::Mute, Icon::Speaker),
    (Command::Contrast, Icon::Contrast),
];
/// The buttons while pupils work at their own pace.
const OWN_PACE_TOOLS: &[(Command, Icon)] = &[
    (Command::Back, Icon::Cross),
    (Command::Invite, Icon::Phone),
    (Command::Ring, Icon::Flag),
    (Command::Blank, Icon::Screen),
    (Command::Contrast, Icon::Contrast),
];

/// The buttons while a team has called.
const CALL_TOOLS: &[(Command, Icon)] = &[
    (Command::Back, Icon::Undo),
    (Command::CallIsWrong, Icon::Cross),
    (Command::TypeAnswer, Icon::Pencil),
    (Command::CallIsNoSolution, Icon::Alert),
];

fn tools(room: &Room) -> Vec<(Command, Icon)> {
    let contest = room.contest();
    let all = if room.caller().is_some() {
        CALL_TOOLS
    } else if contest.is_handed_out() {
        OWN_PACE_TOOLS
    } else {
        USUAL_TOOLS
    };
    let is_of_use = |(command, _): &(Command, Icon)| match command {
        Command::Standings => !contest.entrants().is_empty() && contest.activity().has_places(),
        Command::Invite => contest.plan().suits_devices(),
        _ => true,
    };
    // Nothing can be revealed while the clock runs, so that place stops it.
    let in_turn = |tool @ (command, _)| {
        if command == Command::Reveal && room.allows(&StageAction::Freeze) {
            (Command::Freeze, Icon::Pause)
        } else {
            tool
        }
    };
    all.iter().copied().filter(is_of_use).map(in_turn).collect()
}

fn is_needed_now(command: Command, room: &Room) -> bool {
    let stage = room.stage();
    let needed: &[Command] = match stage.phase {
        _ if room.caller().is_some() => return true,
        _ if room.contest().is_handed_out() => &[Command::Invite, Command::Ring],
        _ if stage.overlay.is_some() => &[Command::StepBack],
        StagePhase::Ready => &[Command::Invite, Command::TypeQuestion],
        StagePhase::Over { .. } => &[Command::StepBack, Command::Reveal, Command::TypeAnswer, Command::NextQuestion],
        _ if room.takes_an_answer() => &[Command::TypeAnswer, Command::Redraw],
        _ => &[Command::Freeze, Command::AddTime, Command::Ring],
    };
    command == Command::Back || needed.contains(&command)
}

fn forward_command(room: &Room) -> Command {
    if room.caller().is_some() { Command::CallIsRight } else { Command::Forward }
}

impl Control {
    fn of(command: Command, room: &Room) -> Option<Self> {
        Some(Self::Stage(match command {
            Command::Back if room.caller().is_some() => StageAction::Rule(Call::Withdrawn),
            Command::Back => return Some(Self::Leave),
            Command::TypeQuestion => return Some(Self::Type(Typing::Question)),
            Command::TypeAnswer => return Some(Self::Type(Typing::Answer)),
            Command::Invite => return Some(Self::Invite),
            Command::Mute => return Some(Self::Mute),
            Command::Contrast => return Some(Self::Contrast),
            Command::Forward | Command::CallIsRight => StageAction::Forward,
            Command::StepBack | Command::CallIsWrong => StageAction::Back,
            Command::ClickerForward => StageAction::ClickerForward,
            Command::ClickerBack => StageAction::ClickerBack,
            Command::PauseClock => StageAction::Pause,
            Command::Freeze => StageAction::Freeze,
            Command::Reveal => StageAction::Reveal,
            Command::NextQuestion => StageAction::NextQuestion,
            Command::AddTime => StageAction::AddTime,
            Command::Ring => StageAction::Ring,
            Command::Redraw => StageAction::Redraw,
            Command::Standings => StageAction::Standings(Naming::Leaders),
            Command::Blank => StageAction::Blank,
            Command::TeamCalls(team) => StageAction::Call(EntrantId(team as u32 + 1)),
            Command::CallIsNoSolution => StageAction::Rule(Call::NoSolution),
            _ => return None,
        }))
    }

    fn is_allowed(&self, room: &Room) -> bool {
        match self {
            Self::Stage(action) => room.allows(action),
            Self::Type(Typing::Question) => !room.contest().is_played_out(),
            Self::Type(Typing::Answer) => room.takes_an_answer(),
            Self::Invite | Self::Mute | Self::Contrast | Self::Leave => true,
        }
    }

    fn obey(self, live: &mut Live) {
        let settings = live.settings();
        match self {
            Self::Stage(action) => live.act(action),
            Self::Type(kind) if self.is_allowed(&live.room) => {
                if kind == Typing::Question {
                    live.send(Message::Hold);
                }
                live.prompt = Some(Prompt::new(kind, live.outside.context.viewport_id(), &live.room));
            }
            Self::Invite if live.open_room() => live.act(StageAction::Invite),
            Self::Mute => live.set_settings(StageSettings { is_muted: !settings.is_muted, ..settings }),
            Self::Contrast => live.set_settings(StageSettings { high_contrast: !settings.high_contrast, ..settings }),
            // Whoever shows the stage takes it down.
            Self::Invite | Self::Type(_) | Self::Leave => {}
        }
    }
}

pub fn obey(command: Command, live: &mut Live) {
    if let Some(action) = Control::of(command, &live.room) {
        action.obey(live);
    }
}

/// Esc is left to whoever shows the stage.
fn key_commands(room: &Room) -> Vec<Command> {
    let mut commands = vec![forward_command(room), Command::PauseClock, Command::ClickerForward, Command::ClickerBack];
    commands.extend(tools(room).into_iter().map(|(command, _)| command).filter(|command| *command != Command::Back));
    if room.contest().activity().has_teams() {
        commands.extend((0..room.contest().entrants().len()).map(Command::TeamCalls));
    }
    commands
}

pub fn obey_keys(ui: &Ui, live: &mut Live) {
    let mut keys = Keys::new(ui);
    while let Some(input) = keys.next(&key_commands(&live.room)) {
        if let Input::Command(command) = input {
            obey(command, live);
        }
        // On a slow computer, the start of the text comes in the same frame as the key that asks for it.
        if live.is_typing() {
            return key_relay::pass_on(ui.ctx(), ui.ctx().viewport_id(), keys.rest());
        }
    }
}

/// What going forward will do.
fn forward_name(words: Words, room: &Room, action: &StageAction) -> String {
    let stage = room.stage();
    match (&stage.overlay, stage.phase) {
        _ if stage.is_blank => words.forward_unblank(),
        (Some(Overlay::Podium { shown }), _)
            if let Some(place) = room.podium().get(*shown).and_then(|rank| words.place(*rank)) =>
        {
            place
        }
        (Some(Overlay::Invitation), StagePhase::Ready) => words.forward_start(),
        (Some(idea @ Overlay::Idea { .. }), _) if room.turned(idea.clone(), 1).is_some() => words.idea_move(),
        (Some(Overlay::Idea { .. }), StagePhase::Ready) => words.stage_example(),
        (Some(overlay), _) if room.turned(overlay.clone(), 1).is_some() => words.forward_page(),
        (Some(_), _) => words.forward_close(),
        (None, StagePhase::Ready) => words.forward_start(),
        (None, StagePhase::Waiting | StagePhase::Drawing { .. }) => words.forward_drawing(),
        (None, StagePhase::Running { .. }) if room.contest().is_handed_out() => words.play_pause(),
        (None, StagePhase::Running { .. })
            if room.contest().plan().lesson_step(stage.place) == Some(LessonStep::Example) =>
        {
            words.forward_show_how()
        }
        (None, StagePhase::Running { .. }) if !stage.has_clock() => words.forward_enough(),
        (None, StagePhase::Running { .. }) if *action == StageAction::Forward => words.forward_pause(),
        (None, StagePhase::Running { .. }) => words.forward_ring(),
        (None, StagePhase::Called { .. }) => words.call_right(),
        (None, StagePhase::Paused { .. }) => words.play_resume(),
        (None, StagePhase::Over { .. }) => {
            if let Some(reveal) = room.next_reveal()
                && room.leads_to_reveal()
            {
                match reveal {
                    Reveal::Hint => words.forward_hint(),
                    Reveal::Steps(1) => words.hint_first_step(),
                    Reveal::Steps(_) => words.hint_next_step(),
                    Reveal::Answer => words.forward_answer(),
                    Reveal::Ways => words.other_ways(),
                }
            } else if room.contest().progress(stage.place.saturating_add(1)).is_some() {
                words.result_next()
            } else {
                words.forward_finish()
            }
        }
    }
}

/// `action` is the keyboard's way forward, or a clicker's.
pub fn forward_button(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live, action: StageAction) {
    let button = Button::new(forward_name(look.words, &live.room, &action)).keyed("forward").style(Style::Primary);
    let command = if action == StageAction::Forward { forward_command(&live.room) } else { Command::ClickerForward };
    if button.command(command).show_at(ui, look, rect).clicked() {
        live.act(action);
    }
}

/// Returns whether the teacher takes the stage down.
pub fn bar(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) -> bool {
    if live.is_typing()
        && let Some(prompt) = live.prompt.take()
    {
        live.prompt =
            prompt.show(ui, look, Rect::from_center_size(rect.center(), vec2(rect.width(), KEY_HEIGHT)), live);
        return false;
    }
    let (needed, others): (Vec<_>, Vec<_>) =
        tools(&live.room).into_iter().partition(|(command, _)| is_needed_now(*command, &live.room));
    // Leave, the main button and the menu keep their places.
    let [leave, back, forward, rest, more] =
        columns(rect, [Fixed(width::WORD), Shares(1.0), Fixed(width::PANEL), Shares(1.6), Fixed(width::WORD)]);
    let step = (rest.width() / 3.0).min(width::SMALL_BUTTON);
    let mut next = rest.with_max_x(rest.left() + step);
    let mut pressed = None;
    for tool @ (command, _) in needed {
        let place = match command {
            Command::Back => leave,
            Command::StepBack | Command::CallIsWrong => back.with_min_x(back.right() - step),
            _ => {
                let place = next;
                next = next.translate(vec2(step, 0.0));
                place
            }
        };
        pressed = tool_button(ui, look, place, tool, live).or(pressed);
    }
    forward_button(ui, look, forward.shrink2(vec2(0.0, GAP / 2.0)), live, StageAction::Forward);
    if !others.is_empty() {
        let button = icon_over_name(ui, look, more, Icon::More, &look.words.tool_more(), Style::Quiet);
        let entry = |(command, _)| {
            let action = Control::of(command, &live.room).filter(|action| action.is_allowed(&live.room))?;
            let key = Command::first_key(command).map(|key| format!(" ({key})")).unwrap_or_default();
            Some((action, tool_name(command, look.words, live) + &key))
        };
        pressed = menu(&button, look, others.into_iter().filter_map(entry)).or(pressed);
    }
    let is_leaving = pressed == Some(Control::Leave);
    if let Some(action) = pressed {
        action.obey(live);
    }
    is_leaving
}

fn tool_name(command: Command, words: Words, live: &Live) -> String {
    let is_called = live.room.caller().is_some();
    match command {
        Command::Back if is_called => words.cancel(),
        Command::Back => words.tool_leave(),
        Command::TypeAnswer if is_called => words.call_type(),
        Command::Ring if live.room.contest().is_handed_out() => words.hand_out_end(),
        Command::Mute if live.settings().is_muted => words.tool_muted(),
        _ => command.name(words),
    }
}

fn icon_over_name(ui: &Ui, look: Look, rect: Rect, icon: Icon, name: &str, style: Style) -> Response {
    let (response, ink) = pressable(ui, look, rect, ui.scope_id().with(("tool", name)), name, style);
    icon.paint(ui.painter(), rect.center() - vec2(0.0, GAP), icon_size::LARGE, ink);
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, GAP / 2.0),
        Align2::CENTER_BOTTOM,
        name,
        Type::Small.font(),
        ink,
    );
    response
}

/// Its key is its tooltip. Returns its action if it was pressed.
fn tool_button(ui: &Ui, look: Look, rect: Rect, (command, icon): (Command, Icon), live: &Live) -> Option<Control> {
    let action = Control::of(command, &live.room)?;
    let name = tool_name(command, look.words, live);
    commands::offer_on_button(ui.ctx(), command, &name);
    let style = if action.is_allowed(&live.room) { Style::Quiet } else { Style::Faded };
    icon_over_name(ui, look, rect, icon, &name, style)
        .on_hover_text(command.tooltip(look.words))
        .clicked()
        .then_some(action)
}
