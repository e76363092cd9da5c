#include "referee/process/line_queue.h"

namespace petri {

bool LineQueue::take(std::vector<std::string>& lines, std::size_t wanted, std::size_t& size) {
    std::string_view rest = bytes_;
    bool fits = true;
    while (fits && lines.size() < wanted && !rest.empty()) {
        if (after_return_ && rest[0] == '\n') {
            rest.remove_prefix(1);
            size += lines.empty() ? 0 : 1;
        }
        after_return_ = false;
        const std::size_t end = rest.find_first_of("\r\n");
        fits = size + (end == std::string::npos ? rest.size() : end + 1) <= largest_answer_;
        if (!fits || end == std::string::npos) break;
        lines.emplace_back(rest.substr(0, end));
        size += end + 1;
        after_return_ = rest[end] == '\r';
        rest.remove_prefix(end + 1);
    }
    bytes_.erase(0, bytes_.size() - rest.size());
    return fits;
}

}  // namespace petri
