#include "html/detect.hpp"
#include "html/tree.hpp"
#include "markup/tree_selectors.hpp"
#include "webpage/charset.hpp"
#include "webpage/main/regions.hpp"
#include "webpage/metadata.hpp"
#include "webpage/prolog.hpp"

namespace verbatim::html {
namespace {

using namespace plugin;
using namespace webpage;

class Html {
 public:
  Html(const Source& source, const Limits& limits)
      : page_{source.bytes, dialect_of(source.bytes), limits} {}

  static std::string_view declared_encoding(const Source& raw) {
    return declared_charset(raw.bytes);
  }

  void text(Runs& runs) const {
    const std::optional<Items> metadata = runs.items_for("metadata");
    if (metadata && !runs.wants_text() && replay_metadata(page_, *metadata)) return;
    markup::PagePass pass(page_, runs);
    if (metadata) add_metadata(pass, *metadata);
    if (const auto main = runs.items_for("main")) add_main(pass, *main);
    pass.run();
  }

  void browser_text(Runs& runs) const { push_browser_text(page_, runs); }
  void scripts(Items& items) const { push_scripts(page_, items); }

  template <void (*Answer)(const markup::Tree&, Items&)>
  void from_tree(Items& items) {
    if (!tree_) tree_ = build_tree(page_);
    Answer(*tree_, items);
  }

  static constexpr Identity identity{.id = "html",
                                     .version = VERBATIM_VERSION,
                                     .text_profile = "html/3",
                                     .media_type = "text/html",
                                     .representation_type = "html-dom"};

  static constexpr std::array detectors{
      Detector{"marker", 900, &detect_marker},
      Detector{"name", 600, &detect_name},
      Detector{"fragment", 400, &detect_fragment},
  };

  static constexpr auto selectors = std::to_array<Selector<Html>>({
      {"metadata"},
      {"heading"},
      {"link"},
      {"image"},
      {"block"},
      {"main"},
      {"html-tree", &Html::from_tree<markup::answer_tree>, "Every node, with its depth"},
      {"html-element", &Html::from_tree<markup::answer_element>,
       "Elements, with the spans of their tags", Argument::optional("NAME")},
      {"html-attr", &Html::from_tree<markup::answer_attribute>, "Attributes as they are written",
       Argument::optional("NAME")},
      {"html-path", &Html::from_tree<markup::answer_path>,
       "Nodes at a path such as //a[@rel=\"next\"]/@href", Argument::required("PATH")},
      {"html-scripts", &Html::scripts, "The raw content of scripts and styles"},
      {"html-find", &Html::from_tree<markup::answer_find>,
       "Matches in text nodes as they are written", Argument::required("PATTERN")},
  });

 private:
  Page page_;
  std::optional<markup::Tree> tree_;
};

}  // namespace
}  // namespace verbatim::html

VERBATIM_PLUGIN(verbatim::html::Html)
