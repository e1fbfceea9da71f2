#include <md4c.h>

#include "peers/peers.hpp"

namespace verbatim::bench {

void md4c_text(std::string_view source, Answer& answer) {
  MD_PARSER parser{.flags = MD_DIALECT_GITHUB};
  parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
  parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* context) {
    if (type != MD_TEXT_HTML) append_text(context, text, static_cast<int>(size));
    return 0;
  };
  md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &answer);
}

}  // namespace verbatim::bench
