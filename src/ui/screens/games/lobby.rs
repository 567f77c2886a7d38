//! Where a classic that is dealt begins: its options, a question of one's own, and its famous puzzles.

use egui::{Rect, Ui, vec2};

use crate::classroom::{Answering, ContestPlan, Entrant};
use crate::coach::Review;
use crate::practice::{ClassicOptions, Course, Targets};
use crate::rules::{Deck, Direction, Game, LargeTiles, Pack, Question};
use crate::ui::screens::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, FIELD_HEIGHT, Icon, QuestionField, Style, captioned_choices, columns, menu};
use crate::ui::widgets::{paint_card, paint_question, paragraph, pressable, question_text, take_bottom, take_top};
use crate::ui::widgets::{titled, two_lines, within};
use crate::ui::{Look, keyboard};

#[derive(Default)]
pub struct Lobby {
    own: QuestionField,
}

impl Lobby {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        pack: Pack,
        options: &mut ClassicOptions,
        review: Option<&Review>,
    ) -> Option<Go> {
        // Read first: a text field gives up the focus on the very Enter that it takes.
        let is_confirmed = keyboard::confirmed(ui);
        let [left, mut right] = columns(page, [Shares(1.45), Shares(1.0)]);
        let dealt = dealing(ui, look, left, pack, options);
        let own = self.own_question(ui, look, take_top(&mut right, 0.5 * page.height() - GAP), pack);
        let famous = famous(ui, look, right, pack.game(), review);
        let chosen = own.or(famous).map(|question| Go::Play(Course::Own(question)));
        chosen.or(dealt).or(is_confirmed.then_some(Go::Play(Course::Classic(pack))))
    }

    fn own_question(&mut self, ui: &mut Ui, look: Look, rect: Rect, pack: Pack) -> Option<Question> {
        let (words, game) = (look.words, pack.game());
        let (name, detail, example) = match pack {
            Pack::Cards(_) => (words.lobby_own_cards(), words.lobby_own_cards_detail(), game.example()[0]),
            Pack::Tiles(_) => (words.lobby_own_tiles(), words.lobby_own_tiles_detail(), "75 8 6 5 3 1 = 467"),
            Pack::Fours | Pack::Sequence { .. } => {
                (words.lobby_own_target(), words.lobby_own_target_detail(game.rules().largest_target), "2569")
            }
        };
        let inside = titled(ui, look, rect, name.clone());
        let button = Rect::from_min_size(inside.right_top() - vec2(84.0, 0.0), vec2(84.0, KEY_HEIGHT));
        let is_entered =
            self.own.show(ui, look, [inside.with_max_x(button.left() - GAP), inside], [name, detail], example);
        let is_tried = Button::new(words.home_own_play()).style(Style::Soft).show_at(ui, look, button).clicked();
        if !is_tried && !is_entered {
            return None;
        }
        self.own.read(|typed| match (pack, Question::parse(game, typed)?) {
            // A target alone is read with the rising digits.
            (Pack::Sequence { direction: Direction::Falling, .. }, question)
                if typed.chars().filter(|c| c.is_numeric()).count() < question.numbers().len() =>
            {
                Question::new(game, Direction::Falling.digits().into(), question.target())
            }
            (_, question) => Ok(question),
        })
    }
}

/// The options, and the buttons that deal by them.
fn dealing(ui: &mut Ui, look: Look, rect: Rect, pack: Pack, options: &mut ClassicOptions) -> Option<Go> {
    let (words, mut inside) = (look.words, rect.shrink(MARGIN));
    paint_card(ui, look, rect);
    let [play, project] = columns(take_bottom(&mut inside, 56.0), [Shares(1.1), Shares(1.0)]);
    match pack {
        Pack::Cards(_) => card_options(ui, look, inside, options),
        Pack::Tiles(large) => tile_options(ui, look, inside, large, options),
        Pack::Sequence { .. } => sequence_options(ui, look, inside, options),
        Pack::Fours => {}
    }
    let is_played = Button::primary(words.home_play()).icon(Icon::Play).large().show_at(ui, look, play).clicked();
    let project = Button::new(words.home_project()).icon(Icon::Screen).style(Style::Soft).show_at(ui, look, project);
    let teams = match pack {
        Pack::Cards(_) => {
            let calling = Answering::TEAMS.map(|teams| (teams, words.lobby_first_to_call(teams)));
            menu(&project, look, [(0, words.lobby_without_teams())].into_iter().chain(calling))
        }
        _ => project.clicked().then_some(0),
    };
    let projected = teams.map(|teams| {
        let answering = if teams == 0 { Answering::OnPaper } else { Answering::FirstToCall };
        let plan = ContestPlan::quick_classic(pack, &options.options(pack.game()), answering);
        let names = (1..=teams).flat_map(|number| Entrant::new(&words.without_breaks().team_name(number), ""));
        Go::ProjectGame(plan.into(), names.collect())
    });
    projected.or(is_played.then_some(Go::Play(Course::Classic(pack))))
}

fn card_options(ui: &mut Ui, look: Look, mut rect: Rect, options: &mut ClassicOptions) {
    let (words, height) = (look.words, FIELD_HEIGHT.max(rect.height() / 4.0 - GAP));
    let mut row = || take_top(&mut take_top(&mut rect, height), FIELD_HEIGHT);
    let decks = Deck::ALL.map(|deck| (deck, format!("1–{}", deck as u8)));
    captioned_choices(ui, look, row(), &words.lobby_cards(), &mut options.deck, &decks);
    let hands = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.lobby_any_hand())];
    captioned_choices(ui, look, row(), &words.lobby_hands(), &mut options.hands, &hands);
    captioned_choices(ui, look, row(), &words.band_title(), &mut options.band, &words.bands());
    captioned_choices(ui, look, row(), &words.home_time(), &mut options.limit_seconds, &words.limits());
}

fn tile_options(ui: &mut Ui, look: Look, mut rect: Rect, large: LargeTiles, options: &mut ClassicOptions) {
    let words = look.words;
    let counts = LargeTiles::ALL.map(|count| (count, (count as u8).to_string()));
    let row = take_top(&mut rect, FIELD_HEIGHT);
    captioned_choices(ui, look, row, &words.lobby_large_tiles(), &mut options.large_tiles, &counts);
    let about = [words.rules_countdown(), words.countdown_points()];
    // An example of what this choice deals.
    let tiles = LargeTiles::TILES.into_iter().rev().take(large as usize).chain([8, 3, 6, 10, 1, 7]);
    let example = Question::new(Game::Countdown, tiles.take(LargeTiles::HAND).collect(), 528);
    picture_and_words(ui, look, rect, example.ok(), &about);
}

fn sequence_options(ui: &mut Ui, look: Look, mut rect: Rect, options: &mut ClassicOptions) {
    let words = look.words;
    let directions = [(Direction::Rising, words.lobby_rising()), (Direction::Falling, words.lobby_falling())];
    let row = take_top(&mut rect, FIELD_HEIGHT);
    captioned_choices(ui, look, row, &words.lobby_order(), &mut options.direction, &directions);
    let ranges = [100, 1_000, Game::Sequence.rules().largest_target as u16].map(|most| (most, format!("0–{most}")));
    captioned_choices(
        ui,
        look,
        take_top(&mut rect, FIELD_HEIGHT),
        &words.lobby_random_targets(),
        &mut options.up_to,
        &ranges,
    );
    let example = Question::new(Game::Sequence, options.direction.digits().into(), options.up_to.into());
    picture_and_words(ui, look, rect, example.ok(), &[words.task(Game::Sequence)]);
}

fn picture_and_words(ui: &mut Ui, look: Look, mut rect: Rect, example: Option<Question>, about: &[String]) {
    let height = (rect.height() - 66.0 * about.len() as f32 - GAP).max(0.0);
    let picture = take_top(&mut rect, height);
    if let Some(example) = example {
        paint_question(ui, look, picture.shrink2(vec2(GAP, GAP)), &example, |_| 1.0);
    }
    within(ui, "about", rect, |ui| {
        about.iter().for_each(|line| drop(paragraph(ui, line, Type::Body, look.colours.muted)))
    });
}

/// Returns the puzzle that was chosen.
fn famous(ui: &mut Ui, look: Look, rect: Rect, game: Game, review: Option<&Review>) -> Option<Question> {
    let words = look.words;
    let puzzles = match game {
        Game::TwentyFour => vec![("3 3 8 8", words.famous_fraction()), ("1 3 4 6", words.famous_hardest())],
        Game::Countdown => vec![(game.example()[0], words.famous_952())],
        Game::Sequence => vec![(game.example()[0], words.famous_century()), ("10958", words.famous_unanswered())],
        _ => return None,
    };
    let (mut inside, mut chosen) = (titled(ui, look, rect, words.famous_title()), None);
    let height = (inside.height() + GAP) / puzzles.len() as f32 - GAP;
    let has_room_for_tiles = puzzles.len() == 1;
    for (question, about) in
        puzzles.into_iter().filter_map(|(text, about)| Some((Question::parse(game, text).ok()?, about)))
    {
        let (row, name) = (take_top(&mut inside, height), words.famous_play(question.to_string()));
        let is_pressed = pressable(ui, look, row, ui.scope_id().with(&question), &name, Style::Plain).0.clicked();
        let mut face = row.shrink2(vec2(0.75 * MARGIN, GAP / 2.0));
        if has_room_for_tiles {
            paint_question(ui, look, take_top(&mut face, 0.55 * height), &question, |_| 1.0);
        }
        let lines = Rect::from_center_size(face.center(), vec2(face.width(), 54.0));
        let [lines, mark] = columns(lines, [Shares(1.0), Fixed(20.0)]);
        let [first, second] =
            if has_room_for_tiles { [about, String::new()] } else { [question_text(&question), about] };
        two_lines(ui, look, lines, &first, &second);
        let (icon, ink) = match review.and_then(|review| review.found(&question)) {
            Some(_) => (Icon::Tick, look.colours.good.ink),
            None => (Icon::Play, look.colours.accent.ink),
        };
        icon.paint(ui.painter(), mark.center(), 20.0, ink);
        chosen = chosen.or(is_pressed.then_some(question));
    }
    chosen
}
