#include "pdf/tokenizer.hpp"

#include <algorithm>
#include <array>

namespace verbatim::pdf {
namespace {

using Kind = Token::Kind;

enum class Class : std::uint8_t { regular, space, delimiter, numeric };

constexpr auto classes = [] {
  std::array<Class, 256> table{};
  for (const char c : std::string_view(" \t\r\n\f\0", 6)) table[c] = Class::space;
  for (const char c : std::string_view("()<>[]{}/%")) table[c] = Class::delimiter;
  for (const char c : std::string_view("0123456789+-.")) table[c] = Class::numeric;
  return table;
}();

Class class_of(char byte) { return classes[static_cast<std::uint8_t>(byte)]; }
bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// Whether these bytes could be operators, and not more of an image.
bool looks_like_content(std::string_view bytes) {
  return std::ranges::all_of(
      bytes.substr(0, std::min<std::size_t>(bytes.find('('), 10)), [](char byte) {
        return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\r' || byte == '\t';
      });
}

}  // namespace

Token Tokenizer::next() {
  while (at_ != end_) {
    switch (class_of(*at_)) {
      case Class::space:
        ++at_;
        continue;
      case Class::numeric:
        return number();
      case Class::regular:
        return {Kind::keyword, word()};
      case Class::delimiter:
        break;
    }
    switch (const char* first = at_++; *first) {
      case '(':
        return string();
      case ')':
        return {Kind::broken, {first, 1}};
      case '<':
        return angled();
      case '/':
        return {Kind::name, word()};
      case '[':
        return {Kind::array_start, {first, 1}};
      case ']':
        return {Kind::array_end, {first, 1}};
      case '>':
        if (at_ == end_ || *at_ != '>') break;
        ++at_;
        return {Kind::dictionary_end, {first, 2}};
      case '%':
        at_ = std::find_if(at_, end_, [](char byte) { return byte == '\n' || byte == '\r'; });
        break;
      default:
        break;
    }
  }
  return {};
}

std::string_view Tokenizer::word() {
  const char* start = at_;
  while (at_ != end_ && (class_of(*at_) == Class::regular || class_of(*at_) == Class::numeric)) {
    ++at_;
  }
  return {start, at_};
}

Token Tokenizer::string() {
  const char* start = at_;
  for (std::size_t depth = 1; at_ != end_; ++at_) {
    if (*at_ == '\\' && at_ + 1 != end_) {
      ++at_;
    } else if (*at_ == '(') {
      ++depth;
    } else if (*at_ == ')' && --depth == 0) {
      return {Kind::string, {start, at_++}};
    }
  }
  // To learn that a string has no end takes a look at all the rest, so that is done only so often.
  constexpr std::size_t most_recoveries = 32;
  if (broken_strings_ >= most_recoveries) return {Kind::broken, {start, end_}};
  return broken_string(start);
}

// It is taken to end with its line, or at the operator that would have shown it.
Token Tokenizer::broken_string(const char* start) {
  ++broken_strings_;
  for (at_ = start; at_ != end_ && *at_ != '\n' && *at_ != '\r'; ++at_) {
    if (*at_ == 'T' && at_ + 1 != end_ && (at_[1] == 'j' || at_[1] == 'J')) break;
  }
  return {Kind::broken, {start, at_}};
}

Token Tokenizer::angled() {
  const char* start = at_;
  if (at_ != end_ && *at_ == '<') return {Kind::dictionary_start, {start - 1, ++at_}};
  const char* last =
      std::find_if(at_, end_, [](char byte) { return class_of(byte) == Class::delimiter; });
  if (last == end_ || *last != '>') return broken_string(start);
  at_ = last + 1;
  return {Kind::hex_string, {start, last}};
}

// As viewers do, this takes "--5" for -5 and "1.5-3" for 1.5.
Token Tokenizer::number() {
  constexpr std::int64_t most = 100'000'000'000'000;
  const char* start = at_;
  const char* at = at_;
  const bool is_negative = *at == '-';
  while (at != end_ && (*at == '-' || *at == '+')) ++at;
  std::int64_t digits = 0;
  std::int64_t divisor = 1;
  for (; at != end_ && is_digit(*at); ++at) digits = std::min(digits * 10 + (*at - '0'), most);
  if (at != end_ && *at == '.') {
    for (++at; at != end_ && is_digit(*at) && digits < most && divisor < most; ++at) {
      digits = digits * 10 + (*at - '0');
      divisor *= 10;
    }
  }
  while (at != end_ && class_of(*at) == Class::numeric) ++at;
  at_ = at;
  auto value = static_cast<double>(is_negative ? -digits : digits);
  if (divisor != 1) value /= static_cast<double>(divisor);
  return {Kind::number, {start, at}, value};
}

bool Tokenizer::skip_image(std::size_t least) {
  const std::string_view rest(at_, end_);
  if (least >= rest.size()) least = 0;
  for (std::size_t at = rest.find("EI", least + 1); at != std::string_view::npos;
       at = rest.find("EI", at + 1)) {
    const std::string_view after = rest.substr(at + 2);
    const bool starts_word = class_of(rest[at - 1]) == Class::space || rest[at - 1] == '>' ||
                             (least != 0 && at == least + 1);
    if (starts_word && (after.empty() || class_of(after[0]) == Class::space) &&
        looks_like_content(after)) {
      at_ = after.data();
      return true;
    }
  }
  at_ = end_;
  return false;
}

bool StringReader::skip(char wanted) {
  if (at_ == bytes_.size() || bytes_[at_] != wanted) return false;
  ++at_;
  return true;
}

bool StringReader::next_hex(Byte& byte) {
  while (at_ < bytes_.size() && hex_value(bytes_[at_]) < 0) ++at_;
  if (at_ == bytes_.size()) return false;
  byte = {static_cast<std::uint8_t>(hex_value(bytes_[at_]) << 4), at_, at_ + 1};
  for (++at_; at_ < bytes_.size(); ++at_) {
    if (const int low = hex_value(bytes_[at_]); low >= 0) {
      byte.value |= static_cast<std::uint8_t>(low);
      byte.end = ++at_;
      break;
    }
  }
  return true;
}

bool StringReader::next_escaped(Byte& byte) {
  // A backslash before a line end stands for nothing.
  while (bytes_.substr(at_, 2) == "\\\r" || bytes_.substr(at_, 2) == "\\\n") {
    ++at_;
    skip('\r');
    skip('\n');
  }
  const std::uint32_t start = at_;
  const bool is_escaped = skip('\\');
  if (at_ == bytes_.size()) return false;
  unsigned value = static_cast<std::uint8_t>(bytes_[at_++]);
  const auto is_octal = [](unsigned digit) { return digit >= '0' && digit <= '7'; };
  if (value == '\r') {
    skip('\n');
    value = '\n';
  } else if (is_escaped && is_octal(value)) {
    value -= '0';
    while (at_ < bytes_.size() && at_ < start + 4 && is_octal(bytes_[at_])) {
      value = value * 8 + (bytes_[at_++] - '0');
    }
  } else if (is_escaped) {
    const std::size_t control = std::string_view("nrtbf").find(static_cast<char>(value));
    if (control != std::string_view::npos)
      value = static_cast<unsigned char>("\n\r\t\b\f"[control]);
  }
  byte = {static_cast<std::uint8_t>(value), start, at_};
  return true;
}

std::string string_value(const Token& token) {
  std::string value;
  StringReader reader(token);
  for (StringReader::Byte byte{}; reader.next(byte);) value += static_cast<char>(byte.value);
  return value;
}

std::string name_value(const Token& token) {
  const std::string_view bytes = token.bytes;
  std::string name;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes[at] == '#' && at + 2 < bytes.size() && hex_value(bytes[at + 1]) >= 0 &&
        hex_value(bytes[at + 2]) >= 0) {
      name += static_cast<char>(hex_value(bytes[at + 1]) * 16 + hex_value(bytes[at + 2]));
      at += 2;
    } else {
      name += bytes[at];
    }
  }
  return name;
}

}  // namespace verbatim::pdf
