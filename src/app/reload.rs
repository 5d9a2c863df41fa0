//! Taking on tables that were saved while the game runs.

use super::App;
use super::session::{Driver, Session};
use crate::balance::{Tables, TablesError};
use crate::bot::Bot;
use crate::sim::Run;
use crate::text::counted;

impl App {
    /// Restarts the room under good tables. Faulty ones are shown, and change nothing.
    pub fn reload(&mut self, tables: Result<Tables, TablesError>) {
        let tables = match tables {
            Ok(tables) => tables,
            Err(TablesError { faults, .. }) => {
                let first = faults.first().map(|fault| fault.brief()).unwrap_or_default();
                self.table_fault = Some(match faults.len() as u64 {
                    0 | 1 => first,
                    count => format!("{first} (and {})", counted(count - 1, "more fault")),
                });
                return;
            }
        };
        self.table_fault = None;
        let changed = self.tables.differences(&tables).len() as u64;
        if changed == 0 {
            return;
        }
        self.tables = tables;
        // What is on the page may name entries by their places in the old tables.
        (self.page.focus, self.charts, self.plan.pick) = (None, None, None);
        self.screen = self.make_ready(self.screen);
        self.lay_out();
        self.notices.clear();
        self.notify(format!("Tables reloaded: {} changed.", counted(changed, "key")));
        let Some(session) = &self.session else { return };
        match Run::new(&self.tables, session.run.setup_at_door()) {
            Ok(run) => {
                let bot =
                    self.plan.bot.map(|(build, skill)| Driver::Bot(Bot::new(build, skill).into()));
                self.put_run_away();
                // Restarts stay practice too, so that none replaces the run that was just suspended.
                self.plan.arrange.get_or_insert(Box::new(|setup| setup));
                self.take_on(Session::new(run, bot.unwrap_or(Driver::Person(None))));
            }
            Err(error) => self.table_fault = Some(format!("This room cannot restart: {error}")),
        }
    }
}
