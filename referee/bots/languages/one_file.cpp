#include "referee/bots/languages/one_file.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <iomanip>
#include <sstream>

#include "referee/bots/locations.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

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

bool may_be_part_of_project(const std::filesystem::path& file) {
    constexpr std::array kStarts{".c", ".h", ".i", ".java", ".go", ".props", ".targets"};
    const std::string extension = file.extension();
    return extension != ".html" && extension != ".csv" &&
           std::ranges::any_of(kStarts, [&](const char* start) { return extension.starts_with(start); });
}

// Changes with any of the files, and when code is added beside one, since that might be taken in its place.
std::string state_of_files(const std::set<std::string>& files) {
    namespace fs = std::filesystem;
    std::string state = std::to_string(fs::last_write_time("/proc/self/exe").time_since_epoch().count());
    std::set<fs::path> folders;
    for (const std::string& file : files) {
        if (!file.ends_with('/')) state += fingerprint_of_file(file) + ' ';
        folders.insert(fs::absolute(file).parent_path());
    }
    std::set<std::string> neighbours;
    std::error_code gone;
    for (const fs::path& folder : folders) {
        const bool was_searched = files.contains(folder / "");
        for (const auto& entry : fs::directory_iterator(folder, gone)) {
            if (entry.is_directory(gone) ? was_searched : may_be_part_of_project(entry))
                neighbours.insert(entry.path());
        }
    }
    for (const std::string& neighbour : neighbours) state += neighbour;
    return fingerprint_of(state);
}

std::filesystem::path note_for(const std::string& key) {
    return cache_folder() / ("project-" + fingerprint_of(std::filesystem::current_path().native() + '\n' + key));
}

void write_names(std::ostream& note, const std::set<std::string>& names) {
    note << names.size();
    for (const std::string& name : names) note << ' ' << std::quoted(name);
    note << '\n';
}

std::set<std::string> read_names(std::istream& note) {
    std::set<std::string> names;
    std::size_t count = 0;
    note >> count;
    for (std::string name; names.size() < count && note >> std::quoted(name);) names.insert(name);
    return names;
}

}  // namespace

void Origins::add(int line, const std::string& file, int first_line, int column) {
    runs_.push_back({line, file, first_line, column});
}

std::string Origins::text() const {
    std::ostringstream text;
    for (const Run& run : runs_) {
        text << run.line << ' ' << run.first_line << ' ' << std::quoted(run.file);
        if (run.column > 0) text << ':' << run.column;
        text << '\n';
    }
    return text.str();
}

Origins Origins::from_text(const std::string& text) {
    Origins origins;
    std::istringstream words(text);
    for (Run run; words >> run.line >> run.first_line >> std::quoted(run.file); run = {}) {
        if (words.get() == ':') words >> run.column;
        origins.runs_.push_back(run);
    }
    return origins;
}

std::string Origins::marked(std::string_view text, LineMark mark) const {
    std::string result;
    std::size_t copied = 0;
    std::size_t line_start = 0;
    int line = 1;
    for (const Run& run : runs_) {
        for (; line < run.line; ++line) line_start = std::min(text.find('\n', line_start), text.size() - 1) + 1;
        const std::size_t start = std::clamp(line_start + run.column, copied, text.size());
        result += text.substr(copied, start - copied);
        copied = start;
        if (run.column > 0) result += '\n';
        result += mark(std::filesystem::absolute(run.file), std::max(run.first_line, 1));
    }
    return result += text.substr(copied);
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

std::string shown(const std::string& text) {
    const std::filesystem::path here = std::filesystem::current_path();
    return here.has_relative_path() ? with_replaced(text, here.native() + '/', "") : text;
}

std::optional<OneFile> recalled(const std::string& key) {
    if (!exists(note_for(key))) return std::nullopt;
    std::istringstream note(read_bytes(note_for(key), 1024 * kMegabyte));
    OneFile known{.files = read_names(note), .seen = read_names(note)};
    std::string state;
    std::string origins;
    note >> state >> std::quoted(origins) >> std::quoted(known.objection) >> std::quoted(known.text);
    known.origins = Origins::from_text(origins);
    return note && state == state_of_files(known.seen) ? std::optional(known) : std::nullopt;
}

void remember(const std::string& key, OneFile made, std::filesystem::file_time_type began) {
    made.seen.insert(made.files.begin(), made.files.end());
    std::ostringstream note;
    write_names(note, made.files);
    write_names(note, made.seen);
    note << state_of_files(made.seen) << ' ' << std::quoted(made.origins.text()) << std::quoted(made.objection)
         << std::quoted(made.text);
    const auto was_edited_meanwhile = [&](const std::string& file) {
        std::error_code gone;
        return !file.ends_with('/') && std::filesystem::last_write_time(file, gone) >= began;
    };
    if (std::ranges::none_of(made.seen, was_edited_meanwhile)) write_file(note_for(key), note.str());
}

OneFile remembered(const std::string& key, const std::function<OneFile()>& join) {
    if (const auto known = recalled(key)) return *known;
    const auto began = std::filesystem::file_time_type::clock::now();
    OneFile made = join();
    remember(key, made, began);
    return made;
}

}  // namespace petri
