#include "referee/process/kept_stderr.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "referee/record/tagged_values.h"

namespace petri {

void KeptStderr::add(std::string_view bytes) {
    text_ += bytes;
    if (text_.size() <= kSearchedForTags + kEnd) return;
    const std::size_t excess = text_.size() - kSearchedForTags - kEnd;
    text_.erase(kSearchedForTags, excess);
    dropped_ += excess;
}

std::string KeptStderr::take() {
    std::string text = std::exchange(text_, {});
    if (text.size() <= kStart + kEnd) return text;
    std::size_t gap = kStart;
    std::size_t gap_end = text.size() - kEnd;
    std::string tags;
    const std::string_view searched = std::string_view(text).substr(0, dropped_ > 0 ? kSearchedForTags : text.size());
    for (std::size_t start = 0, end = 0; start < gap_end && (end = searched.find('\n', start) + 1) != 0; start = end) {
        const std::string_view line = searched.substr(start, end - start);
        if (end <= kStart || tags.size() + line.size() > kMostOfTags || !is_tag(line)) continue;
        tags += line;
        gap = std::min(gap, start);
        gap_end = std::max(gap_end, end);
    }
    const std::size_t left_out = std::exchange(dropped_, 0) + gap_end - gap - tags.size();
    if (left_out == 0) return text;
    return text.replace(gap, gap_end - gap, fmt::format("\n[{} bytes left out]\n{}", left_out, tags));
}

}  // namespace petri
