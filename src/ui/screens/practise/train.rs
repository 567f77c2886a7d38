//! The ways to train: today's practice, the daily question, the sprint and the mock contest.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use crate::classroom::Medals;
use crate::coach::{Day, Outcome, Review, RunId, Technique};
use crate::games::{Game, Level, Size};
use crate::practice::MockRounds;
use crate::practice::{RunKind, Today, daily_question};
use crate::ui::Look;
use crate::ui::digest::Digest;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, MARGIN, Type, height, icon_size};
use crate::ui::widgets::{Icon, Style, cell, pressable, seconds, take_top, verdict_heading};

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
        mut rect: Rect,
        game: Game,
        snapshot: Option<&Arc<Snapshot>>,
    ) -> Option<Go> {
        let (words, today) = (look.words, look.today);

        let outlook = snapshot.and_then(|snapshot| self.outlook.get(ui.ctx(), snapshot, (game, today), outlook));
        let outlook = outlook.copied().unwrap_or_default();
        let outlook_parts = [
            outlook.rating.map(|rating| format!("{} {rating}", words.figure_rating())),
            outlook.weakest.map(|weak| format!("{}: {}", words.today_leaning(), words.technique(weak))),
            (outlook.brought_back > 0).then(|| format!("{}: {}", words.today_brought_back(), outlook.brought_back)),
        ];
        let status = outlook_parts.into_iter().flatten().reduce(|line, part| format!("{line} · {part}"));
        let height = (rect.height() - 3.0 * GAP) / 4.0;
        let names = [words.today_title(), words.today_detail(Today::QUESTIONS)];
        let mut go = way_card(ui, look, take_top(&mut rect, height), Icon::Sun, names, status).then_some(Go::Today);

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
        let ways: [(_, _, _, _, &dyn Fn() -> RunKind); 3] = [
            (Icon::Star, words.daily_title(), words.daily_detail(), daily, &|| RunKind::Daily(today)),
            (Icon::Clock, words.sprint_title(), words.sprint_detail(), sprint, &|| {
                RunKind::Sprint(RunId(rand::random()), Size::Four)
            }),
            (Icon::Podium, words.mock_title(), words.mock_detail(), mock, &|| {
                RunKind::Mock(RunId(rand::random()), MockRounds::Both)
            }),
        ];

        for (icon, title, detail, status, kind) in ways {
            if way_card(ui, look, take_top(&mut rect, height), icon, [title, detail], status) {
                go = Some(Go::Play(kind()));
            }
        }
        go
    }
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
    let words = rect.shrink2(vec2(MARGIN, GAP)).with_min_x(badge.x + MARGIN + icon_size::BADGE);
    let lines = if status.is_some() { 3.0 } else { 2.0 };
    let mut words = words.shrink2(vec2(0.0, (words.height() - lines * height::LINE - GAP).max(0.0) / 2.0));
    cell(ui, take_top(&mut words, height::LINE), title, Type::Heading, colours.text);
    let (first, second) = words.split_top_bottom_at_fraction(1.0 / (lines - 1.0));
    cell(ui, first, detail, Type::Small, colours.muted);
    status.into_iter().for_each(|status| cell(ui, second, status, Type::Small, colours.accent.ink));
    response.clicked()
}
