// Reads ALTO 2 to 4, the XML in which libraries keep what OCR has found.
#include <algorithm>
#include <verbatim/plugin/source.hpp>

#include "markup/references.hpp"
#include "markup/tokenizer.hpp"
#include "pages/transcript.hpp"

namespace verbatim::pages {
namespace {

class AltoReader {
 public:
  explicit AltoReader(std::string_view text) : text_(text) {}

  std::vector<Transcript> read() && {
    bool is_whole = false;
    for (markup::Tokenizer tokens(text_); !tokens.at_end();) {
      const markup::Token token = tokens.next(true);
      std::string_view name = markup::slice(text_, token.inner);
      if (token.kind == markup::TokenKind::text) {
        if (last_name_ == "softwareName" && system_.empty()) system_ = name;
        continue;
      }
      name.remove_prefix(name.find(':') + 1);
      last_name_ = token.kind == markup::TokenKind::start_tag ? name : "";
      tag_ = token.span.start;
      start(last_name_);
      is_whole = is_whole || (token.kind == markup::TokenKind::end_tag && name == "alto");
    }
    if (!is_whole && !pages_.empty()) throw plugin::Decline("malformed", "the ALTO is cut short");
    return std::move(pages_);
  }

 private:
  [[nodiscard]] std::string attribute(std::string_view name) const {
    const auto found = markup::find_attribute(text_, tag_, name);
    return found ? markup::decoded_value(text_, *found) : std::string();
  }

  [[nodiscard]] std::optional<float> number(std::string_view name) const {
    const std::string value = attribute(name);
    std::string_view rest = value;
    return take_number(rest);
  }

  [[nodiscard]] std::optional<Rect> box() const {
    const auto x = number("hpos");
    const auto y = number("vpos");
    const auto width = number("width");
    const auto height = number("height");
    if (!x || !y || !width || !height) return std::nullopt;
    return Rect::between({*x, *y}, {*x + *width, *y + *height});
  }

  void start(std::string_view name) {
    if (name == "Page") {
      pages_.push_back({.system = system_,
                        .width = number("width").value_or(0),
                        .height = number("height").value_or(0)});
    }
    if (pages_.empty()) return;
    Transcript& page = pages_.back();
    if (name == "TextBlock") angle_ = -number("rotation").value_or(0);
    if (name == "TextLine") {
      page.lines.push_back({angle_});
      line_box_ = box();
    }
    if (name == "String") add_string(page);
    if (name == "HYP" && !page.lines.empty() && !page.lines.back().words.empty()) {
      std::string& last = page.lines.back().words.back().text;
      if (!last.ends_with('-')) last += '-';
    }
    if (const auto rule = name == "GraphicalElement" ? box() : std::nullopt) {
      page.rules.push_back(*rule);
    }
  }

  // Programs that read whole lines give each one string, which need not have a box of its own.
  void add_string(Transcript& page) const {
    const std::optional<Rect> place = box() ? box() : line_box_;
    if (!place) throw plugin::Decline("malformed", "a String of the ALTO has no position");
    RecognizedWord word{.box = *place,
                        .text = attribute("content"),
                        .is_bold = attribute("style").find("bold") != std::string::npos};
    if (const std::optional<float> share = number("wc")) {
      word.confidence = static_cast<int>(std::lround(100 * std::clamp(*share, 0.0F, 1.0F)));
    }
    page.add_words(word);
  }

  std::string_view text_;
  std::size_t tag_ = 0;         // Where the last tag starts.
  std::string_view last_name_;  // Of that, if it is a start tag.
  std::string system_;
  std::vector<Transcript> pages_;
  double angle_ = 0;
  std::optional<Rect> line_box_;
};

}  // namespace

std::vector<Transcript> read_alto(std::string_view text) { return AltoReader(text).read(); }

}  // namespace verbatim::pages
