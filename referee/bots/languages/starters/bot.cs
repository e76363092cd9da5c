// A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs.

using System;
using System.Collections.Generic;

// The type is WALL, a protein from A to D, or a type of organ. The owner is 1 for me, 0 for the enemy, or -1.
record Entity(int X, int Y, string Type, int Owner, int Id, string Facing, int ParentId, int RootId);

record Stock(int A, int B, int C, int D);

class Player
{
    const int Me = 1;

    static Entity ReadEntity()
    {
        string[] words = Console.ReadLine().Split(' ');
        int Number(int index) => int.Parse(words[index]);
        return new(Number(0), Number(1), words[2], Number(3), Number(4), words[5], Number(6), Number(7));
    }

    static Stock ReadStock()
    {
        int[] amounts = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);
        return new(amounts[0], amounts[1], amounts[2], amounts[3]);
    }

    static string CommandFor(Entity root, List<Entity> entities, Stock stock)
    {
        string command = "WAIT";
        int nearest = int.MaxValue;
        foreach (Entity organ in entities.FindAll(entity => entity.RootId == root.Id))
        {
            foreach (Entity protein in entities.FindAll(entity => entity.Type.Length == 1))
            {
                int distance = Math.Abs(organ.X - protein.X) + Math.Abs(organ.Y - protein.Y);
                if (stock.A == 0 || distance >= nearest) continue;
                // The target need not be next to the organ: the referee finds the way.
                command = $"GROW {organ.Id} {protein.X} {protein.Y} BASIC";
                nearest = distance;
            }
        }
        return command;
    }

    static void Main()
    {
        Console.ReadLine(); // the board's width and height
        while (Console.ReadLine() is string count)
        {
            var entities = new List<Entity>();
            for (int left = int.Parse(count); left > 0; left--) entities.Add(ReadEntity());
            Stock mine = ReadStock();
            Stock enemy = ReadStock();
            Console.ReadLine(); // the number of lines to answer with, which is the number of my roots
            foreach (Entity root in entities.FindAll(entity => entity.Type == "ROOT" && entity.Owner == Me))
            {
                Console.WriteLine(CommandFor(root, entities, mine));
            }
        }
    }
}
