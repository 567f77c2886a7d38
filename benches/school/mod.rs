//! The data folder of a school of 2,400 pupils and 600 quizzes, and the processor time of work on it.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

const CLASSES: u64 = 60;
const PUPILS: u64 = 40;
pub const QUIZZES: u64 = 600;
const QUESTIONS: u64 = 10;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Four,
    /// With a change for each paper, as marking by paper gives.
    FiveByPaper,
    /// With a change for each mark, as marking by question gives.
    FiveByMark,
}

fn pupil_id(class: u64, number: u64) -> u64 {
    (class * PUPILS + number).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn name(class: u64, number: u64) -> String {
    format!("เด็กชายสมมุติ{class} ทดลอง{number}")
}

fn school() -> Vec<String> {
    let pupil = |(class, number)| {
        format!(
            "version:4,record:Kept({},(name:\"{}\",class:Some(\"ป.{}/{}\"),number:Some({number}),code:\"{}\",school:\"\",\
             coach:\"\",profile:None))",
            pupil_id(class, number),
            name(class, number),
            1 + class / 10,
            1 + class % 10,
            10_000 + class * PUPILS + number
        )
    };
    (0..CLASSES).flat_map(|class| (1..=PUPILS).map(move |number| (class, number))).map(pupil).collect()
}

fn mark(is_right: bool) -> String {
    format!("Some((answer:{},ruling:None,reason:\"\",hints:0))", if is_right { "Exact" } else { "Wrong" })
}

fn quiz(id: u64, format: Format) -> Vec<String> {
    let class = id % CLASSES;
    let question = |place: u64| format!("(Level1,\"1 2 3 4 -> {}\")", 10 + place);
    let header = |activity: String| {
        format!(
            "(id:{id},title:Some(\"Quiz {id}\"),begun:\"2026-11-02T09:00:00.{id:03}\",plan:({activity},draw:Random(Solvable),\
         cautions:Accept,after_bell:NextQuestion,medals:(gold:80,silver:70,bronze:60),\
         ties:(places:0,questions:5,sudden_death:true)))"
        )
    };
    let numbers = 1..=PUPILS;
    let places = 0..QUESTIONS;
    let answer = |place: u64, number: u64| {
        let is_right = !(id + place * number).is_multiple_of(3);
        match format {
            Format::Four => mark(is_right),
            _ => mark(is_right).replace(",ruling:None,reason:\"\",hints:0", ""),
        }
    };
    if format == Format::Four {
        let activity =
            format!("level:One,answering:Worksheet,rounds:[(digits:Four,questions:{QUESTIONS},seconds:30,points:1)]");
        let mut records = vec![format!("Begun({})", header(activity))];
        records.extend(numbers.clone().map(|number| {
            let name = name(class, number);
            let pupil = pupil_id(class, number);
            format!("Entered({number},(name:\"{name}\",school:\"\",coach:\"\",pupil:Some({pupil})))")
        }));
        for place in places.clone() {
            records
                .extend([format!("Asked(place:{place},question:{})", question(place)), format!("Rang(place:{place})")]);
        }
        for number in numbers {
            let marked = |place| format!("Marked(place:{place},entrant:{number},mark:{})", answer(place, number));
            records.extend(places.clone().map(marked));
        }
        return records.into_iter().map(|record| format!("version:4,record:{record}")).collect();
    }
    let key = |number: u64| 3_000_000_000 + 7_654_321 * number;
    let activity = format!(
        "activity:Worksheet,level:One,signs:OfTheLevel,\
         rounds:[(digits:Four,questions:Some({QUESTIONS}),seconds:None,points:1,target:Usual)]"
    );
    let mut changes = vec![format!("Begun({})", header(activity))];
    changes.extend(numbers.clone().map(|number| {
        let key = key(number);
        let name = name(class, number);
        let pupil = pupil_id(class, number);
        format!("Number({key},{number}),Name({key},\"{name}\"),Pupil({key},Some({pupil}))")
    }));
    changes.extend(places.clone().map(|place| {
        let key = key(place);
        format!("Question({key},{}),Place({key},{place})", question(place))
    }));
    for number in numbers {
        let marks =
            places.clone().map(|place| format!("Mark({},{},{})", key(place), key(number), answer(place, number)));
        match format {
            Format::FiveByPaper => changes.push(Vec::from_iter(marks).join(",")),
            _ => changes.extend(marks),
        }
    }
    let change = |(index, values): (u64, String)| {
        let id = pupil_id(id * 1_000, index);
        format!("version:5,change:(id:{id},at:Some(\"2026-11-02T09:00:00Z\"),computer:\"STAFFROOM\",values:[{values}])")
    };
    (0..).zip(changes).map(change).collect()
}

fn write_log(path: &Path, lines: Vec<String>) -> Result<()> {
    let mut text = String::new();
    for line in lines.into_iter().map(|line| format!("({line})")) {
        writeln!(text, "{line} // {:08x}", crc32fast::hash(line.as_bytes()))?;
    }
    fs::write(path.with_added_extension("spare"), &text)?;
    Ok(fs::write(path, text)?)
}

/// With `changed`, that entrant's first mark is put right in every quiz.
pub fn write_folder(folder: &Path, format: Format, changed: Option<u64>) -> Result<()> {
    fs::create_dir_all(folder.join("contests"))?;
    write_log(&folder.join("school.ron"), school())?;
    for id in 1..=QUIZZES {
        let mut lines = quiz(id, format);
        let is_right = id.is_multiple_of(3);
        lines.extend(
            changed.map(|number| format!("version:4,record:Marked(place:0,entrant:{number},mark:{})", mark(is_right))),
        );
        write_log(&folder.join(format!("contests/{id:016x}.ron")), lines)?;
    }
    Ok(())
}

/// In seconds, of this process and of the children that have ended.
pub fn processor_time() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let fields = stat.rsplit(')').next().ok_or("no name")?.split_whitespace().skip(11).take(4);
    Ok(fields.map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()? / 100.0)
}
