// Reads the input as a page's content and as its font's CMaps, inside a sound PDF file.
#include <string>

#include "support/invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace verbatim;
  std::string file =
      "%PDF-1.7\n1 0 obj<</Type/Catalog/Pages 2 0 R/OCProperties<</D<</OFF[2 0 R]>>>>>>endobj\n"
      "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
      "3 0 obj<</Type/Page/Contents 4 0 R/Resources<</XObject<</X 4 0 R>>"
      "/Properties<</Off 2 0 R>>/ColorSpace<</Spot[/Separation/Teal]>>"
      "/ExtGState<</Half<</ca 0.5/CA 0>>/Dark<</BM/Multiply>>>>/Font<<"
      "/M<</Subtype/Type1/BaseFont/AdvP4C4E74/Encoding/MacExpertEncoding>>"
      "/F<</Subtype/Type1/BaseFont/Helvetica/ToUnicode 4 0 R>>"
      "/G<</Subtype/Type0/Encoding 4 0 R/ToUnicode 4 0 R>>>>>>>>endobj\n"
      "4 0 obj<</Subtype/Form/Length ";
  file.append(std::to_string(size)).append(">>stream\n").append(data, size);
  file += "\nendstream endobj\ntrailer<</Root 1 0 R/Size 5>>";
  Document document =
      test::built_engine().open(Source::from_bytes(file), {.format = "pdf", .ocr = {OcrMode::off}});
  test::check_document(document);
  return 0;
}
