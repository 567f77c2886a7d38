//! The teacher's side of a school of 2,400 pupils and 600 quizzes: `cargo bench --bench teacher`
//!
//! Each figure is the processor time of all threads, on Linux, from a press until its page shows. It drives the real
//! screens through `egui_kittest`, without painting. The baseline is the first opening, which reads every contest.

mod school;

use std::time::Duration;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use school::{Format, Result, processor_time, write_folder};

const RUNS: usize = 9;
/// The pace of a screen, which leaves the cores to the threads that are being waited for.
const FRAME: Duration = Duration::from_millis(16);

/// Presses a button, and returns the time until a label shows.
fn time_to_show<App>(harness: &mut Harness<App>, button: &str, label: &str) -> Result<f64> {
    let before = processor_time()?;
    harness.query_all_by_label(button).next().ok_or(button)?.click_accesskit();
    // The frame of the press may still show a page from before the archive is read again.
    harness.step();
    loop {
        harness.step();
        if harness.query_all_by_label_contains(label).next().is_some() {
            return Ok(processor_time()? - before);
        }
        std::thread::sleep(FRAME);
    }
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    println!("  {name:<44} {:.2} s, at most {:.2} s", times[times.len() / 2], times[times.len() - 1]);
}

fn main() -> Result<()> {
    for (format, name) in [
        (Format::Four, "format 4"),
        (Format::FiveByPaper, "format 5, marked by paper"),
        (Format::FiveByMark, "format 5, marked by question"),
    ] {
        let folder = tempfile::tempdir()?;
        write_folder(folder.path(), format, None)?;
        let path = folder.path().to_owned();
        let harness = &mut Harness::builder()
            .with_size([1366.0, 768.0])
            .build_eframe(|created| lekreo::app_on_folder(&created.egui_ctx, path));
        time_to_show(harness, "Look around first", "Today")?;
        println!("{name}");
        report("baseline: the first opening", vec![time_to_show(harness, "Teacher", "Quiz 600")?]);
        let [mut opening, mut closing] = [Vec::new(), Vec::new()];
        for run in 0..RUNS {
            time_to_show(harness, "Games", "Countdown")?;
            opening.push(time_to_show(harness, "Teacher", "Quiz 600")?);
            time_to_show(harness, "Open", "Swap papers")?;
            // A mark changes, so the quiz has to be read again.
            time_to_show(harness, if run % 2 == 0 { "Absent" } else { "Not in" }, "Swap papers")?;
            closing.push(time_to_show(harness, "Close. Everything is saved.", "Quiz 599")?);
        }
        report("opening the teacher's side again", opening);
        report("closing a quiz after a mark", closing);
        report("opening a class's gradebook", vec![time_to_show(harness, "Classes", "Class mean")?]);
    }
    Ok(())
}
