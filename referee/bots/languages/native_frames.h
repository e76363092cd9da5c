#pragma once

// A bot in C or C++ can only give addresses as it crashes. addr2line knows their files and lines.

#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

namespace petri {

// For any thread.
class NativeFrames {
public:
    explicit NativeFrames(std::filesystem::path program) : program_(std::move(program)) {}

    // The bot's stderr, with a line "    #0 FILE:LINE" for each of its frames after the addresses, if it ends in any.
    std::string placed(std::string_view stderr_text);

private:
    std::filesystem::path program_;
    std::mutex mutex_;
    std::map<std::string, std::string> known_;  // a bot tends to crash in the same way in every game
};

}  // namespace petri
