// A first bot for Cellularena: each organism grows towards the nearest protein, and then fills the board.

// CodinGame compiles without optimisation unless this comes before the includes.
#pragma GCC optimize("O3,inline")

#include <algorithm>
#include <array>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

constexpr int kMe = 1;

using Stock = std::array<int, 4>;  // of A, B, C and D

struct OrganType {
    const char* name;
    Stock cost;
};

constexpr std::array<OrganType, 4> kOrganTypes{
    {{"BASIC", {1, 0, 0, 0}}, {"TENTACLE", {0, 1, 1, 0}}, {"SPORER", {0, 1, 0, 1}}, {"HARVESTER", {0, 0, 1, 1}}}};

struct Cell {
    std::string type;  // empty, WALL, a protein, or a type of organ
    int owner = -1;    // kMe, or 0 for the enemy
    int id = 0;
    char facing = 'X';
    int parent_id = 0;
    int root_id = 0;

    bool is_protein() const { return type.size() == 1; }
    bool is_free() const { return type.empty() || is_protein(); }
};

// A place on the board is y * width + x.
struct Turn {
    int width = 0;
    int height = 0;
    std::vector<Cell> cells;
    Stock my_stock{};
    Stock enemy_stock{};

    std::vector<int> free_neighbours(int place) const {
        std::vector<int> places;
        for (const auto& [dx, dy] : {std::array{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
            const int x = place % width + dx;
            const int y = place / width + dy;
            if (x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x].is_free())
                places.push_back(y * width + x);
        }
        return places;
    }
};

struct Step {
    int parent_id = 0;
    int place = 0;
};

// False once the game is over.
bool read_turn(Turn& turn) {
    int entities = 0;
    std::cin >> entities;
    turn.cells.assign(turn.width * turn.height, {});
    for (int x = 0, y = 0; entities > 0 && std::cin >> x >> y; --entities) {
        Cell& cell = turn.cells[y * turn.width + x];
        std::cin >> cell.type >> cell.owner >> cell.id >> cell.facing >> cell.parent_id >> cell.root_id;
    }
    for (int& amount : turn.my_stock) std::cin >> amount;
    for (int& amount : turn.enemy_stock) std::cin >> amount;
    int lines_wanted = 0;  // one for each of my roots
    return static_cast<bool>(std::cin >> lines_wanted);
}

// A breadth-first search from all the organs at once, which remembers the first step to each cell.
std::optional<Step> best_step(const Turn& turn, int root_id) {
    std::vector<std::optional<Step>> first_steps(turn.cells.size());
    std::vector<int> queue;
    for (int place = 0; place < turn.width * turn.height; ++place) {
        if (turn.cells[place].root_id == root_id) queue.push_back(place);
    }
    const std::size_t organs = queue.size();
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int place = queue[next];
        if (turn.cells[place].is_protein()) return first_steps[place];
        for (const int neighbour : turn.free_neighbours(place)) {
            if (first_steps[neighbour]) continue;
            first_steps[neighbour] = next < organs ? Step{turn.cells[place].id, neighbour} : first_steps[place];
            queue.push_back(neighbour);
        }
    }
    return queue.size() > organs ? first_steps[queue[organs]] : std::nullopt;
}

bool pay(Stock& stock, const Stock& cost) {
    if (!std::equal(cost.begin(), cost.end(), stock.begin(), std::less_equal())) return false;
    std::transform(stock.begin(), stock.end(), cost.begin(), stock.begin(), std::minus());
    return true;
}

std::string command_for(Turn& turn, int root_id) {
    const std::optional<Step> step = best_step(turn, root_id);
    for (const OrganType& type : kOrganTypes) {
        if (!step || !pay(turn.my_stock, type.cost)) continue;
        return "GROW " + std::to_string(step->parent_id) + " " + std::to_string(step->place % turn.width) + " " +
               std::to_string(step->place / turn.width) + " " + type.name + " N";
    }
    return "WAIT";
}

int main() {
    Turn turn;
    std::cin >> turn.width >> turn.height;
    while (read_turn(turn)) {
        std::cerr << "A: " << turn.my_stock[0] << '\n';  // the replay shows this
        for (const Cell& cell : turn.cells) {
            if (cell.type == "ROOT" && cell.owner == kMe) std::cout << command_for(turn, cell.id) << std::endl;
        }
    }
}
