// esbuild knows what a module imports, and joins them.

#include <algorithm>
#include <array>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/support/error.h"
#include "referee/support/json_reader.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

bool has_module_syntax(const std::string& text) {
    constexpr std::array kStarts{"import ", "import{", "import*", "import\"", "import'", "export ", "export{"};
    return std::ranges::any_of(lines_of(text), [&](std::string_view line) {
        return std::ranges::any_of(kStarts, [&](const char* start) { return trimmed(line).starts_with(start); });
    });
}

// A bot that requires only what it reads its input with needs no esbuild.
bool requires_others(std::string text) {
    for (const char* call : {"require(\"fs\")", "require('fs')", "require(\"readline\")", "require('readline')"})
        text = with_replaced(text, call, "");
    return text.find("require(") != std::string::npos || text.find("import(") != std::string::npos;
}

// As in `if (process.env.LOCAL) require("./debug")`, which a bot may well do without.
bool requires_only_at_times(const std::string& text) {
    return std::ranges::all_of(lines_of(text), [](std::string_view line) {
        const bool is_conditional = line.starts_with(' ') || line.starts_with('\t') || line.starts_with("try") ||
                                    line.starts_with("if") || line.find_first_of("?&") != std::string::npos;
        return is_conditional || !requires_others(std::string(line));
    });
}

OneFile join_modules(const std::string& path, const std::string& text, bool is_typed) {
    if (!has_module_syntax(text) && !requires_others(text)) return OneFile::alone(path, text);
    // Elsewhere it usually asks whether its file is the main one, and is rightly told no.
    const std::string import_meta_is = text.find("import.meta") != std::string::npos ? "error" : "silent";
    const std::filesystem::path main = std::filesystem::absolute(path);
    const bool is_module = has_module_syntax(text);
    const TemporaryFolder scratch;
    const std::string output = scratch.path() / "bot.js";
    const std::string listing = scratch.path() / "inputs.json";
    const Completed run =
        run_tool(*language_of(path),
                 "esbuild --bundle --platform=node --format=cjs --target=node20 --charset=utf8 --log-level=error",
                 {"./" + main.filename().string(), "--outfile=" + output, "--metafile=" + listing,
                  "--log-override:empty-import-meta=" + import_meta_is,
                  is_module ? R"(--banner:js="use strict";)" : "--banner:js="},
                 path, main.parent_path());
    if (!run.exit.is_success() && !is_module && requires_only_at_times(text) &&
        run.output.find("Could not resolve") != std::string::npos)
        return OneFile::alone(path, text);
    if (!run.exit.is_success()) throw Error(path + " does not compile:\n" + run.output);
    const std::vector<std::string> inputs =
        JsonValue::parse(read_text(listing, 64 * kMegabyte), listing).at("inputs").keys();
    const bool names_neighbours = text.find("\"./") != std::string::npos || text.find("'./") != std::string::npos ||
                                  text.find("../") != std::string::npos;
    if (inputs.size() == 1 && (!is_module || (is_typed && !names_neighbours))) return OneFile::alone(path, text);

    // The types are gone, and the site's compiler must not miss them. Each file's code follows a comment with its name.
    OneFile joined{(is_typed ? "// @ts-nocheck\n" : "") + read_text(output, 64 * kMegabyte)};
    for (const std::string& input : inputs) joined.files.insert(as_user_sees(main.parent_path() / input));
    int number = 0;
    for (const std::string_view line : lines_of(joined.text)) {
        const bool is_heading = line.starts_with("// ") && std::ranges::count(inputs, line.substr(3)) > 0;
        if (++number == 1 || is_heading)
            joined.origins.add(number, is_heading ? as_user_sees(main.parent_path() / line.substr(3)) : path, 0);
    }
    return joined;
}

}  // namespace

OneFile join_javascript(const std::string& path, const std::string& text) { return join_modules(path, text, false); }

OneFile join_typescript(const std::string& path, const std::string& text) {
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (line.starts_with("/// <reference path") && line.find(".d.ts") == std::string::npos) {
            throw error_at(path, number, 0, "a reference does not bring in code here: use export and import");
        }
    }
    return join_modules(path, text, true);
}

}  // namespace petri
