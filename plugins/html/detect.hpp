#pragma once

#include <verbatim/plugin/declaration.hpp>

namespace verbatim::html {

plugin::Verdict detect_marker(const plugin::Source& source);
plugin::Verdict detect_name(const plugin::Source& source);
plugin::Verdict detect_fragment(const plugin::Source& source);

}  // namespace verbatim::html
