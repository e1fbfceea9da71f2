#pragma once

#include <verbatim/plugin.hpp>

namespace verbatim::markdown {

plugin::Verdict detect_name(const plugin::Source& source);
plugin::Verdict detect_structure(const plugin::Source& source);

}  // namespace verbatim::markdown
