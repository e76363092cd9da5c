// petri-serve, which `petri serve` turns into once it has checked its arguments. It is a program apart because
// cpp-httplib starts OpenSSL as it loads, which would double the time that every other command takes to start.

#include <fmt/format.h>

#include <filesystem>

#include "referee/runs/store/store.h"
#include "referee/server/routes.h"
#include "referee/support/diagnostics.h"
#include "referee/support/exit_status.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/support/reporting_failures.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// PORT, quiet or normal, the folder for games played by hand, and any paths.
void serve_site(const std::vector<std::string>& arguments) {
    const std::optional<std::int64_t> port = arguments.size() < 3 ? std::nullopt : parse_integer(arguments[0]);
    if (!port) throw Error("this program is a part of petri: run petri serve");
    if (arguments[1] == "quiet") set_verbosity(Verbosity::Quiet);
    const std::vector<std::string> paths(arguments.begin() + 3, arguments.end());

    Routes routes =
        paths.empty() ? Routes({".", std::string(kDefaultLeagueFolder)}, std::filesystem::current_path(), arguments[2])
                      : Routes(paths, fmt::to_string(fmt::join(paths, ", ")), arguments[2]);
    LocalServer server(static_cast<int>(*port), [&](const WebRequest& request) { return routes.answer(request); });
    print(server.address() + "\n");
    log_info("Open that address in a browser. Ctrl-C stops the server.");
    server.run();
}

}  // namespace
}  // namespace petri

int main(int argc, char** argv) {
    using namespace petri;
    return reporting_failures([&] {
        catch_interrupts();
        serve_site({argv + 1, argv + argc});
        return kExitDone;
    });
}
