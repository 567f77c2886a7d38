//! The end of a run: what was won, its review, and the ways on.

use super::progress::{attempt_row, causes};
use crate::phone::Phone;
use crate::phone::blocks::{Control, PageBlock, PhoneView};
use crate::run::Run;
use crate::view::{Action, AttemptListing, Drawing, EndView, PrizeCard, RaceView, Remark, Tone};

fn standings(race: RaceView) -> Vec<PageBlock> {
    let rows = race.rows.into_iter().map(|row| {
        Control::shown(format!("{}. {}", row.place, row.name)).aside(row.won.to_string()).chosen(row.is_the_pupil)
    });
    [PageBlock::Heading(race.title), PageBlock::Rows(rows.collect())]
        .into_iter()
        .chain(race.scoring.map(PageBlock::Text))
        .collect()
}

impl Phone {
    pub(super) fn end_page(&self, view: EndView, run: &Run) -> PhoneView {
        let words = self.words();
        let mut blocks = Vec::new();
        if view.lesson.is_some() || view.stars.is_some() {
            blocks.push(PageBlock::Stars(view.stars));
        } else {
            blocks.push(PageBlock::Mascot((&view.mascot.unwrap_or_else(Drawing::owl)).into()));
        }
        blocks.push(PageBlock::Title(view.title));
        let honours = view.medal.map(|medal| words.medal(medal)).into_iter().chain(view.honour);
        blocks.extend(honours.map(|honour| PageBlock::Remark(Remark::new(Tone::Good, honour))));
        blocks.extend(view.detail.into_iter().chain(view.remark).map(PageBlock::Text));
        blocks.extend((!view.figures.is_empty()).then_some(PageBlock::Figures(view.figures)));
        blocks.extend(causes(&view.causes, words));
        // The header has the way back, and only the main way on stays under the thumb.
        let mut ways = view.buttons.iter().filter(|button| button.action != Action::Back).map(Control::of);
        let main = Vec::from_iter(ways.next().or(view.buttons.first().map(Control::of)).map(Control::main));
        if let Some(lesson) = &view.lesson {
            let card = |card: &PrizeCard| {
                Control::shown(&card.title).detail(card.detail.clone()).picture(&card.drawing).chosen(card.is_new)
            };
            blocks.push(PageBlock::Rows(lesson.cards.iter().map(card).collect()));
        }
        blocks.push(PageBlock::Choices { name: String::new(), controls: ways.collect() });
        blocks.extend(view.race.into_iter().flat_map(standings));
        if let Some((title, bests)) = view.bests {
            let rows = bests
                .into_iter()
                .map(|best| Control::shown(best.when).aside(best.scored.to_string()).chosen(best.is_this_run));
            blocks.extend([PageBlock::Heading(title), PageBlock::Rows(rows.collect())]);
        }
        let misses_only = view.listing == AttemptListing::MissesFirst;
        let listed = run.record().attempts.iter().filter(|one| !misses_only || !one.attempt.scores());
        let rows = Vec::from_iter(listed.map(|one| attempt_row(one, words)));
        if view.lesson.is_none() && !rows.is_empty() {
            blocks.extend([
                PageBlock::Heading(if misses_only { words.verdicts_missed() } else { words.mock_all() }),
                PageBlock::Rows(rows),
            ]);
        }
        PhoneView::new(String::new(), blocks, main)
    }
}
