//! The window's side of the live room: where it listens, and how pupils are told to find it.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use egui::mutex::Mutex;
use rand::rngs::StdRng;

use super::Outside;
use crate::classroom::{Door, DoorState, Message, RoomCode};
use crate::host::Host;
use crate::i18n::Language;
use crate::live_room::{Relay, Server};
use crate::practice::Moment;

const USUAL_PORT: u16 = 8420;
const ADDRESSES_LAST: Duration = Duration::from_secs(5);
/// A room that opens this soon after the last one has its code, so the devices follow by themselves.
const CODE_LINGERS: Duration = Duration::from_secs(10 * 60);

/// Where rooms listen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listening {
    /// On all of the computer's addresses.
    Everywhere,
    /// On the one that the command line names. The address to join is printed.
    At(SocketAddr),
    /// As if everywhere, but on loopback only.
    #[cfg(test)]
    ForATest,
}

#[derive(Clone)]
pub struct Network {
    pub listening: Listening,
    codes: Arc<Mutex<StdRng>>,
    /// With the moment when it closed.
    last_door: Arc<Mutex<Option<(Door, Moment)>>>,
}

/// It listens until it is dropped.
pub struct OpenRoom {
    /// Before the server, which still has to tell the devices that the room has closed.
    pub relay: Relay,
    _server: Server,
    /// The likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// The teacher's choice among them.
    pub chosen: Option<SocketAddr>,
    addresses_read: Option<Moment>,
    pub since: Moment,
    port: u16,
    pub code: RoomCode,
}

impl Network {
    pub fn new(listening: Listening, codes: StdRng) -> Self {
        Self { listening, codes: Mutex::new(codes).into(), last_door: Arc::default() }
    }

    pub fn note_closed(&self, door: Door, now: Moment) {
        *self.last_door.lock() = Some((door, now));
    }

    /// Devices look for the `earlier` port, so that comes first unless one was named.
    fn listen(&self, earlier: Option<u16>) -> io::Result<TcpListener> {
        let (ip, ports) = match self.listening {
            Listening::At(address) if address.port() > 0 => return TcpListener::bind(address),
            Listening::At(address) => (address.ip(), &[0][..]),
            Listening::Everywhere => (Ipv4Addr::UNSPECIFIED.into(), &[USUAL_PORT, 0][..]),
            #[cfg(test)]
            Listening::ForATest => (Ipv4Addr::LOCALHOST.into(), &[0][..]),
        };
        TcpListener::bind(&Vec::from_iter(earlier.iter().chain(ports).map(|port| SocketAddr::new(ip, *port)))[..])
    }
}

impl OpenRoom {
    /// With the contest's door of today, if it has one.
    pub fn open(host: &Arc<Host>, outside: &Outside, language: Language) -> io::Result<Self> {
        let network = &outside.network;
        let now = outside.clock.read().now;
        let day = outside.clock.date().date();
        let room = host.view();
        let own = room.contest().door.filter(|door| door.day == day);
        let earlier =
            own.or(network.last_door.lock().filter(|(_, closed)| now < *closed + CODE_LINGERS).map(|(door, _)| door));
        let listener = network.listen(earlier.map(|door| door.port))?;
        let bound = listener.local_addr()?;
        let code = earlier.map_or_else(|| RoomCode::random(&mut *network.codes.lock()), |door| door.code);
        let relay = Relay::start(host.clone(), outside.clock.clone());
        let state = own.map(|door| door.state).filter(|state| *state == DoorState::Locked).unwrap_or(DoorState::Open);
        let port = bound.port();
        let takes_guests = own.map_or(room.contest().entrants().is_empty(), |door| door.takes_guests);
        host.send(Message::Door(Door { state, code, port, day, takes_guests }));
        // A device that is waiting must not find the door still shut.
        relay.seating.lock().follow(host.view(), now);
        let server = Server::start(listener, relay.seating.clone(), outside.clock.clone(), language)?;
        let mut opened = Self {
            relay,
            _server: server,
            addresses: vec![bound],
            chosen: None,
            addresses_read: None,
            since: now,
            port,
            code,
        };
        opened.renew_addresses(outside, now);
        if let (Listening::At(_), Some(link)) = (network.listening, opened.link()) {
            writeln!(io::stdout(), "{link}").ok();
        }
        Ok(opened)
    }

    /// The computer may join a network after the room has opened.
    pub fn renew_addresses(&mut self, outside: &Outside, now: Moment) {
        outside.context.request_repaint_after(ADDRESSES_LAST);
        if self.addresses_read.is_some_and(|read| now < read + ADDRESSES_LAST) {
            return;
        }
        self.addresses_read = Some(now);
        if !matches!(outside.network.listening, Listening::At(address) if !address.ip().is_unspecified()) {
            self.addresses = outside.devices.addresses(self.port);
        }
    }

    /// The one that the stage shows. `None` where the computer is on no network.
    pub fn address(&self) -> Option<SocketAddr> {
        self.chosen.filter(|chosen| self.addresses.contains(chosen)).or(self.addresses.first().copied())
    }

    pub fn link(&self) -> Option<String> {
        self.address().map(|address| format!("http://{address}/{}", self.code))
    }
}
