#pragma once

#include <string>
#include <string_view>

#include "referee/process/file_watch.h"

namespace petri {

// What a run has learnt of one file of one bot: a line of tournament-files.tsv or tuning-files.tsv.
struct FileNote {
    int bot = 0;
    std::string path;    // from the bot's home, if the two are near each other, so that a project can be moved
    std::string digest;  // of its content; empty for a file that the bot writes, or did not find
    FileUse use = FileUse::Read;

    bool is_part_of_bot() const { return !digest.empty(); }
};

constexpr std::string_view kFileNoteHeading = "bot\tpath\tsha1\tuse";

std::string file_note_line(const FileNote& note);

// Throws Error.
FileNote parse_file_note(std::string_view line, int bots);

}  // namespace petri
