// Files that the player picks or drops. They wait here until the game asks for them.

// Just past the largest that the game takes, which is enough for it to refuse a larger one.
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const waiting = [];
const picker = document.getElementById("file");

async function receive(files) {
  for (const file of [...files]) {
    // A folder cannot be read, and arrives empty.
    const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
    waiting.push({ name: file.name, bytes: new Uint8Array(bytes) });
  }
}

// Call it once the game runs. The handler of gl.js reads a file of any size, and cuts its name short.
export function listen() {
  window.ondrop = (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files);
  };
  picker.onchange = async () => {
    await receive(picker.files);
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    canvas.focus();
  };
}

export const verbs = {
  pick_file() { picker.click(); },
  file_name: () => waiting[0]?.name ?? null,
  file: () => waiting.shift().bytes,
};
