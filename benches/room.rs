//! The live room on loopback, beside a bare echo server as the baseline: `cargo bench --bench room`
//!
//! The teacher's program and the echo server each run in a process of their own, and the devices share one thread here.
//! The program is the real one with real files, laid out 60 times a second through `egui_kittest` but not painted.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use egui::Key;
use egui_kittest::Harness;
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use lekreo::{Game, Question};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_async, client_async_with_config};

const QUESTION: &str = "2 9 7 2 9 -> 284";
const ANSWERS: [&str; 3] = ["sum(i,2,9,i*i)+9-7-2", "sum(i,2,9,i*i)+(9-7)/2", "9*(7*2*2+9)"];
/// It uses up the referee's whole budget.
const MONSTER: &str = "sum(i,2,9!,i^9)*7/2";
const KEYS: usize = 50;
const BETWEEN_KEYS: Duration = Duration::from_millis(500);
const PING_EVERY: Duration = Duration::from_secs(1);
const WINDOW: [f32; 2] = [1024.0, 600.0];
const FRAME: Duration = Duration::from_millis(16);
const LONGEST_RUN: Duration = Duration::from_secs(150);

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Socket = WebSocketStream<TcpStream>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trial {
    Plain,
    /// A fifth of the devices lose their connection just after a key.
    Drops,
    /// Nine in ten answers are monstrous. The keys are those of the next question, while these are being marked.
    Monsters,
}

/// This program again, in another role.
struct Helper {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Helper {
    fn start(role: &str) -> Result<Self> {
        let mut child =
            Command::new(std::env::current_exe()?).arg(role).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Self { lines: BufReader::new(child.stdout.take().ok_or("no stdout")?).lines(), child })
    }

    fn line(&mut self) -> Result<String> {
        Ok(self.lines.next().ok_or("the helper has ended")??)
    }

    fn tell(&self, line: &str) -> Result<()> {
        Ok(writeln!(self.child.stdin.as_ref().ok_or("no stdin")?, "{line}")?)
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.child.stdin = None;
        self.child.wait().ok();
    }
}

/// Presses each key that comes on stdin. Any other line asks for the longest frame since the last key.
fn teach<App: eframe::App>(mut harness: Harness<App>) {
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        std::io::stdin().lines().map_while(std::io::Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut longest = Duration::ZERO;
    loop {
        match lines.recv_timeout(FRAME).map(|line| Key::from_name(&line)) {
            Ok(Some(key)) => harness.key_press(key),
            Ok(None) => println!("{}", millis(std::mem::take(&mut longest))),
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {}
            Err(_) => return,
        }
        let started = Instant::now();
        harness.step();
        longest = longest.max(started.elapsed());
    }
}

async fn echo() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?);
    std::thread::spawn(|| std::process::exit(std::io::stdin().lines().count() as i32));
    loop {
        let (stream, _) = listener.accept().await?;
        stream.set_nodelay(true)?;
        let (sink, messages) = accept_async(stream).await?.split();
        tokio::spawn(messages.forward(sink));
    }
}

async fn connect(address: &str) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(8_192);
    Ok(client_async_with_config(format!("ws://{address}/socket"), stream, Some(config)).await?.0)
}

struct Device {
    address: String,
    socket: Socket,
    token: Value,
    sheet: Value,
    actions: Vec<Value>,
    rng: StdRng,
    waits: Vec<Duration>,
}

impl Device {
    /// A few milliseconds apart, as the limit on connections without a seat asks.
    async fn new(address: &str, number: usize) -> Result<Self> {
        sleep(Duration::from_millis(4) * number as u32).await;
        let socket = connect(address).await?;
        let rng = StdRng::seed_from_u64(number as u64);
        let (token, sheet, actions, waits) = Default::default();
        Ok(Self { address: address.to_owned(), socket, token, sheet, actions, rng, waits })
    }

    async fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.socket.send(Message::text(message.to_string())).await?)
    }

    async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let Ok(message) = timeout(PING_EVERY, self.socket.next()).await else {
                self.send(json!({ "type": "ping" })).await?;
                continue;
            };
            let view = serde_json::from_str(message.ok_or("cut off")??.to_text()?)?;
            if is_wanted(&view) {
                return Ok(view);
            }
        }
    }

    async fn join(address: &str, code: &str, number: usize) -> Result<Self> {
        let mut device = Self::new(address, number).await?;
        device.send(json!({ "type": "hello", "language": "Thai", "code": code, "tokens": [] })).await?;
        device.token = device.until(|view| view["screen"] == "names").await?["token"].take();
        device.send(json!({ "type": "join", "claim": { "guest": format!("นักเรียน {number}") } })).await?;
        device.until(|view| view["screen"] == "wait").await?;
        Ok(device)
    }

    /// Returns when the bell will ring, as the page works it out.
    async fn await_question(&mut self) -> Result<Instant> {
        let view = self.until(|view| view["screen"] == "play").await?;
        self.sheet = view["paper"]["sheet"].clone();
        self.actions = Vec::new();
        self.waits = Vec::new();
        let millis = |name: &str| view["round"]["clock"][name].as_u64().ok_or("no clock");
        Ok(Instant::now() + Duration::from_millis(millis("limit_millis")? - millis("elapsed_millis")?))
    }

    async fn send_from(&mut self, from: usize) -> Result<()> {
        self.send(json!({ "type": "act", "sheet": self.sheet, "from": from, "actions": self.actions[from..] })).await
    }

    /// The echo server's answer is the message itself.
    async fn press(&mut self, keys: impl Iterator<Item = Value>, drop_at: Option<usize>) -> Result<()> {
        let mut due = Instant::now() + BETWEEN_KEYS.mul_f64(self.rng.random());
        for (index, key) in keys.enumerate() {
            sleep_until(due).await;
            self.actions.push(key);
            self.send_from(index).await?;
            if drop_at == Some(index) {
                self.socket = connect(&self.address).await?;
                self.send(json!({ "type": "hello", "language": "Thai", "tokens": [self.token] })).await?;
                let applied = self.until(|view| view["screen"] == "play").await?["paper"]["applied"].as_u64();
                self.send_from(applied.ok_or("no count")? as usize).await?;
            }
            self.until(|view| view["paper"]["applied"] == index + 1 || view["from"] == index).await?;
            // From when the key was due, so that a wait on this side counts too.
            self.waits.push(due.elapsed());
            due += BETWEEN_KEYS;
        }
        Ok(())
    }

    /// Returns the time from the bell to the mark, and whether the mark is for this answer.
    async fn answer(&mut self, number: usize, trial: Trial) -> Result<Option<(Duration, bool)>> {
        let is_monstrous = trial == Trial::Monsters && !number.is_multiple_of(10);
        let bell = self.await_question().await?;
        let answer = if is_monstrous { MONSTER } else { ANSWERS[number % 3] };
        let drop_at =
            (trial == Trial::Drops && number.is_multiple_of(5)).then(|| self.rng.random_range(0..=answer.len()));
        // Every other pupil leaves it to the bell.
        let typed = answer
            .chars()
            .map(|character| json!({ "type": character }))
            .chain(number.is_multiple_of(2).then(|| json!("hand_in")));
        self.press(typed.chain(arrows()).take(KEYS), drop_at).await?;
        if is_monstrous {
            self.until(|view| view["screen"] != "play").await?;
            return Ok(None);
        }
        let view = self.until(|view| view["screen"] == "outcome").await?;
        let result = &view["result"];
        let own = if result["own"].is_null() { &result["solver"]["one"]["working"] } else { &result["own"] };
        let marked = own["equation"]["text"].as_str().and_then(|text| text.split('=').next());
        Ok(Some((bell.elapsed(), marked == Some(answer))))
    }
}

fn arrows() -> impl Iterator<Item = Value> {
    ["left", "right"].into_iter().map(Value::from).cycle()
}

fn millis(duration: Duration) -> String {
    format!("{:.1} ms", duration.as_secs_f64() * 1e3)
}

fn key_waits(devices: &[Device]) -> String {
    let mut waits: Vec<_> = devices.iter().flat_map(|device| device.waits.clone()).collect();
    waits.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| millis(waits[(waits.len() - 1) * percent / 100]));
    format!("keys: median {median}, 99th percentile {high}, worst {worst}")
}

async fn baseline(count: usize) -> Result<()> {
    let mut server = Helper::start("echo")?;
    let address = server.line()?;
    let mut devices = try_join_all((0..count).map(|number| Device::new(&address, number))).await?;
    try_join_all(devices.iter_mut().map(|device| device.press(arrows().take(KEYS), None))).await?;
    println!("{count} devices, Echo: {}", key_waits(&devices));
    Ok(())
}

async fn play(count: usize, trial: Trial, without_room: f64) -> Result<()> {
    let mut teacher = Helper::start("room")?;
    let link = teacher.line()?;
    let (address, code) = link.trim_start_matches("http://").split_once('/').ok_or("no code")?;
    let mut devices = try_join_all((0..count).map(|number| Device::join(address, code, number))).await?;
    teacher.tell("frames")?;
    teacher.line()?;
    teacher.tell("Space")?;
    let marks =
        try_join_all(devices.iter_mut().enumerate().map(|(number, device)| device.answer(number, trial))).await?;
    let last = marks.iter().flatten().map(|(time, _)| *time).max().unwrap_or_default();
    let lost = marks.iter().flatten().filter(|(_, is_own)| !is_own).count();
    if trial == Trial::Monsters {
        teacher.tell("N")?;
        try_join_all(devices.iter_mut().map(async |device| {
            device.await_question().await?;
            device.press(arrows().take(KEYS), None).await
        }))
        .await?;
    }
    teacher.tell("frames")?;
    let frame = teacher.line()?;
    let added = teacher.peak_megabytes()? - without_room;
    println!(
        "{count} devices, {trial:?}: {}; last ordinary mark {} after the bell; {lost} lost; longest frame {frame}; {added:.0} MB more",
        key_waits(&devices),
        millis(last)
    );
    Ok(())
}

async fn measure() -> Result<()> {
    let idle = Helper::start("window")?;
    sleep(Duration::from_secs(2)).await;
    let without_room = idle.peak_megabytes()?;
    drop(idle);
    println!("The program without a room: {without_room:.0} MB");
    for count in [50, 500] {
        timeout(LONGEST_RUN, baseline(count)).await??;
        for trial in [Trial::Plain, Trial::Drops, Trial::Monsters] {
            timeout(LONGEST_RUN, play(count, trial, without_room)).await??;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match std::env::args().nth(1).as_deref() {
        Some("echo") => runtime.block_on(echo())?,
        Some("window") => {
            let folder = tempfile::tempdir()?;
            teach(
                Harness::builder()
                    .with_size(WINDOW)
                    .build_eframe(|created| lekreo::app_on_folder(&created.egui_ctx, folder.path().to_owned())),
            );
        }
        Some("room") => {
            let folder = tempfile::tempdir()?;
            let question = Question::parse(Game::Level3, QUESTION)?;
            teach(
                Harness::builder().with_size(WINDOW).build_eframe(|created| {
                    lekreo::app_with_room(&created.egui_ctx, folder.path().to_owned(), question)
                }),
            );
        }
        _ => runtime.block_on(measure())?,
    }
    Ok(())
}
