// Runs in the page under test, before its own scripts.
(() => {
  // All that the page logs as an error, throws or fails to load, across reloads.
  const note = (error) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`; };
  addEventListener("error", (event) => note(event.message ?? event.target.src), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = window.alert = note;

  // The loudest sample that is sent to the speakers.
  window.loudest = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
    start.call(this, when);
  };

  // A gamepad for the test to hold.
  navigator.getGamepads = () => window.pads ?? [window.pad ?? null];
})();
