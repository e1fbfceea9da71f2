#include <gumbo.h>

#include "peers/peers.hpp"

namespace verbatim::bench {

void gumbo_tree(std::string_view source, Answer& answer) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto output = owned(gumbo_parse_with_options(&options, source.data(), source.size()),
                            [&](GumboOutput* parsed) { gumbo_destroy_output(&options, parsed); });
  for (std::vector<const GumboNode*> pending{output->root}; !pending.empty();) {
    const GumboNode& node = *pending.back();
    pending.pop_back();
    if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_TEMPLATE) continue;
    const GumboElement& element = node.v.element;
    if (element.original_tag.length != 0) answer.element_starts.push_back(element.start_pos.offset);
    for (unsigned i = 0; i < element.children.length; ++i) {
      pending.push_back(static_cast<const GumboNode*>(element.children.data[i]));
    }
  }
}

}  // namespace verbatim::bench
