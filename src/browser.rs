//! The one door to the page's script, `web/host.js`. Requests are named, and carry bytes both ways.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer, which `page_answer` then copies, or a negative code.
    fn page_request(
        verb: *const u8,
        verb_length: usize,
        name: *const u8,
        name_length: usize,
        bytes: *const u8,
        length: usize,
    ) -> i32;
    fn page_answer(into: *mut u8);
}

const NOTHING: i32 = -1;

/// The script could not do it, as when storage is full or forbidden.
#[derive(Debug)]
pub struct Refused;

pub fn request(verb: &str, name: &str, bytes: &[u8]) -> Result<Option<Vec<u8>>, Refused> {
    // SAFETY: the script reads only these three ranges, and keeps none of them.
    let length = unsafe {
        page_request(
            verb.as_ptr(),
            verb.len(),
            name.as_ptr(),
            name.len(),
            bytes.as_ptr(),
            bytes.len(),
        )
    };
    if length == NOTHING {
        return Ok(None);
    }
    let mut answer = vec![0; usize::try_from(length).map_err(|_| Refused)?];
    // SAFETY: the script writes exactly as many bytes as it has announced.
    unsafe { page_answer(answer.as_mut_ptr()) };
    Ok(Some(answer))
}

pub fn ask(verb: &str) -> Option<Vec<u8>> {
    request(verb, "", &[]).ok().flatten()
}

/// For what the game can do without.
pub fn tell(verb: &str, name: &str, bytes: &[u8]) {
    let _ = request(verb, name, bytes);
}
