use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::{Game, Size};
use crate::i18n::{Language, Words};
use crate::rules::judge_formula;
use crate::solver::solve;

fn routes_of(question: &Question, known: &KnownFacts) -> Routes {
    let best = solve(question, &Cancel::default()).unwrap().plain.unwrap();
    routes(question, &best, None, known, &Cancel::default()).unwrap()
}

fn typed(game: Game, text: &str, known: &KnownFacts) -> Routes {
    routes_of(&Question::parse(game, text).unwrap(), known)
}

fn only(facts: &[&str]) -> KnownFacts {
    KnownFacts::Only(Arc::new(facts.iter().map(|text| Fact::parse(text).unwrap()).collect()))
}

/// Read off the formula, as someone would who knows nothing of plans.
fn large_values(route: &Route) -> BTreeSet<i64> {
    let values = route.solution.formula.nodes().filter_map(|node| evaluate(node, None));
    values
        .map(|value| value.as_whole().unwrap_or(i64::MAX))
        .filter(|value| *value > 100 && *value != route.solution.value)
        .collect()
}

#[test]
fn every_landmark_has_the_value_of_its_formula_and_every_fact_is_found_by_its_text() {
    for fact in Fact::all() {
        assert_eq!(Fact::parse(&fact.to_string()), Some(fact));
        for landmark in fact.landmarks(&Game::Level3.rules()).into_iter().filter(|one| !one.hides_a_large_value()) {
            let formula = landmark.formula(landmark.parts().map(Expr::number));
            assert_eq!(evaluate(&formula, None).unwrap().as_whole(), Some(landmark.value.into()), "{formula}");
        }
    }
}

#[test]
fn the_leading_route_is_the_one_that_a_coach_would_tell() {
    for (question, landmark) in [("3 8 7 6 2 = 731", 729), ("2 9 7 2 9 = 946", 946), ("2 9 3 7 2 = 654", 649)] {
        let found = typed(Game::Level3, question, &KnownFacts::All).all;
        assert!(found[0].plan.first.value() == landmark, "{question}: {}", found[0].solution.answer());
    }
    assert_eq!(typed(Game::Level1, "9 0 7 9 = 81", &KnownFacts::All).all[0].solution.answer(), "9*9+0*7");
}

#[test]
fn a_power_under_a_root_is_told_with_the_exponent_that_the_digits_make() {
    let found = typed(Game::Level2, "2 6 4 8 0 = 339", &KnownFacts::All).all;
    let story = Words::plain(Language::English).story(&found[0].plan);
    assert_eq!(story, ["339 is 4 less than 343", "343 is 7³, which is the square root of 7⁶"]);
}

#[test]
fn the_route_that_leads_depends_on_the_facts_that_the_pupil_knows() {
    let lead = |facts| typed(Game::Level3, "3 8 7 6 2 = 731", &only(facts)).all.remove(0).plan.first.value();
    assert_eq!([lead(&["3^6", "9^3"]), lead(&["6!"])], [729, 720]);
    let one_more = |facts| typed(Game::Level3, "6 1 1 1 1 = 724", &only(facts)).one_more_fact;
    assert_eq!([one_more(&[]), one_more(&["6!"])], [Fact::parse("6!"), None]);
}

#[test]
fn routes_are_legal_as_near_as_the_solver_and_of_different_ideas() {
    let rng = &mut StdRng::seed_from_u64(15);
    let games = [Game::Level1, Game::Level2, Game::Level3, Game::Countdown];
    for (game, size) in games.into_iter().flat_map(|game| [(game, Size::Four), (game, Size::Five)]) {
        let mut with_a_route = 0;
        for question in (0..40).map(|_| Question::draw(game, &size.into(), rng).unwrap()) {
            let best = solve(&question, &Cancel::default()).unwrap().plain.unwrap();
            let found = routes_of(&question, &KnownFacts::All).all;
            let mut seen = BTreeSet::new();
            for route in &found {
                let verdict = judge_formula(&question, &route.solution.formula);
                assert!(
                    verdict
                        .legal()
                        .is_some_and(|legal| !legal.has_caution() && *legal.distance() == best.distance.into())
                );
                assert_eq!(i64::from(route.plan.goal()), route.solution.value, "{question}");
                assert!(
                    route
                        .parts
                        .iter()
                        .all(|(value, part)| evaluate(part, None).unwrap().as_whole() == Some((*value).into()))
                );
                let mut large = large_values(route).into_iter().filter(|value| *value <= 1_100);
                assert!(
                    route.plan.terms().filter_map(Term::landmark).any(Landmark::hides_a_large_value)
                        || large.all(|value| seen.insert(value)),
                    "{question}"
                );
            }
            with_a_route += usize::from(!found.is_empty());
        }
        assert!(with_a_route >= 30, "{game} {size:?}: {with_a_route}");
    }
}

#[test]
fn the_stored_repertoire_is_the_one_that_is_computed() {
    for game in [Game::Level1, Game::Level2] {
        assert_eq!(
            Repertoire::of(game, Size::Four),
            Some(&Repertoire::compute(game, Size::Four, &Cancel::default()).unwrap())
        );
    }
    let level_3 = &Repertoire::of(Game::Level3, Size::Five).unwrap().facts;
    assert!(level_3[19].1 >= 0.85 && level_3.is_sorted_by(|a, b| a.1 < b.1));
}

#[test]
#[ignore = "works out every level, which takes about a minute"]
fn the_whole_stored_repertoire_is_the_one_that_is_computed() {
    assert_eq!(Repertoire::compute_file(&Cancel::default()).unwrap(), include_str!("../../../assets/repertoire.tsv"));
}

#[test]
fn a_target_that_a_fact_opens_has_a_route_by_that_fact() {
    let hand = [2, 3, 6, 7, 9];
    for fact in Repertoire::of(Game::Level3, Size::Five).unwrap().in_order().take(6) {
        for target in targets_opened(Game::Level3, Size::Five, &hand, fact).into_iter().step_by(7) {
            let search = searcher(&Question::new(Game::Level3, hand.into(), target).unwrap(), None).unwrap();
            let mut found = Vec::new();
            search.simple(target, &mut found);
            assert!(found.iter().any(|one| one.plan.facts().eq([fact])), "{fact} {target}");
        }
    }
}
