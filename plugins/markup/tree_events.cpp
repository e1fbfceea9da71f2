#include "markup/tree_events.hpp"

namespace verbatim::markup {

std::size_t last_body_end_tag(std::string_view html) {
  for (std::size_t at = html.rfind("</"); at != std::string_view::npos && at > 0;
       at = html.rfind("</", at - 1)) {
    if (has_word_at(html, at + 2, "body")) return at;
  }
  return 0;
}

}  // namespace verbatim::markup
