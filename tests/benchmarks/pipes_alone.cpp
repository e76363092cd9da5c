// The least that any referee must do for a game of `wait` bots: start both, and trade each turn's text with them.
//
//     pipes_alone PETRI_BOT FIRST_INPUT LATER_INPUT

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string_view>

namespace {

struct Bot {
    pid_t pid = 0;
    std::array<int, 2> input{};
    std::array<int, 2> output{};

    bool start(const char* program) {
        if (pipe2(input.data(), O_CLOEXEC) != 0 || pipe2(output.data(), O_CLOEXEC) != 0) return false;
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
        const std::array<const char*, 4> words{program, "--strategy", "wait", nullptr};
        return posix_spawn(&pid, program, &actions, nullptr, const_cast<char**>(words.data()), environ) == 0;
    }

    bool ask(std::string_view text) const {
        std::array<char, 64> answer{};
        return write(input[1], text.data(), text.size()) > 0 && read(output[0], answer.data(), answer.size()) > 0;
    }
};

}  // namespace

int main(int argc, char** argv) {
    std::array<Bot, 2> bots;
    if (argc != 4 || !bots[0].start(argv[1]) || !bots[1].start(argv[1])) return 2;
    for (int turn = 1; turn <= 100; ++turn) {
        for (const Bot& bot : bots) {
            if (!bot.ask(argv[turn == 1 ? 2 : 3])) return 1;
        }
    }
    for (const Bot& bot : bots) {
        kill(bot.pid, SIGKILL);
        waitpid(bot.pid, nullptr, 0);
    }
}
