#include <optional>

#include "markdown/answers/answers.hpp"
#include "markdown/detect.hpp"
#include "markdown/rendering.hpp"

namespace verbatim::markdown {
namespace {

using plugin::Argument;
using plugin::Detector;
using plugin::Items;

Dialect dialect_of(const plugin::Source& source) {
  return source.extension() == ".mdx" ? Dialect::mdx : Dialect::extended;
}

class Markdown {
 public:
  Markdown(const plugin::Source& source, const plugin::Limits& limits)
      : source_(source.bytes), dialect_(dialect_of(source)), limits_(limits) {}

  void text(plugin::Runs& runs) {
    push_rendering(document(), runs);
    is_within_limits_ = true;
  }

  // For an answer that would not itself meet every limit: all selectors must decline alike.
  template <void (*Answer)(const Document&, Items&)>
  void checked(Items& items) {
    if (!is_within_limits_) {
      Reader nobody;
      render(document().blocks, limits_, nobody);
      is_within_limits_ = true;
    }
    Answer(document(), items);
  }

  static constexpr plugin::Identity identity{.id = "markdown",
                                             .version = VERBATIM_VERSION,
                                             .text_profile = "markdown/3",
                                             .media_type = "text/markdown",
                                             .representation_type = "markdown-rendered",
                                             .selector_prefix = "md"};

  static constexpr std::array detectors{
      Detector{"name", 700, &detect_name},
      Detector{"structure", 300, &detect_structure},
  };

  static constexpr auto selectors = std::to_array<plugin::Selector<Markdown>>({
      {"metadata", &Markdown::checked<push_metadata>},
      {"heading"},
      {"link"},
      {"image"},
      {"block"},
      {"md-tree", &Markdown::checked<push_tree>, "Every node, with its depth"},
      {"md-code", &Markdown::checked<push_code>, "Code blocks, with their language",
       Argument::optional("LANG")},
      {"md-find", &Markdown::checked<push_matches>, "Matches in the source as it is written",
       Argument::required("PATTERN")},
  });

 private:
  Document document() {
    if (!blocks_) blocks_ = parse_blocks(source_, dialect_, limits_);
    return {*blocks_, limits_};
  }

  std::string_view source_;
  Dialect dialect_;
  plugin::Limits limits_;
  std::optional<Blocks> blocks_;
  bool is_within_limits_ = false;
};

}  // namespace
}  // namespace verbatim::markdown

VERBATIM_PLUGIN(verbatim::markdown::Markdown)
