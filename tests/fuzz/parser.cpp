// Reads the input as VERBATIM_FORMAT. Its length picks the limits, so that they are met too.
#include "support/invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace verbatim;
  ReadOptions options{.format = VERBATIM_FORMAT, .ocr = {OcrMode::off}};
  if (size % 16 == 0)
    options.limits = {.depth = 5, .nodes = 40, .attributes = 2, .string_bytes = 30};
  Document document = test::built_engine().open(Source::from_bytes({data, size}), options);
  test::check_document(document);
  return 0;
}
