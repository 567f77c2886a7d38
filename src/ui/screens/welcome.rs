//! The first launch: a picture for the profile, and one of three ways in.

use egui::{Align, Color32, Rect, Ui, vec2};

use crate::course::lessons;
use crate::editor::Building;
use crate::games::Game;
use crate::rules::Question;
use crate::run::trainings::{LessonRun, PlacementRun};
use crate::ui::Look;
use crate::ui::commands::{self, Command};
use crate::ui::screen::{Chrome, Go, Screen, Shared, Tab};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, width};
use crate::ui::widgets::Width::Shares;
use crate::ui::widgets::{
    Button, Icon, Style, animal_choices, centred, columns, paint_owl, paint_question, paragraph, pressable, strip,
    take_bottom, take_top, text,
};

const TALLEST_CARD: f32 = 320.0;

pub struct Welcome;

impl Screen for Welcome {
    fn chrome(&self) -> Chrome {
        Chrome::Name
    }

    fn waits_for_work(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, records, .. }: &mut Shared) -> Option<Go> {
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let is_confirmed = commands::is_given(ui, Command::Confirm);
        let around = Button::new(words.welcome_look_around()).command(Command::Back).style(Style::Quiet);
        let looks_around = strip(ui, take_bottom(&mut page, KEY_HEIGHT), Align::Max, |ui| around.pressed(ui, look));
        page = page.shrink2(vec2(0.0, (page.height() - TALLEST_CARD - height::SMALL_CARD).max(0.0) / 2.0));
        centred(ui, take_top(&mut page, KEY_HEIGHT), height::TITLE, |ui| {
            text(ui, words.welcome_picture(), Type::Title, look.colours.text)
        });
        let row = take_top(&mut page, height::FIGURES);
        let own = records.snapshot().map(|own| own.profile.picture());
        if let Some(picture) = own.and_then(|own| animal_choices(ui, look, row, own)) {
            records.choose_picture(picture);
        }

        let [new, played, teacher] = columns(page.with_min_y(page.top() + GAP), [Shares(1.0); 3]);
        let example = |ui: &Ui, rect: Rect, question| {
            Question::parse(Game::DEFAULT, question)
                .map(|question| paint_question(ui, look, rect, &question, |_| 1.0))
                .ok()
        };
        let (is_new, picture) =
            way_in(ui, look, new, [words.welcome_new(), words.welcome_new_detail()], Style::Selected);
        example(ui, picture, "2 3 = 5");
        let (has_played, picture) =
            way_in(ui, look, played, [words.welcome_played(), words.welcome_played_detail()], Style::Plain);
        example(ui, picture, "9 8 7 6 = 54");
        let (teaches, picture) =
            way_in(ui, look, teacher, [words.welcome_teacher(), words.welcome_teacher_detail()], Style::Plain);
        paint_teacher(ui, look, picture);

        let first = if is_new || is_confirmed { lessons().next().map(LessonRun::new).map(Go::play) } else { None };
        if first.is_some() {
            // Free practice then starts with what the first lessons teach.
            *settings.building(None) = Building::Steps;
        }
        let onward =
            first.or(has_played.then_some(Go::play(PlacementRun))).or(teaches.then_some(Go::tab(Tab::Teacher)));
        let go = onward.map(|onward| Go::Instead(onward.into())).or(looks_around.then_some(Go::Back));
        settings.has_seen_welcome = go.is_some();
        go
    }
}

/// Returns whether it was pressed, and the room for its picture.
fn way_in(ui: &mut Ui, look: Look, rect: Rect, [title, detail]: [String; 2], style: Style) -> (bool, Rect) {
    let (button, ink) = pressable(ui, look, rect, ui.scope_id().with(&title), &title, style);
    let mut inside = rect.shrink(MARGIN);
    centred(ui, take_bottom(&mut inside, height::PICTURE), height::PICTURE, |ui| {
        text(ui, title, Type::Heading, ink);
        paragraph(ui, detail, Type::Body, look.colours.muted);
    });
    (button.clicked(), Rect::from_center_size(inside.center(), vec2(inside.width(), height::FIGURES)))
}

/// The owl at a blackboard.
fn paint_teacher(ui: &Ui, look: Look, rect: Rect) {
    let board = Rect::from_center_size(rect.center() + vec2(2.0 * MARGIN, -GAP), vec2(width::LABEL, height::PICTURE));
    ui.painter().rect(
        board,
        RADIUS / 2.0,
        Color32::from_rgb(0x24, 0x5c, 0x45),
        (6.0, Color32::from_rgb(0xb9, 0x83, 0x4f)),
        egui::StrokeKind::Outside,
    );
    Icon::Podium.paint(ui.painter(), board.center(), height::TWO_LINES, Color32::WHITE);
    paint_owl(ui.painter(), look, board.left_bottom() - vec2(MARGIN, MARGIN), height::FIGURES);
}
