//! A device that speaks as the page does.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::PATIENCE;
use crate::classroom::{Claim, SeatToken};
use crate::i18n::Language;
pub use crate::live_room::messages::{DeviceMessage, SheetAction};
pub use crate::live_room::view::{BoardView, DeliveryState, OutcomeView, PupilView, SheetView};

pub struct Device {
    pub address: SocketAddr,
    pub code: Option<String>,
    pub token: Option<SeatToken>,
    pub socket: WebSocket<TcpStream>,
    /// Everything that it was ever sent.
    pub heard: String,
    pub view: Option<PupilView>,
    pub sheet: u32,
    pub actions: Vec<SheetAction>,
    /// The most of them that a view has said were taken.
    seen: usize,
}

pub fn socket(address: SocketAddr) -> WebSocket<TcpStream> {
    assert!(address.ip().is_loopback());
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    tungstenite::client(format!("ws://{address}/socket"), stream).unwrap().0
}

pub fn typed(text: &str) -> Vec<SheetAction> {
    text.chars().map(SheetAction::Type).collect()
}

impl Device {
    pub fn new(address: SocketAddr, code: &str) -> Self {
        let (code, socket) = (Some(code.to_owned()).filter(|code| !code.is_empty()), socket(address));
        let mut device = Self {
            address,
            code,
            token: None,
            socket,
            heard: String::new(),
            view: None,
            sheet: 0,
            actions: Vec::new(),
            seen: 0,
        };
        device.hello();
        device
    }

    fn hello(&mut self) {
        self.view = None;
        self.send(&DeviceMessage::Hello {
            language: Language::English,
            code: self.code.clone(),
            tokens: Vec::from_iter(self.token.clone()),
        });
    }

    /// The old connection is cut without a word.
    pub fn reconnect(&mut self) {
        self.socket = socket(self.address);
        self.hello();
    }

    pub fn send(&mut self, message: &DeviceMessage) {
        self.socket.send(Message::text(serde_json::to_string(message).unwrap())).unwrap();
    }

    /// The latest view counts too.
    pub fn until<T>(&mut self, found: impl Fn(&PupilView) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = self.view.as_ref().and_then(&found) {
                return found;
            }
            let text = match self.socket.read() {
                Ok(Message::Text(text)) if started.elapsed() < PATIENCE => text,
                other => panic!("{other:?} after {:?}", self.view),
            };
            self.heard.push_str(&text);
            self.view = serde_json::from_str(&text).ok();
            match &self.view {
                Some(PupilView::Names { token, .. }) => self.token = Some(token.clone()),
                Some(PupilView::Play { paper, .. } | PupilView::Outcome { paper, .. }) if paper.sheet == self.sheet => {
                    self.seen = self.seen.max(paper.applied);
                }
                _ => {}
            }
        }
    }

    /// What it is shown once the computer has heard all that was sent before.
    pub fn look(&mut self) -> PupilView {
        self.socket.send(Message::Ping(Vec::new().into())).unwrap();
        while !self.socket.read().unwrap().is_pong() {}
        self.view = None;
        self.send(&DeviceMessage::Ping);
        self.until(|view| Some(view.clone()))
    }

    pub fn claim(&mut self, claim: Claim) -> Result<(), String> {
        self.until(|view| matches!(view, PupilView::Names { .. }).then_some(()));
        self.send(&DeviceMessage::Join { claim });
        self.view = Some(self.look());
        self.until(|view| match view {
            PupilView::Names { problem, .. } => problem.clone().map(Err),
            _ => Some(Ok(())),
        })
    }

    pub fn join(mut self, name: &str) -> Self {
        self.claim(Claim::Guest(name.to_owned())).unwrap();
        self
    }

    /// The one that it is seated under.
    pub fn name(&mut self) -> String {
        self.until(|view| match view {
            PupilView::Wait { heading, .. } | PupilView::Play { heading, .. } | PupilView::Outcome { heading, .. } => {
                Some(heading.name.clone())
            }
            _ => None,
        })
    }

    /// Waits for a question. What the computer lacks of its actions is sent again.
    pub fn open(&mut self) -> (SheetView, BoardView) {
        let paper =
            self.until(|view| if let PupilView::Play { paper, .. } = view { Some(paper.clone()) } else { None });
        if std::mem::replace(&mut self.sheet, paper.sheet) != paper.sheet {
            self.actions.clear();
            self.seen = 0;
        }
        self.send_from(paper.applied.min(self.actions.len()));
        (paper, self.board(|_| true))
    }

    pub fn send_from(&mut self, from: usize) {
        self.send(&DeviceMessage::Act {
            sheet: self.sheet,
            from,
            seen: self.seen,
            actions: self.actions[from..].to_vec(),
        });
    }

    pub fn act(&mut self, actions: &[SheetAction]) {
        self.actions.extend(actions);
        self.send_from(self.actions.len() - actions.len());
    }

    /// Once every action has been taken.
    pub fn board(&mut self, is_wanted: impl Fn(&BoardView) -> bool) -> BoardView {
        let count = self.actions.len();
        self.until(|view| match view {
            PupilView::Play { paper, board, .. } if paper.applied == count && is_wanted(board) => {
                Some((**board).clone())
            }
            _ => None,
        })
    }

    pub fn write(&mut self, text: &str) -> BoardView {
        self.open();
        self.act(&[vec![SheetAction::Clear], typed(text)].concat());
        self.board(|_| true)
    }

    pub fn hand_in(&mut self, text: &str) {
        self.write(text);
        self.act(&[SheetAction::HandIn]);
        self.board(|board| board.delivery == DeliveryState::HandedIn);
    }

    pub fn outcome(&mut self, is_wanted: impl Fn(&OutcomeView) -> bool) -> OutcomeView {
        self.until(|view| match view {
            PupilView::Outcome { outcome, .. } if is_wanted(outcome) => Some((**outcome).clone()),
            _ => None,
        })
    }

    pub fn wait_for(&mut self, wanted: &str) {
        self.until(|view| matches!(view, PupilView::Wait { title, .. } if title == wanted).then_some(()));
    }
}
