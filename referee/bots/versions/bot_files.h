#pragma once

// Holds a run's bots to the rule in version.h, by what the file watch reports.

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "referee/bots/versions/version.h"
#include "referee/process/file_watch.h"

namespace petri {

// For any thread. Bots are numbered in the order of adding.
class BotFiles {
public:
    // The files that one game has opened for writing, with links resolved.
    using Writes = std::set<std::filesystem::path>;

    void add_bot(const Version& version);

    // Takes up the notes of a bot that began to play earlier, perhaps in another place.
    void recall(int bot, const Version& noted);

    // A command's own file is in its fingerprint, so this one is watched but not noted.
    void pin(int bot, const std::filesystem::path& path, const std::string& digest);

    // Returns false if the file is not what it was, so that the game cannot count.
    bool note_use(int bot, const std::filesystem::path& path, FileUse use, Writes& writes);
    void end_game(const std::vector<int>& bots, const Writes& writes);

    // Returns how the bot has changed, in words, if it has.
    std::optional<std::string> change_in(int bot);

    // Rises when one of its files is seen to have been touched, or put back.
    int disturbances(int bot);

    FileNotes notes_of(int bot);

    // What has been learnt since the last call, by bot. Until `is_last`, a file that a bot keeps writing is given as
    // unsettled, since kill -9 may come just after its next write.
    std::map<int, FileNotes> take_news(bool is_last);

private:
    struct File {
        FileNote note;
        std::string stamp;           // while it stays the same, the file need not be read again
        std::filesystem::path real;  // once it is needed
        bool is_news = false;
        bool is_pinned = false;
        bool is_only_recalled = false;  // no game has used it since the run was resumed
        bool is_only_read = false;      // though a whole game had it open for changing
        bool is_following = false;      // it was as noted when the writing began
        bool was_just_written = false;
    };
    struct Bot {
        std::filesystem::path home;
        std::filesystem::path folder;
        std::filesystem::file_time_type began;
        std::map<std::filesystem::path, File> files;
        bool has_played = false;
        int disturbances = 0;
    };

    bool note_reading(Bot& bot, const std::filesystem::path& path, FileUse use);
    bool is_newcomer(const Bot& bot, const std::filesystem::path& path);
    void begin_writing(const std::filesystem::path& real);
    static void note_writes(const std::filesystem::path& path, File& file);
    static bool is_as_noted(Bot& bot, const std::filesystem::path& path, File& file);
    void for_each_at(const std::filesystem::path& real, const auto& visit);

    std::mutex mutex_;
    std::vector<Bot> bots_;
    std::map<std::filesystem::path, int> writers_;  // the games in progress, for each file
};

}  // namespace petri
