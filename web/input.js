// The keyboard, the mouse, pads and the clipboard: the page's half of
// src/window/platform/host/page.rs and src/controls/pads/page_driver.rs.

// gl.js gives these keys codes that miniquad does not know, or takes for another key's.
const KEY_CODES = { Quote: 39, Slash: 47, Backquote: 348 };
const BROWSERS_KEYS = ["F5", "F12"];

// What each key types, by its position. Only Chromium tells, and only on HTTPS. Otherwise a key is
// known once it has been pressed.
const layout = {};
// macOS sends no keyup while Cmd is held.
const pressedUnderCmd = new Set();
const clipboardReplies = [];

// Call it once the game runs, for it replaces handlers that gl.js sets then.
export function listen() {
  Object.assign(canvas, { onkeydown: press, onkeyup: release, onkeypress: null });
  // Otherwise a button that is released outside the canvas would stay held.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms at a pinch, whatever the page says.
  addEventListener("gesturestart", (event) => event.preventDefault());
  // A phone that is turned settles its safe area only after it has told of the new size.
  new ResizeObserver(() => window.onresize()).observe(canvas);
  addEventListener("paste", (event) => {
    clipboardReplies.push({ pasted: event.clipboardData.getData("text/plain") });
  }, true);
  addEventListener("focus", readLayout);
  readLayout();
  canvas.focus();
}

function readLayout() {
  // It is refused inside a frame.
  navigator.keyboard?.getLayoutMap().then((map) => Object.assign(layout, Object.fromEntries(map)), () => {});
}

const keyCode = (code) => KEY_CODES[code] ?? into_sapp_keycode(code);

function modifiers({ shiftKey, ctrlKey, altKey, metaKey }) {
  return shiftKey * SAPP_MODIFIER_SHIFT | ctrlKey * SAPP_MODIFIER_CTRL
    | altKey * SAPP_MODIFIER_ALT | metaKey * SAPP_MODIFIER_SUPER;
}

function press(event) {
  const { code, key } = event;
  const isSign = [...key].length === 1;
  // AltGr, which types signs, arrives as Ctrl and Alt on Windows.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isSign && !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) layout[code] = key;
  if (event.metaKey) pressedUnderCmd.add(code);
  wasm_exports.key_down(keyCode(code), modifiers(event), event.repeat);
  if (isSign && !isCommand) wasm_exports.key_press(key.codePointAt(0));

  const isShortcut = (isCommand && isSign && key !== " ") || (event.shiftKey && key === "Insert");
  if (!isShortcut && key !== "Dead" && !BROWSERS_KEYS.includes(key)) event.preventDefault();
}

function release(event) {
  const released = event.key === "Meta" ? [...pressedUnderCmd] : [event.code];
  for (const code of released) {
    pressedUnderCmd.delete(code);
    wasm_exports.key_up(keyCode(code), modifiers(event));
  }
}

const clipboardObstacle = () =>
  (isSecureContext ? "the browser does not allow it" : "the browser allows that only on HTTPS");

export const verbs = {
  languages: () => navigator.languages.join("\n"),
  is_a_touch_screen: () => (matchMedia("(pointer: coarse)").matches ? "yes" : null),
  layout: () => JSON.stringify(layout),
  pads() {
    const pads = Array.from(navigator.getGamepads?.() ?? []).filter(Boolean);
    const describe = ({ index, mapping, axes, buttons }) =>
      ({ index, mapping, axes, buttons: buttons.map((button) => button.value) });
    return JSON.stringify(pads.map(describe));
  },
  copy(text) {
    Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(
      () => clipboardReplies.push("copied"),
      () => clipboardReplies.push({ copy_failed: clipboardObstacle() }),
    );
  },
  paste() {
    Promise.resolve().then(() => navigator.clipboard.readText()).then(
      (pasted) => clipboardReplies.push({ pasted }),
      () => clipboardReplies.push({ paste_failed: `${clipboardObstacle()}. Press Ctrl+V or Cmd+V` }),
    );
  },
  clipboard: () => (clipboardReplies.length > 0 ? JSON.stringify(clipboardReplies.shift()) : null),
};
