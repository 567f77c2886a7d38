//! The top of the summary of a lesson or of the placement: stars, a rank, or the place that was found.

use egui::{Rect, Ui, emath::easing, vec2};

use crate::coach::Source;
use crate::course::Progress;
use crate::practice::{Moment, Run, RunKind};
use crate::ui::Look;
use crate::ui::records::Snapshot;
use crate::ui::theme::{CARD_PADDING, RADIUS, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Icon, announce, columns, describe, paint_owl, paint_star, paint_stars, paragraph, text, within,
};

const STARS_ARRIVE: Moment = Moment::from_millis(450);

pub fn is_of_the_course(run: &Run) -> bool {
    matches!(run.kind, RunKind::Lesson(..) | RunKind::Placement)
}

/// Whether the pupil had a lower rank without this run.
pub fn has_raised_the_rank(run: &Run, snapshot: &Snapshot) -> bool {
    let RunKind::Lesson(lesson, id) = run.kind else { return false };
    let mut others = snapshot.review.attempts.clone();
    others.retain(|other| other.attempt.source != Source::Lesson(lesson.number, id));
    lesson.is_check()
        && Progress::of(&others).rank().map(|unit| &unit.id) != snapshot.progress.rank().map(|unit| &unit.id)
}

/// `shown_for` is how long the summary has been on the screen.
pub fn show(ui: &mut Ui, look: Look, rect: Rect, run: &Run, progress: &Progress, is_new_rank: bool, shown_for: Moment) {
    let (words, colours) = (look.words, look.colours);
    ui.painter().rect_filled(rect, RADIUS + 4.0, colours.good.wash);
    let [owl, said, stars] =
        columns(rect.shrink2(CARD_PADDING), [Fixed(width::SMALL_BUTTON), Shares(1.0), Fixed(width::PANEL)]);
    if is_new_rank {
        paint_star(ui, look, owl.center(), 1.2 * height::PICTURE);
        Icon::Flag.paint(ui.painter(), owl.center(), icon_size::BADGE, colours.warning.ink);
    } else {
        paint_owl(ui.painter(), owl.center(), height::PICTURE);
    }
    let [title, detail] = match (run.lesson(), progress.next()) {
        (Some(_), _) if is_new_rank => {
            [words.course_new_rank(words.rank(progress.rank())), words.course_new_rank_detail()]
        }
        (Some(lesson), _) if lesson.is_check() => {
            [words.lesson(lesson), words.course_check_result(run.solved_alone(), lesson.helps().len())]
        }
        (Some(lesson), _) => [words.course_learnt(words.lesson(lesson)), words.lesson_idea(lesson)],
        (None, Some(next)) => {
            [words.course_placed(next.unit_index() + 1), words.course_placed_detail(words.unit(next.unit()))]
        }
        (None, None) => [words.course_done(), words.course_done_detail()],
    };
    within(ui, "said", said.shrink2(vec2(0.0, CARD_PADDING.y / 2.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        announce(&paragraph(ui, title, Type::Heading, colours.good.ink));
        paragraph(ui, detail, Type::Body, colours.text);
        if let Some(lesson) = run.lesson().filter(|lesson| !lesson.is_check()) {
            let alone = run.solved_alone();
            let line = if alone == 0 {
                words.course_none_alone()
            } else {
                words.course_alone(alone, lesson.helps().len() - 1)
            };
            text(ui, line, Type::Body, colours.muted);
        }
    });
    if let Some(won) = run.stars() {
        let arrival = look.moved(shown_for.div_duration_f32(STARS_ARRIVE).min(1.0));
        paint_stars(
            ui,
            look,
            stars.center(),
            1.7 * icon_size::HUGE * (0.3 + 0.7 * easing::back_out(arrival)),
            Some(won),
        );
        describe(ui, stars, "stars", &words.course_stars(won as u8));
    }
}
