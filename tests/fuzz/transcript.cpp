// Takes the input for hOCR or ALTO that a user gives for a picture, and reads what would be kept.
#include "document/reading.hpp"
#include "support/invariants.hpp"
#include "text/utf8.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace verbatim;
  using namespace std::string_literals;
  if (!is_text({data, size})) return 0;
  const Source picture = Source::from_bytes("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\4\0\0\0\3\0"s);
  Transcripts given;
  try {
    Document bare = test::built_engine().open(picture);
    given = reading_of(bare).transcripts_in({data, size});
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::usage) throw;
    return 0;
  }
  Document document = test::built_engine().open(with_transcripts(picture, [&] { return given; }));
  test::check_document(document);
  return 0;
}
