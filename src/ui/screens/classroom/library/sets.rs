//! Question sets: the list of them, making one, and editing one.

use egui::{Align, Rect, Ui};

use super::super::archive_cache::ArchiveCache;
use super::super::import::{Imported, Importer, Intake};
use super::PageRequest;
use super::set_editor::SetEditor;
use crate::classroom::{LibraryChange, QuestionSet, SetId, tidy_name};
use crate::exchange::import::{Item, Subject};
use crate::games::Level;
use crate::i18n::Words;
use crate::practice::{CodeError, DigitCount, Recipe, Selection, SetCode, Targets};

use crate::ui::background::runner;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, Style, captioned, captioned_choices, choices, columns, is_entered, line_field, list,
    number_field, paragraph, pressable, question_text, strip, take_top, two_lines, within,
};
use crate::ui::{Look, Outside};
use crate::work::{Pending, task};

pub struct SetsPage {
    /// Without one, the form for a new set shows.
    editor: Option<SetEditor>,
    recipe: Recipe,
    code: String,
    code_error: Option<CodeError>,
    making: Option<Pending<QuestionSet>>,
    importer: Importer,
}

impl Default for SetsPage {
    fn default() -> Self {
        let recipe = Recipe {
            level: Level::One,
            digits: DigitCount::Four,
            targets: Targets::Solvable,
            count: 20,
            selection: Selection::AtRandom,
        };
        Self {
            editor: None,
            recipe,
            code: String::new(),
            code_error: None,
            making: None,
            importer: Importer::default(),
        }
    }
}

impl SetsPage {
    /// `seed` serves if a set is generated in this frame.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        archive: &mut ArchiveCache,
        outside: &Outside,
        seed: u64,
    ) -> Option<PageRequest> {
        let (is_previewing, page) = within(ui, "notice", page, |ui| {
            let is_previewing = self.importer.listen(ui, look, Subject::Questions(self.recipe.level));
            (is_previewing, ui.available_rect_before_wrap())
        });
        let mut request = None;
        let mut made = Pending::take_finished(&mut self.making);
        if is_previewing {
            let imported = self.importer.show(
                ui,
                look,
                page,
                Intake { room: QuestionSet::MAX_QUESTIONS, present: &Default::default() },
            );
            made = made.or(imported.map(|imported| self.imported(look, imported)));
        } else {
            let [left, right] = columns(page, [Fixed(width::WIDE_BUTTON + 3.0 * GAP), Shares(1.0)]);
            self.editor = self.editor.take().and_then(|editor| editor.following(&archive.contents.library.sets));
            self.list(ui, look, left, &archive.contents.library.sets);
            match &mut self.editor {
                Some(editor) => {
                    let (change, asked) = editor.show(ui, look, right, &archive.contents);
                    request = asked;
                    self.editor.take_if(|_| matches!(change, Some(LibraryChange::SetRemoved(_))));
                    if let Some(change) = change {
                        archive.change_library(&outside.storage, change);
                    }
                }
                None => made = made.or(self.form(ui, look, right, outside, seed)),
            }
        }
        if let Some(set) = made {
            archive.change_library(&outside.storage, LibraryChange::Set(set.clone()));
            self.editor = Some(SetEditor::new(set));
            ui.ctx().request_repaint();
        }
        request
    }

    fn empty(&self, look: Look) -> QuestionSet {
        let name = Words::plain(look.language).set_default_name();
        QuestionSet {
            id: SetId(rand::random()),
            name,
            level: self.recipe.level,
            questions: Vec::new(),
            code: None,
            answers: Vec::new(),
        }
    }

    fn imported(&self, look: Look, Imported { name, items }: Imported) -> QuestionSet {
        let mut set = self.empty(look);
        set.questions.extend(
            items
                .into_iter()
                .filter_map(|item| if let Item::Question(question) = item { Some(question) } else { None }),
        );
        set.level = set.questions.first().and_then(|question| Level::of(question.game())).unwrap_or(set.level);
        set.name = name.as_deref().map_or(set.name, tidy_name);
        set
    }

    fn list(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, sets: &[QuestionSet]) {
        let words = look.words;
        let new = Button::new(words.set_new()).icon(Icon::Plus).selected(self.editor.is_none());
        if new.show_at(ui, look, take_top(&mut rect, KEY_HEIGHT)).clicked() {
            self.editor = None;
        }
        list(ui, look, "sets", rect, sets.len(), None, |ui, index, rect| {
            let set = &sets[index];
            let style = if self.editor.as_ref().is_some_and(|editor| editor.id() == set.id) {
                Style::Selected
            } else {
                Style::Quiet
            };
            if pressable(ui, look, rect, ui.scope_id().with("set"), &set.name, style).0.clicked() {
                self.editor = Some(SetEditor::new(set.clone()));
            }
            let example = set.questions.first().map_or_else(|| words.game(set.level.game()), question_text);
            let details = format!("{} · {example}", words.count_questions(set.questions.len()));
            two_lines(ui, look, rect.shrink2(ROW_PADDING), &set.name, &details);
        });
        if sets.is_empty() {
            within(ui, "no sets", rect.shrink(2.0 * GAP), |ui| {
                paragraph(ui, words.sets_empty(), Type::Body, look.colours.muted)
            });
        }
    }

    fn form(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, outside: &Outside, seed: u64) -> Option<QuestionSet> {
        let words = look.words;
        let recipe = &mut self.recipe;
        rect = Rect::from_min_size(rect.min, rect.size().min(egui::vec2(900.0, 600.0)));
        let levels = Level::ALL.map(|level| (level, words.game_and_band(level.game())));
        choices(ui, look, take_top(&mut rect, KEY_HEIGHT), &mut recipe.level, &levels);
        let [targets, band] = columns(take_top(&mut rect, FIELD_HEIGHT), [Shares(1.0); 2]);
        let kinds = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.home_contest())];
        captioned_choices(ui, look, targets, &words.home_targets(), &mut recipe.targets, &kinds);
        let bands: Vec<_> = words
            .bands()
            .into_iter()
            .map(|(band, name)| (band.map_or(Selection::AtRandom, Selection::ByBand), name))
            .collect();
        captioned_choices(ui, look, band, &words.band_title(), &mut recipe.selection, &bands);
        let [digits, count, generate] =
            columns(take_top(&mut rect, FIELD_HEIGHT), [Shares(1.6), Fixed(width::SMALL_BUTTON), Shares(1.0)]);
        captioned_choices(ui, look, digits, &words.home_digits(), &mut recipe.digits, &words.digit_counts());
        let count = captioned(ui, look, count, &words.home_length());
        number_field(ui, look, count, &mut recipe.count, Recipe::COUNT, &words.home_length());
        let name = if self.making.is_some() { words.thinking() } else { words.set_generate() };
        let button = Button::new(name).keyed("generate").icon(Icon::Dice).style(Style::Primary);
        let is_generated = button.show_at(ui, look, generate.with_min_y(count.top())).clicked();
        let mut code = is_generated.then(|| SetCode::new(*recipe, seed));

        let row = captioned(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.set_or_own());
        let is_empty_wanted = strip(ui, row, Align::Min, |ui| {
            self.importer.buttons(ui, look, outside);
            Button::new(words.set_start_empty()).style(Style::Soft).show(ui, look).clicked()
        });
        let row = captioned(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.set_or_code());
        let [field, open, _] = columns(row, [Fixed(width::PANEL), Fixed(width::SMALL_BUTTON), Shares(1.0)]);
        let field = line_field(ui, look, field, &mut self.code, &words.set_or_code(), "G1839-FRNES");
        self.code_error.take_if(|_| field.changed());
        if Button::new(words.contest_open()).style(Style::Soft).show_at(ui, look, open).clicked() || is_entered(&field)
        {
            let parsed = self.code.parse();
            code = parsed.ok();
            self.code_error = parsed.err();
        }
        if let Some(error) = self.code_error {
            within(ui, "error", rect, |ui| paragraph(ui, words.code_error(error), Type::Body, look.colours.bad.ink));
        }
        if let Some(code) = code {
            let QuestionSet { id, name, .. } = self.empty(look);
            let name = format!("{} {code}", code.lesson().map_or(name, |lesson| words.without_breaks().lesson(lesson)));
            self.making = Some(runner(ui.ctx()).start(task::MakeSet { id, name, code }));
        }
        is_empty_wanted.then(|| self.empty(look))
    }
}
