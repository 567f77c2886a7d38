//! A contest day: its events, the medals of each school, and who gets a certificate.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{
    Activity, Contest, ContestChange, ContestId, ContestPlan, Entrant, Header, Listed, Medal, SchoolEvent, Scores,
    Standing, name_order,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MeetId(pub u64);

/// A contest by itself is a meet of one event.
#[derive(Clone, Debug)]
pub struct Meet {
    /// The youngest first. There is at least one.
    events: Vec<Contest>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct SchoolMedals {
    pub school: String,
    /// By [`Medal`], gold first.
    pub medals: [usize; 4],
    pub entrants: usize,
}

/// Why a certificate is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Entrant(Standing),
    /// With the standing of their best pupil.
    Coach(Standing),
    Judge,
}

pub struct Award<'a> {
    pub event: &'a Contest,
    pub merit: Merit,
    pub name: &'a str,
    pub school: &'a str,
    pub serial: String,
}

impl Meet {
    /// The meet of a contest, which stands in for its own copy in `all`.
    pub fn of(contest: &Contest, all: &[Contest]) -> Self {
        let is_beside = |other: &&Contest| {
            contest.meet.is_some() && other.meet == contest.meet && other.header.id != contest.header.id
        };
        let mut events = Vec::from_iter(all.iter().filter(is_beside).chain([contest]).cloned());
        events.sort_by_key(|event| (event.plan().event.map(|own| own as usize), event.header.id.0));
        Self { events }
    }

    /// What begins each of the four events, under one set of rules.
    pub fn beginnings(
        title: &str,
        begun: DateTime,
        plan: &ContestPlan,
        id: MeetId,
    ) -> Vec<(ContestId, Vec<ContestChange>)> {
        let begin = |event: SchoolEvent| {
            let own = ContestId(id.0.wrapping_add(event as u64));
            let plan =
                ContestPlan { activity: Activity::Contest, event: Some(event), level: event.level(), ..plan.clone() };
            let header = Header { id: own, title: Some(title.to_owned()), begun, plan };
            (own, vec![ContestChange::Begun(header), ContestChange::JoinedMeet(id)])
        };
        SchoolEvent::ALL.map(begin).into()
    }

    pub fn events(&self) -> &[Contest] {
        &self.events
    }

    pub fn ids(&self) -> Vec<ContestId> {
        self.events.iter().map(|event| event.header.id).collect()
    }

    /// It has the meet's title and day.
    pub fn first(&self) -> &Contest {
        self.held().next().unwrap_or(&self.events[0])
    }

    /// The event that a row of a registration is for, by its event or else by its class.
    pub fn event_for(&self, listed: &Listed) -> Option<ContestId> {
        let wanted = listed.event.or_else(|| SchoolEvent::named(&listed.class));
        let is_for = |event: &&Contest| match wanted {
            Some(_) if event.meet.is_some() => event.plan().event == wanted,
            _ => event.meet.is_none(),
        };
        self.events.iter().find(is_for).map(|event| event.header.id)
    }

    /// Those that somebody has entered.
    pub fn held(&self) -> impl Iterator<Item = &Contest> {
        self.events.iter().filter(|event| !event.entrants().is_empty())
    }

    /// Those whose result can still change.
    pub fn provisional(&self) -> impl Iterator<Item = &Contest> {
        self.held().filter(|event| Scores::of(event).is_provisional(event))
    }

    /// Each once.
    pub fn judges(&self) -> Vec<(&Contest, &str)> {
        let mut seen = BTreeSet::new();
        let all = self.held().flat_map(|event| event.judges.values().map(move |name| (event, name.as_str())));
        all.filter(|(_, name)| seen.insert(*name)).collect()
    }

    /// By gold medals, then by silver, and so on.
    pub fn medal_table(&self) -> Vec<SchoolMedals> {
        let mut schools: BTreeMap<&str, SchoolMedals> = BTreeMap::new();
        for event in &self.events {
            for standing in Scores::of(event).standings {
                let Some(entrant) = event.entrants().get(&standing.entrant) else { continue };
                let row = schools.entry(&entrant.school).or_default();
                row.school.clone_from(&entrant.school);
                row.entrants += 1;
                if let Some(medal) = standing.medal {
                    row.medals[medal as usize] += 1;
                }
            }
        }
        let mut table = Vec::from_iter(schools.into_values());
        table.sort_by(|a, b| Reverse(a.medals).cmp(&Reverse(b.medals)).then_with(|| name_order(&a.school, &b.school)));
        table
    }

    /// Event by event in the order of the standings, and the judges last. Serial numbers are kept for everyone who has
    /// entered, so no mark changes one, and events can be printed at different times.
    pub fn awards(&self) -> Vec<Award<'_>> {
        let first = usize::from(self.first().first_serial);
        let mut kept = 0;
        let mut serial = |event: &Contest, number: u32, ending: &str| {
            kept += 1;
            match first {
                0 => format!("{:04}-{number:03}{ending}", event.header.id.0 % 10_000),
                _ => (first + kept - 1).to_string(),
            }
        };
        let mut awards = Vec::new();
        for event in &self.events {
            let mut own = BTreeMap::from_iter(event.entrants().keys().map(|id| (*id, serial(event, id.0, ""))));
            let mut coaches = BTreeMap::new();
            for (id, entrant) in event.entrants().iter().filter(|(_, entrant)| !entrant.coach.is_empty()) {
                coaches.entry((&entrant.coach, &entrant.school)).or_insert_with(|| serial(event, id.0, "-1"));
            }
            let mut of_coaches = Vec::new();
            for standing in Scores::of(event).standings.into_iter().filter(|own| event.has_marks(own.entrant)) {
                let Some(Entrant { name, school, coach, .. }) = event.entrants().get(&standing.entrant) else {
                    continue;
                };
                let award = |merit, name| move |serial| Award { event, merit, name, school, serial };
                awards.extend(own.remove(&standing.entrant).map(award(Merit::Entrant(standing), name)));
                of_coaches.extend(coaches.remove(&(coach, school)).map(award(Merit::Coach(standing), coach)));
            }
            awards.append(&mut of_coaches);
        }
        for (number, (event, name)) in (1..).zip(self.judges()) {
            awards.push(Award { event, merit: Merit::Judge, name, school: "", serial: serial(event, number, "-2") });
        }
        awards
    }
}

impl Merit {
    pub fn medal(self) -> Option<Medal> {
        match self {
            Self::Entrant(standing) | Self::Coach(standing) => standing.medal,
            Self::Judge => None,
        }
    }
}
