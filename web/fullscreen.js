// The browser decides whether the page is fullscreen, and the game's setting follows.

// What the game has yet to hear: "on", "off", "missing" or "refused".
let news = "off";

const isFullscreen = () => Boolean(document.fullscreenElement);

document.addEventListener("fullscreenchange", () => { news = isFullscreen() ? "on" : "off"; });

// The whole page, so that a message can be seen over the canvas.
export function setFullscreen(isWanted) {
  if (Boolean(isWanted) === isFullscreen()) return;
  if (!isWanted) {
    document.exitFullscreen().catch(() => { news = isFullscreen() ? "on" : "off"; });
  } else if (document.fullscreenEnabled) {
    document.documentElement.requestFullscreen().catch(() => { news = "refused"; });
  } else {
    news = "missing";
  }
}

export const verbs = {
  fullscreen() {
    const latest = news;
    news = null;
    return latest;
  },
};
