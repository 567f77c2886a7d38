//! The screens, and which of them the class sees.

use egui::{Rect, pos2, vec2};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Monitors {
    /// In pixels, and in the order in which the window system counts them.
    pub areas: Vec<Rect>,
    /// The one that shows the main window.
    pub own: usize,
}

impl Monitors {
    pub fn of(frame: &eframe::Frame) -> Option<Self> {
        let window = frame.winit_window()?;
        let area = |x: i32, y: i32, [width, height]: [u32; 2]| {
            Rect::from_min_size(pos2(x as f32, y as f32), vec2(width as f32, height as f32))
        };
        let all: Vec<_> = window.available_monitors().collect();
        let areas: Vec<_> = all.iter().map(|one| area(one.position().x, one.position().y, one.size().into())).collect();
        // On X11 the window's own idea of its monitor dates from its last move. Wayland gives no position.
        let centre = window.outer_position().ok().map(|at| area(at.x, at.y, window.outer_size().into()).center());
        let own = areas.iter().position(|area| centre.is_some_and(|centre| area.contains(centre)));
        let own = own.or_else(|| all.iter().position(|one| Some(one) == window.current_monitor().as_ref()))?;
        Some(Self { areas, own })
    }

    /// A screen for the stage alone. There is none while any other screen shows a part of the main window's.
    pub fn projector(&self) -> Option<usize> {
        let own = self.areas.get(self.own)?;
        let mut others = self.areas.iter().enumerate().filter(|(index, _)| *index != self.own);
        let is_mirrored = others.clone().any(|(_, area)| area.intersect(*own).is_positive());
        if is_mirrored { None } else { others.next().map(|(index, _)| index) }
    }
}

#[cfg(target_os = "linux")]
pub mod x11 {
    use std::error::Error;
    use std::time::Duration;

    use x11rb::connection::Connection;
    use x11rb::protocol::randr::{ConnectionExt as _, NotifyMask};
    use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, Property, PropertyNotifyEvent};

    /// winit misses the news that monitors have changed, and keeps its first list. It does read them again when it
    /// hears that the X resources have changed, so the window is told that each time.
    pub fn follow_changes(created: &eframe::CreationContext) {
        // winit takes Wayland wherever that is offered.
        let is_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .iter()
            .any(|name| std::env::var(name).is_ok_and(|value| !value.is_empty()));
        let window = created.winit_window().and_then(|window| u32::try_from(u64::from(window.id())).ok());
        if !is_wayland && let Some(window) = window {
            let context = created.egui_ctx.clone();
            std::thread::spawn(move || pass_on_changes(window, &context).ok());
        }
    }

    fn pass_on_changes(window: xproto::Window, context: &egui::Context) -> Result<(), Box<dyn Error>> {
        let (connection, _) = x11rb::connect(None)?;
        connection.randr_query_version(1, 2)?.reply()?;
        connection.randr_select_input(window, NotifyMask::SCREEN_CHANGE | NotifyMask::CRTC_CHANGE)?.check()?;
        let news = PropertyNotifyEvent {
            response_type: xproto::PROPERTY_NOTIFY_EVENT,
            sequence: 0,
            window,
            atom: AtomEnum::RESOURCE_MANAGER.into(),
            time: x11rb::CURRENT_TIME,
            state: Property::NEW_VALUE,
        };
        loop {
            connection.wait_for_event()?;
            connection.send_event(false, window, EventMask::NO_EVENT, news)?.check()?;
            context.request_repaint_after_for(Duration::from_millis(50), egui::ViewportId::ROOT);
        }
    }
}
