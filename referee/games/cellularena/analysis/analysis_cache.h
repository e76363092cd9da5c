#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "referee/support/json_reader.h"

namespace petri {

// The analyst's work, kept in a folder of the user's cache by the question and by the programs that answered it.
// Any number of threads and processes may ask at once.
class AnalysisCache {
public:
    explicit AnalysisCache(std::string_view folder);

    // Gives `read` the answer, in JSON. If none is kept, or `read` throws Error at it, `work_out` makes one.
    void answer(std::string_view question, const std::function<std::string()>& work_out,
                const std::function<void(const JsonValue&)>& read) const;

private:
    std::filesystem::path folder_;
    std::string programs_;
};

}  // namespace petri
