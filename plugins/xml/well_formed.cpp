#include "xml/well_formed.hpp"

#include <expat.h>

#include <algorithm>
#include <memory>
#include <new>

#include "markup/doctype.hpp"
#include "markup/xml_declaration.hpp"
#include "xml/plain_element.hpp"

namespace verbatim::xml {
namespace {

using markup::Span;

struct FreeParser {
  void operator()(XML_Parser parser) const { XML_ParserFree(parser); }
};

// The internal subset, if the source has one.
Span find_subset(std::string_view xml) {
  for (std::size_t at = 0; (at = xml.find('<', at)) != std::string_view::npos;) {
    const std::string_view rest = xml.substr(at);
    if (rest.starts_with("<!DOCTYPE")) return markup::scan_xml_doctype(xml, at).subset;
    if (!rest.starts_with("<?") && !rest.starts_with("<!--")) break;
    at = xml.find(rest[1] == '?' ? "?>" : "-->", at);
  }
  return {};
}

// What expat is to see in place of the start of a source, if that has a declaration after white
// space, or an internal subset. Those become spaces, so no entity is ever declared, and every line
// and column stays.
std::string blanked_start(std::string_view xml, Span subset) {
  Span declaration{};
  if (const auto at = markup::find_xml_declaration(xml);
      at && (*at > markup::bom_length(xml) || subset.end != 0)) {
    const std::size_t end = xml.find("?>", *at);
    if (end != std::string_view::npos) declaration = {*at, end + 2};
  }
  std::string start(xml.substr(0, std::max(declaration.end, subset.end)));
  for (const Span blanked : {declaration, subset}) {
    std::replace_if(
        start.begin() + blanked.start, start.begin() + blanked.end,
        [](char byte) { return !markup::is_space(byte); }, ' ');
  }
  return start;
}

std::optional<std::string> fault_of(XML_Parser parser) {
  const XML_Error error = XML_GetErrorCode(parser);
  if (error == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
  const char* cause = error == XML_ERROR_NO_ELEMENTS     ? "it ends before its root element does"
                      : error == XML_ERROR_INVALID_TOKEN ? "this character is not allowed here"
                                                         : XML_ErrorString(error);
  return "it is not well-formed XML at line " + std::to_string(XML_GetCurrentLineNumber(parser)) +
         ", column " + std::to_string(XML_GetCurrentColumnNumber(parser) + 1) + ": " + cause;
}

// Where the root element starts, if the source is well-formed.
std::size_t find_root(std::string_view xml) {
  std::size_t at = xml.find('<');
  while (at != std::string_view::npos) {
    const std::string_view rest = xml.substr(at);
    if (rest.starts_with("<!DOCTYPE")) {
      at = markup::scan_xml_doctype(xml, at).whole.end;
    } else if (rest.starts_with("<?") || rest.starts_with("<!--")) {
      at = xml.find(rest[1] == '?' ? "?>" : "-->", at);
    } else {
      return at;
    }
    at = xml.find('<', at);
  }
  return xml.size();
}

}  // namespace

std::optional<std::string> find_fault(std::string_view xml, bool is_whole) {
  // The prolog has most of XML's odd rules, so expat judges that in any case.
  const std::size_t root = find_root(xml);
  if (is_plain_element(xml.substr(root)) &&
      !find_fault_with_expat(std::string(xml.substr(0, root)) + "<root/>")) {
    return std::nullopt;
  }
  return find_fault_with_expat(xml, is_whole);
}

std::optional<std::string> find_fault_with_expat(std::string_view xml, bool is_whole) {
  // The engine has decoded the source, so the encoding that it declares no longer holds.
  const std::unique_ptr<XML_ParserStruct, FreeParser> owner(XML_ParserCreate("UTF-8"));
  XML_Parser parser = owner.get();
  if (parser == nullptr) throw std::bad_alloc();
  const Span subset = find_subset(xml);
  const std::string start = blanked_start(xml, subset);
  // The subset may have declared any entity, so a reference to an unknown one is no fault.
  if (subset.end != 0) XML_UseForeignDTD(parser, XML_TRUE);

  // Expat copies what it is fed, so it gets pieces. It reads an unfinished token again with each
  // piece, so a piece is at least as long as that token is so far.
  constexpr std::size_t smallest_piece = std::size_t{1} << 20U;
  constexpr std::size_t largest_piece = std::size_t{1} << 28U;
  std::size_t fed = 0;
  do {
    const auto consumed =
        static_cast<std::size_t>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser), 0));
    const std::string_view piece =
        (fed < start.size() ? std::string_view(start) : xml)
            .substr(fed, std::clamp(fed - consumed, smallest_piece, largest_piece));
    fed += piece.size();
    const int is_last = is_whole && fed == xml.size() ? 1 : 0;
    if (XML_Parse(parser, piece.data(), static_cast<int>(piece.size()), is_last) != XML_STATUS_OK) {
      return fault_of(parser);
    }
  } while (fed < xml.size());
  return std::nullopt;
}

}  // namespace verbatim::xml
