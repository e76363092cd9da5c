#include "referee/games/command/command_referee.h"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <set>
#include <span>
#include <sstream>

#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/games/command/launchers.h"
#include "referee/games/transcript/transcript.h"
#include "referee/games/transcript/unknown_rules.h"
#include "referee/process/crash_cause.h"
#include "referee/process/stopwatch.h"
#include "referee/support/error.h"
#include "referee/support/file_stamp.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

// A referee's command, and the files that it names.
class RefereeProgram {
public:
    explicit RefereeProgram(const GameChoice& choice) : words_(split_words(choice.command)) {
        const fs::path folder = choice.folder.empty() ? fs::current_path() : fs::path(choice.folder);
        std::error_code unreadable;
        if (!words_.empty() && !exists(folder / words_[0], unreadable) && exists(folder / choice.command, unreadable))
            words_ = {choice.command};
        const bool is_here = !words_.empty() && (words_[0].find('/') != std::string::npos || !find_on_path(words_[0]));
        const fs::path program = words_.empty() ? "" : is_here ? folder / words_[0] : find_on_path(words_[0]).value();
        if (!is_regular_file(program, unreadable))
            throw Error(fmt::format("--referee: there is no program for {}", quote(choice.command)));
        const bool is_a_tool = belongs_to_system(canonical(program)) || belongs_to_tools(canonical(program));
        description_ = is_a_tool ? program.filename().string() : describe(program);
        for (const std::string& word : std::span(words_).subspan(1)) {
            std::istringstream parts(word);  // it may be a class path
            for (std::string part; std::getline(parts, part, ':');)
                description_ +=
                    "\n" + (exists(folder / part, unreadable) && !part.empty() ? describe(folder / part) : part);
        }
        words_[0] = program;
    }

    const std::vector<std::string>& words() const { return words_; }

    // The same wherever its files are.
    const std::string& description() const { return description_; }

    void require_unchanged() const {
        for (const auto& [file, noted] : files_) {
            if (stamp_of(file) != noted.stamp && (stamp_of(file).empty() || fingerprint_of_file(file) != noted.digest))
                throw Error(
                    fmt::format("the referee is not the one that this run began with: {} has changed", file.string()));
        }
    }

private:
    struct Noted {
        std::string stamp;
        std::string digest;
    };

    // Of a folder, only the classes count.
    std::string describe(const fs::path& path) {
        std::set<fs::path> files;
        if (is_regular_file(path)) files.insert(path);
        std::error_code not_a_folder;
        for (const auto& entry :
             fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied, not_a_folder)) {
            if (entry.path().extension() == ".class") files.insert(entry);
        }
        std::string digests;
        for (const fs::path& file : files)
            digests += (files_[file] = {stamp_of(file), fingerprint_of_file(file)}).digest;
        return digests;
    }

    std::vector<std::string> words_;
    std::string description_;
    std::map<fs::path, Noted> files_;
};

struct RefereeOutput {
    std::string printed;
    std::string errors;
    std::optional<ChildProcess::Exit> exit;  // none if it had to be stopped
};

RefereeOutput run_to_its_end(ChildProcess& referee, Launchers& launchers, std::chrono::milliseconds patience) {
    constexpr int kLookMs = 20;
    RefereeOutput output;
    KeptStderr errors;
    referee.input().close();
    for (Stopwatch watch; !output.exit && (patience.count() == 0 || watch.elapsed() < patience); watch.charge()) {
        output.exit = referee.exit();
        std::vector<pollfd> pipes = launchers.pipes();
        pipes.insert(pipes.end(), {{referee.output().get(), POLLIN},
                                   {referee.errors().get(), POLLIN},
                                   {referee.files().descriptor(), POLLIN}});
        poll(pipes.data(), pipes.size(), output.exit ? 0 : referee.output().is_open() ? kLookMs : 1);
        throw_if_interrupted();
        if (pipes.back().revents != 0) referee.files().serve();
        launchers.read_stderr();
        if (std::string bytes; read_available(referee.errors(), bytes)) errors.add(bytes);
        read_available(referee.output(), output.printed);
        output.printed.resize(std::min(output.printed.size(), kMegabyte / 2));
    }
    if (referee.files().has_hindered()) launchers.report_hindrance();
    output.errors = errors.take();
    return output;
}

// Lines that are not all numbers may come first, and what follows the scores are the game's properties.
void read_scores(std::string_view printed, Transcript& transcript) {
    std::vector<int> scores;
    while (!printed.empty() && scores.size() < transcript.players.size()) {
        std::istringstream words{std::string(trimmed(take_line(printed)))};
        std::vector<int> numbers;
        for (int number = 0; words >> number;) numbers.push_back(number);
        if (words.eof()) scores.insert(scores.end(), numbers.begin(), numbers.end());
    }
    if (scores.size() != transcript.players.size()) return;
    transcript.scores = scores;
    transcript.properties = printed;
}

class CommandReferee : public UnknownRules {
public:
    CommandReferee(GameChoice choice, std::chrono::milliseconds patience)
        : choice_(std::move(choice)), patience_(patience) {}

    PlayedGame play(const GameOrder& order, std::vector<BotCommand> bots) const override {
        program().require_unchanged();
        Launchers launchers(std::move(bots));
        LaunchOptions options = launchers.watch();
        options.folder = choice_.folder;
        ChildProcess referee(arguments_for(order, launchers), options);
        const RefereeOutput output = run_to_its_end(referee, launchers, patience_);
        referee.stop();
        program().require_unchanged();

        Transcript transcript = transcript_for(order);
        for (int seat = 0; seat < std::ssize(transcript.players); ++seat)
            transcript.players[seat].stderr_text = launchers.take_stderr(seat);
        read_scores(output.printed, transcript);
        if (transcript.scores.empty()) transcript.fault = fault_in(output, order.seats.size());
        return played_game(order, std::move(transcript), std::vector<ProcessReport>(order.seats.size()));
    }

    Conditions usual_conditions() const override { return conditions_with(choice_, program().description()); }

    void require_playable(const Conditions&) const override {}

private:
    std::string fault_in(const RefereeOutput& output, std::size_t players) const {
        if (!output.exit) return fmt::format("did not end the game in {} ms", patience_.count());
        return fmt::format("printed {}, which has no score as a whole number for each of {} players. It {}{}",
                           trimmed(output.printed).empty() ? "nothing" : quote(output.printed), players,
                           output.exit->in_words(), crash_cause_in(output.errors));
    }

    const RefereeProgram& program() const {
        const std::scoped_lock lock(mutex_);
        if (!program_) program_.emplace(choice_);
        return *program_;
    }

    std::vector<std::string> arguments_for(const GameOrder& order, const Launchers& launchers) const {
        std::vector<std::string> arguments = program().words();
        for (int seat = 0; seat < std::ssize(order.seats); ++seat)
            arguments.insert(arguments.end(), {fmt::format("-p{}", seat + 1), launchers.command_for(seat)});
        arguments.insert(arguments.end(), {"-d", fmt::format("seed={}", order.seed)});
        for (const std::string& parameter : choice_.parameters) arguments.back() += "\n" + parameter;
        if (order.conditions.league > 0)
            arguments.insert(arguments.end(), {"-league", std::to_string(order.conditions.league)});
        return arguments;
    }

    GameChoice choice_;
    std::chrono::milliseconds patience_;
    mutable std::mutex mutex_;
    mutable std::optional<RefereeProgram> program_;
};

}  // namespace

std::unique_ptr<Referee> command_referee(const GameChoice& choice, std::chrono::milliseconds patience) {
    return std::make_unique<CommandReferee>(choice, patience);
}

}  // namespace petri
