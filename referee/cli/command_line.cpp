#include "referee/cli/command_line.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

CLI::Option* required_if_positional(CLI::Option* option) { return option->required(option->get_positional()); }

CLI::Option* add_number(CLI::App& app, const std::string& name, std::int64_t lowest, std::int64_t highest,
                        const std::string& help, const std::function<void(std::int64_t)>& store) {
    const auto read = [=](const std::string& text) {
        const auto value = parse_integer(text);
        if (!value || *value < lowest || *value > highest) {
            throw Error(
                fmt::format("{} takes a whole number from {} to {}, not {}", name, lowest, highest, quote(text)));
        }
        store(*value);
    };
    return required_if_positional(app.add_option_function<std::string>(name, read, help)->type_name("N"));
}

const CLI::App& innermost_chosen(const CLI::App& app) {
    return app.get_subcommands().empty() ? app : innermost_chosen(*app.get_subcommands()[0]);
}

std::string words_for(const CLI::App& app) {
    return (app.get_parent() != nullptr ? words_for(*app.get_parent()) + " " : "") + app.get_name();
}

void add_verbosity(CLI::App& app) {
    app.add_flag_callback("-v,--verbose", [] { set_verbosity(Verbosity::Verbose); }, "Say more on stderr");
    app.add_flag_callback("-q,--quiet", [] { set_verbosity(Verbosity::Quiet); }, "Say only errors on stderr");
}

}  // namespace

void Subcommand::flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag_callback(name, [&value] { value = true; }, help);
}

void Subcommand::text(const std::string& name, std::string& value, const std::string& kind, const std::string& help) {
    required_if_positional(app_.add_option(name, value, help)->type_name(kind)->default_str(value));
}

void Subcommand::text(const std::string& name, std::optional<std::string>& value, const std::string& kind,
                      const std::string& help) {
    app_.add_option_function<std::string>(
            name, [&value](const std::string& read) { value = read; }, help)
        ->type_name(kind);
}

void Subcommand::texts(const std::string& name, std::vector<std::string>& values, const std::string& kind,
                       const std::string& help) {
    CLI::Option* option = required_if_positional(app_.add_option(name, values, help)->type_name(kind));
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)->allow_extra_args(option->get_positional());
}

void Subcommand::optional_texts(const std::string& positional, std::vector<std::string>& values,
                                const std::string& help) {
    texts(positional, values, "", help);
    app_.get_option(positional)->required(false);
}

void Subcommand::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                        const std::string& help) {
    required_if_positional(app_.add_option(name, value, help)->check(CLI::IsMember(choices))->default_str(value));
}

void Subcommand::integer(const std::string& name, int& value, int lowest, int highest, const std::string& help) {
    add_number(app_, name, lowest, highest, help, [&value](std::int64_t read) {
        value = static_cast<int>(read);
    })->default_str(std::to_string(value));
}

void Subcommand::integer(const std::string& name, std::optional<int>& value, int lowest, int highest,
                         const std::string& help) {
    add_number(app_, name, lowest, highest, help, [&value](std::int64_t read) { value = static_cast<int>(read); });
}

void Subcommand::integer64(const std::string& name, std::optional<std::int64_t>& value, const std::string& help,
                           std::int64_t lowest, std::int64_t highest) {
    add_number(app_, name, lowest, highest, help, [&value](std::int64_t read) { value = read; });
}

void Subcommand::exclude(const std::string& name, const std::string& other_name) {
    app_.get_option(name)->excludes(app_.get_option(other_name));
}

Subcommand Subcommand::add(const std::string& name, const std::string& summary, const std::string& example) {
    app_.require_subcommand(0, 1);
    return {*app_.add_subcommand(name, summary)->footer("Example:\n  " + example), status_};
}

void Subcommand::on_run(std::function<int()> action) {
    add_verbosity(app_);
    app_.callback([&status = status_, action = std::move(action)] { status = action(); });
}

CommandLine::CommandLine()
    : CommandLine("petri", "A referee and tools for CodinGame's Cellularena.", "petri match dijkstra random --watch") {}

CommandLine::CommandLine(const std::string& program, const std::string& summary, const std::string& example)
    : app_(std::make_unique<CLI::App>(summary, program)) {
    app_->set_version_flag("--version", program + " " PETRI_VERSION);
    app_->option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app_->footer("Example:\n  " + example + "\n\nEach subcommand has its own --help.");
    add_verbosity(*app_);
}

CommandLine::~CommandLine() = default;

Subcommand CommandLine::add(const std::string& name, const std::string& summary, const std::string& example) {
    return Subcommand(*app_, status_).add(name, summary, example);
}

int CommandLine::run(std::vector<std::string> arguments) {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back
    try {
        app_->parse(std::move(arguments));
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream text;
        app_->exit(help_or_version, text, text);
        print(text.str());
        return kExitDone;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see {} --help", error.what(), words_for(innermost_chosen(*app_))));
    }
    if (!innermost_chosen(*app_).get_subcommands({}).empty()) throw Error("name a subcommand\n\n" + app_->help());
    return status_;
}

}  // namespace petri
