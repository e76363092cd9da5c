"""planted_fault.py FAULT BOT...: plays as the command BOT does, but with one known fault, for a review to find."""
import subprocess
import sys

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Order:
    """One command, with what it would face on the board of its turn."""

    def __init__(self, line, entities, turn):
        self.words, self.entities, self.turn = line.split(), entities, turn
        self.organ = self.words[4] if self.words[0] == "GROW" else None
        self.faced = None
        if self.organ and len(self.words) > 5 and self.words[5] in STEPS:
            dx, dy = STEPS[self.words[5]]
            self.faced = entities.get((int(self.words[2]) + dx, int(self.words[3]) + dy))

    def faces_enemy(self):
        return self.faced is not None and self.faced[3] == "0"

    def plain(self):
        return " ".join([*self.words[:4], "BASIC"])


def never_harvests_c(order):
    return order.organ == "HARVESTER" and order.faced and order.faced[2] == "C" and order.plain()


def never_defends(order):
    return order.organ == "TENTACLE" and not order.faces_enemy() and order.plain()


def never_attacks(order):
    return order.organ == "TENTACLE" and order.faces_enemy() and "WAIT"


def never_spores(order):
    return order.plain() if order.organ == "SPORER" else order.words[0] == "SPORE" and "WAIT"


def eats_its_sources(order):
    """Only the organism that gives the order may eat, so it must be the harvester's."""
    mine = [words for words in order.entities.values() if words[3] == "1"]
    roots = [words[7] for words in mine if order.words[1:2] == [words[4]]]
    for x, y, organ, _, organ_id, facing, _, root in mine:
        if organ == "HARVESTER" and root in roots and order.turn % 3 == 0:
            cell = (int(x) + STEPS[facing][0], int(y) + STEPS[facing][1])
            if cell in order.entities and order.entities[cell][2] in "ABCD":
                return f"GROW {organ_id} {cell[0]} {cell[1]} BASIC"
    return None


def names_wrong_organs(order):
    return order.organ and order.turn % 3 == 0 and " ".join(["GROW", "9999", *order.words[2:]])


def stops_filling(order):
    return order.turn > 40 and order.organ != "TENTACLE" and "WAIT"


FAULTS = {fault.__name__: fault for fault in (never_harvests_c, never_defends, never_attacks, never_spores,
                                              eats_its_sources, names_wrong_organs, stops_filling)}


def main(fault, command):
    bot = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    bot.stdin.write(sys.stdin.readline())
    for turn, count in enumerate(sys.stdin, 1):
        lines = [sys.stdin.readline() for _ in range(int(count) + 3)]
        bot.stdin.write(count + "".join(lines))
        bot.stdin.flush()
        entities = {(int(words[0]), int(words[1])): words for words in map(str.split, lines[:-3])}
        for _ in range(int(lines[-1])):
            line = bot.stdout.readline().strip()
            print(fault(Order(line, entities, turn)) or line, flush=True)


if __name__ == "__main__":
    main(FAULTS[sys.argv[1]], sys.argv[2:])
