#include "bot/runner/analysis_mode.h"

#include <stdexcept>

#include "bot/runner/opinion_json.h"
#include "bot/runner/query_text.h"

namespace petri::engine {
namespace {

// Up to `go`, or the end of the input. Returns false if there is no query.
bool read_query(std::istream& in, std::vector<std::string>& lines) {
    lines.clear();
    for (std::string line; std::getline(in >> std::ws, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line == "go") return true;
        lines.push_back(line);
    }
    return !lines.empty();
}

std::string answer_to(Analyst& analyst, const std::vector<std::string>& lines) {
    try {
        const Query query = parse_query(lines);
        return opinion_json(analyst.analyse(query), query.input);
    } catch (const std::runtime_error& error) {
        return error_json(error.what());
    }
}

}  // namespace

void answer_queries(Analyst& analyst, std::istream& in, std::ostream& out) {
    for (std::vector<std::string> lines; read_query(in, lines);) out << answer_to(analyst, lines) << '\n' << std::flush;
}

}  // namespace petri::engine
