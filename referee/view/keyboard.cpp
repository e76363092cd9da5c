#include "referee/view/keyboard.h"

#include <algorithm>
#include <array>

namespace petri {
namespace {

struct KeyBinding {
    std::string_view bytes;
    Key key;
};

// Terminals differ in what they send for the arrows, Home and End.
constexpr auto kKeyBindings = std::to_array<KeyBinding>({
    {"\x1b[C", Key::Next},
    {"\x1bOC", Key::Next},
    {"l", Key::Next},
    {"\x1b[D", Key::Previous},
    {"\x1bOD", Key::Previous},
    {"h", Key::Previous},
    {"\x1b[1;2C", Key::LeapForward},
    {"\x1b[6~", Key::LeapForward},
    {"\x1b[1;2D", Key::LeapBack},
    {"\x1b[5~", Key::LeapBack},
    {"\x1b[H", Key::First},
    {"\x1bOH", Key::First},
    {"\x1b[1~", Key::First},
    {"\x1b[7~", Key::First},
    {"g", Key::First},
    {"\x1b[F", Key::Last},
    {"\x1bOF", Key::Last},
    {"\x1b[4~", Key::Last},
    {"\x1b[8~", Key::Last},
    {"G", Key::Last},
    {"\x1b[A", Key::ScrollUp},
    {"\x1bOA", Key::ScrollUp},
    {"\x1b[B", Key::ScrollDown},
    {"\x1bOB", Key::ScrollDown},
    {"n", Key::NextBookmark},
    {"p", Key::PreviousBookmark},
    {" ", Key::PlayOrPause},
    {"+", Key::Faster},
    {"=", Key::Faster},
    {"-", Key::Slower},
    {"\x1a", Key::Suspend},
    {"q", Key::Quit},
    {"\x04", Key::Quit},
});

// An escape sequence runs to its first letter or tilde, and must be taken whole.
std::size_t length_of_first_key(std::string_view bytes) {
    if (!bytes.starts_with("\x1b[") && !bytes.starts_with("\x1bO")) return 1;
    const std::size_t last = bytes.find_first_not_of("0123456789;", 2);
    return last == std::string_view::npos ? bytes.size() : last + 1;
}

}  // namespace

std::vector<Key> keys_in(std::string_view bytes) {
    std::vector<Key> keys;
    while (!bytes.empty()) {
        const std::size_t length = length_of_first_key(bytes);
        const auto* binding = std::ranges::find(kKeyBindings, bytes.substr(0, length), &KeyBinding::bytes);
        if (binding != kKeyBindings.end()) keys.push_back(binding->key);
        bytes.remove_prefix(length);
    }
    return keys;
}

}  // namespace petri
