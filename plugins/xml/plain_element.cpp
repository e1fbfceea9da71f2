#include "xml/plain_element.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <vector>

#include "markup/ascii.hpp"

namespace verbatim::xml {
namespace {

constexpr std::size_t most_levels = 1000;
constexpr std::size_t most_attributes = 64;

using ByteSet = std::array<bool, 256>;

template <class Test>
constexpr ByteSet bytes_where(Test holds) {
  ByteSet set{};
  for (std::size_t byte = 0; byte < set.size(); ++byte) set[byte] = holds(static_cast<char>(byte));
  return set;
}

constexpr bool is_xml_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
constexpr bool starts_name(char c) { return markup::is_alpha(c) || c == '_' || c == ':'; }

// All that XML allows but the bytes named. U+FFFE and U+FFFF, which it does not, start with EF.
constexpr ByteSet allowed_but(std::string_view special) {
  return bytes_where([=](char c) {
    const bool is_control = static_cast<unsigned char>(c) < ' ' && !is_xml_space(c);
    return !is_control && c != '\xEF' && special.find(c) == std::string_view::npos;
  });
}

constexpr ByteSet space_bytes = bytes_where(is_xml_space);
constexpr ByteSet name_bytes = bytes_where(
    [](char c) { return starts_name(c) || markup::is_digit(c) || c == '-' || c == '.'; });
constexpr ByteSet text_bytes = allowed_but("<&]");
constexpr ByteSet value_bytes = allowed_but("<&\"'");
constexpr ByteSet any_bytes = allowed_but("");

constexpr bool is_allowed_character(std::uint32_t code) {
  return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xD800) ||
         (code >= 0xE000 && code < 0xFFFE) || (code >= 0x10000 && code <= 0x10FFFF);
}

// Each function that is named after a construct takes it from the start of `rest_`, or is false.
class PlainGrammar {
 public:
  explicit PlainGrammar(std::string_view xml) : rest_(xml) {}

  bool root() {
    if (!take("<") || !start_tag()) return false;
    while (!open_.empty()) {
      if (!text() || !take("<") || !inner_markup()) return false;
    }
    for (take(space_bytes); !rest_.empty(); take(space_bytes)) {
      if (!take("<") || !comment_or_instruction()) return false;
    }
    return true;
  }

 private:
  [[gnu::always_inline]] bool take(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  [[gnu::always_inline]] std::string_view take(const ByteSet& set) {
    std::size_t size = 0;
    while (size < rest_.size() && set[static_cast<unsigned char>(rest_[size])]) ++size;
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  // Empty if there is none.
  std::string_view take_name() {
    return !rest_.empty() && starts_name(rest_.front()) ? take(name_bytes) : std::string_view();
  }

  bool character_from_ef() {
    return !rest_.starts_with("\xEF\xBF\xBE") && !rest_.starts_with("\xEF\xBF\xBF") && take("\xEF");
  }

  bool reference() {
    if (take("&amp;") || take("&lt;") || take("&gt;") || take("&quot;") || take("&apos;"))
      return true;
    const int base = take("&#x") ? 16 : take("&#") ? 10 : 0;
    if (base == 0) return false;
    std::uint32_t code = 0;  // Stays so if there is no number, or one that is too great.
    const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), code, base).ptr;
    rest_.remove_prefix(end - rest_.data());
    return is_allowed_character(code) && take(";");
  }

  bool text() {
    for (take(text_bytes); !rest_.starts_with('<'); take(text_bytes)) {
      if (rest_.starts_with("]]>") || !(take("]") || character_from_ef() || reference()))
        return false;
    }
    return true;
  }

  bool value() {
    const bool is_double = take("\"");
    if (!is_double && !take("'")) return false;
    for (take(value_bytes); !(is_double ? take("\"") : take("'")); take(value_bytes)) {
      if (!(take("\"") || take("'") || character_from_ef() || reference())) return false;
    }
    return true;
  }

  // ---- What follows a `<` ----

  bool inner_markup() {
    if (take("/")) return end_tag();
    if (take("![CDATA[")) return characters_up_to("]]>");
    return rest_.starts_with('!') || rest_.starts_with('?') ? comment_or_instruction()
                                                            : start_tag();
  }

  bool start_tag() {
    const std::string_view name = take_name();
    if (name.empty()) return false;
    attributes_.clear();
    while (!take(space_bytes).empty() && !rest_.starts_with('>') && !rest_.starts_with('/')) {
      if (!attribute()) return false;
    }
    if (take("/>")) return true;
    open_.push_back(name);
    return take(">") && open_.size() <= most_levels;
  }

  bool attribute() {
    const std::string_view name = take_name();
    if (name.empty() || std::ranges::count(attributes_, name) != 0) return false;
    attributes_.push_back(name);
    take(space_bytes);
    if (!take("=")) return false;
    take(space_bytes);
    return value() && attributes_.size() <= most_attributes;
  }

  bool end_tag() {
    if (!take(open_.back())) return false;
    open_.pop_back();
    take(space_bytes);
    return take(">");
  }

  bool comment_or_instruction() {
    if (take("!--")) return characters_up_to("--") && take(">");
    if (!take("?")) return false;
    const std::string_view target = take_name();
    if (target.empty() || markup::equals_ignoring_case(target, "xml")) return false;
    return take("?>") || (!take(space_bytes).empty() && characters_up_to("?>"));
  }

  // Takes `closer` too.
  bool characters_up_to(std::string_view closer) {
    const std::size_t end = rest_.find(closer);
    if (end == std::string_view::npos) return false;
    const std::string_view after = rest_.substr(end + closer.size());
    rest_ = rest_.substr(0, end);
    for (take(any_bytes); !rest_.empty(); take(any_bytes)) {
      if (!character_from_ef()) return false;
    }
    rest_ = after;
    return true;
  }

  std::string_view rest_;
  std::vector<std::string_view> open_;        // The names of the open elements.
  std::vector<std::string_view> attributes_;  // The names so far in this tag.
};

}  // namespace

bool is_plain_element(std::string_view xml) { return PlainGrammar(xml).root(); }

}  // namespace verbatim::xml
