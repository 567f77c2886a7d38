//! The solver's speed and memory. `docs/performance.md` gives the figures.
//!
//! `cargo bench --features peer --bench solver -- [draws|rate|misses|typed|cancel|census|24|countdown|sequence|fours]…`

use std::collections::BTreeMap;
use std::fs::File;
use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::process::Command;
use std::time::{Duration, Instant};

use lekreo::solver::{Cancel, Census, solve};
use lekreo::{Game, Question, Size};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const DRAWS: usize = 3_000;
const LEVELS: [Game; 3] = [Game::Level1, Game::Level2, Game::Level3];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let benches: [(&str, fn()); 10] = [
        ("draws", draws),
        ("rate", rating),
        ("misses", misses),
        ("typed", typed),
        ("cancel", cancelling),
        ("census", censuses),
        ("24", twenty_four),
        ("countdown", countdown),
        ("sequence", sequence),
        ("fours", fours),
    ];
    for (name, bench) in
        benches.into_iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name))
    {
        println!("{name}");
        reset_peak_memory();
        bench();
        println!("  peak memory {}", peak_memory().as_deref().unwrap_or("unknown"));
    }
}

/// Linux only; elsewhere the peak is unknown.
fn reset_peak_memory() {
    _ = std::fs::write("/proc/self/clear_refs", "5");
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim().parse().ok()?;
    Some(format!("{} MB", kilobytes / 1024))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("one thread can be started").install(work)
}

fn is_solved(question: &Question) -> bool {
    solve(question, &Cancel::default()).is_ok_and(|analysis| analysis.best().is_some_and(|best| best.distance() == 0))
}

fn report_each(label: &str, questions: &[Question]) {
    let mut times: Vec<_> = questions.iter().map(|question| (timed(|| is_solved(question)).1, question)).collect();
    times.sort_by_key(|(time, _)| *time);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    let [median, p90, p99, worst] = [50, 90, 99, 100].map(|percent| at(percent).0);
    println!(
        "  {label}, {} questions: median {median:.2?}, 90% {p90:.2?}, 99% {p99:.2?}, worst {worst:.2?} ({})",
        times.len(),
        at(100).1
    );
}

/// Five-digit contest draws, each solved afresh on one core.
fn draws() {
    let mut cards: Vec<u32> = (1..20).map(|card| card / 2).collect();
    for game in LEVELS {
        let mut rng = StdRng::seed_from_u64(1);
        let mut draw = || {
            cards.shuffle(&mut rng);
            Question::new(game, cards[..5].to_vec(), rng.random_range(100..=999)).expect("a draw is a question")
        };
        let questions: Vec<_> = std::iter::repeat_with(&mut draw).take(DRAWS).collect();
        on_one_core(|| report_each(&game.to_string(), &questions));
    }
}

/// What `lekreo-cli solve` reports for five-digit draws with their difficulty, beside the same without it.
fn rating() {
    let mut cards = (1..20).map(|card| card / 2).collect::<Vec<u32>>();
    let mut rng = StdRng::seed_from_u64(1);
    let rows = (0..DRAWS / 3).map(|_| {
        cards.shuffle(&mut rng);
        format!("{},{}\n", cards[..5].iter().map(u32::to_string).collect::<String>(), rng.random_range(100..=999))
    });
    let table = tempfile::NamedTempFile::new().expect("a temporary file can be made");
    std::fs::write(&table, format!("numbers,target\n{}", rows.collect::<String>())).expect("the table can be written");
    for (game, flags) in
        LEVELS.into_iter().flat_map(|game| [(game, &[][..]), (game, &["--rate"]), (game, &["--routes"])])
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lekreo-cli"));
        command.args(["solve", "--json", "--game", &game.to_string(), "--file"]).arg(table.path()).args(flags);
        let output = command.output().expect("lekreo-cli runs").stdout;
        let lines = serde_json::Deserializer::from_slice(&output).into_iter::<serde_json::Value>();
        let mut times: Vec<_> =
            lines.filter_map(|line| line.ok()?["micros"].as_u64()).map(Duration::from_micros).collect();
        times.sort();
        let [median, p99, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("  {game} {flags:?}: median {median:.2?}, 99% {p99:.2?}, worst {worst:.2?}");
    }
}

/// Every Level 3 five-digit draw without an exact answer. These are the slowest, as every stage runs to its end.
/// They get one core, which is all that WebAssembly has.
fn misses() {
    // In a process of its own, so that the census's memory is not counted here.
    let census = tempfile::NamedTempFile::new().expect("a temporary file can be made");
    let mut command = Command::new(env!("CARGO_BIN_EXE_lekreo-cli"));
    assert!(
        command.args(["census", "--size", "5", "--out"]).arg(census.path()).status().is_ok_and(|end| end.success())
    );
    let mut unsolved = BTreeMap::<Vec<u32>, Vec<u32>>::new();
    for line in BufReader::new(File::open(census.path()).expect("the census was written")).lines().map_while(Result::ok)
    {
        let question = line.rsplit_once('\t').and_then(|(question, _)| Question::parse(Game::Level3, question).ok());
        let question = question.expect("a line begins with its question");
        let targets = unsolved.entry(question.numbers().to_vec()).or_insert_with(|| (100..=999).collect());
        targets.retain(|target| *target != question.target());
    }
    let misses = unsolved.into_iter().flat_map(|(hand, targets)| {
        targets.into_iter().flat_map(move |target| Question::new(Game::Level3, hand.clone(), target))
    });
    let misses: Vec<_> = misses.collect();
    on_one_core(|| report_each("level3 on one core", &misses));
}

/// Questions that no contest draws: any five digits, and a target up to 9,999.
fn typed() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut any = || {
        Question::new(Game::Level3, (0..5).map(|_| rng.random_range(0..10)).collect(), rng.random_range(0..=9_999)).ok()
    };
    let questions: Vec<_> = std::iter::from_fn(&mut any).take(DRAWS / 3).collect();
    on_one_core(|| report_each("level3 on one core", &questions));
}

/// How long a search goes on after it is cancelled, at moments all through one of the slowest draws.
fn cancelling() {
    let question = Question::parse(Game::Level3, "0 1 7 8 8 -> 941").expect("this is a question");
    let whole_search = timed(|| is_solved(&question)).1;
    let stop_after = |delay| {
        let cancel = Cancel::default();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| solve(&question, &cancel));
            std::thread::sleep(delay);
            cancel.cancel();
            timed(|| search.join()).1
        })
    };
    let mut times: Vec<_> = (0..50).map(|step| stop_after(whole_search * step / 50)).collect();
    times.sort();
    println!("  median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1]);
}

fn censuses() {
    let mut total = Duration::ZERO;
    for (game, size) in LEVELS.into_iter().flat_map(|game| [(game, Size::Four), (game, Size::Five)]) {
        let census = Census::new(game, size);
        let (solved, time) = timed(|| census.count(&|| ()));
        println!("  {game} {size:?}: {solved} of {} in {time:.2?}", census.questions());
        total += time;
    }
    println!("  in all {total:.2?} on {} threads", rayon::current_num_threads());
}

fn best_of(runs: usize, label: &str, work: impl Fn() -> u64) {
    let fastest = (0..runs).map(|_| timed(&work)).min_by_key(|(_, time)| *time);
    if let Some((solved, time)) = fastest {
        println!("  {label}: {solved} solved in {time:.2?}");
    }
}

fn twenty_four() {
    let every_order = (0..13_u32.pow(4)).map(|code| [0, 1, 2, 3].map(|place| code / 13_u32.pow(place) % 13 + 1));
    let hands: Vec<_> = every_order.filter(|cards| cards.is_sorted()).collect();
    let questions: Vec<_> =
        hands.iter().flat_map(|cards| Question::new(Game::TwentyFour, cards.to_vec(), 24)).collect();
    on_one_core(|| {
        best_of(20, "census", || Census::new(Game::TwentyFour, Size::Four).count(&|| ()));
        best_of(20, "census with answers", || {
            Census::new(Game::TwentyFour, Size::Four).write(&mut std::io::sink(), &|| ()).unwrap_or(0)
        });
        best_of(20, "each hand afresh, simplest or closest", || {
            questions.iter().filter(|question| is_solved(question)).count() as u64
        });
    });
    #[cfg(feature = "peer")]
    {
        use inrust::calc24::{Calc24Algo::*, calc24_first};
        for method in [DynProg, SplitSet, Inplace, Construct] {
            let is_solved = |cards: &&[u32; 4]| {
                !calc24_first(&24.into(), &cards.map(|card| card.cast_signed().into()), method).is_empty()
            };
            best_of(20, &format!("inrust {method:?}, first answer"), || hands.iter().filter(is_solved).count() as u64);
        }
    }
}

fn countdown() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut small = Vec::from_iter((2..22).map(|tile| tile / 2));
    let mut large = [25, 50, 75, 100];
    let deal = |draw: usize| {
        small.shuffle(&mut rng);
        large.shuffle(&mut rng);
        let tiles = [&large[..draw % 5], &small[..6 - draw % 5]].concat();
        Question::new(Game::Countdown, tiles, rng.random_range(100..=999)).ok()
    };
    let questions: Vec<_> = (0..DRAWS).filter_map(deal).collect();
    on_one_core(|| report_each("0 to 4 large tiles in turn", &questions));
    let (_, time) = timed(|| questions.iter().take(100).map(plain_countdown).sum::<u64>());
    println!("  a plain search of every step, as the baseline: mean {:.2?}", time / 100);
    on_one_core(|| best_of(3, "census on one core", || Census::new(Game::Countdown, Size::Four).count(&|| ())));
}

/// The least distance, by trying every two tiles with every sign until the target is made.
fn plain_countdown(question: &Question) -> u64 {
    fn nearest(tiles: &[u64], target: u64) -> u64 {
        let mut best = tiles.iter().map(|tile| tile.abs_diff(target)).min().unwrap_or(u64::MAX);
        for (first, second) in (0..tiles.len()).flat_map(|second| (0..second).map(move |first| (first, second))) {
            let a = tiles[first].max(tiles[second]);
            let b = tiles[first].min(tiles[second]);
            let mut next = [&tiles[..second], &tiles[second + 1..]].concat();
            for result in [a + b, a - b, a * b, if a.is_multiple_of(b) { a / b } else { 0 }] {
                if best > 0 && result > 0 {
                    next[first] = result;
                    best = best.min(nearest(&next, target));
                }
            }
        }
        best
    }
    nearest(&question.numbers().iter().copied().map(u64::from).collect::<Vec<_>>(), question.goal())
}

/// Every target both ways: all at once, and as the baseline each afresh, as for a hint.
fn sequence() {
    best_of(3, "census with answers", || {
        Census::new(Game::Sequence, Size::Four).write(&mut std::io::sink(), &|| ()).unwrap_or(0)
    });
    let each = |digits: &'static str| {
        (0..=11_111).flat_map(move |target| Question::parse(Game::Sequence, &format!("{digits}={target}")))
    };
    report_each("each afresh", &["123456789", "987654321"].into_iter().flat_map(each).collect::<Vec<_>>());
}

fn fours() {
    let board: Vec<_> = (0..=100).flat_map(|target| Question::new(Game::Fours, vec![4; 4], target)).collect();
    report_each("the board", &board);
}
