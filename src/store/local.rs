//! A store in the browser's local storage.

use std::io;

use super::Store;
use crate::browser::{self, Refused};
use crate::language::say;

pub struct Local;

fn failed(_: Refused) -> io::Error {
    io::Error::other(say!("store-switched-off"))
}

impl Store for Local {
    fn claim(&mut self) -> Result<(), String> {
        browser::ask("obstacle")
            .map_or(Ok(()), |why| Err(say!(format!("obstacle-{}", String::from_utf8_lossy(&why)))))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        browser::request("read", name, &[]).map_err(failed)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // The script answers only if there is no room.
        match browser::request("write", name, bytes).map_err(failed)? {
            None => Ok(()),
            Some(_) => Err(io::Error::new(io::ErrorKind::StorageFull, say!("store-full"))),
        }
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        browser::request("remove", name, &[]).map(drop).map_err(failed)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = browser::request("list", folder, &[]).ok().flatten().unwrap_or_default();
        String::from_utf8_lossy(&names).lines().map(Into::into).collect()
    }

    fn is_slow(&self) -> bool {
        false
    }

    /// Browsers allow a page about 5 MB.
    fn room_for_replays(&self) -> usize {
        15
    }
}
