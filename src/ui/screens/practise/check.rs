//! "Check an answer": any question and any text, with no gates, straight to the referee.

use egui::text::{LayoutJob, TextFormat};
use egui::{Rect, ScrollArea, Stroke, TextBuffer, TextEdit, Ui, vec2};

use crate::expr::Span;
use crate::games::Game;
use crate::rules::{Judgement, Question};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height};
use crate::ui::widgets::{
    MAX_FIELD_LENGTH, WorkingSteps, banner, card, choices_and_menu, message_card, notice, paragraph, scrolling,
    show_working, text, text_field, within,
};
use crate::view::{CheckView, Remark};
use crate::work::{Pending, task};

pub struct Check {
    game: Game,
    question: String,
    answer: String,
    /// What the task, or else the report, is about.
    asked: Option<(Question, String)>,
    judging: Option<Pending<(Judgement, Option<Game>)>>,
    report: Option<Report>,
}

impl Default for Check {
    fn default() -> Self {
        Self {
            game: Game::DEFAULT,
            question: String::new(),
            answer: String::new(),
            asked: None,
            judging: None,
            report: None,
        }
    }
}

struct Report {
    question: Question,
    judgement: Judgement,
    steps: WorkingSteps,
    lowest_level: Option<Game>,
}

impl Check {
    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect) {
        let (left, right) = page.split_left_right_at_fraction(0.46);
        if let Some((judgement, lowest_level)) = Pending::take_finished(&mut self.judging)
            && let Some((question, _)) = self.asked.clone()
        {
            self.report = Some(Report { question, judgement, steps: WorkingSteps::default(), lowest_level });
        }
        let question = within(ui, "form", left.with_max_x(left.right() - MARGIN - GAP), |ui| self.form(ui, look));
        let asked = if self.answer.trim().is_empty() { None } else { question.zip(Some(self.answer.clone())) };
        if asked != self.asked {
            self.judging = asked
                .clone()
                .map(|(question, answer)| runner(ui.ctx()).start(task::JudgeAtEachLevel { question, answer }));
            self.asked = asked;
        }
        // The last report stays up while the next is made, so that typing does not flicker.
        if self.asked.is_none() {
            self.report = None;
        }
        match &mut self.report {
            Some(report) => within(ui, "report", right, |ui| scrolling(ui, |ui| report.show(ui, look))),
            None => {
                message_card(ui, look, right, [look.words.check_empty(), look.words.check_empty_detail()], 0.0, |_| ())
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, look: Look) -> Option<Question> {
        let words = look.words;
        let colours = look.colours;
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
        let named = |game| (game, words.game(game));
        choices_and_menu(
            ui,
            look,
            row,
            &mut self.game,
            [&Game::LEVELS.map(named), &Game::others().map(named).collect::<Vec<_>>()],
            words.other_games(),
        );
        let example = self.game.definition().example;
        ui.add_space(GAP / 2.0);
        text(ui, words.check_question(), Type::Body, colours.muted);
        let field = TextEdit::singleline(&mut self.question).id_salt("question").char_limit(MAX_FIELD_LENGTH);
        let is_typing = text_field(
            ui,
            look,
            field.desired_width(f32::INFINITY),
            &words.check_question(),
            &words.example(example.question),
        )
        .has_focus();
        let question = Question::parse(self.game, &self.question);
        let has_started = !self.question.trim().is_empty() || !self.answer.trim().is_empty();
        if let Err(error) = &question
            && has_started
        {
            // Half a question is no mistake while it is being typed.
            paragraph(
                ui,
                words.question_error(error),
                Type::Body,
                if is_typing { colours.muted } else { colours.bad.ink },
            );
        }
        ui.add_space(GAP / 2.0);
        text(ui, words.check_answer(), Type::Body, colours.muted);
        let foul = match (&self.report, &self.judging) {
            (Some(report), None) => report.judgement.verdict.span(),
            _ => None,
        };
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            ui.painter().layout_job(marked(look, text.as_str(), foul, width))
        };
        let field = TextEdit::multiline(&mut self.answer)
            .id_salt("answer")
            .char_limit(MAX_FIELD_LENGTH)
            .layouter(&mut layouter);
        ScrollArea::vertical().id_salt("answer").max_height(ui.available_height() - height::FIGURES).show(ui, |ui| {
            text_field(
                ui,
                look,
                field.desired_width(f32::INFINITY).desired_rows(4),
                &words.check_answer(),
                &words.example(example.answer),
            );
        });
        paragraph(ui, words.check_notations(), Type::Small, colours.muted);
        question.ok()
    }
}

impl Report {
    fn show(&mut self, ui: &mut Ui, look: Look) {
        let CheckView { verdict, level, working } =
            CheckView::of(&self.question, &self.judgement, self.lowest_level, look.words);
        banner(ui, look, verdict.tone, [verdict.title, verdict.detail], 1.0);
        if let Some(Remark { tone: Some(tone), text, .. }) = level {
            notice(ui, look, tone, &text);
        }
        if let Some(working) = working {
            card(ui, look, |ui| {
                show_working(ui, look, &working, height::SMALL_CARD);
                self.steps.button(ui, look, &working);
                self.steps.show_details(ui, look, &working);
            });
        }
    }
}

/// The answer's own text with the foul underlined, which works even where it cannot be typeset.
fn marked(look: Look, text: &str, foul: Option<Span>, width: f32) -> LayoutJob {
    let byte_at = |position: usize| text.char_indices().nth(position).map_or(text.len(), |(byte, _)| byte);
    let (start, end) = foul.map_or((0, 0), |span| (byte_at(span.start), byte_at(span.end)));
    let plain = TextFormat::simple(Type::Field.font(), look.colours.text);
    let bad = look.colours.bad;
    let foul =
        TextFormat { color: bad.ink, background: bad.wash, underline: Stroke::new(2.0, bad.ink), ..plain.clone() };
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (part, format) in [(&text[..start], plain.clone()), (&text[start..end], foul), (&text[end..], plain)] {
        job.append(part, 0.0, format);
    }
    job
}
