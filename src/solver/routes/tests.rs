use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::{Game, Size};
use crate::i18n::{Language, Words};
use crate::rules::judge_formula;
use crate::solver::solve;

fn routes_of(question: &Question) -> Vec<Route> {
    let best = solve(question, &Cancel::default()).unwrap().plain.unwrap();
    routes(question, &best, None, &Cancel::default()).unwrap()
}

fn typed(game: Game, text: &str) -> Vec<Route> {
    routes_of(&Question::parse(game, text).unwrap())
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
        let found = typed(Game::Level3, question);
        assert!(found[0].plan.first.value() == landmark, "{question}: {}", found[0].solution.answer());
    }
    assert_eq!(typed(Game::Level1, "9 0 7 9 = 81")[0].solution.answer(), "9*9+0*7");
}

#[test]
fn a_power_under_a_root_is_told_with_the_exponent_that_the_digits_make() {
    let found = typed(Game::Level2, "2 6 4 8 0 = 339");
    let story = Words::plain(Language::English).story(&found[0].plan, 0);
    assert_eq!(story, ["7³ = 343 (the square root of 7⁶), which is 4 too much"]);
}

#[test]
fn a_person_reads_the_digits_as_well_as_the_target() {
    let told = [
        (Game::Level3, "5 0 7 2 1 = 240", "5!"),
        (Game::Level3, "6 2 8 0 5 = 112", "5!"),
        (Game::Level3, "5 7 2 9 4 = 511", "2⁹"),
        (Game::Level3, "4 3 5 2 9 = 245", "3⁵"),
        (Game::Level3, "4 5 6 9 2 = 523", "2⁹"),
        (Game::Level3, "9 1 4 2 5 = 230", "25 × 9"),
        (Game::Level3, "1 7 0 3 = 32", "8 × 4"),
        (Game::Level1, "4 6 6 7 8 = 141", "14 × 10"),
        (Game::Level3, "3 9 1 4 8 = 132", "12 × 11"),
        (Game::Level3, "8 6 8 9 1 = 165", "15 × 11"),
        (Game::Level3, "4 7 5 6 = 56", "8 × 7"),
        (Game::Level3, "6 3 4 7 = 84", "12 × 7"),
        (Game::Level3, "5 6 6 7 5 = 837", "6!"),
        (Game::Level3, "1 7 9 5 6 = 789", "6!"),
    ];
    let found = told.map(|(game, question, _)| typed(game, question)[0].landmark().unwrap().text());
    assert_eq!(found, told.map(|(.., landmark)| landmark));
    assert_eq!(typed(Game::Countdown, "75 50 4 4 10 10 = 139")[0].solution.answer(), "75+50+10+4");
    assert_eq!(typed(Game::Level3, "9 8 9 8 = 11")[0].plan.first, Term::Total(8));
}

#[test]
fn a_sum_from_a_later_start_seldom_leads_where_a_famous_value_gives_a_short_route() {
    let is_famous = |route: &Route| {
        let fact = route.landmark().map(|landmark| landmark.fact);
        matches!(fact, Some(Fact::Factorial(_) | Fact::Power { exponent: 3.., .. }))
            && route.plan.steps.len() <= 1
            && route.parts.iter().all(|(_, part)| part.numerals().count() <= 3)
    };
    let mut leads = Vec::new();
    for dealt in &crate::coach::tests::LEVEL_3[1] {
        let famous = preferred_route(&dealt.question, dealt.analysis.best().unwrap(), &is_famous, &Cancel::default());
        if famous.unwrap().is_some_and(|route| is_famous(&route)) {
            leads.extend(dealt.lead.as_ref().unwrap().route().and_then(Route::landmark));
        }
    }
    let later = leads.iter().filter(|landmark| landmark.first > 1).count();
    println!("a later start leads in {later} of {}", leads.len());
    assert!(leads.len() > 100 && 20 * later <= leads.len(), "{later} of {}", leads.len());
}

#[test]
fn countdown_tiles_that_add_up_to_the_target_get_a_route_of_three_operations() {
    let rng = &mut StdRng::seed_from_u64(25);
    for tiles in [3, 4].into_iter().cycle().take(200) {
        let numbers = Question::draw(Game::Countdown, &Size::Four.into(), rng).unwrap().numbers().to_vec();
        let question = Question::new(Game::Countdown, numbers.clone(), numbers[..tiles].iter().sum()).unwrap();
        assert!(routes_of(&question)[0].solution.formula.numerals().count() <= 4, "{question}");
    }
}

#[test]
fn other_ways_never_pad_an_answer_that_needs_no_padding() {
    use crate::solver::{is_padded, is_same_idea, ways_beside};
    let mut listed = 0;
    for dealt in crate::coach::tests::LEVEL_3[0].iter().take(60) {
        let lead = dealt.lead.as_ref().unwrap().solution();
        for way in ways_beside(&dealt.question, dealt.analysis.best().unwrap(), lead, 5, &Cancel::default()).unwrap() {
            let formula = &way.solution.formula;
            assert!(
                !is_same_idea(formula, &lead.formula) && (is_padded(&lead.formula) || !is_padded(formula)),
                "{formula}"
            );
            listed += 1;
        }
    }
    assert!(listed > 60);
}

#[test]
fn routes_are_legal_as_near_as_the_solver_and_of_different_ideas() {
    let rng = &mut StdRng::seed_from_u64(15);
    let games = [Game::Level1, Game::Level2, Game::Level3, Game::Countdown];
    for (game, size) in games.into_iter().flat_map(|game| [(game, Size::Four), (game, Size::Five)]) {
        let mut with_a_route = 0;
        for question in (0..40).map(|_| Question::draw(game, &size.into(), rng).unwrap()) {
            let best = solve(&question, &Cancel::default()).unwrap().plain.unwrap();
            let found = routes_of(&question);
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
                        || matches!(route.plan.first, Term::Total(_))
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
