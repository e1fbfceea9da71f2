// Reads hOCR 1.2: HTML whose elements have a class for what they are, and properties in a title.
#include <algorithm>
#include <verbatim/plugin/source.hpp>

#include "markup/ascii.hpp"
#include "markup/references.hpp"
#include "markup/tokenizer.hpp"
#include "pages/transcript.hpp"

namespace verbatim::pages {
namespace {

using markup::Token;
using markup::TokenKind;

// What follows the name of a property, in a title such as "bbox 0 0 9 9; x_wconf 96".
std::string_view property(std::string_view title, std::string_view name) {
  for (std::size_t start = 0; start < title.size();) {
    start = std::min(title.find_first_not_of("; \t\r\n", start), title.size());
    const std::string_view rest = title.substr(start);
    if (rest.starts_with(name) && rest.substr(name.size()).starts_with(' ')) {
      return rest.substr(name.size());
    }
    start = title.find(';', start);
  }
  return {};
}

std::optional<float> number_property(std::string_view title, std::string_view name) {
  std::string_view value = property(title, name);
  return take_number(value);
}

std::optional<Rect> box_property(std::string_view title) {
  std::string_view value = property(title, "bbox");
  std::array<float, 4> edges{};
  for (float& edge : edges) {
    const std::optional<float> number = take_number(value);
    if (!number) return std::nullopt;
    edge = *number;
  }
  return Rect::between({edges[0], edges[1]}, {edges[2], edges[3]});
}

class HocrReader {
 public:
  explicit HocrReader(std::string_view text) : text_(text) {}

  std::vector<Transcript> read() && {
    for (markup::Tokenizer tokens(text_); !tokens.at_end();) {
      const Token token = tokens.next();
      if (token.kind == TokenKind::start_tag) start(token);
      if (token.kind == TokenKind::end_tag && is_tracked(name_of(token))) end();
      if (token.kind == TokenKind::text && skipped_ == 0 && !pages_.empty()) add_text(token.span);
    }
    if (!open_.empty()) throw plugin::Decline("malformed", "the hOCR is cut short");
    return std::move(pages_);
  }

 private:
  enum class Role { other, line, word, skipped };

  // The others, such as <p> and <br>, need not be closed.
  static bool is_tracked(std::string_view name) {
    return name == "span" || name == "div" || name == "del";
  }

  [[nodiscard]] std::string_view name_of(const Token& tag) const {
    return markup::slice(text_, tag.inner);
  }

  [[nodiscard]] std::string attribute(const Token& tag, std::string_view name) const {
    const auto found = markup::find_attribute(text_, tag.span.start, name);
    return found ? markup::decoded_value(text_, *found) : std::string();
  }

  void start(const Token& tag) {
    const std::string_view name = name_of(tag);
    if (name == "meta" && attribute(tag, "name") == "ocr-system") {
      system_ = attribute(tag, "content");
    }
    if (name == "strong" || name == "b") pending_.is_bold = true;
    if (!is_tracked(name)) return;
    open_.push_back(begin_element(tag));
    if (open_.back() == Role::skipped) ++skipped_;
    if (tag.is_self_closing) end();
  }

  Role begin_element(const Token& tag) {
    // Readings that the program has rejected.
    if (name_of(tag) == "del" || attribute(tag, "id").starts_with("lstm_choices")) {
      return Role::skipped;
    }
    const std::string classes = ' ' + attribute(tag, "class") + ' ';
    const auto is = [&](const char* name) { return classes.find(name) != std::string::npos; };
    const std::string title = attribute(tag, "title");
    const std::optional<Rect> box = box_property(title);
    if (is(" ocr_page ")) {
      const Rect page = box.value_or(Rect());
      pages_.push_back({.system = system_,
                        .width = page.x1,
                        .height = page.y1,
                        .is_of_damaged_picture = !property(title, "x_damaged").empty()});
    }
    if (pages_.empty()) return Role::other;
    if (is(" ocr_separator ") && box) pages_.back().rules.push_back(*box);
    if (is(" ocr_noise ")) {
      if (box) pages_.back().illegible.push_back(*box);
      return Role::skipped;
    }
    const bool is_word = is(" ocrx_word ") || is(" ocr_word ");
    const bool is_line = is(" ocr_line ") || is(" ocrx_line ") || is(" ocr_header ") ||
                         is(" ocr_footer ") || is(" ocr_caption ") || is(" ocr_textfloat ");
    if (!is_word && !is_line) return Role::other;
    if (is_line) pages_.back().lines.push_back({-number_property(title, "textangle").value_or(0)});
    pending_ = {.box = box.value_or(Rect())};
    has_box_ = box.has_value();
    if (const std::optional<float> percent = number_property(title, "x_wconf")) {
      pending_.confidence = static_cast<int>(std::lround(std::clamp(*percent, 0.0F, 100.0F)));
    }
    innermost_ = is_word ? Role::word : Role::line;
    return innermost_;
  }

  // A line has text of its own only if it has no words.
  void end() {
    if (open_.empty()) return;
    const Role role = open_.back();
    open_.pop_back();
    if (role == Role::skipped) --skipped_;
    if (role == Role::other || role != innermost_) return;
    innermost_ = Role::other;
    if (!has_box_ && !markup::is_blank(pending_.text)) {
      throw plugin::Decline("malformed", "a word of the hOCR has no bbox");
    }
    pages_.back().add_words(pending_);
  }

  void add_text(markup::Span span) {
    // Within a word, white space sets out the elements of its letters.
    if (innermost_ == Role::other ||
        (innermost_ == Role::word && markup::is_blank(markup::slice(text_, span)))) {
      return;
    }
    const std::string_view text = text_.substr(0, span.end);
    for (std::size_t at = span.start; at < span.end;) {
      const auto reference = text[at] == '&' ? markup::read_reference(text, at) : std::nullopt;
      std::size_t end = reference ? reference->end() : at + 1;
      while (end < span.end && (text[end] & 0xC0) == 0x80) ++end;
      const std::string_view letter = reference ? reference->text() : text.substr(at, end - at);
      pending_.text += letter;
      pending_.letters.push_back({static_cast<std::uint32_t>(at),
                                  static_cast<std::uint16_t>(end - at),
                                  static_cast<std::uint8_t>(letter.size())});
      at = end;
    }
  }

  std::string_view text_;
  std::string system_;
  std::vector<Transcript> pages_;
  std::vector<Role> open_;
  std::size_t skipped_ = 0;       // Of those.
  Role innermost_ = Role::other;  // The word or line that text belongs to now.
  RecognizedWord pending_;
  bool has_box_ = false;
};

}  // namespace

std::vector<Transcript> read_hocr(std::string_view text) { return HocrReader(text).read(); }

}  // namespace verbatim::pages
