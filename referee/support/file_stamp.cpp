#include "referee/support/file_stamp.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <chrono>

namespace petri {

std::string stamp_of(const std::filesystem::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return "";
    return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::filesystem::file_time_type last_change_of(const std::filesystem::path& file) {
    using std::chrono::nanoseconds, std::chrono::seconds;
    struct stat status{};
    if (stat(file.c_str(), &status) != 0) return std::filesystem::file_time_type::min();
    return std::chrono::file_clock::from_sys(
        std::chrono::sys_time(seconds(status.st_ctim.tv_sec) + nanoseconds(status.st_ctim.tv_nsec)));
}

}  // namespace petri
