#include "referee/games/cellularena/analysis/analysis_cache.h"

#include <fmt/core.h>

#include <atomic>

#include "referee/bots/locations.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {

AnalysisCache::AnalysisCache(std::string_view folder)
    : folder_(cache_folder() / folder),
      programs_(fingerprint_of_file("/proc/self/exe") + fingerprint_of_file(built_in_bot())) {}

void AnalysisCache::answer(std::string_view question, const std::function<std::string()>& work_out,
                           const std::function<void(const JsonValue&)>& read) const {
    const std::string file = folder_ / (fingerprint_of(programs_ + std::string(question)) + ".json");
    try {
        read(JsonValue::parse(read_bytes(file, kMegabyte), file));
        return;
    } catch (const Error&) {
        log_detail("no analysis is kept in " + file);
    }
    const std::string text = work_out();
    read(JsonValue::parse(text, file));
    try {
        write_file(file, text);
    } catch (const Error& error) {
        static std::atomic_flag has_warned;
        if (!has_warned.test_and_set()) log_warning(fmt::format("the analysis is not kept: {}", error.what()));
    }
}

}  // namespace petri
