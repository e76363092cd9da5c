#include "referee/runs/journal.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <map>

#include "referee/support/columns.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

constexpr std::size_t kLargestJournal = 1024 * kMegabyte;

std::string Journal::read(const std::filesystem::path& path, const JournalFormat& format, const LineReader& reader) {
    std::string good = format.heading + "\n";
    if (!exists(path)) return good;
    std::map<std::string, std::string> unknown_under{{format.heading, ""}};  // each version's heading
    for (const int added : format.columns_added) {
        std::string heading = format.heading;
        std::string unknown;
        for (int column = 0; column < added; ++column) {
            heading.erase(heading.rfind('\t'));
            (unknown += '\t') += kUnknownColumn;
        }
        unknown_under[heading] = unknown;
    }
    std::string unknown_columns;
    const std::string text = read_text(path, kLargestJournal);
    std::string_view rest = text;
    for (long number = 1; !rest.empty(); ++number) {
        std::string line(take_line(rest));
        const bool is_heading = unknown_under.contains(line);
        if (is_heading) unknown_columns = unknown_under[line];
        if (is_heading || line.empty()) continue;
        line += unknown_columns;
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

Journal::Journal(const std::filesystem::path& path, const JournalFormat& format, const LineReader& reader)
    : path_(path) {
    const std::string good = read(path, format, reader);
    size_ = std::ssize(good);
    if (!exists(path) || read_bytes(path, kLargestJournal) != good) write_file(path, good);
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!file_.is_open()) throw errno_error("cannot write " + path_);
}

void Journal::append(const std::string& line) {
    // After a write has failed part-way, another would bury the torn line.
    if (failure_) throw Error(*failure_);
    try {
        require_intact();
        write_all(file_.get(), line + "\n", path_);
        size_ += std::ssize(line) + 1;
    } catch (const Error& error) {
        failure_ = error.what();
        throw;
    }
}

void Journal::require_intact() const {
    struct stat named{};
    struct stat opened{};
    const bool exists = stat(path_.c_str(), &named) == 0;
    fstat(file_.get(), &opened);
    if (exists && named.st_ino == opened.st_ino && named.st_dev == opened.st_dev && named.st_size == size_) return;
    throw Error(fmt::format("{} was {} by something else during the run", path_,
                            exists ? "replaced, cut or added to" : "moved or deleted"));
}

}  // namespace petri
