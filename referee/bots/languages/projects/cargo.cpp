#include "referee/bots/languages/projects/cargo.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/json_reader.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// Its answer goes through a file, since it may be long.
JsonValue cargo_package_in(const std::filesystem::path& folder, const std::string& main) {
    const TemporaryFolder scratch;
    const std::string answer = absolute(scratch.path()) / "metadata.json";
    if (!find_on_path("cargo"))
        throw Error(fmt::format("{} needs cargo: install {}", main, language_of(main)->install));
    const Completed run =
        run_tool(*language_of(main), R"(sh -c 'cargo metadata --no-deps --offline --format-version 1 >"$0"')", {answer},
                 main, folder);
    const std::string manifest = as_user_sees(folder / "Cargo.toml");
    if (!run.exit.is_success()) throw Error(fmt::format("cargo cannot read {}:\n{}", manifest, run.output));
    for (const JsonValue& package :
         JsonValue::parse(read_text(answer, 64 * kMegabyte), manifest).at("packages").items()) {
        if (equivalent(folder / "Cargo.toml", package.at("manifest_path").string())) return package;
    }
    return JsonValue::parse(R"({"targets": [], "dependencies": [], "features": {}, "edition": "2024"})", manifest);
}

std::optional<std::filesystem::path> package_folder_of(const std::string& main) {
    std::filesystem::path folder = std::filesystem::absolute(main).lexically_normal().parent_path();
    for (int steps = 0; steps < 4;
         ++steps, folder = folder.parent_path()) {  // from src/bin/name/main.rs at the deepest
        if (exists(folder / "Cargo.toml")) return folder;
    }
    return std::nullopt;
}

bool has_text(const JsonValue& list, std::string_view text) {
    return std::ranges::any_of(list.items(), [&](const JsonValue& item) { return item.string() == text; });
}

class CrateFinder {
public:
    explicit CrateFinder(std::string main) : main_(std::move(main)) {}

    std::vector<Crate> find(const std::filesystem::path& folder) {
        const std::string own = add(folder, {"default"});
        Crate program = crates_.at(folder);
        program.module.clear();
        program.root = std::filesystem::absolute(main_);
        if (!own.empty()) program.libraries[own] = own;
        std::vector<Crate> all{program};
        for (const std::filesystem::path& package : order_) {
            if (!crates_.at(package).module.empty()) all.push_back(crates_.at(package));
        }
        return all;
    }

private:
    // Returns the name of its library, or nothing. Features add up over all that ask for a package.
    std::string add(const std::filesystem::path& folder, std::vector<std::string> asked) {
        const bool is_new = !packages_.contains(folder);
        if (is_new) packages_.emplace(folder, cargo_package_in(folder, main_));
        const JsonValue& package = packages_.at(folder);
        Crate& crate = crates_[folder];
        crate.is_of_older_edition = package.at("edition").string() < "2024";
        for (const JsonValue& target : package.at("targets").items()) {
            if (!has_text(target.at("kind"), "lib") && !has_text(target.at("kind"), "rlib")) continue;
            crate.module = with_replaced(target.at("name").string(), "-", "_");
            crate.root = target.at("src_path").string();
        }
        const std::size_t known = crate.features.size();
        for (std::size_t i = 0; i < asked.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows meanwhile
            const auto implied = package.at("features").find(asked[i]);
            if (!crate.features.insert(with_replaced(asked[i], "?/", "/")).second || !implied) continue;
            for (const JsonValue& feature : implied->items()) asked.push_back(feature.string());
        }
        if (!is_new && crate.features.size() == known) return crate.module;
        for (const JsonValue& dependency : package.at("dependencies").items()) {
            if (dependency.find("path") && !dependency.find("kind")) add_dependency(dependency, crate);
        }
        if (is_new) order_.push_back(folder);
        return crate.module;
    }

    void add_dependency(const JsonValue& dependency, Crate& user) {
        const auto rename = dependency.find("rename");
        const std::string name = rename.value_or(dependency.at("name")).string();
        std::vector<std::string> asked;
        if (dependency.at("uses_default_features").boolean()) asked.emplace_back("default");
        for (const JsonValue& feature : dependency.at("features").items()) asked.push_back(feature.string());
        for (const std::string& feature : user.features) {
            if (feature.starts_with(name + "/")) asked.push_back(feature.substr(name.size() + 1));
        }
        const std::string module = add(dependency.at("path").string(), asked);
        if (!module.empty()) user.libraries[rename ? with_replaced(name, "-", "_") : module] = module;
    }

    std::string main_;
    std::map<std::filesystem::path, JsonValue> packages_;
    std::map<std::filesystem::path, Crate> crates_;
    std::vector<std::filesystem::path> order_;
};

}  // namespace

std::vector<Crate> crates_of(const std::string& main) {
    const auto folder = package_folder_of(main);
    return folder ? CrateFinder(main).find(*folder) : std::vector<Crate>{{.root = std::filesystem::absolute(main)}};
}

// Rust has no way to mark a joined file's lines.
std::filesystem::path build_rust_in_place(const std::string& path, bool is_debug) {
    const Language& rust = *language_of(path);
    const std::filesystem::path main = std::filesystem::canonical(path);
    const std::filesystem::path target = absolute(cache_folder()) / ("rust-" + fingerprint_of(main.native()));
    const std::filesystem::path products = target / (is_debug ? "debug" : "release");
    const auto require_success = [&](const Completed& build) {
        if (!build.exit.is_success()) throw Error(fmt::format("{} does not compile:\n{}", path, build.output));
    };
    const auto folder = package_folder_of(path);
    for (const JsonValue& one :
         folder ? cargo_package_in(*folder, path).at("targets").items() : std::vector<JsonValue>()) {
        if (!has_text(one.at("kind"), "bin") || !equivalent(main, one.at("src_path").string())) continue;
        const std::string name = one.at("name").string();
        require_success(run_tool(rust, "env CARGO_PROFILE_RELEASE_DEBUG=true cargo build --offline --quiet",
                                 {"--profile", is_debug ? "dev" : "release", "--bin", name, "--target-dir", target},
                                 path, *folder));
        return products / name;
    }
    create_directories(products);
    const auto build = [&](const char* edition) {
        return run_tool(
            rust, "rustc -g -A warnings --crate-name bot",
            {"--edition", edition, "-C", is_debug ? "opt-level=0" : "opt-level=3", main, "-o", products / "bot"}, path);
    };
    const Completed newest = build("2024");
    if (!newest.exit.is_success() && !build("2021").exit.is_success()) require_success(newest);
    return products / "bot";
}

}  // namespace petri
