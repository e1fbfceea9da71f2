#include "xml/well_formed.hpp"

#include <expat.h>

#include <algorithm>
#include <memory>
#include <new>

namespace verbatim::xml {
namespace {

struct FreeParser {
  void operator()(XML_Parser parser) const { XML_ParserFree(parser); }
};

void stop_at_internal_subset(void* parser, const XML_Char* /*name*/, const XML_Char* /*system_id*/,
                             const XML_Char* /*public_id*/, int has_internal_subset) {
  if (has_internal_subset != 0) XML_StopParser(static_cast<XML_Parser>(parser), XML_FALSE);
}

std::optional<std::string> fault_of(XML_Parser parser) {
  const XML_Error error = XML_GetErrorCode(parser);
  if (error == XML_ERROR_ABORTED) return std::nullopt;
  if (error == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
  const char* cause = error == XML_ERROR_NO_ELEMENTS     ? "it ends before its root element does"
                      : error == XML_ERROR_INVALID_TOKEN ? "this character is not allowed here"
                                                         : XML_ErrorString(error);
  return "it is not well-formed XML at line " + std::to_string(XML_GetCurrentLineNumber(parser)) +
         ", column " + std::to_string(XML_GetCurrentColumnNumber(parser) + 1) + ": " + cause;
}

}  // namespace

std::optional<std::string> find_fault(std::string_view xml, bool is_whole) {
  // The engine has decoded the source, so the encoding that it declares no longer holds.
  const std::unique_ptr<XML_ParserStruct, FreeParser> owner(XML_ParserCreate("UTF-8"));
  XML_Parser parser = owner.get();
  if (parser == nullptr) throw std::bad_alloc();
  XML_UseParserAsHandlerArg(parser);
  XML_SetStartDoctypeDeclHandler(parser, &stop_at_internal_subset);

  // Expat copies what it is fed, so it gets pieces. It reads an unfinished token again with each
  // piece, so a piece is at least as long as that token is so far.
  constexpr std::size_t smallest_piece = std::size_t{1} << 20U;
  constexpr std::size_t largest_piece = std::size_t{1} << 28U;
  std::size_t fed = 0;
  do {
    const auto consumed =
        static_cast<std::size_t>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser), 0));
    const std::string_view piece =
        xml.substr(fed, std::clamp(fed - consumed, smallest_piece, largest_piece));
    fed += piece.size();
    const int is_last = is_whole && fed == xml.size() ? 1 : 0;
    if (XML_Parse(parser, piece.data(), static_cast<int>(piece.size()), is_last) != XML_STATUS_OK) {
      return fault_of(parser);
    }
  } while (fed < xml.size());
  return std::nullopt;
}

}  // namespace verbatim::xml
