// Writes JSON straight from a record. Building the library's tree first would take most of the time
// of a command that lists many items, so the library is left only what is hard: real numbers, and
// bytes beyond ASCII that are not UTF-8.
#include <fmt/format.h>

#include <array>
#include <cstring>
#include <nlohmann/json.hpp>
#include <verbatim/record.hpp>

#include "records/utf8_character.hpp"

namespace verbatim {
namespace {

constexpr auto is_written_as_is = [] {
  std::array<bool, 256> table{};
  for (unsigned byte = ' '; byte < 0x7F; ++byte) table[byte] = byte != '"' && byte != '\\';
  return table;
}();

// How many bytes at the start of some text are written as they are.
[[gnu::always_inline]] inline std::size_t plain_length(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::size_t length = 0;
  // Eight at a time. Each term sets the high bit of some byte if one of them is not plain.
  for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
    std::memcpy(&word, text.data() + length, sizeof word);
    const std::uint64_t control = word - ' ' * ones;
    const std::uint64_t from_del = word | (word + ones);
    const std::uint64_t quote = (word ^ '"' * ones) - ones;
    const std::uint64_t backslash = (word ^ '\\' * ones) - ones;
    if (((control | from_del | quote | backslash) & 0x80 * ones) != 0) break;
  }
  while (length < text.size() && is_written_as_is[static_cast<unsigned char>(text[length])])
    ++length;
  return length;
}

// With U+FFFD for what is not UTF-8.
std::string repaired(std::string_view bytes) {
  using nlohmann::json;
  return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

class JsonWriter {
 public:
  [[nodiscard]] std::string json() const { return fmt::to_string(json_); }

  void write(const Value& value) {
    std::visit([this](const auto& content) { write(content); }, value.variant());
  }

  void write(const Record& record) {
    json_.push_back('{');
    for (const Field& field : record.fields()) {
      if (&field != record.fields().data()) json_.push_back(',');
      write(field.name);
      json_.push_back(':');
      write(field.value);
    }
    json_.push_back('}');
  }

 private:
  [[gnu::always_inline]] void append(std::string_view bytes) {
    const std::size_t size = json_.size();
    json_.resize(size + bytes.size());
    bytes.copy(json_.data() + size, bytes.size());
  }

  void write(std::nullptr_t) { append("null"); }
  void write(bool truth) { append(truth ? "true" : "false"); }
  void write(double number) { append(nlohmann::json(number).dump()); }
  void write(std::int64_t number) {
    const fmt::format_int digits(number);
    append({digits.data(), digits.size()});
  }

  void write(const List& list) {
    json_.push_back('[');
    for (const Value& value : list) {
      if (&value != list.data()) json_.push_back(',');
      write(value);
    }
    json_.push_back(']');
  }

  [[gnu::always_inline]] void write(const std::string& text) {
    json_.push_back('"');
    plain_length(text) == text.size() ? append(text) : write_characters(text);
    json_.push_back('"');
  }

  void write_characters(std::string_view text) {
    while (true) {
      const std::size_t plain = plain_length(text);
      append(text.substr(0, plain));
      text.remove_prefix(plain);
      if (text.empty()) return;

      const auto [code, size] = character_at(text, 0);
      if (size == 0) return write_characters(repaired(text));
      // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
      code < 0xA0 ? escape(code) : append(text.substr(0, size));
      text.remove_prefix(size);
    }
  }

  void escape(char32_t code) {
    constexpr std::string_view named = "\n\"\\\t\r\b\f";
    constexpr std::string_view names = "n\"\\trbf";
    json_.push_back('\\');
    if (const std::size_t index = named.find(static_cast<char>(code)); index != named.npos) {
      json_.push_back(names[index]);
    } else {
      append(fmt::format("u{:04x}", static_cast<unsigned>(code)));
    }
  }

  fmt::basic_memory_buffer<char, 4096> json_;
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
