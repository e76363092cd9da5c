#include "referee/bots/one_file.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace petri {

namespace {

// Where the path begins whose folder `before` ends in. It may hold blanks.
std::size_t start_of_path(std::string_view before) {
    if (!before.ends_with('/')) return before.size();
    for (std::size_t at = before.rfind('\n') + 1; at < before.size(); ++at) {
        const bool begins_word = at == 0 || std::string_view(" (\"\t\n").find(before[at - 1]) != std::string::npos;
        if (begins_word && (before[at] == '/' || before.substr(at) == "./")) return at;
    }
    return before.size();
}

}  // namespace

std::string Origins::translated(std::string_view message, std::string_view built_as) const {
    constexpr std::array<std::string_view, 4> kBeforeLine{":line ", "\", line ", ":", "("};
    std::string result;
    for (std::size_t at = 0; !runs_.empty() && (at = message.find(built_as)) != std::string::npos;) {
        const std::string_view before = message.substr(0, at);
        message.remove_prefix(at + built_as.size());
        const auto is_in_name = [](std::string_view c) {
            return !c.empty() && (std::isalnum(static_cast<unsigned char>(c[0])) != 0 || c[0] == '_');
        };
        if (is_in_name(before.substr(at - std::min<std::size_t>(at, 1))) || is_in_name(message)) {  // as in robot.py
            (result += before) += built_as;
            continue;
        }
        result += before.substr(0, start_of_path(before));

        const auto* joint = std::ranges::find_if(kBeforeLine, [&](auto text) { return message.starts_with(text); });
        int line = 0;
        const char* end =
            joint == kBeforeLine.end()
                ? message.data()
                : std::from_chars(message.data() + joint->size(), message.data() + message.size(), line).ptr;
        const auto after = std::ranges::upper_bound(runs_, line, {}, &Run::line);
        const Run& run = after == runs_.begin() ? runs_.front() : after[-1];
        result += run.file;
        if (line == 0) continue;
        message.remove_prefix(end - message.data());
        if (run.first_line > 0) {
            result += std::string(*joint) + std::to_string(std::max(1, run.first_line + line - run.line));
        } else if (message.starts_with(':')) {
            message.remove_prefix(std::min(message.find_first_not_of("0123456789", 1), message.size()));  // the column
        }
    }
    return result += message;
}

OneFile OneFile::alone(const std::string& path, const std::string& text) {
    OneFile file{text, {}, {path}};
    file.origins.add(1, path, 1);
    return file;
}

void OneFile::append(std::string_view lines, const std::string& file, int first_line) {
    origins.add(1 + static_cast<int>(std::ranges::count(text, '\n')), file, first_line);
    files.insert(file);
    text += lines;
    if (!text.ends_with('\n')) text += '\n';
}

std::string as_user_sees(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    const std::string relative = whole.lexically_relative(std::filesystem::current_path());
    return relative.starts_with("../../") ? whole.string() : relative;
}

}  // namespace petri
