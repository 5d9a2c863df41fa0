// Loading and running the game's module, and saying why if either fails.
// miniquad's gl.js provides `canvas`, `importObject`, `wasm_exports` and `wasm_memory`, and
// index.html provides `explain`. gl.js has a loader too, but it keeps its failures to the console.

const FILE = "ten-rounds.wasm";
// As in src/web.rs.
const PROTOCOL = 4;
const NOT_SAVED = "What you have done since the last room or pause could not be saved.";

class StartError extends Error {
  constructor(cause, advice) {
    super(cause);
    this.advice = advice;
  }
}

let exports = null;
let hasStopped = false;
// What the game has said became of the player's progress.
let farewell = null;

// Starts the game once `ready` resolves. Returns whether it runs.
export async function start(imports, ready) {
  try {
    checkBrowser();
    Object.assign(importObject.env, imports);
    const [instance] = await Promise.all([instantiate(), ready]);
    exports = instance.exports;
  } catch (error) {
    explain(`Ten Rounds cannot start: ${error.message}.`, error.advice ?? "Reload to try again.");
    return false;
  }
  // gl.js reports faults in boxes that hold up the page. The ones that matter also throw.
  window.alert = console.warn;
  canvas.addEventListener("webglcontextlost", stopForLostContext);
  wasm_memory = exports.memory;
  wasm_exports = Object.fromEntries(Object.keys(exports).map((name) => [name, guarded(name)]));
  wasm_exports.main();
  return !hasStopped;
}

function checkBrowser() {
  if (typeof WebAssembly !== "object") {
    throw new StartError("this browser has no WebAssembly", "A strict security mode may have switched it off.");
  }
  if (!canvas.getContext("webgl")) {
    throw new StartError("this browser gives it no WebGL", "Switch on hardware acceleration, or try another browser.");
  }
}

async function instantiate() {
  const bytes = await download().catch((error) => {
    throw new StartError(`${FILE} did not load (${error.message})`, "Check your connection, and reload.");
  });
  const advice = "The browser may hold files of an older version. Reload with Shift held.";
  const { instance } = await WebAssembly.instantiate(bytes, importObject).catch((error) => {
    throw new StartError(`${FILE} is damaged, or this browser cannot run it (${error.message})`, advice);
  });
  if (instance.exports.page_protocol?.() !== PROTOCOL) {
    throw new StartError(`${FILE} does not belong to this page`, advice);
  }
  return instance;
}

async function download() {
  const response = await fetch(FILE);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

// A call that throws is cut off halfway, so no other may follow it.
function guarded(name) {
  return (...values) => {
    if (hasStopped) return;
    try {
      return exports[name](...values);
    } catch (error) {
      stopForBug(error.message ?? String(error));
    }
  };
}

function stopForLostContext() {
  stop("Ten Rounds has stopped: the browser has taken its graphics away (the WebGL context is lost).");
}

function stopForBug(cause) {
  // Drawing may fail before the event comes.
  if (canvas.getContext("webgl").isContextLost()) return stopForLostContext();
  console.error(cause);
  stop(`Ten Rounds has stopped because of a bug: ${cause}`);
}

function stop(cause) {
  if (hasStopped) return;
  hasStopped = true;
  // By then no call into the game is under way.
  queueMicrotask(() => {
    try {
      exports.rescue();
    } finally {
      explain(cause, farewell ?? NOT_SAVED);
    }
  });
}

// A hidden page gets no more frames, so it takes one last to pause and save.
export function leave() {
  wasm_exports?.focus(false);
  wasm_exports?.frame();
}

export const verbs = {
  panic: stopForBug,
  fail: (cause) => stop(`Ten Rounds cannot draw: ${cause}.`),
  farewell(words) { farewell = words; },
};
