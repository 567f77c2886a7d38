//! Writes pages as a PDF.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;

use super::pdf::{Colour, Page, PageItem};
use super::shaping::TextRun;
use crate::exchange::ExportError;

pub fn write(title: String, pages: &[Page]) -> Result<Vec<u8>, ExportError> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title).creator("Lekreo".to_owned()));
    for Page { size: [width, height], items, .. } in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(*width, *height).unwrap_or_default());
        let mut surface = page.surface();
        items.iter().for_each(|item| draw(&mut surface, item));
    }
    document.finish().map_err(|error| ExportError::Paper(error.to_string()))
}

fn draw(surface: &mut Surface, item: &PageItem) {
    match *item {
        PageItem::Text { start: [x, y], size, colour, ref run } => {
            fill_with(surface, colour);
            name_glyphs(surface, run);
            surface.draw_glyphs(Point::from_xy(x, y), &run.glyphs, run.face.embedded.clone(), &run.text, size, false);
        }
        PageItem::Line { ref points, width, colour } => {
            let line_cap = LineCap::Round;
            let line_join = LineJoin::Round;
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke { paint: paint(colour), width, line_cap, line_join, ..Stroke::default() }));
            draw_path(surface, points);
        }
        PageItem::Shape { ref points, colour } => {
            fill_with(surface, colour);
            draw_path(surface, points);
        }
        PageItem::Picture { corner: [left, top], size: [width, height], ref picture } => {
            let Some(size) = Size::from_wh(width, height) else { return };
            surface.push_transform(&Transform::from_translate(left, top));
            surface.draw_image(picture.embedded.clone(), size);
            surface.pop();
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill_with(surface: &mut Surface, colour: Colour) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
}

fn draw_path(surface: &mut Surface, points: &[[f32; 2]]) {
    let [[x, y], rest @ ..] = points else { return };
    let mut path = PathBuilder::new();
    path.move_to(*x, *y);
    rest.iter().for_each(|[x, y]| path.line_to(*x, *y));
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

/// A glyph stands for the text that it is first drawn with, and some viewers copy by that alone. So each is first
/// drawn with its own character, on a surface that is thrown away, and only then with its whole cluster.
fn name_glyphs(surface: &mut Surface, run: &TextRun) {
    let (text, glyphs) = run.letter_by_letter();
    let mut unused = surface.stream_builder();
    unused.surface().draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, run.face.embedded.clone(), &text, 1.0, false);
}
