// The page's half of src/audio/page.rs.

const SAMPLE_RATE = 44100;
// Sound is mixed this far ahead, in seconds. It must outlast a slow frame.
const SOUND_AHEAD = 0.09;

// Browsers allow sound only after a key, a click, or the end of a touch.
let sound = null;
let mixedUntil = 0;
for (const gesture of ["keydown", "pointerdown", "touchend"]) {
  addEventListener(gesture, () => {
    sound ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    sound.resume();
  }, true);
}

export const verbs = {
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
};
