#include "referee/bots/languages/projects/source_file.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "referee/bots/languages/one_file.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0; }

std::size_t through(std::string_view text, std::string_view ending, std::size_t from) {
    const std::size_t at = text.find(ending, from);
    return at == std::string::npos ? text.size() : at + ending.size();
}

std::size_t size_of_comment(std::string_view text) {
    if (text.starts_with("//")) return through(text, "\n", 0);
    if (!text.starts_with("/*")) return 0;
    std::size_t size = 2;
    for (int open = 1; open > 0 && size < text.size();) {
        const std::string_view two = text.substr(size, 2);
        const int change = two == "*/" ? -1 : two == "/*" ? 1 : 0;
        open += change;
        size += change != 0 ? 2 : 1;
    }
    return size;
}

std::size_t size_of_token(std::string_view text, bool is_rust);

// A template in one of Kotlin's strings is code, and may hold strings of its own.
std::size_t size_of_quoted(std::string_view text, bool has_templates) {
    std::size_t size = 1;
    for (int braces = 0; size < text.size() && (braces > 0 || text[size] != text[0]);) {
        const std::string_view rest = text.substr(size);
        if (braces > 0) {
            braces += (rest[0] == '{') - (rest[0] == '}');
            size += size_of_token(rest, false);
        } else {
            braces = has_templates && rest.starts_with("${") ? 1 : 0;
            size += rest[0] == '\\' || braces > 0 ? 2 : 1;
        }
    }
    return std::min(size + 1, text.size());
}

// Those in which a backslash is just a backslash.
std::size_t size_of_raw_literal(std::string_view text, bool is_rust) {
    if (is_rust) {
        const std::size_t hashes = text.starts_with("br") ? 2 : 1;
        if (text.size() <= hashes || text[hashes - 1] != 'r') return 0;
        const std::size_t quote = text.find_first_not_of('#', hashes);
        if (quote == std::string::npos || text[quote] != '"') return 0;
        return through(text, "\"" + std::string(quote - hashes, '#'), quote + 1);
    }
    if (text.starts_with('`')) return through(text, "`", 1);
    if (!text.starts_with(R"(""")")) return 0;
    return std::min(text.find_first_not_of('"', through(text, R"(""")", 3)), text.size());
}

std::size_t size_of_token(std::string_view text, bool is_rust) {
    if (const std::size_t size = size_of_raw_literal(text, is_rust)) return size;
    if (text[0] == '"') return size_of_quoted(text, !is_rust);
    const auto word_end = [&](std::size_t from) {
        return std::find_if_not(text.begin() + from, text.end(), is_in_word) - text.begin();
    };
    if (text[0] != '\'') return std::max<std::size_t>(1, word_end(0));
    const bool is_lifetime = word_end(1) > 1 && !text.substr(word_end(1)).starts_with('\'');
    return is_lifetime ? 1 : size_of_quoted(text, false);
}

}  // namespace

SourceFile::SourceFile(Dialect dialect, std::string path, std::string text)
    : path_(std::move(path)), text_(std::move(text)) {
    const bool is_rust = dialect == Dialect::Rust;
    int depth = 0;
    for (std::size_t at = 0; at < text_.size();) {
        const std::string_view rest = std::string_view(text_).substr(at);
        std::size_t size = std::isspace(static_cast<unsigned char>(rest[0])) != 0 ? 1 : size_of_comment(rest);
        if (size == 0) {
            size = size_of_token(rest, is_rust);
            depth -= rest[0] == '}' ? 1 : 0;
            tokens_.push_back({at, size, depth});
            depth += rest[0] == '{' ? 1 : 0;
        }
        at += size;
    }
}

SourceFile::SourceFile(Dialect dialect, const std::filesystem::path& path)
    : SourceFile(dialect, as_user_sees(path), read_text(path, 16 * kMegabyte)) {}

std::string_view SourceFile::operator[](int index) const {
    return index < 0 || index >= size() ? ""
                                        : std::string_view(text_).substr(tokens_[index].start, tokens_[index].size);
}

bool SourceFile::is_word(int index) const {
    return !(*this)[index].empty() && std::ranges::all_of((*this)[index], is_in_word);
}

int SourceFile::find(std::string_view token, int from) const {
    while (from < size() && (*this)[from] != token) ++from;
    return std::min(from, size());
}

bool SourceFile::has(const std::vector<std::string_view>& sequence) const {
    for (int start = find(sequence[0]); start < size(); start = find(sequence[0], start + 1)) {
        int index = start;
        if (std::ranges::all_of(sequence, [&](std::string_view token) { return (*this)[index++] == token; }))
            return true;
    }
    return false;
}

std::string SourceFile::run_together(int first, int end) const {
    std::string text;
    while (first < end) text += (*this)[first++];
    return text;
}

std::vector<std::string> SourceFile::words() const {
    std::vector<std::string> words;
    for (int index = 0; index < size(); ++index) {
        const std::string_view token = (*this)[index];
        for (const auto* start = token.begin();
             (start = std::find_if(start, token.end(), is_in_word)) != token.end();) {
            const auto* end = std::find_if_not(start, token.end(), is_in_word);
            words.emplace_back(std::exchange(start, end), end);
        }
    }
    return words;
}

void SourceFile::erase(int first, int end) {
    for (int index = first; index < std::min(end, size()); ++index) replace(index, "");
}

void SourceFile::rename(const std::string& name, const std::string& new_name) {
    for (int index = 0; index < size(); ++index) {
        std::string token = edits_.contains(index) ? edits_[index] : std::string((*this)[index]);
        if (token == name && ((*this)[index - 1] != "." || (*this)[index - 2] == ".")) replace(index, new_name);
        if (!token.starts_with('"')) continue;
        for (std::size_t at = token.size();
             at > 0 && (at = token.rfind(name, at - 1)) != std::string::npos && at > 0;) {
            const std::size_t opening = token.rfind("${", at);
            const bool is_code =
                token[at - 1] == '$' || (opening != std::string::npos && token.find('}', opening) > at);
            if (is_code && !is_in_word(token[at - 1]) && token[at - 1] != '.' && !is_in_word(token[at + name.size()]))
                replace(index, token.replace(at, name.size(), new_name));
        }
    }
}

// An erased token takes the blank after it along.
std::string SourceFile::edited_text() const {
    std::string text;
    std::size_t copied = 0;
    for (const auto& [index, replacement] : edits_) {
        text += text_.substr(copied, tokens_[index].start - copied) + replacement;
        copied = tokens_[index].start + tokens_[index].size;
        if (replacement.empty() && text_[copied] == ' ') ++copied;
    }
    return text + text_.substr(copied);
}

int SourceFile::line_of(int index) const {
    return 1 + static_cast<int>(std::ranges::count(std::string_view(text_).substr(0, tokens_[index].start), '\n'));
}

std::vector<std::filesystem::path> sources_under(const std::filesystem::path& root, const std::filesystem::path& main,
                                                 int deepest) {
    namespace fs = std::filesystem;
    constexpr std::array<std::string_view, 6> kNotSource{"bin", "obj", "build", "target", "out", "node_modules"};
    constexpr int kMostEntries = 20'000;  // a bot may sit in a home folder
    std::vector<fs::path> files;
    std::error_code ignored;
    fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, ignored);
    for (int seen = 0; entry != fs::recursive_directory_iterator() && seen < kMostEntries;
         entry.increment(ignored), ++seen) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || entry.depth() >= deepest || std::ranges::count(kNotSource, name) > 0)
            entry.disable_recursion_pending();
        if (!name.starts_with('.') && entry->path().extension() == main.extension() &&
            entry->is_regular_file(ignored) && entry->path() != main)
            files.push_back(entry->path());
    }
    std::ranges::sort(files, {}, [&](const fs::path& file) {
        const fs::path way = file.lexically_relative(main.parent_path());
        return std::pair(std::distance(way.begin(), way.end()), way);
    });
    return files;
}

}  // namespace petri
