// The film, as referee/record/frame.h defines it. A side is an index into Film.sides, or -1 for none.

export interface Cell {
    x: number;
    y: number;
}

export interface Box extends Cell {
    width: number;
    height: number;
}

export interface Tile {
    name: string;
    art: "blank" | "floor" | "wall" | "source" | "fill" | "arrow";
    colour: string;
    label: string;
    facing: number; // 0 to 3, clockwise from north
}

export interface Piece extends Cell {
    kind: string;
    side: number;
    facing: number;
    id: number;
    parentId: number;
}

export interface Mark extends Cell {
    text: string;
    side: number;
}

export interface Overlay {
    name: string;
    style: "plain" | "badge" | "hollow";
    marks(): Mark[];
}

export interface Grid extends Box {
    hex: boolean;
    tilesId: number; // equal for grids with equal tiles
    tiles: Uint8Array; // indices into Film.legend, in reading order
    pieces: Piece[];
    fallen: Piece[];
    overlays: Overlay[];
}

export interface Table {
    columns: string[];
    rows: {side: number; cells: string[]; fill: number; target: number | null}[];
}

export interface FilmEvent {
    kind: string;
    text: string;
    side: number;
    cell: Cell | null;
    from: Cell | null;
}

export interface Counter {
    name: string;
    value: number;
    side: number;
    group: string;
    rate: number | null;
}

export interface Report {
    side: number;
    lines: [text: string, problem: string][];
    stderr: string;
    ms: number | null;
    advice: string[];
    skipped: number;
}

// What is known of every frame from the start. The rest is unpacked when it is shown.
export interface Summary {
    step: number;
    caption: string;
    counters: Counter[];
    reports: Report[];
    balance: number | null;
    bookmark: string;
    shownStep: {name: string; number: number}; // in a film of stages, as its stage counts
}

export interface Frame extends Summary {
    events: FilmEvent[];
    grid: Grid | null;
    table: Table | null;
}

// One quantity over the whole film, as referee/view/film_charts.cpp draws it: SVG paths in a box 100 high.
export interface Plot {
    name: string;
    isBalance: boolean;
    highest: number;
    width: number;
    axis: string;
    curves: {side: number; line: string; floor: string}[];
    readings: {side: number; values: (number | null)[]}[];
}

export interface Film {
    arena: string;
    title: string;
    stepName: string;
    sides: string[];
    ending: string;
    about: string;
    rules: string[];
    parts: {question: string; answer: string}[];
    legend: Tile[];
    hasMessages: boolean;
    charts: Plot[][]; // the watcher chooses among the plots of each
    summaries: Summary[];
    overlays: Map<string, {meaning: string; startsOn: boolean}>; // of all the frames, by name
    frame(index: number): Frame;
}

// The film, as referee/view/film_json.cpp writes it. A number in place of a text is an index into `texts`.

export interface PackedGrid {
    hex: boolean;
    box: [x: number, y: number, width: number, height: number];
    tiles: number;
    pieces: string;
    fallen: string;
    overlays: [name: number, meaning: number, startsOn: boolean, style: Overlay["style"], marks: string][];
}

export interface PackedFrame {
    step: number;
    caption: string;
    events: string;
    counters: [name: number, value: number, side: number, group: number, rate: number | null][];
    grid?: PackedGrid;
    table?: {columns: string[]; rows: string};
    reports?: [
        side: number,
        lines: Report["lines"],
        stderr: string,
        ms: number | null,
        advice: string[],
        skipped: number,
    ][];
    balance?: number;
    bookmark?: string;
    stageStep?: [name: number, number: number];
}

export interface PackedFilm extends Omit<Film, "summaries" | "overlays" | "frame"> {
    bitsPerTile: number;
    texts: string[];
    frames: PackedFrame[];
}

// Drawing.

export interface Shades {
    main: string;
    light: string;
    dark: string;
    text: string;
}

export interface Theme {
    floor: string;
    line: string;
    wall: string;
    wallEdge: string;
    ink: string;
    faint: string;
    paper: string;
    alarm: string;
    side(side: number): Shades;
}

export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

// One instant of the step that leads to a frame.
export interface Moment {
    grid: Grid;
    before: Grid | null;
    events: FilmEvent[];
    progress: number; // from 0 to 1, where it rests
    playing: boolean;
}
