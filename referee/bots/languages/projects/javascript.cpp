// esbuild knows what a module imports, and joins them. Its source map says where each line is from.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/json_reader.h"
#include "referee/support/output.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// The site's tsc has neither the project's settings nor its declarations, so it must not judge the types.
constexpr std::string_view kNoTypeCheck = "// @ts-nocheck\n";

bool has_module_syntax(const std::string& text) {
    constexpr std::array kStarts{"import ", "import{", "import*", "import\"", "import'", "export ", "export{"};
    return std::ranges::any_of(lines_of(text), [&](std::string_view line) {
        return std::ranges::any_of(kStarts, [&](const char* start) { return trimmed(line).starts_with(start); });
    });
}

// In TypeScript, a namespace also says export and import.
bool imports_modules(const std::string& text) {
    const std::string code = with_replaced(with_replaced(text, "'", "\""), " \"", "\"");
    return has_module_syntax(text) &&
           (code.find("from\"") != std::string::npos || code.find("import\"") != std::string::npos);
}

// A bot that requires only what it reads its input with needs no esbuild.
bool requires_others(std::string text) {
    for (const char* call : {"require(\"fs\")", "require('fs')", "require(\"readline\")", "require('readline')"})
        text = with_replaced(text, call, "");
    return text.find("require(") != std::string::npos || text.find("import(") != std::string::npos;
}

// Removes one of a source map's numbers, which are in base 64 with the sign in the lowest bit.
int take_mapped_number(std::string_view& text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned value = 0;
    for (unsigned shift = 0, goes_on = 1; goes_on != 0 && !text.empty() && shift < 32; shift += 5) {
        const auto digit = static_cast<unsigned>(kDigits.find(text[0]));
        text.remove_prefix(1);
        value |= (digit & 31U) << shift;
        goes_on = digit & 32U;
    }
    return static_cast<int>(value / 2) * (value % 2 == 0 ? 1 : -1);
}

// A line is taken to be from where its first segment is.
Origins origins_by_map(const std::filesystem::path& map_file, const std::string& main) {
    const JsonValue map = JsonValue::parse(read_text(map_file, 256 * kMegabyte), map_file);
    const std::vector<JsonValue> sources = map.at("sources").items();
    const std::string mappings = map.at("mappings").dump();
    Origins origins;
    origins.add(1, main, 0);
    std::array<int, 5> place{};  // column, source, line, and two more; each is given as a step from the last
    std::pair<int, int> last_run{-1, 0};
    int line = 1;
    bool is_first = true;
    for (std::string_view rest = std::string_view(mappings).substr(1); rest.size() > 1;) {
        std::string_view segment = rest.substr(0, rest.find_first_of(",;\""));
        const bool ends_line = rest[segment.size()] == ';';
        rest.remove_prefix(segment.size() + 1);
        const bool begins_line = is_first && !segment.empty();
        for (int& number : place) number += segment.empty() ? 0 : take_mapped_number(segment);
        if (const std::pair run{place[1], place[2] - line}; begins_line && std::exchange(last_run, run) != run)
            origins.add(line, as_user_sees(map_file.parent_path() / sources.at(place[1]).string()), place[2] + 1);
        is_first = ends_line;
        line += ends_line ? 1 : 0;
    }
    return origins;
}

// Empty unless that was the failure, in a call of require: such a call may never be reached.
std::string required_module_missed_in(const std::string& failure) {
    constexpr std::string_view kBefore = "Could not resolve \"";
    const std::size_t at = failure.find(kBefore);
    if (at == std::string::npos) return "";
    const std::string name = failure.substr(at + kBefore.size(), failure.find("\"\n", at) - at - kBefore.size());
    const std::string code = with_replaced(failure, "'", "\"");
    return code.find("require(\"" + name + '"') != std::string::npos ? name : "";
}

// `banner` goes before all code.
OneFile joined_modules(const std::string& path, const std::string& banner) {
    const std::filesystem::path main = std::filesystem::absolute(path);
    const TemporaryFolder scratch;
    const std::string output = canonical(scratch.path()) / "bot.js";
    const std::string listing = output + ".json";
    // Elsewhere than in the main file, import.meta usually asks whether its file is that, and is rightly told no.
    const bool asks_for_address = read_text(path, 16 * kMegabyte).find("import.meta") != std::string::npos;
    std::vector<std::string> arguments{
        "./" + main.filename().string(), "--outfile=" + output, "--metafile=" + listing, "--banner:js=" + banner,
        fmt::format("--log-override:empty-import-meta={}", asks_for_address ? "error" : "silent")};
    const auto add_once = [&](const std::string& flag) {
        return std::ranges::count(arguments, flag) == 0 && (arguments.push_back(flag), true);
    };
    OneFile joined;
    for (bool is_settled = false; !is_settled;) {
        // Unused code can be left out only of a package's ES build.
        const Completed run =
            run_tool(*language_of(path),
                     "esbuild --bundle --platform=node --main-fields=module,main --format=cjs --target=node20 "
                     "--charset=utf8 --log-level=error --sourcemap=external --sources-content=false",
                     arguments, path, main.parent_path());
        if (!run.exit.is_success()) {
            const std::string missed = required_module_missed_in(run.output);
            if (missed.empty() || !add_once("--external:" + missed))
                throw Error(path + " does not compile:\n" + run.output);
            continue;
        }
        // Keeping names costs time wherever a closure is made, so it is only for code that could read one.
        joined.text = read_text(output, 64 * kMegabyte);
        const bool reads_names =
            joined.text.find(".name") != std::string::npos || joined.text.find("{ name") != std::string::npos;
        is_settled = !reads_names || !add_once("--keep-names");
    }
    joined.origins = origins_by_map(output + ".map", path);
    for (const std::string& input : JsonValue::parse(read_text(listing, 64 * kMegabyte), listing).at("inputs").keys())
        joined.files.insert(as_user_sees(main.parent_path() / input));
    return joined;
}

// Scripts share one scope, as namespaces do. Each comes after those that it names in a /// <reference path>.
void add_script(const std::string& path, const std::string& text, std::set<std::string>& begun, OneFile& joined) {
    if (!begun.insert(as_user_sees(path)).second) return;
    std::string code;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string line = text.substr(start, end - start);
        const std::string plain = with_replaced(with_replaced(line, "'", "\""), "/// <", "///<");
        if (!trimmed(plain).starts_with("///<reference path")) {
            code += line + '\n';
            continue;
        }
        const std::size_t name = plain.find('"') + 1;
        const std::string other =
            as_user_sees(std::filesystem::path(path).parent_path() / plain.substr(name, plain.find('"', name) - name));
        if (!other.ends_with(".d.ts")) add_script(other, read_text(other, 16 * kMegabyte), begun, joined);
        code += '\n';
    }
    joined.append(code, path);
}

// Where tsconfig.json joins scripts with outFile, tsc knows which, and in what order.
std::vector<std::string> scripts_of_out_file(const std::string& path) {
    std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    while (folder.has_relative_path() && !exists(folder / "tsconfig.json")) folder = folder.parent_path();
    const std::filesystem::path settings = folder / "tsconfig.json";
    const auto joins = [](std::string_view line) {
        return line.substr(0, line.find("//")).substr(0, line.find("/*")).find("\"outFile\"") != std::string::npos;
    };
    const std::string text = exists(settings) ? read_text(settings, kMegabyte) : "";
    if (std::ranges::none_of(lines_of(text), joins)) return {};
    const std::filesystem::path own = folder / "node_modules/.bin/tsc";
    const auto tsc = exists(own) ? own : find_on_path("tsc");
    if (!tsc)
        throw Error(as_user_sees(settings) + " has an outFile, which needs tsc: run npm install typescript there");
    const Completed listing = run_to_end({absolute(*tsc), "--listFilesOnly", "--noLib", "-p", settings});
    std::vector<std::string> scripts;
    for (const std::string_view file : lines_of(listing.output)) {
        if (file.starts_with('/') && file.ends_with(".ts") && !file.ends_with(".d.ts"))
            scripts.push_back(as_user_sees(file));
    }
    return std::ranges::count(scripts, as_user_sees(path)) > 0 ? scripts : std::vector<std::string>();
}

}  // namespace

OneFile join_javascript(const std::string& path, const std::string& text) {
    if (has_module_syntax(text)) return joined_modules(path, R"("use strict";)");
    const OneFile joined = requires_others(text) ? joined_modules(path, "") : OneFile();
    return joined.files.size() > 1 ? joined : OneFile::alone(path, text);
}

OneFile join_typescript(const std::string& path, const std::string& text) {
    OneFile scripts{std::string(text.starts_with(kNoTypeCheck) ? "" : kNoTypeCheck)};
    std::set<std::string> begun;
    const bool is_submission = text.ends_with(kSiteVersionNote);  // which may have been saved among its sources
    for (const std::string& script : is_submission ? std::vector<std::string>() : scripts_of_out_file(path))
        add_script(script, read_text(script, 16 * kMegabyte), begun, scripts);
    add_script(path, text, begun, scripts);
    if (!imports_modules(text)) {
        const OneFile required = requires_others(text) ? joined_modules(path, std::string(kNoTypeCheck)) : OneFile();
        return required.files.size() > 1 ? required : scripts;
    }
    if (scripts.files.size() > 1)
        throw Error(path + " has both imports and references to scripts: use export and import for all of its files");
    return joined_modules(path, std::string(kNoTypeCheck) + R"("use strict";)");
}

// With the site's target, a field that is only declared is set to undefined.
std::vector<std::string> typescript_site_flags(const std::string& /*path*/) {
    const std::string settings = R"({"compilerOptions": {"useDefineForClassFields": true}})";
    const auto folder = cached(settings, [&](const auto& draft) { write_file(draft / "tsconfig.json", settings); });
    return {"--tsconfig=" + (folder / "tsconfig.json").string()};
}

}  // namespace petri
