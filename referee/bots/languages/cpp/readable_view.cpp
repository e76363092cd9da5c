#include "referee/bots/languages/cpp/readable_view.h"

#include "referee/bots/languages/cpp/lexer.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> mended_text(const fs::path& file) {
    const std::string bytes = read_bytes(file, kLargestSource);
    bool differs = bytes.find('\0') != std::string::npos;  // as any UTF-16 source has
    std::string text;
    for (const CodeLine& line : lines_in(read_text(file, kLargestSource))) {
        const bool has_backslash = line.directive().name == "include" && line.code.find('\\') != std::string::npos;
        text += (has_backslash ? with_replaced(line.code, "\\", "/") : line.text) + '\n';
        differs = differs || has_backslash;
    }
    return differs ? std::optional(text) : std::nullopt;
}

// Makes `copy` a folder of links to what `real` holds, unless it is one already.
void open_up(const fs::path& real, const fs::path& copy) {
    if (fs::is_symlink(copy)) fs::remove(copy);
    if (!fs::create_directory(copy)) return;
    for (const auto& entry : fs::directory_iterator(real, fs::directory_options::skip_permission_denied))
        fs::create_symlink(entry.path(), copy / entry.path().filename());
}

}  // namespace

std::string ReadableView::path_of(const fs::path& real) const {
    return changes() == 0 ? real.native() : root_.native() + real.native();
}

std::string ReadableView::without_root(const std::string& text) const {
    return with_replaced(text, root_.native(), "");
}

void ReadableView::mend(const fs::path& real) {
    const std::scoped_lock lock(mutex_);
    if (!checked_.insert(real).second) return;
    const auto text = mended_text(real);
    if (!text) return;
    fs::path folder;
    for (const fs::path& step : real.parent_path()) {
        folder /= step;
        open_up(folder, folder == "/" ? root_ : root_ / folder.relative_path());
    }
    fs::remove(root_ / real.relative_path());
    write_file(root_ / real.relative_path(), *text);
    ++changes_;
}

int ReadableView::changes() const {
    const std::scoped_lock lock(mutex_);
    return changes_;
}

}  // namespace petri::cpp
