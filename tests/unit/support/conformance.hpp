// The data of conformance tests: our own cases, and the public suites, which are no part of the
// project and lie in the folder that VERBATIM_CONFORMANCE_DIR names.
#pragma once

#include <doctest/doctest.h>

#include <string>

// A test case that needs the public suites. Without them it is reported as skipped.
#define PUBLIC_DATA_CASE(name) \
  TEST_CASE((name)*doctest::test_suite("public data") * doctest::skip(!test::has_public_data()))

namespace verbatim::test {

bool has_public_data();

// The content of a file. These throw if it cannot be read.
std::string public_data(const std::string& name);
std::string own_cases(const std::string& name);

}  // namespace verbatim::test
