#include "xml/detect.hpp"

#include "markup/xml_declaration.hpp"
#include "markup/xml_scanner.hpp"
#include "xml/well_formed.hpp"

namespace verbatim::xml {
namespace {

using plugin::Verdict;

bool is_meant_as_xml(const plugin::Source& source) {
  const std::string extension = source.extension();
  return extension == ".xml" || extension == ".svg" || extension == ".rss" ||
         extension == ".atom" || extension == ".xhtml" || source.media_type.ends_with("xml") ||
         markup::find_xml_declaration(source.bytes);
}

// Expat takes memory for each open element and each attribute, and a detector has no limits. So a
// source that is far past the usual ones is claimed unchecked; opening it applies the user's.
bool is_too_costly_to_check(std::string_view xml) {
  if (xml.size() <= markup::largest_unchecked_source) return false;
  constexpr plugin::Limits generous{.depth = 1'000'000,
                                    .nodes = UINT64_MAX,
                                    .attributes = 1'000'000,
                                    .string_bytes = std::uint64_t{64} << 20U,
                                    .internal_subset_bytes = UINT64_MAX};
  // What is malformed near its start is not XML, however it goes on.
  if (find_fault(xml.substr(0, std::size_t{1} << 16U), false)) return false;
  try {
    IgnoreEvents nothing;
    Scanner(xml, generous, nothing).run();
    return false;
  } catch (const plugin::Decline&) {
    return true;
  }
}

}  // namespace

Verdict detect_well_formed(const plugin::Source& source) {
  const std::string_view xml = source.bytes;
  const bool starts_with_markup =
      xml.substr(markup::skip_space(xml, markup::bom_length(xml))).starts_with('<');
  if (!starts_with_markup && !is_meant_as_xml(source)) {
    return Verdict::pass("it does not start with markup");
  }
  const auto fault =
      is_too_costly_to_check(xml) ? std::nullopt : find_fault(xml, !source.is_truncated);
  if (!fault) return Verdict::claim();
  return is_meant_as_xml(source) ? Verdict::near_miss(*fault) : Verdict::pass(*fault);
}

}  // namespace verbatim::xml
