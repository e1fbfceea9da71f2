#include <algorithm>
#include <verbatim/engine.hpp>
#include <verbatim/markdown.hpp>

#include "document/reading.hpp"
#include "lane.hpp"

namespace verbatim::bench {
namespace {

Document open(const Source& source, const ReadOptions& options = {}) {
  static const Engine engine({.plugin_dirs = {VERBATIM_PLUGIN_DIR}});
  return engine.open(source, options);
}

}  // namespace

void verbatim_text_with_map(const Source& source, Answer& answer) {
  Document document = open(source);
  answer.text = reading_of(document).text();
}

void verbatim_text(const Source& source, Answer& answer) { answer.text = open(source).text(); }

void verbatim_markdown(const Source& source, Answer& answer) {
  Document document = open(source);
  answer.text = markdown(document);
}

void verbatim_xml_text_with_map(const Source& source, Answer& answer) {
  Document document = open(source, {.format = "xml"});
  answer.text = reading_of(document).text();
}

void verbatim_html_tree(const Source& source, Answer& answer) {
  static const std::vector<std::string> fields{"span", "depth", "name", "startTag", "endTag"};
  Document document = open(source);
  const ItemList tree = reading_of(document).items({"html-tree", {}, fields});
  const std::size_t element =
      std::find(tree.names.begin(), tree.names.end(), "element") - tree.names.begin();
  for (const ItemList::Item& node : tree.items) {
    if (node.kind == element) answer.element_starts.push_back(node.extent.start);
  }
}

}  // namespace verbatim::bench
