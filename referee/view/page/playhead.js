import {clamp} from "./dom.js";

const STEP_MS = 700; // at speed 1
const SINGLE_STEP_MS = 520;

/**
 * Which frame is on show, and how far the step to it has come.
 * It sends "frame" when the index changes, "state" when play starts or stops, and "draw" for each picture.
 */
export class Playhead extends EventTarget {
    index = 0;
    progress = 1;
    playing = false;
    speed = 1;
    #clock = 0;
    #request = 0;
    #stillness = matchMedia("(prefers-reduced-motion: reduce)");

    /** @param {number} last the index of the last frame */
    constructor(last) {
        super();
        this.last = last;
    }

    /** The progress to draw: a watcher who asks for less motion sees only whole steps. */
    get shownProgress() {
        return this.#stillness.matches ? 1 : this.progress;
    }

    /** Calls `show` now, and whenever the film changes, as that of a game played by hand does. @param {() => void} show */
    onFilm(show) {
        show();
        this.addEventListener("film", show);
    }

    /** @param {number} index */
    seek(index) {
        this.#setPlaying(false);
        this.#goTo(index, 1);
    }

    stepForward() {
        if (this.index === this.last) return this.seek(this.last);
        this.#setPlaying(false);
        this.#goTo(this.index + 1, 0);
        this.#startClock();
    }

    playOrPause() {
        if (!this.playing && this.index === this.last) this.#goTo(0, 1);
        this.#setPlaying(!this.playing);
        this.#startClock();
    }

    /** @param {boolean} playing */
    #setPlaying(playing) {
        if (playing === this.playing) return;
        this.playing = playing;
        this.dispatchEvent(new Event("state"));
    }

    /** @param {number} index @param {number} progress */
    #goTo(index, progress) {
        this.index = clamp(index, 0, this.last);
        this.progress = progress;
        this.dispatchEvent(new Event("draw"));
        this.dispatchEvent(new Event("frame"));
    }

    #startClock() {
        cancelAnimationFrame(this.#request);
        this.#clock = performance.now();
        this.#request = requestAnimationFrame(() => this.#tick());
    }

    #tick() {
        // A tab that was hidden picks up where it was.
        const elapsed = Math.min(performance.now() - this.#clock, 250);
        const progress = this.progress + elapsed * (this.playing ? this.speed / STEP_MS : 1 / SINGLE_STEP_MS);
        if (this.playing || progress < 1) this.#startClock();
        if (this.playing && progress >= 1 && this.index < this.last) {
            this.#goTo(this.index + Math.floor(progress), progress % 1);
        } else {
            this.progress = Math.min(1, progress);
            if (this.progress === 1) this.#setPlaying(false);
            this.dispatchEvent(new Event("draw"));
        }
    }
}
