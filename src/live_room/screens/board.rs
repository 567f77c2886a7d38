//! The draft, its keys, and what is said beside them.

use crate::classroom::Answering;
use crate::coach::Prospect;
use crate::editor::{Building, KeyFace, Symbol};
use crate::expr::{BinaryOp, Expr, Step, parse_formula};
use crate::games::Usage;
use crate::i18n::{Words, in_prose};
use crate::live_room::drawing::key_face;
use crate::live_room::messages::SheetAction;
use crate::live_room::seat::Receipt;
use crate::live_room::sheet::{Sheet, SheetNotice, SheetTerms, Stand};
use crate::live_room::view::{BoardView, ClockView, DeliveryState, Drawing, Face, KeyState, KeyView, Mood, Remark};
use crate::rules::unused_numbers;

pub fn of(sheet: &Sheet, receipt: &Receipt, answering: Answering, clock: Option<ClockView>, words: Words) -> BoardView {
    let (workings, question) = (&sheet.workings, &sheet.question);
    let (rules, text) = (question.rules(), Some(workings.text()));
    let symbols = workings.keys(question.game(), question.numbers().len()).concat();
    let keys = symbols.into_iter().filter(|symbol| symbol.is_allowed(&rules)).map(|symbol| key(symbol, sheet, words));
    let (mut tiles, mut signs): (Vec<_>, Vec<_>) =
        keys.partition(|key| matches!(key.action, SheetAction::Press(Symbol::Tile(_))));
    // The two brackets stay together on a narrow screen.
    signs.sort_by_key(|key| match key.action {
        SheetAction::Press(Symbol::Binary(op)) if op != BinaryOp::Power => 0,
        SheetAction::Press(Symbol::Open | Symbol::Close) => 1,
        _ => 2,
    });
    let draft = match workings.steps() {
        Some(steps) => {
            tiles.extend(steps.tiles().into_iter().map(|tile| KeyView {
                action: SheetAction::Press(Symbol::Tile(tile.id)),
                name: words.tile_name(tile.to_string()),
                face: Face::Text(tile.to_string()),
                state: if steps.picked() == Some(tile) { KeyState::Picked } else { KeyState::Free },
            }));
            let latest =
                steps.pending().or(steps.done().last().map(Step::tokens)).or(steps.formula().map(Expr::tokens));
            Drawing { text: workings.text(), ..Drawing::finished(&latest.unwrap_or_default(), None, words) }
        }
        None => Drawing::draft(workings.editor(), words),
    };
    let is_checked = sheet.checked.as_ref().map(|(text, _)| text) == text.as_ref();
    let delivery = match sheet.terms {
        SheetTerms::OwnPace if sheet.stand != Stand::Working || sheet.sent == text && !is_checked => {
            DeliveryState::Sending
        }
        SheetTerms::OwnPace => DeliveryState::Open,
        // A later answer may be on its way to the disk.
        _ if receipt.handed_in == text && (sheet.sent.is_none() || sheet.sent == text) => DeliveryState::HandedIn,
        _ if sheet.sent == text => DeliveryState::Sending,
        _ => DeliveryState::Open,
    };
    let idea = sheet.lesson.filter(|_| sheet.guide.is_none()).map(|lesson| words.lesson_task(lesson));
    let hints = idea.map(|idea| Remark::new(Mood::Plain, idea)).into_iter().chain(hints(sheet, words));
    BoardView {
        clock,
        draft,
        tiles,
        signs,
        has_caret: workings.steps().is_none(),
        aside: aside(sheet, words),
        note: note(sheet, receipt, answering, delivery, words),
        delivery,
        hints: (sheet.terms == SheetTerms::OwnPace).then(|| hints.collect()),
        can_hint: sheet.can_hint(),
        pointed: sheet.pointed(),
    }
}

fn key(symbol: Symbol, Sheet { workings, question, .. }: &Sheet, words: Words) -> KeyView {
    let name = words.symbol(symbol, question.numbers());
    let face = match (symbol, symbol.face()) {
        (Symbol::Tile(tile), _) => Face::Text(question.numbers().get(tile).map(u32::to_string).unwrap_or_default()),
        (_, KeyFace::Sign(sign)) => Face::Text(sign.into()),
        (_, KeyFace::Formula(tokens)) => Face::Svg(key_face(&tokens)),
        (_, KeyFace::Word) => Face::Text(name.clone()),
    };
    let state = match symbol {
        Symbol::Tile(tile) if workings.editor().is_spent(tile) => KeyState::Spent,
        _ if workings.steps().is_some_and(|steps| steps.sign() == Some(symbol)) => KeyState::Picked,
        _ => KeyState::Free,
    };
    KeyView { action: SheetAction::Press(symbol), name, face, state }
}

fn aside(sheet: &Sheet, words: Words) -> Option<KeyView> {
    let (action, name) = match (sheet.workings.steps(), sheet.workings.editor().enclosure()) {
        (Some(_), _) => (SheetAction::Build(Building::Formula), words.building_formula()),
        (None, Some(enclosure)) => (SheetAction::Leave, words.leaving(&enclosure)),
        (None, None) => (SheetAction::Build(Building::Steps), sheet.offers_tiles().then(|| words.building_steps())?),
    };
    Some(KeyView { action, face: Face::Text(name.clone()), name, state: KeyState::Free })
}

fn note(
    sheet: &Sheet,
    receipt: &Receipt,
    answering: Answering,
    delivery: DeliveryState,
    words: Words,
) -> Option<Remark> {
    let (workings, question) = (&sheet.workings, &sheet.question);
    let must_use_all = sheet.terms != SheetTerms::Contest
        && question.rules().usage != Usage::Any
        && sheet.sent == Some(workings.text());
    let unused =
        workings.formula().filter(|_| must_use_all).and_then(|formula| unused_numbers(question, &formula).ok());
    let (mood, text) = match (&sheet.notice, &sheet.checked) {
        (Some(SheetNotice::Refused(refusal)), _) => (Mood::Near, words.refusal(refusal, question)),
        (Some(SheetNotice::Unfinished), _) if !workings.is_empty() => (Mood::Near, words.device_unfinished()),
        (Some(SheetNotice::TryAgain), Some((_, judgement))) => {
            match judgement.verdict.legal().and_then(|legal| legal.short_value()) {
                Some(value) if value != i64::from(question.target()) && answering == Answering::Race => {
                    (Mood::Near, words.device_race_not_yet(in_prose(value), question.target()))
                }
                Some(value) if value != i64::from(question.target()) => {
                    (Mood::Near, words.play_not_yet(in_prose(value), question.target()))
                }
                Some(_) => (Mood::Near, words.cautions(&judgement.verdict).join(" ")),
                None => (Mood::Bad, words.verdict(&judgement.verdict, question)),
            }
        }
        _ if let Some(unused) = unused.filter(|unused| !unused.is_empty()) => {
            (Mood::Near, words.play_still_to_use(words.list(&unused)))
        }
        _ if answering == Answering::FirstToCall && delivery != DeliveryState::Open => {
            (Mood::Plain, words.device_marking())
        }
        _ if delivery == DeliveryState::HandedIn => (Mood::Good, words.device_may_change()),
        _ if workings.steps().is_none() && workings.editor().is_in_short_slot() => {
            (Mood::Plain, words.play_short_slot())
        }
        _ if let Some(formula) =
            receipt.handed_in.as_deref().filter(|_| delivery == DeliveryState::Open).and_then(parse_formula) =>
        {
            return Some(Remark::new(Mood::Plain, words.device_earlier()).over(Drawing::finished(
                &formula.tokens(),
                None,
                words,
            )));
        }
        _ if answering == Answering::FirstToCall => (Mood::Plain, words.device_call_once()),
        _ if !workings.is_empty() => return None,
        _ if workings.steps().is_some() => (Mood::Plain, words.steps_prompt()),
        _ if workings.editor().keeps_order() => (Mood::Plain, words.sequence_prompt()),
        _ => (Mood::Plain, words.play_prompt()),
    };
    Some(Remark::new(mood, text))
}

/// What is said of the pupil's own work stands before the newest.
fn hints(sheet: &Sheet, words: Words) -> Vec<Remark> {
    let Some(guide) = &sheet.guide else { return Vec::new() };
    if sheet.hints_by_pointing() {
        return vec![Remark::new(Mood::Plain, words.device_follow())];
    }
    let remark = |mood, text, tokens: &[_]| Remark {
        mood,
        text,
        formula: (!tokens.is_empty()).then(|| Drawing::finished(tokens, None, words)),
    };
    let said = sheet.hints().map(|hint| words.hint(hint, guide, &sheet.question));
    let mut remarks: Vec<_> = said.map(|(text, tokens)| remark(Mood::Plain, text, &tokens)).collect();
    match &guide.start {
        Some(start) if start.prospect == Prospect::LeadsOn && start.formula == guide.lead.solution().formula => {
            return vec![Remark::new(Mood::Good, words.hint_finished())];
        }
        Some(start) => {
            let (mood, text) = (
                if start.leads_on() { Mood::Good } else { Mood::Near },
                words.prospect(start.prospect, sheet.question.target()),
            );
            remarks.insert(remarks.len().saturating_sub(1), remark(mood, text, &start.formula.tokens()));
        }
        None => {}
    }
    remarks
}
