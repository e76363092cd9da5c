#include "referee/bots/languages/projects/cargo_manifest.h"

#include <map>
#include <vector>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// The strings of each key, such as "[package]name". A list may go on over several lines.
std::map<std::string, std::vector<std::string>> strings_by_key(const std::string& text) {
    std::map<std::string, std::vector<std::string>> strings;
    std::string section;
    std::string key;
    for (std::string_view line : lines_of(text)) {
        line = trimmed(line.substr(0, line.find('#')));
        if (line.starts_with('[')) section = line;
        if (line.find('=') != std::string::npos) key = section + std::string(trimmed(line.substr(0, line.find('='))));
        for (std::size_t start = 0; (start = line.find('"')) != std::string::npos;) {
            const std::size_t end = std::min(line.find('"', start + 1), line.size() - 1);
            strings[key].emplace_back(line.substr(start + 1, end - start - 1));
            line.remove_prefix(end + 1);
        }
    }
    return strings;
}

}  // namespace

CargoManifest read_cargo_manifest(const std::filesystem::path& file) {
    auto strings = strings_by_key(with_replaced(read_text(file, kMegabyte), "'", "\""));
    CargoManifest manifest;
    for (const char* key : {"[package]name", "[lib]name"}) {
        if (!strings[key].empty()) manifest.library = with_replaced(strings[key][0], "-", "_");
    }
    for (std::vector<std::string> left = strings["[features]default"]; !left.empty();) {
        const std::string feature = left.back();
        left.pop_back();
        const std::vector<std::string>& implied = strings["[features]" + feature];
        if (manifest.default_features.insert(feature).second) left.insert(left.end(), implied.begin(), implied.end());
    }
    return manifest;
}

}  // namespace petri
