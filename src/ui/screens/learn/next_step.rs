//! Beside the path: the lesson to do next, today's goal, the rank, and the other ways to learn.

use egui::{Rect, Ui, vec2};

use crate::course::Progress;
use crate::run::trainings::{LessonRun, PlacementRun, TODAY};
use crate::ui::Look;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, describe, figure, paint_card, paint_owl, paragraph, pips, take_bottom,
    take_top, within,
};

pub fn show(ui: &mut Ui, look: Look, mut rect: Rect, Snapshot { progress, .. }: &Snapshot) -> Option<Go> {
    let words = look.words;
    let [facts, place] = columns(take_bottom(&mut rect, KEY_HEIGHT), [Shares(1.0), Shares(1.25)]);
    let today = take_bottom(&mut rect, KEY_HEIGHT);
    standing(ui, look, take_bottom(&mut rect, height::BANNER), progress);
    let next = next_lesson(ui, look, rect, progress);
    let others = [
        (Button::new(words.today_title()).icon(Icon::Sun).style(Style::Soft), today, Go::Play((TODAY.start)())),
        (Button::new(words.section_facts()), facts, Go::Facts),
        (Button::new(words.course_placement()), place, Go::play(PlacementRun)),
    ];
    others
        .into_iter()
        .fold(next, |go, (button, rect, own)| go.or(button.show_at(ui, look, rect).clicked().then_some(own)))
}

fn next_lesson(ui: &mut Ui, look: Look, rect: Rect, progress: &Progress) -> Option<Go> {
    let words = look.words;
    let colours = look.colours;
    let mut inside = rect.shrink2(CARD_PADDING);
    paint_card(ui, look, rect);
    let ([caption, title, idea], go) = match progress.next() {
        Some(lesson) => {
            ([words.course_next(), words.lesson(lesson), words.lesson_idea(lesson)], Go::play(LessonRun::new(lesson)))
        }
        None => ([words.course_done(), words.today_title(), words.course_done_detail()], Go::Play((TODAY.start)())),
    };
    let start = Button::primary(words.start()).icon(Icon::Play).large();
    let is_started = start.pressed_at(ui, look, take_bottom(&mut inside, height::LARGE_KEY));
    let [owl, beside] = columns(take_top(&mut inside, KEY_HEIGHT), [Fixed(KEY_HEIGHT), Shares(1.0)]);
    paint_owl(ui.painter(), owl.center(), KEY_HEIGHT);
    cell(ui, beside, caption, Type::Strong, colours.accent.ink);
    within(ui, "next", inside, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        paragraph(ui, title, Type::Heading, colours.text);
        // Under a notice there may be no room for it.
        let needed = ui.painter().layout(idea.clone(), Type::Body.font(), colours.muted, inside.width()).rows.len();
        if needed as f32 * (height::LINE + 1.0) <= ui.available_height() + GAP {
            paragraph(ui, idea, Type::Body, colours.muted);
        }
    });
    is_started.then_some(go)
}

/// Nothing here can be lost, and a day without play is not mentioned.
fn standing(ui: &mut Ui, look: Look, rect: Rect, progress: &Progress) {
    let words = look.words;
    let colours = look.colours;
    let mut inside = rect.shrink2(vec2(CARD_PADDING.x, GAP + 2.0));
    paint_card(ui, look, rect);
    let done = progress.questions_on(look.today).min(Progress::DAILY_GOAL);
    let [name, dots] = columns(take_top(&mut inside, height::LINE), [Shares(1.0), Fixed(width::LABEL)]);
    if done == Progress::DAILY_GOAL {
        cell(ui, name, words.course_goal_reached(), Type::Strong, colours.good.ink)
    } else {
        cell(ui, name, words.course_goal(), Type::Body, colours.muted)
    }
    pips(ui, look, dots, &vec![true; done], Progress::DAILY_GOAL);
    describe(ui, dots, "goal", &words.course_goal_count(done, Progress::DAILY_GOAL));
    for (name, value) in
        [(words.course_days(), progress.days_played().to_string()), (words.course_rank(), words.rank(progress.rank()))]
    {
        let row = take_top(&mut inside, height::LINE);
        cell(ui, row, name, Type::Body, colours.muted);
        figure(ui, row, value, Type::Strong, colours.text);
    }
}
