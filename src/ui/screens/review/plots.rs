//! Statistics as charts. Each mark leads to a filter that admits just the attempts which it counts.

use crate::coach::{Day, Filter, Focus, Skill, Statistics, Tally, WANTED_SUCCESS};
use crate::games::Size;
use crate::practice::Options;
use crate::solver::{Band, Difficulty};
use crate::ui::Look;
use crate::ui::widgets::{Chart, ChartKind, DataPoint, Scale, seconds};

const MOST_DAYS: usize = 30;
const CALENDAR_WEEKS: i32 = 20;

/// A day's height, and its value in words.
type DayPoint = (Day, f64, String);

/// A line over the latest days of practice, side by side however far apart they were.
fn by_day(
    look: Look,
    points: impl Iterator<Item = DayPoint>,
    focus: Focus,
    scale: impl Fn(&[f64]) -> Scale,
) -> Chart<Filter> {
    // An attempt from a clock that was set years ahead must not push the others out of view.
    let mut points: Vec<_> = points.filter(|(day, ..)| *day <= look.today + 1).collect();
    points.drain(..points.len().saturating_sub(MOST_DAYS));
    let words = look.words;
    let count = points.len() as f64;
    let named = points.iter().enumerate().rev().step_by(points.len().div_ceil(6).max(1));
    let ticks = named.map(|(place, (day, ..))| (place as f64, words.day_and_month(day.date()))).collect();
    let margin = (0.07 * count).max(0.5);
    let y = scale(&points.iter().map(|(_, y, _)| *y).collect::<Vec<_>>());
    let mark = |(place, (day, y, value)): (usize, DayPoint)| DataPoint {
        x: place as f64,
        y,
        colour: look.colours.accent.ink,
        figure: String::new(),
        name: format!("{}: {value}", words.short_date(day.date())),
        leads_to: Some(Filter { days: Some(day..=day), focus: Some(focus.clone()), ..Filter::default() }),
    };
    let marks = points.into_iter().enumerate().map(mark).collect();
    Chart { shape: ChartKind::Line, x: Scale { range: -margin..=count - 1.0 + margin, ticks }, y, marks, rule: None }
}

/// The scale names the questions of which a pupil with that rating gets three in four.
pub fn rating(look: Look, skill: &Skill) -> Chart<Filter> {
    const MARGIN: f64 = 80.0;
    let words = look.words;
    let game = skill.game();
    let points = skill.history().iter().map(|(day, rating)| (*day, *rating, words.rating(Some(rating.round() as i32))));
    let sizes = if game.is_level() { &[Size::Four, Size::Five][..] } else { &[Size::Four] };
    let edges = sizes.iter().flat_map(|size| {
        let name = move |band| {
            if game.is_level() {
                words.plot_rating_step(words.band(Some(band)), size.digits())
            } else {
                words.band(Some(band))
            }
        };
        Difficulty::band_edges(game, *size).map(Skill::rating_for).into_iter().zip([Band::Medium, Band::Hard].map(name))
    });
    by_day(look, points, Focus::FirstTries, |ratings| {
        let ticks: Vec<_> =
            edges.clone().map(|(rating, name)| (rating.round(), format!("{name} · {rating:.0}"))).collect();
        let all = || ratings.iter().copied().chain(ticks.iter().map(|(rating, _)| *rating));
        Scale { range: all().fold(f64::MAX, f64::min) - MARGIN..=all().fold(0.0, f64::max) + MARGIN, ticks }
    })
}

pub fn exact_rate(look: Look, statistics: &Statistics) -> Chart<Filter> {
    let points = statistics.by_day.iter().map(|(day, tally)| {
        let percent = tally.percent(tally.exact);
        (*day, percent as f64, look.words.plot_share(percent, tally.exact, tally.first_tries))
    });
    by_day(look, points, Focus::FirstTries, |_| Scale::up_to(100.0, |percent| format!("{percent}%")))
}

pub fn solving_time(look: Look, statistics: &Statistics) -> Chart<Filter> {
    let point = |(day, tally): (&Day, &Tally)| {
        Some((*day, tally.median_millis? as f64 / 1e3, seconds(look.words, tally.median_millis)))
    };
    let scale = |all: &[f64]| {
        Scale::up_to(all.iter().copied().fold(Options::CONTEST_SECONDS.into(), f64::max), |value| {
            look.words.seconds(value)
        })
    };
    by_day(look, statistics.by_day.iter().filter_map(point), Focus::SolvedIn(0..u64::MAX), scale)
}

pub fn spread(look: Look, statistics: &Statistics) -> Chart<Filter> {
    let words = look.words;
    let band_seconds = Statistics::BAND_MILLIS as f64 / 1e3;
    let bell = f64::from(Options::CONTEST_SECONDS) / band_seconds;
    let mark = |(band, count): (usize, &usize)| DataPoint {
        x: band as f64 + 0.5,
        y: *count as f64,
        colour: if (band as f64) < bell { look.colours.accent.ink } else { look.colours.muted },
        figure: String::new(),
        name: words.plot_count(words.time_range(&Statistics::time_band(band)), *count),
        leads_to: Some(Filter { focus: Some(Focus::SolvedIn(Statistics::time_band(band))), ..Filter::default() }),
    };
    let marks: Vec<_> = statistics.times.iter().enumerate().filter(|(_, count)| **count > 0).map(mark).collect();
    let bands = Statistics::TIME_BANDS;
    let tick = |band: usize| {
        (band as f64, format!("{}{}", band as f64 * band_seconds, if band + 1 == bands { "+" } else { "" }))
    };
    Chart {
        shape: ChartKind::Columns,
        x: Scale { range: -0.4..=bands as f64 + 0.2, ticks: (0..bands).step_by(2).map(tick).collect() },
        y: Scale::up_to(marks.iter().map(|mark| mark.y).fold(0.0, f64::max), |count| count.to_string()),
        marks,
        rule: Some((bell, words.seconds(Options::CONTEST_SECONDS))),
    }
}

pub fn calendar(look: Look, statistics: &Statistics, today: Day) -> Chart<Filter> {
    let words = look.words;
    let colours = look.colours;
    let first = today.monday() + 7 * (1 - CALENDAR_WEEKS);
    let busiest = statistics.days.range(first..).map(|(_, count)| *count).max().unwrap_or(1);
    let mark = |day: Day| {
        let count = statistics.days.get(&day);
        let depth = |count: &usize| 0.25 + 0.75 * (*count as f32 / busiest as f32).sqrt();
        DataPoint {
            x: f64::from((day.0 - first.0) / 7),
            y: -f64::from((day.0 - first.0) % 7),
            colour: count
                .map_or(colours.ground, |count| colours.accent.wash.lerp_to_gamma(colours.accent.ink, depth(count))),
            figure: String::new(),
            name: count.map(|count| words.plot_count(words.short_date(day.date()), *count)).unwrap_or_default(),
            leads_to: count.map(|_| Filter { days: Some(day..=day), ..Filter::default() }),
        }
    };
    let month =
        |week: i32| Some((first + 7 * week).date()).filter(|monday| monday.day() <= 7).map(|monday| monday.month());
    let months = (0..CALENDAR_WEEKS).filter_map(|week| Some((f64::from(week), words.short_month(month(week)?))));
    let weekdays = [1, 3, 5, 7].map(|weekday| (f64::from(1 - weekday), words.weekday(weekday)));
    Chart {
        shape: ChartKind::Cells,
        x: Scale { range: -0.7..=f64::from(CALENDAR_WEEKS) - 0.3, ticks: months.collect() },
        y: Scale { range: -6.6..=0.6, ticks: weekdays.into() },
        marks: (first.0..=today.0).map(Day).map(mark).collect(),
        rule: None,
    }
}

/// Named rows from the top down, in room for `rows` of them. `longest` leaves room for its figure.
fn ranking(named: Vec<(String, DataPoint<Filter>)>, longest: f64, rows: usize) -> Chart<Filter> {
    let placed = (0..).zip(named).map(|(row, (name, mark))| {
        let y = -f64::from(row);
        ((y, name), DataPoint { y, ..mark })
    });
    let (ticks, marks) = placed.unzip();
    let x = Scale { range: 0.0..=1.55 * longest, ticks: Vec::new() };
    Chart { shape: ChartKind::Rows, x, y: Scale { range: 0.5 - rows as f64..=0.5, ticks }, marks, rule: None }
}

pub fn techniques(look: Look, statistics: &Statistics, rows: usize) -> Chart<Filter> {
    let words = look.words;
    let colours = look.colours;
    let named = statistics.techniques_weakest_first().into_iter().map(|(technique, tally)| {
        let name = words.technique(technique);
        let percent = tally.percent(tally.scored);
        let figure = words.plot_share(percent, tally.scored, tally.first_tries);
        let mark = DataPoint {
            x: (percent as f64).max(1.0),
            y: 0.0,
            colour: match percent {
                _ if !tally.is_telling() => colours.card.lerp_to_gamma(colours.muted, 0.5),
                _ if percent as f64 >= 100.0 * WANTED_SUCCESS => colours.good.ink,
                _ => colours.accent.ink,
            },
            name: format!("{name}: {figure}"),
            figure,
            leads_to: Some(Filter { technique: Some(technique), focus: Some(Focus::FirstTries), ..Filter::default() }),
        };
        (name, mark)
    });
    ranking(named.collect(), 110.0, rows)
}

pub fn fouls(look: Look, statistics: &Statistics, rows: usize) -> Chart<Filter> {
    let named = statistics.fouls.iter().map(|(foul, count)| {
        let name = look.words.foul_name(*foul);
        let mark = DataPoint {
            x: *count as f64,
            y: 0.0,
            colour: look.colours.bad.ink,
            figure: count.to_string(),
            name: look.words.plot_count(&name, *count),
            leads_to: Some(Filter { focus: Some(Focus::Foul(*foul)), ..Filter::default() }),
        };
        (name, mark)
    });
    ranking(named.collect(), statistics.fouls.first().map_or(1.0, |(_, most)| 0.85 * *most as f64), rows)
}
