// The jobs that are timed within one process, and the ways of doing each.
#pragma once

#include <verbatim/source.hpp>

#include "peers/peers.hpp"

namespace verbatim::bench {

using Lane = void (*)(const Source& source, Answer& answer);

// These check the encoding, detect the format, and go through the plugin's shared library.
void verbatim_text_with_map(const Source& source, Answer& answer);
void verbatim_text(const Source& source, Answer& answer);
void verbatim_html_tree(const Source& source, Answer& answer);
// This one is told the format.
void verbatim_markdown(const Source& source, Answer& answer);
void verbatim_xml_text_with_map(const Source& source, Answer& answer);

template <void (*Peer)(std::string_view, Answer&)>
void peer(const Source& source, Answer& answer) {
  Peer(source.bytes(), answer);
}

}  // namespace verbatim::bench
