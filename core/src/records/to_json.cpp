// Writes JSON straight from a record. Building the library's tree first would take most of the time
// of a command that lists many items, so the library is left only what is hard: real numbers, and
// bytes beyond ASCII that are not UTF-8.
#include <fmt/format.h>

#include <array>
#include <charconv>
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

// Whether eight bytes are all written as they are. Each term sets a high bit if one of them is not.
constexpr bool is_plain(std::uint64_t word) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const std::uint64_t control = word - ' ' * ones;
  const std::uint64_t from_del = word | (word + ones);
  const std::uint64_t quote = (word ^ '"' * ones) - ones;
  const std::uint64_t backslash = (word ^ '\\' * ones) - ones;
  return ((control | from_del | quote | backslash) & 0x80 * ones) == 0;
}

// Copies the bytes at the start of some text that are written as they are, and counts them. Most
// strings are too short to repay a call of memcpy.
[[gnu::always_inline]] inline std::size_t copy_plain(std::string_view text, char* out) {
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
    std::memcpy(&word, &text[at], sizeof word);
    if (!is_plain(word)) break;
    std::memcpy(out + at, &word, sizeof word);
  }
  for (; at < text.size() && is_written_as_is[static_cast<unsigned char>(text[at])]; ++at) {
    out[at] = text[at];
  }
  return at;
}

// With U+FFFD for what is not UTF-8.
std::string repaired(std::string_view bytes) {
  using nlohmann::json;
  return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

class JsonWriter {
 public:
  [[nodiscard]] std::string json() const { return {buffer_.data(), size_}; }

  void write(const Value& value) {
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
    size_ += std::to_chars(start, start + longest, number).ptr - start;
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
    put('"');
    if (const std::string_view rest = put_plain(text); !rest.empty()) write_characters(rest);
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
      const auto [code, size] = character_at(text, 0);
      if (size == 0) return write_characters(repaired(text));
      // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
      code < 0xA0 ? escape(code) : put(text.substr(0, size));
      text.remove_prefix(size);
    }
  }

  void escape(char32_t code) {
    constexpr std::string_view named = "\n\"\\\t\r\b\f";
    constexpr std::string_view names = "n\"\\trbf";
    put('\\');
    for (std::size_t index = 0; index < named.size(); ++index) {
      if (code == static_cast<char32_t>(named[index])) return put(names[index]);
    }
    put(fmt::format("u{:04x}", static_cast<unsigned>(code)));
  }

  fmt::basic_memory_buffer<char, 4096> buffer_;
  std::size_t size_ = 0;
};

template <class Content>
std::string json_of(const Content& content) {
  JsonWriter writer;
  writer.write(content);
  return writer.json();
}

}  // namespace

std::string to_json(const Record& record) { return json_of(record); }
std::string to_json(const Value& value) { return json_of(value); }

}  // namespace verbatim
