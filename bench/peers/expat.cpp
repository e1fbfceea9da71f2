#include <expat.h>

#include "peers/peers.hpp"

namespace verbatim::bench {

void expat_text(std::string_view source, Answer& answer) {
  const auto parser = owned(XML_ParserCreate("UTF-8"), &XML_ParserFree);
  XML_SetUserData(parser.get(), &answer);
  XML_SetCharacterDataHandler(parser.get(), &append_text<char>);
  XML_Parse(parser.get(), source.data(), static_cast<int>(source.size()), 1);
}

}  // namespace verbatim::bench
