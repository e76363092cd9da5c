// Python finds the modules itself: join_python.py does the work.

#include <algorithm>

#include "generated/language_files.h"
#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/support/error.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// Only to spare a start of Python, so it errs towards yes.
bool may_import_neighbours(const std::filesystem::path& main, const std::string& text) {
    std::vector<std::string> names{"from .", main.parent_path().filename()};
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(main.parent_path(), unreadable)) {
        if (entry.path() != main && (entry.path().extension() == ".py" || entry.is_directory(unreadable)))
            names.push_back(entry.path().stem());
    }
    for (const auto& entry : std::filesystem::directory_iterator(main.parent_path().parent_path(), unreadable)) {
        const std::string name = entry.path().stem();
        if (name != "sys") names.insert(names.end(), {"from " + name, "import " + name});  // as the root folder has
    }
    const auto may_import_one = [&](std::string_view line) {
        const auto has = [&](const std::string& word) { return line.find(word) != std::string::npos; };
        return has("import") && (line.ends_with('\\') || std::ranges::any_of(names, has));
    };
    return std::ranges::any_of(lines_of(text), may_import_one) || text.find("sys.path") != std::string::npos ||
           exists(main.parent_path() / "__init__.py");
}

}  // namespace

OneFile join_python(const std::string& path, const std::string& text) {
    if (!may_import_neighbours(std::filesystem::absolute(path).lexically_normal(), text))
        return OneFile::alone(path, text);
    const TemporaryFolder scratch;
    const std::string output = scratch.path() / "bot.py";
    const std::string listing = scratch.path() / "files";
    const std::string loader(embedded::site_python_loader_py);
    const Completed run = run_tool(*language_of(path), "python3 -IS -c",
                                   {std::string(embedded::site_join_python_py), path, loader, output, listing}, path);
    if (!run.exit.is_success()) throw Error(path + " does not compile:\n" + run.output);
    if (!std::filesystem::exists(output)) return OneFile::alone(path, text);

    // It needs no origins, since each module is compiled under its own name.
    OneFile joined{read_text(output, 64 * kMegabyte)};
    const std::string files = read_bytes(listing, kMegabyte);
    for (const std::string_view file : lines_of(files)) joined.files.emplace(file);
    return joined;
}

}  // namespace petri
