#include "referee/runs/tournament/tournament.h"

#include <fmt/core.h>

#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/view/reports/run_progress.h"

namespace petri {
namespace {

constexpr int kDefaultPairs = 100;
constexpr std::size_t kMostMaps = 100;

struct TournamentOptions {
    std::vector<std::string> bots;
    GameOptions game;
    ReportOptions report;
    TournamentPlan plan;
    bool gauntlet = false;
    std::string sprt;
    bool normalised = false;
    std::string shard;
    std::string seeds;
    std::vector<std::string> maps;
    std::string logs = "losses";
};

TournamentSettings settings_from(const TournamentOptions& options, const Conditions& conditions) {
    if (options.bots.size() < 2 || std::ssize(options.bots) > most_bots(conditions))
        throw Error(fmt::format("a tournament takes 2 to {} bots", most_bots(conditions)));
    TournamentSettings settings{
        .conditions = conditions, .seed = options.game.seed.value_or(1), .gauntlet = options.gauntlet};
    if (!options.seeds.empty()) settings.boards.seeds = read_seeds(options.seeds, conditions.league);
    if (options.maps.size() > kMostMaps) throw Error(fmt::format("a tournament takes up to {} maps", kMostMaps));
    for (const std::string& map : options.maps) settings.boards.maps.push_back({map, map_text(read_map(map))});
    settings.shard = parse_shard(options.shard).value_or(Shard());
    if (options.sprt.empty()) {
        if (options.normalised) throw Error("--normalised needs --sprt");
        return settings;
    }
    Sprt& sprt = settings.sprt.emplace(Sprt{.normalised = options.normalised});
    if (!parse_two_numbers(options.sprt, ',', sprt.elo0, sprt.elo1) || !sprt.is_valid()) {
        throw Error(fmt::format("--sprt takes ELO0,ELO1 with ELO0 the lower and both within ±{}, such as 0,10, not {}",
                                Sprt::kLargestElo, quote(options.sprt)));
    }
    if (options.bots.size() > 2) throw Error("--sprt compares two bots");
    if (settings.shard.count > 1 && !options.plan.pairs && settings.boards.count() == 0)
        throw Error("one shard cannot see the test's verdict, so --shard needs --pairs");
    return settings;
}

void run_tournament(const TournamentOptions& options) {
    if (!options.maps.empty()) require_own_game(options.game, "--map");
    const ChosenGame game = choose_game(options.game);
    const TournamentSettings settings = settings_from(options, game.conditions);
    TournamentPlan plan = options.plan;
    if (!plan.pairs && settings.boards.count() > 0) plan.pairs = settings.boards.count();
    if (!settings.sprt && !plan.pairs) plan.pairs = kDefaultPairs;
    plan.logs = options.logs == "all" ? KeptLogs::All : options.logs == "none" ? KeptLogs::None : KeptLogs::Losses;
    if (plan.logs == KeptLogs::All && plan.folder.empty())
        throw Error("--logs all needs --out, the folder to keep them in");
    plan.is_for_a_page = !options.report.html.empty();
    plan.jobs = options.game.checked_jobs();
    std::vector<std::string> inputs = options.maps;
    inputs.push_back(options.seeds);
    options.report.check(inputs, options.bots, plan.folder);

    Lineup lineup(*game.referee, find_bots(options.bots, game.conditions));
    std::vector<GameOrder::Seat> players(options.bots.size());
    for (int bot = 0; bot < lineup.size(); ++bot) players[bot] = lineup.seat_for(bot);
    Tournament tournament(settings, lineup, players, plan);
    play_and_present(
        plan.folder, [&] { play_with_progress(tournament); }, [&] { return tournament.standings().games() > 0; },
        [&] { options.report.present(tournament.standings()); });
}

}  // namespace

void add_tournament(CommandLine& line) {
    const auto options = std::make_shared<TournamentOptions>();
    Subcommand command = line.add("tournament", "Play many paired games, and tell which bot is stronger",
                                  "petri tournament new.cpp old.cpp --sprt 0,10 --out results");
    command.texts("BOT", options->bots, "", fmt::format("Two or more: {}", kBotHelp));
    command.integer("--pairs", options->plan.pairs, 1, kMostPairs,
                    "Maps for each pairing, each played from every seat (100)");
    command.text("--sprt", options->sprt, "ELO0,ELO1",
                 "Stop once it is clear which of these the first bot's lead is nearer to");
    command.flag("--normalised,--normalized", options->normalised, "The bounds of --sprt are in normalised Elo");
    command.flag("--gauntlet", options->gauntlet, "Only the first bot meets the others");
    options->game.add_seed_flag(command, "Chooses the run's maps (1)");
    command.text("--seeds", options->seeds, "FILE", "Play the boards of these seeds, one a line");
    command.texts("--map", options->maps, "FILE", "Play this drawn board or saved position; it may be given again");
    command.exclude("--seeds", "--seed");
    command.exclude("--map", "--seed");
    command.exclude("--map", "--seeds");
    options->game.add_rules_flags(command);
    options->game.add_game_flags(command);
    options->game.add_players_flag(command);
    options->game.add_jobs_flag(command);
    command.text("--out", options->plan.folder, "DIR", "Store each game here, and resume from what is stored");
    command.choice("--logs", options->logs, {"losses", "all", "none"},
                   "Which games' logs to keep in DIR; losses includes forfeits");
    command.text("--shard", options->shard, "I/N", "Play only the I-th of N slices, for petri merge");
    options->report.add_flags(command);
    command.on_run([options] {
        run_tournament(*options);
        return kExitDone;
    });
}

}  // namespace petri
