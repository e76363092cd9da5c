#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/support/exit_status.h"

namespace CLI {
class App;
}

namespace petri {

// Declares one subcommand's arguments. It keeps CLI11 in one source file, and reads numbers as strict decimals.
// A name without dashes is a required positional argument. Variables must outlive CommandLine::run.
class Subcommand {
public:
    Subcommand(CLI::App& app, int& status) : app_(app), status_(status) {}

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& kind, const std::string& help);
    void text(const std::string& name, std::optional<std::string>& value, const std::string& kind,
              const std::string& help);
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& kind,
               const std::string& help);
    void optional_texts(const std::string& positional, std::vector<std::string>& values, const std::string& help);
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help);
    void integer(const std::string& name, int& value, int lowest, int highest, const std::string& help);
    void integer(const std::string& name, std::optional<int>& value, int lowest, int highest, const std::string& help);
    void integer64(const std::string& name, std::optional<std::int64_t>& value, const std::string& help,
                   std::int64_t lowest = INT64_MIN, std::int64_t highest = INT64_MAX);
    void exclude(const std::string& name, const std::string& other_name);

    // A subcommand of this one, which then does nothing by itself.
    Subcommand add(const std::string& name, const std::string& summary, const std::string& example);

    // What the subcommand does once its arguments are read. It returns the exit status.
    void on_run(std::function<int()> action);

private:
    CLI::App& app_;
    int& status_;
};

class CommandLine {
public:
    CommandLine();
    CommandLine(const std::string& program, const std::string& summary, const std::string& example);
    ~CommandLine();

    Subcommand add(const std::string& name, const std::string& summary, const std::string& example);

    // Runs the subcommand that `arguments` name, and returns its exit status. Throws Error on bad usage.
    int run(std::vector<std::string> arguments);

private:
    std::unique_ptr<CLI::App> app_;
    int status_ = kExitDone;
};

}  // namespace petri
