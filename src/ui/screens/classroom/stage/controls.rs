//! The stage's keys and its bar of buttons, which one table feeds.

use egui::{Align2, Event, FontId, Key, Rect, Ui, vec2};

use super::clicker::{BLANK_KEYS, page_cue};
use super::prompt::{Prompt, Typing};
use crate::classroom::{Answering, Call, Cue, EntrantId, Message, Overlay, Reveal, Room, Stage, StagePhase};
use crate::i18n::Words;
use crate::store::StageSettings;
use crate::ui::keyboard::is_typed;
use crate::ui::screens::classroom::live::Live;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{GAP, KEY_HEIGHT};
use crate::ui::widgets::{Button, Icon, Style, pressable};
use crate::ui::{Look, key_relay};

pub const BAR_HEIGHT: f32 = 56.0;

#[derive(Clone, PartialEq, Eq)]
enum Command {
    Cue(Cue),
    Type(Typing),
    Mute,
    Contrast,
    Leave,
}

struct Tool {
    command: Command,
    icon: Icon,
    name: fn(Words) -> String,
    keys: &'static [Key],
}

const FORWARD_KEYS: [Key; 3] = [Key::Space, Key::ArrowRight, Key::ArrowDown];

const BACK_KEYS: [Key; 2] = [Key::ArrowLeft, Key::ArrowUp];

fn tool(command: Command, icon: Icon, name: fn(Words) -> String, keys: &'static [Key]) -> Tool {
    Tool { command, icon, name, keys }
}

fn cue(cue: Cue, icon: Icon, name: fn(Words) -> String, keys: &'static [Key]) -> Tool {
    tool(Command::Cue(cue), icon, name, keys)
}

fn tools(live: &Live) -> Vec<Tool> {
    if live.room.caller().is_some() { call_tools() } else { usual_tools(live.settings()) }
}

/// The keys of the stage, of a clicker, and of a call.
pub fn stage_keys(words: Words) -> [Vec<Shortcut>; 3] {
    let names = |keys: &[Key]| {
        let name = |key: &Key| match key {
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::Escape => "Esc",
            key => key.symbol_or_name(),
        };
        keys.iter().filter(|key| !matches!(key, Key::ArrowUp | Key::ArrowDown)).map(name).collect::<Vec<_>>().join("  ")
    };
    let listed =
        |tools: Vec<Tool>| tools.into_iter().map(|tool| (names(tool.keys), (tool.name)(words))).collect::<Vec<_>>();
    let stage = [
        (names(&FORWARD_KEYS), words.keys_forward()),
        ("P".to_owned(), words.forward_pause()),
        ("F11".to_owned(), words.console_full_screen()),
    ];
    let clicker = [
        ("PgDn", words.keys_clicker_forward()),
        ("PgUp", words.keys_clicker_back()),
        ("B  .", words.tool_blank()),
        ("F5", words.keys_stage_up()),
    ];
    let teams = format!("1–{}", Answering::TEAMS.end());
    let calling = [(teams, words.keys_team_calls()), (names(&FORWARD_KEYS), words.call_right())];
    [
        [stage.into(), listed(usual_tools(StageSettings::default()))].concat(),
        clicker.map(|(keys, name)| (keys.to_owned(), name)).into(),
        [calling.into(), listed(call_tools())].concat(),
    ]
}

fn call_tools() -> Vec<Tool> {
    vec![
        cue(Cue::Rule(Call::Withdrawn), Icon::Undo, Words::cancel, &[Key::Escape]),
        cue(Cue::Back, Icon::Cross, Words::call_wrong, &BACK_KEYS),
        tool(Command::Type(Typing::Answer), Icon::Pencil, Words::call_type, &[Key::A]),
        cue(Cue::Rule(Call::NoSolution), Icon::Alert, Words::verdict_called, &[Key::Num0]),
    ]
}

fn usual_tools(settings: StageSettings) -> Vec<Tool> {
    let (speaker, sound): (_, fn(Words) -> String) =
        if settings.is_muted { (Icon::Mute, Words::tool_muted) } else { (Icon::Speaker, Words::tool_sound) };
    vec![
        tool(Command::Leave, Icon::Cross, Words::tool_leave, &[Key::Escape]),
        cue(Cue::Back, Icon::Left, Words::tool_back, &BACK_KEYS),
        cue(Cue::Reveal, Icon::Bulb, Words::tool_reveal, &[Key::R]),
        cue(Cue::NextQuestion, Icon::Skip, Words::tool_next, &[Key::N]),
        cue(
            Cue::AddTime,
            Icon::Clock,
            |words| words.tool_add_time(Stage::ADDED_TIME.as_secs()),
            &[Key::Plus, Key::Equals],
        ),
        cue(Cue::Ring, Icon::Bell, Words::tool_ring, &[Key::E]),
        cue(Cue::Redraw, Icon::Dice, Words::tool_redraw, &[Key::D]),
        tool(Command::Type(Typing::Question), Icon::Pencil, Words::tool_question, &[Key::Q]),
        tool(Command::Type(Typing::Answer), Icon::Tick, Words::tool_answer, &[Key::A]),
        cue(Cue::Standings, Icon::Podium, Words::tool_standings, &[Key::L]),
        cue(Cue::Blank, Icon::Screen, Words::tool_blank, &BLANK_KEYS),
        tool(Command::Mute, speaker, sound, &[Key::M]),
        tool(Command::Contrast, Icon::Contrast, Words::tool_contrast, &[Key::C]),
    ]
}

impl Command {
    fn is_allowed(&self, room: &Room) -> bool {
        match self {
            Self::Cue(cue) => room.allows(cue),
            Self::Type(Typing::Question) => !room.contest().is_played_out(),
            Self::Type(Typing::Answer) => room.takes_an_answer(),
            Self::Mute | Self::Contrast | Self::Leave => true,
        }
    }

    fn obey(self, live: &mut Live) {
        let settings = live.settings();
        match self {
            Self::Cue(cue) => live.cue(cue),
            Self::Type(kind) if self.is_allowed(&live.room) => {
                live.send(Message::Hold);
                live.prompt = Some(Prompt::new(kind, live.outside.context.viewport_id()));
            }
            Self::Mute => live.set_settings(StageSettings { is_muted: !settings.is_muted, ..settings }),
            Self::Contrast => live.set_settings(StageSettings { high_contrast: !settings.high_contrast, ..settings }),
            // Whoever shows the stage takes it down.
            Self::Type(_) | Self::Leave => {}
        }
    }
}

/// Letters go by their place on the keyboard, so they work under the Thai layout. A key held down counts once.
/// Esc is left to whoever shows the stage.
pub fn obey_keys(ui: &Ui, live: &mut Live) {
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    let mut events = ui.input(|input| input.events.clone()).into_iter().peekable();
    while let Some(event) = events.next() {
        let Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } = event else { continue };
        let is_for_focus =
            has_focus && matches!(key, Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        if modifiers.command || modifiers.alt || is_for_focus || key == Key::Escape {
            continue;
        }
        let command = |key: Key| match key {
            _ if FORWARD_KEYS.contains(&key) => Some(Command::Cue(Cue::Forward)),
            Key::P => Some(Command::Cue(Cue::Pause)),
            _ => {
                let team = key.name().parse().ok().map(|number| Cue::Call(EntrantId(number)));
                let tool = tools(live).into_iter().find(|tool| tool.keys.contains(&key));
                tool.map(|tool| tool.command).or(team.map(Command::Cue))
            }
        };
        let command = page_cue(key).map(Command::Cue).or(physical_key.and_then(command)).or_else(|| command(key));
        if let Some(command) = command {
            command.obey(live);
        }
        // On a slow computer, the start of the text comes in the same frame as the key that asks for it.
        if live.is_typing() {
            events.next_if(|event| matches!(event, Event::Text(_)));
            return key_relay::pass_on(ui.ctx(), ui.ctx().viewport_id(), events.filter(is_typed).collect());
        }
    }
}

/// What going forward will do.
fn forward_name(words: Words, room: &Room, cue: &Cue) -> String {
    let stage = room.stage();
    match (&stage.overlay, stage.phase) {
        _ if stage.is_blank => words.forward_unblank(),
        (Some(Overlay::Standings { page }), _)
            if (page + 1) * Stage::STANDINGS_PER_PAGE < room.scores().standings.len() =>
        {
            words.forward_page()
        }
        (Some(_), _) => words.forward_close(),
        (None, StagePhase::Ready) => words.forward_start(),
        (None, StagePhase::Waiting | StagePhase::Drawing { .. }) => words.forward_drawing(),
        (None, StagePhase::Running { .. }) if *cue == Cue::Forward => words.forward_pause(),
        (None, StagePhase::Running { .. }) => words.forward_ring(),
        (None, StagePhase::Called { .. }) => words.call_right(),
        (None, StagePhase::Paused { .. }) => words.play_resume(),
        (None, StagePhase::Over { .. }) => match room.next_reveal().filter(|_| room.leads_to_reveal()) {
            Some(Reveal::Hint) => words.forward_hint(),
            Some(Reveal::Steps(1)) => words.hint_first_step(),
            Some(Reveal::Steps(_)) => words.hint_next_step(),
            Some(Reveal::Answer) => words.forward_answer(),
            Some(Reveal::Ways) => words.other_ways(),
            None if room.contest().progress(stage.place.saturating_add(1)).is_some() => words.result_next(),
            None => words.forward_finish(),
        },
    }
}

/// `cue` is the keyboard's way forward, or a clicker's.
pub fn forward_button(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live, cue: Cue) {
    let button = Button::new(forward_name(look.words, &live.room, &cue)).keyed("forward").style(Style::Primary);
    if button.shortcut(if cue == Cue::Forward { "Space" } else { "PgDn" }).show_at(ui, look, rect).clicked() {
        live.cue(cue);
    }
}

/// Returns whether the teacher takes the stage down.
pub fn bar(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) -> bool {
    const FORWARD_WIDTH: f32 = 204.0;
    const BEFORE_FORWARD: usize = 2;
    if live.is_typing()
        && let Some(prompt) = live.prompt.take()
    {
        live.prompt =
            prompt.show(ui, look, Rect::from_center_size(rect.center(), vec2(rect.width(), KEY_HEIGHT)), live);
        return false;
    }
    let has_entrants = !live.room.contest().entrants().is_empty();
    let tools: Vec<Tool> =
        tools(live).into_iter().filter(|tool| has_entrants || tool.command != Command::Cue(Cue::Standings)).collect();
    let width =
        ((rect.width() - FORWARD_WIDTH - GAP) / tools.len() as f32).min(if tools.len() < 6 { 130.0 } else { 76.0 });
    let mut left = rect.center().x - (width * tools.len() as f32 + FORWARD_WIDTH + GAP) / 2.0;
    let mut next_place = |width: f32| {
        left += width;
        Rect::from_x_y_ranges(left - width..=left, rect.y_range())
    };
    let mut is_leaving = false;
    for (index, tool) in tools.into_iter().enumerate() {
        if index == BEFORE_FORWARD {
            forward_button(ui, look, next_place(FORWARD_WIDTH + GAP).shrink(GAP / 2.0), live, Cue::Forward);
        }
        if tool_button(ui, look, next_place(width), &tool, tool.command.is_allowed(&live.room)) {
            is_leaving |= tool.command == Command::Leave;
            tool.command.obey(live);
        }
    }
    is_leaving
}

/// An icon over its name, with its key as a tooltip.
fn tool_button(ui: &Ui, look: Look, rect: Rect, tool: &Tool, is_enabled: bool) -> bool {
    let (name, id) = ((tool.name)(look.words), ui.scope_id().with(tool.keys));
    let (response, ink) = pressable(ui, look, rect, id, &name, if is_enabled { Style::Quiet } else { Style::Faded });
    tool.icon.paint(ui.painter(), rect.center() - vec2(0.0, 9.0), 22.0, ink);
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 4.0),
        Align2::CENTER_BOTTOM,
        &name,
        FontId::proportional(13.0),
        ink,
    );
    let keys: Vec<&str> = tool.keys.iter().map(|key| key.name()).collect();
    response.on_hover_text(look.words.tool_keys(keys.join(", "))).clicked()
}
