// A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs.

import kotlin.math.abs

const val ME = 1

// The type is WALL, a protein from A to D, or a type of organ. The owner is ME, 0 for the enemy, or -1.
class Entity(words: List<String>) {
    val x = words[0].toInt()
    val y = words[1].toInt()
    val type = words[2]
    val owner = words[3].toInt()
    val id = words[4].toInt()
    val facing = words[5]
    val parentId = words[6].toInt()
    val rootId = words[7].toInt()
}

data class Stock(val a: Int, val b: Int, val c: Int, val d: Int)

fun readWords() = readLine()!!.split(" ")

fun readStock() = readWords().map { it.toInt() }.let { Stock(it[0], it[1], it[2], it[3]) }

fun commandFor(root: Entity, entities: List<Entity>, stock: Stock): String {
    var command = "WAIT"
    var nearest = Int.MAX_VALUE
    for (organ in entities.filter { it.rootId == root.id }) {
        for (protein in entities.filter { it.type.length == 1 }) {
            val distance = abs(organ.x - protein.x) + abs(organ.y - protein.y)
            if (stock.a == 0 || distance >= nearest) continue
            // The target need not be next to the organ: the referee finds the way.
            command = "GROW ${organ.id} ${protein.x} ${protein.y} BASIC"
            nearest = distance
        }
    }
    return command
}

fun main() {
    readLine() // the board's width and height
    while (true) {
        val entities = List(readLine()?.toInt() ?: return) { Entity(readWords()) }
        val (mine, enemy) = List(2) { readStock() }
        readLine() // the number of lines to answer with, which is the number of my roots
        for (root in entities.filter { it.type == "ROOT" && it.owner == ME }) println(commandFor(root, entities, mine))
    }
}
