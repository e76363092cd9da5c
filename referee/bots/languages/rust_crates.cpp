#include "referee/bots/languages/rust_crates.h"

#include <fmt/format.h>

#include <array>

#include "referee/bots/languages/source_bot.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {

Completed rebuild_rust(const Language& rust, const std::filesystem::path& folder, const std::string& path,
                       Completed failure) {
    constexpr std::array<std::array<std::string_view, 2>, 6> kSiteCrates{
        {{"chrono", "0.4"}, {"itertools", "*"}, {"libc", "0.2"}, {"rand", "0.9"}, {"regex", "1"}, {"time", "0.3"}}};
    const auto says = [&failure](const std::string& words) { return failure.output.find(words) != std::string::npos; };
    const bool is_too_old =
        says("edition 2024 is unstable") || says("crate requires edition 2024") || says("`--edition` must be one of");
    const std::string edition = is_too_old ? "2021" : "2024";
    if (is_too_old) failure = run_tool(rust, with_replaced(rust.build, "2024", edition), {}, path, folder);

    std::string dependencies;
    std::vector<std::string> wanted;
    for (const auto& [crate, version] : kSiteCrates) {
        if (!says(fmt::format("crate `{}`", crate)) && !says(fmt::format("import `{}`", crate)) &&
            !says(fmt::format("module `{}`", crate)) && !says(fmt::format("crate for `{}`", crate)))
            continue;
        dependencies += fmt::format("{} = \"{}\"\n", crate, version);
        wanted.push_back(version == "*" ? std::string(crate) : fmt::format("{}@{}", crate, version));
    }
    if (failure.exit.is_success() || wanted.empty()) return failure;

    write_file(folder / "Cargo.toml",
               fmt::format("[package]\nname = \"bot\"\nversion = \"0.0.0\"\nedition = \"{}\"\n"
                           "[[bin]]\nname = \"bot\"\npath = \"bot.rs\"\n[workspace]\n[dependencies]\n{}",
                           edition, dependencies));
    if (!run_tool(rust, "cargo fetch --offline", {}, path, folder).exit.is_success()) {
        throw Error(
            fmt::format("{0} uses {1}, which cargo does not have. To install that: cargo new crates && cd crates && "
                        "cargo add {1} && cargo fetch",
                        path, fmt::join(wanted, " ")));
    }
    Completed build = run_tool(rust, "cargo build --offline --release --quiet --target-dir @/target", {}, path, folder);
    if (build.exit.is_success()) rename(folder / "target/release/bot", folder / "bot");
    remove_all(folder / "target");
    return build;
}

}  // namespace petri
