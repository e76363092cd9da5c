#pragma once

namespace petri {

// How many bots can think at once at full speed: the physical cores that this process may use, within any
// container's quota. Two hardware threads of one core count once, since each slows the other.
int usable_cores();

}  // namespace petri
