#include "markup/tree_selectors.hpp"
#include "markup/xml_declaration.hpp"
#include "xml/detect.hpp"
#include "xml/document.hpp"

namespace verbatim::xml {
namespace {

using namespace plugin;

class Xml {
 public:
  Xml(const Source& source, const Limits& limits) : document_(source.bytes, limits) {}

  static std::string_view declared_encoding(const Source& raw) {
    return markup::xml_declared_encoding(raw.bytes);
  }

  void text(Runs& runs) const { push_text(document_, runs); }
  void metadata(Items& items) const { push_metadata(document_, items); }

  template <void (*Answer)(const markup::Tree&, Items&)>
  void from_tree(Items& items) {
    if (!tree_) tree_ = build_tree(document_);
    Answer(*tree_, items);
  }

  static constexpr Identity identity{.id = "xml",
                                     .version = VERBATIM_VERSION,
                                     .text_profile = "xml/2",
                                     .media_type = "application/xml",
                                     .representation_type = "xml-tree",
                                     .any_encoding = true};

  static constexpr std::array detectors{Detector{"well-formed", 500, &detect_well_formed}};

  static constexpr auto selectors = std::to_array<Selector<Xml>>({
      {"metadata", &Xml::metadata},
      {"xml-tree", &Xml::from_tree<markup::answer_tree>, "Every node, with its depth"},
      {"xml-element", &Xml::from_tree<markup::answer_element>,
       "Elements, with the spans of their tags", Argument::optional("NAME")},
      {"xml-attr", &Xml::from_tree<markup::answer_attribute>, "Attributes as they are written",
       Argument::optional("NAME")},
      {"xml-path", &Xml::from_tree<markup::answer_path>,
       "Nodes at a path such as /rss/channel/item[1]/title", Argument::required("PATH")},
      {"xml-find", &Xml::from_tree<markup::answer_find>,
       "Matches in text nodes as they are written", Argument::required("PATTERN")},
  });

 private:
  Document document_;
  std::optional<markup::Tree> tree_;
};

}  // namespace
}  // namespace verbatim::xml

VERBATIM_PLUGIN(verbatim::xml::Xml)
