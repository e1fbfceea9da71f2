#include "support/scattered_runs.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  verbatim::test::check_scattered_runs({data, size});
  return 0;
}
