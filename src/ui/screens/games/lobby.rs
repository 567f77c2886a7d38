//! Where a game that is dealt begins: its options, a question of one's own, and its famous puzzles.

use egui::{Rect, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::classroom::{Answering, ContestPlan};
use crate::coach::Review;
use crate::games::{Deck, Direction, DrawOptions, Game, GameOption, LargeTiles, Numbers};
use crate::practice::{ClassicOptions, Targets};
use crate::rules::Question;
use crate::run::trainings::Classic;
use crate::ui::commands::Command;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, QuestionField, Style, captioned_choices, columns, drop_down, menu, paint_card,
    paint_question, paragraph, pressable, question_text, take_bottom, take_top, titled, two_lines, within,
};
use crate::ui::{Look, commands};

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
        game: Game,
        options: &mut ClassicOptions,
        review: Option<&Review>,
    ) -> Option<Go> {
        // Read first: a text field gives up the focus on the very Enter that it takes.
        let is_confirmed = commands::is_given(ui, Command::Confirm);
        let [left, mut right] = columns(page, [Shares(1.45), Shares(1.0)]);
        let dealt = dealing(ui, look, left, game, options);
        let own = self.own_question(ui, look, take_top(&mut right, 0.5 * page.height() - GAP), game, options);
        let famous = famous(ui, look, right, game, review);
        let chosen = own.or(famous).map(Go::Question);
        chosen.or(dealt).or(is_confirmed.then_some(Go::play(Classic(game, options.draw()))))
    }

    fn own_question(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        game: Game,
        options: &ClassicOptions,
    ) -> Option<Question> {
        let words = look.words;
        let [name, detail] = look.words.own_question(game);
        let whole = game.definition().example.question;
        let example = if game.has_fixed_digits() { whole.rsplit(' ').next().unwrap_or(whole) } else { whole };
        let inside = titled(ui, look, rect, name.clone());
        let button = Rect::from_min_size(inside.right_top() - vec2(width::WORD, 0.0), vec2(width::WORD, KEY_HEIGHT));
        let is_entered =
            self.own.show(ui, look, [inside.with_max_x(button.left() - GAP), inside], [name, detail], example);
        let is_tried = Button::new(words.home_own_play()).style(Style::Soft).show_at(ui, look, button).clicked();
        if !is_tried && !is_entered {
            return None;
        }
        self.own.read(|typed| {
            let question = Question::parse(game, typed)?;
            let is_target_alone = typed.chars().filter(|c| c.is_numeric()).count() < question.numbers().len();
            match game.definition().pool.map(|pool| pool(&options.draw()).numbers) {
                Some(Numbers::Fixed(hand)) if is_target_alone => Question::new(game, hand.into(), question.target()),
                _ => Ok(question),
            }
        })
    }
}

/// The options, and the buttons that deal by them.
fn dealing(ui: &mut Ui, look: Look, rect: Rect, game: Game, options: &mut ClassicOptions) -> Option<Go> {
    let words = look.words;
    let mut inside = rect.shrink(MARGIN);
    paint_card(ui, look, rect);
    let [play, race, project] =
        columns(take_bottom(&mut inside, height::TWO_LINES), [Shares(0.9), Shares(1.0), Shares(1.15)]);
    let offered = game.definition().options;
    let has_room_for_picture = offered.len() <= 2;
    let height = if has_room_for_picture { 0.0 } else { inside.height() / offered.len() as f32 - GAP };
    for option in offered {
        let mut row = take_top(&mut inside, height.max(FIELD_HEIGHT));
        option_row(ui, look, take_top(&mut row, FIELD_HEIGHT), *option, options);
    }
    if has_room_for_picture {
        picture_and_words(ui, look, inside, game, &options.draw());
    }
    let mut rivals = words.opponents();
    rivals.iter_mut().for_each(|(_, name)| *name = words.race_against_whom(&*name));
    drop_down(ui, look, race, "race", &mut options.opponent, &rivals);
    let is_played = Button::primary(words.home_play()).icon(Icon::Play).large().show_at(ui, look, play).clicked();
    let project = Button::new(words.home_project()).icon(Icon::Screen).style(Style::Soft).show_at(ui, look, project);
    let teams = if game.rules().has_calls() {
        let calling = Answering::TEAMS.map(|teams| (teams, words.lobby_first_to_call(teams)));
        menu(&project, look, [(0, words.lobby_without_teams())].into_iter().chain(calling))
    } else {
        project.clicked().then_some(0)
    };
    let projected = teams.map(|teams| {
        let answering = if teams == 0 { Answering::OnPaper } else { Answering::FirstToCall };
        let plan = ContestPlan::projected_game(game, &options.draw(), &options.options(game), answering);
        Go::stage(plan, words.teams(teams))
    });
    projected.or(is_played.then_some(Go::play(Classic(game, options.draw()))))
}

fn option_row(ui: &mut Ui, look: Look, row: Rect, option: GameOption, options: &mut ClassicOptions) {
    let words = look.words;
    match option {
        GameOption::Deck => {
            let decks = Deck::ALL.map(|deck| (deck, format!("1–{}", deck as u8)));
            captioned_choices(ui, look, row, &words.lobby_cards(), &mut options.deck, &decks);
        }
        GameOption::Hands => {
            let hands = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.lobby_any_hand())];
            captioned_choices(ui, look, row, &words.lobby_hands(), &mut options.hands, &hands);
        }
        GameOption::Band => captioned_choices(ui, look, row, &words.band_title(), &mut options.band, &words.bands()),
        GameOption::Limit => {
            captioned_choices(ui, look, row, &words.home_time(), &mut options.limit_seconds, &words.limits())
        }
        GameOption::LargeTiles => {
            let counts = LargeTiles::ALL.map(|count| (count, (count as u8).to_string()));
            captioned_choices(ui, look, row, &words.lobby_large_tiles(), &mut options.large_tiles, &counts);
        }
        GameOption::Direction => {
            let directions = [(Direction::Rising, words.lobby_rising()), (Direction::Falling, words.lobby_falling())];
            captioned_choices(ui, look, row, &words.lobby_order(), &mut options.direction, &directions);
        }
        GameOption::LargestTarget => {
            let ranges = [100, 1_000, DrawOptions::MAX_TARGET].map(|most| (most, format!("0–{most}")));
            captioned_choices(ui, look, row, &words.lobby_random_targets(), &mut options.up_to, &ranges);
        }
    }
}

/// An example of what the options deal, and what to do with it.
fn picture_and_words(ui: &mut Ui, look: Look, mut rect: Rect, game: Game, draw: &DrawOptions) {
    let about: Vec<String> = [look.words.task(game)].into_iter().chain(look.words.points_scale(game)).collect();
    let height = (rect.height() - height::LARGE_KEY * about.len() as f32 - GAP).max(0.0);
    let picture = take_top(&mut rect, height);
    // The seed is fixed, so that the picture stands still.
    if let Some(example) = Question::draw(game, draw, &mut StdRng::seed_from_u64(1)) {
        paint_question(ui, look, picture.shrink(GAP), &example, |_| 1.0);
    }
    within(ui, "about", rect, |ui| {
        for line in about {
            paragraph(ui, line, Type::Body, look.colours.muted);
        }
    });
}

/// Returns the puzzle that was chosen.
fn famous(ui: &mut Ui, look: Look, rect: Rect, game: Game, review: Option<&Review>) -> Option<Question> {
    let words = look.words;
    let puzzles = game.definition().famous;
    if puzzles.is_empty() {
        return None;
    }
    let mut inside = titled(ui, look, rect, words.famous_title());
    let mut chosen = None;
    let height = (inside.height() + GAP) / puzzles.len() as f32 - GAP;
    let has_room_for_tiles = puzzles.len() == 1;
    for (question, about) in
        puzzles.iter().filter_map(|(text, about)| Some((Question::parse(game, text).ok()?, words.by_id(about))))
    {
        let row = take_top(&mut inside, height);
        let name = words.famous_play(question.to_string());
        let is_pressed = pressable(ui, look, row, ui.scope_id().with(&question), &name, Style::Plain).0.clicked();
        let mut face = row.shrink2(vec2(0.75 * MARGIN, GAP / 2.0));
        if has_room_for_tiles {
            paint_question(ui, look, take_top(&mut face, 0.55 * height), &question, |_| 1.0);
        }
        let lines = Rect::from_center_size(face.center(), vec2(face.width(), height::TWO_LINES));
        let [lines, mark] = columns(lines, [Shares(1.0), Fixed(width::ICON)]);
        let [first, second] =
            if has_room_for_tiles { [about, String::new()] } else { [question_text(&question), about] };
        two_lines(ui, look, lines, &first, &second);
        let (icon, ink) = match review.and_then(|review| review.found(&question)) {
            Some(_) => (Icon::Tick, look.colours.good.ink),
            None => (Icon::Play, look.colours.accent.ink),
        };
        icon.paint(ui.painter(), mark.center(), icon_size::BODY, ink);
        chosen = chosen.or(is_pressed.then_some(question));
    }
    chosen
}
