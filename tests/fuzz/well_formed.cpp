// The short cut for the usual kind of XML agrees with expat.
#include "xml/well_formed.hpp"

#include <cstdlib>

#include "text/utf8.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace verbatim;
  const std::string_view source(data, size);
  if (is_text(source) && xml::find_fault(source) != xml::find_fault_with_expat(source))
    std::abort();
  return 0;
}
