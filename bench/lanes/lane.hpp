// The jobs that are timed within one process, and the ways of doing each.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/source.hpp>

namespace verbatim::bench {

// What a lane found in one document: its text, or where its elements start.
struct Answer {
  std::string text;
  std::vector<std::uint64_t> element_starts;
};

using Lane = void (*)(const Source& source, Answer& answer);

// These check the encoding, detect the format, and go through the plugin's shared library.
void verbatim_text_with_map(const Source& source, Answer& answer);
void verbatim_first_profile(const Source& source, Answer& answer);
void verbatim_text(const Source& source, Answer& answer);
void verbatim_html_tree(const Source& source, Answer& answer);
// This one is told the format.
void verbatim_markdown(const Source& source, Answer& answer);
void verbatim_xml_text_with_map(const Source& source, Answer& answer);

void libxml2_text(const Source& source, Answer& answer);
void gumbo_tree(const Source& source, Answer& answer);
void md4c_text(const Source& source, Answer& answer);
void cmark_gfm_text(const Source& source, Answer& answer);
void expat_text(const Source& source, Answer& answer);

}  // namespace verbatim::bench
