#include "referee/view/reports/replay_folder.h"

#include <fmt/core.h>

#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/view/page.h"
#include "referee/view/reports/html.h"

namespace petri {

ReplayFolder::ReplayFolder(const std::string& report_path) : report_(report_path) {}

std::string ReplayFolder::add(const std::string& name, const std::function<Film()>& make_film) {
    const auto [entry, is_new] = addresses_.try_emplace(name);
    std::string& address = entry->second;
    if (!is_new || !is_replaceable(report_)) return address;
    Film film;
    try {
        film = make_film();
    } catch (const Error& error) {
        log_warning(error.what());
        return address;
    }
    address = fmt::format("{}-games/{}.html", report_.stem().string(), name);
    write_file(report_.parent_path() / address, page_of(film));
    return address;
}

std::string replay_link_html(const std::string& address, std::string_view text, std::optional<int> turn) {
    return address.empty() ? "" : link_html(address, text, turn ? fmt::format("turn={}", *turn) : "");
}

}  // namespace petri
