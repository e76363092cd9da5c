#include "referee/bots/languages/cpp/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "referee/support/text.h"
#include "referee/support/unicode.h"

namespace petri::cpp {
namespace {

constexpr std::size_t kFullLine = 2000;  // few lines, since an editor may make each line end two characters

bool is_one_of(char c, std::string_view some) { return some.find(c) != std::string::npos; }

// Whether the two would join: into one word, literal or number, or into a longer operator.
bool need_blank(std::string_view before, std::string_view after) {
    const auto is_wordlike = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 || is_one_of(c, "_$\"'.");
    };
    const char a = before.back();
    const char b = after.front();
    const auto are = [=](std::string_view first, std::string_view second) {
        return is_one_of(a, first) && is_one_of(b, second);
    };
    const bool ends_in_exponent = is_one_of(before[0], "0123456789") && is_one_of(a, "eEpP");
    return (is_wordlike(a) && is_wordlike(b)) || ends_in_exponent || are("-+*/%^&|<>=!", "=") ||
           are("-+&|<>:#", "-+&|<>:#") || are("/", "/*") || are("*", "/") || are("<%", "%:>") || are("=.>", ">*");
}

// A macro can see the blanks in its arguments, by making a string of them, and the line on which it is used.
struct Macros {
    std::set<std::string_view> names;
    bool see_blanks = false;
    bool see_lines = false;

    explicit Macros(const Code& code) {
        for (const CodeLine& line : code) {
            const Directive directive = line.directive();
            if (directive.name != "define") continue;
            names.insert(directive.macro());
            see_blanks = see_blanks || mentions(with_replaced(directive.argument, "##", " "), "#");
            see_lines = see_lines || mentions(directive.argument, "__LINE__");
        }
    }

    bool are_used_in(std::string_view code) const {
        while (!code.empty()) {
            if (names.contains(take_token(code))) return true;
        }
        return false;
    }
};

// A #line in a branch that is not taken has no effect, so each branch's end needs another.
bool ends_branch(const CodeLine& line) {
    const std::string_view name = line.directive().name;
    return name.starts_with("el") || name == "endif";
}

// Notes where each line of code lands in a text that grows.
class OriginsWriter {
public:
    void note(const CodeLine& line, std::string_view text_before) {
        line_ += static_cast<int>(std::ranges::count(text_before.substr(counted_), '\n'));
        counted_ = text_before.size();
        const int column = static_cast<int>(text_before.size() - (text_before.rfind('\n') + 1));
        const bool follows_on = column == 0 && line.file == file_ && line.first - line_ == shift_;
        if (!line.file.empty() && !follows_on) {
            origins_.add(line_, as_user_sees(line.file), line.first, column);
            file_ = line.file;
            shift_ = line.first - line_;
        }
        if (ends_branch(line)) file_.clear();
    }

    const Origins& origins() const { return origins_; }

private:
    Origins origins_;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::string file_;
    int shift_ = 0;
};

class Squeezer {
public:
    explicit Squeezer(const Code& code) : macros_(code) {}

    void add(const CodeLine& line) {
        std::string_view code = line.code;
        if (code.empty()) return;
        if (code.starts_with('#')) {
            end_line();
            places_.note(line, text_);
            text_ += code;
            end_line();
            return;
        }
        if (text_.size() - line_start_ >= kFullLine || (macros_.see_lines && macros_.are_used_in(code))) end_line();
        places_.note(line, text_);
        for (bool follows_blank = true; !code.empty();) {
            const std::string_view token = take_token(code);
            const bool is_blank = token == " " || token == "\t";
            if (!is_blank) add_token(token, follows_blank);
            follows_blank = is_blank;
        }
    }

    OneFile finish() {
        end_line();
        return {text_, places_.origins()};
    }

private:
    void end_line() {
        if (text_.size() > line_start_) text_ += '\n';
        line_start_ = text_.size();
    }

    void add_token(std::string_view token, bool follows_blank) {
        if (follows_blank && text_.size() > line_start_ && (open_in_macro_ > 0 || need_blank(last_, token)))
            text_ += ' ';
        if (token == "(" && (open_in_macro_ > 0 || (macros_.see_blanks && macros_.names.contains(last_))))
            ++open_in_macro_;
        if (token == ")" && open_in_macro_ > 0) --open_in_macro_;
        text_ += token;
        last_ = token;
    }

    Macros macros_;
    OriginsWriter places_;
    std::string text_;
    std::size_t line_start_ = 0;
    std::string_view last_;
    int open_in_macro_ = 0;  // brackets
};

OneFile line_by_line(const Code& code, bool keeps_comments) {
    std::string text;
    OriginsWriter places;
    for (const CodeLine& line : code) {
        if (!keeps_comments && line.code.empty()) continue;
        places.note(line, text);
        text += (keeps_comments ? line.text : line.code) + '\n';
    }
    while (text.ends_with("\n\n")) text.pop_back();
    return {text, places.origins()};
}

OneFile squeezed_file(const Code& code) {
    Squeezer squeezer(code);
    for (const CodeLine& line : code) squeezer.add(line);
    return squeezer.finish();
}

}  // namespace

std::size_t characters_in(std::string_view text) { return to_utf16(text).size(); }

std::string as_written(const Code& code) { return line_by_line(code, true).text; }

std::string squeezed(const Code& code) { return squeezed_file(code).text; }

OneFile fitted(const Code& code) {
    for (const bool keeps_comments : {true, false}) {
        if (OneFile file = line_by_line(code, keeps_comments); characters_in(file.text) <= kCharacterLimit) return file;
    }
    return squeezed_file(code);
}

std::string line_mark(const std::string& file, int line) {
    const std::string escaped = with_replaced(with_replaced(file, "\\", "\\\\"), "\"", "\\\"");
    return fmt::format("#line {} \"{}\"\n", line, with_replaced(escaped, "\n", "\\n"));
}

std::string with_origins(const Code& code) {
    std::string text;
    const CodeLine* before = nullptr;
    for (const CodeLine& line : code) {
        const bool follows_on =
            before != nullptr && before->file == line.file && before->last + 1 == line.first && !ends_branch(*before);
        if (!follows_on && !line.file.empty()) text += line_mark(line.file, line.first);
        if (line.file.empty() && !line.code.empty() && !line.code.starts_with('#')) text += line_mark("<petri>", 1);
        text += line.text + '\n';
        before = &line;
    }
    return text;
}

}  // namespace petri::cpp
