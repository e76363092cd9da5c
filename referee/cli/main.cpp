#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/suspension.h"

int main(int argc, char** argv) {
    using namespace petri;
    try {
        set_verbosity(Verbosity::Normal);
        // psyleague starts its referees with SIGINT ignored, so that Ctrl-C lets their games finish.
        catch_interrupts(argc > 1 && std::string_view(argv[1]) == "referee");
        notice_suspensions();
        CommandLine line;
        for (const auto add : kSubcommands) add(line);
        return line.run(with_java_flags_respelt({argv + 1, argv + argc}));
    } catch (const Interrupted&) {
        return kExitInterrupted;
    } catch (const std::bad_alloc&) {
        log_error("out of memory");
        return kExitBadInput;
    } catch (const std::exception& error) {
        log_error(error.what());
        return kExitBadInput;
    }
}
