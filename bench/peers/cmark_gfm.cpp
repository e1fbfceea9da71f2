#include <cmark-gfm.h>

#include "peers/peers.hpp"

namespace verbatim::bench {

// Without its extensions, which would only slow it.
void cmark_gfm_text(std::string_view source, Answer& answer) {
  const auto root = owned(cmark_parse_document(source.data(), source.size(), CMARK_OPT_DEFAULT),
                          &cmark_node_free);
  const auto walk = owned(cmark_iter_new(root.get()), &cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK) {
      answer.text += cmark_node_get_literal(node);
    }
  }
}

}  // namespace verbatim::bench
