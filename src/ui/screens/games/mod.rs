//! The games beside Fastmath: a card for each that starts it, and behind that its page of options.

mod fours;
mod lobby;
mod split;

use egui::{Align, Rect, Ui, Vec2, vec2};

use super::rules::rules_of;
use crate::coach::Review;
use crate::games::{Game, GamePage};
use crate::practice::ClassicOptions;
use crate::rules::Question;
use crate::run::trainings::{Campaign, Classic};
use crate::ui::commands::Command;
use crate::ui::records::Snapshot;
use crate::ui::screen::{Destination, Go, News, Screen, Shared, Tab};
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, choices, columns, paint_question, paragraph, pressable, take_bottom, take_top, within,
};
use crate::ui::{Look, commands, keyboard};
use split::SplitPages;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Play,
    Rules,
}

#[derive(Clone, Copy)]
enum CardPress {
    Play(Game),
    Open(Game),
}

pub struct Games {
    open: Option<Game>,
    /// It starts as soon as its next question is known.
    starting: Option<Game>,
    section: Section,
    split: SplitPages,
    lobby: lobby::Lobby,
    fours: fours::FoursBoard,
}

impl Screen for Games {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Opened { to: Destination::Tab(Tab::Games), from: Tab::Games } => self.close_game(),
            News::Shown => shared.records.refresh(),
            News::WorkFailed => *self = Self::new(None),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, records, .. }: &mut Shared) -> Option<Go> {
        let before = self.open;
        let page = ui.available_rect_before_wrap();
        let snapshot = records.fresh_snapshot().map(|snapshot| &**snapshot);
        let go = match self.open {
            Some(game) => self.game_page(ui, look, page, game, &mut settings.classics, snapshot),
            None => {
                match game_cards(ui, look, page.shrink2(vec2(0.0, GAP / 2.0))) {
                    Some(CardPress::Play(game)) => self.starting = Some(game),
                    Some(CardPress::Open(game)) => self.open = Some(game),
                    None => {}
                }
                snapshot.and_then(|snapshot| self.start(ui, &settings.classics, &snapshot.review))
            }
        };
        if self.open != before {
            keyboard::drop_focus(ui.ctx());
            ui.ctx().request_repaint();
        }
        go
    }
}

impl Games {
    pub fn new(open: Option<Game>) -> Self {
        let (split, lobby, fours) = Default::default();
        Self { open, starting: None, section: Section::Play, split, lobby, fours }
    }

    /// A game with nothing left to play opens its page.
    fn start(&mut self, ui: &Ui, options: &ClassicOptions, review: &Review) -> Option<Go> {
        let game = self.starting?;
        let go = match game.definition().page {
            GamePage::Campaign => Campaign::next(review).map(Go::play),
            GamePage::Ladder => fours::next_targets(self.fours.ladder(ui)?, review).map(Go::play),
            GamePage::Lobby | GamePage::Home => Some(Go::play(Classic(game, options.draw()))),
        };
        self.starting = None;
        if go.is_none() {
            self.open = Some(game);
        }
        go
    }

    fn close_game(&mut self) {
        self.open = None;
        self.starting = None;
        self.section = Section::Play;
        self.lobby = Default::default();
    }

    fn game_page(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        game: Game,
        options: &mut ClassicOptions,
        snapshot: Option<&Snapshot>,
    ) -> Option<Go> {
        let words = look.words;
        let kind = game.definition().page;
        let widths = [
            Fixed(KEY_HEIGHT),
            Shares(1.0),
            Fixed(if kind == GamePage::Campaign { width::FOUR_CHOICES } else { width::WIDE_PANEL }),
        ];
        let [back, title, sections] = columns(take_top(&mut page, KEY_HEIGHT), widths);
        let back = Button::icon_only(Icon::Left, words.games_all())
            .command(Command::Back)
            .style(Style::Quiet)
            .show_at(ui, look, back);
        if back.clicked() || commands::is_escaped(ui) {
            self.close_game();
        }
        cell(ui, title, words.game(game), Type::Title, look.colours.text);
        if kind == GamePage::Campaign {
            return self.split.show(ui, look, [sections, page], snapshot);
        }
        let review = snapshot.map(|snapshot| &*snapshot.review);
        let names = [(Section::Play, words.section_game()), (Section::Rules, words.section_how_to_play())];
        choices(ui, look, sections, &mut self.section, &names);
        match self.section {
            Section::Rules => {
                within(ui, "rules", page, |ui| rules_of(ui, look, game));
                None
            }
            Section::Play if kind == GamePage::Ladder => self.fours.show(ui, look, page, options, review?),
            Section::Play => self.lobby.show(ui, look, page, game, options, review),
        }
    }
}

/// In two rows.
fn game_cards(ui: &mut Ui, look: Look, mut page: Rect) -> Option<CardPress> {
    let games: Vec<Game> = Game::others().collect();
    let (first_row, second_row) = games.split_at(games.len() / 2);
    let height = (page.height() - MARGIN) / 2.0;
    let mut chosen = None;
    // A long hand needs a wider card.
    let share = |game: &Game| if *game.rules().count.start() > 6 { 1.35 } else { 1.0 };
    for (row, games) in [(take_top(&mut page, height), first_row), (take_bottom(&mut page, height), second_row)] {
        let (shares, mut left): (f32, _) = (games.iter().map(share).sum(), row.left());
        for game in games {
            let width = (row.width() - MARGIN * (games.len() - 1) as f32) * share(game) / shares;
            chosen = game_card(ui, look, Rect::from_x_y_ranges(left..=left + width, row.y_range()), *game).or(chosen);
            left += width + MARGIN;
        }
    }
    chosen
}

fn game_card(ui: &mut Ui, look: Look, rect: Rect, game: Game) -> Option<CardPress> {
    let words = look.words;
    let mut inside = rect.shrink2(CARD_PADDING);
    let (response, ink) =
        pressable(ui, look, rect, ui.scope_id().with(game), &words.games_play(words.game(game)), Style::Plain);
    let title = take_top(&mut inside, height::TITLE).left_center();
    ui.painter().text(title, egui::Align2::LEFT_CENTER, words.game(game), Type::Title.font(), ink);
    within(ui, "task", take_bottom(&mut inside, height::QUESTION), |ui| {
        ui.with_layout(egui::Layout::bottom_up(Align::Min), |ui| {
            paragraph(ui, words.task(game), Type::Body, look.colours.muted)
        })
    });
    if let Ok(example) = Question::parse(game, game.definition().example.question) {
        let place = Rect::from_center_size(
            inside.center() + vec2(0.0, GAP),
            vec2(inside.width(), inside.height().min(height::FIGURES)),
        );
        paint_question(ui, look, place, &example, |_| 1.0);
    }
    let corner = Rect::from_min_size(rect.right_top() + vec2(-GAP - KEY_HEIGHT, GAP), Vec2::splat(KEY_HEIGHT));
    if Button::icon_only(Icon::Gear, words.games_options(words.game(game))).show_at(ui, look, corner).clicked() {
        return Some(CardPress::Open(game));
    }
    response.clicked().then_some(CardPress::Play(game))
}
