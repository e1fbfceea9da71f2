#include <verbatim/markdown.hpp>

#include "markdown/writer.hpp"

namespace verbatim {

std::string markdown(Document& document, const MarkdownOptions& options) {
  Reading& reading = reading_of(document);
  const Structure structure(reading);
  std::vector<Slice> selection{{0, structure.text().size()}};
  if (options.main && !structure.text().empty()) selection = reading.main_slices();
  if (options.range) {
    document.span_of(*options.range, options.offset_unit);  // Throws if it is not in the text.
    const Slice wanted = *reading.slice_at(*options.range, options.offset_unit);
    for (Slice& slice : selection) {
      slice = {std::clamp(slice.start, wanted.start, wanted.end),
               std::clamp(slice.end, wanted.start, wanted.end)};
    }
    std::erase_if(selection, [](Slice slice) { return slice.size() == 0; });
  }
  return MarkdownWriter(structure).write(selection);
}

}  // namespace verbatim
