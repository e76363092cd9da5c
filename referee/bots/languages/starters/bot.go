// A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs.
package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
)

const me = 1

type entity struct {
	x, y             int
	kind             string // WALL, a protein from A to D, or a type of organ
	owner            int    // me, 0 for the enemy, or -1
	id               int
	facing           string
	parentID, rootID int
}

type stock struct{ a, b, c, d int }

func commandFor(root entity, entities []entity, mine stock) string {
	command, nearest := "WAIT", math.Inf(1)
	for _, organ := range entities {
		for _, protein := range entities {
			distance := math.Abs(float64(organ.x-protein.x)) + math.Abs(float64(organ.y-protein.y))
			if mine.a > 0 && organ.rootID == root.id && len(protein.kind) == 1 && distance < nearest {
				// The target need not be next to the organ: the referee finds the way.
				command, nearest = fmt.Sprintf("GROW %d %d %d BASIC", organ.id, protein.x, protein.y), distance
			}
		}
	}
	return command
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var width, height, count, linesWanted int
	fmt.Fscan(in, &width, &height)
	for {
		if _, err := fmt.Fscan(in, &count); err != nil {
			return
		}
		entities := make([]entity, count)
		for i := range entities {
			e := &entities[i]
			fmt.Fscan(in, &e.x, &e.y, &e.kind, &e.owner, &e.id, &e.facing, &e.parentID, &e.rootID)
		}
		var mine, enemy stock
		fmt.Fscan(in, &mine.a, &mine.b, &mine.c, &mine.d, &enemy.a, &enemy.b, &enemy.c, &enemy.d)
		fmt.Fscan(in, &linesWanted) // one for each of my roots
		for _, root := range entities {
			if root.kind == "ROOT" && root.owner == me {
				fmt.Println(commandFor(root, entities, mine))
			}
		}
	}
}
