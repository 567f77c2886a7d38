//! A typeset formula as SVG. The page's style sheet gives it its colours.

use serde::Serializer;

use super::Picture;
use crate::typeset::{Area, Ink, Point, Typeset, typeset};

/// To the em.
const UNITS: f32 = 100.0;
/// Room round the marks, in ems.
const PADDING: f32 = 0.25;

fn units(ems: f32) -> i32 {
    (ems * UNITS).round() as i32
}

pub fn point(x: i32, y: i32) -> Point {
    Point { x: x as f32 / UNITS, y: y as f32 / UNITS }
}

fn rect(class: &str, Area { min, max }: Area, margin: f32) -> String {
    let [x, y] = [min.x, min.y].map(|edge| units(edge - margin));
    let [width, height] = [max.x - min.x, max.y - min.y].map(|side| units(side + 2.0 * margin));
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="6"/>"#)
}

/// `under` lies under the marks.
fn svg(laid_out: &Typeset, under: &str) -> String {
    let (view, [width, height], marks) = parts(laid_out);
    format!(
        r#"<svg class="maths" aria-hidden="true" viewBox="{view}" width="{width:.2}em" height="{height:.2}em">{under}{marks}</svg>"#
    )
}

/// Its view box, its size in ems, and its marks.
pub(super) fn parts(laid_out: &Typeset) -> (String, [f32; 2], String) {
    let marks = laid_out.marks.iter().map(|mark| {
        let class = if mark.is_faint { r#" class="faint""# } else { "" };
        match &mark.ink {
            // As a number, no character can be taken for markup.
            Ink::Glyph { character, at, size } => {
                let [x, y, size] = [at.x, at.y, *size].map(units);
                let code = u32::from(*character);
                format!(r#"<text{class} x="{x}" y="{y}" font-size="{size}">&#{code};</text>"#)
            }
            Ink::Line { points, width } => {
                let points: String =
                    points.iter().map(|point| format!("{},{} ", units(point.x), units(point.y))).collect();
                format!(r#"<polyline{class} points="{points}" stroke-width="{}"/>"#, units(*width))
            }
            Ink::Slot => rect("slot", mark.area, 0.0),
        }
    });
    let [width, height] = [laid_out.width, laid_out.ascent + laid_out.descent].map(|side| side + 2.0 * PADDING);
    let view = [-PADDING, -laid_out.ascent - PADDING, width, height].map(|ems| units(ems).to_string()).join(" ");
    (view, [width, height], marks.collect())
}

pub fn serialize<S: Serializer>(picture: &Picture, serializer: S) -> Result<S::Ok, S::Error> {
    let laid_out = typeset(&picture.tokens, picture.mode());
    let under = [frame(picture, &laid_out), foul(picture, &laid_out), caret(picture, &laid_out)];
    serializer.serialize_str(&svg(&laid_out, &String::from_iter(under.into_iter().flatten())))
}

fn foul(picture: &Picture, laid_out: &Typeset) -> Option<String> {
    let foul = picture.foul?;
    let is_foul = |token: usize| {
        picture.tokens.get(token).is_some_and(|own| own.span.start < own.span.end && foul.covers(own.span))
    };
    Some(rect("foul", laid_out.area_of(is_foul)?, 0.1))
}

/// Round the selection, or else round the sum or the root that the caret is in.
fn frame(picture: &Picture, laid_out: &Typeset) -> Option<String> {
    let (class, tokens) = match &picture.selection {
        Some(selection) => ("selection", selection),
        None => ("enclosure", picture.enclosure.as_ref()?),
    };
    Some(rect(class, laid_out.area_of(|token| tokens.contains(&token))?, 0.16))
}

fn caret(picture: &Picture, laid_out: &Typeset) -> Option<String> {
    let place = picture.caret?;
    if let Some(slot) = laid_out.slot_with_caret(place) {
        return Some(rect("caret", slot, 0.0));
    }
    let caret = laid_out.carets.get(place)?;
    let Point { x, y } = caret.baseline;
    let line = Area { min: Point { x, y: y - 0.84 * caret.size }, max: Point { x, y: y + 0.12 * caret.size } };
    Some(rect("caret", line, 0.005))
}
