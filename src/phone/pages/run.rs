//! The pages of a run, up to its end.

use crate::phone::Phone;
use crate::phone::blocks::{Body, Control, PageBlock, PhoneIcon, PhoneView, TopRow};
use crate::phone::press::{RunStart, Tap};
use crate::practice::PastMock;
use crate::run::{PupilHistory, Run};
use crate::view::{
    Action, BoardState, ChoiceRow, Drawing, Exit, FactCardView, FactsEndView, Footer, IdeaView, Introduction, KeyState,
    Place, Remark, ResultView, RoundView, RunView, Score, Tone,
};

const MOCKS_SHOWN: usize = 5;

fn page(blocks: Vec<PageBlock>, buttons: Vec<Control>) -> PhoneView {
    PhoneView::new(String::new(), blocks, buttons)
}

fn round(mut view: Box<RoundView>) -> PhoneView {
    match view.state.clone() {
        BoardState::Paused { title, detail, cost, resume, stop } => page(
            vec![
                PageBlock::Mascot((&Drawing::owl()).into()),
                PageBlock::Title(title),
                PageBlock::Text(detail),
                PageBlock::Text(cost),
            ],
            vec![Control::of(&resume).main(), Control::of(&stop)],
        ),
        BoardState::OnPaper { title, detail, done } => PhoneView {
            body: Body::OnPaper(view.question, view.clock, vec![PageBlock::Title(title), PageBlock::Text(detail)]),
            buttons: vec![Control::of(&done).main()],
            ..PhoneView::default()
        },
        BoardState::Open | BoardState::Closed => {
            // A small screen has no room for the keys of a higher level.
            view.keys.iter_mut().for_each(|row| row.retain(|key| !matches!(key.state, KeyState::Locked(_))));
            PhoneView { body: Body::Round(view), ..PhoneView::default() }
        }
    }
}

fn result(view: Box<ResultView>, footer: &Footer) -> PhoneView {
    PhoneView {
        body: Body::Result(view),
        buttons: [Control::of(&footer.main).main()].into_iter().chain(footer.second.iter().map(Control::of)).collect(),
        notices: Vec::from_iter(footer.note.as_ref().map(|note| Remark::plain(note.join(" · ")))),
        ..PhoneView::default()
    }
}

fn idea(view: IdeaView) -> PhoneView {
    let IdeaView { said, diagram, on_tap, back, main, skip } = view;
    let control = on_tap.map(|action| Control::silent(Tap::Act(action), main.name.clone()).into());
    let picture =
        PageBlock::Diagram { svg: (&diagram.drawing).into(), number: diagram.number, handle: diagram.handle, control };
    let blocks = vec![PageBlock::Remark(Remark::plain(said)), picture, PageBlock::Formula(diagram.equation.into())];
    let mut view = page(blocks, vec![Control::of(&main).main(), Control::of(&back)]);
    view.bar.right.extend(skip.as_ref().map(|skip| Control::of(skip).quiet()));
    view
}

fn facts_end(view: FactsEndView) -> PhoneView {
    let rows =
        view.rows.into_iter().map(|row| Control::shown(row.fact).detail(row.remark).aside(row.time).toned(row.tone));
    page(
        vec![PageBlock::Title(view.title), PageBlock::Text(view.detail), PageBlock::Rows(rows.collect())],
        vec![Control::of(&view.button).main()],
    )
}

impl Phone {
    /// `None` for a page of the run that is no round.
    pub(super) fn page_of_a_round(&self, run: &Run) -> Option<PhoneView> {
        let RunView::Round(view) = run.view(self.words(), self.now) else { return None };
        Some(self.under_its_header(round(view), run))
    }

    pub(super) fn page_of_a_run(&self, run: &Run, history: &PupilHistory) -> PhoneView {
        let view = match run.view(self.words(), self.now) {
            RunView::Round(view) => round(view),
            RunView::Result(view, footer) => result(view, &footer),
            RunView::Idea(view) => idea(*view),
            RunView::FactCard(card) => self.fact_card(card),
            RunView::FactsEnd(view) => facts_end(view),
            RunView::Introduction(view) => self.introduction(view, history),
            RunView::End(view) => self.end_page(*view, run),
            // No run of the phone has puzzles.
            RunView::Waiting | RunView::Left | RunView::Puzzle(_) | RunView::PuzzleResult(..) => {
                page(vec![PageBlock::Thinking(self.words().thinking())], Vec::new())
            }
        };
        self.under_its_header(view, run)
    }

    fn under_its_header(&self, mut view: PhoneView, run: &Run) -> PhoneView {
        let words = self.words();
        let header = run.header(words, self.now);
        let icon = |icon, name| Control::silent(Tap::Back, name).icon(icon).quiet();
        let left = match header.exit {
            _ if run.has_ended() => icon(PhoneIcon::Left, words.go_back()),
            Exit::Back => icon(PhoneIcon::Left, words.go_back()),
            Exit::Pause(pause) if pause.is_enabled => icon(PhoneIcon::Pause, pause.name),
            Exit::Stop { name, is_asking: true } => Control { tone: Some(Tone::Bad), ..Control::new(Tap::Back, name) },
            Exit::Pause(_) | Exit::Stop { .. } => icon(PhoneIcon::Cross, words.play_end_run()),
        };
        let score = header.score.map(|(Score::Points(text) | Score::Solved(text))| text);
        let (place, dots) = match header.place {
            _ if run.has_ended() || !view.bar.right.is_empty() => (None, Vec::new()),
            Some(Place::Text(text)) => (Some(text), Vec::new()),
            Some(Place::Dots { found, count, spoken }) => {
                (Some(spoken), (0..count).map(|index| found.get(index).copied()).collect())
            }
            None => (None, Vec::new()),
        };
        view.bar = TopRow {
            left: Some(left),
            title: header.name.or(header.title).unwrap_or_default(),
            detail: Vec::from_iter(place.into_iter().chain(score)).join(" · "),
            dots,
            right: view.bar.right,
        };
        view
    }

    fn fact_card(&self, card: FactCardView) -> PhoneView {
        let mut blocks = vec![
            PageBlock::Remark(Remark { tone: card.tone, text: card.title, formula: None }),
            PageBlock::Formula(card.formula.into()),
        ];
        blocks.extend(card.terms.map(PageBlock::Text));
        if !card.takes_digits {
            return page(blocks, vec![Control::of(&card.button).main()]);
        }
        let mut keys =
            Vec::from_iter("1234567890".chars().map(|digit| Control::new(Tap::Act(Action::Type(digit)), digit)));
        keys.push(Control::silent(Tap::Act(Action::Backspace), self.words().key_backspace()).icon(PhoneIcon::Rubber));
        keys.insert(9, Control::of(&card.button).quiet());
        blocks.push(PageBlock::Digits(keys));
        page(blocks, Vec::new())
    }

    fn introduction(&self, view: Introduction, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let row = |(row, ChoiceRow { names, chosen }): (usize, ChoiceRow)| {
            PageBlock::choices(String::new(), names.into_iter().enumerate(), chosen, |choice| {
                Tap::Act(Action::Choose(row, choice))
            })
        };
        let mut blocks = vec![PageBlock::Title(view.title), PageBlock::Text(view.detail)];
        blocks.extend(view.choices.into_iter().enumerate().map(row));
        let past = |mock: &PastMock| {
            let when = words.date_and_time(mock.attempts.first()?.attempt.local_time());
            let row = Control::new(
                Tap::Start(RunStart::Mock(mock.id)),
                format!("{} / {}", mock.solved(), mock.attempts.len()),
            );
            Some(row.detail(when).aside(if mock.is_finished() { String::new() } else { words.contest_resume() }))
        };
        let mocks = view.past_mocks.map(|game| PastMock::latest(&history.review, game)).unwrap_or_default();
        if !mocks.is_empty() {
            blocks.extend([
                PageBlock::Heading(words.mock_earlier()),
                PageBlock::Rows(mocks.iter().filter_map(past).take(MOCKS_SHOWN).collect()),
            ]);
        }
        page(blocks, vec![Control::new(Tap::Act(Action::Next), view.start).main()])
    }
}
