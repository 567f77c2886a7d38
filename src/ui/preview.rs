//! A PDF on the screen, a page at a time, before it is saved.

use std::sync::Arc;

use egui::{Color32, ColorImage, Frame, Id, Modal, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2};

use super::background::runner;
use super::commands::{self, Command};
use super::theme::{GAP, KEY_HEIGHT, LARGEST_CONTENT, MARGIN, RADIUS, Type, height, width};
use super::widgets::Width::{Fixed, Shares};
use super::widgets::{
    Button, Icon, Style, Tone, cell, columns, describe, notice, paragraph, take_bottom, take_top, thinking, within,
};
use super::{Look, keyboard};
use crate::exchange::Rendered;
use crate::work::Pending;

pub struct PdfPreview {
    pub name: String,
    pub file: Arc<Rendered>,
    page: usize,
    has_started: bool,
    picture: PaperPicture,
}

/// A page that is drawn on another thread. The one before it shows meanwhile.
#[derive(Default)]
pub struct PaperPicture {
    drawing: Option<Pending<Option<ColorImage>>>,
    texture: Option<TextureHandle>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Save,
    Cancel,
}

/// A page, fitted to so many pixels.
fn draw(file: &Rendered, page: usize, room: egui::Vec2) -> Option<ColorImage> {
    let pixels = file.pages.get(page)?.pixels(room.into());
    Some(ColorImage::from_rgba_premultiplied(
        [pixels.width().into(), pixels.height().into()],
        pixels.data_as_u8_slice(),
    ))
}

impl PdfPreview {
    pub fn new(name: String, file: Rendered) -> Self {
        Self { name, file: file.into(), page: 0, has_started: false, picture: PaperPicture::default() }
    }

    /// Call it before the screen, which gets no keys while the preview is up.
    pub fn show(&mut self, ui: &Ui, look: Look) -> Option<Choice> {
        let context = ui.ctx();
        let size = (context.content_rect().size() - vec2(4.0 * MARGIN, 3.0 * MARGIN)).min(LARGEST_CONTENT);
        let frame = Frame::new().fill(look.colours.ground).corner_radius(RADIUS + 4.0).inner_margin(MARGIN);
        let modal = Modal::new(Id::unique("preview")).frame(frame).show(context, |ui| {
            let [paper, side] = columns(ui.allocate_space(size).1, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
            let page = self.page;
            let choice = self.side(ui, look, side);
            self.paper(ui, look, paper.with_max_x(paper.right() - GAP), page != self.page);
            choice
        });
        let choice = modal.inner.or(modal.should_close().then_some(Choice::Cancel));
        keyboard::take_typed(context);
        choice
    }

    fn side(&mut self, ui: &mut Ui, look: Look, mut rect: Rect) -> Option<Choice> {
        let words = look.words;
        cell(ui, take_top(&mut rect, height::HEADING), words.preview_title(), Type::Heading, look.colours.text);
        cell(
            ui,
            take_top(&mut rect, height::LINE),
            words.paper_page(self.page + 1, self.file.pages.len().max(1)),
            Type::Body,
            look.colours.muted,
        );
        let [back, onward] = columns(take_top(&mut rect, KEY_HEIGHT), [Shares(1.0); 2]);
        for (icon, command, step, place) in
            [(Icon::Left, Command::PreviousPage, -1, back), (Icon::Right, Command::NextPage, 1, onward)]
        {
            let page = self.page.checked_add_signed(step).filter(|page| *page < self.file.pages.len());
            if Button::icon_of(icon, command, look).enabled(page.is_some()).pressed_at(ui, look, place) {
                self.page = page.unwrap_or(self.page);
            }
        }
        let is_cancelled = Button::new(words.cancel()).show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT)).clicked();
        let save = Button::new(words.preview_save()).style(Style::Primary).command(Command::Confirm);
        let is_saved = save.pressed_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT));
        within(ui, "notes", rect, |ui| {
            paragraph(ui, crate::i18n::with_word_breaks(&self.name), Type::Small, look.colours.muted);
            if let Some(page) = self.file.key_page {
                notice(ui, look, Tone::Warning, &words.preview_key_page(page));
            }
            if self.file.lacks_picture {
                notice(ui, look, Tone::Warning, &words.preview_lacks_picture());
            }
            if !self.file.left_blank.is_empty() {
                notice(ui, look, Tone::Warning, &words.export_left_blank(self.file.left_blank.len()));
            }
        });
        let is_cancelled = is_cancelled || commands::is_given(ui, Command::Back);
        is_saved.then_some(Choice::Save).or(is_cancelled.then_some(Choice::Cancel))
    }

    fn paper(&mut self, ui: &mut Ui, look: Look, rect: Rect, has_turned: bool) {
        if has_turned || !self.has_started {
            let file = self.file.clone();
            self.picture.draw(ui, rect, self.page, move || Some(file));
            self.has_started = true;
        }
        self.picture.show(ui, look, rect);
    }
}

impl PaperPicture {
    pub fn draw(
        &mut self,
        ui: &Ui,
        rect: Rect,
        page: usize,
        file: impl FnOnce() -> Option<Arc<Rendered>> + Send + 'static,
    ) {
        // Twice the screen's pixels, so that small print stays smooth. An old graphics card takes no large texture.
        let most = ui.input(|input| input.max_texture_side) as f32;
        let room = (2.0 * rect.size()).min(vec2(most, most));
        self.drawing = Some(runner(ui.ctx()).run_here(move |_| Some(file().and_then(|file| draw(&file, page, room)))));
    }

    pub fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        if let Some(image) = Pending::take_finished(&mut self.drawing).flatten() {
            self.texture = Some(ui.ctx().load_texture("page", image, TextureOptions::LINEAR));
            ui.ctx().request_repaint();
        }
        let Some(picture) = &self.texture else { return thinking(ui, look, rect) };
        let place = Rect::from_center_size(
            rect.center(),
            picture.resolution_vec2() * (rect.size() / picture.resolution_vec2()).min_elem(),
        );
        ui.painter().rect_filled(place.expand(1.0), 0.0, look.colours.line);
        ui.painter().rect_filled(place, 0.0, Color32::WHITE);
        ui.painter().image(picture.id(), place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        describe(ui, place, "page", &look.words.preview_picture());
    }
}
