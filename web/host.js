// The page's half of src/browser.rs: it answers the game's requests, each by a verb.
import * as files from "./files.js";
import * as fullscreen from "./fullscreen.js";
import * as game from "./game.js";
import * as input from "./input.js";
import * as offline from "./offline.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";

const NOTHING = -1;
const REFUSED = -2;

let verification = {};
const screenReaders = [];

// A verb takes a name and bytes. It answers with bytes, text or nothing, or throws to refuse.
const verbs = {
  ...files.verbs,
  ...fullscreen.verbs,
  ...game.verbs,
  ...input.verbs,
  ...sound.verbs,
  ...storage.verbs,
  entropy: () => crypto.getRandomValues(new Uint8Array(8)),
  seed() {
    const address = new URL(location);
    const seed = address.searchParams.get("seed");
    // Reloading should offer to continue that run, and not to replace it.
    address.searchParams.delete("seed");
    history.replaceState(null, "", address);
    return seed;
  },
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  replay: () => verification.bytes,
  verified(line) { verification.line = line; },
  refused(cause) { verification.cause = cause; },
  screen_wanted: () => (screenReaders.length > 0 ? "yes" : null),
  screen(text) { screenReaders.splice(0).forEach((resolve) => resolve(text)); },
};

const view = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
const textAt = (pointer, length) => new TextDecoder().decode(view(pointer, length));

let answer = null;
const imports = {
  page_request(verb, verbLength, name, nameLength, bytes, length) {
    try {
      answer = verbs[textAt(verb, verbLength)](textAt(name, nameLength), view(bytes, length));
    } catch {
      return REFUSED;
    }
    if (typeof answer === "string") answer = new TextEncoder().encode(answer);
    return answer ? answer.length : NOTHING;
  },
  page_answer: (pointer) => view(pointer, answer.length).set(answer),
  sapp_set_fullscreen: fullscreen.setFullscreen,
};

const scripting = {
  // Plays a replay file's bytes, and returns the line that `verify --json` prints.
  verify(bytes) {
    verification = { bytes };
    wasm_exports.verify_replay();
    if (!verification.line) throw new Error(verification.cause ?? "the game has stopped");
    return verification.line;
  },
  // Resolves to the words on the screen, a label a line.
  screenText: () => new Promise((resolve) => screenReaders.push(resolve)),
};

// A phone has three pixels to a point, and too weak a chip to light them all.
if (input.verbs.is_a_touch_screen()) {
  window.dpi_scale = imports.dpi_scale = () => Math.min(devicePixelRatio, 2);
}

await offline.takeWaitingVersion();

const leaveIfHidden = () => document.hidden && game.leave();

if (await game.start(imports, storage.claim(leaveIfHidden))) {
  document.getElementById("message").hidden = true;
  input.listen();
  files.listen();
  addEventListener("pagehide", game.leave);
  document.addEventListener("visibilitychange", leaveIfHidden);
  window.tenRounds = scripting;
  offline.keep();
}
