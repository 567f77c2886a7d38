//! A drawing as SVG. The page's style sheet has a class for each colour of the theme.

use super::{Drawing, Figure, Paint, Spot, svg};
use crate::typeset::typeset;

/// That of a formula in a drawing, where it has room.
const FORMULA_SIZE: f32 = 16.0;

fn points(spots: &[Spot]) -> String {
    spots.iter().map(|[x, y]| format!("{x:.1},{y:.1} ")).collect()
}

fn figure(figure: &Figure) -> String {
    match figure {
        Figure::Oval { centre: [x, y], radii: [wide, high] } => {
            format!(r#"<ellipse cx="{x:.1}" cy="{y:.1}" rx="{wide:.1}" ry="{high:.1}"/>"#)
        }
        Figure::Box { centre: [x, y], size: [width, height], rounding } => {
            let [x, y] = [x - width / 2.0, y - height / 2.0];
            format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{rounding:.1}"/>"#)
        }
        Figure::Polygon(corners) => format!(r#"<polygon points="{}"/>"#, points(corners)),
        Figure::Line { points: all, width } => {
            format!(r#"<polyline points="{}" stroke-width="{width:.1}"/>"#, points(all))
        }
        Figure::Counter { number, centre: [x, y], radius } => {
            format!(r#"<circle data-counter="{number}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)
        }
        Figure::Text { centre: [x, y], height, text } => {
            // As numbers, no characters can be taken for markup.
            let text: String = text.chars().map(|sign| format!("&#{};", u32::from(sign))).collect();
            format!(r#"<text x="{x:.1}" y="{:.1}" font-size="{height:.1}">{text}</text>"#, y + 0.34 * height)
        }
        Figure::Formula { centre: [x, y], size: [wide, high], maths } => {
            let (view, ems, marks) = svg::parts(&typeset(maths.tokens(), maths.picture.mode()));
            // Its SVG has a margin, which may reach past the room.
            let size = FORMULA_SIZE.min(wide / (ems[0] - 0.5)).min(high / (ems[1] - 0.5));
            let [width, height] = ems.map(|side| side * size);
            let [x, y] = [x - width / 2.0, y - height / 2.0];
            format!(
                r#"<svg class="maths" viewBox="{view}" x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}">{marks}</svg>"#
            )
        }
    }
}

impl Drawing {
    pub fn svg(&self) -> String {
        let painted = |(own, paint): &(Figure, Paint)| match paint {
            Paint::Rgb(colour) => format!(r##"<g color="#{colour:06x}">{}</g>"##, figure(own)),
            themed => format!(r#"<g class="paint-{themed:?}">{}</g>"#, figure(own)),
        };
        let [width, height] = self.size;
        let figures: String = self.figures.iter().map(painted).collect();
        let view = format!("{} {} {width} {height}", -width / 2.0, -height / 2.0);
        format!(r#"<svg class="drawing" aria-hidden="true" viewBox="{view}">{figures}</svg>"#)
    }
}
