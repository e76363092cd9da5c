#include "referee/bots/languages/cpp/bundle.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/languages/cpp/joining.h"
#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/cpp/preamble.h"
#include "referee/bots/languages/cpp/pruning.h"
#include "referee/bots/languages/cpp/same_meaning.h"
#include "referee/bots/languages/cpp/sources.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/process/cores.h"
#include "referee/process/workers.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> existing(const std::vector<fs::path>& paths) {
    std::vector<fs::path> real;
    for (const fs::path& path : paths) {
        std::error_code error;
        const fs::path one = canonical(path, error);
        if (error) throw Error(fmt::format("cannot read {}: {}", path.string(), error.message()));
        if (std::ranges::count(real, one) == 0) real.push_back(one);
    }
    return real;
}

// The main file's folder, or a near one above that is laid out as a project's: for src/, src/bot/ or app/.
fs::path top_of(const fs::path& main) {
    fs::path folder = main.parent_path();
    std::error_code unreadable;
    for (int steps = 0; steps < 2; ++steps, folder = folder.parent_path()) {
        const fs::path above = folder.parent_path();
        if (folder.filename() == "src" || folder.filename() == "source") return above;
        const auto has = [&](const char* name) { return exists(above / name, unreadable); };
        if (steps == 0 && (has("CMakeLists.txt") || has("Makefile")) && (has("src") || has("include"))) return above;
    }
    return main.parent_path();
}

std::vector<fs::path> source_folders(const fs::path& main, const std::vector<fs::path>& include_folders) {
    std::vector<fs::path> folders{main.parent_path(), top_of(main)};
    for (const fs::path& folder : include_folders)
        folders.insert(folders.end(), {folder, folder.parent_path() / "src"});
    return folders;
}

// A lone file keeps the numbers of its lines, for the compiler's messages, a debugger and a failed assert. If it has
// all that it needs at its top, as a submission has, it stays as it is.
Code with_preamble(const Order& order, const std::vector<fs::path>& roots, bool is_fast) {
    const bool is_lone = order.size() == 1 && order[0]->readings.size() == 1;
    Code code = is_fast ? fast_preamble(order) : careful_preamble(order);
    Code body = joined(order, {roots, is_fast, is_lone});
    if (is_lone && code.size() == 1 && !body.empty() && body[0].text == code[0].text) return body;
    if (is_lone) {
        const auto is_users = [](const CodeLine& line) { return !line.file.empty(); };
        body.insert(std::ranges::find_if(body, is_users), lines_in("#line 1")[0]);
    }
    std::ranges::move(body, std::back_inserter(code));
    return code;
}

class Bundler {
public:
    Bundler(const std::vector<fs::path>& sources, const std::vector<fs::path>& include_folders, CSources c_sources)
        : main_(as_user_sees(sources[0])),
          language_(*language_of(is_c_name(sources[0]) ? "main.c" : "main.cpp")),
          roots_{top_of(sources[0]), petri_sources()},
          compiler_({include_folders, usual_header_folders(sources[0]), roots_[0]}, c_sources),
          finder_(compiler_, sources, source_folders(sources[0], include_folders)) {}

    OneFile make() {
        // A project of one source and its headers need be compiled only once.
        std::optional<OneFile> file;
        const bool seems_whole = units().size() == 1 && !finder_.expects_more();
        if (seems_whole) file = attempt({&units()[0].expansion}, suits_fast());
        if (!file) {
            finder_.complete();
            file = first_that_works(orders_to_try(units()), suits_fast() && !(seems_whole && units().size() == 1));
            require_no_state_merged(units(), code_, compiler_);
        }
        for (const Unit& unit : units()) file->files.merge(unit.expansion.files());
        file->seen = finder_.files_seen();
        return *file;
    }

    bool has_seen_c() const { return !is_c_name(main_) && std::ranges::any_of(finder_.files_seen(), is_c_name); }

private:
    const std::vector<Unit>& units() const { return finder_.units(); }

    bool is_pruned() const { return asks_for_pruning(units()[0].expansion); }

    // A project that is pruned has its own copy of Petri's bot.
    bool suits_fast() const {
        const fs::path bot = (is_pruned() ? fs::path(units()[0].source()).parent_path() : roots_[1]) / "bot";
        return !is_c_name(main_) &&
               std::ranges::all_of(units(), [&](const Unit& unit) { return suits_fast_preamble(unit.expansion, bot); });
    }

    OneFile first_that_works(const std::array<Order, 2>& orders, bool tries_fast) {
        if (is_pruned()) {
            if (const auto file = attempt(orders[0], suits_fast())) return *file;
            throw Error(fmt::format("{}{}\n{}", trimmed(failure_), finder_.doubts(), kPruningAdvice));
        }
        if (const auto file = tries_fast ? attempt(orders[0], true) : std::nullopt) return *file;
        if (const auto file = attempt(orders[0], false)) return *file;
        const std::string failure = failure_;
        if (const auto file = orders[1] != orders[0] ? attempt(orders[1], false) : std::nullopt) return *file;
        throw Error(failure + finder_.doubts());
    }

    // The proof and the build need nothing of each other, so they run side by side.
    std::optional<OneFile> attempt(const Order& order, bool is_fast) {
        code_ = with_preamble(order, roots_, is_fast);
        const OneFile file = laid_out(order);
        std::array<std::string, 2> failures;
        in_parallel(usable_cores(), 2, [&](int job) {
            try {
                if (job == 0) require_same_meaning(code_);
                if (job == 1) build_source(language_, main_, file);
            } catch (const Error& error) {
                failures.at(job) = error.what();
            }
        });
        failure_ = failures[failures[0].empty() ? 1 : 0];
        return failure_.empty() ? std::optional(file) : std::nullopt;
    }

    OneFile laid_out(const Order& order) const {
        const bool is_lone = order.size() == 1 && order[0]->readings.size() == 1;
        if (is_lone && is_c_name(main_)) return {read_text(main_, kLargestSource), OneFile::alone(main_, "").origins};
        if (is_pruned()) return fitted(pruned(code_, main_));
        OneFile file = fitted(code_);
        if (is_lone && file.text == as_written(code_)) file.origins = OneFile::alone(main_, "").origins;
        return file;
    }

    void require_same_meaning(const Code& code) {
        const auto asks_after_file = [](const CodeLine& line) { return mentions(line.code, "__has_include"); };
        if (units().size() == 1 && std::ranges::none_of(code, asks_after_file)) return;
        // Petri's own headers have code for AVX2 that means the same.
        Unit together = compiler_.preprocess_text(with_replaced(with_origins(code), "#define PETRI_AVX2", ""));
        require_same_expansion(units(), together.expansion);
        if (units().size() == 1) return;
        try {
            compiler_.compile(together);
        } catch (const Error& error) {
            throw Error(fmt::format("the sources compile apart, but not as one file, where they share all names:\n{}",
                                    error.what()));
        }
        require_same_calls(units(), together.object.value());
    }

    std::string main_;
    const Language& language_;
    std::vector<fs::path> roots_;
    Compiler compiler_;
    SourceFinder finder_;
    Code code_;  // of the last attempt
    std::string failure_;
};

// Nothing says whether a project's .c files are built by gcc or by g++, but only one of the two links.
OneFile new_bundle(const std::vector<fs::path>& sources, const std::vector<fs::path>& include_folders) {
    Bundler bundler(sources, include_folders, is_c_name(sources[0]) ? CSources::Only : CSources::AsC);
    try {
        return bundler.make();
    } catch (const Error& as_c) {
        if (!bundler.has_seen_c()) throw;
        try {
            return Bundler(sources, include_folders, CSources::AsCpp).make();
        } catch (const Error&) {
            throw as_c;
        }
    }
}

// Calls `use` with one source that includes the main file, and the source beside each header that they come to.
auto with_own_bot(const fs::path& main, const fs::path& root, const auto& use) {
    Compiler compiler({.first = {canonical(root)}}, CSources::AsCpp);
    const TemporaryFolder scratch;
    const fs::path all = canonical(scratch.path()) / "all.cpp";
    std::string includes = fmt::format("#include \"{}\"\n", canonical(main).native());
    while (true) {
        write_file(all, includes);
        const Unit unit = compiler.preprocess(all);
        const std::set<std::string> files = unit.expansion.files();
        std::string more;
        for (const std::string& file : files) {
            for (const fs::path& source : source_beside(file)) {
                if (!files.contains(source)) more += fmt::format("#include \"{}\"\n", source.native());
            }
        }
        if (more.empty()) return use(unit.expansion);
        includes.insert(0, more);
    }
}

}  // namespace

// Petri's come last, so that none is taken for a header of the user's own.
std::vector<fs::path> usual_header_folders(const fs::path& main) {
    const fs::path top = top_of(main);
    std::vector<fs::path> folders{main.parent_path(), top / "include", top / "inc", top / "src", top, petri_sources()};
    std::erase_if(folders, [](const fs::path& folder) { return !is_directory(folder); });
    return folders;
}

OneFile bundle(const Project& project) {
    const std::vector<fs::path> sources = existing(project.sources);
    const std::vector<fs::path> folders = existing(project.include_folders);
    std::string key;
    for (const fs::path& source : sources) key += source.native() + '\n';
    for (const fs::path& folder : folders) key += "-I" + folder.native() + '\n';
    return remembered(key, [&] { return new_bundle(sources, folders); });
}

OneFile one_file_of(const std::string& path, const std::string& /*text*/) { return bundle({{path}}); }

std::string own_bot_joined(const fs::path& main, const fs::path& root) {
    return with_own_bot(main, root, [&](const Expansion& whole) {
        return as_written(with_preamble({&whole}, {canonical(root)}, true));
    });
}

std::set<std::string> own_bot_files(const fs::path& main, const fs::path& root) {
    return with_own_bot(main, root, [](const Expansion& whole) {
        std::set<std::string> files = whole.files();
        files.erase(whole.source());
        return files;
    });
}

}  // namespace petri::cpp
