#include "referee/bots/languages/data_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "referee/bots/languages/languages.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// A file that is no source, or a folder that holds one.
bool is_data(const std::filesystem::path& path) {
    std::error_code unreadable;
    const auto is_data_file = [&](const std::filesystem::path& file) {
        return is_regular_file(file, unreadable) && language_of(file) == nullptr && file.has_extension() &&
               file.extension() != ".md" && file.extension() != ".log";
    };
    return is_data_file(path) ||
           std::ranges::any_of(std::filesystem::directory_iterator(path, unreadable), is_data_file);
}

}  // namespace

bool looks_beside_itself(std::string_view code) {
    constexpr std::array kWays{"__file__",      "sys.path[0]",     "sys.argv[0]",    "__dirname",   "__filename",
                               "import.meta",   "process.argv[1]", "/proc/self/exe", "current_exe", "os.Executable",
                               "BaseDirectory", "getResource",     "getCodeSource"};
    return std::ranges::any_of(kWays, [&](const char* way) { return code.find(way) != std::string::npos; });
}

std::vector<std::string> quoted_texts_in(const std::string& code) {
    std::vector<std::string> texts;
    for (std::size_t start = 0; (start = code.find_first_of("\"'`}", start)) != std::string::npos;) {
        ++start;
        const std::string text = code.substr(start, std::min(code.find_first_of("\"'`{\n", start) - start, 200UL));
        if (text.find_first_not_of("./") != std::string::npos) texts.push_back(text);
    }
    return texts;
}

// A text may name the data as a path, or as an ending for the source's own name.
void refuse_data_beside(const std::filesystem::path& source) {
    const std::string code = read_text(source, 16 * kMegabyte);
    if (!looks_beside_itself(code)) return;
    const std::string folder = absolute(source).parent_path().string() + "/";
    const std::string stem = source.stem();
    for (const std::string& text : quoted_texts_in(code)) {
        for (const std::string& name : {text, stem + text, stem + "." + text, source.filename().string() + text}) {
            const std::filesystem::path path = std::filesystem::path(folder + name).lexically_normal();
            if (!is_data(path)) continue;
            throw Error(
                fmt::format("{} plays as one file, as on CodinGame, so it would not find {} beside it. Put that in the "
                            "code, or give the command that runs it where it is, as in 'python3 bot.py'",
                            as_user_sees(source), quote(as_user_sees(path))));
        }
    }
}

}  // namespace petri
