// The page's half of src/browser.rs: storage, sound, the gamepad, downloads.
// gl.js, from miniquad, provides `load`, `miniquad_add_plugin`, `wasm_exports` and `wasm_memory`.
"use strict";
(() => {
  const PREFIX = "ten-rounds/";
  const SAMPLE_RATE = 44100;
  // Sound is mixed this far ahead, in seconds. It must outlast a slow frame.
  const SOUND_AHEAD = 0.09;
  const [NOTHING, REFUSED] = [-1, -2];

  const screen = document.getElementById("glcanvas");
  const message = document.getElementById("message");
  const encode = (text) => new TextEncoder().encode(text);
  const view = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);

  // Storage. One character holds one byte. A tab that may not save keeps its changes here.
  let caveat = null;
  const unsaved = new Map();
  const stored = (name) => {
    if (unsaved.has(name)) return unsaved.get(name);
    try { return localStorage.getItem(PREFIX + name); } catch { return null; }
  };
  const storedNames = () => {
    try { return Object.keys(localStorage); } catch { return []; }
  };

  // Browsers allow sound only after a key or a click.
  let sound = null;
  let mixedUntil = 0;
  for (const gesture of ["keydown", "pointerdown"]) {
    addEventListener(gesture, () => {
      sound ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
      sound.resume();
    }, true);
  }

  let verification = {};
  const verbs = {
    read(name) {
      const text = stored(name);
      return text === null ? null : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    },
    write(name, bytes) {
      const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
      if (caveat) unsaved.set(name, text); else localStorage.setItem(PREFIX + name, text);
    },
    remove(name) {
      if (caveat) unsaved.set(name, null); else localStorage.removeItem(PREFIX + name);
    },
    list(folder) {
      const start = `${PREFIX}${folder}/`;
      const inside = storedNames().filter((name) => name.startsWith(start));
      return encode(inside.map((name) => name.slice(start.length)).join("\n"));
    },
    caveat: () => caveat && encode(caveat),
    entropy: () => crypto.getRandomValues(new Uint8Array(8)),
    seed() {
      const address = new URL(location);
      const seed = address.searchParams.get("seed");
      // Reloading should offer to continue that run, and not to replace it.
      address.searchParams.delete("seed");
      history.replaceState(null, "", address);
      return seed === null ? null : encode(seed);
    },
    sound_wanted() {
      if (sound?.state !== "running") return null;
      mixedUntil = Math.max(mixedUntil, Math.ceil((sound.currentTime + 0.01) * SAMPLE_RATE));
      const frames = Math.floor((sound.currentTime + SOUND_AHEAD) * SAMPLE_RATE) - mixedUntil;
      return new Uint8Array(Uint32Array.of(Math.max(frames, 0)).buffer);
    },
    sound(_, bytes) {
      const mix = new Float32Array(bytes.slice().buffer);
      const buffer = sound.createBuffer(2, mix.length / 2, SAMPLE_RATE);
      for (const side of [0, 1]) buffer.copyToChannel(mix.filter((_, at) => at % 2 === side), side);
      const source = new AudioBufferSourceNode(sound, { buffer });
      source.connect(sound.destination);
      source.start(mixedUntil / SAMPLE_RATE);
      mixedUntil += buffer.length;
    },
    pad() {
      const pad = Array.from(navigator.getGamepads?.() ?? []).find((it) => it?.mapping === "standard");
      if (!pad) return null;
      const axes = pad.axes.slice(0, 4).map((axis) => Math.round(axis * 127));
      return Uint8Array.from([...axes, ...pad.buttons.map((button) => button.pressed)]);
    },
    copy(text) {
      navigator.clipboard?.writeText(text).catch(() => {});
    },
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    fail(cause) {
      message.textContent = `Ten Rounds has stopped: ${cause}`;
      console.error(cause);
    },
    replay: () => verification.bytes,
    verified(line) { verification.line = line; },
    refused(cause) { verification.cause = cause; },
  };

  let answer = null;
  miniquad_add_plugin({
    name: "ten_rounds",
    version: 1,
    register_plugin({ env }) {
      env.page_request = (verb, verbLength, name, nameLength, bytes, length) => {
        const text = (pointer, length) => new TextDecoder().decode(view(pointer, length));
        try {
          answer = verbs[text(verb, verbLength)](text(name, nameLength), view(bytes, length));
        } catch {
          return REFUSED;
        }
        return answer ? answer.length : NOTHING;
      };
      env.page_answer = (pointer) => view(pointer, answer.length).set(answer);
    },
    on_init() {
      message.textContent = "";
      screen.focus();
      // A hidden page gets no more frames, so it takes one last to pause and save.
      const leave = () => { wasm_exports.focus(false); wasm_exports.frame(); };
      addEventListener("pagehide", leave);
      document.addEventListener("visibilitychange", () => document.hidden && leave());

      window.tenRounds = {
        // Plays a replay file's bytes, and returns the line that `verify --json` prints.
        verify(bytes) {
          verification = { bytes };
          wasm_exports.verify_replay();
          if (verification.cause) throw new Error(verification.cause);
          return verification.line;
        },
      };
    },
  });
  screen.addEventListener("contextmenu", (event) => event.preventDefault());

  // One tab owns saving, for as long as it is open.
  function start(why) {
    caveat = why;
    try { localStorage.length; } catch { caveat = "This browser's storage is switched off."; }
    load("ten-rounds.wasm");
    return new Promise(() => {});
  }
  if (navigator.locks) {
    navigator.locks.request(PREFIX, { signal: AbortSignal.timeout(1500) }, () => start(null))
      .catch((error) => start(error.name === "TimeoutError" ? "The game is open in another tab." : null));
  } else {
    start(null);
  }
})();
