//! The live room through real sockets on loopback, with real files and a clock that the test moves.

mod bell;
mod contest;
pub mod device;
mod guards;
mod names;
mod own_pace;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::{TempDir, tempdir};

use super::view::{DeliveryState, PupilView};
use super::{Relay, Server};
use crate::classroom::tests::{Teacher, plan_of};
use crate::classroom::{
    Contest, ContestChange, ContestId, ContestPlan, Door, DoorState, EntrantId, Message, Room, RoomCode, Signal,
    StageAction, StagePhase,
};
use crate::clock::TestClock;
use crate::games::Level;
use crate::host::{Host, HostServices};
use crate::i18n::Language;
use crate::store::Archive;
use device::Device;

/// Only a hang takes this long; nothing is measured by it.
const PATIENCE: Duration = Duration::from_secs(60);

struct Disk {
    archive: Mutex<Archive>,
    id: ContestId,
    is_full: Arc<AtomicBool>,
    waiting: Mutex<Vec<ContestChange>>,
}

impl HostServices for Disk {
    fn store(&self, changes: Vec<ContestChange>) {
        let mut waiting = self.waiting.lock().unwrap();
        waiting.extend(changes);
        if !self.is_full.load(Ordering::SeqCst) {
            self.archive.lock().unwrap().change_contest(self.id, std::mem::take(&mut waiting)).unwrap();
        }
    }

    fn confirm(&self, tell: Box<dyn FnOnce(bool) + Send>) {
        self.store(Vec::new());
        tell(self.waiting.lock().unwrap().is_empty());
    }

    fn play(&self, _: Signal) {}

    fn wake_clients(&self) {}

    fn report_failure(&self) {
        panic!("work failed");
    }
}

/// The teacher's computer, without its window.
struct Computer {
    relay: Relay,
    _server: Server,
    host: Arc<Host>,
    clock: TestClock,
    address: SocketAddr,
    door: Door,
    disk_is_full: Arc<AtomicBool>,
    folder: TempDir,
}

fn on_disk(folder: &Path) -> Contest {
    Archive::new(folder).read().contests.remove(0)
}

impl Computer {
    fn new(plan: ContestPlan, names: &[impl AsRef<str>]) -> Self {
        Self::with(Teacher::new(plan, names).room, tempdir().unwrap())
    }

    fn on(questions: &[&str], names: &[impl AsRef<str>]) -> Self {
        Self::new(plan_of(Level::Three, questions), names)
    }

    fn with(room: Room, folder: TempDir) -> Self {
        let clock = TestClock::new();
        let disk_is_full = Arc::<AtomicBool>::default();
        let id = room.contest().header.id;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        let code = RoomCode::random(&mut StdRng::seed_from_u64(1));
        let day = clock.clock.date().date();
        let door = room.contest().door.unwrap_or(Door {
            state: DoorState::Open,
            code,
            port: address.port(),
            day,
            takes_guests: true,
        });
        let disk = Disk {
            archive: Archive::new(folder.path()).into(),
            id,
            is_full: disk_is_full.clone(),
            waiting: Mutex::default(),
        };
        let host = Arc::new(Host::start(room, Box::new(disk), clock.clock.clone(), StdRng::seed_from_u64(1)));
        host.send(Message::Door(door));
        let relay = Relay::start(host.clone(), clock.clock.clone());
        let server = Server::start(listener, relay.seating.clone(), clock.clock.clone(), Language::English).unwrap();
        Self { relay, _server: server, host, clock, address, door, disk_is_full, folder }
    }

    /// Another computer with nothing but what is on this one's disk now.
    fn after_a_crash(&self) -> Self {
        let copy = tempdir().unwrap();
        let name = format!("contests/{:016x}.ron", self.host.view().contest().header.id.0);
        std::fs::create_dir(copy.path().join("contests")).unwrap();
        std::fs::copy(self.folder.path().join(&name), copy.path().join(&name)).unwrap();
        Self::with(Room::resume(on_disk(copy.path())), copy)
    }

    fn device(&self) -> Device {
        Device::new(self.address, &self.door.code.to_string())
    }

    fn seat(&self, name: &str) -> Device {
        self.device().join(name)
    }

    fn until(&self, what: &str, is_so: impl Fn(&Room) -> bool) -> Arc<Room> {
        let started = Instant::now();
        loop {
            let room = self.host.view();
            if is_so(&room) {
                return room;
            }
            assert!(started.elapsed() < PATIENCE, "no {what} at {:?}", room.stage());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn act(&self, action: StageAction) {
        self.host.send(Message::Stage(action));
    }

    /// Up to the start of the next question's clock.
    fn ask(&self) {
        self.act(StageAction::NextQuestion);
        self.act(StageAction::Forward);
        self.until("draw", |room| matches!(room.stage().phase, StagePhase::Drawing { .. }));
        self.clock.pass(5.0);
    }

    /// Up to the last mark.
    fn ring(&self) -> Arc<Room> {
        self.act(StageAction::Ring);
        self.clock.pass(1.0);
        self.marked()
    }

    fn marked(&self) -> Arc<Room> {
        self.until("marks", |room| {
            room.collecting().is_none() && room.contest().all_asked().all(|asked| asked.handed_in.is_empty())
        })
    }
}

fn points(room: &Room) -> Vec<(u32, u64)> {
    room.scores().standings.iter().map(|one| (one.entrant.0, one.points)).collect()
}

fn marked_text(room: &Room, place: u16, entrant: u32) -> Option<&str> {
    room.contest().mark(place, EntrantId(entrant))?.answer.text()
}
