//! The devices and their seats. It takes messages and the time, and gives views, jobs and messages for the host.

mod bell;
mod entry;

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use super::allowance::{Allowance, Rate};
use super::messages::{DeviceMessage, MAX_MESSAGE};
use super::receipt::RoomState;
use super::scene::{Dial, Scene};
use super::screens;
use super::seat::{Actions, Attendance, LinkId, Seat, SeatId, TooManyActions};
use super::view::PupilView;
use crate::classroom::{EntrantId, FromDevices, Room};
use crate::i18n::{Language, Words};
use crate::practice::Moment;
use crate::work::Job;
use entry::{Guesses, Newcomer};

/// After the bell, for keys that were pressed before it.
pub const GRACE: Duration = Duration::from_millis(600);
const MESSAGES: Rate = Rate { burst: 200, interval: Duration::from_millis(25) };
/// A list of names is long, and changes with every pupil who joins.
const NAMES_RENEWED_EVERY: Duration = Duration::from_millis(500);

struct Link {
    address: IpAddr,
    /// The address of this computer that it came to.
    reached: SocketAddr,
    /// It has a new view.
    wake: Box<dyn Fn() + Send>,
    language: Language,
    allowance: Allowance,
    status: LinkStatus,
}

#[derive(Clone, Debug, PartialEq)]
enum LinkStatus {
    New,
    AtDoor(Newcomer),
    Seated(SeatId),
    SentAway(Box<PupilView>),
}

pub struct Seating {
    room: Arc<Room>,
    written: Arc<Room>,
    is_saved: bool,
    /// Whether the seats have yet to read `room` or `written`.
    has_news: bool,
    scene: Scene,
    links: BTreeMap<LinkId, Link>,
    next_link: u64,
    seats: BTreeMap<SeatId, Seat>,
    next_seat: u64,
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

impl Seating {
    pub fn new(room: Arc<Room>, now: Moment) -> Self {
        let mut seating = Self {
            scene: Scene::of(&room),
            written: room.clone(),
            room: room.clone(),
            is_saved: false,
            has_news: true,
            links: BTreeMap::new(),
            next_link: 0,
            seats: BTreeMap::new(),
            next_seat: 0,
            guesses: BTreeMap::new(),
            collected: None,
            names_due: None,
            outbox: Vec::new(),
        };
        seating.follow(room, now);
        seating
    }

    pub fn connect(&mut self, address: IpAddr, reached: SocketAddr, wake: impl Fn() + Send + 'static) -> LinkId {
        self.next_link += 1;
        let id = LinkId(self.next_link);
        self.links.insert(
            id,
            Link {
                address,
                reached,
                wake: Box::new(wake),
                language: Language::English,
                allowance: Allowance::default(),
                status: LinkStatus::New,
            },
        );
        id
    }

    pub fn disconnect(&mut self, id: LinkId) {
        if let Some(Link { status: LinkStatus::Seated(seat), .. }) = self.links.remove(&id)
            && let Some(seat) = self.seats.get_mut(&seat)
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
        if let LinkStatus::Seated(seat) = link.status
            && let Some(seat) = self.seats.get_mut(&seat)
        {
            seat.heard = now;
        }
        match (message, &mut link.status) {
            (_, LinkStatus::SentAway(_)) => {}
            (Some(DeviceMessage::Hello { language, code, tokens }), status) => {
                link.language = language;
                if *status == LinkStatus::New {
                    self.greet(id, code, tokens, now);
                }
            }
            (None, _) | (_, LinkStatus::New) => self.refuse(id),
            (Some(DeviceMessage::Join { claim }), LinkStatus::AtDoor(_)) => self.claim(id, claim, now),
            (Some(DeviceMessage::NotMe), LinkStatus::Seated(seat)) => {
                self.outbox.extend(self.seats.get(seat).map(|seat| FromDevices::Leave(seat.token.clone())));
            }
            (Some(DeviceMessage::Act { sheet, from, seen, actions }), &mut LinkStatus::Seated(seat)) => {
                let taken = self.act(seat, &Actions { sheet, from, seen, list: &actions }, now);
                if let Err(TooManyActions) = taken {
                    self.refuse(id);
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, seat: SeatId, actions: &Actions, now: Moment) -> Result<(), TooManyActions> {
        let open_place = self.open_place(now);
        let contest = self.room.contest();
        let Some(seat) = self.seats.get_mut(&seat) else { return Ok(()) };
        let Some(place) = seat.sheet.as_ref().map(|sheet| sheet.place) else { return Ok(()) };
        let is_last_call = contest.is_handed_out() && open_place.is_some();
        if self.scene == Scene::OwnPace || is_last_call || open_place == Some(place) {
            seat.act(actions, now)?;
            // The next question follows the pupil's key at once.
            if self.scene == Scene::OwnPace && !seat.run.is_in_a_round() {
                let state = RoomState { room: &self.room, written: self.written.contest(), is_saved: self.is_saved };
                seat.follow(state, self.scene, now);
            }
        } else if self.room.collecting().is_some() {
            // The bell has yet to take the draft as it is. The page sends these again.
        } else if contest.has_rung(place) && !contest.activity().is_at_own_pace() {
            self.outbox.extend(seat.act_late(actions, now)?);
        }
        Ok(())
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
        if let Some(link) = self.links.get_mut(&id) {
            link.send_away(PupilView::Refused);
        }
    }

    pub fn view(&self, id: LinkId, now: Moment) -> Option<PupilView> {
        let link = self.links.get(&id)?;
        let words = Words::plain(link.language);
        match &link.status {
            LinkStatus::New => None,
            LinkStatus::AtDoor(newcomer) => Some(self.names(newcomer, words, now)),
            LinkStatus::Seated(seat) => {
                Some(screens::seated(self.seats.get(seat)?, self.scene, &self.room, words, now))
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
        self.written = room;
        self.is_saved = is_saved;
    }

    /// Catches up with the host's latest view and with the time.
    pub fn follow(&mut self, room: Arc<Room>, now: Moment) {
        self.has_news |= !Arc::ptr_eq(&self.room, &room);
        let scene = Scene::of(&room);
        let has_news = std::mem::take(&mut self.has_news);
        let was_over = matches!(self.scene, Scene::Collecting | Scene::Over { .. });
        let has_moved =
            std::mem::replace(&mut self.scene, scene) != scene || room.stage().place != self.room.stage().place;
        if room.contest().is_handed_out() && !self.room.contest().is_handed_out() {
            self.seats.values_mut().for_each(|seat| seat.resume_work(now));
        }
        self.room = room;
        if has_news {
            self.follow_seats(now);
            self.names_due.get_or_insert(now + NAMES_RENEWED_EVERY);
        }
        let state = RoomState { room: &self.room, written: self.written.contest(), is_saved: self.is_saved };
        for seat in self.seats.values_mut() {
            let sheet = seat.sheet.as_ref().map(|sheet| sheet.id);
            let has_changed = if has_news { seat.follow(state, scene, now) } else { seat.advance(now) };
            let has_turned = seat.sheet.as_ref().map(|sheet| sheet.id) != sheet;
            // The device says already that its answer is being marked, and the verdicts should not queue behind that.
            let is_silent = was_over && matches!(scene, Scene::Over { .. }) && !has_turned && seat.is_being_marked();
            if (has_moved || has_changed)
                && !is_silent
                && let Some(link) = seat.link.and_then(|id| self.links.get(&id))
            {
                (link.wake)();
            }
        }
        if self.names_due.take_if(|due| now >= *due).is_some() {
            self.links
                .values()
                .filter(|link| matches!(link.status, LinkStatus::AtDoor(_)))
                .for_each(|link| (link.wake)());
        }
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.seats.values_mut().flat_map(|seat| seat.run.take_jobs()).collect()
    }

    pub fn attendance(&self, now: Moment) -> BTreeMap<EntrantId, Attendance> {
        self.seats.values().map(|seat| (seat.entrant, seat.attendance(now))).collect()
    }

    pub fn close(&mut self) {
        self.links.values_mut().for_each(|link| link.send_away(PupilView::Closed));
        self.seats.clear();
    }
}
