//! Stand-ins for callers that are not yet handed an [`Assets`]. Delete each with its last use.

use std::sync::LazyLock;

use super::{Assets, Font, Looks};

/// Instead, keep the value from `Assets::shipped()`, and offer it as `App::assets()`.
pub fn shipped_assets() -> &'static Assets {
    static SHIPPED: LazyLock<Assets> = LazyLock::new(Assets::shipped);
    &SHIPPED
}

/// Instead, use `assets.looks()`. A `Look` is `Clone`.
pub fn looks() -> &'static Looks {
    shipped_assets().looks()
}

impl Font {
    /// Instead, use `assets.typefaces().width(font, text)`.
    pub fn width(self, text: &str) -> f32 {
        shipped_assets().typefaces().width(self, text)
    }

    /// Instead, use `assets.typefaces().wrap(font, text, width)`.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        shipped_assets().typefaces().wrap(self, text, width)
    }
}
