#include "referee/bots/languages/data_files.h"

#include <fmt/core.h>

#include "referee/bots/languages/languages.h"
#include "referee/bots/languages/one_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

bool looks_beside_itself(std::string_view code) {
    return code.find("__file__") != std::string::npos || code.find("__dirname") != std::string::npos;
}

void warn_of_data_beside(const std::filesystem::path& source) {
    const std::string code = read_text(source, 16 * kMegabyte);
    if (!looks_beside_itself(code)) return;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(absolute(source).parent_path(), unreadable)) {
        const std::string name = entry.path().filename();
        const bool is_data =
            entry.path().has_extension() && entry.is_regular_file(unreadable) && language_of(name) == nullptr;
        const bool is_named = code.find(name + '"') != std::string::npos || code.find(name + '\'') != std::string::npos;
        if (is_data && is_named) {
            log_warning(
                fmt::format("{} plays as one file, as on CodinGame, so it will not find {} beside it. To play it "
                            "where it is, name its interpreter too",
                            as_user_sees(source), quote(name)));
        }
    }
}

}  // namespace petri
