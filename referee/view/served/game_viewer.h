#pragma once

// Another game's own viewer, beside the page of its turns. The viewer is a stranger's code, so it runs in a sandbox, at
// addresses that hold nothing but the game's own files. The page hands it the frames.

#include <optional>
#include <string>

#include "referee/games/transcript/transcript.h"

namespace petri {

std::string served_transcript_page(const Transcript& transcript);

struct ViewerFile {
    std::string content;
    std::string type;
};

// For "BUILD/NAME". Throws Error if a viewer in TypeScript cannot be built.
std::optional<ViewerFile> viewer_file(const std::string& address);

}  // namespace petri
