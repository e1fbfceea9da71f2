#pragma once

#include <string_view>

#include "markup/tree_events.hpp"

namespace verbatim::html {

plugin::Verdict detect_marker(const plugin::Source& source);
plugin::Verdict detect_name(const plugin::Source& source);
plugin::Verdict detect_fragment(const plugin::Source& source);

// XHTML is what has an XML declaration, or the XHTML namespace on its root.
markup::Dialect dialect_of(std::string_view html);

}  // namespace verbatim::html
