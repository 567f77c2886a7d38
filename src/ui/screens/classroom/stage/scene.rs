//! Paints the stage into any rectangle. It reads only what the room may see.

use std::time::Duration;

use egui::{Align, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::writing::{bold, part, plain};
use super::{answer_key, explanation, ideas, invitation, lesson, podium, progress, standings};
use crate::classroom::{
    Activity, Answering, ContestPosition, Message, Naming, Overlay, Room, Stage, StageAction, StagePhase,
};
use crate::practice::ClockStop;
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::network::OpenRoom;
use crate::ui::screens::classroom::live::Live;
use crate::ui::widgets::{Icon, clock, describe, question_row, within};

/// How long a tile takes to drop into its place.
const DROP: Duration = Duration::from_millis(350);
/// How long the whole stage glows after the bell, for those who cannot hear it.
const GLOW: Duration = Duration::from_millis(1_500);
pub const WIDE: [f32; 2] = [0.04, 0.96];

/// Returns what a press on it asks for.
pub fn show(ui: &mut Ui, look: Look, rect: Rect, live: &Live) -> Option<Message> {
    let room = live.room.as_ref();
    let open = live.open_room.as_ref();
    within(ui, "scene", rect, |ui| {
        ui.set_clip_rect(rect);
        ui.painter().rect_filled(rect, 0.0, if room.stage().is_blank { Color32::BLACK } else { look.colours.ground });
        match (room.stage(), room.contest().progress(room.stage().place)) {
            (Stage { is_blank: true, .. }, _) => describe(ui, rect, "blank", &look.words.stage_is_blank()),
            (Stage { overlay: Some(Overlay::Standings { page, naming }), .. }, _) => {
                standings::paint(ui, look, rect, room, *page, *naming)
            }
            (Stage { overlay: Some(Overlay::Podium { shown }), .. }, _) => podium::paint(ui, look, rect, room, *shown),
            (Stage { overlay: Some(Overlay::AnswerKey { page }), .. }, _) => {
                answer_key::paint(ui, look, rect, room, *page)
            }
            (Stage { overlay: Some(Overlay::Invitation), .. }, _) if let Some(open) = open => {
                invitation::paint(ui, look, rect, room, open, !live.classes().is_empty())
            }
            (Stage { overlay: Some(Overlay::Idea { frame }), .. }, _)
                if let Some(own) = room.contest().plan().lesson() =>
            {
                return lesson::idea(ui, look, rect, own, *frame).then_some(Message::Stage(StageAction::Forward));
            }
            _ if room.contest().is_handed_out() => {
                progress::paint(ui, look, rect, room);
                if let Some(open) = open {
                    invitation::paint_footer(ui, look, rect, room, open);
                }
            }
            (_, Some(progress)) => {
                return question_scene(ui, look, rect, room, progress, open).map(|answer| Message::Judge(answer, None));
            }
            (_, None) => standings::paint(ui, look, rect, room, 0, Naming::Leaders),
        }
        None
    })
}

/// Returns an answer of the class that was pressed.
fn question_scene(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    room: &Room,
    progress: ContestPosition,
    open: Option<&OpenRoom>,
) -> Option<String> {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let stage = room.stage();
    let unit = rect.height();
    if room.winner().is_none() {
        signal(ui, look, rect, stage);
    }
    let position = words.position(&contest.header, stage.place, progress);
    let level = words.plan_heading(contest.plan());
    let question = match stage.phase {
        StagePhase::Ready | StagePhase::Waiting => None,
        _ => contest.question(stage.place),
    };
    let Some(question) = question else {
        title_card(ui, look, rect, room, progress);
        return None;
    };
    bold(0.055 * unit, colours.text).aligned(Align::Min).write(ui, part(rect, [0.04, 0.58], [0.025, 0.105]), &position);
    let corner = part(rect, [0.6, 0.96], [0.025, 0.105]);
    match stage.ring_asked {
        Some(_) => {
            bold(0.055 * unit, colours.bad.ink).aligned(Align::Max).write(ui, corner, &words.forward_ring_again())
        }
        None => plain(0.04 * unit, colours.muted).aligned(Align::Max).write(ui, corner, &level),
    }

    let is_teaching = stage.overlay.is_some() || matches!(stage.phase, StagePhase::Over { revealed: 1.., .. });
    let answers = if room.holds_ideas_back() {
        None
    } else {
        room.class_answers().filter(|answers| !answers.ideas.is_empty() || answers.slip.is_some())
    };
    if !is_teaching && answers.is_none() {
        play(ui, look, rect, room, question);
        if let Some(open) = open {
            invitation::paint_footer(ui, look, rect, room, open);
        }
        return None;
    }
    question_row(ui, look, part(rect, WIDE, [0.115, 0.295]), question, |_| 1.0);
    let below = part(rect, WIDE, [0.33, 0.97]);
    match (&stage.overlay, answers) {
        (Some(Overlay::Exhibit(exhibit)), _) => explanation::exhibit(ui, look, below, question, exhibit),
        (_, Some(answers)) if !is_teaching => {
            let tally = room.scores().questions.get(&stage.place);
            return ideas::show(ui, look, below, question, tally, answers).map(ToString::to_string);
        }
        _ => explanation::paint(ui, look, below, room, question),
    }
    None
}

fn play(ui: &mut Ui, look: Look, rect: Rect, room: &Room, question: &Question) {
    let words = look.words;
    let colours = look.colours;
    let stage = room.stage();
    let unit = rect.height();
    let tiles = part(rect, WIDE, [0.16, 0.58]);
    let below = part(rect, WIDE, [0.62, 0.975]);
    match stage.phase {
        StagePhase::Drawing { since } => {
            let drawn = |tile: usize| {
                look.now.saturating_sub(since + Stage::TILE_TIME * tile as u32 + DROP).div_duration_f32(DROP).min(1.0)
            };
            question_row(ui, look, tiles, question, drawn);
            ui.ctx().request_repaint();
        }
        StagePhase::Paused { .. } if stage.stop == ClockStop::Away => {
            bold(0.08 * unit, colours.muted).write(ui, tiles, &words.play_slept())
        }
        StagePhase::Paused { .. } if !stage.is_frozen => {
            bold(0.16 * unit, colours.muted).write(ui, tiles, &words.play_paused())
        }
        _ => drop(question_row(ui, look, tiles, question, |_| 1.0)),
    }
    let name = |team| words.entrant_name(room.contest(), team);
    let news = match (room.caller(), room.winner()) {
        (Some(team), _) => Some((Icon::Speaker, colours.accent.ink, words.call_made(name(team)))),
        (_, Some(team)) => Some((Icon::Tick, colours.good.ink, words.call_won(name(team)))),
        _ if stage.out.len() == room.contest().entrants().len().max(1) => {
            Some((Icon::Cross, colours.bad.ink, words.call_all_out()))
        }
        _ if !stage.has_clock() => stage.is_over().then(|| (Icon::Bulb, colours.accent.ink, words.stage_who_has_it())),
        _ => stage.is_over().then(|| (Icon::Bell, colours.bad.ink, words.result_time_up())),
    };
    if let Some((icon, ink, news)) = news {
        let place = part(below, [0.0, 1.0], [0.08, 0.48]);
        icon.paint(ui.painter(), place.center(), place.height(), ink);
        return bold(0.12 * unit, ink).write(ui, part(below, [0.0, 1.0], [0.5, 0.98]), &news);
    }
    let Some(limit) = stage.limit else {
        if matches!(stage.phase, StagePhase::Running { .. }) {
            lesson::task(ui, look, below, room, question);
        }
        return;
    };
    let elapsed = limit.saturating_sub(stage.time_left(look.now).unwrap_or(limit));
    let lasts = clock(ui, look, part(below, [0.0, 1.0], [0.15, 0.85]), elapsed, Some(limit));
    if matches!(stage.phase, StagePhase::Running { .. }) {
        ui.ctx().request_repaint_after(lasts);
    }
}

/// A frame round the stage for the last seconds, and a glow at the bell.
fn signal(ui: &Ui, look: Look, rect: Rect, stage: &Stage) {
    let bad = look.colours.bad;
    match stage.phase {
        StagePhase::Running { deadline: Some(deadline) }
            if deadline.saturating_sub(look.now) <= Duration::from_secs(Stage::WARNING_SECONDS) => {}
        StagePhase::Over { rang: Some(rang), .. } if look.now < rang + GLOW && stage.has_clock() => {
            let strength = 0.55 * (1.0 - look.moved(look.now.saturating_sub(rang).div_duration_f32(GLOW)));
            ui.painter().rect_filled(rect, 0.0, look.colours.ground.lerp_to_gamma(bad.ink, strength));
            ui.ctx().request_repaint();
        }
        _ => return,
    }
    ui.painter().rect_stroke(rect, 0.0, Stroke::new(0.02 * rect.height(), bad.ink), StrokeKind::Inside);
}

/// What is about to be played.
fn title_card(ui: &Ui, look: Look, rect: Rect, room: &Room, progress: ContestPosition) {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let place = room.stage().place;
    let unit = rect.height();
    let line = |top: f32, bottom: f32| part(rect, WIDE, [top, bottom]);
    let other_game = contest.plan().other_game;
    let title = contest.header.title.clone().or(other_game.map(|game| words.game(game)));
    let title =
        title.or(contest.plan().lesson().map(|lesson| words.unit(lesson.unit()))).unwrap_or_else(|| words.fastmath());
    bold(0.085 * unit, colours.text).write(ui, line(0.07, 0.23), &title);
    // Another game has no levels, and its name is the title already.
    let band = contest.plan().band.map(|band| words.band(Some(band))).unwrap_or_default();
    let subtitle = if other_game.is_some() { band } else { words.plan_heading(contest.plan()) };
    plain(0.055 * unit, colours.muted).write(ui, line(0.23, 0.32), &subtitle);
    let opens_part = progress.number == 1 && !contest.activity().is_warm_up();
    let main = if opens_part { words.part(progress.part) } else { words.position(&contest.header, place, progress) };
    let badge =
        Rect::from_center_size(line(0.38, 0.66).center(), vec2((1.15 * unit).min(0.9 * rect.width()), 0.28 * unit));
    ui.painter().rect_filled(badge, 0.05 * unit, colours.accent.ink);
    bold(0.15 * unit, colours.on_ink).write(ui, badge.shrink2(vec2(0.04, 0.03) * unit), &main);
    let terms = if opens_part { words.round_terms(&progress.round) } else { words.round_time(&progress.round) };
    plain(0.055 * unit, colours.text).write(ui, line(0.7, 0.8), &terms);
    let names: Vec<_> = contest.field(place).take(9).map(|(id, _)| words.entrant_name(contest, id)).collect();
    let is_tie_break = !contest.plan().is_planned(place);
    let note = if room.has_failed() {
        words.stage_failed()
    } else if is_tie_break && names.len() <= 8 {
        names.join("  ·  ")
    } else if contest.activity().is_first_to_call() {
        if contest.open_door().is_some() { words.room_call_task() } else { words.call_task() }
    } else if contest.activity() == Activity::WarmUp(Answering::InTeams) {
        words.warm_up_team_task()
    } else if let Some(lesson) = contest.plan().lesson() {
        words.lesson_task(lesson)
    } else {
        words.task(contest.plan().game())
    };
    plain(0.045 * unit, colours.muted).write(ui, line(0.81, 0.96), &note);
}
