#include "referee/bots/shell_words.h"

#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {

std::vector<std::string> split_words(std::string_view line) {
    std::vector<std::string> words;
    bool in_word = false;
    char open_quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (open_quote == 0 && (c == ' ' || c == '\t' || c == '\n' || c == '\r')) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        const bool escapes = c == '\\' && i + 1 < line.size() && open_quote != '\'' &&
                             (open_quote == 0 || std::string_view("\"\\$`").find(line[i + 1]) != std::string::npos);
        if (escapes) {
            words.back() += line[++i];
        } else if (open_quote == 0 && (c == '\'' || c == '"')) {
            open_quote = c;
        } else if (c == open_quote) {
            open_quote = 0;
        } else {
            words.back() += c;
        }
    }
    if (open_quote != 0) throw Error("a quote is not closed in " + quote(line));
    return words;
}

std::string joined_words(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
    return line;
}

}  // namespace petri
