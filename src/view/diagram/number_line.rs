//! Hops along a number line, towards a target.

use std::f32::consts::PI;

use super::{Paint, Sketch, value};
use crate::course::terms_of;
use crate::expr::{BinaryOp, Expr, Token};

const LINE: f32 = 10.0;
/// A hop back passes under the one before it.
const FORWARD_HOP: f32 = 32.0;
const BACK_HOP: f32 = 10.0;
/// A line that is no longer than this starts at 0, and has every number on it.
const SHORT: u32 = 20;

impl Sketch {
    pub(super) fn number_line(&mut self, formula: &Expr, target: u32, moves: u32) {
        let terms = terms_of(formula);
        let mut sums = vec![terms[0].1.clone()];
        for (op, term) in &terms[1..] {
            sums.push(Expr::binary(*op, sums[sums.len() - 1].clone(), (*term).clone()));
        }
        let stops: Vec<u32> = sums.iter().map(value).collect();
        let (least, most) =
            stops.iter().fold((target, target), |(least, most), stop| (least.min(*stop), most.max(*stop)));
        let margin = (most - least).max(4);
        let (first, last) =
            if most < SHORT { (0, most + 1) } else { (least.saturating_sub(margin), most + margin.div_ceil(3)) };
        let x = |number: u32| -92.0 + 184.0 * (number - first) as f32 / (last - first) as f32;
        let step = [1, 5, 10, 50].into_iter().find(|step| (last - first) / step <= SHORT).unwrap_or(100);
        self.line(vec![[-98.0, LINE], [98.0, LINE]], 1.0, Paint::Muted);
        for number in (first..=last).filter(|number| number % step == 0) {
            self.line(vec![[x(number), LINE - 2.0], [x(number), LINE + 2.0]], 0.6, Paint::Muted);
            if last < 100 || (last - first) / step <= 14 || number % (2 * step) == 0 {
                self.text([x(number), LINE + 9.0], 6.0, number, Paint::Muted);
            }
        }
        self.line(vec![[x(target), LINE + 14.0], [x(target), LINE + 18.0]], 1.2, Paint::Target);
        self.block([x(target), LINE + 23.0], [22.0, 13.0], Paint::Target);
        self.text([x(target), LINE + 23.0], 9.0, target, Paint::OnTarget);
        // On a line that does not start at 0, the first hop comes from far away, and only its end shows.
        let mut at = if first == 0 { [x(0), LINE] } else { [x(first), LINE - FORWARD_HOP] };
        for (place, (stop, (op, term))) in stops.iter().zip(&terms).enumerate().take(moves as usize) {
            let (height, paint) =
                if *op == BinaryOp::Subtract { (BACK_HOP, Paint::Good) } else { (FORWARD_HOP, Paint::Accent) };
            let to = x(*stop);
            let (from, first_part) = if place == 0 && first > 0 { (2.0 * at[0] - to, 12) } else { (at[0], 0) };
            let point = |part: u8| {
                let angle = PI * f32::from(part) / 24.0;
                [from + (to - from) * (1.0 - angle.cos()) / 2.0, LINE - height * angle.sin()]
            };
            self.line((first_part..=24).map(point).collect(), 1.2, paint);
            let sign = if place == 0 { String::new() } else { op.sign().to_string() };
            self.text([at[0].midpoint(to), LINE - height - 6.0], 9.0, format!("{sign}{}", value(term)), paint);
            at = [to, LINE];
        }
        self.counter(0, at, 4.2, Paint::Tile);
        self.handle = Some([at, [9.0; 2]]);
        match moves.checked_sub(1).and_then(|last| sums.get(last as usize)) {
            Some(sum) => self.say_with_value(sum),
            None => {
                self.sides.push(vec![Token::Blank.into()]);
                self.say(&Expr::number(target));
            }
        }
    }
}
