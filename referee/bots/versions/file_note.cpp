#include "referee/bots/versions/file_note.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "referee/support/columns.h"

namespace petri {
namespace {

constexpr std::array<std::string_view, 3> kFileUseNames{"read", "run", "written"};

// A path is any bytes, and a column is plain text.
std::string percent_encoded(std::string_view path) {
    std::string text;
    for (const unsigned char byte : path) {
        text += byte < ' ' || byte > '~' || byte == '%' ? fmt::format("%{:02X}", byte)
                                                        : std::string(1, static_cast<char>(byte));
    }
    return text;
}

std::string percent_decoded(std::string_view text) {
    std::string path;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%' && i + 2 < text.size()) {
            std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16);
            i += 2;
        }
        path += static_cast<char>(byte);
    }
    return path;
}

template <typename Note, typename Visitor>
void visit_note(Note& note, Visitor& visit, int bots) {
    visit.number("bot", note.bot, 0, bots - 1);
    visit.text("path", note.path);
    visit.text("sha1", note.digest);
    visit.word("use", note.use, kFileUseNames);
}

}  // namespace

std::string file_note_line(const FileNote& note) {
    FileNote encoded = note;
    encoded.path = percent_encoded(note.path);
    ColumnWriter writer;
    visit_note(encoded, writer, 0);
    return writer.line;
}

FileNote parse_file_note(std::string_view line, int bots) {
    FileNote note;
    ColumnReader reader{line};
    visit_note(note, reader, bots);
    reader.finish();
    note.path = percent_decoded(note.path);
    return note;
}

}  // namespace petri
