#include "referee/process/cores.h"

#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <string>

namespace petri {
namespace {

int count_cores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
    std::set<std::string> cores;
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (!CPU_ISSET(cpu, &allowed)) continue;
        std::string siblings = std::to_string(cpu);
        std::ifstream(fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu)) >> siblings;
        cores.insert(siblings);
    }
    auto count = static_cast<long>(cores.size());
    long quota = 0;
    long period = 0;
    if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0)
        count = std::min(count, quota / period);
    return static_cast<int>(std::max(count, 1L));
}

}  // namespace

int usable_cores() {
    static const int cores = count_cores();  // the clock asks on every turn
    return cores;
}

}  // namespace petri
