//! What an imported save would replace, before it does. The safe answer has the focus.

use crate::app::context::{Context, Import};
use crate::app::screens::routes;
use crate::app::stack::{Screen, ScreenKind, Station, Transition};
use crate::app::ui::{Page, TARGET, body, display, within};
use crate::art::{Sprite, palette};
use crate::language::{grouped, say};
use crate::math::{Rect, vec2};
use crate::store::{SaveFile, SaveFileError};
use crate::text::printable;

const LONGEST_NAME: usize = 60;

pub struct ImportScreen {
    name: String,
    import: Import,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Decline,
    Agree,
}

/// A file that will not do is refused by its name. Otherwise any run is put away.
pub fn offer(name: &str, file: Result<SaveFile, SaveFileError>, cx: &mut Context) -> Transition {
    let name = printable(&String::from_iter(name.chars().take(LONGEST_NAME)));
    match file.map_err(|error| error.to_string()).and_then(|file| cx.weigh_import(file)) {
        Ok(import) => {
            cx.leave_run();
            routes::import(ImportScreen { name, import })
        }
        Err(cause) => refuse(&name, &cause, cx),
    }
}

fn refuse(name: &str, cause: &str, cx: &mut Context) -> Transition {
    cx.notices.post(say!("cannot-import", file = name, cause = cause.trim_end_matches('.')));
    cx.refuse();
    Transition::Stay
}

impl Screen for ImportScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Pause;
    const STATION: Option<Station> = None;

    fn lay_out(&self, page: &mut Page<'_, Intent>, _: &Context) {
        page.shade(0.8);
        let panel = Rect::around(page.canvas.centre() - vec2(0.0, 10.0), vec2(720.0, 496.0));
        let line = |top: f32, height: f32| within(panel, 30.0, top, 660.0, height);
        page.panel(panel, palette::HEAT);
        page.label(line(16.0, 40.0), say!("import-title"), display(30.0).centred());
        let style = body(17.0).centred();
        page.label(line(56.0, 28.0), page.fitted(&self.name, style, 660.0), style);
        let cell = |row: Rect, column: usize| {
            within(row, 320.0 + 170.0 * column as f32, 0.0, 170.0, row.h)
        };
        for (column, heading) in [say!("import-now"), say!("import-then")].into_iter().enumerate() {
            page.label(cell(line(92.0, 28.0), column), heading, body(17.0).right());
        }
        for (index, (message, [now, then])) in self.import.changes.iter().enumerate() {
            let row = line(124.0 + 34.0 * index as f32, 30.0);
            page.label(
                Rect { w: 320.0, ..row },
                say!(*message),
                body(19.0).coloured(palette::TEXT),
            );
            let colour = if then < now { palette::HEAT } else { palette::TEXT };
            page.label(cell(row, 0), grouped(*now), display(19.0).coloured(palette::MUTED).right());
            page.label(cell(row, 1), grouped(*then), display(19.0).coloured(colour).right());
        }
        page.paragraph(line(334.0, 70.0), say!("import-note"), body(17.0).centred());
        let [left, right] = [30.0, 370.0].map(|x| within(panel, x, 412.0, 320.0, TARGET));
        page.button(left, Sprite::named("icon_back"), say!("confirm-keep"), Intent::Decline);
        page.button(right, Sprite::named("icon_download"), say!("import-agree"), Intent::Agree);
        page.on_back(Intent::Decline);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        if intent == Intent::Decline {
            return Transition::Back;
        }
        if let Err(cause) = cx.import(&self.import) {
            return refuse(&self.name, &cause, cx);
        }
        cx.notices.post(say!("import-done"));
        routes::title()
    }
}
