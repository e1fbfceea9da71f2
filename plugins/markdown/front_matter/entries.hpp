// What the readers of YAML and TOML have in common.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "markdown/node.hpp"

namespace verbatim::markdown {

// A top-level key, and all that is written as its value.
struct Entry {
  Span key;  // With its quotes, if it has any.
  Span value;
  bool is_collection = false;  // Of YAML, on lines of its own.
};

// A scalar that has been read from the start of some text.
struct Value {
  std::string text;
  std::size_t size;  // How many bytes it was written in.
};

// The entries from `start` to the end of `text`, or nothing if that is not keys and values.
std::optional<std::vector<Entry>> yaml_entries(std::string_view text, std::size_t start);
std::optional<std::vector<Entry>> toml_entries(std::string_view text, std::size_t start);

// The items of a list that has a `-` before each.
std::vector<Span> yaml_items(std::string_view text, Span value);

// The scalar that a key or a value is, if it is one. `written` is not empty.
std::optional<Value> yaml_scalar(std::string_view written);
std::optional<Value> toml_scalar(std::string_view written);

// Appends what the backslash escape at `at` stands for, and returns its end.
std::size_t append_escaped(std::string& value, std::string_view text, std::size_t at);

}  // namespace verbatim::markdown
