//! A run of rounds: dealing, the board, saving, and the result, in that order.

mod board;
mod hint_panel;
mod result;

use egui::{Align2, Context, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Go;
use crate::classroom::SetCode;
use crate::coach::{Attempt, AttemptId, Guide, Source, Tally};
use crate::editor::{Edit, Reach};
use crate::practice::{Dealt, Event, Moment, Options, Phase, Round, deal};
use crate::rules::{Game, Question};
use crate::solver::{Analysis, solve};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::keyboard::{self, Command};
use crate::ui::storage::Clerk;
use crate::ui::theme::{GAP, Type};
use crate::ui::top_bar::Tab;
use crate::ui::widgets::{Button, Icon, Style, place_above_or_below, text};
use result::{Choice, Onward, ResultView};

/// What the pupil asks of the board.
enum Action {
    Command(Command),
    GiveUp,
    Stop,
}

pub struct Play {
    game: Game,
    options: Options,
    rng: StdRng,
    /// Where the questions come from, if they are not drawn.
    set: Option<SetCode>,
    /// Dealt while the question before it is played. A question of one's own has none after it.
    next: Option<Job<Dealt>>,
    current: Option<Current>,
    /// How many questions have been started.
    started: usize,
    attempts: Vec<Attempt>,
}

struct Current {
    round: Round,
    solving: Option<Job<Analysis>>,
    hinting: Option<Job<Guide>>,
    saving: Option<Job<Attempt>>,
    result: Option<ResultView>,
    /// The pupil has stopped playing, and leaves once the round is on disk.
    is_leaving: bool,
}

impl Current {
    fn new(round: Round) -> Self {
        Self { round, solving: None, hinting: None, saving: None, result: None, is_leaving: false }
    }
}

impl Play {
    pub fn dealt(context: &Context, options: Options, rng: StdRng) -> Self {
        Self::run(context, None, options, rng)
    }

    pub fn set(context: &Context, code: SetCode, options: Options, rng: StdRng) -> Self {
        Self::run(context, Some(code), Options { level: code.recipe().level, ..options }, rng)
    }

    fn run(context: &Context, set: Option<SetCode>, options: Options, rng: StdRng) -> Self {
        let game = options.level.game();
        let mut play = Self { game, options, rng, set, next: None, current: None, started: 0, attempts: Vec::new() };
        play.deal_next(context);
        play
    }

    pub fn own(context: &Context, question: Question, options: Options, rng: StdRng, now: Moment) -> Self {
        let (game, round) = (question.game(), Round::own(question.clone(), options, now));
        let solving = Some(Job::spawn(context, move |cancel| solve(&question, cancel).ok()));
        let current = Some(Current { solving, ..Current::new(round) });
        Self { game, options, rng, set: None, next: None, current, started: 1, attempts: Vec::new() }
    }

    fn deal_next(&mut self, context: &Context) {
        let (options, set, index, mut rng) = (self.options, self.set, self.started, self.rng.fork());
        self.next = Some(Job::spawn(context, move |cancel| {
            let Some(code) = set else { return deal(&options, &mut rng, cancel) };
            let question = code.questions().nth(index)?;
            Some(Dealt { analysis: solve(&question, cancel).ok()?, question, source: Source::Set })
        }));
    }

    /// `None` for an endless run.
    fn rounds(&self) -> Option<usize> {
        self.set.map(|code| code.recipe().count.into()).or(self.options.length.rounds())
    }

    fn onward(&self) -> Onward {
        match (&self.next, self.rounds()) {
            (None, _) => Onward::Home,
            (_, Some(rounds)) if self.started >= rounds => Onward::Summary,
            _ => Onward::Next,
        }
    }

    /// What stands in the top bar in place of the tabs.
    pub fn header(&mut self, ui: &mut Ui, look: Look) {
        let (words, colours) = (look.words, look.colours);
        let round = self.current.as_mut().filter(|current| current.result.is_none()).map(|current| &mut current.round);
        let can_pause = round.as_ref().is_some_and(|round| *round.phase() == Phase::Playing);
        let pause =
            Button::new(words.play_pause()).icon(Icon::Pause).shortcut("Esc").style(Style::Plain).enabled(can_pause);
        if let Some(round) = round.filter(|_| pause.show(ui, look).clicked()) {
            round.handle(Event::Pause, look.now);
            keyboard::drop_focus(ui.ctx());
        }
        ui.add_space(GAP);
        text(ui, words.game(self.game), Type::Strong, colours.text);
        let number = self.started.max(1);
        let progress = match (&self.next, self.rounds()) {
            (None, _) => words.play_own(),
            (_, Some(rounds)) => words.play_progress(number, rounds),
            (_, None) => words.play_progress_endless(number),
        };
        text(ui, progress, Type::Body, colours.muted);
        let scored = Tally::of(&self.attempts).scored;
        if scored > 0 {
            let (_, place) = ui.allocate_space(vec2(28.0, 20.0));
            Icon::Tick.paint(ui.painter(), place.right_center() - vec2(8.0, 0.0), 18.0, colours.good.ink);
            text(ui, words.play_scored(scored), Type::Strong, colours.good.ink);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, clerk: &Clerk) -> Option<Go> {
        let context = ui.ctx().clone();
        if self.current.is_none()
            && let Some(dealt) = self.next.as_ref().and_then(Job::poll)
        {
            self.current = Some(Current::new(Round::dealt(dealt, self.options, look.now)));
            self.started += 1;
            self.deal_next(&context);
        }
        let onward = self.onward();
        let Some(current) = &mut self.current else {
            let middle = ui.available_rect_before_wrap().center();
            ui.painter().text(
                middle,
                Align2::CENTER_CENTER,
                look.words.thinking(),
                Type::Body.font(),
                look.colours.muted,
            );
            return None;
        };

        let Some(result) = &mut current.result else {
            if current.play(ui, look) {
                return Some(self.stop());
            }
            self.attempts.extend(current.record(clerk, look.now));
            if current.result.is_some() && current.is_leaving {
                return Some(self.stop());
            }
            if current.result.is_some() {
                keyboard::drop_focus(&context);
                context.request_repaint();
            }
            return None;
        };
        match result.show(ui, look, &current.round, onward)? {
            Choice::KeepTrying(attempt) => {
                current.round.handle(Event::GoOnLate(attempt), look.now);
                current.result = None;
            }
            Choice::GoOn if onward == Onward::Next => self.current = None,
            Choice::GoOn | Choice::Stop => return Some(self.stop()),
        }
        keyboard::drop_focus(&context);
        context.request_repaint();
        None
    }

    fn stop(&mut self) -> Go {
        match self.next.is_some() && !self.attempts.is_empty() {
            true => Go::Summary(std::mem::take(&mut self.attempts)),
            false => Go::Tab(Tab::Practise),
        }
    }
}

impl Current {
    /// Shows the board for one frame. Returns whether the pupil stops playing.
    fn play(&mut self, ui: &mut Ui, look: Look) -> bool {
        if let Some(analysis) = Job::take_finished(&mut self.solving) {
            self.round.set_analysis(analysis);
        }
        if let Some(guide) = Job::take_finished(&mut self.hinting) {
            self.round.handle(Event::Hint(guide.into()), look.now);
        }
        self.round.tick(look.now);
        for command in keyboard::commands(ui) {
            self.obey(command, ui.ctx(), look.now);
        }
        for action in board::show(ui, look, &self.round) {
            match action {
                Action::Command(command) => self.obey(command, ui.ctx(), look.now),
                Action::GiveUp => self.round.handle(Event::GiveUp, look.now),
                // Otherwise stopping would wipe the hints from the record.
                Action::Stop if self.round.guide().is_some() => {
                    self.round.handle(Event::GiveUp, look.now);
                    self.is_leaving = true;
                }
                Action::Stop => return true,
            }
            ui.ctx().request_repaint();
        }
        false
    }

    fn obey(&mut self, command: Command, context: &Context, now: Moment) {
        let (editor, is_paused) = (self.round.editor(), *self.round.phase() == Phase::Paused);
        let vertical = |direction| place_above_or_below(editor, direction).map(|place| Edit::Place(place, Reach::Move));
        let event = match command {
            Command::Edit(edit) => Some(Event::Edit(edit)),
            Command::Up => vertical(-1.0).map(Event::Edit),
            Command::Down => vertical(1.0).map(Event::Edit),
            Command::Confirm | Command::Pause if is_paused => Some(Event::Resume),
            Command::Confirm => Some(Event::HandIn),
            Command::Pause => Some(Event::Pause),
            Command::Copy | Command::Cut => {
                context.copy_text(editor.copied_text());
                let erase = if editor.selection().is_some() { Edit::Backspace } else { Edit::Clear };
                (command == Command::Cut).then_some(Event::Edit(erase))
            }
            Command::Hint => {
                if let Some(request) = self.round.hint_request().filter(|_| self.hinting.is_none()) {
                    self.hinting = Some(Job::spawn(context, move |cancel| request.guide(cancel).ok()));
                }
                None
            }
        };
        event.into_iter().for_each(|event| self.round.handle(event, now));
    }

    /// Saves a round that is over. Only when that is done does the result open; then the attempt is returned.
    fn record(&mut self, clerk: &Clerk, now: Moment) -> Option<Attempt> {
        if self.saving.is_none() && matches!(self.round.phase(), Phase::Over(_)) {
            let attempt = self.round.attempt(AttemptId(rand::random()), &jiff::ZonedDateTime::now())?;
            self.saving = Some(clerk.save_attempt(attempt));
        }
        let attempt = Job::take_finished(&mut self.saving)?;
        self.result = Some(ResultView::new(attempt.clone(), &self.round, now));
        Some(attempt)
    }
}
