//! Changes as format 4 wrote them, for tests that need folders of that format.

use serde::Serialize;

use crate::classroom::{Activity, ContestChange, ContestPlan, Entrant, Header, Pupil, SchoolChange};
use crate::formats::lines::with_plain_thai;

/// With Thai marks as they are, so that a test can look for a name in a file.
fn ron(value: &impl Serialize) -> String {
    with_plain_thai(&ron::to_string(value).unwrap())
}

fn worksheet_plan(plan: &ContestPlan) -> String {
    let (Activity::Worksheet, [round]) = (plan.activity, &plan.rounds[..]) else { panic!("{plan:?}") };
    format!(
        "(level:{},answering:Worksheet,rounds:[(digits:{},questions:{},seconds:30,points:{})],draw:{},cautions:{},\
         after_bell:{},medals:{},ties:{})",
        ron(&plan.level),
        ron(&round.digits),
        round.questions.unwrap(),
        round.points,
        ron(&plan.draw),
        ron(&plan.cautions),
        ron(&plan.after_bell),
        ron(&plan.medals),
        ron(&plan.ties)
    )
}

pub fn worksheet_records(change: &ContestChange) -> Vec<String> {
    let record = match change {
        ContestChange::Asked { place, question } => {
            return vec![format!("Asked(place:{place},question:{})", ron(question)), format!("Rang(place:{place})")];
        }
        ContestChange::Begun(Header { id, title, begun, plan }) => {
            format!("Begun((id:{},title:{},begun:{},plan:{}))", id.0, ron(title), ron(begun), worksheet_plan(plan))
        }
        ContestChange::Corrected { title, plan } => {
            format!("Corrected(title:{},plan:{})", ron(title), worksheet_plan(plan))
        }
        ContestChange::Entered(id, Entrant { name, school, coach, pupil }) => {
            format!(
                "Entered({},(name:{},school:{},coach:{},pupil:{}))",
                id.0,
                ron(name),
                ron(school),
                ron(coach),
                ron(pupil)
            )
        }
        ContestChange::Withdrawn(id) => format!("Withdrawn({})", id.0),
        ContestChange::Marked { place, entrant, mark } => {
            format!("Marked(place:{place},entrant:{},mark:{})", entrant.0, ron(mark))
        }
        ContestChange::Voided { place, is_void } => format!("Voided(place:{place},is_void:{is_void})"),
        ContestChange::Summed { entrant, paper } => format!("Summed(entrant:{},paper:{})", entrant.0, ron(paper)),
        ContestChange::Door(door) => format!("Door({})", ron(door)),
        ContestChange::Removed => "Removed".to_owned(),
        other => panic!("{other:?}"),
    };
    vec![record]
}

pub fn school_record(change: &SchoolChange) -> String {
    match change {
        SchoolChange::Kept(id, Pupil { name, class, earlier_class, number, code, school, coach, profile }) => format!(
            "Kept({},(name:{},class:{},earlier_class:{},number:{},code:{},school:{},coach:{},profile:{}))",
            id.0,
            ron(name),
            ron(class),
            ron(earlier_class),
            ron(number),
            ron(code),
            ron(school),
            ron(coach),
            ron(profile)
        ),
        SchoolChange::Erased(id, stand_in) => format!("Erased({},{})", id.0, ron(stand_in)),
        other => panic!("{other:?}"),
    }
}
