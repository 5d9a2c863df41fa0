// The page's half of src/store/local.rs. In local storage, one character holds one byte.
import { acquire } from "./lock.js";

const PREFIX = "ten-rounds/";
// On a reload, the page before may hold the lock for a moment longer.
const LOCK_PATIENCE_MS = 1500;
// The last writes of a tab that has closed may reach this one later than its lock does.
const HANDOVER_MS = 500;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Why this tab may not write, as the end of a message's id, or null once it may.
let obstacle = "tab";
let storage = null;

// Resolves once it is known whether this tab starts as the one that saves.
// If it does not, `onTakeover` is called when it becomes that one.
export async function claim(onTakeover) {
  try {
    storage = localStorage;
  } catch {
    // Merely naming it throws where it is forbidden.
  }
  if (!storage) {
    obstacle = "storage";
    return;
  }
  let hasStarted = false;
  const ownership = acquire(PREFIX).then(async () => {
    if (hasStarted) await pause(HANDOVER_MS);
    obstacle = null;
    if (hasStarted) onTakeover();
  }, () => {
    obstacle = "locks";
  });
  await Promise.race([ownership, pause(LOCK_PATIENCE_MS)]);
  hasStarted = true;
}

function writable() {
  if (obstacle) throw new Error(obstacle);
  return storage;
}

function asText(bytes) {
  // A call can take only so many arguments.
  const CHUNK = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK));
  }
  return text;
}

export const verbs = {
  obstacle: () => obstacle,
  read(name) {
    const text = storage?.getItem(PREFIX + name) ?? null;
    return text === null ? null : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  },
  write(name, bytes) {
    try {
      writable().setItem(PREFIX + name, asText(bytes));
    } catch (error) {
      if (error.name === "QuotaExceededError") return "full";
      throw error;
    }
  },
  remove(name) {
    writable().removeItem(PREFIX + name);
  },
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    const inside = Object.keys(storage ?? {}).filter((name) => name.startsWith(start));
    return inside.map((name) => name.slice(start.length)).join("\n");
  },
};
