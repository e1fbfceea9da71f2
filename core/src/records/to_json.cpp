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

class JsonWriter {
 public:
  [[nodiscard]] std::string_view json() const { return {buffer_.data(), size_}; }

  [[gnu::always_inline]] void write(const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value.variant())) return write(*number);
    if (const auto* text = std::get_if<std::string>(&value.variant())) return write(*text);
    std::visit([this](const auto& content) { write(content); }, value.variant());
  }

  void write(const Record& record) {
    put('{');
    for (const Field& field : record.fields()) {
      if (&field != record.fields().data()) put(',');
      write(field.name);
      put(':');
      write(field.value);
    }
    put('}');
  }

 private:
  // Where the next bytes go, with room for this many. Only `size_` says how many were written.
  [[gnu::always_inline]] char* room_for(std::size_t bytes) {
    if (size_ + bytes > buffer_.capacity()) [[unlikely]] {
      buffer_.resize(size_);
      buffer_.reserve(size_ + bytes);
    }
    return buffer_.data() + size_;
  }

  [[gnu::always_inline]] void put(char byte) {
    *room_for(1) = byte;
    ++size_;
  }
  void put(std::string_view bytes) { size_ += bytes.copy(room_for(bytes.size()), bytes.size()); }

  void write(std::nullptr_t) { put("null"); }
  void write(bool truth) { put(truth ? "true" : "false"); }
  void write(double number) { put(nlohmann::json(number).dump()); }
  void write(std::int64_t number) {
    constexpr std::size_t longest = std::string_view("-9223372036854775808").size();
    char* const start = room_for(longest);
    size_ += fmt::format_to(start, FMT_COMPILE("{}"), number) - start;
  }

  void write(const List& list) {
    put('[');
    for (const Value& value : list) {
      if (&value != list.data()) put(',');
      write(value);
    }
    put(']');
  }

  [[gnu::always_inline]] void write(const std::string& text) {
    char* const out = room_for(text.size() + 2);
    out[0] = '"';
    const std::size_t copied = copy_plain(text, out + 1);
    out[copied + 1] = '"';  // What is left, if anything, is written over this.
    size_ += copied + (copied == text.size() ? 2 : 1);
    if (copied == text.size()) return;
    write_characters(std::string_view(text).substr(copied));
    put('"');
  }

  // Returns what is left, from the first character that needs more thought.
  [[gnu::always_inline]] std::string_view put_plain(std::string_view text) {
    const std::size_t copied = copy_plain(text, room_for(text.size()));
    size_ += copied;
    text.remove_prefix(copied);
    return text;
  }

  void write_characters(std::string_view text) {
    while (!(text = put_plain(text)).empty()) {
      if (const char letter = escape_letters[static_cast<unsigned char>(text.front())]) {
        put('\\');
        put(letter);
        text.remove_prefix(1);
        continue;
      }
      const auto [code, size] = character_at(text, 0);
      if (size == 0) return write_characters(repaired(text));
      // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
      if (code < 0xA0) {
        put(fmt::format("\\u{:04x}", static_cast<unsigned>(code)));
      } else {
        put(text.substr(0, size));
      }
      text.remove_prefix(size);
    }
  }

  fmt::basic_memory_buffer<char, 4096> buffer_;
  std::size_t size_ = 0;
};

template <class Content>
std::string json_of(const Content& content) {
  JsonWriter writer;
  writer.write(content);
  return std::string(writer.json());
}

}  // namespace

std::string to_json(const Record& record) { return json_of(record); }
std::string to_json(const Value& value) { return json_of(value); }

void append_json(const Record& record, std::string& out) {
  JsonWriter writer;
  writer.write(record);
  out += writer.json();
}

}  // namespace verbatim
