//! "Check an answer": any question and any text, straight to the referee.

use crate::games::Game;
use crate::phone::blocks::{PageBlock, PhoneView};
use crate::phone::press::{FormField, Tap};
use crate::phone::{Page, Phone};
use crate::rules::{Judgement, Question};
use crate::view::{CheckView, Remark};
use crate::work::{Job, Pending, task};

/// With the lowest level at which the answer is legal.
type Checked = (Judgement, Option<Game>);

pub struct CheckForm {
    game: Game,
    judging: Option<(Question, Pending<Checked>)>,
    /// It stays up while the next is made, so that typing does not flicker.
    report: Option<(Question, Checked)>,
}

impl CheckForm {
    pub fn at(game: Game) -> Self {
        Self { game, judging: None, report: None }
    }

    pub fn advance(&mut self) {
        if let Some(judged) = self.judging.as_ref().and_then(|(_, judging)| judging.poll()) {
            self.report = self.judging.take().map(|(question, _)| (question, judged));
        }
    }
}

impl Phone {
    /// Judges what is typed, in another game if one is given.
    pub(in crate::phone) fn check(&mut self, game: Option<Game>) {
        let [question, answer] = [FormField::Question, FormField::Answer].map(|field| self.typed(field).to_owned());
        let Some(Page::Check(form)) = self.pages.last_mut() else { return };
        form.game = game.unwrap_or(form.game);
        match Question::parse(form.game, &question) {
            Ok(question) if !answer.trim().is_empty() => {
                let (job, judging) = Job::new(task::JudgeAtEachLevel { question: question.clone(), answer });
                form.judging = Some((question, judging));
                self.tasks.start(vec![job]);
            }
            _ => *form = CheckForm::at(form.game),
        }
    }

    pub(super) fn check_page(&self, form: &CheckForm) -> PhoneView {
        let words = self.words();
        let example = form.game.definition().example;
        let mut blocks = vec![
            PageBlock::choices(
                String::new(),
                Game::LEVELS.map(|game| (game, words.game(game))),
                form.game,
                Tap::CheckAt,
            ),
            self.field(FormField::Question, words.check_question(), example.question),
            self.field(FormField::Answer, words.check_answer(), example.answer),
        ];
        match (&form.report, Question::parse(form.game, self.typed(FormField::Question))) {
            (Some((question, (judgement, lowest_level))), _) => {
                let CheckView { verdict, level, working } = CheckView::of(question, judgement, *lowest_level, words);
                let text = format!("{}\n{}", verdict.title, verdict.detail);
                let (formula, cautions) = working.map(|working| (working.equation, working.cautions)).unzip();
                blocks.push(PageBlock::Remark(Remark { tone: Some(verdict.tone), text, formula }));
                blocks.extend(level.map(PageBlock::Remark));
                blocks.extend(cautions.into_iter().flatten().map(PageBlock::Text));
            }
            (_, Err(error)) if !self.typed(FormField::Answer).is_empty() => {
                blocks.push(PageBlock::Text(words.question_error(&error)))
            }
            _ => blocks.push(PageBlock::Text(words.check_notations())),
        }
        PhoneView::new(words.section_check(), blocks, Vec::new())
    }
}
