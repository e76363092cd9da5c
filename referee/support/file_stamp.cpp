#include "referee/support/file_stamp.h"

#include <fmt/core.h>
#include <sys/stat.h>

namespace petri {

std::string stamp_of(const std::filesystem::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return "";
    return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace petri
