#include "referee/tournament/journal.h"

#include <fcntl.h>
#include <fmt/core.h>

#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

constexpr std::size_t kLargestJournal = 1024 * kMegabyte;

std::string Journal::read(const std::filesystem::path& path, const std::string& heading, const LineReader& reader) {
    std::string good = heading + "\n";
    if (!exists(path)) return good;
    const std::string text = read_text(path, kLargestJournal);
    std::string_view rest = text;
    for (long number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        if (line.empty() || line == heading) continue;
        try {
            reader(line);
            (good += line) += '\n';
        } catch (const Error& error) {
            const std::string_view cause =
                number == 1 ? "this is not the heading that Petri wrote; has a spreadsheet saved the file?"
                            : error.what();
            if (!trimmed(rest).empty()) throw error_at(path.string(), number, 0, cause);
            log_warning(fmt::format("{}: line {} was cut short, and is dropped", path.string(), number));
        }
    }
    return good;
}

Journal::Journal(const std::filesystem::path& path, const std::string& heading, const LineReader& reader)
    : path_(path) {
    const std::string good = read(path, heading, reader);
    if (!exists(path) || read_bytes(path, kLargestJournal) != good) write_file(path, good);
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!file_.is_open()) throw errno_error("cannot write " + path_);
}

void Journal::append(const std::string& line) {
    // After a write has failed part-way, another would bury the torn line.
    if (failure_) throw Error(*failure_);
    try {
        write_all(file_.get(), line + "\n", path_);
    } catch (const Error& error) {
        failure_ = error.what();
        throw;
    }
}

}  // namespace petri
