//! A puzzle from the deal to its result: solving, hints, keeping it while unfinished, and saving it.

use egui::{Align, Context, Key, Ui};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::board::{self, Action, Brief};
use super::debrief::{TileDebrief, all_goals};
use crate::coach::{Attempt, AttemptId, JournalRecord, Rung, Source, Unfinished};
use crate::games::Game;
use crate::practice::{Advice, Gesture, Moment, Picking, TileRound};
use crate::rules::Question;
use crate::rules::tiles::BoardTile;
use crate::solver::Band;
use crate::solver::split::{Closure, DigitSet, Puzzle, SplitPlan, draw, solve};
use crate::ui::job::Job;
use crate::ui::records::Records;
use crate::ui::screens::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::widgets::{Button, Icon, Playback, Style, TileTable, Tone, card, notice, paragraph, question_row};
use crate::ui::widgets::{scrolling, strip, take_bottom, take_top, text, thinking};
use crate::ui::{Look, keyboard};

/// The winning tile is seen to arrive before the result opens.
const PAUSE_ON_WIN: Moment = Moment::from_millis(450);

#[derive(Clone, Debug)]
pub enum TileCourse {
    Given(Question, Source),
    Endless(Band),
    /// The solver's plan, without playing.
    Watch(Question),
}

enum Stage {
    Waiting,
    Playing(Box<TileRound>),
    /// Won or given up at this moment. The result opens once the attempt is on the disk.
    Ending(Box<TileRound>, Moment, Option<(Box<Attempt>, Job<()>)>),
    Over(Box<TileDebrief>, Question),
    Watching(Box<Playback>),
    /// With all that the start does make.
    Impossible(String),
}

pub struct TilePlay {
    course: TileCourse,
    rng: StdRng,
    solving: Option<Job<(Question, Option<SplitPlan>)>>,
    /// Until it is on the board.
    puzzle: Option<(Question, Source)>,
    plan: Option<SplitPlan>,
    stage: Stage,
    table: TileTable<BoardTile>,
    hinting: Option<Job<SplitPlan>>,
    /// The last hint, which covers the board while it is open.
    shown_plan: Option<Playback>,
}

impl TilePlay {
    pub fn new(context: &Context, course: TileCourse, mut rng: StdRng) -> Self {
        let course = match course {
            // There is nothing to play.
            TileCourse::Given(question, _) if question.board().is_won(question.goal()) => TileCourse::Watch(question),
            course => course,
        };
        let puzzle =
            if let TileCourse::Given(question, source) = &course { Some((question.clone(), *source)) } else { None };
        let (wanted, mut dice) = (course.clone(), rng.fork());
        let solving = Job::spawn(context, move |cancel| match wanted {
            TileCourse::Endless(band) => draw(band, &mut dice, cancel).map(|(question, plan)| (question, Some(plan))),
            TileCourse::Given(question, _) | TileCourse::Watch(question) => {
                solve(&question.board(), question.goal(), cancel).ok().map(|plan| (question, plan))
            }
        });
        let (stage, (plan, table, hinting, shown_plan)) = (Stage::Waiting, Default::default());
        Self { course, rng, solving: Some(solving), puzzle, plan, stage, table, hinting, shown_plan }
    }

    /// Its place in the campaign, from 0.
    fn campaign_place(&self) -> Option<usize> {
        if let TileCourse::Given(question, Source::Campaign) = &self.course { Puzzle::place_of(question) } else { None }
    }

    /// What stands in the top bar in place of the tabs.
    pub fn header(&mut self, ui: &mut Ui, look: Look, records: &Records) -> Option<Go> {
        let (words, colours) = (look.words, look.colours);
        let is_left = Button::new(words.go_back()).shortcut("Esc").show(ui, look).clicked();
        ui.add_space(GAP);
        text(ui, words.game(Game::Split), Type::Strong, colours.text);
        let (detail, idea) = match (&self.course, self.campaign_place()) {
            (_, Some(place)) => (words.campaign_place(place + 1, Puzzle::all().count()), Puzzle::all().nth(place)),
            (TileCourse::Endless(band), _) => (words.band(Some(*band)), None),
            _ => (String::new(), None),
        };
        text(ui, detail, Type::Body, colours.muted);
        idea.map(|(idea, _)| words.chapter(idea)).map(|[name, _]| text(ui, name, Type::Strong, colours.accent.ink));
        is_left.then(|| self.leave(records, look.now))?
    }

    /// From the whole plan, it leads back to the board.
    fn leave(&mut self, records: &Records, now: Moment) -> Option<Go> {
        match &self.stage {
            _ if self.shown_plan.take().is_some() => return None,
            Stage::Playing(round) if round.unfinished(now).is_begun() => {
                drop(records.save(JournalRecord::Unfinished(round.unfinished(now).into())))
            }
            // A win is not left before it is recorded.
            Stage::Ending(..) => return None,
            _ => {}
        }
        Some(Go::Back)
    }

    /// From where it was left, which only a fresh snapshot can tell.
    fn lay_out(&mut self, records: &Records, now: Moment) {
        if let (Stage::Waiting, Some(snapshot)) = (&self.stage, records.fresh_snapshot())
            && let Some((question, source)) = self.puzzle.take()
        {
            let kept = snapshot.review.unfinished(&question).cloned();
            self.stage = Stage::Playing(TileRound::new(kept.unwrap_or(Unfinished::new(question, source)), now).into());
        }
    }

    fn take_solution(&mut self) {
        let Some((question, plan)) = Job::take_finished(&mut self.solving) else { return };
        match (&plan, &self.course) {
            (None, _) => {
                let goals = Closure::of(DigitSet::of_all(question.board().tiles())).as_ref().map(all_goals);
                self.stage = Stage::Impossible(goals.unwrap_or_default());
            }
            (Some(plan), TileCourse::Watch(_)) => {
                self.stage = Stage::Watching(Playback::of_plan(question.board(), plan).into())
            }
            (_, TileCourse::Endless(_)) => self.puzzle = Some((question, Source::SolvableDraw)),
            (_, TileCourse::Given(..)) => {}
        }
        self.plan = plan;
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, records: &mut Records) -> Option<Go> {
        self.take_solution();
        self.lay_out(records, look.now);
        let (words, mut page) = (look.words, ui.available_rect_before_wrap());
        let puzzle = self.campaign_place().and_then(|place| Puzzle::all().nth(place));
        let par = puzzle.map(|(_, puzzle)| puzzle.par).or(self.plan.as_ref().map(SplitPlan::par));
        let brief = Brief { par, tip: puzzle.map(|(idea, _)| words.chapter(idea)).map(|[_, tip]| tip) };
        match (&mut self.stage, &self.course) {
            (Stage::Playing(_), _) if self.shown_plan.is_none() => return self.play(ui, look, records, brief),
            (Stage::Playing(_), _) => {
                let button = Button::primary(words.tile_to_board());
                let is_closed =
                    strip(ui, take_bottom(&mut page, KEY_HEIGHT), Align::Max, |ui| button.show(ui, look).clicked());
                self.shown_plan.iter_mut().for_each(|playback| playback.show(ui, look, page));
                self.shown_plan.take_if(|_| is_closed || keyboard::confirmed(ui));
            }
            (Stage::Ending(round, ..), _) => {
                board::show(ui, look, round, &mut self.table, brief);
                self.record(ui.ctx(), records, look.now);
            }
            (Stage::Over(debrief, question), _) => {
                let (foot, question) = (take_bottom(&mut page, KEY_HEIGHT), question.clone());
                debrief.show(ui, look, page);
                match strip(ui, foot, Align::Max, |ui| self.onward(ui, look, question)) {
                    Some(Some(course)) => *self = Self::new(ui.ctx(), course, self.rng.fork()),
                    Some(None) => return Some(Go::Back),
                    None => {}
                }
            }
            (Stage::Watching(playback), TileCourse::Watch(question)) => {
                question_row(ui, look, take_top(&mut page, 56.0), question, |_| 1.0);
                let par = self.plan.as_ref().map(|plan| words.par_of(plan)).unwrap_or_default();
                strip(ui, take_bottom(&mut page, 24.0), Align::Min, |ui| text(ui, par, Type::Body, look.colours.muted));
                playback.show(ui, look, page);
            }
            (Stage::Impossible(goals), TileCourse::Watch(question) | TileCourse::Given(question, _)) => {
                notice(ui, look, Tone::Warning, &words.tile_impossible(question.goal().to_string()));
                text(ui, words.tile_all_goals(question.board().to_string()), Type::Strong, look.colours.muted);
                scrolling(ui, |ui| card(ui, look, |ui| paragraph(ui, &*goals, Type::Heading, look.colours.text)));
            }
            _ => thinking(ui, look, page),
        }
        keyboard::pressed_once(ui, Key::Escape).then(|| self.leave(records, look.now))?
    }

    /// The buttons under a result. The inner `None` leads back.
    fn onward(&self, ui: &mut Ui, look: Look, question: Question) -> Option<Option<TileCourse>> {
        let words = look.words;
        let (again, next) = match (&self.course, self.campaign_place()) {
            (_, Some(place)) => {
                let next = Puzzle::all()
                    .nth(place + 1)
                    .map(|(_, next)| TileCourse::Given(next.question.clone(), Source::Campaign));
                (self.course.clone(), next)
            }
            (TileCourse::Endless(_), _) => (TileCourse::Given(question, Source::Own), Some(self.course.clone())),
            _ => (self.course.clone(), None),
        };
        let name = if next.is_some() { words.tile_next() } else { words.tile_done() };
        let goes_on = Button::primary(name).show(ui, look).clicked() || keyboard::confirmed(ui);
        let is_again =
            Button::new(words.attempt_again()).icon(Icon::Rewind).style(Style::Soft).show(ui, look).clicked();
        let choice = goes_on.then_some(next).or(is_again.then_some(Some(again)));
        if choice.is_some() {
            keyboard::drop_focus(ui.ctx());
            ui.ctx().request_repaint();
        }
        choice
    }

    fn play(&mut self, ui: &mut Ui, look: Look, records: &Records, brief: Brief) -> Option<Go> {
        let Stage::Playing(round) = &mut self.stage else { return None };
        let (before, mut is_given_up, mut is_left) = (round.progress(), false, false);
        let mut has_new_hint = Job::take_finished(&mut self.hinting).map(|plan| round.advise(plan)).is_some();
        let mut actions = board::keys(ui);
        actions.extend(board::show(ui, look, round, &mut self.table, brief));
        for action in &actions {
            let (place, is_picking) = (round.path().place(), *round.picking() != Picking::default());
            match *action {
                _ if round.is_won() => {}
                Action::Escape | Action::Undo if is_picking => round.gesture(Gesture::Cancel),
                Action::Escape => is_left = true,
                Action::Gesture(gesture) => round.gesture(gesture),
                Action::GoTo(place) => round.go_to(place),
                Action::Undo => round.go_to(place.saturating_sub(1)),
                Action::Redo => round.go_to(place + 1),
                Action::GiveUp => is_given_up = true,
                Action::Hint if round.ask_hint() => {
                    let (board, goal) = (round.path().board().clone(), round.question.goal());
                    self.hinting = Some(Job::spawn(ui.ctx(), move |cancel| solve(&board, goal, cancel).ok()?));
                }
                Action::Hint => has_new_hint = true,
            }
            // A hint that is still being sought is for a board that has gone.
            self.hinting.take_if(|_| round.path().place() != place);
        }
        if let Some(Advice::Plan(plan, Rung::Answer)) = round.advice().filter(|_| has_new_hint) {
            self.shown_plan = Some(Playback::of_plan(round.path().board().clone(), plan).playing(look.now));
        }
        if has_new_hint || !actions.is_empty() {
            ui.ctx().request_repaint();
        }
        if round.is_won() || is_given_up {
            self.stage = Stage::Ending(round.clone(), look.now, None);
        } else if round.progress() != before {
            records.save(JournalRecord::Unfinished(round.unfinished(look.now).into()));
        }
        is_left.then(|| self.leave(records, look.now))?
    }

    fn record(&mut self, context: &Context, records: &mut Records, now: Moment) {
        let (Stage::Ending(round, ended, saving), Some(plan)) = (&mut self.stage, &self.plan) else { return };
        let (attempt, job) = saving.get_or_insert_with(|| {
            let attempt = round.attempt(AttemptId(rand::random()), &records.date(), *ended, plan);
            (attempt.clone().into(), records.save(attempt.into()))
        });
        let opens = *ended + if round.is_won() { PAUSE_ON_WIN } else { Moment::ZERO };
        if now < opens {
            context.request_repaint_after(opens - now);
        } else if job.poll().is_some() {
            self.stage =
                Stage::Over(TileDebrief::new((**attempt).clone(), plan.clone()).into(), round.question.clone());
            // The snapshot still holds this puzzle as unfinished.
            records.refresh();
            keyboard::drop_focus(context);
            context.request_repaint();
        }
    }
}
