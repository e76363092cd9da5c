#include "referee/support/output.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>
#include <filesystem>

#include "referee/support/descriptor.h"
#include "referee/support/error.h"

namespace petri {
namespace {

// A file beside `path` that is removed unless it takes that name, and with it the old file's permissions.
class Draft {
public:
    explicit Draft(const std::string& path) : path_(path) {
        std::error_code ignored;  // open reports whatever matters
        if (std::filesystem::is_symlink(path, ignored)) path_ = std::filesystem::weakly_canonical(path, ignored);
        struct stat old{};
        const bool replaces = stat(path.c_str(), &old) == 0;
        if (replaces && access(path.c_str(), W_OK) != 0) throw errno_error("cannot write " + path);
        const auto folder = std::filesystem::path(path_).parent_path();
        std::filesystem::create_directories(folder, ignored);
        name_ = folder / fmt::format(".petri-{}.tmp", gettid());
        file_ = Descriptor(open(name_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
        if (!file_.is_open()) throw errno_error("cannot write " + path);
        if (replaces) fchmod(file_.get(), old.st_mode & ACCESSPERMS);
    }
    Draft(const Draft&) = delete;
    ~Draft() { unlink(name_.c_str()); }

    void add(std::string_view content) { write_all(file_.get(), content, path_); }

    void publish() {
        if (rename(name_.c_str(), path_.c_str()) != 0) throw errno_error("cannot write " + path_);
    }

private:
    std::string path_;
    std::string name_;
    Descriptor file_;
};

}  // namespace

bool is_replaceable(const std::string& path) {
    std::error_code ignored;
    return !path.empty() && path != "-" && !std::filesystem::is_other(path, ignored);
}

void write_file(const std::string& path, std::string_view content) {
    write_in_pieces(path, [&](const WritePiece& write) { write(content); });
}

void write_in_pieces(const std::string& path, const std::function<void(const WritePiece&)>& produce) {
    if (path == "-") {
        produce(print);
    } else if (!is_replaceable(path)) {
        const Descriptor stream(open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (!stream.is_open()) throw errno_error("cannot write " + path);
        produce([&](std::string_view piece) { write_all(stream.get(), piece, path); });
    } else {
        Draft draft(path);
        produce([&](std::string_view piece) { draft.add(piece); });
        draft.publish();
    }
}

void require_writable(const std::string& path) {
    if (!is_replaceable(path)) return;
    const Draft trial(path);
    if (std::filesystem::is_directory(path)) throw Error("cannot write " + path + ": it is a folder");
}

void write_all(int descriptor, std::string_view content, const std::string& name) {
    while (!content.empty()) {
        const ssize_t count = write(descriptor, content.data(), content.size());
        if (count < 0 && errno != EINTR) throw errno_error("cannot write " + name);
        if (count > 0) content.remove_prefix(count);
    }
}

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "to stdout"); }

void do_both(const std::function<void()>& first, const std::function<void()>& second) {
    try {
        first();
    } catch (...) {
        second();
        throw;
    }
    second();
}

}  // namespace petri
