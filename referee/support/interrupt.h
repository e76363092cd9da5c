#pragma once

#include <exception>

namespace petri {

// `main` turns this into exit status 130, after destructors have stopped the bots and restored the terminal.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "interrupted"; }
};

// From now on SIGINT, SIGTERM, SIGHUP and SIGQUIT only raise a flag, which long work must look at.
// SIGPIPE and SIGXFSZ are ignored, so that a failed write is an error with a message.
// SIGHUP stays ignored under nohup. The others stay ignored only on request: a script's background job starts with
// SIGINT ignored too, and should still stop on `kill -INT`.
void catch_interrupts(bool leaves_ignored = false);

bool interrupted();
void throw_if_interrupted();

// Once the work has stopped, so that its results can still be written. Another interrupt stops that too.
void forget_interrupt();

// Becomes readable on an interrupt and stays so: add it to a poll in any thread. -1 before catch_interrupts.
int interrupt_descriptor();

}  // namespace petri
