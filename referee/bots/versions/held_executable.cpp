#include "referee/bots/versions/held_executable.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <fstream>

#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/temporary_folder.h"

namespace petri {
namespace {

constexpr std::string_view kHeldPrefix = ".petri-held-";

}  // namespace

bool HeldExecutable::can_hold(const std::filesystem::path& file) {
    const std::filesystem::path real = canonical(file);
    std::array<char, 4> magic{};
    std::ifstream(real).read(magic.data(), magic.size());
    return std::string_view(magic.data(), magic.size()) == "\177ELF" && !belongs_to_system(real) &&
           access(real.parent_path().c_str(), W_OK) == 0;
}

HeldExecutable::HeldExecutable(const std::filesystem::path& file, std::string_view content) {
    const std::filesystem::path real = canonical(file);
    remove_abandoned(real.parent_path(), kHeldPrefix);
    const std::string ending = "-" + real.filename().string();
    while (!lock_.is_open()) {
        std::string path = (real.parent_path() / kHeldPrefix).string() + "XXXXXX" + ending;
        const Descriptor draft(mkostemps(path.data(), static_cast<int>(ending.size()), O_CLOEXEC));
        if (!draft.is_open()) throw errno_error("cannot keep a copy of " + file.string());
        copy_ = path;
        lock_ = lock_as_in_use(copy_);
        fchmod(draft.get(), S_IRWXU);
        try {
            write_all(draft.get(), content, "a copy of " + file.string());
        } catch (const Error&) {
            unlink(copy_.c_str());
            throw;
        }
    }
    mark_ = copy_.filename().string().substr(0, kHeldPrefix.size() + 6);
}

HeldExecutable::~HeldExecutable() { unlink(copy_.c_str()); }

std::string HeldExecutable::path_to_run() const {
    return access(copy_.c_str(), X_OK) == 0 ? copy_.string() : fmt::format("/proc/{}/fd/{}", getpid(), lock_.get());
}

bool HeldExecutable::is_copy(const std::filesystem::path& path) const { return path.filename() == copy_.filename(); }

bool HeldExecutable::is_named_after_copy(const std::filesystem::path& path) const {
    return !is_copy(path) && path.native().find(mark_) != std::string::npos;
}

}  // namespace petri
