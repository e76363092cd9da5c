#include "shared/protocol/command_parser.h"

#include <charconv>

namespace petri {
namespace {

std::string_view without_outer_blanks(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
    return text;
}

// Takes a field and the one space after it. A second space makes an empty field.
std::string_view take_field(std::string_view& rest) {
    const std::string_view field = rest.substr(0, rest.find(' '));
    rest.remove_prefix(field.size() + (field.size() < rest.size() ? 1 : 0));
    return field;
}

bool take_number(std::string_view& rest, int& number) {
    const std::string_view field = take_field(rest);
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
    return error == std::errc{} && end == field.data() + field.size();
}

// Anything but a lone direction letter is left to begin the message.
Direction take_direction(std::string_view& rest) {
    std::string_view after = rest;
    const std::string_view field = take_field(after);
    const auto index = field.size() == 1 ? std::string_view("NESWnesw").find(field[0]) : std::string_view::npos;
    if (index == std::string_view::npos) return Direction::North;
    rest = after;
    return kDirections[index % 4];
}

}  // namespace

std::optional<Command> parse_command(std::string_view line) {
    std::string_view rest = without_outer_blanks(line);
    const std::string_view verb = take_field(rest);
    Command command;
    if (verb == "GROW" || verb == "GROWTH") {
        command.verb = Verb::Grow;
    } else if (verb == "SPORE" || verb == "SPOR") {
        command = Command::spore(0, {});
    } else if (verb != "WAIT") {
        return std::nullopt;
    }

    if (command.verb != Verb::Wait) {
        for (int* number : {&command.organ_id, &command.target.x, &command.target.y}) {
            if (!take_number(rest, *number)) return std::nullopt;
        }
    }
    if (command.verb == Verb::Grow) {
        const auto type = organ_type_named(take_field(rest));
        if (!type) return std::nullopt;
        command.type = *type;
        command.facing = take_direction(rest);
    }
    command.message = rest;
    return command;
}

}  // namespace petri
