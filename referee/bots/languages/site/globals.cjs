// What CodinGame's JavaScript has and Node lacks.
const {readSync} = require("fs");
const block = Buffer.alloc(65536);
let pending = "";
let hasEnded = false;
globalThis.readline = () => {
    while (!pending.includes("\n")) {
        const count = readSync(0, block);
        if (count === 0 && hasEnded) process.exit(0); // a bot that ignores the end would spin for ever
        hasEnded = count === 0;
        if (hasEnded) return null;
        pending += block.toString("latin1", 0, count);
    }
    const line = pending.slice(0, pending.indexOf("\n"));
    pending = pending.slice(line.length + 1);
    return line;
};
globalThis.print = console.log;
globalThis.printErr = console.error;
/** @param {unknown} text */
globalThis.putstr = (text) => void process.stdout.write(String(text));
// A bot never returns to the event loop, so output that was queued there would never be sent.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
