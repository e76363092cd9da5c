// A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Player {
    static final int ME = 1;

    // The type is WALL, a protein from A to D, or a type of organ. The owner is ME, 0 for the enemy, or -1.
    record Entity(int x, int y, String type, int owner, int id, String facing, int parentId, int rootId) {}

    record Stock(int a, int b, int c, int d) {}

    static Stock readStock(Scanner in) {
        return new Stock(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
    }

    static String commandFor(Entity root, List<Entity> entities, Stock stock) {
        Entity from = null;
        Entity to = null;
        int nearest = Integer.MAX_VALUE;
        for (Entity organ : entities) {
            if (organ.rootId != root.id) continue;
            for (Entity protein : entities) {
                int distance = Math.abs(organ.x - protein.x) + Math.abs(organ.y - protein.y);
                if (protein.type.length() != 1 || distance >= nearest) continue;
                from = organ;
                to = protein;
                nearest = distance;
            }
        }
        // The target need not be next to the organ: the referee finds the way.
        return from != null && stock.a > 0 ? "GROW " + from.id + " " + to.x + " " + to.y + " BASIC" : "WAIT";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextLine(); // the board's width and height
        while (in.hasNextInt()) {
            List<Entity> entities = new ArrayList<>();
            for (int left = in.nextInt(); left > 0; left--) {
                entities.add(new Entity(in.nextInt(), in.nextInt(), in.next(), in.nextInt(), in.nextInt(), in.next(),
                        in.nextInt(), in.nextInt()));
            }
            Stock mine = readStock(in);
            Stock enemy = readStock(in);
            in.nextInt(); // the number of lines to answer with, which is the number of my roots
            for (Entity root : entities) {
                if (root.type.equals("ROOT") && root.owner == ME) System.out.println(commandFor(root, entities, mine));
            }
        }
    }
}
