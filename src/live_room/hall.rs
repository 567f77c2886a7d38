//! The devices and their seats. It takes messages and the time, and gives views, chores and messages for the host.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::allowance::{Allowance, Rate};
use super::chores::{Chore, Finding};
use super::messages::{DeviceMessage, MAX_MESSAGE};
use super::scene::{Dial, Scene};
use super::screens;
use super::seat::{Attendance, Books, Seat};
use super::sheet::{Sheet, Stand};
use super::view::PupilView;
use crate::classroom::{Claim, EntrantId, FromDevices, Room, SeatRefusal, SeatToken};
use crate::i18n::{Language, Words};
use crate::practice::Moment;

/// After the bell, for keys that were pressed before it.
pub const GRACE: Duration = Duration::from_millis(600);
const MESSAGES: Rate = Rate { burst: 200, interval: Duration::from_millis(25) };
const MAX_TOKENS: usize = 8;
/// For each address.
const WRONG_CODES: Rate = Rate { burst: 5, interval: Duration::from_secs(3) };
/// A list of names is long, and changes with every pupil who joins.
const NAMES_RENEWED_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(u64);

/// One connection of a device.
struct Link {
    address: IpAddr,
    /// It has a new view.
    wake: Box<dyn Fn() + Send>,
    language: Language,
    allowance: Allowance,
    status: LinkStatus,
}

#[derive(Clone, Debug, PartialEq)]
enum LinkStatus {
    New,
    /// It has given the code. Its claim waits for the host.
    AtDoor {
        token: SeatToken,
        claim: Option<Claim>,
        refusal: Option<SeatRefusal>,
    },
    Seated(EntrantId),
    SentAway(Box<PupilView>),
}

#[derive(Default)]
struct Guesses {
    allowance: Allowance,
    /// A whole class may come back with yesterday's code, and that is one guess.
    last: String,
}

pub struct Hall {
    room: Arc<Room>,
    written: Arc<Room>,
    is_saved: bool,
    /// Whether the seats have yet to read `room` or `written`.
    has_news: bool,
    scene: Scene,
    links: BTreeMap<LinkId, Link>,
    next_link: u64,
    seats: BTreeMap<EntrantId, Seat>,
    guesses: BTreeMap<IpAddr, Guesses>,
    /// The last bell whose drafts have been handed in.
    collected: Option<(u16, Moment)>,
    /// When those at the door are next shown the names, if these may have changed.
    names_due: Option<Moment>,
    outbox: Vec<FromDevices>,
}

impl Link {
    fn set(&mut self, status: LinkStatus) {
        self.status = status;
        (self.wake)();
    }

    fn send_away(&mut self, view: PupilView) {
        self.set(LinkStatus::SentAway(view.into()));
    }
}

impl Hall {
    pub fn new(room: Arc<Room>, now: Moment) -> Self {
        let (links, seats, guesses, outbox) = Default::default();
        let mut hall = Self {
            scene: Scene::of(&room),
            written: room.clone(),
            room: room.clone(),
            is_saved: false,
            has_news: true,
            links,
            next_link: 0,
            seats,
            guesses,
            collected: None,
            names_due: None,
            outbox,
        };
        hall.follow(room, now);
        hall
    }

    pub fn connect(&mut self, address: IpAddr, wake: impl Fn() + Send + 'static) -> LinkId {
        self.next_link += 1;
        let (id, wake, allowance) = (LinkId(self.next_link), Box::new(wake), Allowance::default());
        self.links.insert(id, Link { address, wake, language: Language::English, allowance, status: LinkStatus::New });
        id
    }

    pub fn disconnect(&mut self, id: LinkId) {
        if let Some(Link { status: LinkStatus::Seated(entrant), .. }) = self.links.remove(&id)
            && let Some(seat) = self.seats.get_mut(&entrant)
        {
            seat.link = None;
        }
    }

    /// Whether any device has ever reached the room, with the code or not.
    pub fn was_reached(&self) -> bool {
        self.next_link > 0
    }

    /// Whatever it says, the link is woken for an answer.
    pub fn hear(&mut self, id: LinkId, text: &str, now: Moment) {
        let Some(link) = self.links.get_mut(&id) else { return };
        let is_within_limits = text.len() <= MAX_MESSAGE && link.allowance.take(MESSAGES, now);
        let message = is_within_limits.then(|| serde_json::from_str(text).ok()).flatten();
        (link.wake)();
        match (message, &mut link.status) {
            (_, LinkStatus::SentAway(_)) => {}
            (Some(DeviceMessage::Hello { language, code, tokens }), status) => {
                link.language = language;
                if *status == LinkStatus::New {
                    self.greet(id, code, &tokens, now);
                }
            }
            (None, _) | (_, LinkStatus::New) => self.refuse(id),
            (Some(DeviceMessage::Join { claim }), LinkStatus::AtDoor { token, claim: waiting @ None, refusal }) => {
                *refusal = self.room.contest().seat_refusal(&claim);
                *waiting = refusal.is_none().then_some(claim);
                self.outbox.extend(waiting.clone().map(|claim| FromDevices::Seat(claim, token.clone())));
            }
            (Some(DeviceMessage::Act { sheet, from, actions }), &mut LinkStatus::Seated(entrant)) => {
                let place = self.open_place(now);
                let is_open = |seat: &&mut Seat| {
                    self.scene == Scene::OwnPace || seat.sheet.as_ref().map(|own| own.place) == place
                };
                if self
                    .seats
                    .get_mut(&entrant)
                    .filter(is_open)
                    .is_some_and(|seat| !seat.act(sheet, from, &actions, now))
                {
                    self.refuse(id);
                }
            }
            _ => {}
        }
    }

    /// The question that takes keys now. The deadline counts even if news of the bell is late.
    fn open_place(&self, now: Moment) -> Option<u16> {
        match (self.scene, self.room.collecting()) {
            (Scene::Open { dial: Some(Dial::Running { deadline }), .. }, _) if now >= deadline + GRACE => None,
            (Scene::Open { place, .. }, _) => Some(place),
            (_, bell) => bell.filter(|(_, rang)| now < *rang + GRACE && bell != self.collected).map(|(place, _)| place),
        }
    }

    /// The seat stays, and the device may come back.
    fn refuse(&mut self, id: LinkId) {
        self.seats.values_mut().for_each(|seat| _ = seat.link.take_if(|link| *link == id));
        self.links.get_mut(&id).into_iter().for_each(|link| link.send_away(PupilView::Refused));
    }

    fn greet(&mut self, id: LinkId, code: Option<String>, tokens: &[SeatToken], now: Moment) {
        if let Some(entrant) = tokens.iter().take(MAX_TOKENS).find_map(|token| self.seat_with(token)) {
            return self.sit(id, entrant, now);
        }
        let Some(link) = self.links.get_mut(&id) else { return };
        let Some(code) = code else { return link.send_away(PupilView::Code { problem: None, retry_millis: None }) };
        self.guesses.retain(|_, guesses| !guesses.allowance.is_whole(now));
        let (words, guesses) = (Words::plain(link.language), self.guesses.entry(link.address).or_default());
        let wait = guesses.allowance.wait(WRONG_CODES, now);
        // While an address must wait, even the right code is not looked at. That is what slows a search.
        if !wait.is_zero() {
            link.send_away(PupilView::Code {
                problem: Some(words.join_wait()),
                retry_millis: Some(wait.as_millis() as u64 + 1),
            });
        } else if self.room.contest().open_door().is_some_and(|door| door.code.is_typed_as(&code)) {
            link.set(Self::at_door());
        } else {
            if std::mem::replace(&mut guesses.last, code) != guesses.last {
                guesses.allowance.take(WRONG_CODES, now);
            }
            link.send_away(PupilView::Code { problem: Some(words.join_wrong_code()), retry_millis: None });
        }
    }

    fn at_door() -> LinkStatus {
        LinkStatus::AtDoor { token: SeatToken::random(&mut rand::rng()), claim: None, refusal: None }
    }

    fn seat_with(&self, token: &SeatToken) -> Option<EntrantId> {
        self.seats.values().find(|seat| seat.token == *token).map(|seat| seat.entrant)
    }

    /// A seat has one connection, the newest.
    fn sit(&mut self, id: LinkId, entrant: EntrantId, now: Moment) {
        let Some(seat) = self.seats.get_mut(&entrant) else { return };
        if let Some(older) = seat.link.replace(id).and_then(|older| self.links.get_mut(&older)) {
            older.send_away(PupilView::Moved);
        }
        self.links.get_mut(&id).into_iter().for_each(|link| link.set(LinkStatus::Seated(entrant)));
        seat.turn_to(self.scene, self.room.contest(), now);
        let books = Books { room: &self.room, written: self.written.contest(), is_saved: self.is_saved };
        seat.read(books);
    }

    pub fn view(&self, id: LinkId, now: Moment) -> Option<PupilView> {
        let link = self.links.get(&id)?;
        let words = Words::plain(link.language);
        match &link.status {
            LinkStatus::New => None,
            LinkStatus::AtDoor { token, refusal, .. } => {
                Some(screens::names(self.room.contest(), token, *refusal, words))
            }
            LinkStatus::Seated(entrant) => {
                Some(screens::seated(self.seats.get(entrant)?, self.scene, &self.room, words, now))
            }
            LinkStatus::SentAway(view) => Some(view.as_ref().clone()),
        }
    }

    pub fn is_known_to_be_saved(&self) -> bool {
        self.is_saved && Arc::ptr_eq(&self.room, &self.written)
    }

    /// Takes note that the storage has dealt with this view of the room.
    pub fn note_written(&mut self, room: Arc<Room>, is_saved: bool) {
        self.has_news |= self.is_saved != is_saved || !Arc::ptr_eq(&self.written, &room);
        (self.written, self.is_saved) = (room, is_saved);
    }

    /// Catches up with the host's latest view and with the time.
    pub fn follow(&mut self, room: Arc<Room>, now: Moment) {
        self.has_news |= !Arc::ptr_eq(&self.room, &room);
        let (scene, has_news) = (Scene::of(&room), std::mem::take(&mut self.has_news));
        let was_over = matches!(self.scene, Scene::Collecting | Scene::Over { .. });
        let has_moved =
            std::mem::replace(&mut self.scene, scene) != scene || room.stage().place != self.room.stage().place;
        self.room = room;
        if has_news {
            self.follow_seats(now);
            self.names_due.get_or_insert(now + NAMES_RENEWED_EVERY);
        }
        let books = Books { room: &self.room, written: self.written.contest(), is_saved: self.is_saved };
        for seat in self.seats.values_mut() {
            let has_turned = (has_news || scene == Scene::OwnPace) && seat.turn_to(scene, self.room.contest(), now);
            let has_changed = (has_news || has_turned) && seat.read(books);
            // The device says already that its answer is being marked, and the verdicts should not queue behind that.
            let is_silent = was_over && matches!(scene, Scene::Over { .. }) && !has_turned && seat.is_being_marked();
            if let Some(link) = seat
                .link
                .filter(|_| (has_moved || has_turned || has_changed) && !is_silent)
                .and_then(|id| self.links.get(&id))
            {
                (link.wake)();
            }
        }
        if self.names_due.take_if(|due| now >= *due).is_some() {
            self.links
                .values()
                .filter(|link| matches!(link.status, LinkStatus::AtDoor { .. }))
                .for_each(|link| (link.wake)());
        }
    }

    /// Sends those back to the door whose seat has gone, and seats those whose claim the host has granted.
    fn follow_seats(&mut self, now: Moment) {
        let room = self.room.clone();
        let seated: BTreeMap<_, _> = room.contest().seated().collect();
        for (_, freed) in self.seats.extract_if(.., |id, seat| seated.get(id) != Some(&&seat.token)) {
            // It must show the code again, as anyone does.
            let link = freed.link.and_then(|id| self.links.get_mut(&id));
            link.into_iter().for_each(|link| link.send_away(PupilView::Code { problem: None, retry_millis: Some(0) }));
        }
        for (id, token) in seated {
            self.seats.entry(id).or_insert_with(|| Seat::new(id, token.clone()));
        }
        let claims = self.links.iter().filter_map(|(id, link)| match &link.status {
            LinkStatus::AtDoor { token, claim: Some(claim), .. } => Some((*id, token.clone(), claim.clone())),
            _ => None,
        });
        for (id, token, claim) in claims.collect::<Vec<_>>() {
            if let Some(entrant) = self.seat_with(&token) {
                self.sit(id, entrant, now);
            } else if let Some((link, refusal)) = self.links.get_mut(&id).zip(room.contest().seat_refusal(&claim)) {
                link.set(LinkStatus::AtDoor { token, claim: None, refusal: Some(refusal) });
            }
        }
    }

    /// Once the grace after a bell is over, they end with its drafts.
    pub fn take_messages(&mut self, now: Moment) -> Vec<FromDevices> {
        let (contest, mut messages) = (self.room.contest(), std::mem::take(&mut self.outbox));
        let bell =
            self.room.collecting().filter(|bell| now >= bell.1 + GRACE && self.collected.replace(*bell) != Some(*bell));
        let (rung, mut present) = (bell.and_then(|(place, _)| Sheet::id_at(contest, place)), Vec::new());
        let is_rung = |sheet: &Sheet| Some(sheet.id) == rung || rung.is_some() && contest.is_handed_out();
        for seat in self.seats.values_mut() {
            let sheet = seat.sheet.as_mut().filter(|sheet| is_rung(sheet) && sheet.stand == Stand::Working);
            let is_bell = sheet.is_some();
            if let Some(sheet) = sheet {
                sheet.hand_in_at_bell(contest.handed_in(sheet.place, seat.entrant));
                present.push(seat.entrant);
            }
            messages.extend(seat.finish(&self.room).or_else(|| seat.hand_in(contest, is_bell)));
        }
        messages.extend(bell.map(|(place, _)| FromDevices::PensDown { place, present }));
        messages
    }

    pub fn take_chores(&mut self) -> Vec<Chore> {
        self.seats.values_mut().filter_map(|seat| seat.next_chore(&self.room)).collect()
    }

    pub fn finish_chore(&mut self, chore: &Chore, finding: Finding) {
        let Some(seat) = self.seats.get_mut(&chore.entrant).filter(|_| !chore.cancel.is_cancelled()) else { return };
        if let Some(sheet) = &mut seat.sheet {
            sheet.learn(&chore.task, finding);
        }
        // At once, so that a right answer is never shown as a miss.
        self.outbox.extend(seat.finish(&self.room));
        seat.link.and_then(|id| self.links.get(&id)).into_iter().for_each(|link| (link.wake)());
    }

    pub fn attendance(&self, now: Moment) -> BTreeMap<EntrantId, Attendance> {
        self.seats.iter().map(|(id, seat)| (*id, seat.attendance(now))).collect()
    }

    pub fn close(&mut self) {
        self.links.values_mut().for_each(|link| link.send_away(PupilView::Closed));
        self.seats.clear();
    }
}
