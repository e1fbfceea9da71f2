#include "support/run_script.hpp"
#include "text/utf8.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view script(data, size);
  verbatim::test::check_run_script(script.substr(0, verbatim::find_invalid_utf8(script)));
  return 0;
}
