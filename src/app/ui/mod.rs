//! What any screen is made of. Nothing here knows which screens there are.

mod draw_list;
mod film;
mod menu;
mod navigation;
mod notices;
mod page;
mod prose;
mod sheet;
mod style;
mod viewport;
mod widgets;

pub use draw_list::{DrawList, Item, Shape, Text};
pub use film::{Escape, Film, Plot, Story, Sunrise};
pub use menu::{Bookmark, Control, Hotspot, Menu, Response, Turn};
pub use navigation::{Gesture, Navigator, works_menus};
pub use notices::{Notice, Notices};
pub use page::{Legibility, Page, within};
pub use prose::Prose;
pub use sheet::{Detail, Picture, Sheet, TARGET, Tile};
pub use style::{body, display};
pub use viewport::Viewport;
pub use widgets::{Badge, Caption, TextButton, grid};
