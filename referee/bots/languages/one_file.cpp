#include "referee/bots/languages/one_file.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <iomanip>
#include <sstream>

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

bool is_in_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

struct LineMention {
    std::string_view joint;  // between the file's name and the number
    int line = 0;            // 0 if there is none
};

// Removes a line's number from the start of `text`, as any of the toolchains writes it after a file's name.
LineMention take_line_mention(std::string_view& text) {
    for (const std::string_view joint : {":line ", "\", line ", ":", "("}) {
        if (!text.starts_with(joint)) continue;
        int line = 0;
        const char* end = std::from_chars(text.data() + joint.size(), text.data() + text.size(), line).ptr;
        if (line != 0) text.remove_prefix(end - text.data());
        return {joint, line};
    }
    return {};
}

void drop_column(std::string_view& text) {
    if (text.starts_with(':')) text.remove_prefix(std::min(text.find_first_not_of("0123456789", 1), text.size()));
}

}  // namespace

std::string Origins::text() const {
    std::ostringstream text;
    for (const Run& run : runs_) text << run.line << ' ' << run.first_line << ' ' << std::quoted(run.file) << '\n';
    return text.str();
}

Origins Origins::from_text(const std::string& text) {
    Origins origins;
    std::istringstream words(text);
    for (Run run; words >> run.line >> run.first_line >> std::quoted(run.file);) origins.runs_.push_back(run);
    return origins;
}

const Origins::Run& Origins::run_at(int line) const {
    const auto after = std::ranges::upper_bound(runs_, line, {}, &Run::line);
    return after == runs_.begin() ? runs_.front() : after[-1];
}

// "at /cache/1f/bot.rs:120:5" becomes "at src/brain.rs:7:5".
std::string Origins::translated(std::string_view message, std::string_view built_as) const {
    std::string result;
    for (std::size_t at = 0; !runs_.empty() && (at = message.find(built_as)) != std::string::npos;) {
        const std::string_view before = message.substr(0, at);
        message.remove_prefix(at + built_as.size());
        const bool is_part_of_longer_name =  // as in robot.py
            (!before.empty() && is_in_name(before.back())) || (!message.empty() && is_in_name(message.front()));
        if (is_part_of_longer_name) {
            (result += before) += built_as;
            continue;
        }
        const auto [joint, line] = take_line_mention(message);
        const Run& run = run_at(line);
        (result += before.substr(0, start_of_path(before))) += run.file;
        if (line == 0) continue;
        if (run.first_line == 0) {
            drop_column(message);
        } else {
            (result += joint) += std::to_string(std::max(1, run.first_line + line - run.line));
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
