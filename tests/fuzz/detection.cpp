// Decodes and detects the input. Its length picks the name and the encoding.
#include <array>

#include "support/invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace verbatim;
  constexpr std::array names{"", "a.html", "a.md", "a.xml", "a.txt"};
  constexpr std::array encodings{"",          "auto", "auto", "utf-16be",
                                 "shift_jis", "gbk",  "big5", "euc-jp"};
  Document document = test::built_engine().open(
      Source::from_bytes({data, size}, names[size % names.size()]),
      {.encoding = encodings[size % encodings.size()], .ocr = {OcrMode::off}});
  static_cast<void>(document.detection_record(true));
  test::check_document(document);
  return 0;
}
