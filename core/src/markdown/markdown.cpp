#include <verbatim/markdown.hpp>

#include "document/reading.hpp"
#include "markdown/writer.hpp"

namespace verbatim {

std::string markdown(Document& document, const MarkdownOptions& options) {
  Reading& reading = reading_of(document);
  Needs needs = MarkdownWriter::needs;
  needs.main = options.main;
  const Rendition& rendition = reading.render(needs);
  Slice wanted{0, rendition.text.size()};
  if (options.range) {
    document.span_of(*options.range, options.offset_unit);  // Throws if it is not in the text.
    wanted = *rendition.slice_at(*options.range, options.offset_unit);
  }
  return MarkdownWriter(rendition, reading.url()).write(wanted, options.main);
}

}  // namespace verbatim
