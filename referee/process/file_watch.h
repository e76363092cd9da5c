#pragma once

// Which files is a command made of? No reading of its words can say: think of imports, class paths and wrappers.
// So the kernel is asked. A seccomp filter holds up each call that opens or runs a file, tells the referee the path,
// and lets the call go on unchanged.

#include <cstdint>
#include <filesystem>
#include <functional>

#include "referee/support/descriptor.h"

namespace petri {

enum class FileUse : std::uint8_t {
    Read,
    Run,
    Write,
    ReadOrWrite,   // and make it if it is not there, as SQLite and a log do
    ReadOrChange,  // as std::fstream does, even to read
};

// Is told of a use before it happens, whether or not there is such a file. The path is absolute.
using FileListener = std::function<void(const std::filesystem::path&, FileUse)>;

// False before Linux 5.5, under emulators, and in some sandboxes.
bool can_watch_files();

class FileWatch {
public:
    explicit FileWatch(FileListener listener) : listener_(std::move(listener)) {}

    // Calls `spawn`, whose child and all of its descendants are watched if there is a listener. The child must
    // close descriptor() before it runs its program: with that open, it would wait for a dead referee.
    // `spawn` itself must not use the heap, whose lock the thread that serves it may need. Its result is returned.
    int start(const std::function<int()>& spawn);

    // Readable when a process is waiting to be served.
    int descriptor() const { return notices_.get(); }
    void serve();

private:
    FileListener listener_;
    Descriptor notices_;
};

}  // namespace petri
