#include "referee/support/text_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>

#include "referee/support/descriptor.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/unicode.h"

namespace petri {
namespace {

void unify_line_ends(std::string& text) {
    if (text.find('\r') == std::string::npos) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

}  // namespace

std::string read_bytes(const std::string& path, std::size_t limit) {
    const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) throw errno_error("cannot read " + path);
    const auto require_room = [&](std::size_t size) {
        if (size > limit) throw error_at(path, 0, 0, fmt::format("larger than the limit of {} MB", limit / kMegabyte));
    };
    struct stat status{};  // a pipe tells no size, and is refused as it is read
    fstat(file.get(), &status);
    require_room(status.st_size);
    std::string bytes;
    bytes.reserve(status.st_size);
    std::array<char, 64 * kKilobyte> block;
    while (const ssize_t count = read(file.get(), block.data(), block.size())) {
        throw_if_interrupted();
        if (count < 0) throw errno_error("cannot read " + path);
        require_room(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::string read_text(const std::string& path, std::size_t limit) {
    std::string text = decoded(read_bytes(path, limit));
    unify_line_ends(text);
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(take_line(text));
    return lines;
}

}  // namespace petri
