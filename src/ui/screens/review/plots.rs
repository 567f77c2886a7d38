//! Statistics as charts. Each mark leads to a filter that admits just the attempts which it counts.

use crate::coach::{Day, Filter, Focus, Statistics, Tally, WANTED_SUCCESS};
use crate::practice::Options;
use crate::ui::Look;
use crate::ui::widgets::{Chart, ChartKind, DataPoint, Scale, seconds};

const FEWEST_WEEKS: i32 = 6;
const MOST_WEEKS: i32 = 52;
const CALENDAR_WEEKS: i32 = 20;

/// A line over the latest weeks of practice. `point` gives a week's height and its value in words.
fn by_week(
    look: Look,
    statistics: &Statistics,
    focus: Focus,
    point: impl Fn(&Tally) -> Option<(f64, String)>,
    scale: impl Fn(f64) -> Scale,
) -> Chart<Filter> {
    // An attempt from a clock that was set years ahead must not push the others out of view.
    let until = look.today + 1;
    let (words, mut mondays) = (look.words, statistics.weeks.range(..=until).map(|(monday, _)| *monday));
    let last = mondays.next_back().unwrap_or(Day(0));
    let weeks = (1 + (last.0 - mondays.next().unwrap_or(last).0) / 7).clamp(FEWEST_WEEKS, MOST_WEEKS);
    let first = last + 7 * (1 - weeks);
    let mark = |(monday, tally): (&Day, &Tally)| {
        let (y, value) = point(tally)?;
        Some(DataPoint {
            x: f64::from((monday.0 - first.0) / 7),
            y,
            colour: look.colours.accent.ink,
            figure: String::new(),
            name: words.plot_week(words.short_date(monday.date()), value),
            leads_to: Some(Filter {
                days: Some(*monday..=*monday + 6),
                focus: Some(focus.clone()),
                ..Filter::default()
            }),
        })
    };
    let marks: Vec<_> = statistics.weeks.range(first..=last).filter_map(mark).collect();
    let named = (0..weeks).rev().step_by(weeks.unsigned_abs().div_ceil(6) as usize);
    let ticks = named.map(|week| (f64::from(week), words.day_and_month((first + 7 * week).date()))).collect();
    let margin = 0.07 * f64::from(weeks);
    let y = scale(marks.iter().map(|mark| mark.y).fold(0.0, f64::max));
    let x = Scale { range: -margin.max(0.5)..=f64::from(weeks - 1) + margin.max(0.5), ticks };
    Chart { shape: ChartKind::Line, x, y, marks, rule: None }
}

pub fn exact_rate(look: Look, statistics: &Statistics) -> Chart<Filter> {
    let point = |tally: &Tally| {
        let percent = tally.percent(tally.exact);
        Some((percent as f64, look.words.plot_share(percent, tally.exact, tally.first_tries)))
    };
    by_week(look, statistics, Focus::FirstTries, point, |_| Scale::up_to(100.0, |percent| format!("{percent}%")))
}

pub fn solving_time(look: Look, statistics: &Statistics) -> Chart<Filter> {
    let point = |tally: &Tally| Some((tally.median_millis? as f64 / 1e3, seconds(look.words, tally.median_millis)));
    let scale = |most: f64| Scale::up_to(most.max(Options::CONTEST_SECONDS.into()), |value| look.words.seconds(value));
    by_week(look, statistics, Focus::SolvedIn(0..u64::MAX), point, scale)
}

pub fn spread(look: Look, statistics: &Statistics) -> Chart<Filter> {
    let (words, band_seconds) = (look.words, Statistics::BAND_MILLIS as f64 / 1e3);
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
    let (words, colours, first) = (look.words, look.colours, today.monday() + 7 * (1 - CALENDAR_WEEKS));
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
    let (words, colours) = (look.words, look.colours);
    let named = statistics.techniques_weakest_first().into_iter().map(|(technique, tally)| {
        let (name, percent) = (words.technique(technique), tally.percent(tally.scored));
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
