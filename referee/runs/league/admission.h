#pragma once

// How a bot comes into a league.

#include <optional>
#include <string>

#include "referee/bots/versions/file_note.h"
#include "referee/runs/league/store.h"
#include "referee/runs/league/version.h"

namespace petri {

// A bot that has been built and seen to start, with all that a league would keep of it.
struct Applicant {
    Version version;
    std::string program;
    std::string code;  // left empty for a built-in
    std::vector<FileNote> notes;
    std::filesystem::path home;  // that their paths start from
};

// Throws Error if it does not start.
Applicant examine(const BotProgram& program, const std::optional<std::string>& name = {});

struct Admission {
    enum class Outcome : std::uint8_t { Added, Known, BroughtBack };

    Version version;
    Outcome outcome = Outcome::Added;
};

// Without a name of the user's choice, it gets one that is free.
Admission admit(LeagueStore& store, const Applicant& applicant, bool is_named_by_user);

void add_level(LeagueStore& store, int level);

}  // namespace petri
