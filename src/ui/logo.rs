//! The program's icon.

use std::sync::{Arc, LazyLock};

use egui::IconData;

/// Decoded once, since the stage's window is described anew in every frame.
pub fn icon() -> Arc<IconData> {
    static ICON: LazyLock<Arc<IconData>> = LazyLock::new(|| {
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default().into()
    });
    ICON.clone()
}
