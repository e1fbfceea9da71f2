// A server of the Model Context Protocol over a store, with tools to search, list, read, cite and
// audit.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/engine.hpp>
#include <verbatim/remedy.hpp>
#include <verbatim/store.hpp>

namespace verbatim::mcp {

// All that a tool may touch.
struct Library {
  const Engine& engine;
  const Store& store;
  Spelling spelling;       // Of the options that an error names, for whoever runs the server.
  bool is_scoped = false;  // Whether the store was opened with a Scope.
};

// For whoever starts the server: a message if the scope is empty, and one for each exclusion that
// matches no stored name. A mistyped one would serve what it was meant to hide.
std::vector<std::string> doubts_about(const Scope& scope, const std::string& store_path);

// A longer line is refused, so a reader need keep only one byte more.
constexpr std::size_t longest_request = std::size_t{4} << 20U;

// The line of JSON that answers a line from a client, or nothing if that needs no answer. What is
// wrong with a request is in the answer, and is not thrown. No state is kept between calls.
std::string response_to(const Library& library, std::string_view line);

}  // namespace verbatim::mcp
