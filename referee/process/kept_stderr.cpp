#include "referee/process/kept_stderr.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "referee/record/tagged_values.h"
#include "referee/support/text.h"

namespace petri {

void KeptStderr::add(std::string_view bytes) {
    const std::size_t early = std::min(bytes.size(), kStart - start_.size());
    start_ += bytes.substr(0, early);
    end_ += bytes.substr(early);
    if (end_.size() > kEnd) end_.erase(0, end_.size() - kEnd);

    while (!bytes.empty()) {
        const std::string_view part = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
        bytes.remove_prefix(part.size());
        size_ += part.size();
        if (line_.text.size() <= kMostRescued) line_.text += part;
        if (part.ends_with('\n')) end_line();
    }
}

void KeptStderr::end_line() {
    const std::string_view words = trimmed(line_.text);
    const bool is_mark = words.starts_with("@mark");
    const bool is_read = is_mark || words.starts_with("@value") || words.starts_with("@best") ||
                         (words.starts_with('[') && is_tag(words));
    std::size_t& room = is_mark ? room_for_marks_ : room_for_others_;
    if (is_read && size_ > kStart && line_.text.size() <= room) {
        room -= line_.text.size();
        rescued_.push_back(line_);
    }
    line_.start = size_;
    line_.text.clear();
}

std::string KeptStderr::take() {
    const KeptStderr all = std::exchange(*this, {});
    if (all.size_ <= kStart + kEnd) return all.start_ + all.end_;
    const std::size_t start_of_end = all.size_ - kEnd;
    // The gap widens to take in a line that it would cut in two.
    std::size_t gap = kStart;
    std::size_t gap_end = start_of_end;
    std::string lines;
    for (const auto& [start, text] : all.rescued_) {
        if (start >= start_of_end) break;
        lines += text;
        gap = std::min(gap, start);
        gap_end = std::max(gap_end, start + text.size());
    }
    const std::size_t left_out = gap_end - gap - lines.size();
    return all.start_.substr(0, gap) + (left_out == 0 ? "" : fmt::format("\n[{} bytes left out]\n", left_out)) + lines +
           all.end_.substr(gap_end - start_of_end);
}

}  // namespace petri
