/* A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ME = 1, MOST_ENTITIES = 512 };

typedef struct {
    int x, y;
    char type[16]; /* WALL, a protein from A to D, or a type of organ */
    int owner;     /* ME, 0 for the enemy, or -1 */
    int id;
    char facing;
    int parent_id, root_id;
} Entity;

typedef struct {
    int a, b, c, d;
} Stock;

static Entity entities[MOST_ENTITIES];
static int entity_count;

static void play_organism(int root_id, Stock stock) {
    const Entity *from = NULL, *to = NULL;
    int nearest = 0;
    for (const Entity* organ = entities; organ < entities + entity_count; ++organ) {
        for (const Entity* protein = entities; protein < entities + entity_count; ++protein) {
            const int distance = abs(organ->x - protein->x) + abs(organ->y - protein->y);
            if (organ->root_id != root_id || strlen(protein->type) != 1 || (from && distance >= nearest)) continue;
            from = organ, to = protein, nearest = distance;
        }
    }
    /* The target need not be next to the organ: the referee finds the way. */
    if (from && stock.a > 0) {
        printf("GROW %d %d %d BASIC\n", from->id, to->x, to->y);
    } else {
        puts("WAIT");
    }
}

int main(void) {
    int width, height, lines_wanted;
    Stock mine, enemy;
    scanf("%d %d", &width, &height);
    while (scanf("%d", &entity_count) == 1) {
        for (Entity* e = entities; e < entities + entity_count; ++e) {
            scanf("%d %d %15s %d %d %c %d %d", &e->x, &e->y, e->type, &e->owner, &e->id, &e->facing, &e->parent_id,
                  &e->root_id);
        }
        scanf("%d %d %d %d", &mine.a, &mine.b, &mine.c, &mine.d);
        scanf("%d %d %d %d", &enemy.a, &enemy.b, &enemy.c, &enemy.d);
        scanf("%d", &lines_wanted); /* one for each of my roots */
        for (const Entity* root = entities; root < entities + entity_count; ++root) {
            if (root->owner == ME && strcmp(root->type, "ROOT") == 0) play_organism(root->id, mine);
        }
        fflush(stdout);
    }
}
