//! The review with large journals, beside a journal of ten attempts as the baseline: `cargo bench --bench review`
//!
//! It drives the real screens through `egui_kittest`, so a frame's time is that of laying it out, without painting.
//! Each size runs in processes of its own, so that the memory is that size's.

mod journal;

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

const RUNS: usize = 5;
const FRAMES: usize = 300;
/// The pace of a screen, which leaves the cores to the threads that are being waited for.
const FRAME: Duration = Duration::from_millis(16);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

fn wait_for<App>(harness: &mut Harness<App>, label: &str) {
    harness.step();
    while harness.query_all_by_label_contains(label).next().is_none() {
        std::thread::sleep(FRAME);
        harness.step();
    }
}

fn time_to_show<App>(harness: &mut Harness<App>, button: &str, label: &str) -> f64 {
    let started = Instant::now();
    harness.get_by_label(button).click();
    wait_for(harness, label);
    millis(started.elapsed())
}

/// Prints the figures of one start, in the order of the columns.
fn measure(folder: PathBuf) -> Result<()> {
    let started = Instant::now();
    let mut harness = Harness::builder()
        .with_size([1024.0, 600.0])
        .build_eframe(|created| lekreo::app_on_folder(&created.egui_ctx, folder));
    time_to_show(&mut harness, "Progress", "More figures");
    let statistics = millis(started.elapsed());
    let history = time_to_show(&mut harness, "History", "Open ");
    harness.input_mut().events.push(egui::Event::PointerMoved(egui::pos2(500.0, 400.0)));
    let scroll = |_| {
        let unit = egui::MouseWheelUnit::Point;
        let phase = egui::TouchPhase::Move;
        let modifiers = egui::Modifiers::NONE;
        harness.input_mut().events.push(egui::Event::MouseWheel {
            unit,
            delta: egui::vec2(0.0, -600.0),
            phase,
            source: egui::MouseWheelSource::Unknown,
            modifiers,
        });
        let started = Instant::now();
        harness.step();
        started.elapsed()
    };
    let mut frames: Vec<Duration> = (0..FRAMES).map(scroll).collect();
    frames.sort();
    let filter = time_to_show(&mut harness, "Starred only", "No attempt matches");
    let status = std::fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    let megabytes = peak.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0;
    let median = millis(frames[FRAMES / 2]);
    let slow = millis(frames[FRAMES * 99 / 100]);
    println!("{statistics} {history} {filter} {median} {slow} {megabytes}");
    Ok(())
}

fn main() -> Result<()> {
    if let Some(folder) = std::env::args().skip_while(|argument| argument != "--folder").nth(1) {
        return measure(folder.into());
    }
    println!("attempts  start to statistics  to history  to filter  scrolling frame  99th percentile  memory");
    for count in [10, 10_000, 100_000] {
        let folder = tempfile::tempdir()?;
        journal::write(folder.path(), count)?;
        let mut runs: Vec<Vec<f64>> = Vec::new();
        for _ in 0..RUNS {
            let output = Command::new(std::env::current_exe()?).arg("--folder").arg(folder.path()).output()?;
            if !output.status.success() {
                return Err(String::from_utf8_lossy(&output.stderr).into());
            }
            let figures = String::from_utf8(output.stdout)?;
            runs.push(figures.split_whitespace().map(str::parse).collect::<std::result::Result<_, _>>()?);
        }
        let [statistics, history, filter, frame, slow, memory] = std::array::from_fn(|column| {
            runs.sort_by(|a, b| a[column].total_cmp(&b[column]));
            runs[RUNS / 2][column]
        });
        println!(
            "{count:>8} {statistics:>17.0} ms {history:>8.0} ms {filter:>7.0} ms {frame:>13.2} ms {slow:>13.2} ms {memory:>4.0} MB"
        );
    }
    Ok(())
}
