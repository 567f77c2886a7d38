//! Start-up time, memory and idle CPU of the window, beside an empty eframe window as the baseline.
//! It needs Linux, an X display and `xdotool`: `xvfb-run -s "-screen 0 1920x1080x24 -noreset" cargo bench --bench window`

mod journal;

use std::error::Error;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const STARTS: usize = 9;
const WATCHED: Duration = Duration::from_secs(10);
/// Linux counts CPU time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, _: &mut egui::Ui, _: &mut eframe::Frame) {}
}

/// eframe keeps a window hidden until its first frame has been painted.
fn is_visible(process: u32) -> Result<bool> {
    let search = ["search", "--onlyvisible", "--pid", &process.to_string()];
    Ok(Command::new("xdotool").args(search).stdout(Stdio::null()).stderr(Stdio::null()).status()?.success())
}

fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let ticks = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_PER_SECOND)
}

fn measure(name: &str, command: &mut Command) -> Result<()> {
    let mut times = Vec::new();
    for start in 1..=STARTS {
        let started = Instant::now();
        let mut child = command.spawn()?;
        while !is_visible(child.id())? {
            if let Some(status) = child.try_wait()? {
                return Err(format!("{name} ended with {status}").into());
            }
        }
        times.push(started.elapsed());
        if start == STARTS {
            sleep(Duration::from_secs(2));
            let before = cpu_seconds(child.id())?;
            sleep(WATCHED);
            let busy = 100.0 * (cpu_seconds(child.id())? - before) / WATCHED.as_secs_f64();
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
            let memory = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default().trim();
            times.sort();
            println!(
                "{name:<24} first frame {:>4} ms   peak resident {memory}   CPU {busy:.1} % of one core",
                times[STARTS / 2].as_millis()
            );
        }
        child.kill()?;
        child.wait()?;
    }
    Ok(())
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "--empty-window") {
        let viewport = egui::ViewportBuilder::default().with_inner_size([1152.0, 675.0]);
        let options = eframe::NativeOptions { viewport, ..Default::default() };
        return Ok(eframe::run_native("Empty", options, Box::new(|_| Ok(Box::new(Empty))))?);
    }
    let folder = tempfile::tempdir()?;
    let lekreo = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lekreo"));
        command.env("LEKREO_DATA_DIR", folder.path());
        command
    };
    measure("empty eframe window", Command::new(std::env::current_exe()?).arg("--empty-window"))?;
    measure("Lekreo, nothing moving", &mut lekreo())?;
    measure("Lekreo, clock running", lekreo().args(["--question", "0 1 1 2 2 -> 997"]))?;
    journal::write(folder.path(), 100_000)?;
    measure("Lekreo, 100,000 attempts", &mut lekreo())
}
