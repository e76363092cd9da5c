//! A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs.
#![allow(dead_code)] // not every field is used yet

use std::io;

const ME: i32 = 1;

struct Entity {
    x: i32,
    y: i32,
    kind: String, // WALL, a protein from A to D, or a type of organ
    owner: i32,   // ME, 0 for the enemy, or -1
    id: i32,
    facing: String,
    parent_id: i32,
    root_id: i32,
}

struct Stock {
    a: i32,
    b: i32,
    c: i32,
    d: i32,
}

/// Empty once the game is over.
fn read_words() -> Vec<String> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(String::from).collect()
}

fn read_entity() -> Entity {
    let words = read_words();
    let number = |index: usize| words[index].parse().unwrap();
    Entity {
        x: number(0),
        y: number(1),
        kind: words[2].clone(),
        owner: number(3),
        id: number(4),
        facing: words[5].clone(),
        parent_id: number(6),
        root_id: number(7),
    }
}

fn read_stock() -> Stock {
    let amounts: Vec<i32> = read_words().iter().map(|word| word.parse().unwrap()).collect();
    Stock { a: amounts[0], b: amounts[1], c: amounts[2], d: amounts[3] }
}

fn command_for(root: &Entity, entities: &[Entity], stock: &Stock) -> String {
    let organs = entities.iter().filter(|entity| entity.root_id == root.id);
    let proteins = entities.iter().filter(|entity| entity.kind.len() == 1);
    let nearest = organs
        .flat_map(|organ| proteins.clone().map(move |protein| (organ, protein)))
        .min_by_key(|(organ, protein)| (organ.x - protein.x).abs() + (organ.y - protein.y).abs());
    match nearest {
        // The target need not be next to the organ: the referee finds the way.
        Some((organ, protein)) if stock.a > 0 => format!("GROW {} {} {} BASIC", organ.id, protein.x, protein.y),
        _ => "WAIT".to_string(),
    }
}

fn main() {
    read_words(); // the board's width and height
    while let Some(count) = read_words().first() {
        let entities: Vec<Entity> = (0..count.parse().unwrap()).map(|_: usize| read_entity()).collect();
        let (mine, _enemy) = (read_stock(), read_stock());
        read_words(); // the number of lines to answer with, which is the number of my roots
        for root in entities.iter().filter(|entity| entity.kind == "ROOT" && entity.owner == ME) {
            println!("{}", command_for(root, &entities, &mine));
        }
    }
}
