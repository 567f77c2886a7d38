//! Work at the pupils' own pace. The class sees how far it has come together, and in a race who leads.

use egui::{Align, Rect, Ui};

use super::scene::WIDE;
use super::writing::{bold, part, plain};
use crate::classroom::{Activity, Room, StagePhase};
use crate::ui::Look;
use crate::ui::widgets::Icon;

const LANES: usize = 8;

pub fn paint(ui: &Ui, look: Look, rect: Rect, room: &Room) {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let unit = rect.height();
    bold(0.07 * unit, colours.text).aligned(Align::Min).write(
        ui,
        part(rect, [0.04, 0.66], [0.025, 0.135]),
        &words.contest_title(&contest.header),
    );
    let pupils = contest.seated().count();
    let questions = contest.question_count();
    let state = match room.stage().phase {
        StagePhase::Ready => words.count_questions(questions),
        StagePhase::Paused { .. } => words.play_paused(),
        _ => words.hand_out_finished(contest.finishers.len(), pupils.max(contest.finishers.len())),
    };
    bold(0.05 * unit, colours.accent.ink).aligned(Align::Max).write(ui, part(rect, [0.68, 0.96], [0.03, 0.13]), &state);
    let leaders: Vec<_> = room.scores().standings.iter().filter(|standing| standing.points > 0).take(LANES).collect();
    if contest.activity() != Activity::Race || leaders.is_empty() {
        let done = contest.all_asked().map(|asked| asked.marks.len()).sum::<usize>();
        let all = (pupils * questions).max(1);
        let task = contest
            .plan()
            .taught()
            .map_or_else(|| words.task(contest.plan().game()), |lesson| words.lesson_task(lesson));
        plain(0.06 * unit, colours.text).write(ui, part(rect, WIDE, [0.22, 0.46]), &task);
        bar(ui, look, part(rect, [0.1, 0.9], [0.54, 0.66]), done as f32 / all as f32);
        return plain(0.05 * unit, colours.muted).write(
            ui,
            part(rect, WIDE, [0.69, 0.79]),
            &words.hand_out_together(done),
        );
    }
    for (index, standing) in leaders.into_iter().enumerate() {
        let top = 0.165 + 0.094 * index as f32;
        let lane = |across| part(rect, across, [top, top + 0.08]);
        bold(0.05 * unit, colours.text).aligned(Align::Min).write(
            ui,
            lane([0.04, 0.32]),
            &words.entrant_name(contest, standing.entrant),
        );
        bar(ui, look, lane([0.33, 0.86]).shrink(0.012 * unit), standing.points as f32 / questions as f32);
        bold(0.055 * unit, colours.text).write(ui, lane([0.86, 0.92]), &standing.points.to_string());
        if contest.finishers.contains(&standing.entrant) {
            Icon::Flag.paint(ui.painter(), lane([0.92, 0.96]).center(), 0.06 * unit, colours.good.ink);
        }
    }
}

fn bar(ui: &Ui, look: Look, rect: Rect, share: f32) {
    ui.painter().rect_filled(rect, rect.height() / 2.0, look.colours.line);
    if share > 0.0 {
        let filled = rect.with_max_x(rect.left() + (share.min(1.0) * rect.width()).max(rect.height()));
        ui.painter().rect_filled(filled, rect.height() / 2.0, look.colours.good.ink);
    }
}
