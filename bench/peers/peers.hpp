// Other parsers. Each does the least that gives an answer: it appends the text that it is handed.
// Each has a file of its own, so that a program loads only the library that it uses.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace verbatim::bench {

// What was found in one document: its text, or where its elements start.
struct Answer {
  std::string text;
  std::vector<std::uint64_t> element_starts;
};

void libxml2_text(std::string_view source, Answer& answer);
void gumbo_tree(std::string_view source, Answer& answer);
void md4c_text(std::string_view source, Answer& answer);
void cmark_gfm_text(std::string_view source, Answer& answer);
void expat_text(std::string_view source, Answer& answer);

template <class Handle, class Free>
auto owned(Handle* handle, Free free) {
  return std::unique_ptr<Handle, Free>(handle, free);
}

template <class Byte>
void append_text(void* answer, const Byte* text, int size) {
  static_cast<Answer*>(answer)->text.append(reinterpret_cast<const char*>(text), size);
}

}  // namespace verbatim::bench
