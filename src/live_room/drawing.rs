//! A typeset formula as SVG. The page's style sheet gives it its colours.

use super::view::Drawing;
use crate::editor::Editor;
use crate::expr::{Span, Spanned, text_of};
use crate::i18n::Words;
use crate::typeset::{Area, Ink, Mode, Point, Typeset, typeset};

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
    let marks = laid_out.marks.iter().map(|mark| {
        let class = if mark.is_faint { r#" class="faint""# } else { "" };
        match &mark.ink {
            // As a number, no character can be taken for markup.
            Ink::Glyph { character, at, size } => {
                let ([x, y, size], code) = ([at.x, at.y, *size].map(units), u32::from(*character));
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
    let marks: String = marks.collect();
    format!(
        r#"<svg class="maths" aria-hidden="true" viewBox="{view}" width="{width:.2}em" height="{height:.2}em">{under}{marks}</svg>"#
    )
}

pub fn key_face(tokens: &[Spanned]) -> String {
    svg(&typeset(tokens, Mode::Editing), "")
}

impl Drawing {
    fn new(svg: String, tokens: &[Spanned], words: Words) -> Self {
        Self { svg, spoken: words.spoken(tokens), text: text_of(tokens) }
    }

    /// `foul` is a part of the answer's text.
    pub fn finished(tokens: &[Spanned], foul: Option<Span>, words: Words) -> Self {
        let laid_out = typeset(tokens, Mode::Finished);
        let is_foul = |token: usize| {
            let span = tokens.get(token).map(|spanned| spanned.span).filter(|span| span.start < span.end);
            foul.zip(span).is_some_and(|(foul, span)| foul.covers(span))
        };
        let under = laid_out.area_of(is_foul).map(|area| rect("foul", area, 0.1)).unwrap_or_default();
        Self::new(svg(&laid_out, &under), tokens, words)
    }

    /// With its caret, and a frame round the sum or the root that the caret is in.
    pub fn draft(editor: &Editor, words: Words) -> Self {
        let tokens = editor.tokens();
        let laid_out = typeset(&tokens, Mode::Editing);
        let framed = editor.selection().map(|range| ("selection", range));
        let framed = framed.or(editor.enclosure().map(|inside| ("enclosure", inside.tokens)));
        let frame = framed
            .and_then(|(class, range)| Some(rect(class, laid_out.area_of(|token| range.contains(&token))?, 0.16)));
        let caret = laid_out.carets.get(editor.caret()).map(|caret| {
            let (Point { x, y }, size) = (caret.baseline, caret.size);
            match laid_out.slot_with_caret(editor.caret()) {
                Some(slot) => rect("caret", slot, 0.0),
                None => rect(
                    "caret",
                    Area { min: Point { x, y: y - 0.84 * size }, max: Point { x, y: y + 0.12 * size } },
                    0.005,
                ),
            }
        });
        let under: String = frame.into_iter().chain(caret).collect();
        Self { text: editor.text(), ..Self::new(svg(&laid_out, &under), &tokens, words) }
    }
}
