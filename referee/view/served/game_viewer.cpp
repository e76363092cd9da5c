#include "referee/view/served/game_viewer.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "generated/served_files.h"
#include "referee/bots/locations.h"
#include "referee/games/sdk/sdk_game.h"
#include "referee/process/child_process.h"
#include "referee/support/error.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/transcript_report.h"
#include "referee/view/served/served_pages.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestViewerFile = 64 * kMegabyte;
constexpr std::string_view kViewerPage = "petri.html";

// As the SDK's player takes them. Each frame shows what led up to an exchange.
Json frames_json(const Transcript& transcript) {
    Json json{{"agents", Json::array()}, {"frames", Json::array()}, {"tooltips", Json::array()}};
    for (int seat = 0; const Transcript::Player& player : transcript.players) {
        json["agents"].push_back({{"index", seat}, {"agentId", seat}, {"name", player.name}});
        ++seat;
    }
    std::vector<int> seats;
    for (const Transcript::Turn& turn : transcript.turns) {
        for (const Exchange& exchange : turn.exchanges) seats.push_back(exchange.seat);
        for (const auto& [seat, text] : turn.tooltips)
            json["tooltips"].push_back(to_text({{"turn", seats.size()}, {"text", escaped(text)}, {"event", seat}}));
    }
    for (std::size_t index = 0; const std::string& view : transcript.views) {
        json["frames"].push_back({{"view", view.substr(std::min(view.find(' '), view.size()))},
                                  {"keyframe", view.starts_with("KEY_FRAME")}});
        if (index > 0 && index <= seats.size()) json["frames"].back()["agentId"] = std::to_string(seats[index - 1]);
        ++index;
    }
    return json;
}

// The SDK's runner writes this module, which lists the pictures and fonts.
std::string assets_module(const fs::path& game) {
    const fs::path folder = game / "view/assets";
    Json assets{{"images", Json::object()}, {"sprites", Json::array()}, {"fonts", Json::array()}};
    std::error_code none;
    for (const auto& entry : fs::recursive_directory_iterator(folder, none)) {
        if (!entry.is_regular_file()) continue;
        const std::string name = entry.path().lexically_relative(folder);
        if (name.ends_with(".json") || name.ends_with(".fnt")) {
            assets[name.ends_with(".json") ? "sprites" : "fonts"].push_back("assets/" + name);
        } else {
            assets["images"][name] = "assets/" + name;
        }
    }
    return fmt::format(R"(export const assets = {{...{}, baseUrl: new URL(".", import.meta.url).href}};)",
                       to_text(assets));
}

// A sprite sheet names its picture from the top of the assets, and the player looks for it beside the sheet.
std::string with_picture_found(const std::string& sheet, const fs::path& name) {
    Json json = Json::parse(sheet, nullptr, false);
    const Json::json_pointer picture("/meta/image");
    if (!json.is_object() || !json.contains(picture) || !json[picture].is_string()) return sheet;
    json[picture] = ("assets" / fs::path(json[picture].get<std::string>())).lexically_relative(name.parent_path());
    return to_text(json);
}

std::optional<std::string> built_from_typescript(const fs::path& game, const fs::path& name) {
    // Games build either ts/ into view/, or view/ts/ into view/graphics/.
    for (fs::path source : {game / "ts" / name, game / "view/ts" / name.lexically_relative("graphics")}) {
        source.replace_extension(".ts");
        if (!is_regular_file(source)) continue;
        const auto esbuild = find_on_path("esbuild");
        if (!esbuild) throw Error("this game's viewer is in TypeScript: install esbuild");
        const TemporaryFolder scratch;
        const fs::path script = scratch.path() / "built.js";
        const Completed run =
            run_to_end({*esbuild, source, "--target=es2020", "--log-level=error", "--outfile=" + script.string()});
        if (!run.exit.is_success()) throw Error(run.output);
        return read_bytes(script, kLargestViewerFile);
    }
    return std::nullopt;
}

std::string type_of_viewer_file(const fs::path& name) {
    static const std::map<std::string, std::string> types{
        {".JS", "text/javascript"}, {".HTML", "text/html"},    {".CSS", "text/css"},  {".JSON", "application/json"},
        {".FNT", "text/xml"},       {".SVG", "image/svg+xml"}, {".PNG", "image/png"}, {".JPG", "image/jpeg"}};
    const auto found = types.find(upper_case(name.extension().string()));
    return found != types.end() ? found->second : "application/octet-stream";
}

std::optional<std::string> content_of_viewer_file(const fs::path& game, const fs::path& name) {
    if (name == kViewerPage) return with_replaced(embedded::kViewerHtml, "{script}", embedded::kViewerScript);
    if (name == "assets.js") return assets_module(game);
    if (name == "demo.js") return "export const demo = null;";  // the game would play it until it has ours
    if (!is_regular_file(game / "view" / name)) return built_from_typescript(game, name);
    const std::string content = read_bytes(game / "view" / name, kLargestViewerFile);
    return name.extension() == ".json" ? with_picture_found(content, name) : content;
}

}  // namespace

std::string served_transcript_page(const Transcript& transcript) {
    const std::optional<SdkGame> game = known_sdk_game(transcript.build);
    if (!game || transcript.views.empty() || !exists(game->folder / "view/player.html")) {
        const bool could_have_one = !game && transcript.has_turns();
        return with_served_parts(page_of(
            transcript,
            could_have_one
                ? note_html("For the game's own viewer, run petri game on the build of the game that played this.")
                : ""));
    }
    const std::string viewer = fmt::format(
        R"(<div id="viewer"><iframe title="The game's viewer" sandbox="allow-scripts" allowfullscreen src="/viewer/{}/{}"></iframe><script type="application/json" id="frames">{}</script></div>)",
        url_encoded(transcript.build), kViewerPage, with_replaced(to_text(frames_json(transcript)), "<", "\\u003c"));
    return with_served_parts(page_of(transcript, viewer));
}

std::optional<ViewerFile> viewer_file(const std::string& address) {
    const std::size_t slash = address.find('/');
    const std::optional<SdkGame> game = known_sdk_game(address.substr(0, slash));
    fs::path name = fs::path(address.substr(slash + 1)).lexically_normal();
    if (!game || name.empty() || name.is_absolute() || *name.begin() == "..") return std::nullopt;
    if (!name.has_extension()) name += ".js";
    const std::optional<std::string> content = content_of_viewer_file(game->folder, name);
    return content ? std::optional(ViewerFile{*content, type_of_viewer_file(name)}) : std::nullopt;
}

}  // namespace petri
