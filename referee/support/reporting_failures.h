#pragma once

#include <exception>
#include <new>

#include "referee/support/diagnostics.h"
#include "referee/support/exit_status.h"
#include "referee/support/interrupt.h"

namespace petri {

// The body of each program's `main`, and the one place where what `work` throws becomes a message and an exit status.
int reporting_failures(const auto& work) {
    try {
        set_verbosity(Verbosity::Normal);
        return work();
    } catch (const Interrupted&) {
        return kExitInterrupted;
    } catch (const std::bad_alloc&) {
        log_error("out of memory");
    } catch (const std::exception& error) {
        log_error(error.what());
    }
    return kExitBadInput;
}

}  // namespace petri
