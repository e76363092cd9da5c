#include "referee/bots/languages/cpp/project_bot.h"

#include <fmt/core.h>

#include "referee/bots/languages/cpp/bundle.h"
#include "referee/bots/languages/cpp/sources.h"
#include "referee/bots/locations.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

// Changes with any of the files, and when code is added beside one, since that might be taken in its place.
std::string state_of(const std::set<std::string>& files) {
    std::string state = std::to_string(fs::last_write_time("/proc/self/exe").time_since_epoch().count());
    std::set<fs::path> folders;
    std::error_code gone;
    for (const fs::path file : files) {
        state += fs::is_regular_file(file, gone) ? fingerprint_of(read_bytes(file, kLargestSource)) : "gone";
        folders.insert(file.parent_path());
    }
    std::set<std::string> neighbours;
    for (const fs::path& folder : folders) {
        for (const fs::path& entry : fs::directory_iterator(folder, gone)) {
            if (is_source_name(entry) || entry.extension().native().starts_with(".h")) neighbours.insert(entry);
        }
    }
    for (const std::string& neighbour : neighbours) state += neighbour;
    return fingerprint_of(state);
}

// It holds the state, a line for each file, an empty line and the text.
fs::path note_for(const std::string& main) {
    return cache_folder() / ("project-" + fingerprint_of(fs::canonical(main).native()));
}

std::optional<std::string> remembered_bundle(const std::string& main) {
    if (!exists(note_for(main))) return std::nullopt;
    const std::string note = read_bytes(note_for(main), 1024 * kMegabyte);
    std::string_view rest = note;
    const std::string_view state = take_line(rest);
    std::set<std::string> files;
    for (std::string_view file = take_line(rest); !file.empty(); file = take_line(rest)) files.emplace(file);
    return state == state_of(files) ? std::optional<std::string>(rest) : std::nullopt;
}

std::string new_bundle(const std::string& main) {
    const auto began = fs::file_time_type::clock::now();
    const Bundle made = bundle({{main}});
    std::string note = state_of(made.files_seen) + '\n';
    for (const std::string& file : made.files_seen) {
        std::error_code gone;
        if (fs::last_write_time(file, gone) >= began)
            return made.text;  // edited meanwhile, so the state is not the text's
        note += file + '\n';
    }
    write_file(note_for(main), note + '\n' + made.text);
    return made.text;
}

}  // namespace

OneFile one_file_of(const std::string& path, const std::string& text) {
    const std::optional<std::string> known = remembered_bundle(path);
    const std::string whole = known ? *known : new_bundle(path);
    const std::string_view lines(text.data(), text.find_last_not_of('\n') + 1);
    const bool keeps_lines =
        whole == fmt::format("{}\n", lines) || whole.ends_with(fmt::format("\n#line 1\n{}\n", lines));
    return keeps_lines ? OneFile::alone(path, whole) : OneFile{whole};
}

}  // namespace petri::cpp
