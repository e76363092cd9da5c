#include "referee/support/temporary_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>

#include "referee/support/error.h"

namespace petri {
namespace {

constexpr std::string_view kTemporaryPrefix = "petri-temporary-";

Descriptor open_for_locking(const std::filesystem::path& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
}

}  // namespace

void remove_abandoned(const std::filesystem::path& folder, std::string_view prefix) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().native().starts_with(prefix)) continue;
        const Descriptor file = open_for_locking(entry.path());
        struct stat status{};
        if (fstat(file.get(), &status) == 0 && status.st_uid == geteuid() &&
            flock(file.get(), LOCK_EX | LOCK_NB) == 0) {
            std::filesystem::remove_all(entry.path(), ignored);
        }
    }
}

Descriptor lock_as_in_use(const std::filesystem::path& path) {
    Descriptor file = open_for_locking(path);
    if (!file.is_open() && errno != ENOENT) throw errno_error("cannot open " + path.string());
    flock(file.get(), LOCK_SH);
    if (!std::filesystem::exists(path)) file.close();
    return file;
}

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent) {
    std::error_code ignored;  // mkdtemp reports whatever matters
    std::filesystem::create_directories(parent, ignored);
    remove_abandoned(parent, kTemporaryPrefix);
    while (!lock_.is_open()) {
        path_ = (parent / kTemporaryPrefix).string() + "XXXXXX";
        if (mkdtemp(path_.data()) == nullptr) throw errno_error("cannot write in " + parent.string());
        lock_ = lock_as_in_use(path_);
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace petri
