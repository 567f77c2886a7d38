//! What the page paints: a round, a result, or else a column of blocks.

use serde::{Serialize, Serializer};

use super::press::{FormField, Tap};
use crate::i18n::Language;
use crate::view::{
    Action, ButtonView, ClockView, Drawing, Maths, QuestionView, Remark, ResultView, RoundView, StarsView, Tone,
};

#[derive(Default, Serialize)]
pub struct PhoneView {
    /// It is new for every page.
    pub page: String,
    pub bar: TopRow,
    pub body: Body,
    /// They stay at the foot of the screen, the main one first.
    pub buttons: Vec<Control>,
    pub tabs: Vec<Control>,
    /// The page shows them over its body.
    pub notices: Vec<Remark>,
    pub can_go_back: bool,
}

#[derive(Default, Serialize)]
pub struct TopRow {
    pub left: Option<Control>,
    pub title: String,
    pub detail: String,
    /// One for each question of a lesson: whether it was found, once it is done.
    pub dots: Vec<Option<bool>>,
    pub right: Vec<Control>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Blocks(Vec<PageBlock>),
    Round(Box<RoundView>),
    Result(Box<ResultView>),
    /// The pupil works on paper, with only these to see.
    OnPaper(QuestionView, Option<ClockView>, Vec<PageBlock>),
}

impl Default for Body {
    fn default() -> Self {
        Self::Blocks(Vec::new())
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "of", rename_all = "snake_case")]
pub enum PageBlock {
    Title(String),
    Heading(String),
    Text(String),
    Remark(Remark),
    Formula(Box<Maths>),
    Mascot(Svg),
    Thinking(String),
    Diagram {
        svg: Svg,
        number: usize,
        handle: Option<[[f32; 2]; 2]>,
        control: Option<Box<Control>>,
    },
    Stars(Option<StarsView>),
    /// Each has a name and a value.
    Figures(Vec<(String, String)>),
    /// One under another.
    Rows(Vec<Control>),
    /// Side by side.
    Choices {
        name: String,
        controls: Vec<Control>,
    },
    Pictures {
        name: String,
        controls: Vec<Control>,
    },
    Digits(Vec<Control>),
    Field {
        field: FormField,
        label: String,
        example: String,
        value: String,
    },
    Trail {
        landscape: Svg,
        animal: Svg,
        stones: Vec<Stone>,
    },
    /// Weeks from Monday to Sunday: each day of the month, and whether the pupil played.
    Calendar {
        spoken: String,
        days: Vec<(i8, bool)>,
    },
    /// Each has a name, a percentage and its words.
    Bars(Vec<(String, usize, String)>),
    /// A result of homework, and the message that has it.
    ToSend {
        line: String,
        message: String,
    },
}

#[derive(Serialize)]
pub struct Stone {
    pub control: Control,
    pub title: String,
    pub stars: u8,
    pub crown: Option<Svg>,
}

#[derive(Serialize)]
pub struct Svg(String);

impl From<&Drawing> for Svg {
    fn from(drawing: &Drawing) -> Self {
        Self(drawing.svg())
    }
}

/// A button, or without an effect a row that only shows.
#[derive(Default, Serialize)]
pub struct Control {
    pub name: String,
    /// What a screen reader says, where that is more than shows.
    pub spoken: Option<String>,
    pub detail: String,
    pub aside: String,
    pub icon: Option<PhoneIcon>,
    pub picture: Option<Svg>,
    pub formula: Option<Maths>,
    pub tone: Option<Tone>,
    pub stress: Stress,
    pub effect: Option<Effect>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stress {
    #[default]
    Usual,
    Main,
    Chosen,
    Quiet,
    Disabled,
}

/// A browser allows all but the first only within the tap itself, so the page does them.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// It travels as text, since JavaScript would round its ids.
    Press(#[serde(serialize_with = "as_text")] Tap),
    Share(String),
    Copy(String),
    /// With the most bytes that are read.
    OpenFile(u64),
    Language(Language),
}

fn as_text<S: Serializer>(press: &Tap, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&serde_json::to_string(press).unwrap_or_default())
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PhoneIcon {
    Book,
    Bulb,
    Chart,
    Clock,
    Cross,
    Dice,
    Flag,
    Left,
    Near,
    Pause,
    Pencil,
    Phone,
    Podium,
    Redo,
    Right,
    Rubber,
    Save,
    Sliders,
    Sun,
    Tick,
}

impl Control {
    pub fn shown(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn doing(effect: Effect, name: impl Into<String>) -> Self {
        Self { effect: Some(effect), ..Self::shown(name) }
    }

    pub fn new(press: Tap, name: impl Into<String>) -> Self {
        Self::doing(Effect::Press(press), name)
    }

    /// Its name is only spoken.
    pub fn silent(press: Tap, spoken: String) -> Self {
        Self { spoken: Some(spoken), ..Self::new(press, "") }
    }

    pub fn of(button: &ButtonView) -> Self {
        Self::new(Tap::Act(button.action), &button.name).enabled(button.is_enabled)
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub fn aside(self, aside: String) -> Self {
        Self { aside, ..self }
    }

    pub fn icon(self, icon: PhoneIcon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn picture(self, drawing: &Drawing) -> Self {
        Self { picture: Some(drawing.into()), ..self }
    }

    /// Colour never stands alone, so a tone brings its icon.
    pub fn toned(self, tone: Tone) -> Self {
        let icon = match tone {
            Tone::Good => PhoneIcon::Tick,
            Tone::Near | Tone::Warning => PhoneIcon::Near,
            Tone::Bad => PhoneIcon::Cross,
            Tone::Time => PhoneIcon::Clock,
            Tone::Skipped => PhoneIcon::Right,
        };
        Self { tone: Some(tone), ..self.icon(icon) }
    }

    fn stressed_if(self, is_so: bool, stress: Stress) -> Self {
        if is_so && self.stress != Stress::Disabled { Self { stress, ..self } } else { self }
    }

    pub fn main(self) -> Self {
        self.stressed_if(true, Stress::Main)
    }

    pub fn quiet(self) -> Self {
        self.stressed_if(true, Stress::Quiet)
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        self.stressed_if(is_chosen, Stress::Chosen)
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        self.stressed_if(!is_enabled, Stress::Disabled)
    }
}

impl PageBlock {
    pub fn choices<T: PartialEq>(
        name: String,
        all: impl IntoIterator<Item = (T, String)>,
        chosen: T,
        press: impl Fn(T) -> Tap,
    ) -> Self {
        let control = |(value, name): (T, String)| {
            let is_chosen = value == chosen;
            Control::new(press(value), name).chosen(is_chosen)
        };
        Self::Choices { name, controls: all.into_iter().map(control).collect() }
    }
}

impl PhoneView {
    pub fn new(title: String, blocks: Vec<PageBlock>, buttons: Vec<Control>) -> Self {
        Self { bar: TopRow { title, ..TopRow::default() }, body: Body::Blocks(blocks), buttons, ..Self::default() }
    }

    pub fn main_press(self) -> Option<Tap> {
        if matches!(self.body, Body::Round(_)) {
            return Some(Tap::Act(Action::HandIn));
        }
        let main = self.buttons.into_iter().find(|button| button.stress == Stress::Main)?;
        if let Effect::Press(press) = main.effect? { Some(press) } else { None }
    }
}
