//! Hands keys from one window to another, or to a later frame.

use egui::{Context, Event, RawInput, ViewportId};

#[derive(Default)]
struct KeyRelay {
    waiting: Vec<(ViewportId, Event)>,
}

impl egui::Plugin for KeyRelay {
    fn debug_name(&self) -> &'static str {
        "key relay"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let arrived = self.waiting.extract_if(.., |(window, _)| *window == input.viewport_id);
        input.events.splice(..0, arrived.map(|(_, event)| event));
        // A text field shows its caret only in a window that has the focus.
        input.focused |= input.viewports.values().any(|window| window.focused == Some(true));
    }
}

/// They come first in that window's next frame, as if they had been typed there.
pub fn pass_on(context: &Context, window: ViewportId, events: Vec<Event>) {
    if !events.is_empty() {
        context.plugin_or_default::<KeyRelay>().lock().waiting.extend(events.into_iter().map(|event| (window, event)));
        context.request_repaint_of(window);
    }
}
