//! Paints a page into pixels, with the renderer that egui has for its letters.

use std::sync::Arc;

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use vello_cpu::color::OpaqueColor;
use vello_cpu::kurbo::{Affine, BezPath, PathEl, Point, Rect, Stroke};
use vello_cpu::peniko::{ImageAlphaType, ImageSampler};
use vello_cpu::{Image, ImageSource, PixelMetadata, Pixmap, RenderContext, Resources};

use super::pdf::{Colour, Page, PageItem};
use super::picture::PagePicture;
use super::shaping::TextRun;

impl Page {
    /// As large as fits in so many pixels. The paper itself is transparent.
    pub fn pixels(&self, [most_wide, most_high]: [f32; 2]) -> Pixmap {
        let scale = (most_wide / self.size[0]).min(most_high / self.size[1]);
        let [width, height] = self.size.map(|side| pixel_count(side, scale));
        let mut context = RenderContext::new(width, height);
        context.set_transform(Affine::scale(scale.into()));
        self.items.iter().for_each(|item| draw(&mut context, item, scale));
        context.flush();
        let mut pixels = Pixmap::new(width, height);
        context.render(&mut pixels, &mut Resources::new());
        pixels
    }
}

fn pixel_count(length: f32, scale: f32) -> u16 {
    ((length * scale).round() as u16).max(1)
}

fn draw(context: &mut RenderContext, item: &PageItem, scale: f32) {
    match *item {
        PageItem::Text { start, size, colour, ref run } => {
            set_colour(context, colour);
            context.fill_path(&outlines(run, start, size));
        }
        PageItem::Line { ref points, width, colour } => {
            set_colour(context, colour);
            context.set_stroke(Stroke::new(width.into()));
            context.stroke_path(&path_through(points));
        }
        PageItem::Shape { ref points, colour } => {
            set_colour(context, colour);
            context.fill_path(&path_through(points));
        }
        PageItem::Picture { corner: [left, top], size: [width, height], ref picture } => {
            let Some(pixels) = decoded(picture, [width, height].map(|side| pixel_count(side, scale))) else { return };
            let place = Rect::from_points(point(left, top), point(left + width, top + height));
            let stretch = Affine::scale_non_uniform(
                place.width() / f64::from(pixels.width()),
                place.height() / f64::from(pixels.height()),
            );
            context.set_paint_transform(stretch.then_translate(place.origin().to_vec2()));
            context.set_paint(Image { image: ImageSource::Pixmap(Arc::new(pixels)), sampler: ImageSampler::new() });
            context.fill_rect(&place);
        }
    }
}

fn set_colour(context: &mut RenderContext, [red, green, blue]: Colour) {
    context.set_paint(OpaqueColor::from_rgb8(red, green, blue));
}

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

fn path_through(points: &[[f32; 2]]) -> BezPath {
    let [[x, y], rest @ ..] = points else { return BezPath::new() };
    let mut path = BezPath::new();
    path.move_to(point(*x, *y));
    rest.iter().for_each(|[x, y]| path.line_to(point(*x, *y)));
    path
}

fn outlines(run: &TextRun, [mut left, baseline]: [f32; 2], size: f32) -> BezPath {
    let outlines = run.face.font.outline_glyphs();
    let unit = size / f32::from(run.face.font.units_per_em());
    let mut path = BezPath::new();
    for glyph in &run.glyphs {
        let mut elements = Vec::new();
        if let Some(outline) = outlines.get(glyph.glyph_id.to_u32().into()) {
            outline.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).ok();
        }
        // A font's y points up.
        let place = |x: f32, y: f32| {
            point(left + glyph.x_offset * size + x * unit, baseline - glyph.y_offset * size - y * unit)
        };
        path.extend(elements.into_iter().map(|element| match element {
            PathElement::MoveTo { x, y } => PathEl::MoveTo(place(x, y)),
            PathElement::LineTo { x, y } => PathEl::LineTo(place(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => PathEl::QuadTo(place(cx0, cy0), place(x, y)),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                PathEl::CurveTo(place(cx0, cy0), place(cx1, cy1), place(x, y))
            }
            PathElement::Close => PathEl::ClosePath,
        }));
        left += glyph.x_advance * size;
    }
    path
}

/// With no more pixels than these, since the renderer would skip some and leave jagged edges.
fn decoded(picture: &PagePicture, [most_wide, most_high]: [u16; 2]) -> Option<Pixmap> {
    let image = picture.decode().ok()?;
    let width = u16::try_from(image.width()).ok()?.min(most_wide);
    let height = u16::try_from(image.height()).ok()?.min(most_high);
    let mut bytes = image.thumbnail_exact(width.into(), height.into()).into_rgba8().into_raw();
    // A pixmap takes no spare room but whole pixels.
    bytes.shrink_to_fit();
    Some(Pixmap::from_parts(bytes, width, height, PixelMetadata::new(ImageAlphaType::Alpha, true)))
}
