#pragma once

// Which files is a command made of? No reading of its words can say: think of imports, class paths and wrappers.
// So the kernel is asked to hold up each call that opens or runs a file, until the referee has read the path.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "referee/process/call_holder.h"

namespace petri {

enum class FileUse : std::uint8_t {
    Read,
    Run,
    Write,
    ReadOrWrite,   // and make it if it is not there, as SQLite and a log do
    ReadOrChange,  // as std::fstream does, even to read
};

// Is told of a use before it happens, whether or not there is such a file. The path is absolute.
using FileListener = std::function<void(const std::filesystem::path&, FileUse, pid_t user)>;

// False under emulators, and in some sandboxes.
bool can_watch_files();

// It does nothing if there is no listener. CallHolder explains the rest of its members.
class FileWatch {
public:
    explicit FileWatch(FileListener listener, bool prefers_tracing = false)
        : listener_(std::move(listener)), prefers_tracing_(prefers_tracing) {}

    // Calls `spawn`, whose child and all of its descendants are watched.
    pid_t start(const Spawn& spawn);

    // Between killing the child and reaping it.
    void end() { holder_.reset(); }

    int descriptor() const { return holder_ ? holder_->descriptor() : -1; }
    void serve() { holder_->serve(); }
    bool has_hindered() { return holder_ && holder_->has_hindered(); }
    pid_t tracer() const { return holder_ ? holder_->tracer() : 0; }

private:
    FileListener listener_;
    bool prefers_tracing_;
    std::unique_ptr<CallHolder> holder_;
};

}  // namespace petri
