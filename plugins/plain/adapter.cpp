// Plain text: read as it is written, with a paragraph break at each stretch of blank lines.
#include <algorithm>
#include <array>
#include <verbatim/plugin.hpp>

#include "markup/plain_text.hpp"

namespace verbatim::plain {
namespace {

using namespace plugin;

constexpr auto extensions = std::to_array<std::string_view>(
    {".txt", ".text", ".log", ".rst", ".adoc", ".asciidoc", ".org", ".csv", ".tsv", ".json",
     ".jsonl", ".ndjson", ".yaml", ".yml", ".toml", ".ini"});

constexpr auto media_types = std::to_array<std::string_view>(
    {"text/plain", "text/csv", "text/tab-separated-values", "text/x-rst", "application/json",
     "application/x-ndjson", "application/yaml", "application/toml"});

// Any text would pass for plain, so only a name or a media type can say that it is meant so.
Verdict detect_name(const Source& source) {
  if (std::count(extensions.begin(), extensions.end(), source.extension()) != 0 ||
      std::count(media_types.begin(), media_types.end(), source.media_type) != 0 ||
      source.media_type.ends_with("+json")) {
    return Verdict::claim();
  }
  return Verdict::pass("it is not named .txt, .log, .rst, .csv, .json or the like");
}

class Plain {
 public:
  Plain(const Source& source, const Limits& /*limits*/) : text_(source.bytes) {}

  void text(Runs& runs) const { markup::push_plain_text(text_, runs); }
  // Nothing in plain text is marked up, so it has no title, no heading and no link.
  void none(Items& /*items*/) const {}

  static constexpr Identity identity{.id = "plain",
                                     .version = VERBATIM_VERSION,
                                     .text_profile = "plain/2",
                                     .media_type = "text/plain",
                                     .representation_type = "plain-text",
                                     .any_encoding = true};
  static constexpr std::array detectors{Detector{"name", 350, &detect_name}};
  static constexpr auto selectors = std::to_array<Selector<Plain>>(
      {{"metadata", &Plain::none}, {"heading", &Plain::none}, {"link", &Plain::none}});

 private:
  std::string_view text_;
};

}  // namespace
}  // namespace verbatim::plain

VERBATIM_PLUGIN(verbatim::plain::Plain)
