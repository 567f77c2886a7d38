//! A device that speaks as the page does.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::PATIENCE;
use crate::classroom::{Claim, SeatToken};
use crate::editor::Symbol;
use crate::i18n::Language;
pub use crate::live_room::messages::DeviceMessage;
pub use crate::live_room::view::{DeliveryState, PupilView};
pub use crate::view::Action;
use crate::view::{ButtonView, EndView, Maths, QuestionView, Remark, ResultView, RoundView, SolverCard, SolverView};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub round: RoundView,
    pub delivery: DeliveryState,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub result: ResultView,
    pub next: Option<ButtonView>,
}

impl Board {
    pub fn text(&self) -> &str {
        &self.round.answer.formula.text
    }

    pub fn note(&self) -> &str {
        self.round.note.as_ref().map_or("", |note| &note.text)
    }

    /// The lesson's idea and the hints.
    pub fn help(&self) -> Vec<Remark> {
        self.round.idea.iter().chain(&self.round.hints).cloned().collect()
    }

    pub fn can_hint(&self) -> bool {
        self.round.beside.iter().any(|button| button.action == Action::Hint && button.is_enabled)
    }

    pub fn signs(&self) -> Vec<Symbol> {
        let symbols = self.round.keys.iter().flatten().map(|key| key.symbol);
        symbols.filter(|symbol| !matches!(symbol, Symbol::Tile(_))).collect()
    }
}

impl Outcome {
    pub fn title(&self) -> &str {
        &self.result.verdict.title
    }

    pub fn detail(&self) -> &str {
        &self.result.verdict.detail
    }

    pub fn solver(&self) -> Option<&SolverCard> {
        if let Some(SolverView::One(card)) = &self.result.solver { Some(card) } else { None }
    }

    /// The pupil's own, on whichever card it stands.
    pub fn answer(&self) -> Option<&Maths> {
        let adopted = self.solver().filter(|card| card.is_the_pupils).map(|card| &card.working);
        Some(&self.result.own.as_ref().or(adopted)?.equation)
    }
}

pub struct Device {
    pub address: SocketAddr,
    pub code: Option<String>,
    pub token: Option<SeatToken>,
    pub socket: WebSocket<TcpStream>,
    /// Everything that it was ever sent.
    pub heard: String,
    pub view: Option<PupilView>,
    pub sheet: u32,
    pub actions: Vec<Action>,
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

pub fn typed(text: &str) -> Vec<Action> {
    text.chars().map(Action::Type).collect()
}

impl Device {
    pub fn new(address: SocketAddr, code: &str) -> Self {
        let code = Some(code.to_owned()).filter(|code| !code.is_empty());
        let socket = socket(address);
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
            PupilView::End { heading, .. }
            | PupilView::Wait { heading, .. }
            | PupilView::Play { heading, .. }
            | PupilView::Outcome { heading, .. } => Some(heading.name.clone()),
            _ => None,
        })
    }

    /// Waits for a question. What the computer lacks of its actions is sent again.
    pub fn open(&mut self) -> (QuestionView, Board) {
        let paper =
            self.until(|view| if let PupilView::Play { paper, .. } = view { Some(paper.clone()) } else { None });
        if std::mem::replace(&mut self.sheet, paper.sheet) != paper.sheet {
            self.actions.clear();
            self.seen = 0;
        }
        self.send_from(paper.applied.min(self.actions.len()));
        let board = self.board(|_| true);
        (board.round.question.clone(), board)
    }

    pub fn send_from(&mut self, from: usize) {
        self.send(&DeviceMessage::Act {
            sheet: self.sheet,
            from,
            seen: self.seen,
            actions: self.actions[from..].to_vec(),
        });
    }

    pub fn act(&mut self, actions: &[Action]) {
        self.actions.extend(actions);
        self.send_from(self.actions.len() - actions.len());
    }

    /// Once every action has been taken.
    pub fn board(&mut self, is_wanted: impl Fn(&Board) -> bool) -> Board {
        let count = self.actions.len();
        self.until(|view| match view {
            PupilView::Play { paper, round, delivery, .. } if paper.applied == count => {
                Some(Board { round: (**round).clone(), delivery: *delivery }).filter(&is_wanted)
            }
            _ => None,
        })
    }

    pub fn write(&mut self, text: &str) -> Board {
        self.open();
        self.act(&[vec![Action::Clear], typed(text)].concat());
        self.board(|_| true)
    }

    pub fn hand_in(&mut self, text: &str) {
        self.write(text);
        self.act(&[Action::HandIn]);
        self.board(|board| board.delivery == DeliveryState::HandedIn);
    }

    pub fn outcome(&mut self, is_wanted: impl Fn(&Outcome) -> bool) -> Outcome {
        self.until(|view| match view {
            PupilView::Outcome { result, next, .. } => {
                Some(Outcome { result: (**result).clone(), next: next.clone() }).filter(&is_wanted)
            }
            _ => None,
        })
    }

    pub fn end(&mut self, is_wanted: impl Fn(&EndView) -> bool) -> EndView {
        self.until(
            |view| if let PupilView::End { end, .. } = view { Some((**end).clone()).filter(&is_wanted) } else { None },
        )
    }

    pub fn wait_for(&mut self, wanted: &str) {
        self.until(|view| matches!(view, PupilView::Wait { title, .. } if title == wanted).then_some(()));
    }
}
