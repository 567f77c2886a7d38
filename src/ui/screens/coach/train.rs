//! The ways to train: today's practice, the daily question, the sprint and the mock contest.

use std::sync::Arc;

use egui::{Align2, Rect, Ui, vec2};

use crate::classroom::Medals;
use crate::coach::{Day, Outcome, Review, RunId, Technique};
use crate::games::{Game, Level, Size};
use crate::practice::MockRounds;
use crate::practice::{Course, Today, daily_question};
use crate::ui::Look;
use crate::ui::digest::Digest;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, paint_card, paragraph, pressable, seconds, take_bottom, take_top, text,
    verdict_heading, within,
};

/// What today's practice will go by, and what has been done today.
#[derive(Clone, Copy, Default)]
struct Outlook {
    rating: Option<i32>,
    brought_back: usize,
    weakest: Option<Technique>,
    /// How the daily question went, and its time in milliseconds.
    daily: Option<(Outcome, u64)>,
}

#[derive(Default)]
pub struct Train {
    outlook: Digest<(Game, Day), Outlook>,
}

fn outlook(review: &Review, (game, today): (Game, Day)) -> Outlook {
    let (learner, question) = (review.learner(game), Level::of(game).and_then(|level| daily_question(level, today)));
    let daily = question.and_then(|question| review.daily(&question, today));
    Outlook {
        rating: learner.and_then(|learner| learner.skill.rating()),
        brought_back: learner.map_or(0, |learner| learner.due(today, Today::MOST_AGAIN).len()),
        weakest: learner.and_then(|learner| learner.skill.weakest_technique()),
        daily: daily.map(|reviewed| (reviewed.attempt.outcome, reviewed.attempt.millis)),
    }
}

impl Train {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        game: Game,
        snapshot: Option<&Arc<Snapshot>>,
    ) -> Option<Go> {
        let (words, today) = (look.words, look.today);
        let [left, mut right] = columns(page, [Shares(1.0), Shares(1.0)]);
        let outlook = snapshot.and_then(|snapshot| self.outlook.get(ui.ctx(), snapshot, (game, today), outlook));
        let outlook = outlook.copied().unwrap_or_default();
        let mut go = today_card(ui, look, left, outlook).then_some(Go::Today);

        let review = snapshot.map(|snapshot| &snapshot.review);
        let daily = outlook
            .daily
            .map(|(outcome, millis)| words.daily_done(verdict_heading(words, outcome).1, seconds(words, Some(millis))));
        let sprint = review
            .and_then(|review| review.best_sprints(game, Size::Four).next())
            .map(|best| words.best_is(best.scored));
        let mock = review.and_then(|review| review.best_mock(game)).map(|best| {
            let medal = Medals::STANDARD.earned(best.scored as u64, Size::contest_length() as u64);
            let medal = medal.map(|medal| format!(" · {}", words.medal(medal))).unwrap_or_default();
            words.best_is(format!("{} / {}{medal}", best.scored, best.questions))
        });
        let ways: [(_, _, _, _, &dyn Fn() -> Course); 3] = [
            (Icon::Sun, words.daily_title(), words.daily_detail(), daily, &|| Course::Daily(today)),
            (Icon::Clock, words.sprint_title(), words.sprint_detail(), sprint, &|| {
                Course::Sprint(RunId(rand::random()), Size::Four)
            }),
            (Icon::Podium, words.mock_title(), words.mock_detail(), mock, &|| {
                Course::Mock(RunId(rand::random()), MockRounds::Both)
            }),
        ];
        let height = (right.height() - 2.0 * GAP) / 3.0;
        for (icon, title, detail, status, course) in ways {
            if way_card(ui, look, take_top(&mut right, height), icon, [title, detail], status) {
                go = Some(Go::Play(course()));
            }
        }
        go
    }
}

fn today_card(ui: &mut Ui, look: Look, rect: Rect, outlook: Outlook) -> bool {
    let (words, colours) = (look.words, look.colours);
    paint_card(ui, look, rect);
    let mut inside = rect.shrink(MARGIN + GAP);
    let button = take_bottom(&mut inside, KEY_HEIGHT + MARGIN);
    let mut facts = within(ui, "today", inside, |ui| {
        text(ui, words.today_title(), Type::Title, colours.text);
        paragraph(ui, words.today_detail(Today::QUESTIONS), Type::Body, colours.muted);
        ui.available_rect_before_wrap().shrink2(vec2(0.0, GAP))
    });
    let rows = [
        (words.today_rating(), outlook.rating.map_or_else(|| words.today_no_rating(), |rating| rating.to_string())),
        (
            words.today_leaning(),
            outlook.weakest.map_or_else(|| words.today_nothing_yet(), |weak| words.technique(weak)),
        ),
        (words.today_brought_back(), words.count_questions(outlook.brought_back)),
    ];
    let height = ((facts.height() - 2.0 * GAP) / 3.0).min(height::FIGURES);
    for (name, value) in rows {
        let row = take_top(&mut facts, height);
        ui.painter().rect_filled(row, RADIUS, colours.ground);
        let [left, right] = columns(row.shrink2(vec2(MARGIN, 0.0)), [Fixed(width::LABEL), Shares(1.0)]);
        cell(ui, left, name, Type::Body, colours.muted);
        cell(ui, right, value, Type::Strong, colours.text);
    }
    let start = Button::primary(words.today_start()).icon(Icon::Play).large();
    start.pressed_at(ui, look, button)
}

/// The whole card is its button.
fn way_card(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    icon: Icon,
    [title, detail]: [String; 2],
    status: Option<String>,
) -> bool {
    let colours = look.colours;
    let (response, _) = pressable(ui, look, rect, ui.scope_id().with(&title), &title, Style::Plain);
    let badge = rect.left_center() + vec2(MARGIN + icon_size::BADGE, 0.0);
    ui.painter().circle_filled(badge, icon_size::BADGE, colours.accent.wash);
    icon.paint(ui.painter(), badge, icon_size::BADGE, colours.accent.ink);
    Icon::Right.paint(ui.painter(), rect.right_center() - vec2(width::ICON, 0.0), icon_size::LARGE, colours.muted);
    let height = if status.is_some() { height::BANNER } else { height::FIGURES };
    let words = Align2::LEFT_CENTER
        .anchor_size(badge + vec2(MARGIN + icon_size::BADGE, 0.0), vec2(rect.width() - width::LABEL, height));
    within(ui, &title.clone(), words, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        text(ui, title, Type::Heading, colours.text);
        paragraph(ui, detail, Type::Body, colours.muted);
        status.map(|status| text(ui, status, Type::Strong, colours.accent.ink));
    });
    response.clicked()
}
