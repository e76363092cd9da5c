#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "referee/games/sdk/sdk_game.h"
#include "referee/process/child_process.h"
#include "referee/process/kept_stderr.h"
#include "referee/process/line_queue.h"
#include "referee/process/stopwatch.h"

namespace petri {

// Completes "the referee ...".
class RefereeFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A JVM that runs java/Host.java. Either way, a message is a line `[[NAME] N]` and N more lines.
class JavaHost {
public:
    struct Message {
        std::string name;
        std::vector<std::string> lines;
    };

    // After a message of ours, the referee has `patience` to ask for the next.
    JavaHost(const SdkGame& game, std::chrono::milliseconds patience);

    void begin_game(int league);
    void send(const Message& message);

    // Throws RefereeFault and Interrupted.
    Message receive();

private:
    std::vector<std::string> receive_lines(std::size_t count);
    void exchange();

    ChildProcess java_;
    std::chrono::milliseconds patience_;
    Stopwatch silence_;
    std::string unsent_;
    LineQueue output_;
    KeptStderr stderr_;
};

// The exception in a Java stack trace that began it all, and where in the game it was thrown.
std::string root_cause_in(const std::vector<std::string>& trace);

}  // namespace petri
