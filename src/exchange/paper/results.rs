//! The results of a contest and the medals of a meet, to pin up or hand in.

use super::signatures::Signer;
use super::table::{Row, Table, TableColumn};
use crate::classroom::{Contest, Entrant, Letterhead, Medal, Meet, Scores, Standing};
use crate::i18n::Words;

fn issuer(letterhead: &Letterhead) -> String {
    if letterhead.issuer.is_empty() { letterhead.school.clone() } else { letterhead.issuer.clone() }
}

/// Where none is named, three can write their names.
fn judges<'a>(words: Words, names: impl IntoIterator<Item = &'a String>) -> Vec<Signer> {
    let mut names = Vec::from_iter(names.into_iter().cloned());
    if names.is_empty() {
        names.resize(3, String::new());
    }
    names.into_iter().map(|name| Signer { name, position: words.paper_judge() }).collect()
}

pub fn results(words: Words, contest: &Contest, letterhead: &Letterhead) -> Table {
    let scores = Scores::of(contest);
    let out_of = words.standings_out_of(scores.possible);
    let table = Table {
        title: words.contest_title(&contest.header),
        details: vec![issuer(letterhead), words.years(contest.plan()), words.long_date(contest.day()), out_of],
        kind: words.paper_results(),
        is_provisional: scores.is_provisional(contest),
        ..Table::default()
    };
    if contest.activity().has_medals() {
        return standings(words, contest, &scores, table);
    }
    let columns = vec![
        TableColumn::of_figures(words.column_number(), 40.0),
        TableColumn::of_words(words.column_name(), 1.0),
        TableColumn::of_figures(words.column_points(), 120.0),
    ];
    let row = |(id, entrant): (&_, &Entrant)| {
        let points = scores.of_entrant(*id).filter(|_| contest.has_marks(*id)).map(|own| own.points.to_string());
        Row::Cells(vec![
            id.0.to_string(),
            entrant.name.clone(),
            points.unwrap_or_else(|| words.no_points(contest.paper(*id))),
        ])
    };
    Table { columns, rows: contest.entrants().iter().map(row).collect(), ..table }
}

/// A column that would be empty is left out. The coach stands under the school, so that names and awards have room.
fn standings(words: Words, contest: &Contest, scores: &Scores, table: Table) -> Table {
    let has = |text: fn(&Entrant) -> &String| contest.entrants().values().any(|entrant| !text(entrant).is_empty());
    let origin = [
        has(|entrant| &entrant.school).then(|| words.column_school()),
        has(|entrant| &entrant.coach).then(|| words.column_coach()),
    ];
    let origin = Vec::from_iter(origin.into_iter().flatten()).join(" / ");
    let has_tie_break = scores.standings.iter().any(|standing| standing.tie_break.is_some());
    let columns = [
        (true, TableColumn::of_figures(words.column_rank(), 30.0)),
        (true, TableColumn::of_figures(words.column_number(), 28.0)),
        (true, TableColumn::of_words(words.column_name(), 1.25)),
        (!origin.is_empty(), TableColumn::of_words(origin, 1.4)),
        (true, TableColumn::of_figures(words.column_points(), 44.0)),
        (has_tie_break, TableColumn::of_figures(words.column_tie_break(), 42.0)),
        (true, TableColumn::of_words(words.column_medal(), 1.2)),
    ];
    let row = |id, entrant: &Entrant, standing: Option<&Standing>| {
        let figure = |figure: fn(&Standing) -> Option<String>| standing.and_then(figure).unwrap_or_default();
        let rounds = Some(words.round_totals(contest, scores, id)).filter(|rounds| !rounds.is_empty());
        let cells = [
            figure(|own| Some(own.rank.to_string())),
            id.0.to_string(),
            entrant.name.clone(),
            format!("{}\n{}", entrant.school, entrant.coach).trim().to_owned(),
            figure(|own| Some(own.points.to_string()))
                + &rounds.map(|rounds| format!("\n({rounds})")).unwrap_or_default(),
            figure(|own| Some(own.tie_break?.to_string())),
            standing.map_or_else(|| words.no_points(contest.paper(id)), |own| words.award(own).replace(" · ", "\n")),
        ];
        Row::Cells(
            cells.into_iter().zip(&columns).filter(|(_, (is_shown, _))| *is_shown).map(|(cell, _)| cell).collect(),
        )
    };
    let rows = scores.listed(contest).map(|(id, entrant, standing)| row(id, entrant, standing)).collect();
    let tie_note = if has_tie_break { words.paper_tie_break_note() } else { String::new() };
    Table {
        kind: words.paper_contest_results(),
        rows,
        columns: columns.into_iter().filter_map(|(is_shown, column)| is_shown.then_some(column)).collect(),
        signers: judges(words, contest.judges.values()),
        footnote: format!("{}  {tie_note}", words.medal_bars(contest.plan())),
        ..table
    }
}

pub fn medal_table(words: Words, meet: &Meet, letterhead: &Letterhead) -> Table {
    let schools = meet.medal_table();
    let mut medals = vec![Medal::Gold, Medal::Silver, Medal::Bronze];
    medals
        .extend(meet.events().iter().any(|event| event.plan().medals.commended.is_some()).then_some(Medal::Commended));
    let mut columns =
        vec![TableColumn::of_figures(words.column_rank(), 34.0), TableColumn::of_words(words.column_school(), 1.0)];
    columns.extend(medals.iter().map(|medal| TableColumn::of_figures(words.medal(*medal), 66.0)));
    columns.push(TableColumn::of_figures(words.desk_entrants(), 66.0));
    let rows = schools.iter().map(|row| {
        let rank = 1 + schools.iter().filter(|other| other.medals > row.medals).count();
        let rank = if row.medals.iter().any(|count| *count > 0) { rank.to_string() } else { "–".to_owned() };
        let school = if row.school.is_empty() { words.paper_no_school() } else { row.school.clone() };
        let counts = row.medals[..medals.len()].iter().chain([&row.entrants]).map(usize::to_string);
        Row::Cells([rank, school].into_iter().chain(counts).collect())
    });
    Table {
        title: words.contest_title(&meet.first().header),
        details: vec![issuer(letterhead), words.long_date(meet.first().day())],
        kind: words.paper_medal_table(),
        is_provisional: meet.provisional().next().is_some(),
        rows: rows.collect(),
        columns,
        signers: Signer::of_the_school(letterhead),
        footnote: words.paper_medal_order(),
    }
}
