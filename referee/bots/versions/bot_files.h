#pragma once

// The files that a run's bots have been seen to use, and what they held. A bot has changed when a file that it read no
// longer holds the same, unless a bot of the run has written to it. The system's files do not count.

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "referee/bots/versions/file_note.h"
#include "referee/bots/versions/held_bot.h"

namespace petri {

// For any thread. Bots are numbered in the order of adding.
class BotFiles {
public:
    void add_bot(const HeldBot& bot);

    // Takes up the notes on a bot that began to play earlier.
    void recall(int bot, std::filesystem::file_time_type began, const std::vector<FileNote>& notes);

    // Returns false if the file is not what it was, so that the game cannot count.
    bool note_use(int bot, const std::filesystem::path& path, FileUse use);

    void note_game(int bot);

    // Returns how the bot has changed, in words, if it has.
    std::optional<std::string> change_in(int bot);

    // Rises when one of its files is seen to have been touched, or put back.
    int disturbances(int bot);

    // What has been learnt since the last call.
    std::vector<FileNote> take_notes();

private:
    struct Known {
        std::string digest;
        std::string stamp;  // while it stays the same, the file need not be read again
        FileUse use = FileUse::Read;
        bool is_only_recalled = false;  // no game has used it since the run was resumed
        bool is_opened_for_writing = false;
        int games_to_write_in = 0;  // for so many more, a change to it is taken for the bot's own

        void note_opening(FileUse how);
    };
    struct Bot {
        const HeldBot* held = nullptr;
        std::map<std::filesystem::path, Known> files;
        std::filesystem::file_time_type began = std::filesystem::file_time_type::clock::now();
        bool has_played = false;
        int disturbances = 0;
    };

    void note_written(int bot, const std::filesystem::path& real);
    bool note_first_use(int bot, const std::filesystem::path& file, FileUse use);
    static bool is_near(const Bot& bot, const std::filesystem::path& path);
    bool recheck(int bot, const std::filesystem::path& path, Known& known);
    bool is_newcomer(const Bot& bot, const std::filesystem::path& path) const;
    static bool takes_place_of_another(const Bot& bot, const std::filesystem::path& path);
    bool is_written(const std::filesystem::path& path) const;
    void add_note(int bot, const std::filesystem::path& path, const std::string& digest, FileUse use);

    std::mutex mutex_;
    std::vector<Bot> bots_;
    std::set<std::filesystem::path> written_;  // with links resolved
    std::vector<FileNote> notes_;
};

}  // namespace petri
