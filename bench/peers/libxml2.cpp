#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

#include "peers/peers.hpp"

namespace verbatim::bench {

void libxml2_text(std::string_view source, Answer& answer) {
  const auto parser = owned(htmlNewParserCtxt(), &htmlFreeParserCtxt);
  *parser->sax = {};
  parser->sax->characters = [](void* context, const xmlChar* text, int size) {
    append_text(static_cast<htmlParserCtxtPtr>(context)->_private, text, size);
  };
  parser->sax->cdataBlock = [](void*, const xmlChar*, int) {};  // Scripts and styles.
  parser->_private = &answer;
  htmlCtxtReadMemory(
      parser.get(), source.data(), static_cast<int>(source.size()), nullptr, "UTF-8",
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
}

}  // namespace verbatim::bench
