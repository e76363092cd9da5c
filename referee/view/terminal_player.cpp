#include "referee/view/terminal_player.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "referee/support/descriptor.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"
#include "referee/view/screen.h"
#include "referee/view/terminal_frame.h"
#include "referee/view/terminal_pen.h"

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

constexpr int kLeap = 10;
constexpr int kSlowestPace = 1;  // in steps a second
constexpr int kFastestPace = 64;
constexpr std::chrono::milliseconds kResizeCheck{200};

// While it lives, keys arrive at once and unechoed, and drawing goes to the terminal's second screen.
class FullScreen {
public:
    explicit FullScreen(int keyboard) : keyboard_(keyboard) { enter(); }
    FullScreen(const FullScreen&) = delete;
    ~FullScreen() { leave(); }

    // Ctrl-Z arrives as a key, so that the shell gets its terminal back in order.
    void suspend() {
        leave();
        kill(0, SIGTSTP);
        enter();
    }

private:
    void enter() {
        tcgetattr(keyboard_, &saved_);
        termios raw = saved_;
        raw.c_lflag &= ~(ICANON | ECHO);
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        raw.c_cc[VSUSP] = _POSIX_VDISABLE;
        tcsetattr(keyboard_, TCSANOW, &raw);
        print_if_possible("\x1b[?1049h");
        print_if_possible(kBeginDrawing);
    }

    void leave() {
        print_if_possible(kEndDrawing);
        print_if_possible("\x1b[?1049l");
        tcsetattr(keyboard_, TCSANOW, &saved_);
    }

    int keyboard_;
    termios saved_{};
};

class TerminalPlayer {
public:
    TerminalPlayer(const Film& film, int keyboard) : film_(film), keyboard_(keyboard), screen_(keyboard) {}

    void run() {
        while (!quitting_) {
            draw();
            if (wait_for_input(keyboard_, playing_ ? std::chrono::milliseconds(1000 / pace_) : kResizeCheck)) {
                read_keys();
            } else if (playing_) {
                go_to(index_ + 1);
                playing_ = index_ < last();
            }
        }
    }

private:
    int last() const { return static_cast<int>(film_.frames.size()) - 1; }

    void go_to(int index) {
        index_ = std::clamp(index, 0, last());
        scroll_ = 0;
    }

    void pause_at(int index) {
        playing_ = false;
        go_to(index);
    }

    // Only the first of a run of such turns is a stop, or a bot that always skips would hide the bookmarks.
    bool begins_skipping(int index) const {
        const auto skips = [&](int at, int side) {
            return std::ranges::any_of(film_.frames[at].reports,
                                       [&](const Report& report) { return report.side == side && report.skipped > 0; });
        };
        return index > 0 && ((skips(index, 0) && !skips(index - 1, 0)) || (skips(index, 1) && !skips(index - 1, 1)));
    }

    void seek_bookmark(int direction) {
        for (int index = index_ + direction; index >= 0 && index <= last(); index += direction) {
            if (film_.frames[index].bookmark.empty() && !begins_skipping(index)) continue;
            pause_at(index);
            return;
        }
    }

    void read_keys() {
        std::array<char, 4096> bytes{};
        const ssize_t count = read(keyboard_, bytes.data(), bytes.size());
        quitting_ = count <= 0;
        if (quitting_) return;
        for (const Key key : keys_in({bytes.data(), static_cast<std::size_t>(count)})) {
            press(key);
            draw();
        }
    }

    void press(Key key) {
        switch (key) {
            case Key::Next: pause_at(index_ + 1); break;
            case Key::Previous: pause_at(index_ - 1); break;
            case Key::LeapForward: pause_at(index_ + kLeap); break;
            case Key::LeapBack: pause_at(index_ - kLeap); break;
            case Key::First: pause_at(0); break;
            case Key::Last: pause_at(last()); break;
            case Key::NextBookmark: seek_bookmark(1); break;
            case Key::PreviousBookmark: seek_bookmark(-1); break;
            case Key::PlayOrPause:
                playing_ = !playing_;
                if (playing_ && index_ == last()) go_to(0);
                break;
            case Key::Faster: pace_ = std::min(pace_ * 2, kFastestPace); break;
            case Key::Slower: pace_ = std::max(pace_ / 2, kSlowestPace); break;
            case Key::ScrollUp: scroll_ = std::max(scroll_ - 1, 0); break;
            case Key::ScrollDown: ++scroll_; break;
            case Key::Suspend:
                screen_.suspend();
                on_screen_.clear();
                break;
            case Key::Quit: quitting_ = true; break;
        }
    }

    void draw() {
        const ScreenSize size = screen_size(STDOUT_FILENO);
        const Pen pen(wants_colour(STDOUT_FILENO));
        std::string text = draw_frame(film_, film_.frames[index_], pen.has_colour(), size);
        if (index_ == last()) text.insert(text.find('\n') + 1, pen.bold(one_line(film_.ending)) + "\n");

        const int hidden = std::max(0, static_cast<int>(std::ranges::count(text, '\n')) - (size.lines - 1));
        scroll_ = std::min(scroll_, hidden);
        const std::string help = fmt::format("{}/{}  left/right step  space {}  +/- {} a second  {}q quit",
                                             film_.frames[index_].step, film_.frames.back().step,
                                             playing_ ? "pause" : "play", pace_, hidden > 0 ? "up/down scroll  " : "");
        const std::string picture =
            fmt::format("\x1b[H{}{}\x1b[{};1H{}", overwriting_lines(text, scroll_, size.lines - 1), kEraseBelow,
                        size.lines, pen.faint(help));
        if (picture != on_screen_ || size != size_) print(picture);
        on_screen_ = picture;
        size_ = size;
    }

    const Film& film_;
    int keyboard_;
    FullScreen screen_;
    std::string on_screen_;
    ScreenSize size_;
    int index_ = 0;
    int scroll_ = 0;
    int pace_ = 4;
    bool playing_ = false;
    bool quitting_ = false;
};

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

bool play_in_terminal(const Film& film) {
    if (!is_terminal(STDOUT_FILENO) || film.frames.empty()) return false;
    // The log itself may have come through stdin.
    const Descriptor keyboard(isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY | O_CLOEXEC));
    if (!keyboard.is_open()) return false;
    TerminalPlayer(film, keyboard.get()).run();
    return true;
}

}  // namespace petri
