#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace petri {

// Progress on stderr: on a terminal a bar that is redrawn, in a pipe a plain line every ten seconds.
class Progress {
public:
    Progress(std::int64_t done_before, std::optional<std::int64_t> total, std::string_view unit = "games")
        : done_before_(done_before), total_(total), unit_(unit) {}
    Progress(const Progress&) = delete;
    ~Progress();

    // Without a total, `share` may estimate how much of the work is done.
    void show(std::int64_t games, const std::string& remark, double share = 0);

private:
    using Clock = std::chrono::steady_clock;

    std::string time_left(std::int64_t games, double share) const;

    std::int64_t done_before_;
    std::optional<std::int64_t> total_;
    std::string unit_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_line_ = start_ + std::chrono::seconds(2);
    bool bar_is_shown_ = false;
};

}  // namespace petri
