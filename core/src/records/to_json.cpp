// Writes JSON straight from a record. Building the library's tree first would take most of the time
// of a command that lists many items, so the library is left only what is hard: real numbers, and
// bytes beyond ASCII that are not UTF-8.
#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>
#include <verbatim/record.hpp>
#include <verbatim/utf8.hpp>

namespace verbatim {
namespace {

constexpr auto is_written_as_is = [] {
  std::array<bool, 256> table{};
  for (unsigned byte = ' '; byte < 0x7F; ++byte) table[byte] = byte != '"' && byte != '\\';
  return table;
}();

// Sets the high bit of the lowest byte of a word that is not written as it is, and of none below.
constexpr std::uint64_t flag_special(std::uint64_t word) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const std::uint64_t control = word - ' ' * ones;
  const std::uint64_t from_del = word | (word + ones);
  const std::uint64_t quote = (word ^ '"' * ones) - ones;
  const std::uint64_t backslash = (word ^ '\\' * ones) - ones;
  return (control | from_del | quote | backslash) & 0x80 * ones;
}

// For four to eight bytes, as most names have. They are taken as two halves that may overlap.
[[gnu::always_inline]] inline bool copy_if_short_and_plain(std::string_view text, char* out) {
  std::uint32_t head = 0;
  std::uint32_t tail = 0;
  if (text.size() < sizeof head || text.size() > sizeof head + sizeof tail) return false;
  const std::size_t last = text.size() - sizeof tail;
  std::memcpy(&head, text.data(), sizeof head);
  std::memcpy(&tail, &text[last], sizeof tail);
  std::memcpy(out, &head, sizeof head);
  std::memcpy(out + last, &tail, sizeof tail);
  return flag_special(std::uint64_t{head} << 32U | tail) == 0;
}

// Copies the bytes at the start of some text that are written as they are, and counts them. `out`
// has room for all the text. Most strings are too short to repay a call of memcpy.
[[gnu::always_inline]] inline std::size_t copy_plain(std::string_view text, char* out) {
  std::uint64_t word = 0;
  if (text.size() < sizeof word || std::endian::native != std::endian::little) {
    if (copy_if_short_and_plain(text, out)) return text.size();
    std::size_t at = 0;
    for (; at < text.size() && is_written_as_is[static_cast<unsigned char>(text[at])]; ++at) {
      out[at] = text[at];
    }
    return at;
  }
  // The last word overlaps the one before it.
  const std::size_t last = text.size() - sizeof word;
  for (std::size_t at = 0;; at = std::min(at + sizeof word, last)) {
    std::memcpy(&word, &text[at], sizeof word);
    std::memcpy(out + at, &word, sizeof word);
    if (const std::uint64_t flags = flag_special(word)) return at + std::countr_zero(flags) / 8;
    if (at == last) return text.size();
  }
}

// The letter that stands for a character after a backslash, if it has one.
constexpr auto escape_letters = [] {
  constexpr std::string_view characters = "\n\"\\\t\r\b\f";
  constexpr std::string_view letters = "n\"\\trbf";
  std::array<char, 256> table{};
  for (std::size_t index = 0; index < characters.size(); ++index) {
    table[static_cast<unsigned char>(characters[index])] = letters[index];
  }
  return table;
}();

// With U+FFFD for what is not UTF-8.
std::string repaired(std::string_view bytes) {
  using nlohmann::json;
  return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

// Each function writes at `out`, and returns where to go on. As a member, that position would have
// to be read again after every byte that is written.
class JsonWriter {
 public:
  // The result lasts as long as the writer.
  template <class Content>
  std::string_view json_of(const Content& content) {
    const char* const end = write(content, buffer_.data());
    return {buffer_.data(), end};
  }

 private:
  [[gnu::always_inline]] char* with_room(std::size_t bytes, char* out) {
    return static_cast<std::size_t>(limit_ - out) >= bytes ? out : grow(bytes, out);
  }

  [[gnu::noinline]] char* grow(std::size_t bytes, const char* out) {
    buffer_.resize(out - buffer_.data());
    buffer_.reserve(buffer_.size() + bytes);
    limit_ = buffer_.data() + buffer_.capacity();
    return buffer_.end();
  }

  [[gnu::always_inline]] char* put(char byte, char* out) {
    out = with_room(1, out);
    *out = byte;
    return out + 1;
  }
  char* put(std::string_view bytes, char* out) {
    return std::ranges::copy(bytes, with_room(bytes.size(), out)).out;
  }

  char* write(std::nullptr_t, char* out) { return put("null", out); }
  char* write(bool truth, char* out) { return put(truth ? "true" : "false", out); }
  char* write(double number, char* out) { return put(nlohmann::json(number).dump(), out); }
  char* write(std::int64_t number, char* out) {
    constexpr std::size_t longest = std::string_view("-9223372036854775808").size();
    return fmt::format_to(with_room(longest, out), FMT_COMPILE("{}"), number);
  }

  [[gnu::always_inline]] char* write(const Value& value, char* out) {
    if (const auto* number = std::get_if<std::int64_t>(&value.variant()))
      return write(*number, out);
    if (const auto* text = std::get_if<std::string>(&value.variant())) return write(*text, out);
    return std::visit([this, out](const auto& other) { return write(other, out); },
                      value.variant());
  }

  char* write(const Record& record, char* out) {
    out = put('{', out);
    for (const Field& field : record.fields()) {
      if (&field != record.fields().data()) out = put(',', out);
      out = write(field.name, out);
      out = put(':', out);
      out = write(field.value, out);
    }
    return put('}', out);
  }

  char* write(const List& list, char* out) {
    out = put('[', out);
    for (const Value& value : list) {
      if (&value != list.data()) out = put(',', out);
      out = write(value, out);
    }
    return put(']', out);
  }

  [[gnu::always_inline]] char* write(const std::string& string, char* out) {
    const std::string_view text = string;
    out = with_room(text.size() + 1, out);
    *out++ = '"';
    const std::size_t copied = copy_plain(text, out);
    out += copied;
    if (copied < text.size()) out = write_characters(text.substr(copied), out);
    return put('"', out);
  }

  char* write_characters(std::string_view text, char* out) {
    while (true) {
      out = with_room(text.size() + 1, out);  // Enough for one backslash, too.
      const std::size_t copied = copy_plain(text, out);
      out += copied;
      text.remove_prefix(copied);
      if (text.empty()) return out;

      if (const char letter = escape_letters[static_cast<unsigned char>(text.front())]) {
        *out++ = '\\';
        *out++ = letter;
        text.remove_prefix(1);
        continue;
      }
      const auto [code, size] = character_at(text, 0);
      if (size == 0) return write_characters(repaired(text), out);
      // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
      if (code < 0xA0) {
        out = put(fmt::format("\\u{:04x}", static_cast<unsigned>(code)), out);
      } else {
        out = put(text.substr(0, size), out);
      }
      text.remove_prefix(size);
    }
  }

  fmt::basic_memory_buffer<char, 4096> buffer_;
  char* limit_ = buffer_.data() + buffer_.capacity();
};

}  // namespace

std::string to_json(const Record& record) {
  JsonWriter writer;
  return std::string(writer.json_of(record));
}

std::string to_json(const Value& value) {
  JsonWriter writer;
  return std::string(writer.json_of(value));
}

void append_json(const Record& record, std::string& out) {
  JsonWriter writer;
  out += writer.json_of(record);
}

}  // namespace verbatim
