// What the server answers, as play_json.cpp writes it.

import type {Cell, PackedFilm} from "../page/types.js";

export interface About {
    edition: string;
    levels: number;
    results: number[] | null; // once it is over, its value for each seat
    hand: {seat: number; level: number; takenOverAfter: number} | null;
}

export interface HandGame {
    id: string;
    about: About;
    film: PackedFilm;
}

export interface PlannedPiece extends Cell {
    kind: string;
    facing: number;
}

export interface Order {
    command: string;
    piece: PlannedPiece | null; // null if it would be skipped
    problem: string;
}

export interface Option extends Order {
    piece: PlannedPiece;
    effect: string;
    cost: string;
}

export interface Site extends Cell {
    parent: Cell & {id: number};
    obstacle: string;
    kept: string[];
    options: Option[];
}

export interface Plan {
    organisms: number;
    orders: Order[];
    stockLeft: string;
    sites: Site[];
}

export interface ValuedMove {
    text: string;
    value: number; // for the seat that moves
    orders: Order[];
    verdict: string;
    isMistake: boolean;
    line: [first: string, second: string][];
}

export interface Weighing {
    best: ValuedMove;
    played?: ValuedMove;
    tried?: ValuedMove;
}

export interface ReviewProgress {
    isFinished: boolean;
    hasReport: boolean;
    words: string;
    share: number | null;
}
