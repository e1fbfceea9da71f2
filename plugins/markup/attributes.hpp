// The attributes of a tag. They are never stored: whoever needs them reads the tag again.
#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "markup/ascii.hpp"
#include "markup/scan.hpp"
#include "markup/span.hpp"

namespace verbatim::markup {

enum class Quoting { boolean, unquoted, single_quotes, double_quotes };

struct Attribute {
  Span whole;
  Span name;
  Span value;  // Without its quotes. Empty, after the name, if the attribute is boolean.
  Quoting quoting;
};

// Where the name ends of the start or end tag whose `<` is at `tag_start`.
inline std::size_t tag_name_end(std::string_view source, std::size_t tag_start) {
  return find_space_or<'/', '>'>(source, tag_start + 2);
}

class AttributeReader {
 public:
  // `at` is the end of a tag's name.
  AttributeReader(std::string_view source, std::size_t at) : source_(source), at_(at) {}

  static AttributeReader of_tag(std::string_view source, std::size_t tag_start) {
    return {source, tag_name_end(source, tag_start)};
  }

  [[gnu::always_inline]] std::optional<Attribute> next() {
    if (is_at('>')) return std::nullopt;
    if (is_at(' ')) ++at_;
    if (at_ == source_.size() || !is_alpha(source_[at_])) [[unlikely]] {
      while (at_ < source_.size() && (is_space(source_[at_]) || source_[at_] == '/')) ++at_;
      if (at_ == source_.size() || source_[at_] == '>') return std::nullopt;
    }

    const Span name{at_, find_space_or<'/', '>', '='>(source_, at_ + 1)};
    if (source_.size() - name.end >= 2 && std::memcmp(&source_[name.end], "=\"", 2) == 0)
        [[likely]] {
      at_ = name.end + 1;
      return quoted<'"'>(name, Quoting::double_quotes);
    }
    at_ = skip_space(source_, name.end);
    if (!is_at('=')) return Attribute{name, name, {name.end, name.end}, Quoting::boolean};

    at_ = skip_space(source_, at_ + 1);
    if (is_at('"')) return quoted<'"'>(name, Quoting::double_quotes);
    if (is_at('\'')) return quoted<'\''>(name, Quoting::single_quotes);
    const Span value{at_, find_space_or<'>'>(source_, at_)};
    at_ = value.end;
    return Attribute{{name.start, at_}, name, value, Quoting::unquoted};
  }

  // After the last attribute: the position of the tag's `>`, or the end of the source.
  [[nodiscard]] std::size_t position() const { return at_; }

 private:
  [[nodiscard]] bool is_at(char c) const { return at_ < source_.size() && source_[at_] == c; }

  template <char Quote>
  [[gnu::always_inline]] Attribute quoted(Span name, Quoting quoting) {
    const Span value{at_ + 1, find_any<Quote>(source_, at_ + 1)};
    at_ = std::min(value.end + 1, source_.size());
    return {{name.start, at_}, name, value, quoting};
  }

  std::string_view source_;
  std::size_t at_;
};

// The first attribute of this name, in any letter case, in the tag whose `<` is at `tag_start`.
std::optional<Attribute> find_attribute(std::string_view source, std::size_t tag_start,
                                        std::string_view name);

// The value with its character references decoded, and its line ends as `\n`.
std::string decoded_value(std::string_view source, const Attribute& attribute);
// The same with no copy of a value that is as it is written. Another is kept in `room`.
std::string_view decoded_value(std::string_view source, const Attribute& attribute,
                               std::string& room);

}  // namespace verbatim::markup
