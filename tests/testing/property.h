#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace petri {

// Tries `property` on generated arguments. They are the same on every run, unless RC_PARAMS says otherwise.
template <typename Property>
void expect_property(const Property& property) {
    setenv("RC_PARAMS", "seed=2024", 0);
    EXPECT_TRUE(rc::check(property));
}

}  // namespace petri
